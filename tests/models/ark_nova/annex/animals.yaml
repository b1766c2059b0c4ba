- {id: "901", latin: Draco exempli, cost: 2, size: 1, icons: {dragon: 2, asia: 1}, appeal: 9,
   abilities: {iconic: dragon}}
- {id: "507", latin: Rhea americana, cost: 1, size: 1, icons: {bird: 1, americas: 1}, appeal: 5,
   abilities: {sprint: 3}}
