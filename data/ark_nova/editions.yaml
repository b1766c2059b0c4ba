# What is in the box. A released edition never changes, nor do the files that it names, since every
# seed's deal depends on their order. New content is a new edition, at the end of this list.
- id: base
  categories: [bird, herbivore, predator, primate, reptile, bear, petting_zoo]
  files:
    buildings: buildings.yaml
    bonuses: bonuses.yaml
    abilities: abilities.yaml
    animals: animals.yaml
    sponsors: sponsors.yaml
    projects: projects.yaml
    final_cards: final_cards.yaml
    action_cards: action_cards.yaml
    universities: universities.yaml
    maps: maps.yaml
  bonus_tiles: [money_10, reputation_2, x_token_3, card_3, enclosure_3, multiplier, partner_zoo,
    university, sponsor_for_money]
  draft_maps: ["1", "2", "3", "4", "5", "6", "7", "8"]
- id: more_maps
  over: base
  files: {bonuses: more_maps/bonuses.yaml, maps: more_maps/maps.yaml}
  map_pools:
    alternative: [1a, 2a, 3a, 4a, 5a, 6a, 7a, 8a]
    wide: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", T1]
    wide_alternative: [1a, 2a, 3a, 4a, 5a, 6a, 7a, 8a, "9", "10", "11", "12", "13", "14", T1]
  persons: ["202", "203", "210", "211", "212", "213", "214", "216", "217", "219", "221", "229",
    "230", "236", "237", "238", "239", "240", "241", "242", "262"]
- id: marine_worlds
  over: more_maps
  option: marine_worlds
  categories: [sea_animal]
  files:
    buildings: marine_worlds/buildings.yaml
    bonuses: marine_worlds/bonuses.yaml
    abilities: marine_worlds/abilities.yaml
    animals: marine_worlds/animals.yaml
    sponsors: marine_worlds/sponsors.yaml
    projects: marine_worlds/projects.yaml
    final_cards: marine_worlds/final_cards.yaml
    action_cards: marine_worlds/action_cards.yaml
    universities: marine_worlds/universities.yaml
  # Nine more cards are reprinted with a new symbol alone, and keep their entries.
  reprints: ["131", "227", "250", sponsor_250, final_1, final_3, final_5, final_8, final_10,
    final_11, special_enclosure_or_aquarium]
  bonus_tiles: [money_10, reputation_2, x_token_3, card_3, enclosure_3, multiplier, partner_zoo,
    university, posturing_3, adapt_3, snap_and_hand_limit, kept_sponsor_for_money,
    kept_ignore_conditions, kept_extra_shift, kept_icon]
  persons: ["266", "275", "276"]
  drafts_actions: true
  has_reputation_tile: true
