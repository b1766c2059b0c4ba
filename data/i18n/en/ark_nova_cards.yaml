either: "{one} or {other}"
sparing: "{text} Rivals below {n} appeal are safe."
solo_limit: In a solo game, the appeal limit is {n} plus your starting appeal.
afterwards: "After the action: {text}"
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
class:
  small: small animal
  large: large animal
  sponsor: sponsor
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
fact:
  map_full: your map is fully built
  border_covered: your border is fully built
  no_isolated_water: every water space touches a building
  no_isolated_rock: every rock space touches a building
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
trigger:
  icon_played: "For each {what:ark_nova_cards.icon} icon you play: {effect}"
  icon_played_anywhere: "For each {what:ark_nova_cards.icon} icon anyone plays: {effect}"
  new_kind: "For each category or continent new to your zoo: {effect}"
  covered_beside: "For each space you cover beside {what:ark_nova_cards.terrain}: {effect}"
  border_bonus_covered: "For each border bonus you cover: {effect}"
  released: "For each animal you release: {effect}"
  speciality_played: "For each {what:ark_nova_cards.class} you play, if chosen: {effect}"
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
condition:
  icon: "{n} × {icon:ark_nova_cards.icon}"
  home_partner_zoo: A partner zoo on its continent
  partner_zoos: "{n:partner zoo/partner zoos}"
  animals_2: Animals on side II
  sponsors_2: Sponsors on side II
  reputation: Reputation {n} or more
  max_appeal: Appeal {n} or less
housing:
  standard: Enclosure of size {size} or more
  special: "{n:space/spaces} in the {building}"
  beside: "{text}, touching {n} {terrain:ark_nova_cards.terrain}"
project:
  count: Counts the {about} in your zoo.
  release: Release an animal with the {about} icon and the level's size. You lose its appeal.
  breeding: Needs an animal with the {about} icon and a partner zoo on its continent.
  played: Whoever plays this card gains {amount}.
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
