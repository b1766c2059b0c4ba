# The 128 animals. A key left out is 0 or none; docs/ark-nova.md explains the keys.
- {id: "401", latin: Acinonyx jubatus, cost: 17, size: 5,
   icons: {predator: 2, africa: 1},
   appeal: 6, abilities: {sprint: 3}}
- {id: "402", latin: Panthera leo, cost: 16, size: 4,
   icons: {predator: 1, africa: 1}, conditions: {predator: 3},
   appeal: 9, abilities: {pack: true}}
- {id: "403", latin: Panthera pardus, cost: 20, size: 3, rock: 1,
   icons: {predator: 1, africa: 1}, conditions: {home_partner_zoo: 1},
   appeal: 7, conservation: 1, abilities: {hunter: 4}}
- {id: "404", latin: Caracal caracal, cost: 9, size: 2,
   icons: {predator: 1, africa: 1},
   appeal: 4, abilities: {hunter: 2}}
- {id: "405", latin: Vulpes zerda, cost: 8, size: 1,
   icons: {predator: 1, africa: 1},
   appeal: 3, abilities: {clever: true}}
- {id: "406", latin: Panthera tigris altaica, cost: 30, size: 5,
   icons: {predator: 1, asia: 1}, conditions: {asia: 3},
   appeal: 10, conservation: 2, reputation: 1}
- {id: "407", latin: Panthera tigris sumatrae, cost: 26, size: 4, water: 2,
   icons: {predator: 1, asia: 1}, conditions: {science: 2},
   appeal: 8, conservation: 2, reputation: 1}
- {id: "408", latin: Melursus ursinus, cost: 14, size: 3,
   icons: {predator: 1, bear: 1, asia: 1},
   appeal: 6, abilities: {boost: association}}
- {id: "409", latin: Helarctos malayanus, cost: 16, size: 2,
   icons: {predator: 1, bear: 1, asia: 1}, conditions: {home_partner_zoo: 1},
   appeal: 5, abilities: {action: association}}
- {id: "410", latin: Martes flavigula, cost: 7, size: 1,
   icons: {predator: 1, asia: 1},
   appeal: 3, abilities: {hunter: 1}}
- {id: "411", latin: Ursus arctos horribilis, cost: 22, size: 5,
   icons: {predator: 1, bear: 1, americas: 1}, conditions: {predator: 2, animals_2: 1},
   appeal: 9, abilities: {inventive_bear: true, full_throated: true}}
- {id: "412", latin: Panthera onca, cost: 16, size: 4,
   icons: {predator: 1, americas: 1}, conditions: {americas: 1},
   appeal: 8, abilities: {hunter: 4}}
- {id: "413", latin: Puma concolor, cost: 10, size: 3, rock: 1,
   icons: {predator: 1, americas: 1},
   appeal: 5, abilities: {jumping: 3}}
- {id: "414", latin: Nasua nasua, cost: 11, size: 2, rock: 1,
   icons: {predator: 1, bear: 1, americas: 1},
   appeal: 4, abilities: {inventive: 1}}
- {id: "415", latin: Procyon lotor, cost: 11, size: 1,
   icons: {predator: 1, bear: 1, americas: 1},
   appeal: 4, abilities: {boost: association}}
- {id: "416", latin: Ursus arctos arctos, cost: 20, size: 5, water: 1,
   icons: {predator: 1, bear: 1, europe: 1}, conditions: {bear: 1, animals_2: 1},
   appeal: 8, abilities: {multiplier: association, full_throated: true}}
- {id: "417", latin: Canis lupus, cost: 12, size: 4,
   icons: {predator: 1, europe: 1},
   appeal: 4, abilities: {pack: true}}
- {id: "418", latin: Lynx lynx, cost: 11, size: 3,
   icons: {predator: 1, europe: 1}, conditions: {europe: 2},
   appeal: 2, abilities: {iconic: europe}}
- {id: "419", latin: Meles meles, cost: 5, size: 2,
   icons: {predator: 1, europe: 1},
   appeal: 3, abilities: {boost: animals}}
