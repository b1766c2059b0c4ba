title: "{game:core.game}: the rules"
contents: Contents
search: Search the rules
found: Found in {count:rule/rules}.
not_found: Nothing found. Try fewer words, or shorter ones.
easy_to_miss: Easy to miss
whole_book: Whole book
close_aid: Close (F1)
see_rule: "Rule: {title} (F1)"
press: Key
does: What it does
tool: {undo: Undo, redo: Redo, take_back: Take back, hint: Hint, log: Log, rules: Rules}
chapter:
  controls: Playing on this screen
rule:
  mouse:
    title: With the mouse
    text: |-
      The bar at the top always says whose turn it is and what is asked. Only that can be done.
      - Drag a piece to a glowing place, or click the piece and then the place. Esc puts it back.
      - Point at anything to learn more, at a score to see what earns it, and at an underlined name in the log to see that piece.
      - A blue glow marks what the others did since your last move. Click one of their turns to see it again.
      - A move against the rules changes nothing. A red note says why, and links to the rule.
  keys:
    title: With the keyboard
    text: The keyboard can do all that the mouse does.
  undo:
    title: Changing your mind
    text: |-
      **Undo** goes back step by step, until something new was revealed or the turn passed. **Redo** goes forward again.
      In a game set up with take-backs you may go further back. The log says so, and the same cards come again.
    buttons: These buttons are at the right end of the bar.
  one_screen:
    title: Several people at one screen
    text: What is secret lies face down, or behind a curtain, until its owner asks for it. Hold **V** to look at your hand while the others look away. While it lies face down, a refusal does not give its reason, since that would tell the others what you hold.
  advice:
    title: Getting help
    text: |-
      - **F1** opens these rules beside the table, at the question that is open.
      - A **hint** shows what the computer would play in your place, and why.
      - A **lesson** takes only the moves that its arrows show. In the puzzle at its end you may make any move.
      - A **review** steps through a game that was played. To try another move there, choose to play on from that point.
    buttons: These buttons are at the right end of the bar.
key:
  step: {press: "Arrows, Tab", does: "Go to a piece, or to a place for the piece in hand"}
  jump: {press: "B, F6", does: "Jump to the next board; with Shift, to the one before"}
  space: {press: Space, does: "Pick up, put down, choose"}
  enter: {press: Enter, does: Press the gold button}
  escape: {press: Esc, does: "Put the piece back, or close a panel"}
  undo: {press: "Ctrl+Z, Ctrl+Y", does: "Undo, redo"}
  hint: {press: H, does: Ask for a hint}
  peek: {press: "V, held", does: Look at your cards while they lie face down}
  log: {press: "L, Page Up, Page Down", does: "Open the log, scroll it"}
  files: {press: "Ctrl+S, Ctrl+O", does: "Save a copy, open a file"}
  rules: {press: F1, does: Open or close the rules beside the table}
  search: {press: Ctrl+F, does: "Search the rules, while they are open"}
  window: {press: "F10, F11", does: "Menu, full screen"}
