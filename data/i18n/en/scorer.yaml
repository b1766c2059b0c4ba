title: "Score a table: {game:core.game}"
start: Score a table
export: Export position…
put_away: Back into the box
counter_tip: Click and type a number from {least} to {most}, or turn the wheel.
bar:
  open: Open…
  save: Save…
  clear: Clear the table
  help: How to score a table (F1)
  home: Home. The table stays as you leave it.
player:
  add: + Add a player
  choose: Choose a person
  rename: Rename
  remove: Remove this player. Undo brings them back.
  tab_tip: "{seat:player}. Drag the tab to change the seating order."
sheet:
  title: Score
  doubts: "{count:warning/warnings}"
  provisional: provisional
  total: Total
  empty: Lay out each player’s pieces, and the winner shows here.
  missing: "No winner yet: {seat:player} is still to be entered."
  broken: "{seat:player} breaks a rule, so there is no winner yet."
  nobody: Not enough for a win.
  winner: "{seats:player} wins"
  tie_break: "{seats:player} wins on the tie-break"
  shared: "Shared win: {seats:player}"
  all_tied: Everybody shares the win
keep:
  button: Keep in History
  kept: Kept in History
  as_new: Keep it as a new game
  again: Keep it once more, as a new game
  instead: "Put it in place of the last one ({result})"
  result: "{seat:player} with {total}"
  done: "Kept in History: {result}"
  failed: "The game could not be kept. {reason}"
  incomplete: Enter every player, and mend any broken rule, before you keep the game.
  not_final: Only a finished game can be kept, with all its players and at its final scoring.
file:
  kind: Positions
  openable: Saved games and positions
  save_title: Save the position
  not_kept: "This table cannot be kept automatically. Use Save before you leave. {reason}"
  damaged: "The table that you left here could not be read, so this one is empty. The damaged file is kept as {file}"
help:
  players:
    title: Players
    text: Each tab is a player. Click it to turn to that board, click it again to rename, and drag it to change the seating order. Its arrow offers the people who have played here.
  mending:
    title: Changing your mind
    text: Drag a piece to move it. To take it off, right-click it or drag it back to the box. A piece may lie anywhere; a broken rule shows in red, and the winner is named once none is left and every player is entered. Undo takes back anything, even opening a file or clearing the table.
  history:
    title: History and the score pad
    text: Once every player is entered, Keep in History adds the game to each person’s records. After a recount you can put the new result in its place. If you only want the sums, the score pad takes a few typed numbers instead of the pieces.
  files:
    title: Files
    text: The table is kept as you leave it, also when you quit. Save writes a position file, which Open reads again. In a game, Export position in the menu writes one too.
  keys:
    title: With the keyboard
    text: |-
      Arrows, Tab: go to a piece or place
      Space: pick up, put down, choose
      Delete: take off
      Page Up, Page Down: another player
      Ctrl+Z, Ctrl+Y: undo, redo
      Ctrl+O, Ctrl+S: open, save
