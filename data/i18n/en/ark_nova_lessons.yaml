do:
  action: Click your {piece:piece} action card.
  add_x: Click the button under your {piece:piece} action card, to add an X-token.
  build: Drag the {piece:piece} onto the pink outline. R or the wheel turns it.
  animal: Drag {piece:piece} into the marked enclosure.
  sponsor: Drag {piece:piece} onto your zoo.
  tile: Drag the {piece:piece} to its space beside your zoo map.
  draw: Drag a card from the deck to your hand.
  card: Drag {piece:piece} to your hand.
  task: Drag your worker to the marked task.
  project: Drag {piece:piece} to the projects.
  support: Drag the marked token, at your map’s left edge, to the marked level.
  release: Click {piece:piece}, to release it.
  choose: "Click the one under the arrow: {piece:piece}."
  tab: Click the marked tab, to bring it forward.
opening:
  title: Cards and your first hand
  summary: What you play for, how to read a card, and which to keep.
  aim: You run a zoo. Animals raise its appeal, on the red track, and protecting species earns conservation points, on the green one. Your two markers start at opposite ends. The end comes when one player’s two markers meet. The further yours have passed each other by then, the higher your score.
  animal: An animal card shows what it takes and what it gives. The {flamingo:piece} costs {cost} money, and needs an enclosure of size {size} or more beside water. Its icons, a bird and Europe, then count for your zoo. It brings {brings} appeal, and the ability written on it.
  conditions: Some cards also have conditions. The {mandrill:piece} wants primate icons that must already be in your zoo, and it costs more than your {money} money. A strong card is of no use while you cannot play it. Conditions never count as icons of your own.
  sponsor: Blue cards are sponsors. They cost no money. Their number is a level, the strength that your Sponsors action must have, here {level}. Many help you for the rest of the game. This one wants research icons that are a long way off.
  project: Green cards are conservation projects, your main source of conservation points. Three lie on the table for everybody, and you can bring more from your hand. This one pays for releasing an animal from the Americas.
  keep: Keep {kept} of your {dealt} cards, those that you can play soon. The {flamingo:piece} and {monitor:piece} both fit the empty enclosure that you start with. The {stoat:piece} is cheap, and the flamingo meets its condition. The project needs no money at all.
  recap: Two of your animals are from Europe, which one of the projects on the table counts. Look for such matches. You also hold {final_cards} secret final scoring cards. In a first game, follow those only where it costs you nothing.
  puzzle:
    task: Here is another deal. Keep at least {playable_goal} animals whose conditions you already meet, one of which fits your empty enclosure, and a sponsor whose conditions you meet. Point at a card to enlarge it.
    solved: You can start playing these at once. Two or three easy animals and a sponsor or two make a good first hand.
    answer: The deer fits your enclosure, and the pig needs only a petting zoo. Neither sponsor has a condition. The elephant, the monkey and the medical sponsor all have.
    miss:
      playable: You kept {playable:animal/animals} whose conditions you meet, and the goal is {playable_goal}. A red cross on a card marks a condition that you do not meet.
      housed: None of these animals can move into the enclosure that you start with. Compare its size with theirs. A petting zoo animal needs a petting zoo.
      backers: You kept no sponsor whose conditions you meet. Sponsors are the blue cards, and two of them here have no condition.
association:
  title: Actions, and Association
  summary: The row of action cards, workers and partner zoos.
  row: In a turn you use one of your five action cards. Its slot is its strength, from one at the left to five at the right. The card that you use goes back to the first slot, and those that lay to its left move up. Players take turns until somebody brings on the end.
  tasks: Association sends a worker on one task. Gaining reputation needs strength {task_reputation}, a partner zoo {task_partner_zoo}, a university {task_university}, and supporting a project {task_project}. Yours has strength {strength}, and you need not use all of it.
  partner: A partner zoo gives you its continent’s icon, and takes {discount} money off an animal for each such icon on it. Two of your animals are from Europe, so the {flamingo:piece} drops from {price} to {price_after}. Take it before you play them.
  slide: Association has gone to the first slot, and three cards have grown stronger. The Cards action lay to its right, and has not moved. Planning which card will be strong when you need it is the heart of the game. End your turn.
  workers: Your only worker stays on the board until the next break, so no more tasks for now. You can hire more later. Doing the same task again before a break takes two workers. The tiles that were taken are replaced at a break too.
  puzzle:
    task: In this zoo the {tortoise:piece} costs {tortoise_price}. Make it at least {cheaper_goal} cheaper, then end your turn.
    solved: The right partner zoo takes {cheaper} off this animal, and off every other one from Africa.
    answer: The tortoise has an Africa icon, so use Association to take that partner zoo.
    miss:
      cheaper: The {tortoise:piece} is no cheaper in your hand. Look at its continent, and at what Association can fetch.
