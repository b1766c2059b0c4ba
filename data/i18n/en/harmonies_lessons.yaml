do:
  place: Drag the marked {piece:piece} to {cell}.
  card: Drag the {piece:piece} card to your cards in play.
  cube: Drag the {piece:piece} from its card to {cell}.
turn:
  title: A turn
  summary: What you play for, taking and placing tokens, and your first animal.
  aim: You grow a landscape on your own board. Trees, mountains, fields, buildings and water all score, and so do the animals that settle among them. Whoever has the most points at the end wins.
  turn: In each turn you must take one group of {group_size} tokens, and place them all. You may also take one animal card, and move cubes from your cards onto the board. You can do these things in any order.
  card: Begin with a card, so that your tokens have a purpose. The Ray wants water that touches two low mountains. Those mountains score too, and the same pair can serve it more than once.
  first_token: Taking one token takes its whole group. A gray token is a mountain, the first of the Ray’s two. Any token may go on any empty cell, and it need not touch the others.
  other_tokens: You must place the rest too. Brown scores nothing yet, but is the trunk of a later tree, so it goes in a corner, out of the way. Yellow will start a field. Leave the cell between it and the mountain free for the Ray’s water.
  end: A turn ends only when you say so, since a card or a cube could still follow. The tokens and cards that you took are then replaced. Watch your rival, who takes from the same market.
  habitat: One group now has both things that the Ray lacks. Put the second mountain beside the first, and the water where it touches both.
  cube: Your board now shows the Ray’s pattern, its habitat. Move a cube from the card onto the water. You need not wait until all your tokens are down. It is worth {animals_gained} points.
  field: Two yellow tokens side by side are a field, worth {per_field}. The Flamingo wants water beside two yellow tokens, so take it too. It builds on what you already have.
  recap: You have {score} points after two turns. The best tokens score twice, once as landscape and once in a habitat. While you drag a token, the table shows what each cell would bring.
  puzzle:
    task: Here is a new game. Score at least {points_goal} points for fields in your first turn, then end the turn.
    solved: Two yellow tokens side by side make a field, worth {points} points.
    answer: One group has two yellow tokens. Side by side they make a field.
    miss:
      points: Your fields score {points}, and the goal is {points_goal}. A field needs {field_size} yellow tokens that touch, so look for a group that has them.
stacks:
  title: Trees and mountains
  summary: Which tokens stack, and what height is worth.
  stacking: Some tokens stack. Gray goes on gray, up to three high. Brown goes on one brown, and green on one or two brown tokens. Red goes on one brown, gray or red. Nothing goes on blue, yellow or green, and a token is never moved again.
  trunk: A tree is a green token, alone or on a brown trunk. Trees of height one, two and three score {by_tree}. A tall one is worth far more than three low ones, and takes a single cell. So put a second brown token on your trunk.
  crown: A trunk scores nothing without its crown. Put the green token on top, for {gained} points.
  mountains: Mountains score {by_mountain} by height, but only if they touch another mountain. Yours must stay low for the Ray, so add a third beside them. That prepares its next habitat, too.
  card: You may take a card at the end of a turn as well. The Gecko wants a building in line with two yellow tokens, and a low mountain can later be the base of one. Take it, and end your turn.
  recap: Your tree is worth {trees}, and your mountains {mountains}. Height pays well, but animals ask for exact heights. Look at your cards before you stack, because you cannot take a token off again.
  puzzle:
    task: Your one mountain stands alone, and scores nothing. Make your mountains worth at least {points_goal}, then end your turn.
    solved: Mountains that touch all score, and yours are now worth {points}.
    answer: Take the group with two gray tokens, and make a chain. Stacking both beside the first would also do.
    miss:
      points: Your mountains score {points}, and the goal is {points_goal}. You need two gray tokens, and a mountain counts only if another touches it.
