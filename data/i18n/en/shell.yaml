title: Board Games
back: Back
language: {system: Same as the system, en: English, ko: 한국어}
menu:
  save: Save a copy…
  open: Open…
  new: New game
  review: Review
  history: History
  rules: Rules
  settings: Settings
  about: About
  full_screen: Full screen
  home: Home
  game_menu: Menu
  minimize: Minimize
  quit: Quit
menu_bar: {file: File, window: Window, help: Help}
file_dialog: {folder: "Folder:", kind: "File type:"}
save_files: Saved games
all_files: All files
saved: Saved as {file}
unsaved:
  strip: "Not saved: your latest moves exist only in this window. {reason}"
  only_copied: "Your copy has the latest move, but automatic saving still fails. {reason}"
  question: "This game could not be saved. If you leave now, your latest moves are lost.\n\n{reason}"
  elsewhere: Save elsewhere…
  again: Try again
  leave: Leave without saving
  stay: Stay
split_off: This game has been opened in another window too. Moves made here are kept as a separate game.
listed_already: This game is already among your unfinished games. Moves made here are kept as a separate game.
fell_back: The latest autosave was damaged, so the one before it is open. The damaged file has been kept.
bot_failed: A computer player failed, so a random move was made in its place.
error: "Something went wrong in the app. Your game is saved, and you can play on. This report replays it up to the error: {file}"
error_at_home: "Something went wrong in the app. This report describes the error: {file}"
error_unsaved: "Something went wrong in the app, and no report could be written. {reason}"
show_report: Show the report
home:
  players: "{least}–{most} players"
  play: New game
  unfinished: Unfinished games
  all: Show all
  continue: Continue
  discard: Remove
  discarded: The game is removed from the list.
  not_discarded: "The game was not removed. {reason}"
  not_restored: "The game was not put back. {reason}"
  open_elsewhere: It is open in another window.
  unreadable: "{file} cannot be opened. {reason}"
  show_folder: Show the folder
  restore: Put it back
  option: "{name}: {choice}"
  progress: Turn {turn}
  learn: Learn
  no_history: Finished games are kept here, to be reviewed.
  date_format: d MMM, HH:mm
new:
  title: New game of {game:core.game}
  players: Players
  person: Person
  people: People…
  name_note: Pick a person or type a new name, to keep their records.
  first: First
  first_note: Nobody is marked “First”, so the deal decides who starts.
  starts: "{name} first"
  twice: "{name} has two seats. Give one of them another name."
  seed: Seed
  random_seed: Random
  seed_note: The same number gives the same deal.
  start: Start
results:
  winner: "{seats:player} wins"
  shared: "{seats:player} share the win"
  solo: Well played
  nobody: Not this time
  seed: Seed {seed}
  table: Back to the table
  again: Play again
  best: Your best solo games
  best_note: Only games with the same options are compared.
  this_game: This game
settings:
  language: Language
  folder: Every move is saved automatically in {folder}
