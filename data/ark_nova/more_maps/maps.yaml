# Fifteen more zoo maps, in the form of the base game's.
- id: "1a"  # Observation Tower
  advanced: true
  rock: [a3, a4, b1, b4, c1, d1, d6, d7, h4]
  water: [a5, e3, f4, f7, i2, i3, i4]
  needs_build_2: [d3, e4, f5]
  bonuses:
    a1: x_token_1
    a6: money_5
    b5: x_token_1
    d2: money_5
    d4: card_1
    e6: reputation_1
    f3: card_1
    h7: x_token_1
    i1: clever_1
  feature: {rule: tower, cells: [h4], n: 2}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: sponsor_for_money, income: true}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_2]
  university_bonuses: [null, upgrade, conservation_1]
  worker_bonuses: [null, null, null]
- id: "2a"  # Outdoor Areas
  advanced: true
  rock: [a2, a5, a6, b3, b6, e1, f1, f3, i3]
  water: [a1, d5, e5, f5, f6, g1, h1]
  needs_build_2: [b1, c1, c3, d1, f4]
  bonuses:
    a3: card_1
    b2: partner_zoo
    b7: reputation_1
    f2: card_1
    h2: sponsor_for_money
    h4: x_token_1
    h6: clever_1
  feature: {rule: gate, cells: [f5], n: 2}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: conservation_1}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, null]
  university_bonuses: [null, upgrade, conservation_2]
  worker_bonuses: [null, null, conservation_1]
- id: "3a"  # Silver Lake
  advanced: true
  rock: [a4, d7, e6, g2, h1, i3, i4]
  water: [a6, d4, e2, e3, e4, f6, f7, g1, g5]
  needs_build_2: [c4, e1, f4]
  bonuses:
    b2: reputation_1
    b5: card_1
    b7: card_1
    c3: money_2
    c4: money_2
    d2: money_2
    d3: money_2
    d5: money_2
    e1: money_2
    e5: money_2
    f2: money_2
    f3: money_2
    f4: money_2
    f5: money_2
    g6: x_token_1
    h2: sponsor_for_money
    h4: clever_1
    i5: x_token_1
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: extra_action}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_1]
  university_bonuses: [null, upgrade, conservation_2]
  worker_bonuses: [null, null, null]
- id: "4a"  # Commercial Harbor
  advanced: true
  rock: [d5, d6, f7, g3, g4, h2, h6]
  water: [a5, b3, b7, c2, c3, d3, f1, i1, i2]
  needs_build_2: [a1, f4, g2, i3]
  bonuses:
    a3: card_1
    b2: sponsor_for_money
    b6: card_1
    d2: x_token_1
    d4: card_1
    e6: card_1
    f3: x_token_1
    g1: reputation_1
    g5: clever_1
    h3: multiplier
  feature: {rule: harbor, cells: [a6], n: 3}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: university}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_1]
  university_bonuses: [null, upgrade, conservation_1]
  worker_bonuses: [null, null, conservation_1]
- id: "5a"  # Park Restaurant
  advanced: true
  rock: [b5, c2, e3, f1, g1, g5, i3]
  water: [a3, b3, c5, e4, f7, g3, h4, i4]
  needs_build_2: [a1, i2, i5]
  bonuses:
    b1: clever_1
    b4: x_token_1
    b6: card_1
    c3: sponsor_for_money
    e1: x_token_1
    e6: card_1
    g4: card_1
    g6: money_5
    h2: reputation_1
  feature: {rule: restaurant, cells: [e3], n: 1}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: special_enclosure_or_aquarium}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_2]
  university_bonuses: [null, upgrade, null]
  worker_bonuses: [null, null, conservation_1]
- id: "6a"  # Research Institute
  advanced: true
  rock: [c4, c5, d4, d5, e1, f1, h6]
  water: [a1, a2, f6, f7, h3, h4, i1, i2, i6]
  needs_build_2: [e2, e5, g1, h1]
  bonuses:
    b2: reputation_1
    b5: money_5
    c3: x_token_1
    d2: x_token_1
    e6: money_5
    f2: clever_1
    h2: university
    h7: card_1
    i3: card_1
  feature: {rule: institute, cells: [a6], n: 1}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: clever_2, income: true}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_1]
  university_bonuses: [null, upgrade, null]
  worker_bonuses: [null, null, conservation_2]