- {id: "420", latin: Mustela erminea, cost: 4, size: 1,
   icons: {predator: 1, europe: 1}, conditions: {europe: 1},
   appeal: 3, abilities: {hunter: 1}}
- {id: "421", latin: Arctocephalus forsteri, cost: 17, size: 5, rock: 1, water: 1,
   icons: {predator: 1, australia: 1}, conditions: {animals_2: 1},
   appeal: 8, abilities: {full_throated: true}}
- {id: "422", latin: Neophoca cinerea, cost: 18, size: 4, water: 1,
   icons: {predator: 1, australia: 1}, conditions: {home_partner_zoo: 1},
   appeal: 7, conservation: 1, abilities: {sunbathing: 3}}
- {id: "423", latin: Phocarctos hookeri, cost: 17, size: 3, water: 1,
   icons: {predator: 1, australia: 1},
   appeal: 6, abilities: {pack: true}}
- {id: "424", latin: Canis lupus dingo, cost: 13, size: 2,
   icons: {predator: 1, australia: 1},
   appeal: 3, abilities: {pack: true}}
- {id: "425", latin: Sarcophilus harrisii, cost: 11, size: 1,
   icons: {predator: 1, australia: 1}, conditions: {science: 1},
   appeal: 4, reputation: 1, abilities: {pouch: 1}}
- {id: "426", latin: Loxodonta africana, cost: 36, size: 5,
   icons: {herbivore: 1, africa: 2}, conditions: {animals_2: 1},
   appeal: 10, reputation: 1, abilities: {resistance: true}}
- {id: "427", latin: Ceratotherium simum, cost: 24, size: 4, rock: 1,
   icons: {herbivore: 1, africa: 1}, conditions: {science: 1},
   appeal: 9, abilities: {assertion: true}}
- {id: "428", latin: Giraffa, cost: 16, size: 3,
   icons: {herbivore: 1, africa: 1},
   appeal: 7, abilities: {boost: sponsors}}
- {id: "429", latin: Equus grevyi, cost: 12, size: 2,
   icons: {herbivore: 1, africa: 1}, conditions: {africa: 3},
   appeal: 6, reputation: 1, abilities: {boost: sponsors, flock: 2}}
- {id: "430", latin: Choeropsis liberiensis, cost: 15, size: 2, water: 1,
   icons: {herbivore: 1, africa: 1}, conditions: {home_partner_zoo: 1},
   appeal: 6, abilities: {action: sponsors}}
- {id: "431", latin: Elephas maximus, cost: 33, size: 5, water: 1,
   icons: {herbivore: 1, asia: 2}, conditions: {animals_2: 1},
   appeal: 8, conservation: 1, abilities: {resistance: true}}
- {id: "432", latin: Rhinoceros unicornis, cost: 25, size: 4,
   icons: {herbivore: 1, asia: 1}, conditions: {animals_2: 1},
   appeal: 9, abilities: {assertion: true}}
- {id: "433", latin: Ailuropoda melanoleuca, cost: 27, size: 3,
   icons: {herbivore: 1, bear: 1, asia: 1}, conditions: {herbivore: 1, bear: 1, home_partner_zoo: 1},
   appeal: 10, conservation: 2, reputation: 1}
- {id: "434", latin: Ailurus fulgens, cost: 16, size: 2,
   icons: {herbivore: 1, bear: 1, asia: 1}, conditions: {science: 2},
   appeal: 6, abilities: {multiplier: sponsors}}
- {id: "435", latin: Tapirus indicus, cost: 17, size: 2,
   icons: {herbivore: 1, asia: 1},
   appeal: 5, reputation: 1, abilities: {digging: 3}}
- {id: "436", latin: Bos bison, cost: 18, size: 5,
   icons: {herbivore: 1, americas: 2}, conditions: {americas: 3},
   appeal: 4, abilities: {iconic: americas}}
- {id: "437", latin: Ovibos moschatus, cost: 13, size: 4,
   icons: {herbivore: 1, americas: 1}, conditions: {americas: 1},
   appeal: 5, abilities: {sponsor_magnet: true}}
