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
  takes_lead: takes the lead in {kind:alhambra_advice.kind}, {own} to {other}
  extends_lead: extends the lead in {kind:alhambra_advice.kind}, {own} to {other}
  draws_level: draws level in {kind:alhambra_advice.kind}, at {own}
  catches_up: catches up in {kind:alhambra_advice.kind}, {own} to {other}
  paying: "{reason}, for {points:signed} at the next scoring"
  wall: makes the longest wall {length} instead of {was}
  fit: leaves a place for {count} of the unsold tiles instead of {was}
  room: leaves {count:cell/cells} to build on instead of {was}
  reserve: keeps {tile:piece} for a later redesign
  coins: leaves {amount} {currency:alhambra.currency} in hand instead of {was}
  exact_odds: lets you pay {prices} {currency:alhambra.currency} exactly
  many_exact: lets you pay {count} more prices exactly in {currency:alhambra.currency}
  exact_in_reach: has the exact price of {tile:piece} ready, in {cards:piece}
  tile_in_reach: brings {tile:piece} within reach, with {cards:piece}
  costs_rival: costs {seat:player} {points:point/points} at the next scoring
  denies: does not leave {pieces:piece} to a rival
  pays_exactly: pays exactly for {tile:piece}, which earns another action
coach:
  overpaid: You could have paid exactly with {cards:piece}, and earned another action. Undo is still possible.
  fits_nowhere: "{tile:piece} fits nowhere in your palace as it stands, and in the reserve it scores nothing."
  walled_in: Your palace has {now:cell/cells} left to build on, and no redesign would open more. Look for tiles with few walls.
  open_up: Your palace has {now:cell/cells} left to build on. You could {move}, and have {cells}. That is this turn’s last action.
  open_up_at_a_loss: Your palace has {now:cell/cells} left to build on. You could {move}, and have {cells}. That is this turn’s last action, and costs {points:point/points} at the next scoring.
  idle_reserve: A scoring may come soon. You could {move}, for {points:point/points} more in it. That is this turn’s last action.
