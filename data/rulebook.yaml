# The chapter that ends every game's rulebook. docs/architecture.md describes the format.
controls:
  mouse:
    refusals: [not_now, not_your_turn, game_over]
  keys:
    figures: {keys: {keys: all}}
  undo:
    refusals: [nothing_to_undo, only_take_back, nothing_to_redo]
    figures: {buttons: {tools: [undo, redo, take_back]}}
  one_screen:
    refusals: [face_down]
  advice:
    refusals: [off_the_guide, read_first, reviewing]
    figures: {buttons: {tools: [hint, log, rules]}}