- {id: "438", latin: Rangifer tarandus, cost: 12, size: 3,
   icons: {herbivore: 1, americas: 1},
   appeal: 5, abilities: {flock: 3}}
- {id: "439", latin: Lama glama, cost: 10, size: 2,
   icons: {herbivore: 1, americas: 1},
   appeal: 4, abilities: {flock: 2}}
- {id: "440", latin: Tapirus pinchaque, cost: 15, size: 2, rock: 1,
   icons: {herbivore: 1, americas: 1},
   appeal: 4, conservation: 1, abilities: {digging: 2}}
- {id: "441", latin: Bos bonasus, cost: 19, size: 5,
   icons: {herbivore: 1, europe: 2}, conditions: {home_partner_zoo: 1},
   appeal: 6, abilities: {sponsor_magnet: true}}
- {id: "442", latin: Alces alces, cost: 19, size: 4,
   icons: {herbivore: 1, europe: 1}, conditions: {herbivore: 2},
   appeal: 7, abilities: {multiplier: sponsors, flock: 4}}
- {id: "443", latin: Cervus elaphus, cost: 12, size: 3,
   icons: {herbivore: 1, europe: 1},
   appeal: 5, abilities: {flock: 3}}
- {id: "444", latin: Capra ibex, cost: 10, size: 2, rock: 2,
   icons: {herbivore: 1, europe: 1},
   appeal: 5, abilities: {jumping: 2}}
- {id: "445", latin: Hystrix cristata, cost: 8, size: 1,
   icons: {herbivore: 1, europe: 1},
   appeal: 3, abilities: {digging: 2}}
- {id: "446", latin: Dugong dugon, cost: 25, size: 5, water: 2,
   icons: {herbivore: 1, australia: 2}, conditions: {animals_2: 1},
   appeal: 9, conservation: 1, abilities: {digging: 4}}
- {id: "447", latin: Macropus rufus, cost: 23, size: 4,
   icons: {herbivore: 1, australia: 1},
   appeal: 7, abilities: {pouch: 2, flock: 4}}
- {id: "448", latin: Phascolarctos cinereus, cost: 21, size: 3, rock: 1,
   icons: {herbivore: 1, bear: 1, australia: 1}, conditions: {australia: 1},
   appeal: 8, reputation: 1, abilities: {pouch: 2}}
- {id: "449", latin: Ornithorhynchus anatinus, cost: 10, size: 2, water: 1,
   icons: {herbivore: 1, australia: 1},
   appeal: 4, abilities: {venom: 1}, solo: {inventive: 1}}
- {id: "450", latin: Vombatus ursinus, cost: 9, size: 2,
   icons: {herbivore: 1, australia: 1},
   appeal: 4, abilities: {pouch: 1}}
- {id: "451", latin: Nasalis larvatus, cost: 32, size: 5, rock: 1,
   icons: {primate: 1, asia: 1}, conditions: {primate: 2, animals_2: 1},
   appeal: 10, conservation: 2, abilities: {dominance: true}}
- {id: "452", latin: Galago senegalensis, cost: 10, size: 1,
   icons: {primate: 1, africa: 1}, conditions: {africa: 2},
   appeal: 1, abilities: {iconic: africa}}
- {id: "453", latin: Cercocebus torquatus, cost: 20, size: 4,
   icons: {primate: 1, africa: 1}, conditions: {africa: 1},
   appeal: 8, abilities: {action: cards}}
- {id: "454", latin: Lemur catta, cost: 12, size: 3, rock: 1,
   icons: {primate: 1, africa: 1},
   appeal: 6, abilities: {sunbathing: 3}}
- {id: "455", latin: Colobus guereza, cost: 13, size: 3,
   icons: {primate: 1, africa: 1},
   appeal: 6, abilities: {clever: true}}
- {id: "456", latin: Macaca sylvanus, cost: 13, size: 2,
   icons: {primate: 1, africa: 1}, conditions: {home_partner_zoo: 1},
   appeal: 6, abilities: {pilfering: 1}, solo: {sprint: 1}}
- {id: "457", latin: Mandrillus sphinx, cost: 28, size: 5,
   icons: {primate: 2, africa: 1}, conditions: {primate: 3},
   appeal: 9, conservation: 2, abilities: {multiplier: cards}}
