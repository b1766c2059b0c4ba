part:
  appeal: Appeal
  conservation: Conservation
  target: Target number
  appeal_income: Income from appeal
  kiosk_income: Income from kiosks
university:
  hand_limit: hand limit university
  science_2: double research university
  science_reputation: research and reputation university
piece:
  partner: "{continent:ark_nova_cards.icon} partner zoo"
  university: "{name:ark_nova.university}"
  effect: "{name} ({source})"
  level: "{card}, level {level}"
  seat: "{n:player}"
  slot: slot {n}
  token: map bonus
  cells: "{cells}"
  deck: the deck
  worker: worker
  flock: with a herbivore
  money: money
  hand: a random card
  hidden: a face-down card
  hidden_final: a final scoring card
  task_reputation: reputation task
  task_partner_zoo: partner zoo task
  task_university: university task
  task_project: project task
  donation: donation
  venom: venom
  full_map: full map
  appeal_track: appeal
  conservation_track: conservation track
  reputation_track: reputation track
  break_track: break track
cause:
  placement: Placement bonus on {cell}
  worker: New worker's bonus
  action: "{action:ark_nova_cards.action} action"
  animal_left: An animal has moved out
  reached: Conservation {n}
  first_to_reach: A zoo has reached conservation {n}
  final_scoring: Before the final scoring
verb:
  jump: Jumping
  hire: Hire a worker
  upgrade: Upgrade
  milestone: Space {n}
  markers: Markers
  partner_zoo: Partner zoo
  university: University
  draw: Draw
  take_card: Take a card
  snap: Snap
  hunt: Hunter
  perceive: Perception
  scavenge: Scavenging
  search: Search the deck
  take_sponsors: Sponsor Magnet
  take_small: Take a small animal
  take_project: Take a base project
  draw_final: Resistance
  dig: Digging
  sell: Sell cards
  pouch: Pouch
  build: Building
  move_in: Move animals in
  extra_bonus: Extra bonus
  buy_sponsor: Buy a sponsor
  specialise: Choose a size
  move_action: Move an action card
  extra_action: Extra action
  borrow_action: Borrowed action
  multiplier: Multiplier
  venom: Venom
  constrict: Constriction
  pilfer: Pilfering
  hypnotise: Hypnosis
  flock: Flock Animal
prompt:
  action: "{seat:player}: {ask}"
  build: "{seat:player}: {ask}"
  animals: "{seat:player}: {ask}"
  sponsors: "{seat:player}: {ask}"
  association: "{seat:player}: {ask}"
  cards: "{seat:player}: {ask}"
  pick: "{seat:player}: {ask}"
  action_card: "{seat:player}: {ask}"
  choose: "{seat:player}: {ask}"
  order: "{seat:player}: {ask}"
  end_turn: "{seat:player}: {ask}"
