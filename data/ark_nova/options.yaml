# The options of a new game, besides take-backs. The first choice is the default.
- name: map
  choices: [A, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14",
    1a, 2a, 3a, 4a, 5a, 6a, 7a, 8a, T1, draft]
- {name: map_pool, choices: [base, alternative, wide, wide_alternative]}
- {name: marine_worlds, choices: ["false", "true"]}
- {name: peaceful, choices: ["false", "true"]}
- {name: first_game, choices: ["false", "true"]}
- {name: start_appeal, choices: ["20", "10", "0"], solo_only: true}
- {name: challenge, choices: ["false", "true"], solo_only: true}
- name: seat_1_map
  choices: [same, A, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13",
    "14", 1a, 2a, 3a, 4a, 5a, 6a, 7a, 8a, T1, draft]
- name: seat_2_map
  choices: [same, A, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13",
    "14", 1a, 2a, 3a, 4a, 5a, 6a, 7a, 8a, T1, draft]
- name: seat_3_map
  choices: [same, A, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13",
    "14", 1a, 2a, 3a, 4a, 5a, 6a, 7a, 8a, T1, draft]
- name: seat_4_map
  choices: [same, A, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13",
    "14", 1a, 2a, 3a, 4a, 5a, 6a, 7a, 8a, T1, draft]