- {id: "458", latin: Macaca fuscata, cost: 18, size: 3, water: 1,
   icons: {primate: 1, asia: 1}, conditions: {asia: 1},
   appeal: 7, abilities: {pilfering: 2}, solo: {sprint: 2}}
- {id: "459", latin: Pygathrix nemaeus, cost: 17, size: 4,
   icons: {primate: 1, asia: 1}, conditions: {science: 1},
   appeal: 7, reputation: 1, abilities: {inventive_primate: true}}
- {id: "460", latin: Trachypithecus obscurus, cost: 12, size: 2,
   icons: {primate: 1, asia: 1},
   appeal: 5, abilities: {clever: true}}
- {id: "461", latin: Cephalopachus bancanus, cost: 14, size: 1,
   icons: {primate: 1, asia: 1}, conditions: {home_partner_zoo: 1},
   appeal: 3, reputation: 2, abilities: {jumping: 4}}
- {id: "462", latin: Semnopithecus entellus, cost: 13, size: 3, rock: 1,
   icons: {primate: 1, asia: 1},
   appeal: 6, abilities: {jumping: 3}}
- {id: "463", latin: Cebus imitator, cost: 11, size: 2,
   icons: {primate: 1, americas: 1}, conditions: {home_partner_zoo: 1},
   appeal: 5, abilities: {pilfering: 1}, solo: {sprint: 1}}
- {id: "464", latin: Ateles hybridus, cost: 17, size: 4,
   icons: {primate: 1, americas: 1}, conditions: {primate: 1},
   appeal: 6, conservation: 1, abilities: {inventive_primate: true}}
- {id: "465", latin: Leontopithecus rosalia, cost: 10, size: 1,
   icons: {primate: 1, americas: 1},
   appeal: 4, abilities: {clever: true}}
- {id: "466", latin: Alouatta sara, cost: 12, size: 3,
   icons: {primate: 1, americas: 1},
   appeal: 6, abilities: {boost: cards}}
- {id: "467", latin: Saimiri macrodon, cost: 12, size: 2,
   icons: {primate: 1, americas: 1},
   appeal: 5, abilities: {clever: true}}
- {id: "468", latin: Saguinus oedipus, cost: 15, size: 1,
   icons: {primate: 1, americas: 1}, conditions: {science: 2},
   appeal: 4, conservation: 1, reputation: 1}
- {id: "469", latin: Crocodylus niloticus, cost: 13, size: 5, water: 1, special: reptile_house, spaces: 3,
   icons: {reptile: 1, africa: 1}, conditions: {reptile: 3},
   appeal: 9, abilities: {snapping: 2}}
- {id: "470", latin: Dendroaspis viridis, cost: 13, size: 2, special: reptile_house, spaces: 1,
   icons: {reptile: 1, africa: 1}, conditions: {reptile: 1, africa: 1},
   appeal: 6, abilities: {venom: 2}, solo: {inventive: 2}}
- {id: "471", latin: Centrochelys sulcata, cost: 22, size: 3, special: reptile_house, spaces: 2,
   icons: {reptile: 1, africa: 1},
   appeal: 6, conservation: 1, abilities: {sunbathing: 3}}
- {id: "472", latin: Varanus albigularis, cost: 12, size: 2, rock: 1, special: reptile_house, spaces: 1,
   icons: {reptile: 1, africa: 1},
   appeal: 5, abilities: {sunbathing: 3}}
- {id: "473", latin: Agama agama, cost: 9, size: 1, special: reptile_house, spaces: 0,
   icons: {reptile: 1, africa: 1},
   appeal: 3, abilities: {sunbathing: 2}}
- {id: "474", latin: Python molurus, cost: 14, size: 2, special: reptile_house, spaces: 1,
   icons: {reptile: 1, asia: 1}, conditions: {reptile: 2},
   appeal: 7, abilities: {constriction: true}, solo: {clever: true}}
