groups: Token market
solo_groups: The groups not taken leave the game
row: Animal cards
deck: Deck {count}
swap: Drop a card here to swap it and end your turn
bag_tip: "{count:token/tokens} in the bag: enough for {rounds:more round/more rounds} after this one."
bag_colour: "Still in the bag: {count} of the {all} {colour:harmonies.colour} tokens"
cards: Cards in play
card_place: Drag an animal card here
finished_place: Finished cards gather here
ready: Cube ready
spirits: Nature’s Spirits
spirits_note: A spirit scores your final board, if you have placed its cube.
keep: Keep this one
taken: To place
taken_note: The rest of the group waits here
score: Score
river: River
islands: Islands
board_of: "{seat:player}’s landscape"
rival_tip: Click to enlarge
empty_cells: "{count:empty cell/empty cells}"
empty_tip: Once a turn ends with {count} or fewer empty cells, that round is the last.
last_round: Last round
tie_break: "Tie-break: {seat:player} placed {count:animal cube/animal cubes}."
marks:
  show: Show points
  hide: Hide points
  tip: "On the board: what each piece scores, the river or islands, the fields, and the colours round each building."
button:
  end_turn: End turn
  go_back: Keep playing
  end_anyway: End anyway
warning:
  prompt: This is your last turn, and you could still place a cube.
  card: The {card:harmonies.card} cube can still go on {cell}.
stack:
  empty: Empty
  water: Water
  field: Field
  mountain_1: Mountain, height 1
  mountain_2: Mountain, height 2
  mountain_3: Mountain, height 3
  tree_1: Tree, height 1
  tree_2: Tree, height 2
  tree_3: Tree, height 3
  building: Building, height 2
  trunk_1: Bare trunk, height 1
  trunk_2: Bare trunk, height 2
  foundation: Lone red, not yet a building
preview:
  part: "{part:harmonies.part} {points:signed}"
  completes: Completes a habitat for your {card:harmonies.card}
  spoils: Spoils a habitat of your {card:harmonies.card}
  completes_in_row: Makes a habitat for the {card:harmonies.card} in the row
nearest:
  missing: "The nearest {card:harmonies.card} habitat needs {colours}."
  tokens: "{count} {colour:harmonies.colour}"
  complete: The {card:harmonies.card} has a habitat on {cell}.
  none: No {card:harmonies.card} habitat can be built on this board any more.
  any_base: A building may stand on brown, gray or red.
cell:
  name: "{cell}: {land:harmonies_table.stack}"
  trees: Scores {points:point/points}.
  mountains: Scores {points:point/points}.
  mountains_idle: Scores nothing until another mountain touches it.
  fields: This field of {size} scores {points:point/points}.
  fields_idle: Scores nothing until another yellow touches it.
  buildings: With {count} colours around it, it scores {points:point/points}.
  buildings_idle: With only {count:colour/colours} around it, it scores nothing yet.
  river: On the river of length {size}, which scores {points:point/points}.
  islands: On an island of {size:cell/cells}, which scores {points:point/points}.
  animals: "Home of the {card:harmonies.card}. It takes no more tokens."
  spirit: "For the spirit: {points:point/points}."
rule:
  trees: "By height: {points} points."
  mountains: "By height: {points} points, but only next to another mountain."
  fields: "{points} points for each group of {size} or more yellow tokens."
  buildings: "{points} points for each building with at least {count} colours on top of its neighbours."
  river: "The longest river, by its shortest route. By length: {points} points, then {further} for each further token."
  islands: "{points} points for each area that water cuts off, empty cells included."
  animals: Each card scores the highest number that its cubes have uncovered.
  spirit: Once its cube is placed, the spirit scores the final board.
  kept: "{card:harmonies.card}, once its cube is placed: {effect}"
effect:
  each_group: "{points} per {terrain:harmonies.terrain} group"
  large_groups: "{points} per {terrain:harmonies.terrain} group of {size}+"
  groups_by_size: "{small} per {terrain:harmonies.terrain} group, {points} if {size}+ cells"
  each_cell: "{points} per {terrain:harmonies.terrain} cell"
  tall_cells: "{points} per {terrain:harmonies.terrain} of height 2–3"
  low_cells: "{points} per {terrain:harmonies.terrain}, {tall} if height 3"
suns:
  count: "{suns:sun/suns}"
  sum: "{suns:sun/suns}: {score} for the score, and {bonus} for the side and the spirit setting."
  next: "The next sun is {points:point/points} away."
