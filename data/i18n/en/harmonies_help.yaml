blurb: Stack tokens into forests, peaks and rivers, and shape the land so that animals come to live there.
rules:
  turn:
    title: A turn
    text: Take one group of three tokens and place them all. Before, between or after them you may take one animal card, if you hold fewer than four, and place any number of cubes. Then end your turn.
  stacking:
    title: Stacking
    text: |-
      Any token may go on an empty cell.
      Tree: green, alone or on one or two brown.
      Mountain: one to three gray.
      Building: red on one brown, gray or red. A red by itself is no building.
      Blue (water) and yellow (field) never stack, and a cell with a cube takes no more tokens.
  animals:
    title: Animals
    text: Build a card’s pattern, turned any way but with exactly its heights, and move a cube to the marked cell. A cell holds one cube, but can be part of many patterns. A card scores the highest number uncovered, and frees its place with its last cube.
  scoring:
    title: The landscape’s points
    text: |-
      Trees and mountains: 1, 3 or 7 by height. A mountain must touch another.
      Fields: 5 for each group of two or more.
      Buildings: 5 if their neighbours show three different colours on top.
      Side A: the longest river, by its shortest route, gives 0, 2, 5, 8, 11, 15, then 4 more a token.
      Side B: 5 for each island, an area that water cuts off. Empty cells are land too.
  end:
    title: The end
    text: The round is the last once somebody ends a turn with two or fewer empty cells, or the bag cannot refill the market. The most points win; on a tie, the most animal cubes.
  spirits:
    title: Nature’s Spirits
    text: Keep one of two in your first turn. It takes a card’s place until you place its cube. If you do, it scores your final board as the card says, on top of all other points.
  solo:
    title: Alone
    text: There are three groups and three cards, and the groups that you leave are discarded. If you took no card, you may swap one as you end the turn. You earn a sun at each of 40, 70, 90, 110, 130, 140, 150 and 160 points, one on side A, and two with no spirit or one with a spirit that scores groups.
