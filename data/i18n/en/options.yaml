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
  choice: {A: Map A, 0: Map 0, 1: Map 1, 2: Map 2, 3: Map 3, 4: Map 4, 5: Map 5, 6: Map 6, 7: Map 7, 8: Map 8, draft: Draft}
start_appeal:
  name: Starting appeal
  note: The less you start with, the harder the solo game.
  choice: {20: "20", 10: "10", 0: "0"}
