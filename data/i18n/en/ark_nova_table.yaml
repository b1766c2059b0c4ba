tab:
  association: Association
  buildings: Buildings
  played: Played
  break: Break
  offer: Choice
  final: Score
  browser: All cards
prompt:
  action: Choose an action card, or just drag a building, a card or a worker.
  action_or_boost: Choose an action card, or drag a piece. A hand card dropped on your row adds strength.
  waiving: Choose how {card:piece} gets past its conditions.
  picked: "{ask} ({n} of {most} chosen)"
  venom: "{ask} Venom will cost you {n} money."
  new_project: Drag a left-edge token onto a level of {card:piece}.
  release: Choose the animal to release.
  marker: Choose the sponsor that lends a marker.
  donation: You may donate {n} money for 1 conservation.
  caused: "{cause}: {ask}"
  caused_apart: "{cause} · {ask}"
  repeated_apart: "{cause} ({number} of {times}) · {ask}"
  repeated: "{cause} ({number} of {times}): {ask}"
  selling: Choose the hand card to sell at the harbor, for {n} money.
  sponsors_2: Play sponsors of up to {left:level/levels} in all, or take {money} money.
  passing: Choose the card to move to slot 1 unused. You gain an X-token instead of an action.
  income: "Break income: {ask}"
  income_from: "Break income · {ask}"
  how:
    mark: Click it, or drag your token onto it.
    expedition: Click their card, or drag it to the discards.
    shark_attack: Pick from those in your range.
    dig: Drag it to the discards.
    move_in: Drag their cards onto it.
    association_action: Drag a worker, a tile or a token.
button:
  cancel: Cancel
  skip: Skip
  finish: Finish the action
  end_turn: End turn
  keep: Keep {n}
  discard: Discard {n}
  sell: Sell {n}
  tuck: Tuck {n}
  store: Store {n}
  glide: Discard {n}, for {brings:bonus/bonuses}
  shark_attack: Discard {n}, for {brings} appeal
  no_digging: {card: "Just take {card:piece}", deck: Just draw}
  next_game: Go on to game {n}
  fundraise: Take {n} money
  fundraise_pushing: Take {n} money (break +{steps})
  fundraise_calling: Take {n} money and call the break
  pass: Pass for an X-token…
  harbor: Sell a card for {n}…
  refill: Refill the display
  donate: Donate {n}
  hire: Hire a worker
  suggested: "Suggested: {piece:piece}"
  go_on: Go on
carry:
  uses: uses {action:piece}
  uses_with_x: uses {action:piece} and {n:X-token/X-tokens}
  digs_first: "{uses}, which lets you dig first"
  price: for {n} money
  flock: Join a herbivore
  sponsor: Play this sponsor
  project: Bring this project
  tile: Add it to your zoo
  draw: Draw
  take: Take
  snap: Snap
  dig: Replace
  sell_for: Sell for {n} money
  keep: Keep
  put_back: Put it back
  expedition: Send away
  boost: Discard it for strength +{n}
  give_up: Give this card up
  action: Perform this action
  choose: Choose this card
  x_token: Take an X-token
  releases: releases {cards:piece}
  markers: spends a marker of {cards:piece}
  click_to_pick: Click the cards that you choose, then confirm at the top.
  trying: Only trying the fit
  only_tried: It fits there, but is not built. {reason}
  comes_with: It comes when you play {card:piece}.
  try_unique: Drag this shape onto your map to try its fit.
facts:
  cost: Costs {n} money
  free: Free
  bonus: "Covers: {bonus}"
  touches: Touches {n} {terrain:ark_nova_cards.terrain}
  kiosk: Kiosk income {n:signed}
  kiosk_later: Kiosk income {n:signed} once occupied
  animals: "A home for: {cards:piece}"