- id: "7a"  # Ice Cream Parlors
  advanced: true
  rock: [a2, b5, c5, d3, e1, e2, e5, f1, f5]
  water: [a1, h1, h6, i1, i2, i3, i6]
  needs_build_2: [d4, d6, d7]
  bonuses:
    a3: kiosk
    b2: reputation_1
    b6: reputation_1
    c3: x_token_1
    d2: card_1
    e4: card_1
    f2: x_token_1
    f6: kiosk
    g1: card_1
    h3: kiosk
    h7: money_5
    i5: sponsor_for_money
  feature: {rule: parlors, cells: [a3, f6, h3], n: 1}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: pouch_2, income: true}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, null]
  university_bonuses: [null, upgrade, conservation_1]
  worker_bonuses: [null, null, conservation_2]
- id: "8a"  # Hollywood Hills
  advanced: true
  rock: [a6, b7, c6, d7, e5, f2, f7, g6, h6]
  water: [a5, b1, b3, c3, e2, f3, g2]
  needs_build_2: [c4, d4, f6]
  bonuses:
    a4: x_token_1
    b2: money_5
    d1: x_token_1
    e3: reputation_1
    g1: reputation_1
    h3: x_token_1
    h7: clever_1
    i5: card_1
  feature: {rule: hills, cells: [b6, e6, h5], n: 1}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: partner_zoo}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_1]
  university_bonuses: [null, upgrade, conservation_1]
  worker_bonuses: [null, null, conservation_1]
- id: "9"  # Geographical Zoo
  advanced: true
  rock: [a5, a6, b1, b7, g1, h1, h7, i1]
  water: [b2, c2, c4, e3, e5, g4, i5, i6]
  needs_build_2: [e4, f4]
  bonuses:
    a1: sponsor_for_money
    b5: card_1
    c1: money_5
    d4: card_1
    e6: clever_1
    f3: card_1
    h2: x_token_1
    h5: x_token_1
  feature:
    rule: areas
    n: 1
    rewards: [reputation_1, money_4, clever_1, appeal_2, kiosk_or_pavilion]
    areas:
      - {name: africa, cells: [b6, c5, c6, d5, d6, d7]}
      - {name: americas, cells: [a2, a3, a4, b3, b4, c3]}
      - {name: asia, cells: [g3, h3, h4, i2, i3, i4]}
      - {name: australia, cells: [f5, f6, f7, g5, g6, h6]}
      - {name: europe, cells: [d1, d2, e1, e2, f1, f2]}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: continent_marker}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_2]
  university_bonuses: [null, upgrade, conservation_1]
  worker_bonuses: [null, null, null]
- id: "10"  # Rescue Station
  advanced: true
  rock: [b7, c6, d7, e4, f4, h3]
  water: [a2, a3, b3, d1, e1, f5, h4, i4, i5]
  needs_build_2: [c3, e5, f3]
  bonuses:
    a1: rescue_dig
    b4: x_token_1
    b6: x_token_1
    c2: card_1
    e6: rescue_dig
    f2: x_token_1
    g3: card_1
    h5: money_5
    i1: rescue_dig
    i3: reputation_1
    i6: clever_1
  feature: {rule: rescue, places: 3}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: reputation_2}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_1]
  university_bonuses: [null, upgrade, null]
  worker_bonuses: [null, null, conservation_2]
- id: "11"  # Caves
  advanced: true
  rock: [a4, c1, c3, d1, e3, f2, f7, g2, i6]
  water: [a1, a5, e6, f6, g4, h6, i5]
  needs_build_2: [c2, e1, f3]
  bonuses:
    a3: x_token_1
    b2: card_1
    b6: store
    d2: store
    e2: extra_shift
    e5: card_1
    f1: clever_1
    g3: x_token_1
    h2: money_5
    h5: store
    h7: reputation_1
  feature: {rule: store, places: 3, n: 2}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: upgrade}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, null, worker, conservation_1]
  university_bonuses: [null, null, null]
  worker_bonuses: [null, upgrade, conservation_1]
  pair_bonuses: [upgrade, extra_shift, conservation_1]
