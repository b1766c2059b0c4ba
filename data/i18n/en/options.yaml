gallery:
  open: Change…
  own: "{option}: {player}"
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
  brief: "{choice}"
  note: Map A suits a first game. Choose a map, or a draft.
  choice: {A: Map A, 0: Map 0, 1: Map 1, 2: Map 2, 3: Map 3, 4: Map 4, 5: Map 5, 6: Map 6,
    7: Map 7, 8: Map 8, 9: Map 9, 10: Map 10, 11: Map 11, 12: Map 12, 13: Map 13,
    14: Map 14, 1a: Map 1a, 2a: Map 2a, 3a: Map 3a, 4a: Map 4a, 5a: Map 5a, 6a: Map 6a,
    7a: Map 7a, 8a: Map 8a, T1: Map T1, draft: Map draft,
    same: As the table, mixed: Different maps}
  picture:
    title: "{id} · {name}"
    draft: Each player is dealt {n} maps, and keeps one.
    standing: "No power. Already built: {buildings}."
    no_power: No power besides its bonuses.
start_appeal:
  name: Starting appeal
  note: The less you start with, the harder the solo game.
  choice: {20: "20", 10: "10", 0: "0"}
map_pool:
  name: Maps in a draft
  brief: Maps {choice}
  note: The maps from which a draft or the challenge offers two.
  choice:
    base: 1 to 8
    alternative: 1a to 8a
    wide: 1 to 14 and T1
    wide_alternative: 1a to 8a, 9 to 14 and T1
marine_worlds:
  name: Marine Worlds
  brief: "{name}"
  note: "The expansion: sea animals, aquariums, drafted action cards."
  choice:
    "false": Without
    "true": With
peaceful:
  name: Peaceful variant
  brief: Peaceful
  note: Animals use their solo abilities in place of attacks.
  choice:
    "false": "Off"
    "true": "On"
first_game:
  name: First-game set-up
  brief: First game
  note: Set hands and projects, Cards in slot 2, one final scoring card.
  choice:
    "false": "Off"
    "true": "On"
challenge:
  name: Solo challenge
  brief: "{name}"
  note: One deck and drafted maps. A sum of 0 or more passes.
  choice:
    "false": One game
    "true": Three games
seat_1_map:
  name: Map of seat 1
seat_2_map:
  name: Map of seat 2
seat_3_map:
  name: Map of seat 3
seat_4_map:
  name: Map of seat 4
