priced: "Pay {price}: {text}"
reef_dweller: Reef Dweller
free_person: You may play a person sponsor from your hand for free.
move_into_aquarium: You may move animals into your first aquarium.
either: "{one} or {other}"
sparing: "{text} Rivals below {n} appeal are safe."
solo_limit: In a solo game, the appeal limit is {n} plus your starting appeal.
afterwards: "After the action: {text}"
priced_in_cards: "Discard {price}: {text}"
listed: "{one}, {other}"
alternatives: "{one} / {other}"
type:
  animal: Animal
  sponsor: Sponsor
  project: Conservation project
  base_project: Base project
  final: Final scoring card
timing:
  immediate: At once
  after: After the action
  lasting: Lasting
  income: Each break
  end: Game end
  reef: Each reef dweller you play
icon:
  bird: Bird
  herbivore: Herbivore
  predator: Predator
  primate: Primate
  reptile: Reptile
  bear: Bear
  petting_zoo: Petting zoo
  africa: Africa
  americas: Americas
  asia: Asia
  australia: Australia
  europe: Europe
  science: Research
  rock: Rock
  water: Water
  sea_animal: Sea animal
terrain:
  rock: rock
  water: water
action:
  animals: Animals
  build: Build
  cards: Cards
  association: Association
  sponsors: Sponsors
building:
  enclosure_1: size 1 enclosure
  enclosure_2: size 2 enclosure
  enclosure_3: size 3 enclosure
  enclosure_4: size 4 enclosure
  enclosure_5: size 5 enclosure
  kiosk: kiosk
  pavilion: pavilion
  petting_zoo: petting zoo
  reptile_house: reptile house
  large_bird_aviary: large bird aviary
  small_aquarium: small aquarium
  large_aquarium: large aquarium
class:
  small: small animal
  large: large animal
  sponsor: sponsor
  person: person sponsor
  animal: animal
  icon: card with a {icon:ark_nova_cards.icon} icon
resource:
  money: Money
  appeal: Appeal
  conservation: Conservation
  reputation: Reputation
  x_token: X-tokens
amount:
  money: "{n} money"
  appeal: "{n} appeal"
  conservation: "{n} conservation"
  reputation: "{n} reputation"
  x_token: "{n:X-token/X-tokens}"
bonus:
  card_1: "1 card"
  card_3: "3 cards"
  snap: Snap a card
  worker: Hire a worker
  upgrade: Upgrade an action
  enclosure_2: Free size 2 enclosure
  enclosure_3: Free size 3 enclosure
  kiosk: Free kiosk
  special_enclosure: Free special enclosure
  partner_zoo: Partner zoo
  university: University
  sponsor_for_money: Sponsor for money
  clever_1: Action card to slot 1
  clever_2: Two action cards to slot 1
  multiplier: Multiplier token
  extra_action: Extra action
  pouch_2: Pouch 2
  kiosk_or_pavilion: Free kiosk or pavilion
  special_enclosure_or_aquarium: Free special enclosure
  continent_marker: A continent's marker
  rescue_dig: Dig or rescue
  store: Store a card
  extra_shift: Extra Shift
  conceal: Conceal a number
  mark: Mark
  adapt_1: Adapt 1
  adapt_3: Adapt 3
  animal_magnet: Animal Magnet
  cut_down: Cut Down
  hunter_4: Hunter 4
  scavenging_3: Scavenging 3
  shark_attack_1: Shark Attack 1
  wave: Wave
  find_person: Find a person
  free_person: Free person
  person_and_conservation: Find a person, and 1 conservation
  posturing_3: "3 free kiosks or pavilions"
  snap_and_hand_limit: Snap, and hand limit +1
  kept_hand_limit: Hand limit +1
  kept_sponsor_for_money: Sponsor for money, later
  kept_ignore_conditions: Ignore 3 conditions, later
  kept_extra_shift: Extra Shift, later
  kept_icon: One more icon, later
  money_for_x_token: Sell an X-token for 5 money
  x_token_for_money: Buy an X-token for 5 money
  reputation_for_x_token: "1 reputation for an X-token"
  reputation_for_money: "1 reputation for 5 money"
  appeal_for_money: "1 appeal for 2 money"
  clever_for_money: Clever for 2 money
  money_for_sponsor: "4 money for a sponsor card"
  money_for_card: "4 money for a card"
  levels_for_card: "2 levels off for a card"
  sponsor_swap: Swap a sponsor with the display
  sponsor_for_card: Discard a card to buy a sponsor
  prowl_4: Show your hand for Hunter 4
  prowl_6: Show your hand for Hunter 6
  expedition: Send a person away for 1 conservation
  scuba_dive_3: Scuba Dive 3
  seek_bird: "Search: Bird"
  seek_herbivore: "Search: Herbivore"
  seek_predator: "Search: Predator"
  seek_primate: "Search: Primate"
  seek_reptile: "Search: Reptile"
  seek_sea_animal: "Search: Sea animal"
