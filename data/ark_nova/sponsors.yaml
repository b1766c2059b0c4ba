# The 64 sponsors. Their buildings are in buildings.yaml; docs/ark-nova.md explains the keys.
- id: "201"  # Science Lab
  level: 5
  icons: {science: 1}
  conditions: {sponsors_2: 1}
  immediate: [{do: take_card}]
  income: [{do: take_card}]
  optional: true
  end: [{do: gain, what: conservation, per: science, steps: [3, 6]}]
- id: "202"  # Spokesperson
  level: 5
  icons: {science: 1}
  conditions: {science: 1}
  triggers:
    - {when: icon_played, what: science, effect: {do: gain, what: reputation}}
- id: "203"  # Veterinarian
  level: 4
  icons: {science: 1}
  immediate: [{do: gain, what: money, per: universities, steps: [1, 2, 3], pays: [2, 5, 10]}]
  perks: [{rule: project_strength, n: 4}]
  end: [{do: gain, what: conservation, per: universities, steps: [3]}]
- id: "204"  # Science Museum
  level: 4
  icons: {science: 1}
  conditions: {science: 4}
  immediate: [{do: gain, what: money, n: 2, per: science}]
  triggers:
    - {when: icon_played, what: science, effect: {do: gain, what: conservation}}
- id: "205"  # Gorilla Field Research
  level: 3
  icons: {science: 1}
  conditions: {science: 3}
  conservation: 1
  reputation: 2
- id: "206"  # Medical Breakthrough
  level: 5
  icons: {science: 1}
  conditions: {science: 4}
  immediate: [{do: gain, what: appeal, n: 2, per: supports}]
  income: [{do: gain, what: conservation}]
- id: "207"  # Basic Research
  level: 4
  icons: {science: 1}
  conditions: {sponsors_2: 1, max_appeal: 25}
  immediate: [{do: gain, what: conservation, per: kinds, every: 2, rivals_money: 2}]
- id: "208"  # Science Library
  level: 4
  icons: {science: 1}
  immediate: [{do: gain, what: appeal, per: science}]
  triggers:
    - {when: icon_played, what: science, any_zoo: true, effect: {do: gain, what: money, n: 2}}
  end: [{do: gain, what: conservation, per: category_kinds, steps: [5]}]
- id: "209"  # Technology Institute
  level: 5
  icons: {science: 1}
  immediate: [{do: gain, what: x_token}]
  income: [{do: gain, what: x_token}]
  end: [{do: gain, what: conservation, per: universities, steps: [3]}]
- id: "210"  # Expert on the Americas
  level: 4
  icons: {americas: 1}
  immediate: [{do: gain, what: appeal, per: americas}]
  triggers:
    - {when: icon_played, what: americas, effect: {do: build, kinds: [kiosk]}}
  end: [{do: gain, what: conservation, per: kiosks, steps: [5]}]
- id: "211"  # Expert on Europe
  level: 5
  icons: {europe: 1}
  immediate: [{do: gain, what: appeal, per: europe}]
  triggers:
    - {when: icon_played, what: europe, effect: {do: build, kinds: [enclosure_1]}}
  end: [{do: gain, what: conservation, per: occupied_size_1, steps: [5]}]
- id: "212"  # Expert on Australia
  level: 5
  icons: {australia: 1}
  immediate: [{do: gain, what: appeal, per: australia}]
  triggers:
    - {when: icon_played, what: australia, effect: {do: pouch}}
- id: "213"  # Expert on Asia
  level: 5
  icons: {asia: 1}
  immediate: [{do: gain, what: appeal, per: asia}]
  triggers:
    - {when: icon_played, what: asia, effect: {do: build, kinds: [pavilion]}}
- id: "214"  # Expert on Africa
  level: 4
  icons: {africa: 1}
  immediate: [{do: gain, what: appeal, per: africa}]
  triggers:
    - {when: icon_played, what: africa, effect: {do: move_action, after: true}}
  end: [{do: gain, what: appeal, per: x_tokens}]
