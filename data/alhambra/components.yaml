# A tile is known as kind-price-walls, such as garden-8-NE. Walls are given by compass side.
tiles:
  - {kind: pavilion, price: 2, walls: NEW}
  - {kind: pavilion, price: 3, walls: SW}
  - {kind: pavilion, price: 4, walls: ES}
  - {kind: pavilion, price: 5, walls: NW}
  - {kind: pavilion, price: 6, walls: N}
  - {kind: pavilion, price: 7, walls: E}
  - {kind: pavilion, price: 8}
  - {kind: seraglio, price: 3, walls: ESW}
  - {kind: seraglio, price: 4, walls: NE}
  - {kind: seraglio, price: 5, walls: SW}
  - {kind: seraglio, price: 6, walls: ES}
  - {kind: seraglio, price: 7, walls: W}
  - {kind: seraglio, price: 8, walls: S}
  - {kind: seraglio, price: 9}
  - {kind: arcades, price: 4, walls: NES}
  - {kind: arcades, price: 5, walls: NW}
  - {kind: arcades, price: 6, walls: SW}
  - {kind: arcades, price: 6, walls: NE}
  - {kind: arcades, price: 7, walls: ES}
  - {kind: arcades, price: 8, walls: N}
  - {kind: arcades, price: 8, walls: E}
  - {kind: arcades, price: 9}
  - {kind: arcades, price: 10}
  - {kind: chambers, price: 5, walls: NSW}
  - {kind: chambers, price: 6, walls: ES}
  - {kind: chambers, price: 7, walls: SW}
  - {kind: chambers, price: 7, walls: NE}
  - {kind: chambers, price: 8, walls: NW}
  - {kind: chambers, price: 9, walls: W}
  - {kind: chambers, price: 9, walls: S}
  - {kind: chambers, price: 10}
  - {kind: chambers, price: 11}
  - {kind: garden, price: 6, walls: ESW}
  - {kind: garden, price: 7, walls: NSW}
  - {kind: garden, price: 8, walls: SW}
  - {kind: garden, price: 8, walls: NE}
  - {kind: garden, price: 8, walls: NW}
  - {kind: garden, price: 9, walls: E}
  - {kind: garden, price: 10, walls: N}
  - {kind: garden, price: 10, walls: W}
  - {kind: garden, price: 10}
  - {kind: garden, price: 11}
  - {kind: garden, price: 12, walls: S}
  - {kind: tower, price: 7, walls: NEW}
  - {kind: tower, price: 8, walls: NES}
  - {kind: tower, price: 9, walls: ES}
  - {kind: tower, price: 9, walls: NE}
  - {kind: tower, price: 9, walls: NW}
  - {kind: tower, price: 10, walls: W}
  - {kind: tower, price: 11, walls: N}
  - {kind: tower, price: 11, walls: S}
  - {kind: tower, price: 11}
  - {kind: tower, price: 12}
  - {kind: tower, price: 13, walls: E}

# For each kind, what the three scorings pay for first, second and third place.
kinds:
  pavilion: [[1], [8, 1], [16, 8, 1]]
  seraglio: [[2], [9, 2], [17, 9, 2]]
  arcades: [[3], [10, 3], [18, 10, 3]]
  chambers: [[4], [11, 4], [19, 11, 4]]
  garden: [[5], [12, 5], [20, 12, 5]]
  tower: [[6], [13, 6], [21, 13, 6]]
points_per_wall: 1

# One market slot each, in the order that they are filled.
currencies: [florin, dirham, denar, ducat]

money:
  values: [1, 2, 3, 4, 5, 6, 7, 8, 9]
  copies: 3
  copies_for_two: 2
  display: 4
  starting_total: 20
  several_cards_limit: 5
  pile_parts: 5
  scoring_card_parts: [2, 4]  # counted from the top

collector:  # two players only
  at_setup: 6
  after_first_scoring: 6
  bag_divisor_after_second_scoring: 3
