colour: {gold: Gold, blue: Blue, red: Red, green: Green, purple: Purple, white: White, pink: Pink, teal: Teal}
face: "{colour:people.colour} {animal:people.animal}"
level_name: {random: Random, easy: Easy, normal: Normal, hard: Hard, expert: Expert}
level:
  random:
    character: Dizzy {animal:people.animal}
    strength: Makes any legal move, with no plan at all.
  easy:
    character: Rookie {animal:people.animal}
    strength: Plays sensibly, but misses a lot. Good for a first game.
  normal:
    character: Steady {animal:people.animal}
    strength: Beats Easy in at least 4 of 5 two-player games.
  hard:
    character: Crafty {animal:people.animal}
    strength: Thinks longer, and beats Normal in at least 2 of 3 two-player games.
  expert:
    character: Master {animal:people.animal}
    strength: Thinks longest, and plays to win rather than to score.
error:
  no_name: A person needs a name.
  name_taken: There is already a person called “{word}”.
  former_name: “{word}” is a former name of {name}, whose earlier games are kept under it.
  gone: “{word}” is no longer among the people.
  damaged: The list of people is damaged ({reason}). It is left as it is, and cannot be changed until the file is mended or removed.
  newer: The list of people was written by a newer version of the app. It is left as it is.
animal:
  cat: Cat
  dog: Dog
  panda: Panda
  koala: Koala
  tiger: Tiger
  lion: Lion
  bear: Bear
  frog: Frog
  monkey: Monkey
  pig: Pig
  cow: Cow
  horse: Horse
  hamster: Hamster
  mouse: Mouse
  penguin: Penguin
  unicorn: Unicorn
  duck: Duck
  hen: Hen
  parrot: Parrot
  crab: Crab
  bee: Bee
  fish: Fish
  rabbit: Rabbit
  chick: Chick
  turtle: Turtle
  lamb: Lamb
  seal: Seal
  snail: Snail
  otter: Otter
  deer: Deer
  beaver: Beaver
  camel: Camel
  badger: Badger
  goat: Goat
  fox: Fox
  owl: Owl
  wolf: Wolf
  raccoon: Raccoon
  eagle: Eagle
  shark: Shark
  elephant: Elephant
  gorilla: Gorilla
  rhino: Rhino
  leopard: Leopard
  whale: Whale
  dragon: Dragon
  robot: Robot
computer: "Computer: {level:people.level_name}"
page:
  title: People
  nobody: Nobody is listed yet. Add a name here, or type one when you set up a game. It is then offered in every game, and its results are kept together.
  name: Name
  add: Add
  unlisted: Add {count:name/names} from History
  rename: Rename
  rename_note: Games played under an earlier name still count for this person.
  remove: Remove
  colour: Colour
  animal: Animal
  same_as: Same person as
  choose: Choose somebody…
  merge: Merge into this person
  former_names: Former names
  split: Make it a separate person
  merged: The games of {other} now count for {name}.
  removed: "{name} is off the list. The games stay in History."
  undo: Undo
