# What players look like. Colours, animals and levels are worded in the `people` catalogue.

# The first six are also the seats' own colours, in order.
colours:
  gold: "#f2b63c"
  blue: "#5db4f5"
  red: "#f2766b"
  green: "#7fd36f"
  purple: "#c79bf2"
  white: "#ecebe4"
  pink: "#f79ad0"
  teal: "#4fd6c8"

# Each animal has the code of its OpenMoji picture. People choose among these.
animals:
  cat: 1F431
  dog: 1F436
  panda: 1F43C
  koala: 1F428
  tiger: 1F42F
  lion: 1F981
  bear: 1F43B
  frog: 1F438
  monkey: 1F435
  pig: 1F437
  cow: 1F42E
  horse: 1F434
  hamster: 1F439
  mouse: 1F42D
  penguin: 1F427
  unicorn: 1F984

# The computer's levels, the weakest first. Each has an animal for every seat of the largest table.
# A game offers only the levels that it has a bot for.
levels:
  random: {duck: 1F986, hen: 1F414, parrot: 1F99C, crab: 1F980, bee: 1F41D, fish: 1F420}
  easy: {rabbit: 1F430, chick: 1F425, turtle: 1F422, lamb: 1F411, seal: 1F9AD, snail: 1F40C}
  normal: {otter: 1F9A6, deer: 1F98C, beaver: 1F9AB, camel: 1F42A, badger: 1F9A1, goat: 1F410}
  hard: {fox: 1F98A, owl: 1F989, wolf: 1F43A, raccoon: 1F99D, eagle: 1F985, shark: 1F988}
  expert: {elephant: 1F418, gorilla: 1F98D, rhino: 1F98F, leopard: 1F406, whale: 1F40B, dragon: 1F409}

own_bot: {robot: 1F916}
