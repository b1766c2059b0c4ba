# One reprint, the base project for sea animals, and the six management plans.
- id: "131"  # Large Animals
  kind: count
  about: large_animals
  levels:
    - {need: 3, conservation: 4}
    - {need: 2, conservation: 3}
    - {need: 1, conservation: 2}
- id: "133"  # Sea Animals
  kind: count
  about: sea_animal
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 4}
    - {need: 2, conservation: 2}
- id: "134"  # Predator Management Plan
  kind: management
  about: predator
  on_play: [{do: hunt, per: predator}]
  levels:
    - {need: 2, conservation: 2, rewards: [{do: hunt, per: predator}]}
    - {need: 2, conservation: 2, rewards: [{do: gain, what: reputation, per: science, every: 2}]}
    - {need: 2, conservation: 2, rewards: [{do: seek, what: predator}]}
- id: "135"  # Bird Management Plan
  kind: management
  about: bird
  on_play: [{do: build, kinds: [kiosk, pavilion]}]
  levels:
    - {need: 2, conservation: 2, rewards: [{do: build, kinds: [kiosk, pavilion]}]}
    - {need: 2, conservation: 2, rewards: [{do: gain, what: reputation, per: science, every: 2}]}
    - {need: 2, conservation: 2, rewards: [{do: seek, what: bird}]}
- id: "136"  # Reptile Management Plan
  kind: management
  about: reptile
  on_play: [{do: sell, n: 2}]
  levels:
    - {need: 2, conservation: 2, rewards: [{do: sell, n: 2}]}
    - {need: 2, conservation: 2, rewards: [{do: gain, what: reputation, per: science, every: 2}]}
    - {need: 2, conservation: 2, rewards: [{do: seek, what: reptile}]}
- id: "137"  # Herbivore Management Plan
  kind: management
  about: herbivore
  on_play: [{do: dig, n: 2}]
  levels:
    - {need: 2, conservation: 2, rewards: [{do: dig, n: 2}]}
    - {need: 2, conservation: 2, rewards: [{do: gain, what: reputation, per: science, every: 2}]}
    - {need: 2, conservation: 2, rewards: [{do: seek, what: herbivore}]}
- id: "138"  # Sea Animal Management Plan
  kind: management
  about: sea_animal
  reputation: 1
  levels:
    - {need: 2, conservation: 2, rewards: [{do: reef}]}
    - {need: 2, conservation: 2, rewards: [{do: gain, what: reputation, per: science, every: 2}]}
    - {need: 2, conservation: 2, rewards: [{do: seek, what: sea_animal}]}
- id: "139"  # Primate Management Plan
  kind: management
  about: primate
  on_play: [{do: move_action, after: true}]
  levels:
    - {need: 2, conservation: 2, rewards: [{do: move_action, after: true}]}
    - {need: 2, conservation: 2, rewards: [{do: gain, what: reputation, per: science, every: 2}]}
    - {need: 2, conservation: 2, rewards: [{do: seek, what: primate}]}
