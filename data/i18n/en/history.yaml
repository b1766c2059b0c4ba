column: {board: Board, date: Date, game: Game, winner: Winner, total: Score, players: Players, notes: Notes}
search: Search names, options, dates…
every_game: All games
everybody: Everybody
count: "{count:game/games}"
count_of: "{count} of {all:game/games}"
no_match: No game matches.
no_board: No board was entered.
result: Show the result
delete: Delete
undo: Undo deleting
deleted: "{count:game/games} deleted."
further_faults: "And {count:more file/more files}: {files}"
remove_file: Remove the file
reading: "Reading the games: {done} of {all}…"
