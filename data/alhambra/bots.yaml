# What the upper levels value, in points. docs/alhambra.md explains each feature.
weights:
  points: 1
  majorities: 1
  wall: 1.2
  loose_wall: 0.3
  fit: 7
  room: 5
  walled_in: -1.5
  reserve: 1.8
  coins: 0.71
  hoard: -0.355
  exact_odds: 1.7
  cards: 0.7
  leftovers: 2.5
  exact_in_reach: 0.55
  tile_in_reach: 0.08
  # Not features: they say what a tile in reach would cost, and what its extra action would earn.
  price: 0.9
  action: 0.7

# beam: palaces kept after each tile placed. redesigns, placings: how many of the best are tried.
# The best `turns` within `margin` points are played on for `rounds` rounds, `playouts` times in
# all; then the worse half drops out, and so on.
levels:
  normal:
    search: {beam: 2, redesigns: 2, placings: 1, turns: 1}
  hard:
    search:
      beam: 4
      redesigns: 3
      placings: 4
      turns: 6
      margin: 5
      rounds: 2
      playouts: 360
      placing_playouts: 80
  # learnt.yaml replaces its features' weights. An effort is the greedy turns for one decision.
  # Playouts go on to the end once the bag holds no more than `endgame` tiles.
  expert:
    weights: {action: 2.5}
    search:
      beam: 4
      redesigns: 3
      placings: 5
      turns: 8
      margin: 5
      rounds: 3
      endgame: 3
      act_effort: 17000
      extra_action_effort: 10000
      place_effort: 3200

tuning:
  search: {beam: 1, redesigns: 1}
  steps:
    wall: 0.2
    loose_wall: 0.2
    fit: 3
    room: 3
    walled_in: 0.5
    reserve: 0.7
    coins: 0.1
    hoard: 0.05
    exact_odds: 0.8
    cards: 0.15
    leftovers: 1.5
    exact_in_reach: 0.12
    tile_in_reach: 0.1
    price: 0.12
    action: 1