- id: "215"  # Breeding Cooperation
  level: 4
  conditions: {partner_zoos: 2}
  immediate: [{do: markers, n: 2}]
  perks: [{rule: project_marker}]
  end: [{do: gain, what: conservation, per: supports, steps: [5]}]
- id: "216"  # Talented Communicator
  level: 5
  conditions: {sponsors_2: 1}
  immediate: [{do: hire}]
  end: [{do: gain, what: conservation, per: reputation, steps: [9]}]
- id: "217"  # Engineer
  level: 4
  perks: [{rule: second_copy}]
  end: [{do: gain, what: appeal, n: 5, per: map_full}]
- id: "218"  # Breeding Program
  level: 4
  conditions: {science: 2}
  immediate: [{do: markers, n: 2}]
  perks: [{rule: project_marker}]
  end: [{do: gain, what: conservation, per: supports, steps: [5]}]
- id: "219"  # Diversity Researcher
  level: 5
  icons: {science: 1}
  conditions: {sponsors_2: 1}
  immediate: [{do: gain, what: money, n: 2, per: water_and_rock}]
  perks: [{rule: ignore_terrain}]
  end: [{do: gain, what: appeal, n: 2, per: water_rock_pairs, most: 3}]
- id: "220"  # Federal Grants
  level: 4
  icons: {science: 1}
  immediate: [{do: gain, what: money, n: 3}]
  income: [{do: gain, what: money, n: 3}]
  end: [{do: gain, what: conservation, per: reputation, steps: [9]}]
- id: "221"  # Archaeologist
  level: 4
  icons: {science: 1}
  conditions: {science: 1}
  triggers:
    - {when: border_bonus_covered, effect: {do: extra_bonus}}
  end: [{do: gain, what: conservation, per: border_covered}]
- id: "222"  # Release of Patents
  level: 5
  conditions: {max_appeal: 25}
  immediate: [{do: gain, what: conservation, per: science, most: 3, rivals_money: 2}]
- id: "223"  # Science Institute
  level: 3
  icons: {science: 2}
- id: "224"  # Migration Recording
  level: 4
  icons: {science: 1}
  conditions: {science: 1}
  immediate: [{do: gain, what: x_token}]
  perks: [{rule: repeat_release}]
  triggers:
    - {when: released, effect: {do: gain, what: conservation}}
- id: "225"  # Quarantine Lab
  level: 3
  icons: {science: 1}
  immediate: [{do: gain, what: x_token}]
  perks: [{rule: immune}]
  end: [{do: gain, what: conservation, per: continent_kinds, steps: [5]}]
- id: "226"  # Foreign Institute
  level: 6
  icons: {science: 1}
  reputation: 2
  end: [{do: gain, what: conservation, per: continent_kinds, steps: [5]}]
- id: "227"  # WAZA Special Assignment
  level: 6
  conditions: {reputation: 6}
  immediate: [{do: specialise}]
  triggers:
    - {when: speciality_played, what: small, effect: {do: gain, what: appeal, n: 2}}
    - {when: speciality_played, what: large, effect: {do: gain, what: appeal, n: 4}}
- id: "228"  # WAZA Small Animals Program
  level: 5
  conditions: {reputation: 3}
  immediate: [{do: gain, what: money, n: 2, per: small_animals}]
  perks: [{rule: extra_small_animal}]
- id: "229"  # Expert in Small Animals
  level: 5
  immediate: [{do: gain, what: appeal, per: small_animals}]
  perks: [{rule: small_discount, n: 3}]
- id: "230"  # Expert in Large Animals
  level: 4
  immediate: [{do: gain, what: appeal, n: 2, per: large_animals}]
  perks: [{rule: large_discount, n: 4}]
- id: "231"  # Sponsorship: Primates
  level: 3
  conditions: {primate: 1}
  immediate: [{do: gain, what: appeal, per: primate}]
  income: [{do: gain, what: money, n: 3, per: primate, steps: [1, 3, 5]}]
- id: "232"  # Sponsorship: Reptiles
  level: 3
  conditions: {reptile: 1}
  immediate: [{do: gain, what: appeal, per: reptile}]
  income: [{do: gain, what: money, n: 3, per: reptile, steps: [1, 3, 5]}]
