zoo_icon: "{icon:ark_nova_cards.icon} icon"
action_icon: "{action:ark_nova_cards.action} action"
as_income: Once uncovered, it pays at once and in every break.
# A card's small face. A name in square brackets is drawn as that icon, with any amount after =.
shorthand:
  free: free
  bonus_times: bonuses ×{n}
  any_zoo: anyone's
  count:
    map_full: full map
    border_covered: full border
    no_isolated_water: by all [water]
    no_isolated_rock: by all [rock]
    connected_water: "[water] touched"
    connected_rock: "[rock] touched"
    connected_border: border touched
    connected_bonuses: bonus touched
    isolated_water: lone [water]
    isolated_rock: lone [rock]
    isolated_bonuses: lone bonus
    empty_sixes: 6 empty
    entrance_neighbours: neighbour
    rival_kiosks: rivals' [kiosk]
    open_kiosks: open [kiosk]
    tucked_cards: tucked [card]
    bonuses_covered: all bonuses
    rivals_ahead: rival ahead
  verb:
    take_sponsor: take [sponsor]
    dig: "[discard]→[card] ×{n}"
    prowl: "no [action_animals]: [card] 1 of {n}"
    mark: mark [mark]
    move_action: "[clever] to slot 1"
    seek: "[search] find [{what}]"
    reef: all [reef] effects
    dive: Dive {n}
    grow: "[enclosure] +1"
    expedition: "[person][conservation={n}]"
    donate: donate [donation]
    recall: fetch [{what}]
    rebuild: move {n} ·
    lower_level: "−[level={n}]"
    take_card: take [card]
    hire: hire [worker]
    markers: "{n} markers"
    specialise: "[small_animals] or [large_animals]"
    extra_bonus: another
    perceive: "[card] 1 of {n}"
    sell: sell {n} [card]
    hunt: Hunter
    pouch: Pouch {n}
    buy_sponsor: buy [sponsor]
  trigger:
    new_kind: new icon
    covered_beside: build by [{what}]
    border_bonus_covered: rim bonus
    released: release
    speciality_played: "[{what}_animals]"
    pavilion_built: build [pavilion]
  perk:
    larger_on_border: border [enclosure=3] +{n}
    donation_discount: "[donation] −[money={n}]/[science]"
    no_placement_bonus: no map bonuses
    project_strength: "[project] at [strength={n}]"
    project_marker: "marker: [project] +1"
    repeat_release: "[release] again"
    second_copy: "[action_build] 2nd copy"
    ignore_terrain: build on [rock][water]
    immune: no [venom][constriction] etc.
    extra_small_animal: one more [small_animals]
    small_discount: "[small_animals] −[money={n}]"
    large_discount: "[large_animals] −[money={n}]"
    large_waiver: "[large_animals] −{n} condition"
  # An alternative action card's extra.
  extra:
    no_discard: no [discard]
    snap_from: "[strength={n}]+: [snap]"
    two_snaps_from: "[strength={n}]+: [snap=2]"
    per_animal: "each:"
    lone_waiver_from: "[strength={n}]+: −1 condition"
    first_discount: 1st [action_animals] −[money={n}]
    marked_reputation: "play: [reputation={n}]"
    from_supply: from supply
    hire_from: "[strength={n}]+: hire [worker]"
    worker_strength: "+[worker] → −[strength={n}]"
    spare_x_token: spare strength → [x_token]
    x_token_discount: "[donation] −[money={n}]/[x_token]"
    other_action_from: "[strength={n}]+: other action"
    size_bonus: "[enclosure] +{n}"
    repeats_enclosures: repeats
    terrain_price: on [rock][water] −[money={n}]
    terrain_money: on [rock][water] +[money={n}]
    windfall: "[money] → +[money={n}]"
action:
  break_steps: Break +{n}
  calls_break: +{n}, break!
  build_3: {one: "One building, at 2 money a space."}
  cards_3:
    one: Move the break token 2, then draw from the deck, or snap.
    two: More cards, also from the display; reputation beyond 9.
  face_up: face up
  face_down: other side
  line:
    strength: Strength
    animals: Animals
    reputation: Reputation
    spaces: Spaces
    draw: Draw
    discard: Discard
    snap: Or snap
    levels: Level
    money: Or money
    tasks: Task
