# Alhambra's lessons. models/lessons describes the chapters, the moves and the figures.
chapters:
  buying:
    rule: buy
    start: {game: first}
    figures:
      arcades: piece arcades-7-ES
      seraglio: piece seraglio-5-SW
      chambers: piece chambers-7-NE
      garden: piece garden-7-NSW
      spent: loss money
      seraglio_price: price seraglio-5-SW
    steps:
      - {say: aim, point: [ground, majorities]}
      - {say: market, point: [market, hand]}
      - say: exact
        play: buy arcades-7-ES @0,1 +denar-3a +denar-4a
      - say: overpay
        play: buy seraglio-5-SW @-1,1 +ducat-7b
      - say: build
        play: >-
          place arcades-7-ES @0,1; place seraglio-5-SW @-1,1; end_turn; take +denar-7c; end_turn;
          buy garden-11 +florin-4b +florin-7a; buy arcades-6-SW +ducat-6c; take +denar-7a;
          place garden-11 @-1,0; place arcades-6-SW @0,1; end_turn
      - say: money
        point: [chambers-7-NE]
        play: >-
          take +florin-7b; end_turn; buy garden-7-NSW +denar-7c; buy pavilion-5-NW +ducat-7a;
          place pavilion-5-NW @0,-1; place garden-7-NSW @-1,0; end_turn;
          buy seraglio-3-ESW +ducat-5b; place seraglio-3-ESW @-1,1; end_turn
      - {say: recap, point: [market, hand]}
    puzzle:
      start: {game: first, after: 6}
      goals:
        built: {figure: gain built, least: 2}
        took: {figure: events took, least: 1}
      answer: >-
        buy chambers-7-NE @1,0 +florin-7b; buy chambers-9-W @0,-1 +denar-9b; take +dirham-7c;
        place chambers-7-NE @1,0; place chambers-9-W @0,-1; end_turn

  walls:
    rule: walls
    start: {game: first, after: 9}
    figures:
      chambers: piece chambers-9-W
      tower: piece tower-8-NES
      wall_after: after wall
    steps:
      - {say: sides, point: [ground]}
      - say: matching
        play: buy chambers-9-W @0,-1 +denar-9b
      - say: refill
        play: >-
          take +florin-5c; place chambers-9-W @0,-1; end_turn; take +ducat-8c; end_turn;
          buy chambers-7-SW +denar-7a; take +dirham-2b +ducat-3c; place chambers-7-SW @-2,0;
          end_turn
      - {say: outer_wall, point: ["wall:length", "majority:0:wall"]}
      - say: save_up
        point: [tower-8-NES]
        play: >-
          take +denar-8c; end_turn; buy arcades-8-N +ducat-8c; take +ducat-6b;
          place arcades-8-N @1,-1; end_turn; take +denar-5c; end_turn
      - say: lengthen
        play: buy tower-8-NES @1,-1 +denar-8c; take +ducat-8a; place tower-8-NES @1,-1; end_turn
      - {say: stay_open, point: ["wall:length"]}
    puzzle:
      start: {game: first, after: 60}
      goals:
        longer: {figure: gain wall, least: 2}
      answer: >-
        buy chambers-8-NW @-1,-2 +denar-8a; take +florin-4a; place chambers-8-NW @-1,-2; end_turn

  scoring:
    rule: majorities
    start: {game: first, after: 18}
    figures:
      tower: piece tower-9-NW
      tower_prize: prize tower 1 1
      pavilion_prize: prize pavilion 1 1
      second_first: prize tower 2 1
      second_second: prize tower 2 2
      last_first: prize tower 3 1
      tower_points: forecast tower
      tower_points_after: after forecast tower
      arcades_points: forecast arcades
    steps:
      - {say: majorities, point: [majorities]}
      - {say: ties, point: ["majority:0:arcades"]}
      - say: when
        point: ["supply:outlook"]
        play: take +dirham-2c +dirham-3b; end_turn
      - {say: first_scoring}
      - {say: more_places, point: [majorities]}
      - say: more_places
        play: >-
          take +dirham-6a; end_turn; buy tower-11 +denar-5c +denar-6b; take +dirham-5b;
          place tower-11 @-2,-1; end_turn
      - say: take_the_lead
        point: ["majority:0:tower"]
        play: >-
          buy tower-9-NW @-1,0 +dirham-2c +dirham-7c; take +dirham-9a; place tower-9-NW @-1,0;
          end_turn
      - {say: recap, point: [majorities]}
    puzzle:
      start: {game: first, after: 30}
      point: [majorities]
      goals:
        raised: {figure: gain forecast, least: 6}
      answer: buy arcades-8-E @0,-2 +florin-9b; place arcades-8-E @0,-2; end_turn

  reserve:
    rule: redesign
    start: {game: second, after: 91}
    figures:
      garden: piece garden-9-E
      pavilion: piece pavilion-3-SW
      gained: gain wall
    steps:
      - {say: reserve, point: [reserve]}
      - say: set_aside
        play: >-
          buy garden-9-E @reserve +ducat-1c +ducat-8a; take +dirham-5b; place garden-9-E @reserve;
          end_turn; buy tower-11-S +florin-2c +florin-3b +florin-6c;
          buy chambers-5-NSW +ducat-1a +ducat-4b; take +ducat-7b; place tower-11-S @-4,1;
          place chambers-5-NSW @-5,1; end_turn; buy garden-10-N +dirham-3a +dirham-7c;
          buy arcades-9 +ducat-6a +ducat-7a; place garden-10-N @-5,-2; place arcades-9 @-6,-2;
          end_turn
      - {say: redesign, point: [reserve, ground]}
      - say: buy_first
        play: >-
          buy seraglio-9 @-4,-1 +florin-9a; buy pavilion-8 @-4,0 +denar-2b +denar-6b;
          buy arcades-6-NE @-3,0 +ducat-6c
      - say: swap
        play: swap pavilion-3-SW @-5,-1
      - {say: recap, point: ["wall:length"]}
    puzzle:
      start: {game: second, after: 85}
      point: [reserve]
      goals:
        spent: {figure: loss money, most: 0}
        longer: {figure: gain wall, least: 2}
      answer: add pavilion-3-SW @-5,-1; end_turn

  ending:
    rule: last_market
    start: {game: first, after: 96}
    steps:
      - {say: bag, point: [bag]}
      - say: spend
        point: ["majority:0:tower"]
        play: buy tower-9-NE @-3,0 +florin-9a; buy tower-10-W @-6,3 +ducat-1b +ducat-9a
      - say: hoard
        play: >-
          take +ducat-3c; place tower-9-NE @-3,0; place tower-10-W @-6,3; end_turn; take +denar-5b;
          end_turn; buy chambers-10 +florin-3c +florin-7c; buy tower-11-N +dirham-2b +dirham-9c;
          buy tower-13-E +denar-2b +denar-3c +denar-9a; place tower-13-E @2,-2;
          place chambers-10 @-1,-1; place tower-11-N @-1,-2; end_turn
      - {say: leftovers}
      - say: leftovers
        play: place chambers-9-S @1,0; place arcades-4-NES @1,1
      - {say: last_scoring}
    puzzle:
      start: {game: first, after: 93}
      point: ["majority:0:garden"]
      goals:
        gardens: {figure: after buildings garden, least: 4}
      answer: >-
        buy garden-12-S @-4,3 +dirham-3a +dirham-9b; buy garden-8-SW @reserve +florin-8a;
        buy garden-10-N @-5,3 +denar-5a +denar-6a; place garden-12-S @-4,3;
        place garden-10-N @-5,3; place garden-8-SW @-5,4; end_turn

