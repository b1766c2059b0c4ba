in_turn: "{first}; {rest}"
step: "{number}. {move}"
worth_about: "{reason}, worth about {points:point/points}"
better_than: "compared with “{other}”, {reasons}"
no_worse_than: it is rated at least as highly as “{other}”
only_move: there is no other move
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
  position: "Review: {seat:player}’s turn {turn} of {count}"
  last_position: "Review: after the last move"
  play_on: Play on from here
  same_deal: Same deal again
  sit_as: Look from {seat:player}’s seat
  scores: Scores
  projection: Scores, as if the next scoring were held now
  turn: "{seat:player}, turn {turn}: cost about {loss:point/points}"
  loss: "Turn {turn}: cost about {loss:point/points}"
  played: Played
  better: Better
  why: "Why: {why}."
  evidence: Both were played on over the same {deals} deals of the unseen pieces. The better turn gained {loss:point/points} of final margin on average.
  see_table: See the table
  compare: Side by side
  working: The computer is playing on from the doubtful turns.
  stopped: The search has been stopped.
  nothing: No turn was surely worse than the computer’s.
  not_yet: None is judged yet.
  secret: Turns are judged once the game is over, so that no hand is given away.
  stop: Stop
  resume: Go on
  cannot_replay: This game’s earlier moves no longer replay, so it cannot be reviewed.
verdict:
  title: Verdict
  to_come: It follows once the turns are judged.
  won: "{seat:player} won by {n:point/points}."
  won_narrowly: "{seat:player} won, though not on points alone."
  shared: "{seat:player} shared the win."
  lost: "{seat:player} lost by {n:point/points}."
  lost_the_tie: "{seat:player} lost on the tie-break."
  alone: "{seat:player} scored {total:total}."
  resigned: "{seat:player} resigned in turn {turn}."
  handed_over: "{seat:player} left the seat to the computer in turn {turn}; its turns are not judged."
  cut_short: A resignation ended the game before {seat:player} could play it out.
  still_on: The game is still on.
  sound: No turn stands out as a sure mistake.
  one_turn: Turn {turn} cost about {n:point/points}.
  turns: "{count} turns cost about {n} points together, turn {turn} the most."
  within_reach: That is more than the gap, so the game could well have been won.
  out_of_reach: That alone would not have won it; the rest went in smaller steps, or in the draw.