animals:
  title: Animals
  summary: Reading a card, turning a habitat, and finishing cards.
  reading: A card shows a habitat, with the kind and the exact height of each cell, and the cell that gets the cube. Its numbers are what it is worth as the cubes leave it. Only the highest one uncovered counts.
  turned: A habitat may lie turned any way, and may share tokens with another. Only the cell for the cube must be free of cubes. So one more water beside two of your mountains brings a second Ray, for {animals_gained} more points.
  two_at_once: The other blue token can touch both yellow ones, which is the Flamingo’s habitat. It also joins your water into a river. Nothing more may be stacked on a cell that has a cube.
  hand_limit: Start a second field with the yellow token, and take the Boar. You may hold only {card_places} unfinished cards, and cannot throw one away. So take only those that suit your landscape.
  last_cube: Water on the other side of the mountains makes the Ray’s third habitat. A card’s last cube is usually its best, and this one adds {animals_gained}.
  room: A finished card keeps its points, and frees its place. Take the Squirrel, which likes your tall tree. Then lengthen the river, and plant a trunk for the Boar.
  recap: A cube stays even if its habitat is later built over, and an unfinished card costs you nothing. Animals often bring half of a good score, so choose cards that share their tokens.
  puzzle:
    task: Place at least {placed_goal} cubes in this turn, then end it. Point at one of your cards to see where its habitat is nearest to done.
    solved: That makes {placed} cubes in one turn. One token can finish several habitats.
    answer: Two yellow tokens finish the Bee’s habitat, and the Fennec Fox’s twice. The blue one even suits the Ray, which is still to be had.
    miss:
      placed: You placed {placed:cube/cubes}, and the goal is {placed_goal}. Both the Bee and the Fennec Fox are waiting for yellow. Remember to move each cube before you end the turn.
village:
  title: Rivers, fields and buildings
  summary: The other three kinds of landscape, and one token with several uses.
  river: Only your longest river scores, measured by the shortest way between its ends. Yours is worth {water}. Lay water in a line rather than in a pool.
  river_points: One blue token scores nothing. A river of two tokens scores {short_river} points. Three score {river_of_three}, four score {river_of_four}, five score {river_of_five}, and six score {long_river}. Each token beyond that adds {river_further}.
  second_field: A field is worth {per_field} however large it is, so several small ones beat one large one. Pair up your lone yellow token, and keep it apart from the first field.
  building: Red on brown, gray or red is a building, but red alone is not. A building scores {per_building} if the top tokens round it show at least {building_colours} different colours. Crown the trunk, then build on the mountain beside it, which has green, gray, blue and yellow round it.
  harvest: Those three tokens have also finished three habitats. The Ray’s cubes stay, although one of its mountains has become a building. Place all three cubes, for {animals_gained} points.
  recap: You have {score} points. Each token in that turn scored as landscape and for an animal as well. When you choose a group, look also at what it would give your rival if you left it.
  puzzle:
    task: Make a new building that scores, for at least {points_goal} more points from buildings. Then end your turn.
    solved: Your building has enough colours round it, and brings {points} points.
    answer: Choose an empty cell that has {building_colours} colours round it. Put gray there, and red on top.
    miss:
      points: Your buildings changed by {points}, and the goal is {points_goal} more. A building is red on top of another token, with {building_colours} different colours round it.
ending:
  title: The end of the game
  summary: What starts the last round, and the final count.
  trigger: The end comes when somebody finishes a turn with {last_empty} empty cells or fewer, or the bag cannot refill the market. The round is then played out, so that all have had as many turns. You have {empty} empty cells.
  stack_up: Stacking uses no new cell, so it keeps your board open. Crown a trunk for the Boar, and make a building for the Gecko. That leaves you {empty_after} empty cells, so you do not bring on the end yet.
  last_turn: Your rival has only {rival_empty} empty cells, and plays last in the round, so this may be your last turn. A red token on the ground gives your last building another colour. A new building and a tree then bring two more cubes. Your mountains lose their points, but the turn gains {gained}.
  count: Your rival has filled up, and the game is over. Your landscape and your animals add up to {score}, against {rival_score}. Nothing is taken off for cubes left on cards or for empty cells. In a tie, whoever has placed more animal cubes wins.
  puzzle:
    task: This is your last turn of another game. Gain at least {points_goal} points in it. Look at your own cards, and at those on offer.
    solved: You gained {points} points in your last turn. You can now play a whole game.
    answer: One yellow token finishes the Shrew’s habitat twice. The gray one beside it makes a habitat for the Meerkat, for which the finished Shrew has left room.
    miss:
      points: You gained {points}, and the goal is {points_goal}. The Shrew has two cubes left, and one yellow token in the right place would serve both.
