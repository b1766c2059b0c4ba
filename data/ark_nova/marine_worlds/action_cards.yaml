# The 20 alternative action cards. Each side lists only what it adds to the standard card's, or
# changes; side II has nothing of side I.
- id: animals_1
  action: animals
  sides: [{lone_waiver_from: 5}, {lone_waiver_from: 3}]
- id: animals_2
  action: animals
  sides:
    - {effects: [{do: choose, options: [prowl_4], after: true}]}
    - {effects: [{do: choose, options: [prowl_6], after: true}]}
- id: animals_3
  action: animals
  sides:
    - {first_discount: 2}
    - {per_animal: [{do: choose, options: [appeal_for_money]}]}
- id: animals_4
  action: animals
  sides:
    - {effects: [{do: mark, after: true}]}
    - {effects: [{do: mark, after: true}], marked_reputation: 1}
- id: association_1
  action: association
  sides:
    - {from_supply: [task_partner_zoo]}
    - {from_supply: [task_partner_zoo, task_university]}
- id: association_2
  action: association
  sides: [{hire_from: 5}, {worker_strength: 2}]
- id: association_3
  action: association
  sides: [{spare_x_token: 1}, {x_token_discount: 1}]
- id: association_4
  action: association
  sides: [{other_action_from: 5}, {instead_of_donation: card_1}]
- id: build_1
  action: build
  sides: [{extra_building: pavilion, extra_price: 3}, {extra_building: pavilion, extra_price: 2}]
- id: build_2
  action: build
  sides: [{extra_building: kiosk, extra_price: 3}, {extra_building: kiosk, extra_price: 2}]
- id: build_3
  action: build
  sides: [{size_bonus: 1}, {size_bonus: 1, repeats_enclosures: true}]
- id: build_4
  action: build
  sides: [{terrain_price: 2}, {terrain_money: 2}]
- id: cards_1
  action: cards
  sides: [{discard: [0, 0, 0, 0, 0]}, {discard: [0, 0, 0, 0, 0]}]
- id: cards_2
  action: cards
  sides: [{effects: [{do: dig}]}, {effects: [{do: dig, n: 2}]}]
- id: cards_3
  action: cards
  sides: [{snap_from: 3}, {snap_from: 2, two_snaps_from: 5}]
- id: cards_4
  action: cards
  sides:
    - {effects: [{do: choose, options: [clever_for_money], after: true}]}
    - {effects: [{do: move_action, after: true}]}
- id: sponsors_1
  action: sponsors
  sides:
    - {options: [money_for_x_token, x_token_for_money]}
    - options: [money_for_x_token, x_token_for_money, reputation_for_x_token, reputation_for_money]
- id: sponsors_2
  action: sponsors
  sides: [{windfall: 3}, {windfall: 5}]
- id: sponsors_3
  action: sponsors
  sides:
    - {options: [money_for_sponsor]}
    - {options: [money_for_card, levels_for_card]}
- id: sponsors_4
  action: sponsors
  sides:
    - {options: [sponsor_swap]}
    - {options: [sponsor_for_card], options_need_money: true}
