- id: cards_greedy
  action: cards
  sides: [{draw: [4], snap_from: 5, break_steps: 1}, {draw: [5], snap_from: 3, break_steps: 1}]
