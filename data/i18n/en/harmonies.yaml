colour: {blue: blue, gray: gray, brown: brown, green: green, yellow: yellow, red: red}
terrain: {water: water, field: field, mountain: mountain, tree: tree, building: building}
land:
  empty: an empty cell
  water: water
  field: a field
  mountain_1: a mountain of height 1
  mountain_2: a mountain of height 2
  mountain_3: a mountain of height 3
  tree_1: a tree of height 1
  tree_2: a tree of height 2
  tree_3: a tree of height 3
  building: a building
  trunk_1: a bare trunk
  trunk_2: a bare trunk of height 2
  foundation: a lone red token
piece:
  token: "{colour:harmonies.colour} token"
  cube: "{card:harmonies.card} cube"
part:
  trees: Trees
  mountains: Mountains
  fields: Fields
  buildings: Buildings
  water: Water
  animals: Animals
  spirit: Spirit
  suns: Suns
prompt:
  spirit: Keep one of your two spirits.
  group: Drag a token from the market to your board. Its group comes with it.
  place: Place {count:more token/more tokens}.
  finish: Your turn is complete.
  finish_card: Take an animal card if you like, then end your turn.
  finish_cube: A habitat is ready. Drag the cube from its card, or end your turn.
  finish_swap: End your turn, or end it by swapping a card of the row.
  finish_card_or_swap: Take a card, swap one, or just end your turn.
event:
  start: "{seat:player} goes first."
  spirits_dealt: "{seat:player} looks at two spirits."
  spirits_dealt_secret: "{seat:player} looks at two spirits: {cards:harmonies.card}."
  spirit: "{seat:player} keeps the {card:harmonies.card} spirit."
  group: "{seat:player} takes {colours:harmonies.colour}."
  place: "{seat:player} puts {colour:harmonies.colour} on {cell}: {land:harmonies.land}."
  card: "{seat:player} takes the {card:harmonies.card} card."
  cube: "{seat:player} settles the {card:harmonies.card} on {cell}{points:gain}."
  card_finished: "{seat:player} finishes the {card:harmonies.card} card, worth {points:point/points}."
  swap: "{seat:player} removes the {card:harmonies.card} card from the row."
  end: "{seat:player} ends the turn."
  discard: "These tokens leave the game: {colours:harmonies.colour}."
  new_group: "From the bag: {colours:harmonies.colour}."
  new_card: The {card:harmonies.card} card is turned up.
  board_full: "{seat:player} has {count:empty cell/empty cells} left. The game ends with this round."
  bag_empty: The bag is empty. The game ends with this round.
  game_over: The game is over.
refusal:
  choose_spirit: Keep one of your two spirits first.
  not_your_spirit: That is not one of your two spirits.
  not_in_market: That token is not in the market.
  one_group: You take only one group a turn.
  off_board: Side {side} has no cell “{cell}”.
  cube_on_cell: A cell with a cube takes no more tokens.
  stack_complete: Nothing goes on top of {land:harmonies.land}.
  stack_blue: Blue goes only on an empty cell.
  stack_yellow: Yellow goes only on an empty cell.
  stack_gray: Gray goes on an empty cell, or on one or two gray tokens.
  stack_brown: Brown goes on an empty cell, or on a single brown token.
  stack_green: Green goes on an empty cell, or on one or two brown tokens.
  stack_red: Red goes on an empty cell, or on a single brown, gray or red token.
  not_in_row: That card is not in the row.
  one_card: You take only one card a turn.
  cards_full: You hold {most} unfinished cards. Finish one first.
  not_your_cube: That cube is not on one of your cards.
  cube_order: The cubes leave a card in order, from the lowest.
  cube_taken: This cell already holds a cube.
  wrong_land: The {card:harmonies.card} lives on {wanted:harmonies.land}, not on {found:harmonies.land}.
  habitat_unfinished: "The {card:harmonies.card} habitat here still needs: {colours:harmonies.colour}."
  no_habitat: The {card:harmonies.card} habitat cannot be built around this cell.
  take_group: Take a group and place its tokens first.
  tokens_left: Place {count:more token/more tokens} first.
  swap_solo: Cards are swapped only in the solo game.
  swap_after_card: You cannot swap a card in a turn in which you took one.
  bad_stack: "{cell} holds a stack that cannot be built: {colours:harmonies.colour}, from the bottom."
  bad_cube: The cube on {cell} has no token under it.
doubt:
  cube_count: "{seat:player}: the board has {on_board:cube/cubes}, but by the cards it should have {moved}. The cards decide the score."
  cube_land: "{seat:player}: a cube stands where the cards would not put it (see {cells}). The cards decide the score."
  tokens: "The boards hold {count} {colour:harmonies.colour} tokens, but the game has only {most}."
error:
  cubes_of_animals: "Give each animal with the number of cubes that have left its card, such as “otter: 2”."
  cell_twice: The cell {word} is given twice.
  solo_players: A solo game has one player, not {count}.
effect:
  each_group: "{points:point/points} for each {terrain:harmonies.terrain} group of any size."
  large_groups: "{points:point/points} for each {terrain:harmonies.terrain} group of {size} or more."
  groups_by_size: "{points:point/points} for each {terrain:harmonies.terrain} group of {size} or more, and {small} for each smaller one."
  each_cell: "{points:point/points} for each {terrain:harmonies.terrain} cell."
  tall_cells: "{points:point/points} for each {terrain:harmonies.terrain} of height 2 or 3."
  low_cells: "{points:point/points} for each {terrain:harmonies.terrain} of height 1 or 2, and {tall} for each of height 3."
card:
  crocodile: Crocodile
  ray: Ray
  salmon: Salmon
  otter: Otter
  frog: Frog
  duck: Duck
  flamingo: Flamingo
  gecko: Gecko
  shrew: Shrew
  peacock: Peacock
  squirrel: Squirrel
  hedgehog: Hedgehog
  bee: Bee
  bear: Bear
  rabbit: Rabbit
  macaw: Macaw
  boar: Boar
  koala: Koala
  wolf: Wolf
  kingfisher: Kingfisher
  penguin: Penguin
  bat: Bat
  fennec: Fennec Fox
  macaque: Macaque
  vulture: Vulture
  meerkat: Meerkat
  raven: Raven
  llama: Llama
  arctic_fox: Arctic Fox
  raccoon: Raccoon
  ladybug: Ladybug
  panther: Panther
  lion: Lion
  butterfly: Butterfly
  deer: Deer
  owl: Owl
  cat: Cat
  stork: Stork
  ram: Ram
  marmot: Marmot
  dragonfly: Dragonfly
  turtle: Turtle
