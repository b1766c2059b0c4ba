# The 32 animals of Marine Worlds. A key left out is 0 or none.
- {id: "529", latin: Heteractis magnifica, cost: 6, size: 1, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, australia: 1},
   appeal: 3, wave: true,
   reef: {mark: true}}
- {id: "530", latin: Amphiprion percula, cost: 10, size: 1, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, australia: 1},
   appeal: 3, wave: true,
   reef: {appeal: 2}}
- {id: "531", latin: Paracanthurus hepatus, cost: 9, size: 1, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, asia: 1},
   appeal: 4, wave: true,
   reef: {trade: true}}
- {id: "532", latin: "", cost: 4, size: 1, no_standard: true,
   aquarium: 0, icons: {sea_animal: 1},
   appeal: 1, wave: true,
   abilities: {sea_animal_magnet: true}}
- {id: "533", latin: Paracirrhites forsteri, cost: 11, size: 2, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, australia: 1},
   appeal: 4, wave: true,
   reef: {posturing: 1}}
- {id: "534", latin: Hapalochlaena maculosa, cost: 12, size: 2, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, australia: 1},
   appeal: 4, wave: true,
   abilities: {venom: 1}, solo: {inventive: 1}, reef: {money: 3}}
- {id: "535", latin: Elacatinus evelynae, cost: 7, size: 1, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, americas: 1},
   appeal: 2, wave: true,
   abilities: {symbiosis: true}, reef: {helpful: true}}
- {id: "536", latin: Lactoria cornuta, cost: 9, size: 2, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, africa: 1},
   appeal: 4, wave: true,
   reef: {boost: sponsors}}
- {id: "537", latin: Rhinecanthus aculeatus, cost: 14, size: 2, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, africa: 1},
   conditions: {universities: 1}, appeal: 5, wave: true,
   abilities: {constriction: true}, solo: {clever: true}, reef: {take_card: 1}}
- {id: "538", latin: Pterois miles, cost: 16, size: 2, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, asia: 1},
   conditions: {science: 1}, appeal: 6, wave: true,
   abilities: {venom: 1}, solo: {inventive: 1}, reef: {x_token: 1}}
- {id: "539", latin: Cantherhines macrocerus, cost: 12, size: 1, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, americas: 1},
   appeal: 5, wave: true,
   reef: {clever: true}}
- {id: "540", latin: Arothron meleagris, cost: 15, size: 2, no_standard: true,
   aquarium: 2, icons: {sea_animal: 1, asia: 1},
   appeal: 5, wave: true,
   abilities: {venom: 1}, solo: {inventive: 1}, reef: {reputation: 1}}
- {id: "541", latin: Taeniura lymma, cost: 16, size: 2, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, asia: 1},
   appeal: 7, wave: true,
   reef: {digging: 1}}
- {id: "542", latin: Cheilinus undulatus, cost: 22, size: 3, no_standard: true,
   aquarium: 2, icons: {sea_animal: 1, africa: 1},
   conditions: {universities: 1}, appeal: 6, conservation: 1, wave: true,
   reef: {extra_shift: true}}
- {id: "543", latin: Mobula alfredi, cost: 23, size: 5, no_standard: true,
   aquarium: 4, icons: {sea_animal: 1, asia: 1},
   conditions: {animals_2: 1}, appeal: 8, reputation: 1, wave: true,
   abilities: {glide: 3}, reef: {conservation: 1}}
- {id: "544", latin: Carcharhinus perezii, cost: 20, size: 4, no_standard: true,
   aquarium: 3, icons: {sea_animal: 1, predator: 1, americas: 1},
   appeal: 5, reputation: 1, wave: true,
   reef: {shark_attack: 1}}
- {id: "545", latin: Pristis zijsron, cost: 21, size: 4, no_standard: true,
   aquarium: 3, icons: {sea_animal: 2, africa: 1},
   conditions: {sea_animal: 1}, appeal: 9, conservation: 1, wave: true,
   abilities: {cut_down: true}}