building:
  title: Build
  summary: Enclosures, placement bonuses, kiosks and pavilions.
  need: Every animal needs an enclosure of its own. The empty one that you start with lies beside water, so the {flamingo:piece} is provided for. The {stoat:piece} has no home yet. Build only for animals that you hold, since money is short.
  action: Build puts up one building, no larger than its strength, which is now {strength}. Each space costs {per_cell} money. A building must touch one of yours, and may not cover rock or water. Spaces marked II need the upgraded card.
  place: The stoat would do with one space. But a second one reaches a placement bonus, an X-token, which you get as you cover it. It also brings you next to the reputation bonus in the corner. That is worth paying {spent} for.
  other_buildings: Build offers more than enclosures. A pavilion gives {pavilion_appeal} appeal. At each break a kiosk pays one money for each building beside it, except empty standard enclosures. Kiosks need {kiosk_gap} spaces between them. A petting zoo houses its own kind of animal. End your turn.
  recap: Both animals now have a home, and both homes touch your kiosk. As you build on, keep room for a large enclosure, and keep some places beside rock and water for animals that need them. Covering all your land brings {full_map_appeal} appeal. On a map that starts empty, the first building goes at the edge.
  puzzle:
    task: Here is another zoo. Build a home for the {secretary:piece}, and gain an X-token by doing so. Then end your turn.
    solved: One building gave you a home and a bonus. Always look for a place that does both.
    answer: The bird needs four spaces, and the enclosure that you have is too small. Turn the new one so that it covers the X-token.
    miss:
      housed: The {secretary:piece} still has no home. Its card shows the size that it needs.
      bonus: The bird has a home, but you covered no X-token. There is one near your kiosk. R or the wheel turns a building.
animals:
  title: Animals
  summary: Playing an animal, its ability, and your income.
  action: Animals plays no card at the lowest strength, one card in the middle slots, and two at the highest. Yours has strength {strength}. You need not wait for more, since an animal played early earns income for longer.
  play: An animal needs its conditions met, the money, and an empty enclosure. The {flamingo:piece} has all three. You pay {spent} after your discount, its enclosure is then occupied, and you gain {appeal_gained} appeal.
  ability: Now its ability, which is a free kiosk or pavilion. A pavilion adds appeal, and in the corner it also covers the reputation bonus that you built towards.
  icons: Appeal is your income as well as your score. With {appeal} appeal, a break would now pay you {income} money, your kiosk included. The card’s icons are yours too, and count for conditions and projects. End your turn.
  recap: An animal usually takes two turns, one to build and one to play it, and money for both. A larger enclosure than it needs will do, but it still holds only that one animal.
  puzzle:
    task: Here is another zoo. Gain at least {raised_goal} appeal in this turn, then end it.
    solved: At full strength, Animals plays two cards. They brought you {raised} appeal.
    answer: Animals is in the last slot, so it plays two. The cougar takes the enclosure by the rock, and the donkey the petting zoo.
    miss:
      raised: You gained {raised} appeal, and the goal is {raised_goal}. See how many animals your Animals card can play in its slot, and do not finish the action early.
cards:
  title: Cards and snapping
  summary: Drawing from the deck, or taking just the card you want.
  drawing: Cards draws from the deck. The stronger it is, the more you draw, though at some strengths you must then discard one. The card shows the figures. On this side it cannot draw from the face-up display.
  break_token: Whichever way you use it, Cards first moves the break token {cards_break} steps. At the break you may keep only {hand_limit} cards, and you hold that many already. So one good card is worth more to you than several unknown ones.
  snap: From strength {snap_from} you may snap instead of drawing, which takes any one card of the display. {breeding:piece} wants a bird, and a partner zoo from that bird’s continent. You have both, so it is sure conservation points.
  recap: The display closes up and is refilled when your turn ends. Draw when you have nothing to play, and snap when you see a card that fits. Avoid filling your hand just before a break.
  puzzle:
    task: Here is another zoo. You would like the {penguin_pool:piece}. Get it into your hand, then end your turn.
    solved: Snapping reaches any card of the display, even in the last slot.
    answer: Cards is strong enough to snap, and snapping ignores your reputation.
    miss:
      held: The {penguin_pool:piece} is not in your hand. It lies in the display, where drawing does not reach. Cards can do something else at this strength.
