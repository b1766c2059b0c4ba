recap: Since your last turn
more: "{count} more"
back: To the top
round: Round {number}
set_up: The table was set.
moved: "{seat:player} moved."
piece: "{piece:piece}"
seat: "{seat:player}"
things: "{first} and {last}"
# A sentence is made of deeds, which each game words without a subject.
many_things: "{first} and {last}"
sentence: "{seat:player} {deeds}."
deeds:
  more: "{first}, {rest}"
  last: "{first} and {rest}"
nothing: began the turn
waiting: waits while you read.
waiting_for_piece: waits until you put the piece down (Esc).
go_on: Go on
counting: The game is over. Now for the count…
skip: Skip
count:
  title: The final count
  total: Total
  winner: Winner