- {id: "475", latin: Ophiophagus hannah, cost: 13, size: 2, special: reptile_house, spaces: 1,
   icons: {reptile: 1, asia: 1}, conditions: {science: 2, animals_2: 1},
   appeal: 6, abilities: {hypnosis: 3}, solo: {determination: true}}
- {id: "476", latin: Varanus komodoensis, cost: 14, size: 3, special: reptile_house, spaces: 2,
   icons: {reptile: 1, asia: 1}, conditions: {asia: 2},
   appeal: 2, abilities: {iconic: asia}}
- {id: "477", latin: Chamaeleo calyptratus, cost: 14, size: 1, special: reptile_house, spaces: 0,
   icons: {reptile: 1, asia: 1},
   appeal: 4, abilities: {snapping: 1}}
- {id: "478", latin: Physignathus cocincinus, cost: 8, size: 1, water: 1, special: reptile_house, spaces: 0,
   icons: {reptile: 1, asia: 1},
   appeal: 3, abilities: {sunbathing: 2}}
- {id: "479", latin: Alligator mississippiensis, cost: 18, size: 4, water: 1, special: reptile_house, spaces: 2,
   icons: {reptile: 1, americas: 1},
   appeal: 7, abilities: {snapping: 1}}
- {id: "480", latin: Caiman latirostris, cost: 16, size: 4, water: 1, special: reptile_house, spaces: 2,
   icons: {reptile: 1, americas: 1},
   appeal: 6, abilities: {snapping: 1}}
- {id: "481", latin: Chelonoidis nigra, cost: 30, size: 3, special: reptile_house, spaces: 2,
   icons: {reptile: 1, americas: 1}, conditions: {americas: 2, animals_2: 1},
   appeal: 8, conservation: 2, reputation: 1, abilities: {sunbathing: 4}}
- {id: "482", latin: Eunectes murinus, cost: 13, size: 2, water: 1, special: reptile_house, spaces: 1,
   icons: {reptile: 1, americas: 1}, conditions: {home_partner_zoo: 1},
   appeal: 6, abilities: {constriction: true}, solo: {clever: true}}
- {id: "483", latin: Boa constrictor, cost: 16, size: 2, special: reptile_house, spaces: 1,
   icons: {reptile: 1, americas: 1}, conditions: {science: 2},
   appeal: 7, abilities: {constriction: true}, solo: {clever: true}}
- {id: "484", latin: Emys orbicularis, cost: 9, size: 1, water: 1, special: reptile_house, spaces: 1,
   icons: {reptile: 1, europe: 1},
   appeal: 4}
- {id: "485", latin: Vipera berus, cost: 10, size: 1, special: reptile_house, spaces: 0,
   icons: {reptile: 1, europe: 1}, conditions: {home_partner_zoo: 1},
   appeal: 2, abilities: {hypnosis: 3}, solo: {determination: true}}
- {id: "486", latin: Podarcis muralis, cost: 4, size: 1, rock: 1, special: reptile_house, spaces: 0,
   icons: {reptile: 1, europe: 1},
   appeal: 2}
- {id: "487", latin: Natrix natrix, cost: 8, size: 1, water: 1, special: reptile_house, spaces: 0,
   icons: {reptile: 1, europe: 1},
   appeal: 3, abilities: {clever: true}}
- {id: "488", latin: Anguis fragilis, cost: 4, size: 1, water: 1, special: reptile_house, spaces: 0,
   icons: {reptile: 1, europe: 1},
   appeal: 2}
- {id: "489", latin: Crocodylus porosus, cost: 23, size: 5, water: 1, special: reptile_house, spaces: 3,
   icons: {reptile: 2, australia: 1}, conditions: {home_partner_zoo: 1},
   appeal: 9, abilities: {snapping: 2}}
- {id: "490", latin: Varanus gouldii, cost: 15, size: 3, special: reptile_house, spaces: 2,
   icons: {reptile: 1, australia: 1},
   appeal: 6, abilities: {scavenging: 2}}
- {id: "491", latin: Chlamydosaurus kingii, cost: 12, size: 2, rock: 1, special: reptile_house, spaces: 1,
   icons: {reptile: 1, australia: 1},
   appeal: 5, abilities: {sprint: 1}}
