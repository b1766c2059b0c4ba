- id: cards_greedy
  action: cards
  sides:
    - {draw: [4], discard: [0, 0], break_steps: 1}
    - {draw: [5], discard: [0, 0], break_steps: 1}
