market: Building market
display: Money display
take_rule: One card, or several up to {limit} in all
bag: Bag {count}
pile: Pile {count}
discards: Discards {count}
unseen_tip: Click to see which tiles are still in the bag.
unseen: Still in the bag, {count:tile/tiles}
unseen_kind: "{kind:alhambra.kind} × {count}"
scoring_when: Scoring {number} comes within the next {least} to {most} cards drawn
scoring_exactly: Scoring {number} comes with the next card drawn
final_when: The final scoring comes when the bag cannot fill the market
last_turn: This is the last turn of the game
in_last_turn: "{prompt} The bag cannot refill the market, so this is the last turn."
leftovers:
  title: The last market
  rule: Each tile goes to whoever holds the most money in its currency.
  won: Goes to {seat:player}
  tied: A tie, so nobody gets it
offer:
  exact: Exact price
  over: Overpay by {amount}
  short: "{amount} short"
  fits: Fits the palace
  does_not_fit: Fits nowhere
palace_of: "{seat:player}’s palace"
bought: To place
bought_note: Drop a purchase here to choose its place later
reserve: Reserve
reserve_note: Tiles kept here score nothing, but a redesign can build them
ghost_tip: "{tile:piece} will go here after your last action. Drag it to change that."
hand_hidden: The hand is hidden
purse: "{name}: {total} in hand"
no_turning: Tiles keep their orientation; they never turn.
collector: Dirk
collector_tip: The neutral collector competes for the majorities, but cannot win. You may give him a tile that you have just bought.
rival_tip: "{seat:player} holds {cards:card/cards} and has {reserve:tile/tiles} in reserve. Click to enlarge."
majorities: Majorities
would_pay:
  1: what scoring 1 would pay now
  2: what scoring 2 would pay now
  3: what the final scoring would pay now
at_scoring: {1: at scoring 1, 2: at scoring 2, 3: at the final scoring}
scoring: {1: First scoring, 2: Second scoring, 3: Final scoring}
column: {pays: Pays, before: So far, total: Total}
prizes: "{name}. Points by place: {prizes}"
wall_prize: "Longest outer wall: {points:point/points} for each segment"
holding: "{name}: {count}, for {points:point/points}"
scored_so_far: Scored so far
scorings: Scorings
scorings_tip: Show the scorings so far again.
cuts_off: That would cut {tiles:piece} off from the fountain.
go_on: Continue
taking: Take {cards:piece}?
cards_first: "{paid} in {currency:alhambra.currency} chosen. Now drag the tile that it pays for."
paying:
  face_down: "{tile:piece}: pay with the cards that waste least, or look at your hand to choose."
  exact: "{tile:piece} for exactly {paid} in {currency:alhambra.currency}, so you act again. Click cards to pay differently."
  over: "{tile:piece} for {paid} in {currency:alhambra.currency}, with no change for the {amount} extra. Click cards to pay differently."
  short: "{tile:piece}: choose {amount} more in {currency:alhambra.currency}."
as_planned: Place as planned, or drag a tile somewhere else.
plan_spoilt: The place meant for {tiles:piece} no longer works. Choose another.
last_button:
  take_and_end: Take and end the game
  build_and_end: Place and end the game
  end_turn: End the game
button:
  cancel: Cancel
  pay: Pay
  take: Take
  take_and_end: Take and end turn
  build: Place as planned
  build_and_end: Place and end turn
  end_turn: End turn
