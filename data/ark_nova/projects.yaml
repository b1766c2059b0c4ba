# The 32 conservation projects. Levels run from left to right.
- id: "101"  # Species Diversity
  kind: count
  about: category_kinds
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 3}
    - {need: 3, conservation: 2}
- id: "102"  # Habitat Diversity
  kind: count
  about: continent_kinds
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 3}
    - {need: 3, conservation: 2}
- id: "103"  # Africa
  kind: count
  about: africa
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 3}
    - {need: 2, conservation: 2}
- id: "104"  # Americas
  kind: count
  about: americas
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 3}
    - {need: 2, conservation: 2}
- id: "105"  # Australia
  kind: count
  about: australia
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 4}
    - {need: 2, conservation: 2}
- id: "106"  # Asia
  kind: count
  about: asia
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 3}
    - {need: 2, conservation: 2}
- id: "107"  # Europe
  kind: count
  about: europe
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 4}
    - {need: 2, conservation: 2}
- id: "108"  # Primates
  kind: count
  about: primate
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 4}
    - {need: 2, conservation: 2}
- id: "109"  # Reptiles
  kind: count
  about: reptile
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 4}
    - {need: 2, conservation: 2}
- id: "110"  # Predators
  kind: count
  about: predator
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 4}
    - {need: 2, conservation: 2}
- id: "111"  # Herbivores
  kind: count
  about: herbivore
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 4}
    - {need: 2, conservation: 2}
- id: "112"  # Birds
  kind: count
  about: bird
  base: true
  levels:
    - {need: 5, conservation: 5}
    - {need: 4, conservation: 4}
    - {need: 2, conservation: 2}
- id: "113"  # Bavarian Forest National Park
  kind: release
  about: europe
  reputation: 1
  levels:
    - {sizes: [4, 5], conservation: 5}
    - {sizes: [3], conservation: 4}
    - {sizes: [1, 2], conservation: 3}
- id: "114"  # Yosemite National Park
  kind: release
  about: americas
  reputation: 1
  levels:
    - {sizes: [4, 5], conservation: 5}
    - {sizes: [3], conservation: 4}
    - {sizes: [1, 2], conservation: 3}
- id: "115"  # Angthong National Park
  kind: release
  about: asia
  reputation: 1
  levels:
    - {sizes: [4, 5], conservation: 5}
    - {sizes: [3], conservation: 4}
    - {sizes: [1, 2], conservation: 3}
- id: "116"  # Serengeti National Park
  kind: release
  about: africa
  reputation: 1
  levels:
    - {sizes: [4, 5], conservation: 5}
    - {sizes: [3], conservation: 4}
    - {sizes: [1, 2], conservation: 3}
- id: "117"  # Blue Mountains National Park
  kind: release
  about: australia
  reputation: 1
  levels:
    - {sizes: [4, 5], conservation: 5}
    - {sizes: [3], conservation: 4}
    - {sizes: [1, 2], conservation: 3}
- id: "118"  # Savanna
  kind: release
  about: predator
  reputation: 1
  levels:
    - {sizes: [4, 5], conservation: 5}
    - {sizes: [3], conservation: 4}
    - {sizes: [1, 2], conservation: 3}
- id: "119"  # Low Mountain Range
  kind: release
  about: bird
  reputation: 1
  levels:
    - {sizes: [4, 5], conservation: 5}
    - {sizes: [3], conservation: 4}
    - {sizes: [1, 2], conservation: 3}
- id: "120"  # Bamboo Forest
  kind: release
  about: herbivore
  reputation: 1
  levels:
    - {sizes: [4, 5], conservation: 5}
    - {sizes: [3], conservation: 4}
    - {sizes: [1, 2], conservation: 3}
- id: "121"  # Sea Cave
  kind: release
  about: reptile
  reputation: 1
  levels:
    - {sizes: [4, 5], conservation: 5}
    - {sizes: [3], conservation: 4}
    - {sizes: [1, 2], conservation: 3}
- id: "122"  # Jungle
  kind: release
  about: primate
  reputation: 1
  levels:
    - {sizes: [4, 5], conservation: 5}
    - {sizes: [3], conservation: 4}
    - {sizes: [1, 2], conservation: 3}
- id: "123"  # Bird Breeding Program
  kind: breeding
  about: bird
  levels:
    - {conservation: 2, reputation: 2}
    - {conservation: 1, reputation: 2}
    - {conservation: 2}
- id: "124"  # Predator Breeding Program
  kind: breeding
  about: predator
  levels:
    - {conservation: 2, reputation: 2}
    - {conservation: 1, reputation: 2}
    - {conservation: 2}
- id: "125"  # Reptile Breeding Program
  kind: breeding
  about: reptile
  levels:
    - {conservation: 2, reputation: 2}
    - {conservation: 1, reputation: 2}
    - {conservation: 2}
- id: "126"  # Herbivore Breeding Program
  kind: breeding
  about: herbivore
  levels:
    - {conservation: 2, reputation: 2}
    - {conservation: 1, reputation: 2}
    - {conservation: 2}
- id: "127"  # Primate Breeding Program
  kind: breeding
  about: primate
  levels:
    - {conservation: 2, reputation: 2}
    - {conservation: 1, reputation: 2}
    - {conservation: 2}
- id: "128"  # Aquatic
  kind: count
  about: water
  levels:
    - {need: 5, conservation: 4}
    - {need: 4, conservation: 3}
    - {need: 2, conservation: 2}
- id: "129"  # Geological
  kind: count
  about: rock
  levels:
    - {need: 5, conservation: 4}
    - {need: 3, conservation: 3}
    - {need: 2, conservation: 2}
- id: "130"  # Small Animals
  kind: count
  about: small_animals
  levels:
    - {need: 8, conservation: 4}
    - {need: 5, conservation: 3}
    - {need: 2, conservation: 2}
- id: "131"  # Large Animals
  kind: count
  about: large_animals
  levels:
    - {need: 4, conservation: 4}
    - {need: 3, conservation: 3}
    - {need: 2, conservation: 2}
- id: "132"  # Research
  kind: count
  about: science
  levels:
    - {need: 5, conservation: 4}
    - {need: 4, conservation: 3}
    - {need: 2, conservation: 2}
