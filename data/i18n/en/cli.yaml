commands: "Commands (each has its own --help):"
command:
  open: Opens the home screen, or a saved game.
  new: Goes straight to the table of a new game.
  match: Plays games between computer players, with no window.
  replay: Opens a saved game, replays it and reports.
  review: Finds the costliest turns of a saved game, the worst first.
  stats: Gives each person’s records, from the finished games.
  score: Scores a position file.
  fits: Lists where a piece fits in a position file.
  self-test: Plays each game to its end in the real window.
argument:
  game: alhambra, harmonies or ark_nova
  seats: "the seats, joined by commas: human, random, easy, normal, hard, expert (if the game has it), or module:function for your own bot"
  seed: the same seed and moves give the same game
  option: a game option, such as takeback=true; may be repeated
  games: how many games to play, each with the next seed
  jobs: how many games to play at once
  save-dir: a folder for one save a game
  save: a saved game
  file: a position file
  piece: the id of a tile, token, card or building
  player: whose board, counted from 1
  report: a file to write the result to
  home: a home folder, of which a copy is used; every game in it must open
  sound: also play a sound, and fail if no device takes it
  json: print JSON
  csv: print CSV, for a spreadsheet
  lang: the language; the system's by default
bad_arguments: "{reason}\n{usage}"
unknown_command: There is no command or file “{word}”. {hint}
bad_option: Write the option “{word}” as NAME=VALUE.
no_humans: A match is for computer players only. Use “new” to play yourself.
no_display: There is no display to open a window on. Run this in a desktop session, or use a command that needs none (see --help).
no_qt: "The window cannot open, because a system library is missing ({reason}). From a checkout, “python3 packaging/run.py” installs it."
warning: "Warning: {text}"
cannot_print: The output cannot be written ({reason}).
worker_died: A worker process was stopped from outside, perhaps for lack of memory. Try fewer --jobs.
illegal: "{seat:player}: {reason}"
total: "{name}: {total}"
winners: "Winner: {names}"
no_winner: Nobody wins.
places: "{piece} fits in {count:place/places}."
game_finished: "Seed {seed}: {totals} after {turns:turn/turns}"
game_unfinished: "Seed {seed}: {totals}, stopped unfinished after {turns:turn/turns}"
seat_summary: "{name}: won {wins} of {games}, mean score {mean}"
cpu: "CPU time: {seconds} s"
replay_finished: "{game:core.game}, finished after {moves:move/moves}."
replay_unfinished: "{game:core.game}, unfinished after {moves:move/moves}."
self_test_passed: "{game:core.game}: played to the end in {moves:move/moves}."
no_home: "This folder cannot be copied ({reason})."
checks:
  failed: "{subject}: failed ({reason})."
  home:
    name: Home folder
    passed: "Home folder: {games:game/games} opened."
    empty: it holds no games
  licences:
    passed: "Licences: {works:work/works} listed."
  sound:
    name: Sound
    passed: "Sound: played."
    silent: there is no sound library or no device
json_or_csv: Choose either --json or --csv.
stats:
  none: No finished game counts for the records yet in {folder}
  skipped: "{reason} It is skipped."
  table: "{game:core.game} · {terms}"
  figures: "{games:game/games}, {wins:win/wins}, best {best}, mean {mean}"
  latest: "Latest scores: {totals}"
  duel: "Against {name}: {ahead} ahead, {tied} tied, {behind} behind"
  parts: "Mean parts: {parts}"
  their_parts: "{name} makes: {parts}"
