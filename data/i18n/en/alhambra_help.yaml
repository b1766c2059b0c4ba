blurb: Juggle four currencies, buy gardens and towers at just the right price, and wall in the finest palace.
rules:
  aim:
    title: The aim
    text: There are three scorings. Each rewards having more buildings of a kind than the others, and the length of your longest outer wall. The most points win.
  turn:
    title: One action a turn
    text: |-
      Take money: one card from the display, or several that add up to 5 or less.
      Buy: pay at least a tile’s price in the currency of its stall. You get no change, but the exact price earns another action.
      Redesign: move one tile between palace and reserve, or swap two.
      New tiles are placed after your last action. Only then are the market and the display refilled.
  building:
    title: Building
    text: Tiles never turn. A new tile shares a side with the palace. Wall meets wall, and open side meets open side. You must be able to walk from the fountain to every tile, and no empty space may be shut in. A tile can always wait in your reserve, where it scores nothing.
  scoring:
    title: Scoring
    text: Two cards hidden in the money pile bring the first two scorings. The first pays the leader in each kind, the second two places, the last three. Tied players split their places’ points, rounded down. Everybody also gets a point for each segment of their own longest outer wall.
  prizes:
    title: Points for first, second and third place
    text: |-
      Pavilions: 1, then 8·1, then 16·8·1
      Seraglios: 2, then 9·2, then 17·9·2
      Arcades: 3, then 10·3, then 18·10·3
      Chambers: 4, then 11·4, then 19·11·4
      Gardens: 5, then 12·5, then 20·12·5
      Towers: 6, then 13·6, then 21·13·6
  end:
    title: The end
    text: When the bag cannot fill the market, each tile left there goes to whoever holds the most money in its currency (on a tie, to nobody). These are placed, and the final scoring follows.
  two:
    title: With two players
    text: Dirk, a neutral collector, competes for the majorities. He draws six tiles at the start, six after the first scoring, and a third of the bag after the second. You may give him any tile that you have just bought.
