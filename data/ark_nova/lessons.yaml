# Ark Nova's lessons. models/lessons describes the chapters, the moves and the figures.
figures:
  flamingo: piece 511
  stoat: piece 420
  monitor: piece 490
  tortoise: piece 471
  breeding: piece 123
  penguin_pool: piece 244
  spent: loss money
  appeal_gained: gain appeal
  income_after: after income

chapters:
  opening:
    rule: opening_hand
    start: {game: first}
    figures:
      mandrill: piece 457
      cost: printed 511 cost
      size: printed 511 size
      brings: printed 511 appeal
      level: printed 205 level
    steps:
      - {say: aim, point: [appeal_track, conservation_track]}
      - {say: animal, point: ["511"], enlarge: "511"}
      - {say: conditions, point: ["457"], enlarge: "457"}
      - {say: sponsor, point: ["205"], enlarge: "205"}
      - {say: project, point: ["114"], enlarge: "114"}
      - say: keep
        play: pick +511 +490 +420 +114; pick +244 +132 +527 +115
      - {say: recap, point: [hand]}
    puzzle:
      start: {game: penguins, after: 1}
      moves: 1
      goals:
        playable: {figure: after within_conditions animals, least: 2}
        housed: {figure: after with_a_home, least: 1}
        backers: {figure: after within_conditions sponsors, least: 1}
      answer: pick +443 +214 +524 +237

  association:
    rule: association_action
    start: {game: first, after: 2}
    figures:
      strength: strength association
      price: price 511
      price_after: after price 511
      tortoise_price: price 471
    steps:
      - {say: row, point: ["0:animals", "0:sponsors", "0:build", "0:association", "0:cards"]}
      - say: tasks
        play: action association
      - say: partner
        point: ["511", "420"]
        play: take partner_europe
      - say: slide
        point: ["0:association"]
        play: done; action association; take university_science_reputation; done
      - {say: workers, point: [task_partner_zoo, task_university]}
    puzzle:
      start: {game: tortoise, after: 4}
      point: ["471"]
      goals:
        cheaper: {figure: loss price 471, least: 3}
      answer: action association; take partner_africa; done

  building:
    rule: build_action
    start: {game: first, after: 4}
    figures:
      strength: strength build
      secretary: piece 495
    steps:
      - {say: need, point: ["511", "420"]}
      - say: action
        play: action build
      - say: place
        play: build enclosure_2 @a2+a3
      - say: other_buildings
        play: done; action build; build petting_zoo @a3+b3+c3; take 462; done
      - {say: recap}
    puzzle:
      start: {game: research, after: 4}
      point: ["495"]
      goals:
        housed: {figure: after with_a_home, least: 1}
        bonus: {figure: gain x_tokens, least: 1}
      answer: action build; build enclosure_4 @a2+a3+b3+b4; done

  animals:
    rule: animals_action
    start: {game: first, after: 6}
    figures:
      strength: strength animals
    steps:
      - say: action
        play: action animals
      - say: play
        enlarge: "511"
        play: play 511 @a5+a6+b6
      - say: ability
        play: build pavilion @a1
      - say: icons
        point: ["0:appeal", "0:income"]
        play: done; action cards; take deck; pick +485; done
      - {say: recap, point: [appeal_track]}
    puzzle:
      start: {game: cougar, after: 11}
      goals:
        raised: {figure: gain appeal, least: 8}
      answer: action animals; play 413 @a5+a6+b6; play 522 @a2+b3+b4; done

  cards:
    rule: cards_action
    start: {game: first, after: 8}
    steps:
      - {say: drawing, point: ["0:cards"]}
      - say: break_token
        point: [break_track]
        play: action cards
      - say: snap
        enlarge: "123"
        play: snap 123; done; action sponsors; play 244; build sponsor_244 @c5+d4+d5+e4; done
      - {say: recap, point: [market]}
    puzzle:
      start: {game: penguins, after: 5}
      point: ["244"]
      goals:
        held: {figure: after holds 244, least: 1}
      answer: action cards; snap 244; done

  break:
    rule: break_steps
    start: {game: first, after: 10}
    figures:
      boa: piece 483
      strength: strength sponsors
    steps:
      - {say: when, point: [break_track]}
      - say: first_the_stoat
        point: ["0:income"]
        play: action animals; done; action build; build enclosure_2 @a1+a2; choose cards; done
      - say: raise_money
        point: [break_track]
        play: action sponsors; done
      - say: hand_limit
        play: pick +483; pick +422 +115 +223
      - {say: income, point: ["0:money"]}
      - {say: recap}
    puzzle:
      start: {game: pavilions, after: 22}
      point: [break_track]
      goals:
        called: {figure: events break, least: 1}
      answer: action sponsors; fundraise; done

  projects:
    rule: supporting
    start: {game: first, after: 14}
    figures:
      europe: icons europe
      europe_need: level 107 2 need
      europe_points: level 107 2 conservation
      gives: level 123 1 conservation
      standing: level 123 1 reputation
    steps:
      - {say: base_projects, point: ["110", "106", "107"], enlarge: "107"}
      - say: from_the_hand
        enlarge: "123"
        play: action association
      - say: token
        play: support token_4 @123/1
      - say: milestone
        play: choose effect:123:gain:conservation:2; choose cards
      - say: second_upgrade
        play: choose association; done
      - {say: recap, point: [conservation_track]}
    puzzle:
      start: {game: owls, after: 17, then: pick +460}
      goals:
        points: {figure: gain conservation, least: 2}
      answer: action association; support token_4 @101/3; choose animals; done

  sponsors:
    rule: sponsors_action
    start: {game: penguins, after: 7}
    figures:
      level: printed 244 level
      strength: strength sponsors
      playground: piece 256
    steps:
      - {say: level, point: ["244"], enlarge: "244"}
      - say: play
        play: action sponsors; play 244
      - say: building
        play: build sponsor_244 @b4+c3+c4+c5; take deck; done
      - {say: recap}
    puzzle:
      start: {game: whole, after: 16}
      goals:
        raised: {figure: gain appeal, least: 4}
      answer: action sponsors; play 256; build sponsor_256 @d2+d3; done

  x_tokens:
    rule: x_tokens
    start: {game: penguins, after: 15}
    figures:
      rock: piece 247
      hut: piece 249
      level: printed 247 level
      strength: strength sponsors
    steps:
      - {say: tokens, point: ["0:x_token", "247"]}
      - say: pass
        play: x_token cards; done; action build; build petting_zoo @e4+e5+f4; take deck; done
      - say: spend
        play: action sponsors *2; play 247
      - say: building
        play: build sponsor_247 @d5+e4+e5+f6; take deck; done
      - {say: recap, point: ["0:x_token"]}
    puzzle:
      start: {game: owls, after: 9}
      point: ["249"]
      goals:
        played: {figure: gain icons bird, least: 1}
      answer: >-
        action sponsors *1; play 249; choose effect:249:perceive::2; pick +491;
        build sponsor_249 @c5+d5+e4; done

  reputation:
    rule: reputation_track
    start: {game: research, after: 2}
    figures:
      secretary: piece 495
      hydrologist: piece 241
      reputation_after: after reputation
    steps:
      - {say: reach, point: [reputation_track, market]}
      - say: university
        play: >-
          action association; take university_science_reputation; done; action sponsors; play 256;
          build sponsor_256 @b5+c5; done
      - say: prepare
        point: ["495"]
        play: >-
          action build; build enclosure_4 @a2+a3+b3+b4; done; action association;
          take partner_asia; done
      - say: upgrade
        play: >-
          action build; build pavilion @a1; choose cards; done; action build;
          build enclosure_2 @b4+c3; take deck; done
      - say: side_two
        point: [reputation_track]
        play: action cards; take 241; take deck; take deck; take deck
      - say: discard
        play: pick +420; done
      - {say: recap, point: [reputation_track]}
    puzzle:
      start: {game: penguins, after: 9}
      goals:
        flipped: {figure: gain upgraded, least: 1}
      answer: action build; build petting_zoo @a1+a2+b3; choose cards; done

  release:
    rule: releasing
    start: {game: tortoise, after: 12}
    figures:
      cave: piece 121
      tapir: piece 435
      gives: level 121 2 conservation
      lost: printed 471 appeal
    steps:
      - {say: price, point: ["121"], enlarge: "121"}
      - say: release
        play: action association *1; support token_4 @121/2 +471
      - say: points
        play: >-
          choose effect:121:gain:conservation:4; choose effect:conservation_track:milestone::2;
          choose animals
      - say: bonus_tile
        play: choose bonus_partner_zoo; take partner_americas; choose cards; done
      - {say: recap, point: [appeal_track, conservation_track]}
    puzzle:
      start: {game: tapir, after: 7}
      goals:
        points: {figure: gain conservation, least: 3}
      answer: >-
        action association; support token_1 @115/3 +435; choose effect:115:gain:conservation:3;
        choose cards; snap 245; done

  side_two:
    rule: upgrades
    start: {game: whole, after: 22, then: choose bonus_reputation_2}
    figures:
      strength: strength association
    steps:
      - {say: sources, point: ["0:cards", "0:association"]}
      - {say: what_changes, point: ["0:animals", "0:build", "0:sponsors"]}
      - {say: from_the_display, point: [market]}
      - say: two_tasks
        play: action association; task worker @task_reputation
      - say: second_partner
        play: take partner_asia; choose sponsors
      - say: donate
        play: donate; done
      - {say: recap}
    puzzle:
      start: {game: cougar, after: 15}
      goals:
        flipped: {figure: gain upgraded, least: 1}
        points: {figure: gain conservation, least: 1}
      answer: action association; take university_science_reputation; choose cards; donate; done

  ending:
    rule: end_trigger
    start: {game: whole, after: 70}
    figures:
      python: piece 474
      bushbaby: piece 452
      final_appeal: final appeal
      final_conservation: final conservation
      final_target: final target
      final_total: final total
    steps:
      - {say: distance, point: [appeal_track, conservation_track, "0:distance"]}
      - say: cross
        play: action animals; play 474 @d5+d6; play 452 @a5+a6+b6
      - say: last_turns
        play: done; action build; build pavilion @d6; done
      - {say: end_effects}
      - {say: count}
    puzzle:
      start: {game: tortoise, after: 60}
      point: ["0:distance"]
      goals:
        short_by: {figure: after distance, most: 0}
      answer: action association; take partner_asia; done

