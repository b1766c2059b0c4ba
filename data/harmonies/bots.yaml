weights:
  # Features, in points each.
  points: 1
  habitats: 0.8829          # points expected from the cubes left on animal cards
  planned_cubes: -0.4217    # how many cubes those are
  planned_tokens: 0.291     # and how many tokens they will take
  spirit_habitat: 1.1331    # what the spirit would pay now, times its cube's chance
  spirit_growth: 0.7483     # what it is expected to add in the turns left
  spirit_prospect: 0.3595   # what single tokens could add to it
  card_place: 1.4818        # room for another card
  empty_cell: 0.0661
  turn_left: 1.2
  waiting_stacks: 0.0011    # many trunks and lone reds at once, with few turns left
  closing_lead: 4           # filling the board, and so ending the game, while ahead
  trunk: 2.803
  tall_trunk: 5.1007
  foundation: 0.3234
  low_mountain: 1.8937      # of height 1, and free to grow
  middle_mountain: 1.9412
  lone_mountain: 0.4811     # its points, if a neighbour can still come
  half_field: 1.6619
  building_short_of_one: 4.4206
  building_short_of_more: 3.7604
  river_source: -0.2784     # a first blue token
  river_end: 0.5659         # an end that can grow
  river_room: 0.2343        # empty cells beyond it
  river_link: 1.4192        # length that joining two stretches would add
  strait: 1.1935            # side B: a cell where one blue parts the land

  # How the future is foreseen.
  doubt: 0.0508             # loss of trust in a habitat for each unit of its cost
  supply: 0.6914            # the share of coming tokens that can serve habitats
  supply_steepness: 1.9479
  patience: 2.912           # turns in which most prospects come true
  cells_a_turn: 2
  rival_slack: 0.346        # turns added to what a rival's empty cells suggest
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
    search:
      beam: 5           # lines kept for each group
      cards: 2          # cards tried before the tokens; all are tried after them
      candidates: 20    # turns that get a glance at the next turn,
      alike: 5          # at most so many with the same group and card,
      first_draws: 3    # over the groups that stay and so many from the bag
      finalists: 5      # turns that get a closer look,
      draws: 10         # over more groups
      next_beam: 2      # and with a wider beam
  expert:
    search:
      beam: 4
      cards: 3
      shortlist: 2      # cells tried for a later token, besides those by the turn's other tokens
      candidates: 28
      alike: 4
      first_draws: 4
      contenders: 8     # turns that are played on,
      rounds: 2         # for so many rounds,
      endgame: 4        # or to the end if fewer than this are likely to follow,
      deals: 120        # over at most so many deals,
      effort: 24000     # until so many boards have been valued
      exact_cells: 8    # a last turn is searched in full with at most so many empty cells,
      last_beam: 12     # and otherwise with this beam
      finalists: 12     # the solo game has no playouts, but a closer look
      draws: 30
      next_beam: 2

tuning:
  search: {beam: 1, cards: 0}
  steps:
    habitats: 0.15
    planned_cubes: 0.6
    planned_tokens: 0.3
    spirit_habitat: 0.2
    spirit_growth: 0.3
    spirit_prospect: 0.2
    card_place: 1.5
    empty_cell: 0.5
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
    river_source: 0.8
    river_end: 0.5
    river_room: 0.25
    river_link: 0.6
    doubt: 0.01
    supply: 0.15
    supply_steepness: 0.5
    patience: 0.6
    rival_slack: 0.5