- id: "233"  # Sponsorship: Vultures
  level: 3
  conditions: {bird: 1}
  immediate: [{do: gain, what: appeal, per: bird}]
  income: [{do: gain, what: money, n: 3, per: bird, steps: [1, 3, 5]}]
- id: "234"  # Sponsorship: Lions
  level: 3
  conditions: {predator: 1}
  immediate: [{do: gain, what: appeal, per: predator}]
  income: [{do: gain, what: money, n: 3, per: predator, steps: [1, 3, 5]}]
- id: "235"  # Sponsorship: Elephants
  level: 3
  conditions: {herbivore: 1}
  immediate: [{do: gain, what: appeal, per: herbivore}]
  income: [{do: gain, what: money, n: 3, per: herbivore, steps: [1, 3, 5]}]
- id: "236"  # Primatologist
  level: 4
  icons: {primate: 1}
  triggers:
    - {when: icon_played, what: primate, any_zoo: true, effect: {do: gain, what: money, n: 3}}
- id: "237"  # Herpetologist
  level: 4
  icons: {reptile: 1}
  triggers:
    - {when: icon_played, what: reptile, any_zoo: true, effect: {do: gain, what: money, n: 3}}
- id: "238"  # Ornithologist
  level: 4
  icons: {bird: 1}
  triggers:
    - {when: icon_played, what: bird, any_zoo: true, effect: {do: gain, what: money, n: 3}}
- id: "239"  # Expert in Predators
  level: 4
  icons: {predator: 1}
  triggers:
    - {when: icon_played, what: predator, any_zoo: true, effect: {do: gain, what: money, n: 3}}
- id: "240"  # Expert in Herbivores
  level: 4
  icons: {herbivore: 1}
  triggers:
    - {when: icon_played, what: herbivore, any_zoo: true, effect: {do: gain, what: money, n: 3}}
- id: "241"  # Hydrologist
  level: 5
  icons: {water: 1}
  immediate: [{do: gain, what: appeal, per: water}]
  triggers:
    - {when: covered_beside, what: water, effect: {do: gain, what: money}}
  end: [{do: gain, what: conservation, per: no_isolated_water}]
- id: "242"  # Geologist
  level: 5
  icons: {rock: 1}
  immediate: [{do: gain, what: appeal, n: 3, per: rock, every: 2}]
  triggers:
    - {when: covered_beside, what: rock, effect: {do: gain, what: money}}
  end: [{do: gain, what: conservation, per: no_isolated_rock}]
- id: "243"  # Meerkat Den
  level: 5
  icons: {herbivore: 1, rock: 1}
  conditions: {reputation: 3}
  building: sponsor_243
  triggers:
    - {when: icon_played, what: herbivore, effect: {do: gain, what: appeal, n: 2}}
  end: [{do: gain, what: conservation, per: herbivore, steps: [6]}]
- id: "244"  # Penguin Pool
  level: 5
  icons: {bird: 1, water: 1}
  conditions: {reputation: 3}
  building: sponsor_244
  triggers:
    - {when: icon_played, what: bird, effect: {do: gain, what: appeal, n: 2}}
  end: [{do: gain, what: conservation, per: bird, steps: [6]}]
- id: "245"  # Aquarium
  level: 5
  icons: {water: 2}
  conditions: {reputation: 3}
  building: sponsor_245
  triggers:
    - {when: icon_played, what: water, effect: {do: gain, what: appeal, n: 2}}
  end: [{do: gain, what: conservation, per: water, steps: [6]}]
- id: "246"  # Cable Car
  level: 6
  icons: {rock: 2}
  building: sponsor_246
  triggers:
    - {when: icon_played, what: rock, effect: {do: gain, what: appeal, n: 2}}
  end: [{do: gain, what: conservation, per: rock, steps: [6]}]
- id: "247"  # Baboon Rock
  level: 6
  icons: {primate: 1, rock: 1}
  building: sponsor_247
  triggers:
    - {when: icon_played, what: primate, effect: {do: gain, what: appeal, n: 2}}
  end: [{do: gain, what: conservation, per: primate, steps: [6]}]
