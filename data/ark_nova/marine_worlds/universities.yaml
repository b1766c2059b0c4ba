# The animal universities. There is one of each.
animal_bird:
  {science: 1, category: bird, effects: [{do: choose, options: [seek_bird]}]}
animal_herbivore:
  {science: 1, category: herbivore, effects: [{do: choose, options: [seek_herbivore]}]}
animal_predator:
  {science: 1, category: predator, effects: [{do: choose, options: [seek_predator]}]}
animal_primate:
  {science: 1, category: primate, effects: [{do: choose, options: [seek_primate]}]}
animal_reptile:
  {science: 1, category: reptile, effects: [{do: choose, options: [seek_reptile]}]}
animal_sea_animal:
  {science: 1, category: sea_animal, effects: [{do: choose, options: [seek_sea_animal]}]}
