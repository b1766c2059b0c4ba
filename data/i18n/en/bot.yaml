failed: "The bot “{bot}” in seat {seat} {fault}"
raised: "raised an exception: {reason}"
not_a_move: gave a value of type {kind}, not a Move.
malformed: gave a malformed Move ({reason}).
illegal: chose the illegal move “{move}”.
in_game: "Seed {seed}: {failure}"
stood_in: "{failure}\nA random move was made in its place."
absent: "A save does not hold your own bot, so the normal computer player now plays for {seats:player}."
bad_name: Write the bot “{word}” as module:function, as in my_bot:choose.
no_module: There is no module “{word}”, in {folder} or among the installed ones.
no_function: There is no function “{word}”. {hint}
cannot_import: "The module “{word}” could not be imported: {reason}"
not_given: Seat {seat} is for a bot of your own, but none was given.
no_such_seat: A bot was given for seat index {word}, but the indexes are 0 to {most}.