games:
  first:
    seats: [human, normal]
    seed: 11
    lines:
      - pick +511 +490 +420 +114
      - pick +244 +132 +527 +115
      - action association; take partner_europe; done
      - action association; take university_science_reputation; done
      - action build; build enclosure_2 @a2+a3; done
      - action build; build petting_zoo @a3+b3+c3; take 462; done
      - action animals; play 511 @a5+a6+b6; build pavilion @a1; done
      - action cards; take deck; pick +485; done
      - action cards; snap 123; done
      - action sponsors; play 244; build sponsor_244 @c5+d4+d5+e4; done
      - action animals; done
      - action build; build enclosure_2 @a1+a2; choose cards; done
      - action sponsors; done; pick +483
      - pick +422 +115 +223; action association; take university_science_2; choose association; done
  whole:
    seats: [human, normal]
    seed: 11
    lines:
      - pick +511 +490 +420 +114
      - pick +244 +132 +527 +115
      - action association; take partner_europe; done
      - action association; take university_science_reputation; done
      - action build; build enclosure_2 @a2+a3; done
      - action build; build petting_zoo @a3+b3+c3; take 462; done
      - action animals; play 511 @a5+a6+b6; build pavilion @a1; done
      - action cards; take deck; pick +485; done
      - action cards; snap 123; done
      - action sponsors; play 244; build sponsor_244 @c5+d4+d5+e4; done
      - action sponsors; done; pick +490
      - pick +422 +115 +223; action association; take university_hand_limit; choose cards; done
      - "action association; support token_4 @123/1; choose effect:123:gain:conservation:2;
        choose cards; choose association; done"
      - action build; build enclosure_2 @a1+a2; choose association; done
      - action build; build enclosure_5 @b4+b5+c3+c4+c5; take 256; done
      - action animals; play 462 @a5+a6+b6; play 527 @a3+b3+c3; done
      - action sponsors; play 256; build sponsor_256 @d2+d3; done
      - action cards; take 258; take deck; take deck; take deck; pick +497; done
      - action cards *1; take 217; take 471; take deck; take deck; pick +465; done
      - action sponsors; play 258; done
      - action animals; play 471 @b4+b5+c3+c4+c5; pick +446 +217; play 420 @a2+a3; done
      - action cards; take 501; take deck; pick +498; done
      - >-
        choose bonus_reputation_2; action association; task worker @task_reputation;
        take partner_asia; choose sponsors; donate; done
      - action association; task worker @task_reputation; donate; take partner_europe; done
      - action build; build enclosure_3 @e3+e4+f4; take deck; done
      - action build; build enclosure_3 @d2+d3+e2; done
      - action sponsors; play 247; build sponsor_247 @g3+h2+h3+h4; done
      - action sponsors *1; play 212; pick +132; done
      - >-
        action association *1; take university_science_reputation; take 404; donate;
        choose bonus_enclosure_3; build enclosure_3 @e5+e6+f6; take deck; done
      - >-
        action animals; play 501 @d2+d3+e2; build pavilion @f4; take 445; build pavilion @b4;
        play 445 @a1+a2; done; done
      - action cards; take 211; take 477; take deck; take deck; pick +475; done
      - action cards; take deck; take deck; take deck; take deck; pick +224; done
      - action sponsors *1; play 211; build enclosure_1 @i3; done
      - "action sponsors *2; play 254; choose effect:254:gain:conservation:1; choose worker;
        choose effect:254:take_card::1; take deck; done"
      - >-
        action animals; play 443 @e3+e4+f4; build enclosure_1 @h5; play 496 @e5+e6+f6; pick +246;
        done
      - action association; support token_4 @106/3; choose bonus_money_5; done
      - action build; build pavilion @h6; take deck; done
      - action build; build enclosure_2 @g6+h6; take deck; done
      - action cards; take deck; take deck; take deck; pick +257; done
      - action sponsors; play 233; done
      - action sponsors; done; pick +114 +428 +249 +246 +404
      - >-
        action association; task worker @task_reputation; take 512; donate;
        choose bonus_multiplier; choose animals; done
      - "action association *2; support token_1 @107/1; choose effect:107:gain:conservation:5;
        pick +final_1"
      - pick +final_9
      - snap 241; task worker @task_reputation; done; done
      - action animals; play 522 @a3+b3+c3; play 512 @g6+h6; pick +227 +486; action animals; done
      - action build; build enclosure_3 @f1+f2+g1; done
      - action cards; take deck; take deck; take deck; take deck; pick +260; done
      - action animals; play 477 @i3; snap 410; play 410 @h5; done
      - "action sponsors *1; play 252; choose effect:252:hunt::1; build sponsor_252 @f1+f2+g2+h3;
        done"
      - action association; take partner_africa; done; done
      - action cards; take 521; take deck; pick +461; done
      - action sponsors; play 241; done
      - action association *1; support token_6 @123/2; done; done
      - action animals; play 408 @f1+f2+g1; choose association @slot_5; done
      - action sponsors; play 225; done
      - action build; build pavilion @e2; done
      - action association *2; take university_science_2; done; done
      - action cards; take deck; take deck; take deck; pick +488; done
      - action build; build enclosure_3 @h4+i3+i4; done
      - action sponsors; done; pick +518
      - pick +227 +507
      - snap 474
      - "action association *1; take partner_australia; choose effect:partner_australia:upgrade::1;
        choose animals; pick +456; donate; done"
      - "action association *2; support token_2 @120/2 +443; choose a5+a6+b6;
        choose effect:120:gain:reputation:1; build enclosure_2 @d5+d6; donate;
        task worker @task_reputation; done"
      - "action animals; play 450 @h4+i3+i4; choose effect:450:pouch::1; pick +455; pick +458; done"
      - action association *1; done; done
      - action build; build pavilion @h2; done
      - action cards; take 452; take 472; done
      - action association; task worker @task_reputation; donate; done
  cougar:
    seats: [human, normal]
    seed: 13
    lines:
      - pick +244 +209 +252 +524
      - pick +413 +253 +261 +522
      - action association; take university_science_reputation; done
      - action association; take university_science_2; done
      - action build; build petting_zoo @a3+b3+c3; take 520; done
      - action build; build petting_zoo @a2+b3+b4; done
      - action cards; take deck; pick +435; done
      - action cards; snap 212; done
      - action sponsors; play 244; build sponsor_244 @c5+d4+d5+e4; done
      - "action sponsors *1; play 253; choose effect:253:build:sponsor_253:1;
        build sponsor_253 @c5+d6+e5+f6; take deck; play 222; choose association; done"
      - action build; build enclosure_2 @a1+a2; choose cards; done
      - action animals; play 413 @a5+a6+b6; play 522 @a2+b3+b4; done
      - action animals; play 521 @a3+b3+c3; play 524 @a3+b3+c3; discard 252; done
      - action cards; pick +232; done
      - pick +448; action association; take university_hand_limit; choose association; done
  tortoise:
    seats: [human, normal]
    seed: 14
    lines:
      - pick +471 +494 +113 +121
      - pick +484 +415 +501 +128
      - action build; build enclosure_3 @b5+c4+c5; done
      - action association; take partner_asia; done
      - action association; take partner_africa; done
      - action animals; play 501 @a5+a6+b6; build pavilion @c5; build pavilion @a3; done
      - action animals; play 471 @b5+c4+c5; pick +113 +494; done
      - action cards; pick +464; done
      - action cards; done
      - action sponsors; done; pick +459
      - action build; build petting_zoo @a2+a3+b4; done
      - action association; take partner_europe; choose cards; done
      - "action association *1; support token_4 @121/2 +471; choose effect:121:gain:conservation:4;
        choose effect:conservation_track:milestone::2; choose animals; choose bonus_partner_zoo;
        take partner_americas; choose cards; done"
      - action build; build enclosure_5 @d4+d5+e3+e4+f4; take deck; done
      - action build; build pavilion @a1; done
      - action animals; play 484 @d4+d5+e3+e4+f4; done
      - action animals; choose association; done
      - action cards; take deck; take deck; take deck; take deck; pick +415; done
      - action cards; take deck; take deck; take deck; pick +218; done
      - action build; build petting_zoo @g3+h2+h3; done
      - action sponsors; fundraise; done
      - >-
        pick +257 +404 +114; action association *1; support token_4 @121/3 +484;
        choose association; done
      - >-
        action association; take partner_europe; donate; choose bonus_university;
        take university_science_reputation; task worker @task_reputation; done
      - action sponsors; play 261; choose bonus_multiplier; choose association; done
      - action cards; take 478; take deck; done
      - action association *1; take partner_africa; donate; action association; donate; done
      - >-
        action animals *1; take 504; play 460 @a5+a6+b6; play 478 @b5+c4+c5; pick +457 +474;
        choose build @slot_1; done
      - action build; build enclosure_2 @a1+a2; choose animals; done
      - action sponsors; play 211; build enclosure_1 @c3; take deck; done
      - action build; build pavilion @i3; done
      - "action association; support token_2 @122/3 +460; choose a5+a6+b6;
        choose effect:122:gain:conservation:3; pick +final_4"
      - pick +final_2
      - "choose effect:122:gain:reputation:1; build enclosure_2 @d4+e4; done"
      - action animals; build pavilion @c3; take deck; done
      - x_token build; done
      - action cards; take 431; take deck; take deck; take deck; pick +440; done
      - "action sponsors *2; play 248; build sponsor_248 @f4+g3+h2+h3; choose effect:h2:hire::1;
        take deck; done"
      - action sponsors; play 239; done
      - "action association *1; take university_hand_limit;
        choose effect:university_hand_limit:upgrade::1; choose sponsors; done"
      - >-
        action build *1; build enclosure_5 @h4+h5+h6+i4+i5; choose bonus_enclosure_3;
        build enclosure_3 @d2+d3+e2; done
      - action cards; take 247; take 441; take deck; take deck; pick +240; done
      - action cards; take 480; take deck; done
      - action build; build pavilion @i3; done
      - action sponsors; done; pick +212 +210 +480
      - >-
        build enclosure_2 @e5+f6; take 512; action sponsors *1; play 247;
        build sponsor_247 @h4+h5+h6+i4; take 490; done
      - action animals; play 431 @h4+h5+h6+i4+i5; pick +final_1; done
      - action association *1; support token_7 @115/3 +478; done; done
      - action cards; take deck; take deck; done
      - action sponsors *2; play 251; done
      - action association; support token_6 @107/3; donate; done
      - "action animals; play 443 @a5+a6+b6; build enclosure_1 @d2; play 512 @d4+e4;
        choose effect:512:perceive::4; pick +244 +483; build enclosure_1 @b3; done"
      - action animals; play 405 @a1+a2; choose cards @slot_1; done
      - action association *2; support token_6 @107/2; done; done
      - x_token build; done
      - action sponsors; play 207; done
      - action animals; play 439 @flock; done
      - action cards; take 434; take deck; take deck; take 245; pick +441; done
      - action sponsors; done
      - "pick +226 +245 +244 +236; build enclosure_2 @g1+g2; action animals *1; play 434 @g1+g2;
        play 483 @e5+f6; choose effect:483:constrict::1; done"
      - action association *2; support token_7 @128/3; donate; done
  penguins:
    seats: [human, normal]
    seed: 15
    lines:
      - pick +507 +248 +236 +217
      - pick +443 +214 +524 +237
      - action association; take university_science_reputation; done
      - action association; done
      - action sponsors; play 236; done
      - action cards; snap 244; done
      - action build; build enclosure_5 @a2+a3+b3+b4+c3; take deck; done
      - action sponsors; play 244; build sponsor_244 @b4+c3+c4+c5; take deck; done
      - action build; build enclosure_1 @a1; choose cards; done
      - action build; build petting_zoo @a1+a2+b3; choose cards; done
      - action cards; take deck; take deck; take deck; take deck; pick +406; done
      - action animals; play 524 @a1+a2+b3; discard 480; play 454 @a5+a6+b6; pick +443 +237; done
      - action animals; play 410 @a1; play 507 @a5+a6+b6; done
      - action cards; take 226; take deck; take deck; pick +226; done
      - action sponsors *1; play 248; build sponsor_248 @c5+d6+e6+f6; take deck; done
  pavilions:
    seats: [human, normal]
    seed: 16
    lines:
      - pick +521 +130 +212 +412
      - pick +511 +241 +201 +127
      - action association; take university_science_reputation; done
      - action association; take university_hand_limit; done
      - action sponsors; play 212; pick +412; done
      - action animals; build pavilion @c5; done
      - action build; build petting_zoo @a2+b3+b4; done
      - action build; build enclosure_5 @a2+a3+b3+b4+c3; take deck; done
      - action build; build pavilion @a1; choose cards; done
      - action build; build pavilion @a1; done
      - action build; build pavilion @c5; done
      - action cards; take deck; pick +426; done
      - action cards; take 497; take 132; take deck; take deck; pick +478; done
      - action sponsors; fundraise; done; pick +427
      - >-
        pick +132 +405; action animals; play 497 @a5+a6+b6; build pavilion @c3; take deck;
        play 521 @a2+b3+b4; done
      - "action association; support token_4 @119/2 +511; choose effect:119:gain:conservation:4;
        choose effect:conservation_track:milestone::2; choose cards; choose bonus_x_token_3;
        choose association; done"
      - action association; support token_4 @130/3; choose association; done
      - action cards *1; take 445; take deck; take deck; pick +475; done
      - action build; build enclosure_3 @d4+e3+e4; done
      - action build; build petting_zoo @d2+d3+e3; done
      - action cards; take deck; take 493; take deck; pick +460; done
      - action animals; play 445 @a5+a6+b6; discard 127; discard 201; play 519 @d2+d3+e3; done
  tapir:
    seats: [human, normal]
    seed: 17
    lines:
      - pick +229 +524 +257 +228
      - pick +455 +435 +119 +232
      - action association; take partner_australia; done
      - action build; build enclosure_3 @b3+b4+c3; take 115; done
      - action sponsors; play 257; build sponsor_257 @a1+a2; done
      - action animals; play 435 @a5+a6+b6; discard 232; discard 499; discard 432; done
      - action build; build petting_zoo @a3+b3+c3; take 227; done
  research:
    seats: [human, normal]
    seed: 18
    lines:
      - pick +213 +495 +123 +114
      - pick +513 +410 +404 +256
      - action association; take university_science_reputation; done
      - action sponsors; play 256; build sponsor_256 @b5+c5; done
  owls:
    seats: [human, normal]
    seed: 19
    lines:
      - pick +247 +214 +446 +117
      - pick +460 +249 +523 +504
      - action association; take university_science_reputation; done
      - action build; build petting_zoo @a2+b3+b4; done
      - action cards; done
      - action association; take university_hand_limit; done
      - action build; build enclosure_2 @b5+c5; done
      - action cards; take deck; pick +504; done
      - action sponsors; play 214; choose cards @slot_1; done
      - "action sponsors *1; play 249; choose effect:249:perceive::2; pick +491;
        build sponsor_249 @c5+d5+e4; done"
      - action build; build petting_zoo @a2+b3+b4; done
      - action cards; done
      - action build; build pavilion @a1; choose cards; done
      - action build; build enclosure_1 @a1; done
      - action cards; take deck; take deck; pick +439; done
      - action animals; play 523 @a2+b3+b4; play 491 @a5+a6+b6; done
      - action cards; take deck; done; pick +499 +422 +446 +117