break:
  title: The break
  summary: Raising money, the hand limit, and income.
  when: When the break token reaches the end of its track, that turn is finished and everybody takes a break. That is when you are paid. Cards and Sponsors move the token, and it has {to_break} steps to go.
  first_the_stoat: Before a break, do whatever raises your income. The {stoat:piece} costs just {spent} now, and lifts your income from {income} to {income_after}. It is the only animal that you can play, so it moves in by itself. Its ability finds you a card.
  raise_money: Now you have nothing that you can afford, and no worker. Instead of playing a card, Sponsors takes money equal to its strength, {strength}, and moves the token as far. That brings the break, and whoever brings it gets an X-token.
  hand_limit: A break begins with everybody discarding down to {hand_limit} cards. That is the only time when the limit applies. The {boa:piece} wants research icons, and you have none, so let it go.
  income: Then the workers come home, the association board is restocked, and the first {display_discards} cards of the display are replaced. Last comes income, {income} for you. It is paid for your appeal, and for the buildings beside your kiosk. Some sponsors and map bonuses add to it later.
  recap: The token goes back to its start, and play goes on with the next player. Your action cards stay as they lie. Before each break, try to use your workers, and to play the cards that you would have to discard.
  puzzle:
    task: This zoo is almost out of money, and its worker is away. Bring on the break in this turn.
    solved: You get money for the action, an X-token for the break, and then your income.
    answer: Sponsors is strong enough to move the token all the way. Take the money, rather than playing a card.
    miss:
      called: The token has not reached the end. Cards moves it only {cards_break} steps. Another action moves it as far as its strength.
projects:
  title: Conservation projects
  summary: Supporting a project, and the bonuses that follow.
  base_projects: Most projects count icons in your zoo, and have three levels. You may support a project only once, on a level that is free. You have {europe} Europe icons. In a game for two, each starting project has one level blocked. Here it is the lowest, and {europe_need} icons would bring {europe_points} points.
  from_the_hand: Points never come by themselves. Supporting is a task, for a worker and strength {task_project}. A project from your hand may be played only if you support it at once. You can do that with {breeding:piece}.
  token: Its first level gives {gives} conservation and {standing} reputation. You mark it with a token from your map’s left edge, and get the bonus that this uncovers. Some pay once, and others at every break too. This early, take a conservation point at every break.
  milestone: When several things happen at once, you choose their order. Take the points first. Reaching {upgrade_at} conservation lets you upgrade an action card or hire a worker. Upgrade Cards, which will then draw more, and from the display too.
  second_upgrade: The project’s reputation has brought you to {reputation_upgrade}, which gives another upgrade. Take Association, since on its second side it can buy conservation points with donations. Then end your turn.
  recap: Each conservation point lowers the appeal that you need by two or three, so a project is worth as much as a large animal. Do not wait too long for the top level, because a rival may take it first.
  puzzle:
    task: Here is another zoo. Gain at least {points_goal} conservation points in this turn, then end it. Point at the projects on the table to see how you stand.
    solved: You gained {points} conservation points, from icons that you already had.
    answer: One project counts different kinds of animal icon. Your sponsor and your two animals give enough for its lowest level.
    miss:
      points: You gained {points} conservation points, and the goal is {points_goal}. Association is strong enough for a project, and one of them counts different kinds of animal icon.
