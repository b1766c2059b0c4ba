# Harmonies' lessons. models/lessons describes the chapters, the moves and the figures.
figures:
  gained: gain score
  just_gained: earlier gain score
  animals_gained: gain score animals

chapters:
  turn:
    rule: a_turn
    start: {game: first}
    steps:
      - {say: aim, point: ["0:plate", "0:score"]}
      - {say: turn, point: [groups, row]}
      - say: card
        play: card ray
      - say: first_token
        point: [ray]
        play: place gray-21 @a2
      - say: other_tokens
        play: place brown-19 @a1; place yellow-11 @a4
      - say: end
        play: end; place gray-19 @a2; place gray-2 @a1; place blue-21 @a3; card otter; end
      - say: habitat
        point: [ray]
        play: place gray-22 @b2; place blue-13 @a3
      - say: cube
        play: cube ray-cube-1 @a3
      - say: field
        play: place yellow-3 @b4; card flamingo; end
      - {say: recap, point: ["0:score"]}
    puzzle:
      start: {game: second, after: 1}
      goals:
        points: {figure: gain score fields, least: 5}
      answer: place yellow-9 @a3; place yellow-4 @b2; place brown-9 @a1; end

  stacks:
    rule: stacks
    start: {game: first, after: 4}
    figures:
      mountains: score mountains
      trees: score trees
    steps:
      - {say: stacking}
      - say: trunk
        play: place brown-18 @a1
      - say: crown
        play: place green-7 @a1
      - say: mountains
        point: ["0:score:mountains"]
        play: place gray-18 @c2
      - say: card
        play: card gecko; end
      - {say: recap, point: ["0:score:trees", "0:score:mountains"]}
    puzzle:
      start: {game: second, after: 5}
      goals:
        points: {figure: gain score mountains, least: 3}
      answer: place gray-10 @c2; place gray-1 @c1; place brown-16 @b3; end

  animals:
    rule: habitats
    start: {game: first, after: 6}
    steps:
      - {say: reading, point: [ray], enlarge: ray}
      - say: turned
        point: [ray]
        play: place blue-3 @c3; cube ray-cube-2 @c3
      - say: two_at_once
        point: [flamingo]
        play: place blue-7 @b3; cube flamingo-cube-1 @b3
      - say: hand_limit
        play: >-
          place yellow-7 @d2; card boar; end; place yellow-12 @c2; cube fennec-cube-2 @a1;
          place green-3 @d3; place blue-10 @b4; cube otter-cube-2 @b4; card kingfisher; end
      - say: last_cube
        point: [ray]
        play: place blue-23 @b1; cube ray-cube-3 @b1
      - say: room
        play: card squirrel; place blue-17 @d3; place brown-14 @c1; end
      - {say: recap, point: ["0:score:animals"]}
    puzzle:
      start: {game: second, after: 7}
      goals:
        placed: {figure: gain cubes, least: 3}
      answer: >-
        place yellow-14 @b1; place yellow-12 @c3; cube bee-cube-1 @a2; cube fennec-cube-1 @d2;
        cube fennec-cube-2 @c1; place blue-18 @d1; card ray; cube ray-cube-1 @d1; end

  village:
    rule: buildings
    start: {game: first, after: 10}
    figures:
      water: score water
      short_river: river_points 2
      river_of_three: river_points 3
      river_of_four: river_points 4
      river_of_five: river_points 5
      long_river: river_points 6
    steps:
      - {say: river, point: ["0:score:water"]}
      - {say: river_points, point: ["0:score:water"]}
      - say: second_field
        point: ["0:score:fields"]
        play: place yellow-14 @e3
      - say: building
        point: ["0:score:buildings"]
        play: place green-12 @c1; place red-13 @c2
      - say: harvest
        play: cube boar-cube-1 @c1; cube flamingo-cube-2 @d3; cube gecko-cube-1 @c2; end
      - {say: recap, point: ["0:score"]}
    puzzle:
      start: {game: second, after: 13}
      goals:
        points: {figure: gain score buildings, least: 5}
      answer: place gray-15 @c4; place red-4 @c4; place brown-8 @b4; end

  ending:
    rule: last_round
    start: {game: first, after: 14}
    figures:
      empty_after: after empty
    steps:
      - {say: trigger, point: ["0:empty"]}
      - say: stack_up
        play: >-
          place green-16 @d1; cube boar-cube-2 @d1; place brown-4 @c4; place red-9 @c5;
          cube gecko-cube-2 @c5; end; place brown-6 @e4; place red-12 @e4; place green-5 @e2; end
      - say: last_turn
        play: >-
          place red-4 @d4; place red-3 @a2; cube squirrel-cube-1 @a2; place green-9 @c4;
          cube boar-cube-3 @c4; end; place red-1 @e5; place blue-1 @a4; cube frog-cube-2 @a4;
          place yellow-17 @c3; end
      - {say: count, point: ["0:score"]}
    puzzle:
      start: {game: second, after: 17}
      goals:
        points: {figure: gain score, least: 12}
      answer: >-
        place green-3 @a4; place yellow-17 @d4; cube shrew-cube-2 @c4; cube shrew-cube-3 @d3;
        place gray-22 @e5; card meerkat; cube meerkat-cube-1 @e5; end

