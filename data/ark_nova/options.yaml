# The options of a new game, besides take-backs. The first choice is the default.
# `models.core.setup.Option` describes the keys.
- name: map
  choices: [A, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14",
    1a, 2a, 3a, 4a, 5a, 6a, 7a, 8a, T1, draft]
  not_with: [challenge=true]
  otherwise: draft
- name: map_pool
  choices: [base, alternative, wide, wide_alternative]
  only_with: [map=draft]
  on_pad: false
- {name: marine_worlds, choices: ["false", "true"]}
- {name: peaceful, choices: ["false", "true"], least_seats: 2}
- {name: first_game, choices: ["false", "true"], not_with: [challenge=true], on_pad: false}
- {name: start_appeal, choices: ["20", "10", "0"], solo_only: true, is_tolerated: true}
- {name: challenge, choices: ["false", "true"], solo_only: true, on_pad: false}
- {name: seat_1_map, choices: [same], seat: 1, instead_of: map}
- {name: seat_2_map, choices: [same], seat: 2, instead_of: map}
- {name: seat_3_map, choices: [same], seat: 3, instead_of: map}
- {name: seat_4_map, choices: [same], seat: 4, instead_of: map}