sponsors:
  title: Sponsors
  summary: Playing a sponsor, and what it goes on doing for you.
  level: A sponsor needs strength instead of money. The {penguin_pool:piece} has level {level}, and a condition, some reputation. You meet both. Its text may act at once, whenever something happens, at each break, or at the end of the game.
  play: This one gives appeal each time that a bird icon comes to your zoo, its own included. The earlier you play such a card, the more often it pays. Sponsors plays one card, or else raises money, never both.
  building: Some sponsors bring a building of their own, free of charge. This one must touch water. Here it also covers two bonuses, money and a card. Place it, draw the card, and end your turn.
  recap: Without spending anything you gained appeal, money, a card and two icons. A sponsor’s icons count for conditions and projects just as an animal’s do. Now birds are worth more to you than to anybody else.
  puzzle:
    task: Here is another zoo. Gain at least {raised_goal} appeal in this turn, then end it.
    solved: You gained {raised} appeal. A sponsor of a low level need not wait for the last slot.
    answer: Sponsors is just strong enough for the {playground:piece}. Its building can cover a money bonus too.
    miss:
      raised: You gained {raised} appeal, and the goal is {raised_goal}. Compare the level of the sponsor in your hand with the strength of your Sponsors card.
x_tokens:
  title: X-tokens
  summary: Stronger actions, and a way out when you are stuck.
  tokens: Each X-token that you spend adds one to an action’s strength, even beyond the last slot. The {rock:piece} has level {level}, so it cannot be played without them. Sponsors has strength {strength}, and you have {x_tokens:token/tokens}, which is not enough.
  pass: You may give up your action for an X-token. Any one action card then goes to the first slot, unused. Your worker is away, your animal has no home, and Sponsors is worth saving for the better card. Choose Cards, which is in the first slot already.
  spend: You decide on X-tokens before the action begins. Add both to Sponsors, which brings it to {level}, and play the {rock:piece}. It gives appeal for every primate icon that you play, and you hold a monkey.
  building: Its building must touch rock. Put it where it covers an X-token and a card, so that you get one token straight back.
  recap: X-tokens come from bonuses, from bringing on a break, and from giving up an action. You can hold {most_x}, and keep them through breaks. They are best spent on the last point of strength for a project or a second animal.
  puzzle:
    task: Here is another zoo. Play the {hut:piece} in this turn, then end it.
    solved: One X-token took Sponsors beyond the last slot.
    answer: Its level is one more than the last slot gives. Add your X-token to Sponsors before you use it.
    miss:
      played: The {hut:piece} was not played. Compare its level with the strength of Sponsors. The button under an action card adds an X-token.
reputation:
  title: Reputation and universities
  summary: Reaching the display, and your first upgrade.
  reach: Reputation is your third track. It runs along the display, and the cards up to your marker are within your reach, now just the first. Upgraded actions can use those cards. Some cards also ask for reputation, and the track itself holds bonuses.
  university: There are three universities. One raises your hand limit to {larger_hand}, one gives two research icons, and one gives research and the most reputation. Take that one, and you are at {reputation_after}. At {reputation_upgrade} an upgrade is waiting.
  prepare: The corner of your map gives the reputation that you still lack, but you can build only next to your buildings. The {secretary:piece} needs a larger enclosure anyway, so lay it towards that corner.
  upgrade: Even at the lowest strength, Build can put up a pavilion. Cover the corner, and your reputation reaches {reputation_after}. Upgrade Cards, which is ready in the last slot. The card is turned to its side II, and stays where it lies.
  side_two: Cards II draws more, and may take cards within your reach, now {reach} slots. Take the {hydrologist:piece}, a sponsor with no conditions, and draw the rest.
  discard: At this strength you must discard one card, new or old. The {stoat:piece} needs a Europe icon, and this zoo has none.
  recap: Further along, the track gives you a worker, cards and conservation points. It stops at {reputation_cap} until Cards is upgraded. Snapping ignores your reach.
  puzzle:
    task: Here is another zoo. Upgrade an action card in this turn, then end it. Your reputation is {reputation}, and your worker is away.
    solved: A placement bonus took your reputation to {reputation_upgrade}, and that gave you an upgrade.
    answer: The corner of the map gives reputation. A petting zoo reaches it, and is the home that your pig needs.
    miss:
      flipped: No card was upgraded. Reputation {reputation_upgrade} would do it, and there is some to be had on your map.
