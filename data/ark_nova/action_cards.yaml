# The action cards, each with side I and side II. The lists run over strength 1 to 5.
# The standard card of an action has the action's own id.
- id: animals
  action: animals
  sides:
    - {animals: [0, 1, 1, 1, 2], animal_reputation: [0, 0, 0, 0, 0]}
    - {animals: [1, 1, 2, 2, 2], animal_reputation: [0, 0, 0, 0, 1]}
- {id: build, action: build}
- id: cards
  action: cards
  sides:
    - {break_steps: 2, draw: [1, 1, 2, 2, 3], discard: [1, 0, 1, 0, 1], snap_from: 5}
    - {break_steps: 2, draw: [1, 2, 2, 3, 4], discard: [0, 1, 0, 1, 1], snap_from: 3}
- {id: association, action: association}
- id: sponsors
  action: sponsors
  sides:
    - {money_per_strength: 1}
    - {money_per_strength: 2, level_bonus: 1}