games:
  first:
    seats: [human, normal, normal]
    seed: 114
    lines:
      - >-
        buy arcades-7-ES +denar-3a +denar-4a; buy seraglio-5-SW +ducat-7b;
        place seraglio-5-SW @0,1; place arcades-7-ES @1,1; end_turn
      - take +denar-7c; end_turn
      - >-
        buy garden-11 +florin-4b +florin-7a; buy arcades-6-SW +ducat-6c; take +denar-7a;
        place garden-11 @-1,0; place arcades-6-SW @0,1; end_turn
      - take +florin-7b; end_turn
      - >-
        buy garden-7-NSW +denar-7c; buy pavilion-5-NW +ducat-7a; place pavilion-5-NW @0,-1;
        place garden-7-NSW @-1,0; end_turn
      - buy seraglio-3-ESW +ducat-5b; place seraglio-3-ESW @-1,1; end_turn
      - buy chambers-7-NE +florin-7b; take +dirham-7c; place chambers-7-NE @1,0; end_turn
      - take +denar-5b; end_turn
      - take +denar-2b +florin-3c; end_turn
      - buy chambers-9-W +denar-9b; take +florin-5c; place chambers-9-W @0,-1; end_turn
      - take +ducat-8c; end_turn
      - buy chambers-7-SW +denar-7a; take +dirham-2b +ducat-3c; place chambers-7-SW @-2,0; end_turn
      - take +denar-8c; end_turn
      - buy arcades-8-N +ducat-8c; take +ducat-6b; place arcades-8-N @1,-1; end_turn
      - take +denar-5c; end_turn
      - buy tower-8-NES +denar-8c; take +ducat-8a; place tower-8-NES @1,-1; end_turn
      - take +dirham-2a +ducat-2c +florin-1b; end_turn
      - take +denar-6b; end_turn
      - take +dirham-2c +dirham-3b; end_turn
      - take +dirham-6a; end_turn
      - buy tower-11 +denar-5c +denar-6b; take +dirham-5b; place tower-11 @-2,-1; end_turn
      - take +dirham-9a; end_turn
      - take +florin-6c; end_turn
      - take +denar-3c +florin-2a; end_turn
      - buy tower-9-NW +dirham-9a; take +ducat-4b +florin-1c; place tower-9-NW @-1,0; end_turn
      - >-
        buy tower-9-ES +dirham-1b +dirham-2a +dirham-6a; buy garden-8-NE +florin-3a +florin-6c;
        place garden-8-NE @2,-1; place tower-9-ES @2,0; end_turn
      - buy pavilion-3-SW +dirham-5b; place pavilion-3-SW @-3,-1; end_turn
      - take +florin-9b; end_turn
      - take +denar-9c; end_turn
      - take +ducat-9c; end_turn
      - buy arcades-8-E +florin-9b; place arcades-8-E @0,-2; end_turn
      - take +dirham-8a; end_turn
      - take +florin-8b; end_turn
      - >-
        buy seraglio-6-ES +florin-1c +florin-5c; take +dirham-8c; place seraglio-6-ES @-1,1;
        end_turn
      - take +ducat-7c; end_turn
      - take +dirham-5c; end_turn
      - take +florin-9a; end_turn
      - buy garden-10 +ducat-3a +ducat-7c; take +ducat-9b; place garden-10 @0,1; end_turn
      - take +dirham-9c; end_turn
      - >-
        buy tower-11-S +dirham-3b +dirham-8c; take +denar-1a +denar-4b; place tower-11-S @-2,1;
        end_turn
      - buy pavilion-7-E +ducat-9b; place pavilion-7-E @0,2; end_turn
      - buy pavilion-2-NEW +ducat-3c; place pavilion-2-NEW @-3,-2; end_turn
      - take +denar-8a; end_turn
      - take +florin-6b; end_turn
      - >-
        buy garden-9-E +ducat-9c; buy garden-6-ESW +florin-8b; place garden-9-E @1,1;
        place garden-6-ESW @1,2; end_turn
      - take +denar-2a +ducat-3b; end_turn
      - buy pavilion-8 +ducat-2c +ducat-6b; take +dirham-7a; place pavilion-8 @0,3; end_turn
      - take +denar-3b +ducat-1c; end_turn
      - take +dirham-6b; end_turn
      - take +denar-8b; end_turn
      - take +denar-7b; end_turn
      - take +dirham-3a +ducat-2b; end_turn
      - take +florin-9c; end_turn
      - >-
        buy chambers-11 +denar-1b +denar-3b +denar-7b; take +denar-9a; place chambers-11 @0,-1;
        end_turn
      - >-
        buy tower-7-NEW +denar-1a +denar-2a +denar-4b; buy seraglio-7-W +ducat-3b +ducat-4b;
        take +florin-6a; place seraglio-7-W @-3,1; place tower-7-NEW @0,-3; end_turn
      - take +dirham-4a +florin-1a; end_turn
      - take +denar-4c; end_turn
      - take +florin-8a; end_turn
      - buy tower-12 +dirham-4a +dirham-8a; take +ducat-4a; place tower-12 @1,3; end_turn
      - buy seraglio-4-NE +denar-4c; take +florin-8c; place seraglio-4-NE @1,0; end_turn
      - buy chambers-8-NW +denar-8a; take +florin-4a; place chambers-8-NW @-1,-2; end_turn
      - >-
        buy garden-8-NW +florin-1a +florin-1b +florin-6b; buy chambers-5-NSW +denar-5b;
        buy pavilion-4-ES +ducat-4a; take +florin-5a; place pavilion-4-ES @0,4;
        place chambers-5-NSW @-1,1; place garden-8-NW @-1,4; end_turn
      - buy arcades-6-NE +florin-8c; place arcades-6-NE @0,-2; end_turn
      - take +denar-5a; end_turn
      - take +dirham-4c; end_turn
      - take +florin-4c; end_turn
      - buy seraglio-8-S +ducat-8a; take +ducat-9a; place seraglio-8-S @-3,2; end_turn
      - take +ducat-6a; end_turn
      - take +dirham-1a +ducat-2a; end_turn
      - take +dirham-4b +ducat-1b; end_turn
      - take +ducat-8b; end_turn
      - take +denar-2c +ducat-1a; end_turn
      - take +denar-6a; end_turn
      - take +ducat-5c; end_turn
      - take +ducat-4c; end_turn
      - take +denar-6c; end_turn
      - take +dirham-3c +florin-2c; end_turn
      - take +florin-7c; end_turn
      - buy garden-10-W +dirham-4b +dirham-6b; take +dirham-9b; place garden-10-W @-4,2; end_turn
      - buy arcades-10 +dirham-4c +dirham-6c; take +dirham-8b; place arcades-10 @-1,5; end_turn
      - take +denar-1c +florin-2b; end_turn
      - take +ducat-5a; end_turn
      - take +florin-5b; end_turn
      - take +dirham-1c +florin-3b; end_turn
      - take +ducat-6c; end_turn
      - take +florin-1b +florin-4b; end_turn
      - take +dirham-7b; end_turn
      - take +denar-3b; end_turn
      - take +dirham-6a; end_turn
      - take +denar-7c; end_turn
      - take +ducat-3a; end_turn
      - buy pavilion-6-N +dirham-6a; take +dirham-6b; place pavilion-6-N @reserve; end_turn
      - >-
        buy chambers-6-ES +dirham-1a +dirham-5c; take +dirham-6c; place chambers-6-ES @1,-1;
        end_turn
      - >-
        buy garden-8-SW +florin-8a; buy garden-12-S +dirham-3a +dirham-9b;
        buy garden-10-N +denar-5a +denar-6a; place garden-12-S @-4,3; place garden-10-N @-5,3;
        place garden-8-SW @-5,4; end_turn
      - buy arcades-9 +florin-9c; take +florin-6c; place arcades-9 @-2,5; end_turn
      - buy arcades-5-NW +florin-2a +florin-3b; take +ducat-6b; place arcades-5-NW @1,-2; end_turn
  second:
    seats: [human, normal, normal]
    seed: 115
    lines:
      - take +dirham-7a; end_turn
      - take +florin-9c; end_turn
      - take +ducat-9a; end_turn
      - >-
        buy chambers-7-SW +dirham-7a; buy chambers-9-S +florin-2b +florin-8a;
        place chambers-7-SW @0,1; place chambers-9-S @-1,0; end_turn
      - take +denar-8a; end_turn
      - take +denar-1b +dirham-1a +ducat-2a; end_turn
      - take +dirham-9a; end_turn
      - take +ducat-7b; end_turn
      - >-
        buy garden-12-S +denar-1b +denar-2c +denar-9b; take +dirham-2a +ducat-3c;
        place garden-12-S @-1,0; end_turn
      - buy seraglio-8-S +dirham-9a; place seraglio-8-S @-2,0; end_turn
      - buy garden-6-ESW +denar-8a; place garden-6-ESW @0,1; end_turn
      - >-
        buy tower-10-W +ducat-2a +ducat-3c +ducat-5c; take +florin-9b; place tower-10-W @0,1;
        end_turn
      - take +florin-7c; end_turn
      - take +ducat-3b +florin-1b; end_turn
      - take +dirham-9b; end_turn
      - buy tower-11 +florin-4c +florin-7c; take +florin-8b; place tower-11 @-3,0; end_turn
      - >-
        buy pavilion-6-N +florin-6a; buy arcades-8-E +ducat-3b +ducat-5a; take +florin-7a;
        place arcades-8-E @0,-1; place pavilion-6-N @0,-2; end_turn
      - >-
        buy chambers-10 +florin-1a +florin-9b; buy garden-10-W +dirham-1a +dirham-9b;
        buy seraglio-6-ES +ducat-9a; place garden-10-W @0,2; place chambers-10 @-2,0;
        place seraglio-6-ES @-2,1; end_turn
      - buy garden-8-SW +florin-8b; take +ducat-8a; place garden-8-SW @-4,0; end_turn
      - buy arcades-7-ES +florin-7a; take +denar-5c; place arcades-7-ES @1,0; end_turn
      - take +denar-9c; end_turn
      - take +ducat-1b +florin-4b; end_turn
      - buy chambers-9-W +denar-4a +denar-5c; take +ducat-5b; place chambers-9-W @-1,-2; end_turn
      - buy tower-9-ES +denar-9c; take +ducat-6b; place tower-9-ES @1,0; end_turn
      - take +ducat-9c; end_turn
      - take +denar-2b +ducat-2c; end_turn
      - take +dirham-5b; end_turn
      - >-
        buy arcades-10 +ducat-1b +ducat-9c; take +ducat-4a +florin-1c; place arcades-10 @-3,1;
        end_turn
      - buy seraglio-4-NE +ducat-5b; place seraglio-4-NE @-1,-3; end_turn
      - take +denar-7b; end_turn
      - buy garden-8-NW +ducat-8a; take +denar-1a +dirham-4a; place garden-8-NW @0,-1; end_turn
      - take +denar-9a; end_turn
      - >-
        buy tower-7-NEW +dirham-2a +dirham-5b; take +ducat-1a +ducat-4b; place tower-7-NEW @-2,-1;
        end_turn
      - take +ducat-7a; end_turn
      - take +denar-5a; end_turn
      - take +dirham-7b; end_turn
      - take +denar-8c; end_turn
      - buy tower-8-NES +denar-3c +denar-5a; take +dirham-8a; place tower-8-NES @1,-2; end_turn
      - buy chambers-6-ES +denar-7b; place chambers-6-ES @0,3; end_turn
      - take +florin-6b; end_turn
      - take +denar-7c; end_turn
      - take +denar-3a +ducat-2b; end_turn
      - >-
        buy chambers-11 +florin-1c +florin-4b +florin-6b; take +dirham-1c +dirham-4c;
        place chambers-11 @-3,2; end_turn
      - take +dirham-9c; end_turn
      - take +dirham-8c; end_turn
      - >-
        buy garden-8-NE +dirham-4a +dirham-4c; buy seraglio-3-ESW +denar-8c;
        place garden-8-NE @-2,2; place seraglio-3-ESW @-2,3; end_turn
      - >-
        buy seraglio-5-SW +dirham-5a; buy pavilion-2-NEW +florin-9c; place pavilion-2-NEW @1,-1;
        place seraglio-5-SW @-1,0; end_turn
      - buy garden-7-NSW +dirham-7b; take +florin-4a; place garden-7-NSW @-1,3; end_turn
      - take +dirham-6a; end_turn
      - take +dirham-3b +florin-2a; end_turn
      - take +dirham-3c; end_turn
      - >-
        buy chambers-7-NE +dirham-1b +dirham-6a; take +dirham-6c; place chambers-7-NE @-4,-1;
        end_turn
      - take +florin-5c; end_turn
      - take +denar-6a; end_turn
      - take +florin-5a; end_turn
      - >-
        buy seraglio-7-W +florin-2a +florin-5c; buy tower-9-NW +dirham-9c;
        buy arcades-8-N +denar-9a; place arcades-8-N @-2,-3; place tower-9-NW @-3,-3;
        place seraglio-7-W @-1,-1; end_turn
      - >-
        buy garden-10 +dirham-2b +dirham-8c; take +denar-1c +denar-4c; place garden-10 @-3,1;
        end_turn
      - take +ducat-9b; end_turn
      - >-
        buy pavilion-3-SW +dirham-3b; buy pavilion-7-E +denar-7c; take +florin-9a;
        place pavilion-7-E @-3,-2; place pavilion-3-SW @reserve; end_turn
      - buy arcades-4-NES +denar-4c; take +florin-5b; place arcades-4-NES @1,2; end_turn
      - take +denar-2a +denar-3b; end_turn
      - take +denar-8b; end_turn
      - take +dirham-8b; end_turn
      - take +ducat-8b; end_turn
      - take +denar-6b; end_turn
      - take +ducat-3a +florin-2c; end_turn
      - take +florin-3a; end_turn
      - take +denar-7a; end_turn
      - take +dirham-4b; end_turn
      - take +florin-8c; end_turn
      - take +florin-7b; end_turn
      - take +florin-3b; end_turn
      - buy tower-13-E +ducat-4a +ducat-9b; take +ducat-6a; place tower-13-E @-2,-1; end_turn
      - take +ducat-4c; end_turn
      - take +florin-6c; end_turn
      - take +dirham-7c; end_turn
      - take +ducat-8c; end_turn
      - take +ducat-7c; end_turn
      - take +dirham-3a; end_turn
      - buy tower-11-N +ducat-4c +ducat-7b; take +ducat-6c; place tower-11-N @-4,-2; end_turn
      - take +denar-5b; end_turn
      - take +denar-6c; end_turn
      - >-
        buy chambers-8-NW +florin-1b +florin-7b; take +denar-4b +ducat-1c;
        place chambers-8-NW @-5,-2; end_turn
      - buy arcades-5-NW +florin-5b; take +denar-9c; place arcades-5-NW @1,-1; end_turn
      - take +florin-5c; end_turn
      - buy tower-12 +denar-4b +denar-8b; take +ducat-8a; place tower-12 @-5,-1; end_turn
      - buy pavilion-5-NW +denar-5b; take +dirham-1a +florin-3c; place pavilion-5-NW @-3,0; end_turn
      - buy arcades-6-SW +denar-6c; take +denar-4c; place arcades-6-SW @-5,-1; end_turn
      - take +florin-4b; end_turn
      - buy tower-9-NE +denar-9c; take +dirham-6a; place tower-9-NE @2,-1; end_turn
      - take +dirham-2b +dirham-3b; end_turn
