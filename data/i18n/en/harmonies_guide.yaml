welcome: You are growing a landscape on this board. Trees, mountains, fields, buildings and water all score, and so do the animals that settle among them.
turn: Each turn you take one group of three tokens and place them all. You may also take one animal card, and move cubes from your cards onto the board.
card: The Frog is easy to please. Its card shows water next to a tree of height 1. Drag the card to your cards in play.
first_token: Drag the glowing green token to c2. On the ground it is a tree of height 1. The rest of its group comes along.
habitat: Now put the blue token beside it, on c3. That makes the Frog’s habitat. A pattern may lie turned any way.
cube: You need not wait for your third token. Drag the Frog’s cube onto the water now. Each cube that leaves a card uncovers more points, but nothing more can go on its cell.
trunk: Put the brown token on b2. It scores nothing yet. It is a trunk, waiting for green.
end: All three tokens are down. A turn ends only when you say so, since a card or cube may still follow. Press “End turn”.
tree: Tokens stack. Drag the glowing green token onto your trunk, and watch the preview as you do. Trees of height 1, 2 and 3 score 1, 3 and 7.
mountain: Gray stacks on gray, up to three high. Put both gray tokens on e2.
lone_mountain: Mountains score like trees, but only next to another mountain, so yours is worth 0 for now. End your turn.
others: Two yellows side by side make a field. Red on top of brown, gray or red makes a building, which wants three colours round it. Your longest river scores too. Point at a line of the score for its rule.
farewell: The last round comes when somebody has two empty cells or fewer, or the bag runs out. Point at any card to see where you are nearest to its habitat. H gives a hint. Enjoy!