ability:
  pack: Pack
  iconic: Iconic Animal
  petting_zoo_animal: Petting Zoo Animal
  inventive: Inventive
  inventive_bear: "Inventive: Bears"
  inventive_primate: "Inventive: Primates"
  full_throated: Full-throated
  jumping: Jumping
  sprint: Sprint
  hunter: Hunter
  perception: Perception
  scavenging: Scavenging
  snapping: Snapping
  sponsor_magnet: Sponsor Magnet
  digging: Digging
  sunbathing: Sunbathing
  pouch: Pouch
  resistance: Resistance
  assertion: Assertion
  dominance: Dominance
  posturing: Posturing
  peacocking: Peacocking
  clever: Clever
  boost: Boost
  action: Action
  determination: Determination
  multiplier: Multiplier
  venom: Venom
  constriction: Constriction
  pilfering: Pilfering
  hypnosis: Hypnosis
  flock: Flock Animal
  sea_animal_magnet: Sea Animal Magnet
  symbiosis: Symbiosis
  glide: Glide
  cut_down: Cut Down
  shark_attack: Shark Attack
  camouflage: Camouflage
  scuba_dive: Scuba Dive
  marketing: Marketing
  adapt: Adapt
  monkey_gang: Monkey Gang
  mark: Mark
  trade: Trade
  helpful: Helpful
  extra_shift: Extra Shift
  take_card: Card
  appeal: Appeal
  money: Money
  x_token: X-token
  reputation: Reputation
  conservation: Conservation
title:
  number: "{name} {n}"
  named: "{name}: {what}"
count:
  icons: "{icon:ark_nova_cards.icon} icons"
  kinds: different categories and continents
  category_kinds: different animal categories
  continent_kinds: different continents
  small_animals: small animals
  large_animals: large animals
  sponsors: sponsors
  universities: universities
  supports: projects supported
  reputation: reputation
  kiosks: kiosks
  occupied_size_1: occupied size 1 enclosures
  isolated_water: water spaces that no building touches
  isolated_rock: rock spaces that no building touches
  isolated_bonuses: open bonus spaces that no building touches
  empty_cells: empty building spaces
  kiosks_and_pavilions: kiosks and pavilions
  kiosk_pavilion_pairs: pairs of a kiosk and a pavilion
  donations: donations
  tunnel_neighbours: aquariums beside it
  building_shapes: different shapes of building
  conditions: condition symbols on your animals and sponsors
  best_free_continent: icons of one continent whose base project you have not supported
  best_free_category: icons of one category whose base project you have not supported
unit:
  icon: "{icon:ark_nova_cards.icon} icon"
  kinds: different category and continent
  category_leads: animal category in which you have more icons than the player before you
  water_and_rock: Water or Rock icon
  water_rock_pairs: pair of a Water and a Rock icon
  small_animals: small animal
  large_animals: large animal
  supports: project supported
  x_tokens: X-token you hold
  connected_water: water space beside a building
  connected_rock: rock space beside a building
  connected_border: empty border space beside a building
  connected_bonuses: open bonus space beside a building
  empty_sixes: "6 empty building spaces in one region"
  entrance_neighbours: building beside it, empty standard enclosures aside
  kiosk_income: building that a kiosk serves
  restaurant_cells: covered space beside the restaurant
  parlor_kiosks: kiosk, once all the parlors are covered
  pavilions: pavilion
  open_kiosks: kiosk beside 3 or more empty building spaces
  rival_kiosks: kiosk in your rivals' zoos
  tucked_cards: card tucked away
  stored_cards: stored card
  divers: Sea animal or Reptile icon
  continent_leads: continent in which you have more icons than the player before you, your partner zoos counting twice
  rivals_ahead: rival with more appeal after all other end effects