ask:
  map: Choose your map.
  opening_hand: Keep {left} of these cards.
  action: Choose an action card.
  extra_action: You may take an extra action ({actions:piece}).
  borrow_action: You may use one of {owner:player}'s action cards ({actions:piece}).
  card_in_use: Your multiplier lets you use {actions:piece} again.
  end_turn: End your turn.
  sell_for_venom: Sell a card at the harbor before you end your turn.
  build_action: Place a building of up to {left:space/spaces}.
  build_copy: You may pay for a second copy of a building that you have just built.
  build: "You may build for free: {kinds:piece}."
  build_unique: Place the {kinds:piece}.
  extra_bonus: Choose an open space, and gain its bonus too.
  move_in: You may move animals into the new {source:piece}.
  vacate: Choose the enclosure that becomes empty.
  animals_action: Play an animal into an enclosure (up to {left}).
  extra_small_animal: You may play one more small animal from your hand.
  sponsors_action: Play a sponsor of up to level {left}, or take {money} money.
  more_sponsors: You may play another sponsor of up to level {left}.
  buy_sponsor: You may play a sponsor from your hand, paying its level in money.
  specialise: Choose small or large animals for the rest of the game.
  association_action: Perform a task of up to strength {left}.
  another_task: You may perform another task of up to strength {left}.
  donate: You may donate {donation} money for 1 conservation.
  more_tasks: You may donate {donation} money, or perform a task of up to strength {left}.
  partner_zoo: Take a partner zoo.
  university: Take a university.
  draw: Draw {left:card/cards} from the deck.
  draw_or_snap: Draw {left:card/cards} from the deck, or snap any display card.
  take: Take {left:card/cards} from the deck or within your range.
  take_or_snap: Take {left:card/cards} from the deck or within your range, or snap any display card.
  take_card: Take {left:card/cards} from the deck or within your range.
  snap: Snap any {left:display card/display cards}.
  take_small: You may take a small animal from the display.
  dig: You may replace a display card or a hand card.
  discard: Discard {left:card/cards}.
  hand_limit: "The break: discard {left:card/cards} to reach your hand limit."
  sell: Sell up to {left:card/cards} for {each} money each.
  pouch: Tuck up to {left:card/cards} for {each} appeal each.
  keep: Keep {left:card/cards}.
  keep_animal: Keep one animal.
  keep_final: Keep one final scoring card.
  discard_final: Discard one final scoring card.
  take_project: You may take a base project into your hand.
  move_action: You may move an action card to slot 1.
  boost: You may move {action:piece} to slot 1 or 5.
  multiplier: Put a multiplier token on an action card.
  upgrade: Upgrade an action card.
  upgrade_or_worker: Upgrade an action card, or hire a worker.
  bonus_tile: Choose your bonus for conservation {space}.
  effects: Choose the effect to resolve next.
  pilfer: Choose whom to steal from.
  hypnotise: Choose whom to hypnotise.
  theft: "{thief:player} steals from you. Give {money} money or a random card."
outlook:
  none: Too weak to do anything
  build: One building of up to {n:space/spaces}
  build_2: Different buildings, {n:space/spaces} in all
  animals: Play {n:animal/animals}
  animals_reputation: Gain {reputation} reputation, play {n:animal/animals}
  draw: Draw {n}
  draw_discard: Draw {n}, discard {discard}
  or_snap: "{text}, or snap"
  association: One task of up to strength {n}
  association_2: Tasks of strength {n} in all, and a donation
  sponsors: A sponsor up to level {n}, or {money} money
  sponsors_2: Sponsors of {n} levels in all, or {money} money
