# The aquariums, the new unique buildings, and the reprint of one.
- {id: small_aquarium, group: special, shape: [[0, 0], [0, 1]],
   capacity: 2, aquarium: true, water: 1, icons: [water]}
- {id: large_aquarium, group: special, shape: [[0, 0], [1, -2], [1, -1], [1, 0], [1, 1]],
   capacity: 5, aquarium: true, water: 1, icons: [water]}
- {id: sponsor_250, group: unique, shape: [[0, 0], [-1, 0], [1, -1], [0, 1]], water: 2}
- {id: sponsor_271, group: unique, shape: [[0, 0], [-1, 1], [-1, 2], [1, 0], [2, -1]],
   bonus_times: 2}
- {id: sponsor_274, group: unique, shape: [[0, 0]]}
- {id: sponsor_278, group: unique, shape: [[0, 0], [-1, 1], [-2, 1], [0, 1], [1, -1]],
   rock: 1, water: 1}
- {id: sponsor_279, group: unique, shape: [[0, 0], [0, 1]],
   capacity: 2, aquarium: true, on_water: true}
