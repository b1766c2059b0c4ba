part:
  appeal: Appeal
  conservation: Conservation
  target: Target number
  appeal_income: Income from appeal
  kiosk_income: Income from kiosks
  game_1: First game
  game_2: Second game
  game_3: Third game
university:
  hand_limit: hand limit university
  science_2: double research university
  science_reputation: research and reputation university
  animal_bird: bird university
  animal_herbivore: herbivore university
  animal_predator: predator university
  animal_primate: primate university
  animal_reptile: reptile university
  animal_sea_animal: sea animal university
piece:
  partner: "{continent:ark_nova_cards.icon} partner zoo"
  university: "{name:ark_nova.university}"
  effect: "{name} ({source})"
  expedition_or_dive: Expedition or Scuba Dive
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
  hidden_action: a face-down action card
  mark: mark
  area: "{continent:ark_nova_cards.icon} marker"
  tokens: "{n} in the {building}"
  both: "{one}, {other}"
  extra_hire: Hire a worker
  extra_other_action: Take another action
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
  help: Helpful
  reef: Reef effects
  symbiosis: Symbiosis
  camouflage: Camouflage
  mark: Mark
  shark_attack: Shark Attack
  wave: Wave
  attract: Magnet
  take_sponsor: Take a sponsor
  seek: Search
  dive: Scuba Dive
  prowl: Hunter
  recall: Search the discards
  glide: Glide
  adapt: Adapt
  store: Store a card
  rescue: Dig or rescue
  extra_shift: Extra Shift
  donate: Donation
  expedition: Expedition
  choose: Choice
  combine: Two bonuses
  lower_level: Lower level
  keep_tile: Keep a tile
  cut_down: Cut Down
  grow: Grow an enclosure
  rebuild: Move buildings
  claim_area: Continent's marker
  conceal: Conceal a number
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
  draft: "{seat:player}: {ask}"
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
  build: You may build for free ({kinds:piece}).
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
  hand_limit: "It is the break. Discard {left:card/cards} to reach your hand limit."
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
  draft_pick: Keep one action card, and pass on the rest.
  draft_keep: Keep {left} cards of different actions.
  next_game: This game is scored. Go on to game {game} of the challenge.
  choose: You may choose a bonus.
  claim_area: Choose the continent whose marker you take.
  area_reward: You may take the {area:piece} for one of these rewards.
  symbiosis: Choose the ability to use.
  split: Spread the tokens of {card:piece} over your aquariums.
  unhouse: Choose the tokens that {card:piece} frees.
  mark: Mark an animal in the display.
  take_sponsor: Take any sponsor from the display.
  second_snap: Snap a second display card.
  rescue: You may replace a display card or a hand card, or rescue an animal.
  shark_attack: Discard {left:display animal/display animals}, for half the appeal.
  keep_sponsor: Keep one sponsor.
  recall: Take one of these discards.
  glide: Discard up to {left:card/cards}; each Sea animal icon brings a bonus.
  adapt: Give up {left:final scoring card/final scoring cards}.
  store: You may put a card into your store.
  discard_sponsor: Discard a sponsor.
  extra_shift: You may take a worker back from a task.
  expedition: Choose the person who leaves on the expedition.
  cut_down: You may remove an empty standard enclosure, for its price.
  grow: You may grow a standard enclosure by one space.
  lift: You may lift up to {left:building/buildings}, to place them anew.
  put_back: Put back what you lifted ({kinds:piece}).
  build_extra: You may build one more {extra:piece} for {price} money.
  donate_or_card: You may donate {donation} money, or take a card.
  card_extra: You may still use your action card's extra.
  free_person: You may play a person sponsor from your hand for free.
  reputation_tile: "Your reputation is past {space}. Take 1 appeal, or the bonus tile."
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
  wave: A wave washes {count:card/cards} out of the display.
  marked: "{seat:player} marked {card:piece}."
  mark_returned: "{seat:player} got {card:piece}, which they had marked."
  spaces_taken: "{seat:player} filled {n:space/spaces} in the {kind:piece}."
  reef: "{seat:player}'s reef comes alive: {cards:piece}."
  camouflaged: "{seat:player} may ignore one condition later in this turn."
  camouflage_used: "{seat:player} used Camouflage for {card:piece}."
  tile_kept: "{seat:player} keeps a tile: {piece:piece}."
  tile_spent: "{seat:player} spent a tile: {piece:piece}."
  worker_returned: "{seat:player} took a worker back from the {task:piece}."
  removed: "{seat:player} cut down a {kind:piece}."
  lifted: "{seat:player} lifted a building: {kind:piece}."
  put_back: "{seat:player} put back: {kind:piece}."
  grown: "{seat:player} grew an enclosure into a {kind:piece}."
  sent_away: "{seat:player} sent {card:piece} on an expedition."
  put_under: "{seat:player} put {count:card/cards} under the deck."
  found_nothing: "{seat:player} searched the deck, and found nothing."
  showed_hand: "{seat:player} showed their hand: {cards:piece}."
  discarded_openly: "{seat:player} showed and discarded {cards:piece}."
  stored: "{seat:player} stored a card."
  stored_secret: "{seat:player} stored {cards:piece}."
  retrieved: "{seat:player} took a card out of the store."
  retrieved_secret: "{seat:player} took {cards:piece} out of the store."
  rescued: "{seat:player} rescued {card:piece}."
  boosted: "{seat:player}'s next action is {n} stronger."
  concealed: "{seat:player} concealed a strength number."
  area_claimed: "{seat:player} took the {piece:piece}."
  extra_used: "{seat:player} used the extra of {piece:piece}."
  drafted: "{seat:player} took {count:action card/action cards}."
  drafted_secret: "{seat:player} took {action_cards:piece}."
  action_cards: "{seat:player} plays with {action_cards:piece}."
  dealt_openly: "{seat:player} starts with {cards:piece}."
  game_begins: Game {number} of the challenge begins.
  challenge_score: "The challenge's games so far: {scores:total}."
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
  not_on_water: It must stand wholly on water.
  one_terrain_cell: Only one space may be rock or water.
  aquariums_full: It takes {n:space/spaces}; the aquariums that suit it have {free} free.
  not_in_supply: No such tile is left in the supply.
  animal_university_owned: You have an animal university already.
  no_extra: Your action card does not allow that now.
  extra_used: This action has used its extra already.
  cannot_pay: It costs {price}.
  no_use: That would bring you nothing now.
  keep_a_sponsor: You can only keep a sponsor.
  take_a_sponsor: It must be a sponsor.
  not_markable: Only a display animal without a mark can be marked.
  not_empty: It must be an empty standard enclosure.
  not_grown: It must cover one standard enclosure and one space that you may build on.
  no_way_back: Then the lifted buildings could not all be put back.
  not_a_person: It must be a sponsor who is a person.
  no_worker_there: None of your workers is on that task.
  not_rescuable: The station takes up to {most} animals, and no petting zoo animal.
  no_boost: "Only the tournament map trades a card for strength: once a turn, after its top token has gone."
  not_stored: That card is not in your store.
  cannot_spend: A kept tile is spent in your own turn, between other steps, and only where it helps.
  same_action: The two cards must be for different actions.
doubt:
  special_twice: "{seat:player}: the zoo has more than one {piece:piece}, but may have only one."
error:
  no_such_cell: The map has no cell “{word}”.
  rock_and_water: The cell “{word}” is given as both rock and water.
  partners: A zoo has at most {most} partner zoos.
  no_rescue_station: Only the map with the rescue station has rescued animals.
