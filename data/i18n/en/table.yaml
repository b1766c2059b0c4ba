close: Close (Esc)
log: Log
results: See the results
thinking: is thinking…
won: "The game is over. Winner: {seats:player}."
shared: "The game is over. Joint winners: {seats:player}."
nobody_won: The game is over.
note:
  open: Read
  page: "{number}/{count} ›"
tool:
  undo: Undo (Ctrl+Z)
  take_back: Take back the last move. The log will say so, and the same cards will come again.
  redo: Redo (Ctrl+Y)
  hint: Hint (H)
  earlier: One move back (←)
  later: One move on (→)
  earlier_turn: One turn back (Shift+←)
  later_turn: One turn on (Shift+→)
  close: Close
  log: The whole log (L)
  rules: Rules and controls (F1)
  menu: Menu
turn_of: "{seat:player}'s turn"
peek:
  how: Point here or hold V to look
curtain:
  title: "{seat:player} is next"
  note: Pass the mouse. Everybody else, look away.
  prompt: is next.
  button: Show my cards
