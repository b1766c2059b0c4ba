game: {alhambra: Alhambra, harmonies: Harmonies, ark_nova: Ark Nova}
seat_name:
  human: Player {number}
  own: Own bot {number}
not_replayed: The earlier moves no longer replay. The game goes on, but you cannot step back past this point.
event:
  takeback: "{seat:player} took a move back."
  resigned: "{seat:player} resigned."
  handed_over: "{seat:player} handed the seat to the computer ({level:people.level_name})."
refusal:
  game_over: The game is over.
  not_now: That cannot be done now.
  not_your_turn: It is not your turn.
  off_the_guide: The guide is waiting for another move. Follow the arrows.
  read_first: Read the note first, then press the button under the arrow.
  face_down: That cannot be done. Look at your cards to see why.
  reviewing: This is a review. Choose “Play on from here” to try a move.
  nothing_to_undo: Undo stops where something new was revealed or the turn passed.
  only_take_back: Undo stops here. This button takes the move back, and the log will say so.
  nothing_to_redo: There is nothing to redo.
doubt:
  held_twice: "{piece:piece} is held by several players: {seats:player}. The game has only one."
  comment: "Line {line}: “{word}” was not read, because # starts a comment. If it is a value, leave out the # or put it in quotes."
  anchor: "Line {line}: “{word}” was not read, because & starts a YAML anchor. If it is part of the value, put the value in quotes."
  runs_on: "Line {line}: the next line was read as part of this one, giving “{word}”. Check its colon and its indentation."
  empty_flag: "Line {line}: nothing follows “{word}”, so it counts as false. Write true or false."
  further: "And {count:further warning/further warnings}."
slip:
  stray_colon: a colon stands inside a value; line up the indentation, give each key a line of its own, or put the value in quotes
  no_colon: the key on line {start} has no colon
  open_quote: the quote on line {start} is not closed
  open_bracket: a comma or the closing bracket is missing in what begins on line {start}
  out_of_line: the line does not line up with line {start}, or goes on after a closing bracket or quote
  needs_quotes: a value that begins with a sign such as @, & or * must be put in quotes
error:
  line: line {line}
  did_you_mean: Did you mean “{word}”?
  did_you_mean_one_of: "Did you mean one of these: {words}?"
  bare_key: The key “{word}” has no value. Write a colon and the value after it.
  expected_fields: "Expected keys with values. The keys here are: {words}."
  too_many_entries: There are {count} entries here; at most {most} can be read.
  long_name: The name “{word}” is longer than {most} letters.
  not_a_cell: “{word}” is not a cell. Write its column letter and row, such as c4.
  one_of: "Use one of: {words}."
  no_suggestion: ""
  no_file: There is no such file.
  cannot_read: The file cannot be read ({reason}).
  cannot_write: The file cannot be written ({reason}).
  cannot_move: The file cannot be moved ({reason}).
  disk:
    full: No space left on device
    read_only: Read-only file system
    denied: Permission denied
    size_limit: File too large
  too_large: The file is larger than {megabytes} MB.
  too_deep: Values are nested more than {most} deep.
  too_many_values: The file holds more than {most} values, aliases included.
  bad_encoding: This is not text in UTF-8, UTF-16 or CP949.
  control_character: This line holds an invisible control character ({code}).
  no_value: The value is missing. {hint}
  empty_file: The file is empty.
  several_documents: A second YAML document starts here; a file holds one.
  tab: This line is indented with a tab. Use spaces.
  bad_yaml: This is not valid YAML ({reason}).
  bad_data: The game data is wrong ({reason}).
  unknown_alias: The alias “{word}” has no anchor before it. If it is a text that begins with *, put it in quotes.
  duplicate_key: The key “{word}” is given twice.
  missing_key: The key “{word}” is missing.
  unknown_key: Unknown key “{word}”. {hint}
  unknown_value: Unknown value “{word}”. {hint}
  used_twice: “{word}” is used twice, but the game has only one.
  expected_text: Expected a single word or name.
  missing_comma: "“{word}” is several numbers. A list has brackets and commas, as in [1, 2]."
  round_brackets: "Use square brackets here, as in [1, 0], not round ones."
  expected_number: Expected a whole number from {least} to {most}.
  expected_flag: Expected true or false.
  expected_mapping: Expected keys with values.
  out_of_range: "{number} is out of range; use {least} to {most}."
  player_count: This takes {least} to {most} players, not {count}.
  unknown_game: Unknown game “{word}”. {hint}
  unknown_seat: Unknown seat “{word}”. {hint}
  unknown_option: Unknown option “{word}”. {hint}
  option_is_solo: The option {choice} is for a solo game, and this one has {count} seats.
  option_needs_seats: The option {choice} needs at least {least} seats, and this game has {count}.
  option_clashes: The option {choice} cannot be combined with {other}.
  option_needs_other: The option {choice} applies only with {other}.
  no_such_level: "This game has no “{word}” computer player. It has: {levels}."
  not_a_save: This is not a saved game.
  newer_save: This game was saved by a newer version of the app (format {version}; this one reads up to {newest}).
  cut_short: The saved game is cut short.
  damaged_save: The saved game is damaged ({reason}).
  impossible_save: The saved game holds an impossible position ({reason}).
score_offset: Added in later printings
