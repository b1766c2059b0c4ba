seats: [human, easy, easy]
seed: 114
steps:
  - {say: welcome, point: [ground, majorities]}
  - {say: market, point: [market, hand]}
  - say: exact
    moves: [{kind: buy, piece: arcades-7-ES, place: "0,1", picks: [denar-3a, denar-4a]}]
  - say: money
    moves: [{kind: take, picks: [denar-2b, florin-1b]}]
  - say: build
    point: ["button:build_and_end"]
    moves: [{kind: place, piece: arcades-7-ES, place: "0,1"}, {kind: end_turn}]
  - say: walls
    moves: [{kind: buy, piece: garden-7-NSW, place: "-1,1"}]
  - say: overpaid
    point: ["button:build_and_end"]
    moves: [{kind: place, piece: garden-7-NSW, place: "-1,1"}, {kind: end_turn}]
  - {say: longest_wall, point: ["wall:length", "majority:0:wall"]}
  - {say: majorities, point: [majorities]}
  - {say: play_on, point: ["supply:outlook"], until: scoring}
  - {say: scoring}
  - {say: farewell, point: [reserve, bag]}
