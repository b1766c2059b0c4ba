page:
  title: Learn {game:core.game}
  done: "{done} of {count} chapters done. Each takes a few minutes, and ends with a puzzle."
  play: Play a game
  state:
    new: "{count} steps"
    under_way: at step {step} of {count}
    shown: answer shown
    solved: solved
  take: {new: Start, under_way: Resume, shown: Repeat, solved: Repeat}
heading:
  step: "{chapter}"
  trying: "{chapter}: the puzzle"
  missed: "{chapter}: not quite"
  solved: "{chapter}: solved!"
  answering: "{chapter}: an answer"
  shown: "{chapter}: an answer"
key:
  chapters: Chapters
  rules: Rules
  restart: Start over
  retry: Try again
  back: Back
  do_it: Do it for me
  answer: Show answer
  next: Next
  next_chapter: Next chapter
  finish: Finish
bar:
  reading: Read the note below, then press “{key}”.
  missed: That misses the goal. Press “{key}”, or have the answer shown.
  solved: Solved! Press “{key}”.
  shown: That meets the goal. Press “{key}”, or try it yourself.
do:
  press: Press “{button}”.
  pick: Click {pieces:piece}.
  unpick: Click {pieces:piece} again, to change your choice.
  escape: Press Esc to put back what you have chosen.
  put_away: Put this panel away to carry on.
