# The ten zoo maps. Bonuses are named in bonuses.yaml.
# The *_bonuses lists pay for the first, second, ... partner zoo, university or hired worker.
- id: "A"
  rock: [b1, b2, b7, c2, d1, f3, g5]
  water: [c1, c6, d7, e1, f5, g4, h1, i1, i2]
  needs_build_2: [h7, i6]
  bonuses:
    a1: reputation_2
    a2: x_token_1
    c3: card_1
    c5: money_5
    d2: money_5
    e4: x_token_1
    f1: x_token_1
    f4: card_1
    f6: card_1
    h2: worker
    h6: reputation_2
    i3: money_10
  buildings: {kiosk: [a4], enclosure_3: [a5, a6, b6]}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: conservation_1, income: true}
    - {bonus: reputation_2}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_2]
  university_bonuses: [null, upgrade, conservation_2]
  worker_bonuses: [null, null, conservation_2]
- id: "0"
  rock: [a6, b7, c1, d2, f5, f7, g2, g5, g6]
  water: [a1, a2, b1, b6, c4, d1, f3, h7, i5, i6]
  needs_build_2: [g3, h3]
  bonuses:
    a5: reputation_2
    b2: card_1
    c3: card_1
    d5: x_token_1
    d7: card_1
    e1: x_token_1
    e3: money_10
    f4: clever_1
    f6: x_token_1
    h2: money_5
    h6: reputation_2
    i4: money_5
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: conservation_1, income: true}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_2]
  university_bonuses: [null, upgrade, conservation_2]
  worker_bonuses: [null, null, conservation_2]
- id: "1"  # Observation Tower
  advanced: true
  rock: [a3, a4, a5, b1, b4, c1, d1, d6, d7]
  water: [e3, f4, f7, g4, h4, i3, i4]
  needs_build_2: [d3, e4, f5]
  bonuses:
    a1: x_token_1
    a6: money_5
    d4: card_1
    e1: clever_1
    e6: reputation_1
    g3: money_5
    h2: card_1
    h5: x_token_1
    h7: x_token_1
  feature: {rule: tower, cells: [b4], n: 2}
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
- id: "2"  # Outdoor Areas
  advanced: true
  rock: [a1, a2, a5, a6, b3, b6, e1, f1, i3]
  water: [d5, e5, e6, f5, f6, g1, h1]
  needs_build_2: [b1, c1, d4, f4]
  bonuses:
    a3: reputation_1
    b2: partner_zoo
    b7: sponsor_for_money
    e4: x_token_1
    f2: card_1
    h2: card_1
    h4: x_token_1
    i6: clever_1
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
- id: "3"  # Silver Lake
  advanced: true
  rock: [d7, e6, f1, g2, h1, i3, i4]
  water: [a6, b4, c2, c3, c4, f6, f7, g1, g5]
  needs_build_2: [a1, b1, b2, b3, c1]
  bonuses:
    a2: reputation_1
    a3: money_2
    a4: money_2
    b2: money_2
    b3: money_2
    b5: money_2
    b7: card_1
    c1: money_2
    c5: money_2
    d2: money_2
    d3: money_2
    d4: money_2
    d5: money_2
    e5: reputation_1
    f2: clever_1
    f4: card_1
    g6: x_token_1
    h2: sponsor_for_money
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
- id: "4"  # Commercial Harbor
  advanced: true
  rock: [d5, d6, f7, g3, g4, h2, h6]
  water: [a5, b3, b7, c2, c3, d3, f1, i1, i2]
  needs_build_2: [g2, i3, i4, i5]
  bonuses:
    a3: reputation_1
    b2: x_token_1
    c5: clever_1
    d2: x_token_1
    d4: card_1
    f3: x_token_1
    g1: card_1
    h3: multiplier
    i6: money_5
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
- id: "5"  # Park Restaurant
  advanced: true
  rock: [b5, c2, c3, e3, g1, g5, h3]
  water: [a3, b3, c5, e2, f5, f6, h4, i4]
  needs_build_2: [b2, b6, f7]
  bonuses:
    b1: x_token_1
    b4: x_token_1
    c4: sponsor_for_money
    e1: clever_1
    e5: card_1
    g2: card_1
    g4: card_1
    g6: money_5
    i2: reputation_1
  feature: {rule: restaurant, cells: [e3], n: 1}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: enclosure_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: special_enclosure}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: x_token_3}
  partner_zoo_bonuses: [null, upgrade, worker, conservation_2]
  university_bonuses: [null, upgrade, null]
  worker_bonuses: [null, null, conservation_1]
- id: "6"  # Research Institute
  advanced: true
  rock: [c4, c5, d4, d5, e1, f1, h6]
  water: [a1, a2, f6, f7, h3, h4, i1, i2, i6]
  needs_build_2: [e2, f3, g1, h1]
  bonuses:
    b2: x_token_1
    b5: clever_1
    c3: money_5
    d1: x_token_1
    d6: card_1
    f2: card_1
    g6: reputation_1
    h2: university
    i4: money_5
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
- id: "7"  # Ice Cream Parlors
  advanced: true
  rock: [a1, a2, b5, c5, d3, e1, e2, e5, f5]
  water: [h1, h3, h6, i1, i2, i3, i6]
  needs_build_2: [d5, d6, d7]
  bonuses:
    a3: reputation_1
    b2: kiosk
    b6: reputation_1
    d2: card_1
    d4: sponsor_for_money
    e4: card_1
    e6: card_1
    f3: kiosk
    f6: kiosk
    h2: x_token_1
    h4: clever_1
    h7: money_5
    i5: x_token_1
  feature: {rule: parlors, cells: [b2, f3, f6], n: 1}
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
- id: "8"  # Hollywood Hills
  advanced: true
  rock: [a5, a6, b7, c6, d7, e5, f7, g6, h6]
  water: [b1, b3, c3, e2, f2, f3, g2]
  needs_build_2: [c4, d4, d6]
  bonuses:
    a4: clever_1
    b2: x_token_1
    d1: x_token_1
    e3: x_token_1
    g1: money_5
    h3: card_1
    i5: reputation_1
  feature: {rule: hills, cells: [b6, e6, g5], n: 1}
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