- {id: "546", latin: Carcharias taurus, cost: 32, size: 5, no_standard: true, rock: 1,
   aquarium: 4, icons: {sea_animal: 1, predator: 1, australia: 1},
   conditions: {animals_2: 1}, appeal: 8, conservation: 1, wave: true,
   abilities: {shark_attack: 2}}
- {id: "547", latin: Coris julis, cost: 8, size: 1, no_standard: true, rock: 1,
   aquarium: 0, icons: {sea_animal: 1, europe: 1},
   appeal: 3, wave: true,
   abilities: {symbiosis: true}}
- {id: "548", latin: Hippocampus erectus, cost: 7, size: 1, no_standard: true, rock: 1,
   aquarium: 1, icons: {sea_animal: 1, europe: 1},
   appeal: 2, wave: true,
   abilities: {camouflage: true, pouch: 1}}
- {id: "549", latin: Octopus vulgaris, cost: 9, size: 3, no_standard: true, rock: 1,
   aquarium: 2, icons: {sea_animal: 1, europe: 1},
   conditions: {science: 1}, appeal: 5, wave: true,
   abilities: {camouflage: true}}
- {id: "550", latin: Chrysaora hysoscella, cost: 10, size: 3, no_standard: true,
   aquarium: 2, icons: {sea_animal: 1, europe: 1},
   conditions: {reputation: 3}, appeal: 6, wave: true,
   abilities: {glide: 2}}
- {id: "551", latin: Caretta caretta, cost: 23, size: 4, no_standard: true,
   aquarium: 3, special: reptile_house, spaces: 3, icons: {sea_animal: 1, reptile: 1, europe: 1},
   appeal: 8, wave: true,
   abilities: {scuba_dive: true, marketing: true}}
- {id: "552", latin: Chelonia mydas, cost: 17, size: 3, no_standard: true,
   aquarium: 2, special: reptile_house, spaces: 2, icons: {sea_animal: 1, reptile: 1, americas: 1},
   appeal: 6, wave: true,
   abilities: {scuba_dive: true}}
- {id: "553", latin: Colossoma macropomum, cost: 15, size: 1, no_standard: true,
   aquarium: 1, icons: {sea_animal: 1, herbivore: 1, americas: 1},
   appeal: 5, wave: true,
   abilities: {adapt: 1}}
- {id: "554", latin: Spheniscus demersus, cost: 18, size: 3, rock: 1, water: 1,
   aquarium: 2, icons: {sea_animal: 1, bird: 1, africa: 1},
   conditions: {animals_2: 1}, appeal: 6, reputation: 1, wave: true,
   abilities: {adapt: 2}}
- {id: "555", latin: Rhinopithecus roxellana, cost: 18, size: 3, rock: 1,
   icons: {primate: 1, asia: 1},
   conditions: {science: 1}, appeal: 6, conservation: 1,
   abilities: {pilfering: 1}, solo: {sprint: 1}}
- {id: "556", latin: Gulo gulo, cost: 15, size: 3, rock: 1,
   icons: {predator: 1, bear: 1, europe: 1},
   appeal: 5, reputation: 1,
   abilities: {boost: association}}
- {id: "557", latin: Sus scrofa f. domestica, cost: 7,
   special: petting_zoo, spaces: 1, icons: {petting_zoo: 1},
   abilities: {petting_zoo_animal: true}}
- {id: "558", latin: Brachyteles hypoxanthus, cost: 16, size: 4, rock: 1,
   icons: {primate: 1, americas: 1},
   conditions: {universities: 1}, appeal: 6, conservation: 1,
   abilities: {monkey_gang: true}}
- {id: "559", latin: Propithecus coquereli, cost: 17, size: 3, rock: 1,
   icons: {primate: 1, africa: 1},
   appeal: 7,
   abilities: {monkey_gang: true, jumping: 2}}
- {id: "560", latin: Haliastur indus, cost: 12, size: 3, rock: 1, water: 1,
   special: large_bird_aviary, spaces: 1, icons: {bird: 1, australia: 1},
   appeal: 6,
   abilities: {hunter: 2}}
