reserve: Reserve
scoring: {1: First scoring, 2: Second scoring, 3: Final scoring}
hand: "{name}: {count:card/cards}, worth {total}"
after: {extra_action: Another action!, place: No more actions, refused: No sale}
chapter:
  overview: The game
  setup: Setting up
  turn: Your turn
  building: Building rules
  scoring: Scoring
  ending: The end
  two_players: With two players
  gallery: Tiles and cards
rule:
  aim:
    title: The aim
    text: |-
      Each of you builds a palace, tile by tile, outward from a fountain. You collect money in four currencies and spend it at a shared market.
      The palaces are scored three times. You earn points for:
      - having **more buildings of a kind** than the others (<majorities>);
      - your **longest outer wall** (<outer_wall>).
      Whoever has the most points after the final scoring wins.
    palace: A palace halfway through a game. The gold line follows its longest wall, which is worth {points:point/points} at every scoring.
  components:
    title: Tiles and money
    text: |-
      There are {tiles} **building tiles** of six kinds. The number on a tile is its price, and the dark stonework along its sides is wall. Dearer kinds score more, and tiles with few walls cost more, since they are easier to build.
      **Money cards** run from {lowest} to {highest} in each of four currencies. Your hand is secret; only how many cards you hold is open.
    kinds: The six kinds, from the cheapest to the dearest, and how many there are of each.
    money: Every currency has a colour and a coin of its own.
  table:
    title: The table
    text: |-
      + Everybody gets a **fountain**, where their palace starts, and an empty **reserve**.
      + The tiles go into the bag. One is drawn for each stall of the **market**.
      + Once everybody has their starting money, {display} cards are turned up as the **money display**.
    middle: Each stall takes one currency only, whatever tile lies on it.
  starting_money:
    title: Starting money, and who begins
    text: |-
      Each player is dealt cards face up until they add up to **{starting_total} or more**, in any currencies, and then takes them in hand.
      The player with the **fewest cards** begins. If several have as few, the lowest total begins, and after that the earliest seat. Play then goes round the table.
    hands: With these hands, {first:player} begins.
  pile:
    title: The scoring cards
    text: The remaining money is cut into {parts} even parts. One scoring card is shuffled into part {upper_part} and the other into part {lower_part}, and the parts are stacked in order. So you know roughly when a scoring will come, but never on which turn.
    parts: The parts of the pile, from its top to its bottom.
  one_action:
    title: One action a turn
    text: |-
      On your turn, do **one** of these:
      - <take_money> from the display;
      - <buy> from the market;
      - <redesign>, moving a tile into it or out of it.
      Paying a price exactly earns another action (<exact_payment>). After your last action you place what you bought, and the turn passes.
      ! You must act. You may pass only when none of the three is possible.
    middle: What you choose from. Nothing here is replaced until your turn is over.
  take_money:
    title: Take money
    text: |-
      Take **any one card** from the display, or **several that add up to {limit} or less**. Their currencies do not matter, and there is no hand limit.
      Small cards buy little, but they let you pay prices exactly.
    one: One card may have any value.
    several: Together they make {total}.
    too_much: "{total} is too much for more than one card."
  buy:
    title: Buy a tile
    text: |-
      Choose a tile in the market, and discard cards worth **at least its price**, all in the **currency of its stall**. You get no change.
      The tile waits beside your palace until your last action is done. You may buy a tile that fits nowhere, and keep it in your reserve.
    over: You pay {paid} for a price of {price}, and the difference is lost.
    mixed: The sum is right, but this stall takes only {currency:alhambra.currency}.
  exact_payment:
    title: Exact payment
    text: |-
      If you pay **exactly** the price, you take another action at once: any of the three. Each further exact purchase earns one more.
      ! The stall stays empty until your turn ends. The longest turn is therefore four exact purchases and one last action.
    exact: Cards worth {paid} for a price of {price}.
  redesign:
    title: Redesign your palace
    text: |-
      Do one of these. Afterwards the palace must obey all the building rules.
      - **Add** a tile from your reserve.
      - **Remove** a tile to your reserve.
      - **Swap** a reserve tile into the very place of a built one, which goes to the reserve.
      ! The fountain never moves, and tiles bought this turn cannot take part. Moving a built tile elsewhere takes two redesigns: out, then in.
    cut_off: Removing the garden would leave the tower cut off.
    swap: Swapping it is fine, since only the result counts.
  place:
    title: Place your new tiles
    text: |-
      After your last action, place the tiles that you bought, one at a time and in any order. Each goes into your **palace** or into your **reserve**.
      In the palace a tile must pass four tests: <touch>, <walls>, <on_foot> and <holes>. The reserve takes any number of tiles, but they score nothing there.
    first: The palace must be legal after each tile.
    second: The next may build on the one before.
  refill:
    title: End your turn
    text: |-
      + The display is filled up to {display} cards. An empty pile is made anew from the discards.
      + Empty stalls are filled from the bag.
      + If a scoring card turned up, it is set aside and its scoring is held now (<majorities>).
      + If a stall is still empty, the game ends (<last_market>).
    middle: The next player finds a full market and a full display.
  touch:
    title: Side to side
    text: |-
      A new tile goes on an empty space and shares **at least one side** with your palace. There is no limit to how far a palace may spread.
      ! Tiles are never turned. Every roof points up, so a wall on the left stays on the left.
    side: The new tower, in the dashed frame, shares a side with the garden.
    corner: A corner is not enough.
  walls:
    title: Wall meets wall
    text: Wherever two tiles touch, **both** have a wall there or **neither** has. This holds on every side of the new tile that has a neighbour.
    open: Open side against open side.
    back_to_back: Wall against wall.
    clash: A wall against an open side.
  on_foot:
    title: Within walking distance
    text: You must be able to **walk from the fountain** to every tile, without climbing a wall or leaving the palace.
    walled_off: The walls match, but they shut the tower out.
    way_round: Here there is a way round.
  holes:
    title: No holes
    text: The palace may not **enclose empty space**, of any size. A gap between two corners is no way out, and walls play no part in this.
    bay: The empty space is still open to the top.
    hole: The garden would shut it in.
  majorities:
    title: Majorities
    text: |-
      The two scoring cards bring the first two scorings, and the end of the game brings the last. Each time, the players are ranked by **how many** tiles of each kind stand in their palaces. A cheap tile counts as much as a dear one.
      The first scoring pays only first place, the second pays two places, and the final one three.
      ! Tiles in your reserve do not count, and without a tile of a kind you have no place in it.
    gardens: Gardens at the second scoring. A gets {a} and B gets {b}; third place pays nothing yet.
    prizes: Points for first, second and third place
  ties:
    title: Ties
    text: Tied players take up as many places as there are of them. Add the points of those places, share them equally, and **round down**. The next player has the place after those.
    top: "Second scoring: A and B share {first} + {second}, and get {a} each."
    below: "Final scoring: B and C share {second} + {third}, and get {b} each."
  outer_wall:
    title: The outer wall
    text: |-
      At **every** scoring, **every** player scores their own longest unbroken stretch of outer wall: {per_wall:point/points} for each tile side in it. A wall runs on round corners, inward ones too.
      ! Two walls back to back are an inner wall. They score nothing, and they neither lengthen nor break the outer wall.
    long: "{length} sides in one stretch: {points:point/points}."
    broken: The inner wall and the short stretch at the lower right add nothing, which leaves {points:point/points}.
  example:
    title: A whole scoring
    text: |-
      The second scoring card turns up. Go through the kinds one by one, and then add each player's wall.
      The table shown here is the one that you see in play. Each box shows how many tiles a player has, and what they pay.
    palaces: The three palaces, each with its longest wall.
    table: A and B tie in towers, for {tower_a} each. C leads in gardens, for {garden_c}, and the other two share second place. With their walls, A scores {total_a}, B {total_b} and C {total_c}.
  last_market:
    title: The last market
    text: |-
      The game ends at once when the bag **cannot fill the market** at the end of a turn. Nobody gets another turn.
      Each tile left in the market goes, free, to whoever holds the **highest total** in its stall's currency, even if that is below its price. You place such a tile as if you had bought it.
      ! An empty bag alone does not end the game, as long as every stall has a tile.
    won: "{seat:player} holds fewer cards but the higher total, {total}, and gets the tile."
    tied: Both hold {total}, so nobody gets it.
  winner:
    title: The winner
    text: The final scoring follows, with three places in each kind and the walls once more. Cards left in your hand bring no points. The **highest total** of the three scorings wins, and equal totals share the win.
    towers: "Towers at the final scoring: {a}, {b} and {c} points."
  collector:
    title: Dirk, the collector
    text: |-
      Two players use {copies_for_two} copies of each money card instead of {copies}, and are joined by Dirk. He takes no turns and builds no palace, but he is **ranked in every majority**. He cannot win. He draws from the bag:
      - {collected_first} tiles at the start;
      - {collected_next} more after the first scoring;
      - one in every {bag_share} that are left, rounded down, after the second.
      Instead of placing a tile that you **bought this turn**, you may give it to Dirk for good. He takes no other tiles from you.
    ranked: Second scoring. Dirk holds first place, so A gets only {a}, and B nothing.
  every_tile:
    title: Every tile
    text: Each of the {tiles} tiles is in the game once. In play, click the bag to see which are still to come.
    pavilion: Pavilions
    seraglio: Seraglios
    arcades: Arcades
    chambers: Chambers
    garden: Gardens
    tower: Towers
  every_card:
    title: The money
    text: There are {copies} copies of each card, or {copies_for_two} in a game for two.