- {id: "492", latin: Oxyuranus microlepidotus, cost: 10, size: 2, rock: 1, special: reptile_house, spaces: 1,
   icons: {reptile: 1, australia: 1}, conditions: {australia: 1, science: 1},
   appeal: 5, abilities: {venom: 2}, solo: {inventive: 2}}
- {id: "493", latin: Moloch horridus, cost: 6, size: 1, rock: 1, special: reptile_house, spaces: 0,
   icons: {reptile: 1, australia: 1},
   appeal: 3}
- {id: "494", latin: Struthio camelus, cost: 20, size: 5, special: large_bird_aviary, spaces: 4,
   icons: {bird: 1, africa: 1},
   appeal: 8, abilities: {sprint: 2}}
- {id: "495", latin: Sagittarius serpentarius, cost: 14, size: 4, special: large_bird_aviary, spaces: 1,
   icons: {bird: 1, africa: 1},
   appeal: 4, conservation: 1}
- {id: "496", latin: Leptoptilos crumenifer, cost: 10, size: 3, special: large_bird_aviary, spaces: 1,
   icons: {bird: 1, africa: 1},
   appeal: 4, abilities: {scavenging: 2}}
- {id: "497", latin: Phoeniconaias minor, cost: 15, size: 2, water: 1,
   icons: {bird: 1, africa: 1},
   appeal: 6, abilities: {posturing: 1}}
- {id: "498", latin: Balaeniceps rex, cost: 9, size: 1, special: large_bird_aviary, spaces: 1,
   icons: {bird: 1, africa: 1}, conditions: {science: 2},
   appeal: 3, conservation: 1}
- {id: "499", latin: Aegypius monachus, cost: 16, size: 5, special: large_bird_aviary, spaces: 1,
   icons: {bird: 1, asia: 1},
   appeal: 6, abilities: {scavenging: 3}}
- {id: "500", latin: Gyps indicus, cost: 20, size: 4, rock: 1, special: large_bird_aviary, spaces: 1,
   icons: {bird: 1, asia: 1}, conditions: {science: 1},
   appeal: 5, conservation: 1, reputation: 1, abilities: {scavenging: 3}}
- {id: "501", latin: Pavo cristatus, cost: 18, size: 3,
   icons: {bird: 1, asia: 1}, conditions: {asia: 1},
   appeal: 7, abilities: {posturing: 2}}
- {id: "502", latin: Buceros bicornis, cost: 13, size: 2,
   icons: {bird: 1, asia: 1},
   appeal: 6, abilities: {boost: build}}
- {id: "503", latin: Bubo scandiacus, cost: 11, size: 1,
   icons: {bird: 1, asia: 1}, conditions: {bird: 2},
   appeal: 4, reputation: 1, abilities: {perception: 4}}
- {id: "504", latin: Vultur gryphus, cost: 17, size: 5, rock: 1, special: large_bird_aviary, spaces: 1,
   icons: {bird: 1, americas: 1}, conditions: {bird: 1},
   appeal: 7, reputation: 1, abilities: {scavenging: 4}}
- {id: "505", latin: Haliaeetus leucocephalus, cost: 23, size: 4, water: 1, special: large_bird_aviary, spaces: 1,
   icons: {bird: 1, americas: 1}, conditions: {animals_2: 1},
   appeal: 8, abilities: {determination: true}}
- {id: "506", latin: Sarcoramphus papa, cost: 12, size: 3, special: large_bird_aviary, spaces: 1,
   icons: {bird: 1, americas: 1}, conditions: {bird: 3},
   appeal: 9, abilities: {scavenging: 5}}
- {id: "507", latin: Rhea americana, cost: 12, size: 2,
   icons: {bird: 1, americas: 1},
   appeal: 5, abilities: {sprint: 1}}
- {id: "508", latin: Ara macao, cost: 16, size: 1,
   icons: {bird: 1, americas: 1}, conditions: {home_partner_zoo: 1},
   appeal: 4, abilities: {posturing: 3}}
