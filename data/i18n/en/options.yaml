takeback:
  name: Take-backs
  note: Lets you go back even after seeing new cards. The log records it.
  choice: {"false": Not allowed, "true": Allowed}
side:
  name: Board side
  note: Side A scores the longest river, side B scores islands.
  choice: {A: Side A, B: Side B}
spirits:
  name: Nature’s Spirits
  note: Each player picks a spirit with a scoring rule of its own.
  choice: {"false": Without, "true": With}
map:
  name: Zoo map
  note: Map A suits a first game. In a draft each player keeps one of two maps.
  choice: {A: Map A, 0: Map 0, 1: Map 1, 2: Map 2, 3: Map 3, 4: Map 4, 5: Map 5, 6: Map 6,
    7: Map 7, 8: Map 8, 9: Map 9, 10: Map 10, 11: Map 11, 12: Map 12, 13: Map 13,
    14: Map 14, 1a: Map 1a, 2a: Map 2a, 3a: Map 3a, 4a: Map 4a, 5a: Map 5a, 6a: Map 6a,
    7a: Map 7a, 8a: Map 8a, T1: Map T1, draft: Draft}
start_appeal:
  name: Starting appeal
  note: The less you start with, the harder the solo game.
  choice: {20: "20", 10: "10", 0: "0"}
map_pool:
  name: Maps in a draft
  note: The maps from which a draft or the challenge offers two.
  choice:
    base: 1 to 8
    alternative: 1a to 8a
    wide: 1 to 14 and T1
    wide_alternative: 1a to 8a, 9 to 14 and T1
marine_worlds:
  name: Marine Worlds
  note: "The expansion: sea animals, aquariums and a draft of action cards."
  choice:
    "false": Without
    "true": With
peaceful:
  name: Peaceful variant
  note: Animals use their solo abilities in place of attacks.
  choice:
    "false": "Off"
    "true": "On"
first_game:
  name: First-game set-up
  note: Prescribed hands and projects, Cards in slot 2, and one final scoring card.
  choice:
    "false": "Off"
    "true": "On"
challenge:
  name: Solo challenge
  note: Three games from one deck, each on a drafted map. A sum of 0 or more passes.
  choice:
    "false": One game
    "true": Three games
seat_1_map:
  name: Map of seat 1
  note: A map for this seat alone.
  choice: {same: As the table, A: Map A, 0: Map 0, 1: Map 1, 2: Map 2, 3: Map 3, 4: Map 4,
    5: Map 5, 6: Map 6, 7: Map 7, 8: Map 8, 9: Map 9, 10: Map 10, 11: Map 11,
    12: Map 12, 13: Map 13, 14: Map 14, 1a: Map 1a, 2a: Map 2a, 3a: Map 3a, 4a: Map 4a,
    5a: Map 5a, 6a: Map 6a, 7a: Map 7a, 8a: Map 8a, T1: Map T1, draft: Draft}
seat_2_map:
  name: Map of seat 2
  note: A map for this seat alone.
  choice: {same: As the table, A: Map A, 0: Map 0, 1: Map 1, 2: Map 2, 3: Map 3, 4: Map 4,
    5: Map 5, 6: Map 6, 7: Map 7, 8: Map 8, 9: Map 9, 10: Map 10, 11: Map 11,
    12: Map 12, 13: Map 13, 14: Map 14, 1a: Map 1a, 2a: Map 2a, 3a: Map 3a, 4a: Map 4a,
    5a: Map 5a, 6a: Map 6a, 7a: Map 7a, 8a: Map 8a, T1: Map T1, draft: Draft}
seat_3_map:
  name: Map of seat 3
  note: A map for this seat alone.
  choice: {same: As the table, A: Map A, 0: Map 0, 1: Map 1, 2: Map 2, 3: Map 3, 4: Map 4,
    5: Map 5, 6: Map 6, 7: Map 7, 8: Map 8, 9: Map 9, 10: Map 10, 11: Map 11,
    12: Map 12, 13: Map 13, 14: Map 14, 1a: Map 1a, 2a: Map 2a, 3a: Map 3a, 4a: Map 4a,
    5a: Map 5a, 6a: Map 6a, 7a: Map 7a, 8a: Map 8a, T1: Map T1, draft: Draft}
seat_4_map:
  name: Map of seat 4
  note: A map for this seat alone.
  choice: {same: As the table, A: Map A, 0: Map 0, 1: Map 1, 2: Map 2, 3: Map 3, 4: Map 4,
    5: Map 5, 6: Map 6, 7: Map 7, 8: Map 8, 9: Map 9, 10: Map 10, 11: Map 11,
    12: Map 12, 13: Map 13, 14: Map 14, 1a: Map 1a, 2a: Map 2a, 3a: Map 3a, 4a: Map 4a,
    5a: Map 5a, 6a: Map 6a, 7a: Map 7a, 8a: Map 8a, T1: Map T1, draft: Draft}