partner_zoo: "Partner zoo: {icon:ark_nova_cards.icon}. It gives that icon, and animals cost {n} less for each such icon they have."
university:
  gives: "University: {parts}"
  science: "{n:Research icon/Research icons}"
  hand_limit: hand limit {n}
card:
  icons: "Icons: {icons}"
  gains: "Gains: {gains}"
  needs: "Needs: {needs}"
  level: "{kind} · level {n}"
  usual_price: Printed price {n}
  # Not shown: where a name that is too long for a small card may break.
  breaks_after: White-
  size: Size {n}
  person: Sponsor, a person
  plan: Management
  played_as_first_level: Whoever plays this card gets the effect of level 1, without its points.
  small: Small
  large: Large
cell:
  rock: "Rock: some animals need an enclosure beside it."
  water: "Water: some animals need an enclosure beside it."
  bonus: "When covered: {bonus}"
icon:
  money: "{name}: pays for buildings and animals."
  appeal: "{name}: sets your income, and is your score."
  conservation: "{name}: lowers the appeal that you need."
  reputation: "{name}: reaches further into the display."
  x_token: "{name}: each adds 1 to an action's strength."
  worker: "Worker: performs association tasks."
  card: Card
  snap: "Snap: take any display card."
  discard: Discard a card.
  hand_limit: "Hand limit: the cards you may keep in a break."
  break: "Break: hands are cut, workers return and income is paid."
  upgrade: "Upgrade: turn an action card to side II."
  build_2: Building here needs Build on side II.
  multiplier: "Multiplier: perform this action twice in a row."
  venom: "Venom: using the card clears it. A turn in which you clear none costs {money} money."
  constriction: "Constriction: {weaker} less strength, until the card is used."
  partner_zoo: Partner zoo
  university: University
  enclosure: Standard enclosure, with its size
  space_reptile_house: Spaces in the reptile house
  space_large_bird_aviary: Spaces in the large bird aviary
  space_petting_zoo: Spaces in the petting zoo
  kiosk: "Kiosk: earns money in each break from the buildings beside it."
  pavilion: "Pavilion: adds appeal when built."
  level: "Level: the strength that a sponsor needs."
  strength: "Strength: the card's slot plus the X-tokens spent."
  clever: Move an action card to slot 1.
  extra_action: Extra action
  pouch: "Pouch: tuck hand cards away for appeal."
  sponsor: Sponsor
  project: Conservation project
  release: Release project
  breeding: Breeding project
  management: Management plan
  donation: "Donation: money for conservation."
  immediate: Happens at once
  after: Happens after the action
  lasting: Lasts all game
  income: Pays in each break
  end: Scores at the game's end
  small_animals: "Small animals: size 1 or 2, and petting zoo animals"
  large_animals: "Large animals: size 4 or 5"
  category_kinds: Different animal categories
  continent_kinds: Different continents
  met: Condition met
  unmet: Condition not met
  tower: Observation tower
  gate: Gate to the outdoor areas
  harbor: Harbor
  restaurant: Restaurant
  institute: Research institute
  parlors: Ice cream parlor
  hills: Hollywood hill
  aquarium: Aquarium
  size: The size of an animal that takes no standard enclosure
  space_aquarium: Spaces in the aquariums
  wave: "Wave: when dealt into the display, it washes out the card in slot 1."
  reef: "Reef dweller: its reef effect acts whenever you play a reef dweller."
  mark: "Mark: put your marker on an animal in the display."
  shark: "Shark Attack: discard animals from the display for appeal."
  trade: "Trade: swap an X-token for money, or money for an X-token."
  person: A sponsor who is a person
  search: "Search: take the first card of a kind from the deck."
  cut_down: "Cut Down: remove an empty standard enclosure for money."
  camouflage: "Camouflage: a later animal of this turn may lack one condition."
  extra_shift: "Extra Shift: take a worker back from the association board."
  rescue: Rescue station
  store: "Store: keeps cards outside your hand, and earns money for each."
  conceal: "Conceal: hide a strength number, so that its slot grows stronger."
  areas: Continent areas
  drawing_board: Drawing board
  lagoon: Lagoon
  tournament: Tournament
