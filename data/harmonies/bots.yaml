weights:
  # Features, in points each.
  points: 1
  habitats: 1               # points expected from the cubes left on animal cards
  spirit_habitat: 0.9       # points still expected from the spirit
  card_place: 3             # room for another card
  empty_cell: 1
  turn_left: 1
  waiting_stacks: -0.5      # many trunks and lone reds at once, with few turns left
  closing_lead: 4           # filling the board, and so ending the game, while ahead
  trunk: 1.8
  tall_trunk: 4.5
  foundation: 1.5
  low_mountain: 1.2         # of height 1, and free to grow
  middle_mountain: 2
  lone_mountain: 0.7        # its points, if a neighbour can still come
  half_field: 2.5
  building_short_of_one: 4.2
  building_short_of_more: 3.5
  river_end: 1              # an end that can grow
  river_room: 0.4           # empty cells beyond it
  river_link: 1.5           # length that joining two stretches would add
  strait: 1.2               # side B: a cell where one blue parts the land

  # How the future is foreseen.
  doubt: 0.025              # loss of trust in a habitat for each unit of its cost
  supply: 0.7               # the share of coming tokens that can serve habitats
  supply_steepness: 2.5
  patience: 2               # turns in which most prospects come true
  cells_a_turn: 2
  rival_slack: 0.5          # turns added to what a rival's empty cells suggest
  denial: 0.7               # for each point kept from the next seat
  foresight: 0.8            # trust in the look at the next turn

  # Points that each spirit is expected to add with every turn left.
  lion: 1.2
  butterfly: 1.3
  deer: 1.3
  owl: 1.2
  cat: 1.1
  stork: 0.8
  ram: 1.2
  marmot: 1.3
  dragonfly: 1.5
  turtle: 1.2

levels:
  easy:
    weights: {near_habitat: 5}
  normal:
    search: {beam: 2, cards: 1}
  hard:
    search: {beam: 5, cards: 2, finalists: 12, alike: 4, draws: 5}

tuning:
  search: {beam: 1, cards: 0}
  steps:
    habitats: 0.15
    spirit_habitat: 0.2
    card_place: 1.5
    empty_cell: 0.5
    turn_left: 1
    waiting_stacks: 0.3
    trunk: 0.6
    tall_trunk: 0.8
    foundation: 0.7
    low_mountain: 0.5
    middle_mountain: 0.7
    lone_mountain: 0.2
    half_field: 0.7
    building_short_of_one: 0.7
    building_short_of_more: 0.8
    river_end: 0.5
    river_room: 0.25
    river_link: 0.6
    doubt: 0.01
    supply: 0.15
    supply_steepness: 0.5
    patience: 0.6
    rival_slack: 0.5
