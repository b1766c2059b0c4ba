seats: [human, easy]
seed: 2330
steps:
  - {say: welcome, point: ["0:plate", "0:score"]}
  - {say: turn, point: [groups, row]}
  - {say: card, moves: [{kind: card, piece: frog}]}
  - {say: first_token, moves: [{kind: place, piece: green-9, place: c2}]}
  - {say: habitat, point: [frog], moves: [{kind: place, piece: blue-1, place: c3}]}
  - {say: cube, point: [frog], moves: [{kind: cube, piece: frog-cube-1, place: c3}]}
  - {say: trunk, moves: [{kind: place, piece: brown-19, place: b2}]}
  - {say: end, point: ["button:end_turn"], moves: [{kind: end}]}
  - {say: tree, moves: [{kind: place, piece: green-18, place: b2}]}
  - say: mountain
    moves: [{kind: place, piece: gray-2, place: e2}, {kind: place, piece: gray-19, place: e2}]
  - {say: lone_mountain, point: ["0:score:mountains"], moves: [{kind: end}]}
  - {say: others, point: ["0:score:fields", "0:score:buildings", "0:score:water"]}
  - {say: farewell, point: ["0:empty"]}