- {id: "509", latin: Aquila chrysaetos, cost: 20, size: 5, rock: 1, special: large_bird_aviary, spaces: 1,
   icons: {bird: 1, europe: 1}, conditions: {animals_2: 1},
   appeal: 7, abilities: {determination: true}}
- {id: "510", latin: Ciconia ciconia, cost: 9, size: 4, special: large_bird_aviary, spaces: 1,
   icons: {bird: 1, europe: 1}, conditions: {europe: 1},
   appeal: 4, abilities: {multiplier: build}}
- {id: "511", latin: Phoenicopterus roseus, cost: 16, size: 3, water: 1,
   icons: {bird: 1, europe: 1},
   appeal: 7, abilities: {posturing: 1}}
- {id: "512", latin: Bubo bubo, cost: 10, size: 2,
   icons: {bird: 1, europe: 1}, conditions: {home_partner_zoo: 1},
   appeal: 4, abilities: {perception: 4}}
- {id: "513", latin: Tyto alba, cost: 12, size: 1,
   icons: {bird: 1, europe: 1},
   appeal: 3, abilities: {perception: 4}}
- {id: "514", latin: Dromaius novaehollandiae, cost: 22, size: 5,
   icons: {bird: 1, australia: 1}, conditions: {australia: 2},
   appeal: 7, abilities: {peacocking: true}}
- {id: "515", latin: Pelecanus conspicillatus, cost: 13, size: 4, water: 2,
   icons: {bird: 1, australia: 1},
   appeal: 5, abilities: {action: build}}
- {id: "516", latin: Casuarius unappendiculatus, cost: 12, size: 3,
   icons: {bird: 1, australia: 1}, conditions: {home_partner_zoo: 1},
   appeal: 6, abilities: {multiplier: build}}
- {id: "517", latin: Dacelo novaeguineae, cost: 9, size: 2,
   icons: {bird: 1, australia: 1}, conditions: {australia: 1},
   abilities: {iconic: australia}}
- {id: "518", latin: Paradisaea minor, cost: 15, size: 1,
   icons: {bird: 1, australia: 1},
   appeal: 5, abilities: {posturing: 1}}
- {id: "519", latin: Capra aegagrus hircus, cost: 7, special: petting_zoo, spaces: 1,
   icons: {petting_zoo: 1},
   abilities: {petting_zoo_animal: true}}
- {id: "520", latin: Ovis gmelini aries, cost: 7, special: petting_zoo, spaces: 1,
   icons: {petting_zoo: 1},
   abilities: {petting_zoo_animal: true}}
- {id: "521", latin: Equus caballus, cost: 7, special: petting_zoo, spaces: 1,
   icons: {petting_zoo: 1},
   reputation: 1, abilities: {petting_zoo_animal: true}}
- {id: "522", latin: Equus asinus asinus, cost: 7, special: petting_zoo, spaces: 1,
   icons: {petting_zoo: 1},
   abilities: {petting_zoo_animal: true, inventive: 1}}
- {id: "523", latin: Oryctolagus cuniculus, cost: 7, special: petting_zoo, spaces: 1,
   icons: {petting_zoo: 1},
   abilities: {petting_zoo_animal: true}}
- {id: "524", latin: Sus scrofa form. domestica, cost: 7, special: petting_zoo, spaces: 1,
   icons: {petting_zoo: 1},
   abilities: {petting_zoo_animal: true, digging: 1}}
- {id: "525", latin: Cavia porcellus form. domestica, cost: 7, special: petting_zoo, spaces: 1,
   icons: {petting_zoo: 1},
   abilities: {petting_zoo_animal: true}}
- {id: "526", latin: Vicugna pacos, cost: 7, special: petting_zoo, spaces: 1,
   icons: {petting_zoo: 1},
   abilities: {petting_zoo_animal: true}}
- {id: "527", latin: Trichoglossus haematodus, cost: 7, special: petting_zoo, spaces: 1,
   icons: {petting_zoo: 1},
   abilities: {petting_zoo_animal: true}}
- {id: "528", latin: Macropus rufogriseus, cost: 7, special: petting_zoo, spaces: 1,
   icons: {petting_zoo: 1},
   abilities: {petting_zoo_animal: true, pouch: 1}}
