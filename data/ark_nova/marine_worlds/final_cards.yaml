# Six reprints with other thresholds, and the six new final scoring cards.
- id: final_1  # Large Animal Zoo
  effect: {do: gain, what: conservation, per: large_animals, steps: [1, 2, 3, 4]}
- id: final_3  # Research Zoo
  effect: {do: gain, what: conservation, per: science, steps: [3, 4, 5, 7]}
- id: final_5  # Conservation Zoo
  effect: {do: gain, what: conservation, per: supports, steps: [2, 3, 4, 5]}
- id: final_8  # Sponsored Zoo
  effect: {do: gain, what: conservation, per: sponsors, steps: [3, 5, 7, 9]}
- id: final_10  # Climbing Park
  effect: {do: gain, what: conservation, per: rock, steps: [1, 3, 5, 6]}
- id: final_11  # Aquatic Park
  effect: {do: gain, what: conservation, per: water, steps: [2, 4, 6, 7]}
- id: final_12  # Designer Zoo
  effect: {do: gain, what: conservation, per: building_shapes, steps: [4, 6, 7, 8]}
- id: final_13  # Specialized Habitat Zoo
  effect: {do: gain, what: conservation, per: best_free_continent, steps: [3, 4, 5, 6]}
- id: final_14  # Specialized Species Zoo
  effect: {do: gain, what: conservation, per: best_free_category, steps: [3, 4, 5, 6]}
- id: final_15  # Catered Picnic Areas
  effect: {do: gain, what: conservation, per: kiosk_pavilion_pairs, steps: [2, 3, 4, 5]}
- id: final_16  # Accessible Zoo
  effect: {do: gain, what: conservation, per: conditions, steps: [4, 7, 10, 12]}
- id: final_17  # International Zoo
  effect: {do: gain, what: conservation, per: continent_leads, most: 4}
  in_solo: false
