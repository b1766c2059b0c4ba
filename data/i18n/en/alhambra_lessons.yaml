do:
  to_palace: Drag {tile:piece} to the marked place in your palace.
  to_reserve: Drag {tile:piece} to your reserve.
buying:
  title: Money and buying
  summary: What you play for, the four currencies, and why paying exactly matters.
  aim: You build a palace round your fountain, tile by tile. Three times in the game, points go to whoever has the most buildings of each kind, and everybody scores their longest outer wall. The most points win.
  market: A turn is one action. Usually you either buy a tile or take money. Each stall of the market accepts one currency only, and the number on a tile is its price. Your money lies below your palace; the others cannot see it.
  exact: "{arcades:piece} is sold for Denar, and two of your cards add up to just its price. Buy it. An exact payment earns another action at once, so it never costs you a turn."
  overpay: Now for that extra action. {seraglio:piece} costs {seraglio_price} Ducat, and your only Ducat card is worth {spent}. There is no change, and overpaying ends your actions. It is still worth it, since nobody else has a seraglio yet.
  build: Bought tiles wait as ghosts until your actions are over, and are built only then. The market is refilled when your turn ends. Then watch your two rivals.
  money: You could afford only {garden:piece}, by overpaying with your last card. Take money instead. You may take any one card, or several that add up to {limit} or less. {chambers:piece} is sold for Florin, and one card on display would pay for it exactly.
  recap: That is the rhythm of the game. Take the cards that match a price, then buy exactly and act again. Large cards buy more, but small ones make exact sums. Now try a turn of your own.
  puzzle:
    task: In this one turn, build {built_goal} tiles in your palace and also take money. Then end your turn.
    solved: Each exact payment gave you another action, so you had three in one turn.
    answer: Both Chambers tiles can be paid exactly, and each gives another action. Take the money last, since that ends your actions.
    miss:
      built: You built {built:tile/tiles}, and the goal is {built_goal}. Taking money ends your actions, so buy first. A tile in the reserve is not built.
      took: You built the tiles but took no money. The second exact payment gives you a third action.
walls:
  title: Walls
  summary: Where a tile may go, and how the outer wall scores.
  sides: The dark edges of a tile are walls, and tiles are never turned. Where two tiles touch, a wall must meet a wall, and an open side an open side. You must be able to walk from the fountain to every tile, and may not enclose an empty space.
  matching: "{chambers:piece} has a wall on its left only, so it fits above the fountain. While you drag it, pass over other places too, and you are told why it cannot go there."
  refill: You paid exactly, so take money with the extra action. You hold no Florin, and having some of each currency lets you answer whatever comes to the market. Then build, and end your turn.
  outer_wall: The gold line is your longest unbroken outer wall, now {wall} segments. Each segment is worth {per_wall} at every scoring. Walls that stand back to back inside the palace do not count.
  save_up: Nobody has a tower yet, and towers pay the most. {tower:piece} is sold for Denar, so take the card that pays for it exactly.
  lengthen: Buy it, and put it where its walls carry on from yours. Your wall grows from {wall} to {wall_after}. Use the extra action for a large card, then build.
  stay_open: A long wall scores three times, but nothing can be reached through it. Your palace can now grow only at the top and to the left. Always leave some sides open, or good tiles will have nowhere to go.
  puzzle:
    task: It is later in the game, and your wall has {wall} segments. Make it at least {longer_goal} longer in this turn, then end the turn.
    solved: Your wall grew by {longer}. That counts at both of the scorings still to come.
    answer: The Chambers tile has two walls that join the end of yours. It can be paid exactly, too.
    miss:
      longer: Your longest wall changed by {longer}, and the goal is {longer_goal} more. Look for a tile whose walls would carry on from one end of the gold line.