- id: "12"  # Artificial Intelligence
  advanced: true
  rock: [a3, b7, d6, e4, f1, f3, f4, g6, h1]
  water: [a4, a5, b4, d1, e3, f7, h4]
  needs_build_2: [c3, f5, g1]
  bonuses:
    a1: reputation_1
    b3: clever_1
    b5: clever_1
    c6: x_token_1
    d4: card_1
    e1: money_5
    f6: x_token_1
    g2: mark
    h6: adapt_1
    i4: card_1
  feature:
    rule: conceal
    cells: [a6, i1]
    strengths: [[1, 2, 3, 4, 5], [2, 2, 3, 4, 5], [3, 3, 3, 4, 5], [3, 3, 3, 5, 5], [3, 3, 3, 6, 6]]
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: animal_magnet}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, null, worker, conservation_2]
  university_bonuses: [null, conceal, null]
  worker_bonuses: [null, conceal, conservation_1]
  pair_bonuses: [upgrade, upgrade, null]
- id: "13"  # Drawing Board
  advanced: true
  rock: [a1, b2, c2, d3, f5, g5, h6, i6]
  water: [a6, b6, c5, d5, f3, g2, h2, i1]
  needs_build_2: [i2, i5]
  bonuses:
    b3: mark
    b5: mark
    b7: x_token_1
    d2: money_2
    d4: card_1
    e5: x_token_1
    f2: money_2
    f4: clever_1
    h3: appeal_1
    h5: appeal_1
    h7: x_token_1
  feature:
    rule: drawing_board
    areas:
      - {name: north, bonus: money_3, cells: [b1, c1, d1, d2, e1, e2, f1, f2, g1, h1]}
      - {name: east, bonus: appeal_2, cells: [f4, g3, g4, h3, h4, h5, i2, i3, i4, i5]}
      - {name: south, bonus: reputation_1, cells: [b7, c6, d6, d7, e5, e6, f6, f7, g6, h7]}
      - {name: west, bonus: hunter_4, cells: [a2, a3, a4, a5, b3, b4, b5, c3, c4, d4]}
  buildings: {enclosure_2: [e3, e4]}
  full_map_appeal: 0
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: cut_down, income: true}
    - {bonus: money_5, income: true}
    - {bonus: adapt_3}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_1]
  university_bonuses: [null, upgrade, conservation_2]
  worker_bonuses: [null, null, null]
- id: "14"  # Lagoon
  advanced: true
  rock: [a2, b5, d3, f3, g2, h1, i3]
  water: [c5, d2, f6, g1, h7, i1, i2, i5, i6]
  needs_build_2: [b3, f5, g6]
  bonuses:
    a4: card_1
    b2: reputation_1
    b6: x_token_1
    c4: x_token_1
    d1: clever_1
    d5: wave
    f2: card_1
    f7: money_5
    g3: wave
    h2: shark_attack_1
    h6: shark_attack_1
    i4: wave
  feature: {rule: lagoon}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: free_person, income: true}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_1]
  university_bonuses: [null, upgrade, conservation_1]
  worker_bonuses: [find_person, find_person, person_and_conservation]
- id: "T1"  # Tournament 1
  advanced: true
  rock: [a1, a5, a6, b1, c3, d4, e5, h6]
  water: [b3, e2, f2, h4, h7, i2, i3, i6]
  needs_build_2: [c4, f1, f3]
  bonuses:
    b2: x_token_1
    b4: card_1
    b6: money_5
    d1: x_token_1
    d3: scavenging_3
    e4: sponsor_for_money
    e6: mark
    g3: card_1
    g5: clever_1
    h2: money_5
    i5: card_1
  feature: {rule: tournament, n: 1}
  left_edge:
    - {bonus: card_1, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: reputation_3}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, null, worker, conservation_1]
  university_bonuses: [null, null, conservation_1]
  worker_bonuses: [reputation_1, reputation_1, conservation_1]
  pair_bonuses: [upgrade, upgrade, null]
