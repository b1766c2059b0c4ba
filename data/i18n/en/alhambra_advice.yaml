move:
  take: take {cards:piece}
  buy: buy {tile:piece} with {cards:piece}
  place: build {tile:piece} {side:alhambra_advice.side} {other:piece}
  reserve: put {tile:piece} in reserve
  collector: give {tile:piece} to Dirk
  add: build {tile:piece} from the reserve {side:alhambra_advice.side} {other:piece}
  remove: move {tile:piece} to the reserve
  swap: replace {other:piece} with {tile:piece}
  pass: pass
  end_turn: end the turn
side: {"N": above, E: right of, S: below, W: left of}
kind: {pavilion: pavilions, seraglio: seraglios, arcades: arcades, chambers: chambers, garden: gardens, tower: towers}
reason:
  takes_lead: takes the lead in {kind:alhambra_advice.kind}
  extends_lead: extends the lead in {kind:alhambra_advice.kind}
  draws_level: draws level in {kind:alhambra_advice.kind}
  catches_up: catches up in {kind:alhambra_advice.kind}
  wall: brings the longest wall to {length}
  loose_wall: adds wall that can be joined up later
  fit: leaves room for more tiles
  reserve: keeps a tile for a later redesign
  coins: leaves more money in hand
  exact_odds: makes more prices payable exactly
  leftovers: helps to win a tile from the last market
  exact_in_reach: prepares an exact purchase
  tile_in_reach: brings a market tile within reach
  rivals: leaves the others less
  pays_exactly: pays exactly
coach:
  overpaid: You could have paid exactly with {cards:piece}, and earned another action. Undo is still possible.
  fits_nowhere: "{tile:piece} fits nowhere in your palace as it stands, and in the reserve it scores nothing."
  walled_in: Your palace is nearly walled in. A tile with few walls, or a redesign, will let it grow again.
  idle_reserve: A scoring may come soon, and {tile:piece} from your reserve would fit into the palace.
