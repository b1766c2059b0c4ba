# What only a screen reader says.
table: "{game:core.game} table"
scorer: "{game:core.game} scorer"
keys: Tab goes to what can be played, B to the next part, N to the next thing, and the arrows across a board. Space takes or drops. P repeats the prompt.
part:
  table: Table
  bar: Prompt
  hand: Hand
  supply: Supply
  bag: Bag
  rival: "Rival: {seat:player}"
  places: Where it can go
  curtain: Curtain
  news: News
enter: "Enter: {button}"
available: Available
chosen: "{name}, chosen"
is_chosen: chosen
numbered: "{name} ({number} of {count})"
face_down: Face-down card
look_at_cards: Look at your cards
holding: "Holding {piece}. {count:place/places}"
holding_turnable: "Holding {piece}. {count:place/places} this way round. R turns it"
put_back: Put it back (Esc)
points: "{sign}{n:point/points}"
total: "Total {n}"
rival_score: "{seat:player}, score {n}"
seat: "Seat {number}"
rules_text: Text of the rules
plus: "{title} {n}: raise"
minus: "{title} {n}: lower"
put_away: Back into the box
page: {back: Previous page, "on": Next page}
edge: Edge
undone: Undone
nothing_missed: Nobody has played since your last turn.
review_turn: "Go to turn {number}"
alhambra:
  side: {N: north, E: east, S: south, W: west}
  walls: "Walls: {sides:spoken.alhambra.side}"
  no_walls: No walls
  steps: "{n} {side:spoken.alhambra.side}"
  cell: "{steps}"
  free: "Free, {cell}"
  aside: outside the palace
  sum: "{name}, {column}: {n}"
harmonies:
  grouped: "{token:piece}, group {number}"
  along_with: "With {tokens:piece}"
  worth: "Points by cubes placed: {points}"
  placed: "{n} of {of} placed"
  shape:
    pair: "Lives on {home:harmonies.land}, next to {land_1:harmonies.land}"
    line: "Lives on {home:harmonies.land}, followed in a straight line by {land_1:harmonies.land} and then {land_2:harmonies.land}"
    between: "Lives on {home:harmonies.land}, in a straight line between {land_1:harmonies.land} and {land_2:harmonies.land}"
    triangle: "Lives on {home:harmonies.land}, next to {land_1:harmonies.land} and {land_2:harmonies.land} that touch each other"
    fork: "Lives on {home:harmonies.land}, next to {land_1:harmonies.land} and {land_2:harmonies.land} with one cell between them"
    fan: "Lives on {home:harmonies.land}, with three neighbours in a row around it: {land_1:harmonies.land}, {land_2:harmonies.land}, {land_3:harmonies.land}"
    diamond: "Lives on {home:harmonies.land}, next to {land_1:harmonies.land} and {land_2:harmonies.land} that touch each other, with {land_3:harmonies.land} behind both"
ark_nova:
  part:
    actions: "Action cards of {seat:player}"
    display: Display
    projects: Conservation projects
    zoo: "Zoo of {seat:player}"
    icons: "Icons of {seat:player}"
    map: "Map of {seat:player}"
    tokens: "Project tokens of {seat:player}"
    staff: "Tiles and workers of {seat:player}"
    played: "Cards played by {seat:player}"
    tracks: Tracks
    tabs: Tabs
  action: "{action:ark_nova_cards.action}, {side:spoken.ark_nova.side}, strength {strength}"
  animal: "{name}, {n} money"
  sponsor: "{name}, sponsor of level {n}"
  displayed: "slot {slot}"
  level: "Level {number}: {gains}"
  level_needing: "Level {number} takes {need}: {gains}"
  taken: "Levels taken: {levels}"
  try_building: "Try the building of {card:piece}"
  standing: "{building}, {place:piece}"
  donation: "Donation, {n} money"
  hand_place: "Move to place {number} in your hand"
  hand_home: Where it was
  side: {1: side 1, 2: side 2}
  occupied: "{kind:piece}, occupied"
  token_in: "Token of {card:piece}, {kind:piece}"
  meadow: free
