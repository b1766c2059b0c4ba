seats: [human, easy]
seed: 3035
steps:
  - {say: welcome, point: [appeal_track, conservation_track]}
  - {say: four_cards, moves: [{kind: pick, picks: ["507", "521", "491", "463"]}]}
  - {say: actions, moves: [{kind: action, piece: build}]}
  - {say: enclosure, point: ["shape:enclosure_2"], moves: [{kind: build, piece: enclosure_2, place: b4+b5}]}
  - {say: row_moves, point: ["0:build", "button:done"], moves: [{kind: done}]}
  - say: rhea
    point: ["507"]
    moves: [{kind: action, piece: animals}, {kind: play, piece: "507", place: b4+b5}]
  - {say: appeal, point: ["0:appeal", "0:income", "button:done"], moves: [{kind: done}]}
  - say: association
    moves: [{kind: action, piece: association}, {kind: take, piece: partner_americas}, {kind: done}]
  - say: cards
    moves: [{kind: action, piece: cards}, {kind: take, piece: deck}]
  - {say: discard, moves: [{kind: pick, picks: ["131"]}, {kind: done}]}
  - say: sponsors
    point: [break_track]
    moves: [{kind: action, piece: sponsors}, {kind: fundraise}, {kind: done}]
  - {say: break_begins, moves: [{kind: pick, picks: ["217", "209", "497"]}]}
  - {say: income, point: ["0:money", "0:worker:0"]}
  - say: petting_zoo
    moves: [{kind: action, piece: build}, {kind: build, piece: petting_zoo, place: c4+c5+d4}, {kind: done}]
  - say: horse
    point: ["521"]
    moves:
      - {kind: action, piece: animals}
      - {kind: play, piece: "521", place: c4+c5+d4}
      - {kind: done}
      - {kind: done}
  - say: project
    moves: [{kind: action, piece: association}, {kind: support, piece: token_3, place: 104/3}]
  - {say: upgrade, point: ["0:conservation"], moves: [{kind: choose}, {kind: done}]}
  - {say: ending, point: [appeal_track, conservation_track, "0:distance"]}
  - {say: farewell, point: ["0:score"]}
