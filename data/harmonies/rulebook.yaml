# Chapters, their rules, and each rule's figures. docs/architecture.md describes the format.
overview:
  aim:
    figures:
      landscape:
        board:
          whole: true
          land:
            board: &finished
              {a1: [blue], b1: [blue], c2: [blue], d2: [blue], e3: [blue], e4: [blue],
               c1: [gray, gray], d1: [gray, gray, gray], e1: [gray], e5: [gray],
               a2: [brown, brown, green], a3: [brown, green], b3: [green], e2: [green],
               d4: [brown, green], b2: [gray, red], b4: [brown, red],
               c3: [yellow], d3: [yellow], a4: [yellow], a5: [yellow]}
            cubes: &settled [c2, d2, a4, c3]
  components:
    figures:
      tokens: {tokens: all}
      cards: {held: {otter: 0, wolf: 0, bee: 0}}
  setup:
    figures: {middle: {market: {seats: 2, seed: 5}}}

turn:
  a_turn:
    decisions: [group]
    refusals: [take_group]
    figures: {middle: {market: {seats: 2, seed: 8}}}
  take_tokens:
    refusals: [not_in_market, one_group, tokens_left]
    figures: {groups: {market: {seats: 2, seed: 2, tokens_only: true}}}
  take_card:
    decisions: [finish_card]
    refusals: [not_in_row, one_card, cards_full]
    figures: {full: {held: {frog: 3, bear: 0, llama: 1, duck: 2}}}
  end_turn:
    decisions: [finish]
    figures: {groups: {market: {seats: 2, seed: 14, tokens_only: true}}}

landscape:
  stacks:
    decisions: [place]
    refusals: [off_board, stack_blue, stack_yellow, stack_gray, stack_brown, stack_green, stack_red, bad_stack]
    figures:
      flat: {stacks: [water, field, mountain_1, mountain_2, mountain_3]}
      tall: {stacks: [tree_1, tree_2, tree_3, building]}
      nothing_yet: {stacks: [trunk_1, trunk_2, foundation]}
  closed_cells:
    refusals: [stack_complete, cube_on_cell]
    figures:
      grows: {stacking: {token: green, land: {board: {c3: [brown, brown]}}}, verdict: allowed}
      crowned: {stacking: {token: green, land: {board: {c3: [brown, green]}}}, verdict: stack_complete}
      too_high: {stacking: {token: red, land: {board: {c3: [gray, gray]}}}, verdict: stack_red}
      settled: {stacking: {token: gray, land: {board: {c3: [gray]}, cubes: [c3]}}, verdict: cube_on_cell}

animals:
  habitats:
    decisions: [finish_cube]
    refusals: [not_your_cube, cube_order, wrong_land, bad_cube]
    figures:
      as_printed:
        verdict: allowed
        habitat: {card: otter, cell: c3, with_card: true, empty: [b3, a3], land: {board: {c3: [blue], b2: [green], a2: [green]}}}
  turned_habitats:
    refusals: [habitat_unfinished, no_habitat]
    figures:
      turned:
        verdict: allowed
        habitat: {card: otter, cell: a3, empty: [b3, c3], land: {board: {a3: [blue], b2: [green], c2: [green]}}}
      bent:
        verdict: habitat_unfinished
        habitat: {card: otter, cell: a3, empty: [b3, c2], land: {board: {a3: [blue], b2: [green], c3: [green]}}}
      too_tall:
        verdict: wrong_land
        habitat: {card: meerkat, cell: b2, empty: [b3], land: {board: {b2: [gray, gray], c3: [yellow]}}}
  shared_cells:
    refusals: [cube_taken]
    figures:
      shared:
        verdict: allowed
        habitat: {card: frog, cell: c3, land: {board: {a3: [blue], b2: [green], c3: [blue]}, cubes: [a3]}}
      taken:
        verdict: cube_taken
        habitat: {card: frog, cell: a3, land: {board: {a3: [blue], b2: [green], c3: [blue]}, cubes: [a3]}}
  animal_points:
    figures: {ladder: {held: {salmon: 0, koala: 2, raven: 2}}}

scoring:
  trees:
    figures:
      heights:
        board:
          marked: [trees]
          land: {board: {a2: [green], b2: [brown, green], c2: [brown, brown, green], d2: [brown, brown]}}
  mountains:
    figures:
      range:
        board:
          marked: [mountains]
          empty: [d2]
          land: {board: {a2: [gray], b2: [gray, gray, gray], c2: [gray, gray], e2: [gray, gray, gray]}}
  fields:
    figures:
      apart:
        board:
          marked: [fields]
          empty: [b2]
          land: {board: {a2: [yellow], a3: [yellow], c2: [yellow], c3: [yellow]}}
      joined:
        board:
          marked: [fields]
          land: {board: {a2: [yellow], a3: [yellow], b2: [yellow], c2: [yellow], c3: [yellow]}}
  buildings:
    figures:
      varied:
        board:
          marked: [buildings]
          empty: [c3]
          land: {board: {b2: [gray, red], a2: [blue], a3: [brown], c2: [red]}}
      plain:
        board:
          marked: [buildings]
          land: {board: {b2: [gray, red], a2: [blue], a3: [blue], c2: [green], c3: [brown, green]}}
  river:
    figures:
      branch:
        board:
          marked: [water]
          empty: [c2, a3]
          land: {board: {a2: [blue], b2: [blue], c3: [blue], d2: [blue], e2: [blue], c4: [blue]}}
      pond:
        board:
          marked: [water]
          land: {board: {b2: [blue], c2: [blue], c3: [blue], d2: [blue]}}
      points: {river_points: all}
  islands:
    figures:
      three:
        board:
          side: B
          whole: true
          marked: [water]
          land: {board: {b1: [blue], b2: [blue], b3: [blue], a2: [green], f1: [blue], g2: [blue], d2: [gray], e3: [yellow]}}
  example:
    figures:
      board:
        board:
          whole: true
          marked: [trees, mountains, fields, buildings, water]
          land: {board: *finished, cubes: *settled, animals: {salmon: 2, ladybug: 2}}

ending:
  last_round:
    figures: {full: {board: {whole: true, land: {board: *finished}}}}
  winner:
    figures: {cubes: {held: {penguin: 3, boar: 1}}}

variants:
  spirits:
    decisions: [spirit]
    refusals: [choose_spirit, not_your_spirit]
    figures:
      lion:
        board:
          marked: [fields]
          land:
            board: {a3: [yellow], b3: [yellow], a4: [yellow], c3: [brown, green], d2: [yellow]}
            cubes: [b3]
            spirit: {card: lion, placed: true}
  solo:
    decisions: [finish_swap, finish_card_or_swap]
    refusals: [swap_solo, swap_after_card]
    figures:
      middle: {market: {seats: 1, seed: 3}}
      suns: {suns: all}

gallery:
  every_animal:
    figures: {cards: {cards: animals}}
  every_spirit:
    figures: {cards: {cards: spirits}}
