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