waiver:
  title: It lacks a condition
  reef: It sets off {n:reef dweller/reef dwellers}
  alone: It must be this action's only animal.
  camouflage: It uses up your Camouflage.
  tile: "It uses up your tile: {tile:piece}."
  either: After the drop, you choose how to waive its condition.
  x_tokens: It takes {n:X-token/X-tokens}.
  choice: {alone: As the only animal, among_others: Without the action card's waiver}
zoo:
  options: What you can do in your zoo
  no_map: No map chosen yet
  power:
    none: no special power
    tower: +{n} appeal per enclosure filled beside it
    gate: enclosures by the gate are {n} larger
    harbor: once covered, sell a card a turn for {n}
    selling: drop a card here to sell it for {n} money
    restaurant: income {n} per covered space beside it
    institute: once covered, ignore {n:condition/conditions}
    parlors: cover all three for +{n} a kiosk
    hills: each H finds a sponsor; all three, level −{n}
  score: Score {total:total}
  score_tip: "Appeal {appeal} − target {target}{total:offset} = {total:total}. The target comes from conservation {conservation}. End effects are added at the end."
  empty: Empty enclosure, for an animal of up to size {size}
  occupied: Occupied enclosure of size {size}
  spaces: "{name}: {free:free space/free spaces}"
  token_tip: Drag this token onto a project's level to uncover its bonus.
  space: "When filled: {bonus}"
  worker_away: This worker is at the association until the break.
  worker_waiting: A worker who waits to be hired.
  icons: "{icon:ark_nova_cards.icon} icons: {n}"
row:
  add_x: Add an X-token, for 1 more strength.
  take_back_x: Take this X-token back.
  raised: Your map has raised slot {slot} to strength {n}.
  stronger: Strength +1
  push:
    cards: Using it moves the break token {steps:step/steps}.
    sponsors: Taking the money moves the break token {steps:step/steps}.
    calls_break: "{push} That calls the break after this turn, and gains an X-token."
  obstacle:
    x_tokens: Needs {n:X-token/X-tokens}
    no_worker: No free worker
    strength: Too weak
    no_task: No task is open
    no_animal: No animal to play
    money: Too little money
    map_full: No room to build
    constricted: Constricted
    other: Not now
sides:
  animals:
    one: "Play an animal from your hand; two at strength 5."
    two: "Also from the display; two from strength 3, and 1 reputation at 5."
  build:
    one: "One building no larger than the strength, at 2 money a space."
    two: "Several different ones, the reptile house and the aviary too."
  cards:
    one: "Move the break token 2, then draw from the deck, or snap at strength 5."
    two: "More cards, also from the display; snap from strength 3; reputation beyond 9."
  association:
    one: "Send a worker to one task."
    two: "Several tasks, a donation, and a third and fourth partner zoo."
  sponsors:
    one: "Play a sponsor, or move the break token by the strength and take that much money."
    two: "Several sponsors, also from the display, or twice the money."
track:
  tip: Appeal runs from the left and conservation from the right. Each conservation space lies under its scoring area, which begins at its target number.
  appeal: "{seat:player}: appeal {n}, for an income of {income}"
  conservation: "{seat:player}: conservation {n}, for a target of {target}"
  reputation: "{seat:player}: reputation {n}, reaching display slot {slot}"
  distance: "{seat:player}: {n} from the end"
  short: "{seat:player}: {n} short of a win"
  met: "{seat:player}: markers have met"
  ending:
    banner: "{seat:player}'s markers have met. {countdown}."
    yours: This is your last turn
    turns: "{n:turn/turns} left in the game"
    none: The final scoring is next
  milestone:
    upgrade: "Conservation {n}: upgrade an action card, or hire a worker."
    tile: "Conservation {n}: take a tile that lies here, or 5 money."
    final: "Conservation {n}: when the first player gets here, everybody discards a final scoring card."
market:
  in_range: Slot {slot} is within your reputation range. Playing a card from here costs {slot} more money; taking it is free.
  out_of_range: Slot {slot} needs reputation {reputation}. A snap reaches it anyway.
  reputation: Reputation {n}
  marked: "Marked by {seat:player}, who gets {n} money if it is taken or played, and the card if it is discarded."
  loose_mark: Your mark. Drag it onto an animal in the display.
  needs_cards_2: It needs Cards on side II.
  surcharge: "Played from here it costs {money} money in all, with {n} for the slot."
  offer:
    take: You can take it into your hand now, for free.
    snap: You can snap it into your hand now, for free.
    discard: You can replace it with a new card now.
    later: "To play it later: {reasons}"
  deck: Deck
  discards: Discards
  deck_tip: "Deck: {n:card/cards}"
  discards_tip: "Discards: {n:card/cards}"
  seen: Click to look through the {n} that you saw.
  turning: Drag it onto your map. The wheel, a right click or R turns it.
  short:
    enclosure_1: Size 1
    enclosure_2: Size 2
    enclosure_3: Size 3
    enclosure_4: Size 4
    enclosure_5: Size 5
    kiosk: Kiosk
    pavilion: Pavilion
    petting_zoo: Petting zoo
    reptile_house: Reptile house
    large_bird_aviary: Aviary
association:
  task_reputation: Reputation
  task_partner_zoo: Partner zoo
  task_university: University
  task_project: Project
  donation: Donation
  about:
    task_reputation: Gain {n} reputation.
    task_partner_zoo: Drag a partner zoo to your map.
    task_university: Drag a university to your map.
    task_project: Drag a token from your map's left edge onto a project's level.
  task_tip: It takes strength {strength} and {workers:worker/workers}.
  task_closed: It is closed to you until the break.
  donation_tip: Once per action on side II, after a task, at the cheapest open space.
  empty_place: Room for a project from a hand
  supported: "{seat:player} has supported this project."
  ready: "{seat:player} has {n}, enough for a free level."
  short: "{seat:player} has {n}, and meets no free level."
hand:
  no_home: Your zoo has no free home for it.
  hidden: The hand is hidden.
  empty: No cards in your hand.
  projects: Base projects
  drafted: You hold
  finals: Your final scoring
  sort:
    none: Sort
    kind: By kind
    price: By price
    size: By size
    appeal: By appeal
    tip: Sort your hand by kind, price, size or appeal. You can also drag a card to another place in it.
  above: Your cards are laid out above.
  limit: You hold {n:card/cards}, and may keep {limit} in a break.
  final_tip: Your secret final scoring card. It would now give {n} conservation.
played:
  none: The animals and sponsors that are played lie here.
  tucked: "{n:card/cards} tucked under it"
  at_the_end: "If the game ended now: {resource:ark_nova_cards.resource} {amount:signed}"
offer:
  cards_of: "{seat:player}'s action cards"
  give_money: Give {n} money
  give_hand: Give a random card
  rival: "{money} money, {cards:card/cards}. {row:piece}"
rival:
  unknown_card: A card that you have not seen
  open: Click to see this zoo.
  icon: "{icon:ark_nova_cards.icon} {n}"
  card: "{n:card/cards} in hand"
  worker: "{n:free worker/free workers}"
  action: "{action:piece}, strength {strength}: {text}"
  played: "{seat:player}'s animals and sponsors"
  known: "You saw {n} taken."
  income: "Income at the next break:"
break:
  steps_left: in {n:step/steps}
  due: after this turn
  now: now
  round: Round {n}/{of}
  turns_left: "{n:turn/turns} left"
  title: Break {n}
  next: The next break
  next_income: "Your next break's income:"
  item: "{source:piece}: {what}"
  cut: "{n} by {seat:player}"
  total: "{n:signed} money"
  from: {appeal: Appeal, kiosk: Kiosks, map: Zoo map, cards: Sponsors, other: Other}
  step:
    hands: Everybody discards down to their hand limit. Yours is {limit}.
    hands_cut: "Cards discarded: {counts}"
    tokens: Multiplier, venom and constriction tokens are removed.
    workers: The workers return, and the association board is restocked.
    display: The first {n} display cards are discarded.
    income: "Income. As things stand, you would get:"
    washed: A wave washed out {cards:piece}.
    income_paid: "Income:"
final:
  title: Final score
  before: On the tracks
  after: With end effects
  target: Conservation {conservation} sets the target at {target}.
  winner: Winner
  sum: "{appeal} − {target}{total:offset} = {total:total}"
  note: The score is appeal less the target number, which conservation lowers. A tie goes to the most projects supported.
challenge:
  game: "Challenge: game {n} of {of}"
  nth: Game {n}
  so_far: "So far: {sum}"
  passed: "Challenge passed, with {sum}"
  failed: "Challenge failed, with {sum}"
  short: "{seat:player}: {n} short of passing the challenge"
  enough: "{seat:player}: enough for the challenge so far, with {n} to spare"
  won: Challenge passed
  lost: Challenge failed
  rule: You pass if the scores of the {of} games add up to {n} or more.
projection:
  title: If the game ended now
  figure: "If it ended now: {total:total}"
  tip: Your score with your final scoring cards and end effects. Click for each line.
  none: You have no end effect yet.
  dropped: "{card:piece} (not counted: one card must go)"
  have: You have {n}
  rival: "{seat:player} ({total:total})"
  rivals: "Without their secret final scoring cards: {standings}"
browser:
  tip: Search all the cards (F)
  hint: Type a name, an icon, an ability or a number
  clear: Clear the search
  discards: "Discards: the {n} of {of} that you saw"
  none: No card matches.
  count: "{n:card/cards} · page {page} of {pages}"
  kind: {all: All, animal: Animals, sponsor: Sponsors, project: Projects, final: Final scoring, action: Action cards}
  person: Person