- id: "248"  # Rhesus Monkey Park
  level: 5
  icons: {primate: 1}
  building: sponsor_248
  triggers:
    - {when: icon_played, what: primate, effect: {do: gain, what: x_token}}
- id: "249"  # Barred Owl Hut
  level: 6
  icons: {bird: 1}
  building: sponsor_249
  triggers:
    - {when: icon_played, what: bird, effect: {do: perceive, n: 2}}
- id: "250"  # Sea Turtle Tank
  level: 5
  icons: {reptile: 1, water: 1}
  building: sponsor_250
  triggers:
    - {when: icon_played, what: reptile, effect: {do: sell, n: 2}}
- id: "251"  # Polar Bear Exhibit
  level: 5
  icons: {predator: 1, bear: 1, water: 1}
  building: sponsor_251
  triggers:
    - {when: icon_played, what: bear, any_zoo: true, effect: {do: gain, what: appeal, n: 2}}
  end: [{do: gain, what: conservation, per: bear, steps: [3, 6]}]
- id: "252"  # Spotted Hyena Compound
  level: 5
  icons: {predator: 1, rock: 1}
  building: sponsor_252
  triggers:
    - {when: icon_played, what: predator, effect: {do: hunt, per: predator}}
- id: "253"  # Okapi Stable
  level: 6
  icons: {herbivore: 1}
  building: sponsor_253
  immediate: [{do: markers, n: 3}]
  triggers:
    - {when: icon_played, what: herbivore, effect: {do: buy_sponsor, what: marker}}
- id: "254"  # Zoo School
  level: 5
  conservation: 1
  reputation: 1
  building: sponsor_254
  immediate: [{do: take_card}]
- id: "255"  # Adventure Playground
  level: 3
  icons: {rock: 1}
  appeal: 4
  building: sponsor_255
- id: "256"  # Water Playground
  level: 3
  icons: {water: 1}
  appeal: 4
  building: sponsor_256
- id: "257"  # Side Entrance
  level: 3
  building: sponsor_257
  income: [{do: gain, what: money, n: 2, per: entrance_neighbours}]
  end: [{do: gain, what: appeal, n: 5, per: map_full}]
- id: "258"  # Native Seabirds
  level: 5
  icons: {bird: 1}
  conditions: {max_appeal: 25}
  immediate: [{do: gain, what: appeal, per: connected_water}]
  end: [{do: gain, what: conservation, per: isolated_water, every: 2}]
- id: "259"  # Native Lizards
  level: 5
  icons: {reptile: 1}
  conditions: {max_appeal: 25}
  immediate: [{do: gain, what: appeal, per: connected_rock}]
  end: [{do: gain, what: conservation, per: isolated_rock, every: 2}]
- id: "260"  # Native Farm Animals
  level: 5
  icons: {herbivore: 1}
  conditions: {max_appeal: 25}
  immediate: [{do: gain, what: appeal, per: connected_border}]
  end: [{do: gain, what: conservation, per: empty_sixes}]
- id: "261"  # Guided School Tours
  level: 3
  appeal: 1
  conservation: 1
  end: [{do: gain, what: conservation, per: category_kinds, steps: [5]}]
- id: "262"  # Explorer
  level: 5
  conditions: {sponsors_2: 1}
  immediate: [{do: gain, what: money, n: 2, per: kinds}]
  triggers:
    - {when: new_kind, effect: {do: gain, what: appeal}}
    - {when: new_kind, effect: {do: gain, what: money, n: 2}}
- id: "263"  # WAZA Large Animal Program
  level: 5
  conditions: {sponsors_2: 1, reputation: 6}
  immediate: [{do: build, kinds: [enclosure_5]}]
  perks: [{rule: large_waiver}]
- id: "264"  # Free-Range New World Monkeys
  level: 5
  icons: {primate: 1}
  conditions: {max_appeal: 25}
  immediate: [{do: gain, what: appeal, per: connected_bonuses}]
  end: [{do: gain, what: conservation, per: isolated_bonuses, every: 2}]
