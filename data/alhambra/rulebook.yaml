# Chapters, their rules, and each rule's figures. docs/architecture.md describes the format.
overview:
  aim:
    figures:
      palace:
        wall:
          - tower-9-NW    garden-10-N arcades-6-NE
          - chambers-9-W  fountain    pavilion-7-E
          - seraglio-5-SW tower-11    .
  components:
    figures:
      kinds: {kinds: all}
      money: {currencies: all}

setup:
  table:
    figures: {middle: {market: 4}}
  starting_money:
    figures: {hands: {starting_hands: 3}}
  pile:
    figures: {parts: {pile: all}}

turn:
  one_action:
    decisions: [act]
    refusals: [actions_over, must_act]
    figures: {middle: {market: 11}}
  take_money:
    refusals: [not_on_display, over_limit]
    figures:
      one: {taking: [denar-9a], verdict: allowed}
      several: {taking: [florin-2a, ducat-3a], verdict: allowed}
      too_much: {taking: [dirham-4a, denar-2a], verdict: over_limit}
  buy:
    refusals: [not_in_market, not_in_hand, wrong_currency, cannot_afford, underpaid]
    figures:
      over: {purchase: {tile: garden-10-N, stall: dirham, pay: [dirham-5a, dirham-7a]}, verdict: allowed}
      mixed: {purchase: {tile: garden-10-N, stall: dirham, pay: [dirham-7a, ducat-3a]}, verdict: wrong_currency}
  exact_payment:
    decisions: [extra_action]
    figures:
      exact: {purchase: {tile: tower-11-S, stall: denar, pay: [denar-2a, denar-9a]}, verdict: allowed}
  redesign:
    refusals: [fountain, just_bought, only_to_reserve, not_in_reserve]
    figures:
      cut_off:
        verdict: not_adjacent
        redesign:
          palace: [fountain *garden-10, . tower-11-S]
      swap:
        verdict: allowed
        redesign:
          palace: [fountain *garden-10, . tower-11-S]
          reserve: arcades-6-NE
  place:
    decisions: [place]
    refusals: [must_place, no_such_place]
    figures:
      first: {palace: [fountain *arcades-9], verdict: allowed}
      second: {palace: [fountain arcades-9 *tower-8-NES], verdict: allowed}
  refill:
    decisions: [end_turn]
    figures: {middle: {market: 23}}

building:
  touch:
    refusals: [occupied, not_adjacent, at]
    figures:
      side: {palace: [fountain ., garden-10 *tower-9-ES], verdict: allowed}
      corner: {palace: [fountain ., . *tower-9-ES], verdict: not_adjacent}
  walls:
    refusals: [wall_mismatch]
    figures:
      open: {palace: [. *tower-9-NE, fountain garden-10], verdict: allowed}
      back_to_back: {palace: [pavilion-7-E *tower-10-W, fountain garden-10], verdict: allowed}
      clash: {palace: [pavilion-8 *tower-10-W, fountain garden-10], verdict: wall_mismatch}
  on_foot:
    refusals: [unreachable]
    figures:
      walled_off: {palace: [fountain pavilion-7-E *tower-10-W], verdict: unreachable}
      way_round:
        verdict: allowed
        palace:
          - fountain pavilion-7-E *tower-10-W
          - .        garden-10    arcades-9
  holes:
    refusals: [hole]
    figures:
      bay:
        verdict: allowed
        palace:
          - arcades-9   .          .
          - fountain    .          *tower-11
          - chambers-10 seraglio-9 pavilion-8
      hole:
        verdict: hole
        palace:
          - arcades-9   *garden-10 .
          - fountain    .          tower-11
          - chambers-10 seraglio-9 pavilion-8

scoring:
  majorities:
    figures:
      gardens: {majority: {kind: garden, number: 2, counts: {a: 3, b: 2, c: 1}}}
      prizes: {prizes: all}
  ties:
    figures:
      top: {majority: {kind: tower, number: 2, counts: {a: 3, b: 3, c: 1}}}
      below: {majority: {kind: arcades, number: 3, counts: {a: 3, b: 1, c: 1}}}
  outer_wall:
    figures:
      long:
        wall:
          - tower-9-NW    garden-10-N arcades-6-NE
          - chambers-9-W  fountain    pavilion-7-E
          - seraglio-5-SW tower-11    .
      broken:
        wall:
          - garden-8-NW arcades-6-NE tower-9-NW
          - fountain    garden-10    seraglio-6-ES
  example:
    figures:
      palaces:
        scored_palaces: &example
          number: 2
          palaces:
            - [tower-9-NW tower-11-N garden-8-NE, chambers-9-W fountain .]
            - [tower-12 fountain tower-13-E, garden-12-S pavilion-8 seraglio-6-ES]
            - [garden-10-W fountain tower-11, garden-8-SW chambers-9-S .]
      table: {scoring: *example}

ending:
  last_market:
    decisions: [leftover]
    figures:
      won: {leftovers: {tile: tower-12, stall: ducat, hands: [[ducat-1a, ducat-4a], [ducat-8a]]}}
      tied: {leftovers: {tile: garden-11, stall: florin, hands: [[florin-2a, florin-4a], [florin-6a]]}}
  winner:
    figures:
      towers: {majority: {kind: tower, number: 3, counts: {a: 4, b: 2, c: 1}}}

two_players:
  collector:
    refusals: [only_purchases]
    figures:
      ranked: {majority: {kind: chambers, number: 2, counts: {collector: 3, a: 2, b: 1}}}

gallery:
  every_tile:
    figures:
      pavilion: {tiles: pavilion}
      seraglio: {tiles: seraglio}
      arcades: {tiles: arcades}
      chambers: {tiles: chambers}
      garden: {tiles: garden}
      tower: {tiles: tower}
  every_card:
    figures: {money: {cards: all}}