fact:
  map_full: your map is fully built
  border_covered: your border is fully built
  no_isolated_water: every water space touches a building
  no_isolated_rock: every rock space touches a building
  bonuses_covered: every placement bonus is covered
gain:
  fixed: Gain {amount}.
  fact: Gain {amount} if {fact:ark_nova_cards.fact}.
  steps: Gain {amount} with {steps} or more {things}.
  every: Gain {amount} for every {every} {things}.
  per: Gain {amount} per {unit}.
  all_zoos: Gain {amount} per {unit} in all zoos.
  capped: "{text} At most {most}."
  rivals: "{text} Each rival gains {n} money per point."
  appeal_income: Gain the income for your appeal.
  map_goals: "Gain {amount} for each: all water touches buildings; all rock does; the border is built; the map is full."
unique:
  place: Place its {size}-space building for free.
  rock: "{text} It must touch {n} rock."
  water: "{text} It must touch {n} water."
  border: "{text} It must cover {n} border spaces."
  detached: "{text} It may stand apart."
  on_water: "{text} It stands on water."
  capacity: "{text} It is an aquarium with {n} spaces."
  bonuses_twice: "{text} Gain the bonuses under it twice."
effect:
  build: You may build a free {building}.
  build_many: Up to {n} times, build a free {building}.
  jump: Move the break token {n} steps and gain {n} money.
  hire: Hire a worker.
  upgrade: Upgrade an action card.
  milestone: Resolve the space at conservation {n}.
  markers: Put {n} markers on this card.
  partner_zoo: Take a partner zoo from the association board.
  university: Take a university from the association board.
  draw: Draw {n:card/cards} from the deck.
  take_card: Take a card from the deck or within your reputation range.
  take_card_optional: You may take a card from the deck or within your reputation range.
  take_card_many: Take {n} cards from the deck or within your reputation range.
  snap: Take any display card.
  snap_many: Take any {n} display cards. You may refill in between.
  hunt: Show {n:card/cards} from the deck. Keep one animal; discard the rest.
  hunt_per: Show a deck card per {unit}. Keep one animal; discard the rest.
  perceive: Look at {n} cards from the deck. Keep {half}; discard the rest.
  scavenge: Look at {n} random discards and keep one.
  search: Turn up cards until a {what:ark_nova_cards.class} shows, and keep it.
  take_sponsors: Take every sponsor in the display.
  take_small: You may take any small animal from the display.
  take_project: You may take an unused base project into your hand.
  take_project_named: You may take the {what:ark_nova_cards.icon} base project if it is unused.
  draw_final: Look at {n} final scoring cards and keep one.
  dig: You may replace a display card or a hand card with a new one.
  dig_many: Up to {n} times, replace a display card or a hand card with a new one.
  sell: Sell up to {n:hand card/hand cards} for {money} money each.
  pouch: Tuck up to {n:hand card/hand cards} here for {appeal} appeal each.
  move_in: You may move animals into the new {what:ark_nova_cards.building}.
  extra_bonus: Gain the bonus of any open space too.
  buy_sponsor: You may play a sponsor from your hand, paying its level in money.
  buy_sponsor_named: You may spend a marker to play a sponsor from your hand, paying its level in money.
  specialise: Choose small or large animals, and take the deck's next one. You can no longer play the other class.
  move_action: You may move an action card to slot 1.
  move_action_many: Up to {n} times, move an action card to slot 1.
  move_action_named: You may move {what:ark_nova_cards.action} to slot 1 or 5.
  extra_action: You may take one more action.
  extra_action_named: You may take the {what:ark_nova_cards.action} action.
  borrow_action: You may use a card in your target's first {n} slots.
  multiplier: Put a multiplier token on any action card.
  multiplier_named: Put a multiplier token on {what:ark_nova_cards.action}, to use it twice in a row.
  venom: Rivals with more appeal get venom on slot 1. It costs {money} money each turn in which they clear none.
  venom_many: Rivals with more appeal get venom on their first {n} slots. It costs {money} money each turn in which they clear none.
  constrict: A rival ahead in appeal or conservation loses {weaker} strength on slot 5; if in both, on slot 4 too.
  pilfer: The appeal leader gives you {money} money or a random card.
  pilfer_many: The appeal leader, then the conservation leader, gives you {money} money or a random card.
  hypnotise: After the action, you may use a card in the appeal leader's first {n} slots.
  flock: Needs no enclosure if you have a herbivore of size {n} or more.
  help: No effect of its own.
  choose: "You may choose: {options}."
  choose_many: "Up to {n} times, choose: {options}."
  combine: "{one} {other}"
  reef: Each of your reef dwellers gives its reef effect.
  symbiosis: Use one ability of another sea animal in your zoo.
  camouflage: One animal that you play later in this turn may lack 1 icon of its conditions.
  mark: Mark a display animal. You get it if it is discarded, or {money} money if it is taken.
  mark_optional: You may mark a display animal. You get it if it is discarded, or {money} money if it is taken.
  shark_attack: Discard a display animal within your range, and gain half its appeal.
  shark_attack_many: Discard {n} display animals within your range, and gain half their total appeal.
  wave: Discard the lowest display card, and refill.
  attract: Take every {thing} in the display.
  take_sponsor: Take any sponsor from the display.
  seek: Turn up cards until a {thing} shows, and keep it. The others go under the deck.
  dive: Show {n:card/cards} from the deck. Keep one sponsor; discard the rest.
  dive_per: Show a deck card per {unit}. Keep one sponsor; discard the rest.
  prowl: With no animal in your hand, show it, turn up {n} deck cards and keep one animal.
  recall: Look through the discards, and take a {what:ark_nova_cards.icon} animal.
  glide: "You may discard up to {n} hand cards. For each Sea animal icon on them, choose: {options}."
  adapt: Draw {n:final scoring card/final scoring cards}, then give up any {n} of yours.
  store: You may put a hand card into your store.
  rescue: You may replace a display card or a hand card, and rescue it if it is an animal.
  extra_shift: You may take a worker back from the association board.
  donate: You may donate once.
  expedition: Discard a person from your zoo, and gain {n} conservation.
  lower_level: One sponsor of this action is {n} levels lower.
  keep_tile: Keep this tile. {thing}
  cut_down: You may remove an empty standard enclosure, for {money} money times its size.
  grow: You may grow a standard enclosure by one space, for {appeal} appeal if it is occupied.
  rebuild: You may lift up to {n} buildings, and place them anew.
  claim_area: Take any continent's marker off your map, for its reward.
  claim_area_named: You may take the {what:ark_nova_cards.icon} marker off your map, for its reward.
  conceal: Conceal the next strength number, so that its slot takes the next higher one.
  specialise_named: Choose small or large animals, and search the deck for one. You can no longer play the other class.
