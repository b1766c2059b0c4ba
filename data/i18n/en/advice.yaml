in_turn: "{first}; {rest}"
no_reason: it does best in the turns that follow
hint:
  title: Hint
  face_down: The hint may name your cards, so it shows while you look at them.
  thinking: Thinking…
  now: "Now: {move}."
  then: "Then: {moves}."
  why: "Why: {reasons}."
coach:
  title: Coach
  page: Coach, {number} of {count}
  "off": Switch off
guide:
  title: First game, step {number} of {count}
  next: Next
  skip: Skip
  finish: Play on
  leave: Leave
  skipping: The computer is playing a few turns for you…
  watch: Watch what the others do.
review:
  title: Costliest turns
  position: "Review: after move {move} of {count}"
  play_on: Play on from here
  same_deal: Same deal again
  sit_as: Look from {seat:player}’s seat
  turn: "{seat:player}, turn {turn}: about {loss} points"
  loss: "Turn {turn}: about {loss} points"
  finding: "Played: {played}.\nBetter: {better}.\nWhy: {why}."
  working: The hard computer player is going through the turns.
  stopped: The search has been stopped.
  standing: The score at this move. Where scorings are held, it includes what the next would pay.
  nothing: The hard computer player found no turn to improve on.
  secret: Turns are judged once the game is over, so that no hand is given away.
  stop: Stop
  resume: Go on
  cannot_replay: This game’s earlier moves no longer replay, so it cannot be reviewed.