scoring:
  title: The scorings
  summary: Majorities, ties, and which tile is worth buying.
  majorities: This table counts everybody’s buildings by kind. Only the number of tiles matters, not their price. The first scoring pays the leader of each kind alone, from {pavilion_prize} for pavilions up to {tower_prize} for towers.
  ties: Tied players add up the prizes of the places that they share, divide them, and round down. All three of you have one Arcades tile, so each would get just {arcades_points}. The gold figures show what a scoring would pay now.
  when: Two scoring cards are hidden in the money pile, and a scoring is held as soon as one turns up. The line by the pile says how near it may be. Meanwhile take two small cards. One of them makes an exact payment for {tower:piece}.
  first_scoring: The scoring card has come. You get {scored} points, for the kinds that you lead or share, and for your wall. Your buildings stay, and count again next time.
  more_places: The second scoring pays two places, {second_first} and {second_second} for towers. The last pays three places, with {last_first} for the first. So leads matter more and more.
  take_the_lead: A rival has drawn level with you in towers, which leaves you {tower_points} points. One more tower makes the lead yours alone, and worth {tower_points_after}. Buy it, take a large card, and build.
  recap: Before you buy, look at this table. A tile that breaks a tie or wins a place is worth several points. One that adds to a safe lead is worth little. In a game for two, a collector named Dirk competes for the places as well.
  puzzle:
    task: A scoring now would pay you {forecast} points. Raise that by at least {raised_goal} in this turn, then end the turn.
    solved: Your next scoring has risen by {raised}. Breaking a tie was well worth overpaying for.
    answer: All three of you are tied in arcades. A second one gives you first place alone, and that is worth overpaying for.
    miss:
      raised: Your next scoring changed by {raised}, and the goal is {raised_goal} more. Look in the table for a kind in which you are tied.
reserve:
  title: Reserve and redesign
  summary: Keeping a tile for later, and the third kind of action.
  reserve: You need not build a tile that you buy. It can wait in your reserve, as {pavilion:piece} does here. It scores nothing there, but a tile that fits nowhere, or would wall you in, does no harm either.
  set_aside: You can pay for {garden:piece} exactly, so it costs no action, and no rival gets it. A second garden would not win you a place, and your palace has few open sides left. Put it in the reserve, and take money.
  redesign: Redesigning is the third kind of action. You build one tile from your reserve, or move one from the palace to the reserve, or swap the two, with the new tile in the old one’s place. The building rules must still hold afterwards, and the fountain never moves.
  buy_first: A redesign ends your actions, as taking money does. So first make the purchases that you can pay exactly. Here there are three, and the last can be built on to the one before it.
  swap: Now swap {pavilion:piece} for the tower at the end of your wall. The tower has no walls, and you stay second in towers without it. The pavilion’s walls make yours {gained} longer.
  recap: A redesign takes a whole action, so it is cheapest after an exact payment, or when the market has nothing for you. It is always better not to wall yourself in.
  puzzle:
    task: Without spending any money, make your wall of {wall} at least {longer_goal} longer. Then end your turn.
    solved: One redesign made your wall {longer} longer, for no money at all.
    answer: The pavilion in your reserve has two walls that carry on from the end of yours.
    miss:
      spent: You spent {spent}, and the goal was to spend nothing. Look at your reserve.
      longer: Your longest wall changed by {longer}, and the goal is {longer_goal} more. Try the tile in your reserve at one end of the gold line.
ending:
  title: The end of the game
  summary: The last market, the last scoring, and who wins.
  bag: The game ends when the bag can no longer fill the market after a turn. Only {bag} tiles are left in it, so this may be your last turn. Money scores nothing at the end, so spend it while you can.
  spend: You lead in towers, but the market is full of them, and a rival who bought several could pass you. You can pay for two exactly. Buy both, and the lead is safe.
  hoard: Money has one last use. Each tile left in the market at the end goes, free, to whoever holds the highest total in its currency, however few the cards. You spent a lot of Ducat, so take some more. Then build, and end your turn.
  leftovers: The bag has run out. One rival holds the most Florin and Dirham, and gets those two tiles, which are built as usual and still count. Your Ducat card made a tie, so nobody gets the third.
  last_scoring: The last scoring pays three places in each kind, and the walls once more. It brings you {scored}, for {score} in all. The highest total wins, and a tie is shared.
  puzzle:
    task: Back to your last turn but one. The bag is nearly empty, so it is time to spend. End this turn with {gardens_goal} gardens in your palace, level with the leader.
    solved: Three gardens in one turn take you from last place to a share of the first. You can now play a whole game.
    answer: Two gardens can be paid exactly, so buy them first and overpay last. One has no place yet, and waits in the reserve until the other two are built.
    miss:
      gardens: Your palace has {gardens:garden/gardens}, and the goal is {gardens_goal}. Keep the purchase that you must overpay for last. A tile can be built on to another that you bought in the same turn.