trigger:
  icon_played: "For each {what:ark_nova_cards.icon} icon you play: {effect}"
  icon_played_anywhere: "For each {what:ark_nova_cards.icon} icon anyone plays: {effect}"
  new_kind: "For each category or continent new to your zoo: {effect}"
  covered_beside: "For each space you cover beside {what:ark_nova_cards.terrain}: {effect}"
  border_bonus_covered: "For each border bonus you cover: {effect}"
  released: "For each animal you release: {effect}"
  speciality_played: "For each {what:ark_nova_cards.class} you play, if chosen: {effect}"
  pavilion_built: "Once in each action or break in which you build a pavilion: {effect}"
perk:
  project_strength: Supporting a project takes only strength {n}.
  project_marker: Spend one marker to count 1 more for a base project.
  repeat_release: You may support the same release project again.
  second_copy: Once per Build action, you may pay for a second copy of a kiosk, pavilion or standard enclosure just built.
  ignore_terrain: You may build on rock and water, and ignore rock and water needs.
  immune: Venom, Constriction, Hypnosis and Pilfering pass you by.
  extra_small_animal: After an Animals action of only small animals, you may play one more from your hand, then take one from the display.
  small_discount: Small animals cost {n} less.
  large_discount: Large animals cost {n} less.
  large_waiver: A large animal may lack {n:icon/icons} of its conditions.
  larger_on_border: Your size 3 enclosures on the border count as {n} sizes larger.
  donation_discount: Donations cost {n} less per Research icon.
  no_placement_bonus: You gain no more placement bonuses.
condition:
  icon: "{n} × {icon:ark_nova_cards.icon}"
  home_partner_zoo: A partner zoo on its continent
  partner_zoos: "{n:partner zoo/partner zoos}"
  animals_2: Animals on side II
  sponsors_2: Sponsors on side II
  reputation: Reputation {n} or more
  max_appeal: Appeal {n} or less
  universities: "{n:university/universities}"
  kiosks: "{n:kiosk/kiosks}"
