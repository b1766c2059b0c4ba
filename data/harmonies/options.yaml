# The options of a new game, besides take-backs. The first choice is the default.
- {name: side, choices: [A, B]}
- {name: spirits, choices: ["false", "true"]}
