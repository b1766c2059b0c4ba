# The options of a new game, besides take-backs. The first choice is the default.
- {name: map, choices: [A, "0", "1", "2", "3", "4", "5", "6", "7", "8", draft]}
- {name: start_appeal, choices: ["20", "10", "0"], solo_only: true}
