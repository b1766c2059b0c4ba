# What `normal` and `hard` value, in points. docs/alhambra.md explains each feature.
weights:
  points: 1
  majorities: 1
  wall: 0.9
  loose_wall: 0.2
  fit: 8
  room: 10
  reserve: 1
  coins: 0.65
  hoard: -0.2
  exact_odds: 2.5
  cards: 0.1
  leftovers: 4
  exact_in_reach: 0.4
  tile_in_reach: 0.15
  # Not features: they say what a tile in reach would cost, and what its extra action would earn.
  price: 0.5
  action: 2

# beam: palaces kept after each tile placed. redesigns, placings: how many of the best are tried.
# The best `turns` within `margin` points are played on for `rounds` rounds, `playouts` times in
# all; then the worse half drops out, and so on.
levels:
  normal:
    search: {beam: 2, redesigns: 2, placings: 1, turns: 1, margin: 0, rounds: 0, playouts: 0}
  hard:
    search: {beam: 4, redesigns: 3, placings: 4, turns: 6, margin: 5, rounds: 2, playouts: 120}

tuning:
  search: {beam: 1, redesigns: 1}
  steps:
    wall: 0.2
    loose_wall: 0.2
    fit: 3
    room: 3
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
