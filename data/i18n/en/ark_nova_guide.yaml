welcome: You run a zoo. Animals raise its appeal (the red track), and projects earn conservation points (the green one). The two markers start at opposite ends, and you want them to meet.
four_cards: Keep four of your eight cards. Cheap animals with few conditions make the best start. Click the four under the arrows, then press “Keep 4”.
actions: Each turn you use one of five action cards. The further right it lies, the stronger it is. Build is in slot 5. Click it.
enclosure: The Greater Rhea needs an enclosure of size 2. Your empty one would do, but keep that for a larger animal. Drag that shape onto the pink outline; R or the wheel turns it. It costs 2 money a space, and must touch one of your buildings.
row_moves: Build has slid to slot 1, and the other cards have grown stronger. End your turn.
rhea: At strength 2, Animals lets you play one animal. Drag the Greater Rhea into the new enclosure. It costs 12 money.
appeal: The Rhea brought 5 appeal, and its ability drew you a card. More appeal means more income. End your turn.
association: Association sends a worker on a task. Click that card, drag the partner zoo of the Americas to your zoo, and end your turn. Animals from there now cost you 3 less.
cards: Now try drawing cards. Click Cards, then drag a card from the deck to your hand. At strength 5 you draw three and discard one.
discard: The Large Animals project is of no use to you yet. Discard it, and end your turn.
sponsors: Sponsors can play a sponsor card, or raise money. Click it, press the button that takes 5 money, and end your turn. Like Cards, this moves the break token on.
break_begins: The token has reached the end, so everybody takes a break. First your hand shrinks to three cards. Discard the three under the arrows.
income: Your worker is back, the display has moved on, and you were paid for your appeal and for the occupied enclosure beside your kiosk. The action cards stay as they lie.
petting_zoo: Click Build, and drag a petting zoo onto the pink outline. It covers a bonus of 5 money, which you get at once. Then end your turn.
horse: Drag the Horse into the petting zoo. At strength 5 a second animal could follow, but save your money for now. Finish the action, and end your turn.
project: The Rhea and your partner zoo give you two Americas icons, enough for a project. Click Association. Then drag the token under the arrow, at your map’s left edge, to the last level of the Americas project.
upgrade: You earned 2 conservation points, and the token uncovered 5 money, now and at every break. Reaching 2 lets you upgrade an action card or hire a worker. Choose one, then end your turn.
ending: When somebody’s two markers meet or cross, the others have one more turn. Then your final scoring card and some sponsors add their points.
farewell: Your score is your appeal less the number that your conservation marker asks for, so it is negative until the markers meet. Point at anything to learn more, and press H for a hint. Enjoy!
