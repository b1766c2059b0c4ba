- id: annex_maps
  over: base
  files: {maps: annex/maps.yaml}
- id: annex
  over: annex_maps
  option: annex
  categories: [dragon]
  files:
    buildings: annex/buildings.yaml
    animals: annex/animals.yaml
    sponsors: annex/sponsors.yaml
    action_cards: annex/action_cards.yaml
    universities: annex/universities.yaml
  reprints: ["507", "243", sponsor_243]
  draft_maps: [N1, "1", "2", "3", "4", "5", "6", "7"]
