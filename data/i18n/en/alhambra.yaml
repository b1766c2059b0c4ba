kind:
  pavilion: Pavilion
  seraglio: Seraglio
  arcades: Arcades
  chambers: Chambers
  garden: Garden
  tower: Tower
currency: {florin: Florin, dirham: Dirham, denar: Denar, ducat: Ducat}
tile: "{kind:alhambra.kind} {price}"
card: "{currency:alhambra.currency} {value}"
fountain: Fountain
part:
  pavilion: Pavilions
  seraglio: Seraglios
  arcades: Arcades
  chambers: Chambers
  garden: Gardens
  tower: Towers
  wall: Longest wall
prompt:
  act: Take money, buy a tile or redesign your palace.
  extra_action: Exact payment! Take another action.
  place: Place the {count:tile/tiles} you bought.
  end_turn: Your turn is complete.
  leftover: Place the {count:tile/tiles} you won from the last market.
event:
  dealt: "{seat:player} is dealt {cards:piece}, worth {total}."
  starts: "{seat:player} starts."
  took: "{seat:player} takes {cards:piece}."
  bought: "{seat:player} buys {tile:piece} with {cards:piece}."
  bought_exactly: "{seat:player} buys {tile:piece} exactly, with {cards:piece}."
  built: "{seat:player} builds {tile:piece}."
  reserved: "{seat:player} puts {tile:piece} in reserve."
  gave: "{seat:player} gives {tile:piece} to Dirk."
  redesign_add: "{seat:player} builds {tile:piece} from the reserve."
  redesign_remove: "{seat:player} moves {tile:piece} to the reserve."
  redesign_swap: "{seat:player} replaces {old:piece} with {tile:piece}."
  passed: "{seat:player} has no possible action and passes."
  reshuffled: The discards are shuffled into a new pile.
  scoring: Scoring card {number} turns up.
  final_scoring: The final scoring.
  scored: "{seat:player} scores {points:point/points}."
  collector_drew: Dirk draws {count:tile/tiles}.
  market_short: The bag cannot fill the market, so the game ends.
  leftover_won: "{seat:player} holds the most in {currency:alhambra.currency} ({total}) and gets {tile:piece}."
  leftover_tied: Nobody gets {tile:piece}; the most in {currency:alhambra.currency} ({total}) is shared.
refusal:
  occupied: There is a tile in that place already.
  not_adjacent: Every tile must be joined to the palace along a side.
  wall_mismatch: A wall may only meet another wall.
  unreachable: Every tile must be reachable from the fountain without crossing a wall.
  hole: The palace may not enclose an empty space.
  at: See {cells}.
  actions_over: You have no action left this turn.
  must_act: Take money, buy or redesign first. Tiles are placed after your last action.
  must_place: Place your new tiles first.
  not_on_display: Choose cards from the money display.
  over_limit: Several cards may add up to {limit} at most; these make {total}.
  not_in_market: That tile is not in the market.
  not_in_hand: Pay with cards from your hand.
  wrong_currency: This tile is paid for in {currency:alhambra.currency} only.
  cannot_afford: "{short} short: this tile costs {price} in {currency:alhambra.currency}."
  underpaid: The chosen cards are {short} short of {price}.
  no_such_place: A tile cannot go there.
  fountain: The fountain never moves.
  just_bought: A tile bought this turn cannot take part in a redesign.
  only_to_reserve: A built tile can only go to the reserve. Moving it takes two redesigns.
  not_in_reserve: That tile is not in your reserve.
  only_purchases: Dirk only takes tiles bought this turn.
doubt:
  also_collected: "{piece:piece} is held by both {seat:player} and the neutral collector, but the game has only one."
error:
  expected_cell: Expected a cell, written as [x, y].
  collector_needs_two: The neutral collector belongs to the two-player game, but the file has {count:player/players}.
