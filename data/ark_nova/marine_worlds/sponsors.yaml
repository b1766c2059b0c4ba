# The two reprints that play differently, and the 16 new sponsors.
- id: "227"  # WAZA Special Assignment
  level: 6
  conditions: {reputation: 6}
  immediate: [{do: specialise, what: seek}]
  triggers:
    - {when: speciality_played, what: small, effect: {do: gain, what: appeal, n: 2}}
    - {when: speciality_played, what: large, effect: {do: gain, what: appeal, n: 4}}
- id: "250"  # Sea Turtle Tank
  level: 5
  icons: {reptile: 1, sea_animal: 1, water: 2}
  building: sponsor_250
  triggers:
    - {when: icon_played, what: reptile, effect: {do: sell, n: 2}}
- id: "265"  # Franchise Business
  level: 4
  conditions: {kiosks: 1}
  immediate: [{do: build, kinds: [kiosk]}]
  income: [{do: gain, what: money, per: rival_kiosks}]
  end: [{do: gain, what: conservation, per: kiosks, steps: [5]}]
- id: "266"  # Marine Biologist
  level: 4
  wave: true
  icons: {sea_animal: 1}
  triggers:
    - {when: icon_played, what: sea_animal, any_zoo: true, effect: {do: gain, what: money, n: 3}}
- id: "267"  # Farm Cat
  level: 5
  icons: {predator: 1}
  conditions: {max_appeal: 25}
  immediate:
    - {do: gain, what: appeal, per: kiosks_and_pavilions, steps: [1, 4, 7], pays: [1, 3, 5]}
  end: [{do: gain, what: conservation, per: open_kiosks, most: 3}]
- id: "268"  # Conference on Europe
  level: 5
  icons: {europe: 1}
  optional: true
  immediate: [{do: gain, what: money, per: europe, steps: [1, 3, 5], pays: [2, 5, 10]}]
  triggers:
    - {when: icon_played, what: europe, effect: {do: mark, after: true}}
  end: [{do: gain, what: conservation, per: donations, steps: [3]}]
- id: "269"  # Conference on Australia
  level: 5
  icons: {australia: 1}
  triggers:
    - {when: icon_played, what: australia, effect: {do: grow}}
  end: [{do: gain, what: appeal, per: tucked_cards, most: 5}]
- id: "270"  # Marine Research Expedition
  level: 5
  wave: true
  icons: {science: 1, sea_animal: 1}
  triggers:
    - when: icon_played
      what: sea_animal
      effect: {do: choose, options: [expedition, scuba_dive_3]}
- id: "271"  # Excavation Site
  level: 5
  icons: {science: 1}
  building: sponsor_271
  end: [{do: gain, what: conservation, per: bonuses_covered}]
- id: "272"  # Expansion Area
  level: 5
  conditions: {sponsors_2: 1}
  immediate: [{do: build, kinds: [enclosure_3]}]
  perks: [{rule: larger_on_border, n: 2}]
  end: [{do: gain, what: conservation, per: border_covered}]
- id: "273"  # Publications
  level: 4
  icons: {science: 1}
  conditions: {science: 1}
  immediate: [{do: donate}]
  perks: [{rule: donation_discount}]
- id: "274"  # Mascot Statue
  level: 3
  appeal: 1
  building: sponsor_274
  income: [{do: gain, what: appeal}]
  end: [{do: gain, what: appeal, n: 2, per: rivals_ahead}]
- id: "275"  # Horse Whisperer
  level: 3
  icons: {petting_zoo: 1}
  conditions: {reputation: 6}
  immediate: [{do: recall, what: petting_zoo}]
  triggers:
    - {when: icon_played, what: petting_zoo, any_zoo: true, effect: {do: gain, what: money, n: 2}}
- id: "276"  # Landscape Gardener
  level: 6
  immediate:
    - {do: build, kinds: [pavilion]}
    - {do: gain, what: appeal, per: pavilions}
  triggers:
    - {when: pavilion_built, effect: {do: gain, what: x_token}}
- id: "277"  # Field Research Type D Orcas
  level: 3
  wave: true
  icons: {science: 1}
  conditions: {science: 2, sea_animal: 1}
  reputation: 3
- id: "278"  # Amazon House
  level: 6
  icons: {sea_animal: 1, herbivore: 1, primate: 1, rock: 1, water: 1}
  conditions: {sponsors_2: 1, americas: 1, reputation: 6}
  appeal: 4
  conservation: 2
  reputation: 1
  building: sponsor_278
- id: "279"  # Underwater Tunnel
  level: 4
  wave: true
  conditions: {sponsors_2: 1}
  appeal: 2
  building: sponsor_279
  end: [{do: gain, what: appeal, per: tunnel_neighbours, steps: [1, 2], pays: [3, 5]}]
- id: "280"  # Reconstruction
  level: 3
  immediate:
    - {do: rebuild, n: 3}
    - {do: build, kinds: [pavilion]}
    - {do: build, kinds: [kiosk]}
  perks: [{rule: no_placement_bonus}]
  end: [{do: gain, what: appeal, n: 5, per: map_full}]
