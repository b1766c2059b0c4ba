move:
  action: use {piece:piece}
  action_with_x: use {piece:piece} with {n:X-token/X-tokens}
  x_token: give up {piece:piece} for an X-token
  build: put a new {piece:piece} on {place:piece}
  play: play {piece:piece}
  flock: play {piece:piece} beside a herbivore
  move_in: move {piece:piece} in
  fundraise: take the money
  task: gain reputation
  take: take {piece:piece}
  draw: draw from the deck
  snap: snap {piece:piece}
  refill: refill the display
  support: support {place:piece}, for the bonus “{bonus:piece}”
  release: release {cards:piece} for {place:piece}, and the bonus “{bonus:piece}”
  support_with_markers: support {place:piece} with the help of {cards:piece}, for the bonus “{bonus:piece}”
  donate: donate {price} money
  keep: keep {cards:piece}
  discard: discard {cards:piece}
  sell: sell {cards:piece}
  tuck: tuck {cards:piece}
  store: store {cards:piece}
  decline: pick no card
  choose: choose {piece:piece}
  upgrade: upgrade {piece:piece}
  hire: hire a worker
  multiplier: put the multiplier on {piece:piece}
  move_action: move {piece:piece} to {place:piece}
  resolve: resolve {piece:piece}
  vacate: empty the enclosure on {piece:piece}
  extra_bonus: take the bonus on {piece:piece}
  give: give up {piece:piece}
  pilfer: steal from {piece:piece}
  hypnotise: hypnotise {piece:piece}
  draft: draft {piece:piece}
  build_extra: put an extra {piece:piece} on {place:piece}
  grow: grow an enclosure into a {piece:piece} on {place:piece}
  cut_down: remove the enclosure on {piece:piece}
  lift: lift the building on {piece:piece}
  put_back: put the {piece:piece} back on {place:piece}
  play_alone: play {piece:piece} alone, ignoring a condition
  split: fill {piece:piece}
  unhouse: free {piece:piece}
  mark: mark {piece:piece}
  symbiosis: copy {piece:piece}
  shark_attack: let the shark take {cards:piece}
  recall: from the discards, fetch {cards:piece}
  rescue: rescue {piece:piece}
  retrieve: take {piece:piece} out of the store
  boost: discard {piece:piece} for more strength
  spend: spend the tile “{piece:piece}”
  extra: use the card’s extra, “{piece:piece}”
  other_action: take another action instead
  with_workers: "{task}, with {n:extra worker/extra workers}"
  extra_shift: bring a worker back from {piece:piece}
  expedition: send {piece:piece} on the expedition
  next_game: begin the next game
  done: stop there
  end_turn: end the turn
reason:
  appeal: "{n} more appeal"
  conservation: "{n} more conservation"
  reputation: "{n} more reputation"
  money: "{n} more money"
  x_tokens: "{n:more X-token/more X-tokens}"
  workers: "{n:more worker/more workers}"
  income: "{n} more income in each break"
  later_income: "{pieces:piece} will pay in the breaks to come"
  upgrades: "upgrades {pieces:piece}"
  playable: leaves {cards:piece} ready to play
  supportable: meets the need of {cards:piece}
  projects: "brings {cards:piece} to {have} of the {need} that a level needs"
  hand: "leaves {pieces:piece} in your hand"
  hand_size: "leaves {n:card/cards} in hand instead of {was}"
  unconditional: no condition holds back {cards:piece}
  new_cards: brings new cards
  enclosures: "has an empty {pieces:piece} ready"
  sponsors: "gains the lasting effect of {pieces:piece}"
  icons: "brings your {things} to {n}"
  partners: "gains {pieces:piece}"
  map: "covers {n:more cell/more cells}, towards the map’s bonuses"
  final_scoring: "adds to the final scoring of {cards:piece}"
  action_row: "leaves {action:piece} at strength {n} instead of {was}"
  attacks: "puts {n:more token/more tokens} of venom or constriction on your rivals"
  sheds_attacks: "rids you of {n:token/tokens} of venom or constriction"
  reef: adds {pieces:piece} to the reef, which pays again with each new reef dweller
  marks: may bring {pieces:piece} to your hand
  kept_tiles: keeps the tile “{pieces:piece}” for later
  map_power: "gets more out of the power of {map:piece}"
  draft: is likely to gain the most over the standard cards
coach:
  keep_playable: Keep two or three animals and a sponsor or two that you can play soon, best with the icons of the base projects.
  card_needs: "{card:piece} still needs:\n{needs}"
  card_ready: "{card:piece} needs nothing more."
  need:
    strength: Sponsors at strength {n}
    money: "{n} more money"
  price:
    action: the {action:piece} action
    x_tokens: "{n:X-token/X-tokens}"
    workers: "{n:worker/workers}"
    money: "{n} money"
    release: releasing {card:piece}, and with it {n} appeal and its icons
    marker: a marker from {card:piece}
    tile: the tile “{card:piece}”
  idle_worker: The break is near and you have an idle worker. All workers come back in the break, so a task now costs you none.
  too_many_cards: The break is near, and you would have to discard {n:card/cards} to get down to {limit}. Play cards rather than draw more.
  project: "You can support {card:piece} now, for {n} conservation. The price: {price}."
  rival_near_end: "{seat:player} is only {n} appeal from ending the game. Prefer points now to income later."
  rival_at_end: "{seat:player}’s markers have met, so the game is about to end. Prefer points now to income later."
  draft: You will keep two cards, for two different actions. Look at side II only if you mean to upgrade that action.
  reef: "You can play {card:piece}, which would also set off the reef effect of {cards:piece}. The price: {price}."
  unspent_tile: The tile “{tile:piece}” scores nothing if it is left over, and you can spend it now.
  last_turn: This is your last turn. Only appeal, conservation and final scoring count now; money and cards left over score nothing.