event:
  starts: "{seat:player} goes first."
  turn: "{seat:player}'s turn {number}."
  chose: "{seat:player} chose: {piece:piece}."
  action: "{seat:player} used {action:piece} {side} at strength {strength}."
  x_action: "{seat:player} gave up {action:piece} for an X-token."
  card_moved: "{seat:player}'s {action:piece} card moved to slot {slot}."
  upgraded: "{seat:player} upgraded {action:piece}."
  multiplier: "{seat:player} put a multiplier on {action:piece}."
  multiplier_used: "{seat:player} used a multiplier on {action:piece}."
  gain: "{seat:player}: {resource:ark_nova_cards.resource} {amount:signed} ({source:piece})"
  x_tokens_lost: "{seat:player} missed {n:X-token/X-tokens}: nobody holds more than {most}."
  reputation_lost: "{seat:player} missed {n} reputation: it stops at {most} until Cards is on side II."
  hired: "{seat:player} hired a worker."
  built: "{seat:player} built: {kind:piece}."
  emptied: "{seat:player}'s {kind:piece} is empty again."
  spaces_freed: "{seat:player} freed {n:space/spaces} in the {kind:piece}."
  moved_in: "{seat:player} moved {card:piece} into the {kind:piece}."
  played: "{seat:player} played {card:piece}."
  markers: "{seat:player} put {n} markers on {card:piece}."
  marker_spent: "{seat:player} spent a marker from {card:piece}."
  task: "{seat:player} sent {workers:worker/workers} to the {task:piece}."
  took_tile: "{seat:player} took the {tile:piece}."
  supported: "{seat:player} supported {card:piece} at level {level}."
  released: "{seat:player} released {card:piece}."
  pushed_out: "{card:piece} was pushed off the board."
  drew: "{seat:player} drew {count:card/cards}."
  drew_secret: "{seat:player} drew {cards:piece}."
  discarded: "{seat:player} discarded {count:card/cards}."
  discarded_secret: "{seat:player} discarded {cards:piece}."
  sold: "{seat:player} sold {count:card/cards}."
  sold_secret: "{seat:player} sold {cards:piece}."
  tucked: "{seat:player} tucked {count:card/cards} under {host:piece}."
  tucked_secret: "{seat:player} tucked {cards:piece} under {host:piece}."
  looked: "{seat:player} looked at {count:card/cards}."
  looked_secret: "{seat:player} looked at {cards:piece}."
  kept: "{seat:player} kept {count:card/cards}."
  kept_secret: "{seat:player} kept {cards:piece}."
  kept_final: "{seat:player} got {count:final scoring card/final scoring cards}."
  kept_final_secret: "{seat:player} got for final scoring: {cards:piece}."
  discarded_final: "{seat:player} discarded a final scoring card."
  discarded_final_secret: "{seat:player} discarded the final scoring card {cards:piece}."
  showed: "{seat:player} turned up {cards:piece}."
  kept_openly: "{seat:player} kept {card:piece}."
  took: "{seat:player} took {card:piece} from display slot {slot}."
  display_discarded: "Discarded from the display: {cards:piece}."
  refilled: "New in the display: {cards:piece}."
  reshuffled: The discards were shuffled into a new deck.
  venom: "{seat:player} put venom on {target:player}'s {actions:piece}."
  constricted: "{seat:player} constricted {target:player}'s {actions:piece}."
  hypnotised: "{seat:player} hypnotised {target:player}."
  stole_money: "{seat:player} stole {amount} money from {target:player}."
  stole_card: "{seat:player} stole a card from {target:player}."
  stole_card_secret: "{seat:player} stole {cards:piece} from {target:player}."
  break_token: "{seat:player} moved the break token {steps:step/steps}; {left} to go."
  break: Break {number} begins.
  donation_blocked: The donation space for {price} money is closed.
  tokens_removed: Multiplier, venom and constriction tokens are removed.
  workers_returned: The workers return, and the association board is restocked.
  income: "{seat:player} takes income."
  break_over: The break is over.
  end_triggered: "{seat:player}'s markers have met. The game ends after {turns:more turn/more turns}."
  end_gain: "{seat:player} at the end: {resource:ark_nova_cards.resource} {amount:signed} ({source:piece})"
  final_score: "{seat:player} scores {total:total}: appeal {appeal} − target {target}{total:offset}. Conservation {conservation} sets that target."
