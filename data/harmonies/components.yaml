tokens: {blue: 23, gray: 23, brown: 21, green: 19, yellow: 19, red: 15}
# Further names that a position file may give a colour.
spellings: {grey: gray, 파랑: blue, 초록: green, 녹색: green, 노랑: yellow, 빨강: red}

group_size: 3
market_size: 5        # groups of tokens, and cards in the row
solo_market_size: 3
card_places: 4
ending_empty_cells: 2

sides:
  A: {columns: [5, 4, 5, 4, 5], water: river, suns: 1}
  B: {columns: [4, 3, 4, 3, 4, 3, 4], water: islands, suns: 0}

# All that may stand on a cell, from the bottom up. Patterns ask for a stack's land.
stacks:
  - {colours: [], land: empty}
  - {colours: [blue], land: water, terrain: water}
  - {colours: [yellow], land: field, terrain: field}
  - {colours: [gray], land: mountain_1, terrain: mountain}
  - {colours: [gray, gray], land: mountain_2, terrain: mountain}
  - {colours: [gray, gray, gray], land: mountain_3, terrain: mountain}
  - {colours: [green], land: tree_1, terrain: tree}
  - {colours: [brown, green], land: tree_2, terrain: tree}
  - {colours: [brown, brown, green], land: tree_3, terrain: tree}
  - {colours: [brown, red], land: building, terrain: building}
  - {colours: [gray, red], land: building, terrain: building}
  - {colours: [red, red], land: building, terrain: building}
  - {colours: [brown], land: trunk_1}
  - {colours: [brown, brown], land: trunk_2}
  - {colours: [red], land: foundation}

scoring:
  tree_by_height: [1, 3, 7]
  mountain_by_height: [1, 3, 7]
  field: 5
  field_size: 2
  building: 5
  building_colours: 3
  river_by_length: [0, 0, 2, 5, 8, 11, 15]   # from length 0
  river_further: 4
  island: 5

suns:
  steps: [40, 70, 90, 110, 130, 140, 150, 160]   # a sun for each score reached
  by_spirit: {none: 2, groups: 1, cells: 0}

# Axial offsets. The cube goes on the first.
shapes:
  pair: [[0, 0], [-1, 0]]
  line: [[0, 0], [-1, 0], [-2, 0]]
  between: [[0, 0], [-1, 0], [1, 0]]
  triangle: [[0, 0], [-1, 0], [-1, 1]]
  fork: [[0, 0], [-1, 1], [1, 0]]
  fan: [[0, 0], [-1, 1], [0, 1], [1, 0]]
  diamond: [[0, 0], [-1, 0], [-1, 1], [-2, 1]]

# `lands` follows the shape's cells. `points` is the card's worth after each cube.
animals:
  crocodile: {shape: line, lands: [water, water, tree_3], points: [4, 9, 15]}
  ray: {shape: triangle, lands: [water, mountain_1, mountain_1], points: [4, 10, 16]}
  salmon: {shape: pair, lands: [water, mountain_3], points: [3, 6, 10, 16]}
  otter: {shape: line, lands: [water, tree_1, tree_1], points: [5, 10, 16]}
  frog: {shape: pair, lands: [water, tree_1], points: [2, 4, 6, 10, 15]}
  duck: {shape: pair, lands: [water, building], points: [2, 4, 8, 13]}
  flamingo: {shape: triangle, lands: [water, field, field], points: [4, 10, 16]}
  gecko: {shape: line, lands: [building, field, field], points: [5, 10, 16]}
  shrew: {shape: fork, lands: [building, field, field], points: [5, 10, 17]}
  peacock: {shape: fork, lands: [building, water, water], points: [5, 10, 17]}
  squirrel: {shape: pair, lands: [building, tree_3], points: [4, 9, 15]}
  hedgehog: {shape: triangle, lands: [building, tree_2, tree_2], points: [5, 12]}
  bee: {shape: fan, lands: [tree_2, field, field, field], points: [8, 18]}
  bear: {shape: triangle, lands: [tree_1, mountain_2, mountain_2], points: [5, 11]}
  rabbit: {shape: line, lands: [tree_1, tree_1, building], points: [5, 10, 17]}
  macaw: {shape: triangle, lands: [tree_2, water, water], points: [4, 9, 14]}
  boar: {shape: pair, lands: [tree_2, building], points: [4, 8, 13]}
  koala: {shape: pair, lands: [tree_2, tree_1], points: [3, 6, 10, 15]}
  wolf: {shape: triangle, lands: [tree_3, field, field], points: [4, 10, 16]}
  kingfisher: {shape: fork, lands: [tree_3, water, water], points: [5, 11, 18]}
  penguin: {shape: fork, lands: [mountain_1, water, water], points: [4, 10, 16]}
  bat: {shape: pair, lands: [mountain_1, tree_3], points: [3, 6, 10, 15]}
  fennec: {shape: line, lands: [mountain_1, mountain_1, field], points: [4, 9, 16]}
  macaque: {shape: triangle, lands: [mountain_2, water, water], points: [5, 11]}
  vulture: {shape: pair, lands: [mountain_3, field], points: [5, 11]}
  meerkat: {shape: pair, lands: [mountain_1, field], points: [2, 5, 9, 14]}
  raven: {shape: fork, lands: [field, building, building], points: [4, 9]}
  llama: {shape: line, lands: [field, field, mountain_2], points: [5, 12]}
  arctic_fox: {shape: fork, lands: [field, tree_2, tree_2], points: [5, 10, 17]}
  raccoon: {shape: fan, lands: [field, water, water, water], points: [6, 12]}
  ladybug: {shape: pair, lands: [field, tree_1], points: [2, 5, 8, 12, 17]}
  panther: {shape: line, lands: [field, tree_2, tree_2], points: [5, 11]}

# A bonus pays `points` by each cell's height or each group's size, from 1; the last entry
# holds for anything larger.
spirits:
  lion:
    {shape: between, lands: [field, tree_2, field],
     bonus: {per: groups, terrain: field, points: [2, 2, 10]}}
  butterfly:
    {shape: diamond, lands: [field, water, water, field],
     bonus: {per: groups, terrain: field, points: [5]}}
  deer:
    {shape: between, lands: [tree_2, tree_3, tree_1],
     bonus: {per: cells, terrain: tree, points: [0, 4, 4]}}
  owl:
    {shape: triangle, lands: [tree_3, tree_1, tree_1],
     bonus: {per: cells, terrain: tree, points: [3, 3, 1]}}
  cat:
    {shape: line, lands: [building, tree_1, building],
     bonus: {per: groups, terrain: building, points: [4]}}
  stork:
    {shape: line, lands: [building, building, field],
     bonus: {per: groups, terrain: building, points: [0, 6]}}
  ram:
    {shape: pair, lands: [mountain_3, mountain_2],
     bonus: {per: cells, terrain: mountain, points: [0, 4, 4]}}
  marmot:
    {shape: fork, lands: [mountain_2, mountain_1, mountain_1],
     bonus: {per: cells, terrain: mountain, points: [3, 3, 1]}}
  dragonfly:
    {shape: between, lands: [water, tree_2, tree_2],
     bonus: {per: groups, terrain: water, points: [0, 7]}}
  turtle:
    {shape: between, lands: [water, mountain_2, water],
     bonus: {per: cells, terrain: water, points: [2]}}
