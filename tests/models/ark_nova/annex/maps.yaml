- id: N1
  rock: [c3, g4]
  water: [e1, e6]
  needs_build_2: [i1]
  bonuses: {a1: university, b1: university, d4: money_5}
  feature: {rule: restaurant, cells: [c3], n: 4}
  buildings: {enclosure_1: [b3]}
  left_edge:
    - {bonus: snap, income: true}
    - {bonus: money_2, income: true}
    - {bonus: money_5, income: true}
    - {bonus: conservation_1}
    - {bonus: worker}
    - {bonus: money_12}
    - {bonus: university}
  partner_zoo_bonuses: [null, upgrade, worker, null]
  university_bonuses: [null, upgrade, conservation_2]
  worker_bonuses: [null, null, conservation_1]
