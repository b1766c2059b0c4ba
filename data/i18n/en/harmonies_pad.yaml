tree_1: Trees, 1 high
tree_2: Trees, 2 high
tree_3: Trees, 3 high
mountain_1: Mountains, 1 high
mountain_2: Mountains, 2 high
mountain_3: Mountains, 3 high
fields: Fields
buildings: Buildings
river: Longest river
islands: Islands
animals: Animal cards
spirit: Spirit
cubes: Animal cubes placed
note:
  trees: "{points} each"
  mountains: "{points} each, if beside another"
  fields: "{points} for each group of {size} or more"
  buildings: "{points} each, with {colours} colours around"
  river: its length in tokens
  islands: "{points} each; there is always one"
  animals: their points, such as 16+9+4
  spirit: its points
which_spirit: Your spirit, for the suns
lone_mountain: "{seat:player} has counted a single mountain, but one scores only beside another."
overfull: "What {seat:player} has counted needs {count} cells, but the board has {most}."
