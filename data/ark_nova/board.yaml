# The figures of the shared boards, the same in every edition.
start: {money: 25, reputation: 1, workers: 1, cards_dealt: 8, cards_kept: 4, final_cards: 2}
most: {appeal: 113, conservation: 41, reputation: 15, x_tokens: 5, workers: 4, partner_zoos: 4,
  universities: 3}
hand_limit: 3
display_slots: 6
display_discards: 2

price_per_cell: 2
kiosk_distance: 3
full_map_appeal: 7

# The lowest appeal that pays 5 money, 6 money, and so on.
least_income: 5
income_steps: [0, 1, 2, 3, 4, 5, 7, 9, 11, 13, 15, 17, 20, 23, 26, 29, 32, 36, 40, 44, 48, 52, 56,
  61, 66, 71, 76, 81, 86, 91, 96, 102, 108]
# The target number for conservation 0, 1, and so on.
targets: [114, 112, 110, 108, 106, 104, 102, 100, 98, 96, 94, 91, 88, 85, 82, 79, 76, 73, 70, 67,
  64, 61, 58, 55, 52, 49, 46, 43, 40, 37, 34, 31, 28, 25, 22, 19, 16, 13, 10, 7, 4, 1]

conservation:
  upgrade_at: 2
  tiles_at: [5, 8]
  tiles_each: 2
  instead_of_tile: money_5
  discard_final_at: 10

reputation:
  cap_on_side_1: 9
  range_steps: [1, 2, 4, 7, 10, 13]  # the least reputation that reaches each display slot
  bonuses: {5: upgrade, 8: worker, 10: card_1, 11: conservation_1, 12: x_token_1, 13: card_1,
    14: conservation_1, 15: x_token_1}
  instead_of_tile: appeal_1

tables:  # by the number of players; `blocked` is the level closed on each base project
  1: {break_steps: 0, base_projects: 3, played_projects: 2, donations: [2, 5, 5, 7, 7, 10, 10]}
  2: {break_steps: 9, base_projects: 3, played_projects: 2, donations: [2, 5, 7, 10],
    blocked: [1, 2, 3]}
  3: {break_steps: 12, base_projects: 3, played_projects: 3, donations: [2, 5, 5, 7, 7, 10, 10]}
  4: {break_steps: 15, base_projects: 4, played_projects: 4, donations: [2, 5, 5, 7, 7, 10, 10]}

association:
  task_strength: {task_reputation: 2, task_partner_zoo: 3, task_university: 4, task_project: 5}
  task_reputation: 2
  last_donation: 12
  partner_discount: 3
  partner_zoos_on_side_1: 2
  copies: 4

abilities: {sale_money: 4, pouch_appeal: 2, protected_below: 5, venom_money: 2, constriction: 2,
  theft_money: 5, mark_money: 2, grown_appeal: 2, tile_waivers: 3}

solo_rounds: [7, 6, 5, 4, 3, 2]
challenge_games: 3
