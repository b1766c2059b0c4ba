welcome: You are building a palace round your fountain. Three times in the game, points go to whoever has the most buildings of each kind, and everybody scores their longest wall.
market: Four tiles are for sale. Each stall takes one currency only, and the number on a tile is its price. Your money is at the bottom.
exact: Arcades 7 is sold for Denar, and you hold a 3 and a 4. Drag the tile to the glowing place below the fountain, then press Pay.
money: You paid the exact price, so you get another action. Take money with it. You may take any one card, or several that add up to 5 or less. Click Denar 2 and Florin 1, then press Take.
build: Bought tiles wait as ghosts until your actions are over. Now press “Place and end turn”.
walls: The dark edges are walls. A wall may only meet a wall, and an open side an open side. Drag Garden 7 round your palace to see which sides match, then drop it on the glowing place and pay.
overpaid: You paid 9 for a price of 7. There is no change and no extra action, but nobody else can take the tile now. Build it and end your turn.
longest_wall: Your two tiles’ walls have joined up. The gold line is your longest outer wall, worth a point a segment at every scoring. Take care not to wall yourself in.
majorities: This table counts everybody’s buildings. The gold figures are what each would get if the next scoring came now. Point at one to see the tiles that earn it.
play_on: The first scoring comes when its card turns up in the money pile. Play as you like until then (H gives a hint), or skip ahead.
scoring: That is a scoring. This time only the leader of each kind is paid. The second scoring pays two places and far more points, the last one three places.
farewell: A tile that fits nowhere can wait in your reserve. Dragging a tile between reserve and palace is the third kind of action. The game ends when the bag cannot fill the market. Enjoy!