release:
  title: Releasing an animal
  summary: Trading appeal for conservation, and its bonuses.
  price: A release project takes an animal out of your zoo, and the animal’s size decides the level. The {cave:piece} takes a reptile, and gives {gives} conservation for your {tortoise:piece}. The price is the card with its icons, and its printed {lost} appeal, which lowers your income.
  release: Here it is worth the price, since these points bring two bonuses early. Supporting needs strength {task_project}, so add your X-token. Choose the token that gives a conservation point at every break.
  points: The tortoise has gone, and its enclosure is empty for another animal. Take the project’s points. They pass {upgrade_at} and reach {first_tiles_at}, and you get both bonuses. First upgrade Animals, so that it plays two cards sooner.
  bonus_tile: At {first_tiles_at} and at {second_tiles_at} conservation you choose {instead_of_tile} money or one of the tiles lying there, which is then gone for everybody. Take the free partner zoo. It is your second, and that gives yet another upgrade.
  recap: Your appeal and income have dropped, but you stand at {conservation} conservation with two upgrades. When anybody reaches {discard_final_at}, everybody discards one of their final scoring cards. The best animal to release is a large one with little appeal.
  puzzle:
    task: This zoo has hardly any money, but it has the {tapir:piece}. Gain at least {points_goal} conservation points in this turn, then end it.
    solved: The release brought {points} conservation points, and cost no money.
    answer: One of the projects in your hand releases an animal from Asia. The tapir is small, so it goes on the last level.
    miss:
      points: You gained {points} conservation points, and the goal is {points_goal}. Look at the tapir’s continent, and at the projects in your hand.
side_two:
  title: Upgrades and side II
  summary: What upgraded cards do, several tasks, and donations.
  sources: There are only four upgrades for your five cards. They come at {upgrade_at} conservation, at {reputation_upgrade} reputation, with your second partner zoo and with your second university. This zoo has had two, for Cards and Association.
  what_changes: Build II puts up several different buildings, and adds the reptile house and the aviary. Animals II plays two cards sooner, and some animals require it. Sponsors II plays several cards, or raises twice the money.
  from_the_display: On side II, Animals, Sponsors and Association can also play their cards straight from the display, within your reach. That costs the number of the card’s slot in extra money. Taking a card into your hand is always free.
  two_tasks: Association II does several different tasks, if their strengths add up to no more than its own, now {strength}. Each takes a worker, and you have just one. So begin with reputation, because the track is about to give you another.
  second_partner: The new worker has just enough strength left for a partner zoo. Asia counts for a project on the table. It is your second partner, so you get an upgrade. Take Sponsors, which you often use for money.
  donate: After a task, Association II also lets you donate once, with no worker. You pay the cheapest free space, now {spent} money, for one conservation point. The price rises with each donation, so be early.
  recap: One action brought reputation, a worker, a partner zoo, an upgrade and a conservation point. Upgrade the card that you are about to use, not the one that sounds best. A third partner zoo also needs Association II.
  puzzle:
    task: Here is another zoo. In this one turn, upgrade an action card and also gain a conservation point. Then end the turn.
    solved: One task gave the upgrade, and allowed the donation as well.
    answer: You have one university, so a second gives an upgrade. After that task, Association II lets you donate.
    miss:
      flipped: No card was upgraded. See what the next space for a university, beside your map, would give.
      points: You have the upgrade, but no conservation point. Association II offers something more after a task.
ending:
  title: The end and the count
  summary: Making your markers meet, and working out the score.
  distance: Each space of the conservation track lies under a stretch of the appeal track, which sets your target. For your {conservation} points it is {target}. Your appeal is {appeal}, so your markers are just {distance} apart. This late, income no longer matters. Play whatever scores at once.
  cross: You are ahead, so it pays to end the game, and by as much as you can. The {python:piece} and the {bushbaby:piece} are the best pair that you can afford. Together they bring {appeal_gained} appeal.
  last_turns: If your markers have met or passed when your turn ends, everybody else has one more turn, and you have none. If that happens during a break, everybody has one more, you included.
  end_effects: Now the final scoring cards are turned up, and they and some sponsors add their points. They take you from {conservation} conservation to {final_conservation}, which lowers your target to {final_target}.
  count: Your score is your appeal less your target, so {final_appeal} less {final_target} makes {final_total}. The highest wins, and a tie goes to whoever supported more projects. A score below zero is quite usual in a first game.
  puzzle:
    task: This zoo’s markers are {distance} apart. Make them meet in this turn, then end it.
    solved: Your markers have met, and the end has begun. You can now play a whole game.
    answer: The last space for a partner zoo gives conservation points. Each of them lowers your target, which is as good as gaining appeal.
    miss:
      short_by: Your markers are still {short_by} apart. Conservation points close the gap too. See what your next partner zoo would give.
