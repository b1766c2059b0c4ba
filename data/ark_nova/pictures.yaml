# The cards' pictures. A figure is an OpenMoji picture named here, or else a file in
# assets/ark_nova/figures. A scene is a file in assets/ark_nova/scenes; an animal without one
# stands before its continent. A coat replaces the figure's dyes, in order.
openmoji:
  amphora: "1F3FA"
  antenna: "1F4E1"
  books: "1F4DA"
  bulb: "1F4A1"
  bus: "1F68C"
  butterfly: "1F98B"
  clipboard: "1F4CB"
  compass: "1F9ED"
  crane: "1F3D7"
  deer: "1F98C"
  dolphin: "1F42C"
  drop: "1F4A7"
  elephant: "1F418"
  fish: "1F420"
  fountain: "26F2"
  gear: "2699"
  gem: "1F48E"
  globe: "1F30D"
  gorilla: "1F98D"
  handshake: "1F91D"
  hazard: "2623"
  helix: "1F9EC"
  institute: "1F3E2"
  megaphone: "1F4E3"
  microphone: "1F3A4"
  microscope: "1F52C"
  money_bag: "1F4B0"
  monkey: "1F412"
  museum: "1F3DB"
  nest: "1FABA"
  penguin: "1F427"
  pick: "26CF"
  pill: "1F48A"
  polar_bear: "1F43B-200D-2744-FE0F"
  retort: "2697"
  rhino: "1F98F"
  rock: "1FAA8"
  school: "1F3EB"
  scroll: "1F4DC"
  seedling: "1F331"
  set_square: "1F4D0"
  slide: "1F6DD"
  star: "2B50"
  syringe: "1F489"
  test_tube: "1F9EA"
  tiger: "1F405"
  tree: "1F333"
  trophy: "1F3C6"
  world_map: "1F5FA"
  zebra: "1F993"

dyes:
  brown_bear: [8a5c38, 63412a]
  handshake: [fcea2b]
  keeper_man: [c9a85c, f1c9a0, 5a3a22]
  keeper_woman: [7f9a58, f1c9a0, 5a3a22]
  macaque: [c9a063, e6b09a, d9b880]
  monkey: [a57939, 6a462f, f4aa41]
  round_owl: [d9a860, fffaf0, 3a2e28]

# What is added to OpenMoji's animals to match our own, as points on their sheet of 72 by 72.
eyes:
  deer: [[15.5, 24]]
  elephant: [[17, 26.5]]
  gorilla: [[17.6, 19]]
  monkey: [[25.3, 34.2], [28.8, 34.2]]
  penguin: [[40, 10]]
  polar_bear: [[12, 27.5]]
  rhino: [[14.9, 35.6]]
  tiger: [[8.8, 32]]
  zebra: [[13, 25.9]]

