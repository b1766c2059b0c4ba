map:
  lodgers: "Home of: {cards:piece}"
  rescued: Rescued. Its icons count in this zoo.
  stored: In your store. Click it, or drag it to your hand, to take it back.
  stored_unseen: A card in the store
  spend: Click to spend it now.
  pair: "With {n:partner zoo/partner zoos} and as many universities: {bonus}"
power:
  areas: house animals on their continent for its marker
  rescue: rescued animals need no enclosure, and their icons count
  store: each stored card earns {n} money in a break
  conceal: "slot strengths: {strengths}"
  drawing_board: cover an area for its bonus as income
  lagoon: each new worker finds a person sponsor
  tournament: "top token gone: a card buys strength +{n}"
  boosting: drop a card on your actions for strength +{n}
area:
  north: Northern area
  east: Eastern area
  south: Southern area
  west: Western area
  marker: "House an animal of {continent:ark_nova_cards.icon} in this area to take one of: {rewards}."
  open: "Cover {n:more space/more spaces} to gain this at once and in every break: {bonus}"
  covered: "It is covered, and pays in every break: {bonus}"
shape:
  small_aquarium: Small aquarium
  large_aquarium: Large aquarium
  extra: Extra
  extra_tip: Your Build card's extra. It takes no strength.
  lifted: The buildings that you lift wait here.
  lift_first: Finish lifting first, with the button at the top.
facts:
  terrain_fee: "Rock or water: {n} of the cost"
  terrain_gain: "Rock or water: gain {n} money"
  area: "Fills an area: {bonus}"
  conceals: Conceals a number
tokens:
  tip: A token of {card:piece}. Drag it to another building, or accept at the top.
  no_split: No more of its tokens can go there.
  no_unhouse: No more of its tokens can come from there.
  fixed: This token has to stay here.
association:
  animal_universities: "Animal university: a Research icon, an animal icon, and a card with that icon from the deck."
  open_stack: Click to choose among the {n} that are left.
  pick_university: Take one of the animal universities at the right.
  supply: Your action card takes it from the supply, which has {n}.
  discount: It costs you {n} money instead of {of}.
  reputation_tile: Once your reputation is at {n}, you may take this tile for a further point, instead of 1 appeal.
carry:
  rescue: Rescue
  store: Store
  retrieve: Take it back
  marker: earns the {markers:piece}
  cut_down: Cut it down for {n} money
  lift: Lift it
  recall: Take this worker back
  extra_workers: with {n:extra worker/extra workers}
  icon_tile: spends your kept tile
prompt:
  lender: Choose what lends the missing icon.
  split: Drag them, or accept.
  unhouse: Drag the crosses, or accept.
  rescue: Drag it to the discards or the station.
  store: Drag it to a place above your map.
  cut_down: Click it, or drag it off the map.
  lift: Click them, or drag them off the map.
  grow: Pick it up, and lay it down larger.
  extra_shift: Drag it to your zoo.
  claim_area: Click it on your map.
button:
  split: Put them there
  unhouse: Free these
  put_back: Place them anew
  extra_hire: Hire a worker
  extra_other_action: Another action
  instead_of_donation: Take a card
  fewest_workers: "Workers: fewest"
  extra_workers: "Workers: +{n} (strength −{less})"
rival:
  store: "{n:card/cards} in the store"
  rescue: "Rescued: {cards:piece}"
