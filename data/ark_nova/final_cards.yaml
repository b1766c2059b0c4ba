# The 11 final scoring cards.
- id: final_1  # Large Animal Zoo
  effect: {do: gain, what: conservation, per: large_animals, steps: [1, 2, 4, 5]}
- id: final_2  # Small Animal Zoo
  effect: {do: gain, what: conservation, per: small_animals, steps: [3, 6, 8, 10]}
- id: final_3  # Research Zoo
  effect: {do: gain, what: conservation, per: science, steps: [3, 4, 5, 6]}
- id: final_4  # Architectural Zoo
  effect: {do: gain, what: conservation, per: map_goals, most: 4}
- id: final_5  # Conservation Zoo
  effect: {do: gain, what: conservation, per: supports, steps: [3, 4, 5, 6]}
- id: final_6  # Naturalists' Zoo
  effect: {do: gain, what: conservation, per: empty_cells, steps: [6, 12, 18, 24]}
- id: final_7  # Favorite Zoo
  effect: {do: gain, what: conservation, per: reputation, steps: [6, 9, 12, 15]}
- id: final_8  # Sponsored Zoo
  effect: {do: gain, what: conservation, per: sponsors, steps: [3, 6, 8, 10]}
- id: final_9  # Diverse Species Zoo
  effect: {do: gain, what: conservation, per: category_leads, most: 4}
  in_solo: false
- id: final_10  # Climbing Park
  effect: {do: gain, what: conservation, per: rock, steps: [1, 3, 5, 7]}
- id: final_11  # Aquatic Park
  effect: {do: gain, what: conservation, per: water, steps: [2, 4, 6, 8]}