cards:
  "101": {figure: giraffe, beside: spurred_tortoise, scene: park}
  "102": {figure: globe, beside: tree, scene: mountains}
  "103": {figure: elephant, beside: zebra, scene: africa}
  "104": {figure: american_bison, beside: raccoon, scene: americas}
  "105": {figure: kangaroo, beside: koala, scene: australia}
  "106": {figure: panda, beside: peafowl, scene: asia}
  "107": {figure: deer, beside: badger, scene: europe}
  "108": {figure: gorilla, beside: monkey, scene: jungle}
  "109": {figure: chameleon, beside: rock_python, scene: jungle}
  "110": {figure: lion, beside: stoat, scene: africa}
  "111": {figure: rhino, beside: rabbit, scene: africa}
  "112": {figure: greater_flamingo, beside: macaw, scene: coast}
  "113": {figure: lynx, scene: europe}
  "114": {figure: brown_bear, coat: [4f403a, 3a2e2a], scene: mountains}
  "115": {figure: sea_turtle, scene: coast}
  "116": {figure: zebra, scene: africa}
  "117": {figure: koala, scene: australia}
  "118": {figure: lion, scene: africa}
  "119": {figure: golden_eagle, scene: mountains}
  "120": {figure: panda, scene: bamboo}
  "121": {figure: sea_turtle, scene: cave}
  "122": {figure: monkey, scene: jungle}
  "123": {figure: stork, beside: nest, scene: park}
  "124": {figure: tiger, beside: tiger, scene: park}
  "125": {figure: spurred_tortoise, beside: spurred_tortoise, scene: park}
  "126": {figure: elephant, beside: elephant, scene: park}
  "127": {figure: sitting_monkey, beside: sitting_monkey, scene: park}
  "128": {figure: dolphin, beside: fish, scene: sea}
  "129": {figure: rock, beside: gem, scene: mountains}
  "130": {figure: meerkat, beside: guinea_pig, scene: park}
  "131": {figure: giraffe, beside: elephant, scene: africa}
  "132": {figure: microscope, beside: helix, scene: lab}
  "133": {figure: reef_shark, beside: clownfish, scene: reef}
  "134": {figure: wolf, beside: clipboard, scene: europe}
  "135": {figure: shoebill, beside: clipboard, scene: africa}
  "136": {figure: komodo_dragon, beside: clipboard, scene: asia}
  "137": {figure: okapi, beside: clipboard, scene: jungle}
  "138": {figure: manta, beside: clipboard, scene: reef}
  "139": {figure: mandrill, beside: clipboard, scene: jungle}
  "201": {figure: microscope, beside: test_tube, scene: lab}
  "202": {figure: spokesperson, beside: microphone, scene: park}
  "203": {figure: veterinarian, beside: rabbit, scene: lab}
  "204": {figure: museum, scene: park}
  "205": {figure: gorilla, beside: clipboard, scene: jungle}
  "206": {figure: syringe, beside: pill, scene: lab}
  "207": {figure: retort, beside: test_tube, scene: lab}
  "208": {figure: books, scene: study}
  "209": {figure: gear, beside: bulb, scene: lab}
  "210": {figure: keeper_woman, coat: [7f9a58, c8926a, 2f2622], beside: raccoon, scene: americas}
  "211": {figure: keeper_man, coat: [7f9a58, f6d7b8, b9803a], beside: badger, scene: europe}
  "212": {figure: keeper_woman, coat: [c9a85c, f1c9a0, d9a441], beside: koala, scene: australia}
  "213": {figure: keeper_man, coat: [6f93a8, efcfa2, 2f2622], beside: red_panda, scene: asia}
  "214": {figure: keeper_woman, coat: [c9a85c, 8a5a3a, 2f2622], beside: zebra, scene: africa}
  "215": {figure: handshake, coat: [e0b48c], beside: nest, scene: park}
  "216": {figure: communicator, beside: megaphone, scene: study}
  "217": {figure: engineer, beside: crane, scene: park}
  "218": {figure: nest, beside: helix, scene: lab}
  "219": {figure: researcher, beside: butterfly, scene: jungle}
  "220": {figure: money_bag, beside: museum, scene: study}
  "221": {figure: keeper_man, coat: [b59a70, efcfa2, b9b4ac], beside: amphora, scene: australia}
  "222": {figure: scroll, beside: bulb, scene: study}
  "223": {figure: institute, beside: microscope, scene: park}
  "224": {figure: antenna, beside: stork, scene: europe}
  "225": {figure: hazard, beside: test_tube, scene: lab}
  "226": {figure: institute, beside: globe, scene: coast}
  "227": {figure: clipboard, beside: globe, scene: study}
  "228": {figure: meerkat, beside: clipboard, scene: park}
  "229": {figure: keeper_woman, coat: [6f93a8, f6d7b8, a8502a], beside: guinea_pig, scene: farm}
  "230": {figure: keeper_man, coat: [c9a85c, a8724a, 2f2622], beside: elephant, scene: africa}
  "231": {figure: sitting_monkey, beside: money_bag, scene: jungle}
  "232": {figure: chameleon, beside: money_bag, scene: jungle}
  "233": {figure: king_vulture, beside: money_bag, scene: mountains}
  "234": {figure: lion, beside: money_bag, scene: africa}
  "235": {figure: elephant, beside: money_bag, scene: africa}
  "236": {figure: keeper_woman, coat: [7f9a58, f6d7b8, b9b4ac], beside: monkey, scene: jungle}
  "237": {figure: keeper_man, coat: [7f9a58, c8926a, 2f2622], beside: rock_python, scene: jungle}
  "238": {figure: keeper_woman, coat: [b5705a, efcfa2, 2f2622], beside: macaw, scene: coast}
  "239": {figure: keeper_man, coat: [b5705a, 8a5a3a, 2f2622], beside: tiger, scene: asia}
  "240": {figure: keeper_man, coat: [6f93a8, f1c9a0, b9b4ac], beside: giraffe, scene: africa}
  "241": {figure: keeper_woman, coat: [4f8fc0, e0b48c, 5a3a22], beside: drop, scene: coast}
  "242": {figure: keeper_man, coat: [9a8a78, f1c9a0, a8502a], beside: rock, scene: mountains}
  "243": {figure: meerkat, beside: meerkat, scene: africa}
  "244": {figure: penguin, beside: penguin, scene: snow}
  "245": {figure: fish, beside: dolphin, scene: sea}
  "246": {figure: cable_car, scene: mountains}
  "247": {figure: baboon, scene: mountains}
  "248": {figure: macaque, coat: [b08a62, eeb0a0, a88458], scene: asia}
  "249": {figure: round_owl, coat: [8a7a68, d9d2c4], scene: americas}
  "250": {figure: sea_turtle, scene: sea}
  "251": {figure: polar_bear, scene: snow}
  "252": {figure: hyena, scene: africa}
  "253": {figure: okapi, scene: jungle}
  "254": {figure: school, scene: park}
  "255": {figure: slide, scene: park}
  "256": {figure: fountain, scene: coast}
  "257": {figure: side_gate, scene: park}
  "258": {figure: gull, scene: coast}
  "259": {figure: wall_lizard, scene: mountains}
  "260": {figure: sheep, beside: goat, scene: farm}
  "261": {figure: bus, scene: park}
  "262": {figure: keeper_woman, coat: [c9a85c, c8926a, 5a3a22], beside: compass, scene: jungle}
  "263": {figure: rhino, beside: clipboard, scene: park}
  "264": {figure: monkey, coat: [8f8a4a, 6b6838, f5e6d0], beside: tamarin, scene: jungle}
  "265": {figure: kiosk, beside: money_bag, scene: park}
  "266": {figure: keeper_woman, coat: [2f8f9c, a8724a, 2f2622], beside: common_octopus, scene: coast}
  "267": {figure: farm_cat, scene: farm}
  "268": {figure: lynx, beside: microphone, scene: europe}
  "269": {figure: kookaburra, beside: microphone, scene: australia}
  "270": {figure: research_ship, scene: ocean}
  "271": {figure: fossil, beside: pick, scene: australia}
  "272": {figure: signpost, beside: tree, scene: europe}
  "273": {figure: books, beside: microscope, scene: study}
  "274": {figure: mascot_statue, scene: park}
  "275": {figure: keeper_woman, coat: [a8503c, f1c9a0, d9a441], beside: horse, scene: farm}
  "276": {figure: keeper_man, coat: [4f9a62, e0b48c, 5a3a22], beside: seedling, scene: park}
  "277": {figure: orca, scene: sea}
  "278": {figure: glasshouse, beside: macaw, scene: jungle}
  "279": {figure: underwater_tunnel, scene: sea}
  "280": {figure: crane, beside: kiosk, scene: park}
  "401": {figure: cheetah}
  "402": {figure: lion}
  "403": {figure: leopard}
  "404": {figure: caracal}
  "405": {figure: fennec}
  "406": {figure: siberian_tiger, scene: snow}
  "407": {figure: sumatran_tiger}
  "408": {figure: sloth_bear}
  "409": {figure: sun_bear}
  "410": {figure: yellow_throated_marten}
  "411": {figure: grizzly}
  "412": {figure: jaguar, scene: jungle}
  "413": {figure: cougar}
  "414": {figure: coati}
  "415": {figure: raccoon}
  "416": {figure: eurasian_brown_bear}
  "417": {figure: wolf}
  "418": {figure: lynx}
  "419": {figure: badger}
  "420": {figure: stoat}
  "421": {figure: fur_seal, scene: coast}
  "422": {figure: australian_sea_lion, scene: coast}
  "423": {figure: new_zealand_sea_lion, scene: coast}
  "424": {figure: dingo}
  "425": {figure: devil}
  "426": {figure: african_elephant}
  "427": {figure: white_rhino}
  "428": {figure: giraffe}
  "429": {figure: grevys_zebra}
  "430": {figure: pygmy_hippo}
  "431": {figure: asian_elephant}
  "432": {figure: indian_rhino}
  "433": {figure: panda, scene: bamboo}
  "434": {figure: red_panda}
  "435": {figure: tapir}
  "436": {figure: american_bison}
  "437": {figure: muskox, scene: snow}
  "438": {figure: reindeer, scene: snow}
  "439": {figure: llama}
  "440": {figure: mountain_tapir}
  "441": {figure: european_bison}
  "442": {figure: moose}
  "443": {figure: red_deer}
  "444": {figure: ibex, scene: mountains}
  "445": {figure: porcupine}
  "446": {figure: dugong, scene: sea}
  "447": {figure: kangaroo}
  "448": {figure: koala}
  "449": {figure: platypus}
  "450": {figure: wombat}
  "451": {figure: proboscis}
  "452": {figure: bushbaby}
  "453": {figure: mangabey}
  "454": {figure: lemur}
  "455": {figure: guereza, scene: jungle}
  "456": {figure: barbary_macaque, scene: mountains}
  "457": {figure: mandrill}
  "458": {figure: japanese_macaque, scene: snow}
  "459": {figure: douc, scene: jungle}
  "460": {figure: leaf_monkey}
  "461": {figure: tarsier, scene: jungle}
  "462": {figure: langur}
  "463": {figure: capuchin, scene: jungle}
  "464": {figure: spider_monkey, scene: jungle}
  "465": {figure: lion_tamarin, scene: jungle}
  "466": {figure: howler, scene: jungle}
  "467": {figure: squirrel_monkey, scene: jungle}
  "468": {figure: cotton_top_tamarin, scene: jungle}
  "469": {figure: nile_crocodile}
  "470": {figure: green_mamba}
  "471": {figure: spurred_tortoise}
  "472": {figure: rock_monitor}
  "473": {figure: agama}
  "474": {figure: rock_python}
  "475": {figure: cobra}
  "476": {figure: komodo_dragon}
  "477": {figure: chameleon}
  "478": {figure: water_dragon}
  "479": {figure: alligator}
  "480": {figure: caiman, scene: jungle}
  "481": {figure: giant_tortoise, scene: coast}
  "482": {figure: anaconda, scene: jungle}
  "483": {figure: boa}
  "484": {figure: pond_turtle}
  "485": {figure: adder}
  "486": {figure: wall_lizard}
  "487": {figure: grass_snake}
  "488": {figure: slow_worm}
  "489": {figure: saltwater_crocodile, scene: coast}
  "490": {figure: sand_monitor}
  "491": {figure: frilled_lizard}
  "492": {figure: taipan}
  "493": {figure: thorny_devil}
  "494": {figure: ostrich}
  "495": {figure: secretary_bird}
  "496": {figure: marabou}
  "497": {figure: lesser_flamingo}
  "498": {figure: shoebill}
  "499": {figure: cinereous_vulture}
  "500": {figure: long_billed_vulture}
  "501": {figure: peafowl}
  "502": {figure: hornbill}
  "503": {figure: snowy_owl, scene: snow}
  "504": {figure: condor, scene: mountains}
  "505": {figure: bald_eagle}
  "506": {figure: king_vulture, scene: jungle}
  "507": {figure: rhea}
  "508": {figure: macaw, scene: jungle}
  "509": {figure: golden_eagle}
  "510": {figure: stork}
  "511": {figure: greater_flamingo}
  "512": {figure: eagle_owl}
  "513": {figure: round_owl}
  "514": {figure: emu}
  "515": {figure: pelican, scene: coast}
  "516": {figure: cassowary, scene: jungle}
  "517": {figure: kookaburra}
  "518": {figure: bird_of_paradise, scene: jungle}
  "519": {figure: goat}
  "520": {figure: sheep}
  "521": {figure: horse}
  "522": {figure: donkey}
  "523": {figure: rabbit}
  "524": {figure: mangalica}
  "525": {figure: guinea_pig}
  "526": {figure: alpaca}
  "527": {figure: lorikeet}
  "528": {figure: wallaby}
  "529": {figure: sea_anemone, scene: reef}
  "530": {figure: clownfish, scene: reef}
  "531": {figure: palette_surgeonfish, scene: reef}
  "532": {figure: zooplankton, scene: deep}
  "533": {figure: hawkfish, scene: reef}
  "534": {figure: blue_ringed_octopus, scene: reef}
  "535": {figure: goby, scene: reef}
  "536": {figure: cowfish, scene: reef}
  "537": {figure: triggerfish, scene: reef}
  "538": {figure: lionfish, scene: reef}
  "539": {figure: filefish, scene: reef}
  "540": {figure: puffer, scene: reef}
  "541": {figure: ribbontail_ray, scene: reef}
  "542": {figure: humphead_wrasse, scene: reef}
  "543": {figure: manta, scene: reef}
  "544": {figure: reef_shark, scene: reef}
  "545": {figure: sawfish, scene: sea}
  "546": {figure: sand_tiger_shark, scene: seabed}
  "547": {figure: rainbow_wrasse, scene: seabed}
  "548": {figure: seahorse, scene: seabed}
  "549": {figure: common_octopus, scene: seabed}
  "550": {figure: compass_jellyfish, scene: sea}
  "551": {figure: loggerhead, scene: sea}
  "552": {figure: green_turtle, scene: sea}
  "553": {figure: tambaqui, scene: river}
  "554": {figure: african_penguin, scene: coast}
  "555": {figure: snub_nosed_monkey, scene: snow}
  "556": {figure: wolverine, scene: snow}
  "557": {figure: pot_bellied_pig}
  "558": {figure: muriqui, scene: jungle}
  "559": {figure: sifaka}
  "560": {figure: brahminy_kite, scene: coast}
  final_1: {figure: elephant, beside: trophy, scene: honour}
  final_2: {figure: guinea_pig, beside: trophy, scene: honour}
  final_3: {figure: microscope, beside: trophy, scene: honour}
  final_4: {figure: crane, beside: set_square, scene: honour}
  final_5: {figure: globe, beside: seedling, scene: honour}
  final_6: {figure: tree, beside: butterfly, scene: honour}
  final_7: {figure: trophy, beside: star, scene: honour}
  final_8: {figure: handshake, coat: [e0b48c], beside: money_bag, scene: honour}
  final_9: {figure: greater_flamingo, beside: spurred_tortoise, scene: honour}
  final_10: {figure: ibex, beside: rock, scene: honour}
  final_11: {figure: dolphin, beside: drop, scene: honour}
  final_12: {figure: glasshouse, beside: set_square, scene: honour}
  final_13: {figure: world_map, beside: trophy, scene: honour}
  final_14: {figure: lemur, beside: star, scene: honour}
  final_15: {figure: kiosk, beside: picnic_table, scene: honour}
  final_16: {figure: side_gate, beside: signpost, scene: honour}
  final_17: {figure: globe, beside: trophy, scene: honour}
