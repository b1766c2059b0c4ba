menu: Resign or hand over…
title: Leave the game
who: Who leaves?
for_good: Neither can be undone. To finish the game another day, just go home; it is saved.
resign:
  title: Resign
  verb: Resign
  ends: "The game ends now, and {seat:player} has lost it. Any others are ranked as the scores stand."
  goes_on: "{seat:player} comes last, whatever the score. The others play on, and the computer ({level:people.level_name}) makes that seat’s moves."
hand_over:
  title: Hand the seat to the computer
  verb: Hand over
  note: "The computer plays on in place of {seat:player}, and may win. Its score is no part of that player’s record."
