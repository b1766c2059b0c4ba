not_finished: This game is not over.
solo: Solo
seats: "{count} players"
computer: Computer ({level:people.level_name})
own_bot: Own bot
aided: "{count:game/games} with hints or take-backs"
unscored: "{count:game/games} left early, with no score"
title: Records
export: Export CSV…
export_kind: Spreadsheets
none: Finish a game, or keep the score of a real table, and each person’s record appears here.
people: People
table: Which games to compare
table_choice: "{terms} ({count:game/games})"
figure: {games: Games, wins: Wins, best: Best, mean: Mean}
share: "{percent}%"
counting: Only games with the same seats and options are compared. Practice branches and lessons do not count.
skipped: "{count:file/files} could not be read. See History for the cause."
over_time:
  title: Score over time
  note: "Diamond: a win · Hollow: hints or take-backs · Line: mean of the last {count}"
  point: "{date}: {total}"
  none: No game has been played to its end yet.
against:
  title: Against
  note: Ahead – tied – behind
  score: "{ahead} – {tied} – {behind}"
  none: Nobody to compare with in these games.
  further: "{count} more"
parts:
  title: Mean of each part
  level: Which computer to compare with
  beside: "Compare with: {name}"
  no_computer: Play the computer to see its means here
  none: None of these games tells the parts of a whole score.
tag:
  branch: Practice branch
  lesson: Lesson
  hints: Hints
  takebacks: Take-backs
  cardboard: Real table
  resigned: Resigned
  handed_over: Handed over
not_counted: Not in the records
date_format: d MMM yyyy
moment_format: d MMM yyyy, HH:mm