housing:
  standard: Enclosure of size {size} or more
  special: "{n:space/spaces} in the {building}"
  beside: "{text}, touching {n} {terrain:ark_nova_cards.terrain}"
  aquarium: "{n:space/spaces} in aquariums"
project:
  count: Counts the {about} in your zoo.
  release: Release an animal with the {about} icon and the level's size. You lose its appeal.
  breeding: Needs an animal with the {about} icon and a partner zoo on its continent.
  played: Whoever plays this card gains {amount}.
  management: Each level needs {n} {about}.
  on_play: "For whoever plays this card: {text}"
  reward: "Level {n}: {text}"
level:
  count: "{n} {things}"
  release: Size {sizes}
  breeding: "{icon:ark_nova_cards.icon} and its partner zoo"
feature:
  tower: Gain {n} appeal whenever you fill a standard enclosure beside the tower.
  gate: Standard enclosures beside the gate count as {n} sizes larger.
  harbor: Once the harbor's space is covered, you may sell one hand card for {n} money in each of your turns.
  restaurant: Each break, gain {n} money per covered space beside the restaurant.
  institute: Once the institute's space is covered, each animal may lack {n:icon/icons} of its conditions.
  parlors: Once all three parlors are covered, each kiosk earns {n} more money in a break.
  hills: Each H you cover brings the deck's next sponsor. With all three covered, sponsors are {n} level lower.
  areas: House an animal in its continent's area to take that marker, for {rewards}. The fifth marker also gives {n} conservation.
  rescue: Its digging spaces can rescue up to {places} animals, but no petting zoo animal. Their icons count, and they need no price or enclosure.
  store: Store up to {places} cards outside your hand. Each pays {n} money in a break, and you may take it back at any time.
  conceal: Two spaces, your second university and your second new worker each conceal a strength number, which makes that slot stronger.
  drawing_board: Each area that is wholly covered gives its bonus at once and in every break. A full map gives no appeal.
  lagoon: Find a person sponsor in the deck at the start, and with each worker that you hire.
  tournament: Once the top left-edge token has gone, you may discard a hand card for {n} more strength, once in each turn.
price:
  card: "{n:hand card/hand cards}"
  sponsor: "{n:sponsor/sponsors} from your hand"
kept:
  sponsor_for_money: Once, in your turn, play a sponsor from your hand, paying its level in money.
  extra_shift: Once, in your turn, take a worker back from the association board.
  ignore_conditions: Once, an animal that you play may lack up to {n} icons of its conditions.
  icon: Once, count 1 more for a base project.
  hand_limit: Your hand limit is 1 higher.
extra:
  before: "First: {text}"
  after: "Afterwards: {text}"
  per_animal: "With each animal: {text}"
  no_discard: Discard nothing after drawing.
  snap_from: Snap from strength {n}.
  two_snaps_from: From strength {n}, snap two cards.
  lone_waiver_from: From strength {n}, you may settle for one animal, which may then lack 1 icon of its conditions.
  first_discount: The first animal costs {n} less.
  marked_reputation: Gain {n} reputation for each animal with your mark that you play from the display.
  supply_task_partner_zoo: Partner zoos come from the supply, not the board, and may be ones that you have.
  supply_task_university: So do universities, animal universities too.
  hire_from: From strength {n}, the project task may hire a worker instead.
  worker_strength: Each extra worker on a task makes it need {n} less strength.
  spare_x_token: Gain {n:X-token/X-tokens} if your strength exceeds the task's.
  x_token_discount: The donation costs {n} less per X-token that you hold.
  other_action_from: From strength {n}, you may do no task and take another action.
  instead_of_donation: In place of the donation you may take {bonus}.
  extra_building: You may build one more {building} for {n} money.
  size_bonus: You may build {n:space/spaces} more than the strength.
  repeats_enclosures: Standard enclosures may repeat.
  terrain_price: One space may be rock or water, for {n} more money.
  terrain_money: One space in all may be rock or water, and then you gain {n} money.
  windfall: The first time that this action brings you money, gain {n} more.
  options: "Also, once: {options}."
  options_with_money: "Once, after taking the money: {options}."
offer:
  gain: You may pay {price} for {amount}.
  move_action: You may pay {price} to move an action card to slot 1.
  prowl: If your hand holds no animal, you may show it, turn up {amount} deck cards and keep one animal.
  seek: You may turn up cards until a {thing} shows, and keep it. The others go under the deck.