games:
  first:
    seats: [human, normal]
    seed: 2331
    lines:
      - card ray; place gray-21 @a2; place brown-19 @a1; place yellow-11 @a4; end
      - place gray-19 @a2; place gray-2 @a1; place blue-21 @a3; card otter; end
      - >-
        card flamingo; place gray-22 @b2; place blue-13 @a3; cube ray-cube-1 @a3;
        place yellow-3 @b4; end
      - card meerkat; place gray-13 @b2; place green-17 @b3; place red-2 @b2; end
      - place brown-18 @a1; place green-7 @a1; place gray-18 @c2; card gecko; end
      - >-
        card fennec; place green-1 @c4; cube otter-cube-1 @a3; place gray-20 @b1;
        place yellow-16 @c1; cube fennec-cube-1 @a2; cube meerkat-cube-1 @b1; end
      - >-
        card boar; place blue-3 @c3; cube ray-cube-2 @c3; place blue-7 @b3;
        cube flamingo-cube-1 @b3; place yellow-7 @d2; end
      - >-
        place yellow-12 @c2; cube fennec-cube-2 @a1; place green-3 @d3; place blue-10 @b4;
        cube otter-cube-2 @b4; card kingfisher; end
      - >-
        place brown-14 @c1; place blue-17 @d3; place blue-23 @b1; cube ray-cube-3 @b1;
        card squirrel; end
      - >-
        place blue-14 @d4; cube otter-cube-3 @d4; place gray-15 @e1; place gray-5 @d1;
        cube fennec-cube-3 @e1; cube meerkat-cube-2 @d1; end
      - >-
        place green-12 @c1; place red-13 @c2; cube boar-cube-1 @c1; place yellow-14 @e3;
        cube flamingo-cube-2 @d3; cube gecko-cube-1 @c2; end
      - >-
        place blue-15 @c5; place brown-13 @a5; place brown-16 @a5; card frog; cube frog-cube-1 @c5;
        end
      - place gray-3 @c5; place blue-16 @a5; cube flamingo-cube-3 @a5; place brown-7 @d1; end
      - place gray-14 @d2; cube meerkat-cube-3 @d2; place green-10 @a5; place red-5 @e5; end
  second:
    seats: [human, normal]
    seed: 2332
    lines:
      - card penguin; place gray-7 @a2; place yellow-18 @a3; place yellow-11 @a4; end
      - place brown-9 @a1; place yellow-9 @a3; place yellow-4 @b2; card bee; end
      - >-
        place gray-23 @b1; place blue-14 @b2; place green-4 @b3; card frog; cube frog-cube-1 @b2;
        end
      - card fennec; place brown-11 @a2; place gray-19 @d2; place green-5 @a2; end
      - >-
        card macaw; place brown-18 @c2; place green-2 @c2; place blue-7 @c3; cube macaw-cube-1 @c2;
        cube frog-cube-2 @c3; end
      - card panther; place brown-16 @b3; place gray-10 @c2; place gray-1 @c1; end
      - >-
        place blue-17 @c4; cube frog-cube-3 @c4; place blue-12 @b4; cube frog-cube-4 @b4;
        place green-11 @e1; card koala; end
      - >-
        card ray; place yellow-14 @b1; cube bee-cube-1 @a2; cube fennec-cube-1 @d2;
        place blue-18 @d1; cube ray-cube-1 @d1; place yellow-12 @c3; cube fennec-cube-2 @c1; end
      - place blue-5 @d1; cube frog-cube-5 @d1; place brown-13 @d3; place brown-19 @c5; end
      - >-
        place red-1 @c2; place green-12 @b3; cube bee-cube-2 @b3; place green-8 @a1;
        cube panther-cube-1 @a3; card shrew; cube shrew-cube-1 @c2; end
      - >-
        card arctic_fox; place green-18 @d3; cube macaw-cube-2 @d3; place yellow-8 @d2;
        cube arctic_fox-cube-1 @d2; place green-9 @c5; cube macaw-cube-3 @c5; end
      - >-
        place gray-3 @d3; place gray-17 @e4; cube fennec-cube-3 @e4; place blue-23 @e3;
        cube ray-cube-2 @e3; card peacock; end
      - >-
        card vulture; place yellow-10 @e3; place blue-16 @a1; cube penguin-cube-1 @a2;
        cube penguin-cube-2 @b1; place green-13 @c1; end
      - place gray-15 @c4; place red-4 @c4; place brown-8 @b4; end
      - place gray-20 @e4; place red-9 @e4; place green-14 @e5; end
      - >-
        place blue-10 @e2; place green-15 @b4; cube panther-cube-2 @b2; place red-3 @d3; card boar;
        cube boar-cube-1 @b4; end
      - place brown-14 @d4; place blue-2 @a5; place red-14 @d4; end