refusal:
  must_act: This cannot be skipped.
  choose_place: Put it on one of the places that are open to it.
  there_already: That card is in that slot already.
  other_tile: "This bonus gives only: {tile:ark_nova.verb}."
  not_available: That card is not yours to use.
  money: "{short} money short."
  venom_due: You would be left without the {money} money that venom costs at the end of this turn.
  strength: Needs strength {needed}; you have {strength}.
  constricted: This card is constricted and needs {needed:X-token/X-tokens}.
  x_tokens: You have {have:X-token/X-tokens}.
  x_tokens_full: You already hold {most} X-tokens.
  other_action: You can only use {actions:piece}.
  real_action_only: This must be the card's own action, not an X-token.
  x_token_only: After taking an X-token, you can only take another.
  action_first: Choose the {action:piece} action first.
  upgraded_already: That card is on side II already.
  no_harbor: You can sell only in your own turn, with the harbor's space covered.
  harbor_used: The harbor has been used this turn.
  sale_strands_action: Without that card the action could do nothing.
  strands_action: After that, the action that you have begun could do nothing.
  off_map: This lies off the map ({cells}).
  overlap: Another building stands on {cells}.
  bad_shape: Those spaces ({cells}) are not the shape of the {kind:piece}.
  on_terrain: You cannot build on {terrain:ark_nova_cards.terrain}.
  needs_terrain: It must touch {n} {terrain:ark_nova_cards.terrain}.
  needs_border: It must cover {n} border spaces.
  cell_needs_build_2: That space needs Build on side II.
  kind_needs_build_2: The {kind:piece} needs Build on side II.
  not_on_border: Your first building must cover a border space.
  not_adjacent: It must touch one of your buildings.
  kiosk_too_close: Two kiosks need at least two spaces between them.
  one_per_zoo: A zoo has only one {kind:piece}.
  blocks_unique: That would leave no place for the {kind:piece}.
  no_place: There is no place for the {kind:piece}.
  map_full: There is no space left to build on.
  built_already: This action has built a {kind:piece} already.
  one_building: Side I builds only one building.
  sponsors_only: That building comes only with its sponsor.
  other_building: "You can only build: {kinds:piece}."
  not_smallest: It must be the smallest occupied enclosure that suits the animal.
  moved_already: That animal has moved in already.
  condition: "Needs: {condition}."
  other_speciality: You have committed to the {chosen:ark_nova_cards.class} class.
  no_home: "No free home. Needs: {needs}."
  no_flock: It has no herbivore that it can live with.
  no_enclosure_here: There is no enclosure there.
  no_spaces: It takes {n:space/spaces}, with {free} free.
  wrong_enclosure: "{card:piece} cannot live in a {kind:piece}."
  occupied: That enclosure is occupied.
  too_small: It needs an enclosure of size {size} or more.
  no_animal: You have no animal that can be played.
  not_an_animal: That is not an animal.
  small_from_hand: The extra animal must be a small one from your hand.
  not_a_sponsor: That is not a sponsor.
  level: Its level is {level}; the action reaches {left}.
  cards_or_money: The action plays sponsors or takes money, not both.
  hand_only: It must come from your hand.
  display_needs_side_2: Using display cards needs this action on side II.
  out_of_range: Display slot {slot} needs reputation {reputation}.
  display_only: This card must come from the display.
  deck_empty: The deck and the discards are empty.
  draw_or_snap: The action draws or snaps, not both.
  snap_strength: Snapping needs strength {needed}.
  small_only: It must be a small animal.
  animals_only: You can only keep an animal.
  pick_exactly: Choose exactly {n:card/cards}.
  pick_at_most: Choose at most {n:card/cards}.
  no_worker: You have no free worker until the break.
  no_task: No task is open to you at strength {strength}.
  workers: It takes {needed:worker/workers}; you have {free} free.
  task_done: This action has performed that task already.
  task_closed: That task is closed to you until the break.
  pick_tile: Take the tile that you want.
  pick_project: Put a left-edge token on a project's level.
  tile_owned: You have that tile already.
  tile_gone: That tile returns in the next break.
  partners_full: A zoo has at most {most} partner zoos.
  universities_full: A zoo has at most {most} universities.
  partner_needs_side_2: More than {most} partner zoos need Association on side II.
  donation_needs_side_2: Donating needs Association on side II.
  donation_needs_task: Perform a task before donating.
  donated_already: An action makes only one donation.
  token_gone: That token has left your map.
  already_supported: You have supported this project already.
  level_taken: That level is taken.
  level_blocked: That level is closed in a game of two.
  project_count: Needs {n} {things}; you have {have}.
  project_release: Needs an animal of size {sizes} with the {icon:ark_nova_cards.icon} icon.
  project_breeding: Needs an animal with the {icon:ark_nova_cards.icon} icon and a partner zoo on its continent.
  pick_animal: "Choose the animal to release: {cards:piece}."
  pick_markers: "This level takes markers from: {cards:piece}."
  no_picks: This level needs no marker and no animal.
doubt:
  special_twice: "{seat:player}: the zoo has more than one {piece:piece}, but may have only one."
error:
  no_such_cell: The map has no cell “{word}”.
  rock_and_water: The cell “{word}” is given as both rock and water.
  partners: A zoo has at most {most} partner zoos.
