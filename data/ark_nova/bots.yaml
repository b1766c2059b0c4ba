# What the searching levels value, in points. docs/ark-nova.md explains the features.
weights:
  # Money: the first coin at the start and near the end, and the purse at which more is worth 1/e.
  money_early: 0.45
  money_late: 0.2
  purse: 45.8
  coin: 0.79  # a price's share of that
  wealth: 0.37  # how fast that share falls in a full purse
  income: 0.76
  other_income: 0.8
  # Time: the turns over which unspent things lose their worth, and lacking icons become hopeless.
  fade: 1.58
  haste: 4
  sooner: 0.1  # the share of a plan's earlier positions in its value
  # For a whole game.
  animals_2: 9.09
  build_2: 2.68
  cards_2: 11
  association_2: 9.79
  sponsors_2: 3.7
  partner_zoo: 1.01
  reputation: 0.53
  icon: 0.4
  science: 0.6
  petting_zoo: 3
  reef: 1.5  # the reef dwellers that will follow those in sight
  # For each break.
  worker: 1.38
  next_worker: 0.6
  hand_limit: 0.5
  # Shares of a bonus that lies ahead.
  milestone: 0.7
  next_tile: 0.45
  track_step: 0.6
  bonus_in_reach: 0.14
  full_map: 0.61
  growth: 0.5
  # Projects: the share of a level that can be taken, and what is left of it for each icon short.
  project: 0.41
  project_step: 0.69
  project_effort: 3
  token: 0.6
  contested: 0.75  # a level that a rival could take
  own_project: 0.8
  wanted_icon: 1
  # The hand: the share of a card's profit, and what is left of it for each obstacle.
  animal: 0.37
  sponsor: 0.51
  sponsor_level: 0.4
  trigger: 1
  unseen_card: 2.43
  next_card: 0.85
  unmet: 0.43
  unaffordable: 0.4
  overflow: 0.2
  mark: 0.4  # a marked card that is about to leave the display
  # Enclosures.
  housed: 3.01
  empty_home: 0.7
  next_home: 0.6
  special_home: 0.6
  aquarium_room: 0.7
  snug: 0.15
  # Maps' powers.
  home_area: 0.4  # the chance that an animal will live in its continent's area
  area_cell: 0.8  # what is left of an area's income for each empty cell
  slot_strength: 2  # 1 more in one slot, for a whole game
  boost: 4
  open_power: 4  # the harbor, institute, parlors or hills, for a whole game
  paying_home: 0.5  # the share of what the tower or an area will pay for an empty home
  # The action row: each slot of a card that has work waiting.
  row_animals: 0.77
  row_build: 0.2
  row_cards: 0.28
  row_association: 1
  row_sponsors: 0.35
  x_token: 1.16
  attack: 0.5
  # Effects that are not played out, as those of a card in the hand.
  effect_draw: 1.3
  effect_take_card: 1.6
  effect_snap: 2.3
  effect_hunt: 1
  effect_perceive: 1.3
  effect_scavenge: 1
  effect_take_sponsors: 2
  effect_take_project: 3
  effect_draw_final: 3.5
  effect_dig: 0.5
  effect_sell: 0.8
  effect_pouch: 1.2
  effect_partner_zoo: 4.5
  effect_university: 5
  effect_extra_bonus: 1.8
  effect_buy_sponsor: 1.8
  effect_specialise: 1
  effect_move_action: 0.8
  effect_extra_action: 2.5
  effect_multiplier: 1.5
  effect_venom: 0.5
  effect_constrict: 0.7
  effect_pilfer: 1.5
  effect_hypnotise: 1.5
  effect_flock: 0.4
  effect_reef: 2.5
  effect_symbiosis: 1.2
  effect_shark_attack: 3
  effect_attract: 1.8
  effect_seek: 1.7
  effect_dive: 1.1
  effect_recall: 1.0
  effect_cut_down: 0.6
  effect_rebuild: 0.2
  effect_grow: 1.5
  effect_claim_area: 1.8
  effect_rescue: 2.5
  effect_glide: 1.0
  effect_donate: 1.5
  effect_expedition: 1.2
  effect_store: 1.5
  effect_mark: 1.0
  effect_adapt: 1.2
  effect_extra_shift: 1.2
  effect_camouflage: 0.4
  effect_keep_tile: 2.4
  effect_conceal: 3
  # Sponsors' lasting rules, for a whole game.
  perk_project_strength: 3
  perk_project_marker: 2
  perk_repeat_release: 0.5
  perk_second_copy: 3
  perk_ignore_terrain: 3
  perk_immune: 1
  perk_extra_small_animal: 7
  perk_small_discount: 8
  perk_large_discount: 6
  perk_large_waiver: 3
  perk_larger_on_border: 2.5
  perk_donation_discount: 5
  perk_no_placement_bonus: -2
  # Each side of the alternative action cards, over the standard card's, for a whole game.
  animals_1_i: 2
  animals_1_ii: 4
  animals_2_i: 2.5
  animals_2_ii: 3
  animals_3_i: 3.5
  animals_3_ii: 4
  animals_4_i: 4
  animals_4_ii: 5
  association_1_i: 2
  association_1_ii: 3
  association_2_i: 4
  association_2_ii: 4
  association_3_i: 2.5
  association_3_ii: 4
  association_4_i: 1.5
  association_4_ii: 2.5
  build_1_i: 5
  build_1_ii: 6.5
  build_2_i: 4
  build_2_ii: 5
  build_3_i: 2.5
  build_3_ii: 3.5
  build_4_i: 1.5
  build_4_ii: 4
  cards_1_i: 2.5
  cards_1_ii: 2.5
  cards_2_i: 2
  cards_2_ii: 3
  cards_3_i: 2.5
  cards_3_ii: 4
  cards_4_i: 1.5
  cards_4_ii: 3
  sponsors_1_i: 3.5
  sponsors_1_ii: 5
  sponsors_2_i: 5
  sponsors_2_ii: 7.5
  sponsors_3_i: 2.5
  sponsors_3_ii: 4.5
  sponsors_4_i: 2
  sponsors_4_ii: 4

# breadth: moves tried of each sort, such as places for a building. width: half-made turns kept.
# The best `beam` plans within `margin` points, at most `per_move` with the same first move, are
# taken a turn further, up to `turns` turns; once the action is chosen, `follow_up_turns`.
levels:
  normal:
    search: {breadth: 2, width: 2, turns: 1}
  hard:
    search: {breadth: 3, width: 3, turns: 4, follow_up_turns: 3, beam: 7, per_move: 2, margin: 5}

tuning:
  search: {breadth: 1, width: 1}
  steps:
    money_early: 0.12
    money_late: 0.06
    purse: 10
    coin: 0.15
    wealth: 0.12
    income: 0.25
    fade: 0.6
    animals_2: 3
    build_2: 3
    cards_2: 3
    association_2: 3
    sponsors_2: 2.5
    partner_zoo: 1.5
    reputation: 0.2
    icon: 0.25
    worker: 0.6
    bonus_in_reach: 0.15
    full_map: 0.35
    project: 0.14
    project_step: 0.08
    animal: 0.11
    sponsor: 0.11
    unseen_card: 0.6
    unmet: 0.13
    overflow: 0.1
    housed: 0.7
    empty_home: 0.22
    row_animals: 0.22
    row_build: 0.18
    row_cards: 0.18
    row_association: 0.22
    row_sponsors: 0.18
    x_token: 0.3
