in_the_zoo: In your zoo
in_hand: In your hand
before: Before
after: After
spaces: "{n:space/spaces}"
level: {1: Left level, 2: Middle level, 3: Right level}
heading:
  players: Players
  break_steps: Steps to a break
  base_projects: Base projects
  played_projects: Places for played projects
  donations: Donation spaces
  reputation: Reputation
  reach: Up to slot
  bonus: Bonus
  appeal: Appeal
  income: Income
  conservation: Conservation
  target: Target
  printed: On the card
  instead: In its place
sign:
  immediate: At once
  after: After the action
  lasting: All game
  income: Income
  end: At the end
  worker: Workers
  reputation: Reputation
  conservation: Conservation
  partner_zoo: Partner zoo
  university: University
  project: Project
  hand_limit: Hand limit
  venom: Venom off
  discard: Display
  break: Token back
  extra_action: Extra action
  multiplier: Multiplier
  clever: Move a card
key:
  turn: {press: "R, the wheel, right click", does: "Turn the building in hand; with Shift, the other way"}
  find: {press: F, does: "Open the card browser, which finds any card by its name or words"}
chapter:
  overview: The game
  setup: Setting up
  turn: Your turn
  build: Build
  animals: Animals
  other_actions: Cards, Association, Sponsors
  projects: Conservation projects
  tracks: Tracks and upgrades
  break: The break
  ending: The end
  confusing: Confusing points
  abilities: Animal abilities
  reference: Tables, icons and maps
  variants: Variants and more maps
  marine_worlds: Marine Worlds
  gallery: The cards
rule:
  aim:
    title: The aim
    text: |-
      You run a modern zoo: you build enclosures, house animals, win sponsors and support conservation. Three tracks follow your progress.
      - [appeal] **Appeal** comes mostly from animals. It sets your income.
      - [conservation] **Conservation** comes mostly from projects. It lowers the appeal that you need.
      - [reputation] **Reputation** lets you reach more of the cards on display.
      Appeal and conservation start at opposite ends of one board and **run toward each other**. When somebody's two markers meet, the game nears its end. The player whose markers have crossed the farthest wins, so you need both.
    apart: In mid-game. Conservation {conservation} asks for appeal {target}, and the zoo has {appeal}.
    crossed: The markers have crossed. Appeal {appeal} against a target of {target} scores {score:signed}.
  animal_cards:
    title: Reading an animal
    text: |-
      An animal's card tells you what it **needs**:
      - its [money] price;
      - the [enclosure] size of its enclosure, and any [rock] rock or [water] water that this must touch;
      - sometimes a special enclosure that will do instead;
      - sometimes conditions, such as icons that you must have already.
      It also tells you what it **brings**: its icons, its [appeal] appeal, sometimes conservation or reputation, and mostly an ability (<every_ability>).
    cards: In play, point at any card to see it this large.
  other_cards:
    title: Sponsors and projects
    text: |-
      A **sponsor** costs no money. Its [level] level is the strength that the Sponsors action needs to play it. It then stays in your zoo, and may act at once, all game, in each break or at the end.
      A **conservation project** has three levels, each with a need and a reward. Supporting projects is the main way to gain conservation.
      Animals, sponsors and projects are shuffled into one deck.
    cards: A sponsor, and one of the base projects that lie out from the start.
  zoo_icons:
    title: Icons in your zoo
    text: |-
      Conditions, projects and many effects count the **icons in your zoo**: those of your played animals and sponsors, their rock and water needs, and those on your partner zoos and universities.
      Using an icon does not use it up. A double icon counts twice.
      ! Cards in your hand, projects, and the conditions printed on a card give no icons. A card enters your zoo after its conditions are checked and before its effect acts, so its icons help only the effect.
    counted: "This zoo has [africa] {africa}, [predator] {predator}, [bird] {bird}, [water] {water} and [science] {science}."
  shared_boards:
    title: The shared boards
    text: |-
      + {display_slots} cards go face down into the **display**, and are turned up once everybody has chosen a hand.
      + The **association board** gets one of each partner zoo and university, and **base projects** are laid out below it.
      + {tiles_each} bonus tiles lie beside conservation {first_tiles_at}, and {tiles_each} beside {second_tiles_at}.
      + The **break token** is set, and a first player is drawn.
      With two players, one level of each base project and some donation spaces are blocked.
    projects: The base projects stay all game. Plan your zoo around them.
    players: By the number of players
  your_zoo:
    title: Your zoo
    text: |-
      Take a **map**. Map A is for a first game, as it starts with a kiosk and an enclosure; map 0 comes next. In a draft you are dealt two of the others, and keep one (<every_map>).
      Your five **action cards** lie on side I: Animals in the first slot, the rest at random. You start with:
      - [money] {start_money} money, {start_reputation} reputation and no X-token;
      - [worker] {start_workers:worker/workers}, with {waiting_workers} more to be hired;
      - {edge_tokens} tokens on your map's left edge;
      - no appeal if you go first, and one more for each later seat.
    map: Map A. Gray spaces are rock and blue ones water. The pictures are bonuses for building there.
  opening_hand:
    title: The opening hand
    text: |-
      You get {final_cards} secret final scoring cards, and **{dealt} zoo cards, of which you keep {kept}**.
      Keep what you can **play soon**: a few cheap animals without conditions, and a sponsor or two. Add the price of an enclosure to each animal's, and prefer icons that the base projects count.
    hand: A sound hand. Nothing in it has a condition, and the enclosure of map A suits any of its animals.
  action_row:
    title: The action row
    text: |-
      Play simply goes round the table. On your turn:
      + **Choose** one of your five action cards. Its slot is its **strength**.
      + **Perform** it: <build_action>, <animals_action>, <cards_action>, <association_action> or <sponsors_action>.
      + **Move** it to the first slot. The cards that were left of it slide right, and so grow stronger.
      ! An action must do something. If none can, take an X-token instead. You need not wait for full strength: act as soon as it is enough.
    slide: Build is used at strength {strength}. The two cards to its right stay where they are.
  x_tokens:
    title: X-tokens
    text: |-
      As you choose an action, you may spend any number of [x_token] X-tokens. Each adds **one to its strength**, even beyond that of the last slot. A token gained during the action is too late for it.
      **In place of an action**, you may move any action card to the first slot and take one X-token, whatever its slot was.
      You can hold {most_x} at most. Further ones are lost, and with {most_x} you may not choose to take another.
    spent: Two tokens raise Build to strength {strength}.
    taken: Even the strongest card gives only {x_tokens:token/tokens}.
  display:
    title: The display and your range
    text: |-
      {display_slots} cards lie face up in numbered slots. Your reputation sets your **range**: how far along them you can reach.
      - **Taking** a card in range into your hand is free. It needs Cards on side II, or an effect that says so.
      - **Playing** a card straight from your range needs that action on side II, and costs **its slot number** in extra money.
      On side I, you play only from your hand. <snapping> ignores your range.
    range: Reputation {reputation} reaches slot {reach}.
    table: Your range
  effects:
    title: The order of effects
    text: |-
      Pay a price **in full first**. What you buy cannot help to pay for itself.
      Bonuses and effects then happen at once. When several arise together, **you choose their order**, and finish each before the next. Those marked [after] wait until your action card has moved.
      You may decline whatever is only offered. An offer with a price is open only if you can pay, and would gain by it.
    timings: These signs say when an effect acts.
  end_turn:
    title: Ending your turn
    text: |-
      + Pay for venom, if that is due (<attacks>).
      + Close the gaps in the display toward the first slot, and fill it from the deck. Until now, every card has kept its slot.
      + See whether your markers have met (<end_trigger>).
      + If the break token has reached its last space, hold the break (<break_steps>).
    slid: Cards come in at the right, and get cheaper to play as they slide left.
  first_turns:
    title: Two turns, step by step
    text: |-
      You begin on map A with {start_money} money, and hold the Lama. Building its enclosure and housing it are **two actions**, so they take two turns.
      The enclosure that you start with would have done too. Here it is saved for a larger animal.
    first: "First turn: Build, at strength {strength}, places a small enclosure. Your money falls to {money}, and Animals slides to the second slot."
    second: "Second turn: Animals, at strength {strength}, houses the {card:piece}. You now have {money} money and {appeal} appeal, and the enclosure is occupied."
  build_action:
    title: Build
    text: |-
      Buildings cost **{per_cell} money for each space** that they cover.
      **Side I:** build **one** building, no larger than the strength: a standard enclosure, a kiosk, a pavilion or the petting zoo.
      **Side II:** build **several different** ones, whose sizes add up to the strength at most. Enclosures of different sizes count as different. Only this side offers the reptile house and the large bird aviary.
      They go up one after another, so money that you uncover with the first can buy the second.
    shapes: A standard enclosure starts empty, and holds one animal.
  placement:
    title: Where a building may go
    text: |-
      These rules hold for free buildings too. You may turn a building, but never flip it.
      - It lies wholly on the map, on **uncovered** spaces that are **neither rock nor water**.
      - It **shares an edge** with one of your buildings. In an empty zoo, it covers a border space instead.
      - Spaces marked [build_2] stay closed until you have upgraded Build.
    touching: It touches the buildings that are there.
    apart: It touches none.
    wet: It would cover water.
  placement_bonuses:
    title: Placement bonuses
    text: |-
      When a building covers a bonus, you **gain it at once** (<every_bonus>).
      Covering the last space of your map that is neither rock nor water gives {full_map_appeal} appeal.
    money: You pay for the enclosure out of {money_before}, and then gain the money that it covers, which makes {money}.
  kiosks:
    title: Kiosks and pavilions
    text: |-
      Each covers a single space.
      A [pavilion] **pavilion** gives {pavilion_appeal} appeal when it is built.
      A [kiosk] **kiosk** earns money in every break from the buildings round it (<income>). Between two kiosks there must be **at least {kiosk_gap} spaces**, of any kind.
    near: Too close to the first kiosk.
    far: Far enough.
  special_enclosures:
    title: Special enclosures
    text: |-
      A special enclosure holds **several** animals whose cards show it. Each takes the number of spaces shown, which you mark with tokens; one that takes none still needs the building. A zoo has one of each kind at most.
      The petting zoo is the only home for petting zoo animals. The other two need Build on side II.
      ! As you build a reptile house or aviary, and **never later**, you may move in animals that can live there. Each frees a standard enclosure (<moving>).
  animals_action:
    title: Animals
    text: |-
      The strength only sets **how many** animals you may play. Finish one before you choose the next:
      + Meet its <conditions>.
      + Pay for it (<price>).
      + Give it a home (<housing>).
      + Gain its appeal, conservation and reputation, and use its ability, in any order.
      **Side II** may also play from your range. At full strength it first gives reputation, which already widens that range.
  conditions:
    title: Conditions
    text: |-
      Some cards can be played only if your zoo **already has** something: certain icons, a reputation, or an action card on side II. You must meet every condition, and nothing is spent.
      A [partner_zoo] partner zoo that an animal asks for must be on **its own continent**.
      A few sponsors and maps waive a condition. One sponsor commits you to small or to large animals, and bars the others for good.
    met: The {card:piece} needs {wanted} predator icons, and the double icon makes it {have}.
    unmet: Here there are only {have}. The {card:piece}'s own icon does not count yet.
  price:
    title: The price
    text: |-
      Start with the printed price, and add the slot number if the card comes from the display. Then take off your discounts; the price never falls below nothing.
      Every continent icon that **matches one of your partner zoos** saves you **{discount} money**.
    elephant: The {card:piece} has two Africa icons, so its price falls from {cost} to {from_hand}. From display slot {slot} it would be {from_display}.
  housing:
    title: Housing
    text: |-
      An animal needs one of these:
      - a **standard enclosure** that is **empty and large enough**, and that it then has to itself;
      - enough free spaces in the **special enclosure** on its card.
      Either must touch as many different [rock] rock and [water] water spaces of your map as the card shows. Only an animal with the Flock ability can do without, by sharing with a large enough herbivore.
    larger: A larger enclosure is fine, and this one touches water.
    small: This one is too small.
  cards_action:
    title: Cards
    text: |-
      First move the [break] break token **{cards_break} steps**. Then draw as many cards as the strength allows, and last discard, if it says so. You may discard any card of your hand.
      On **side I** every card comes off the deck, whatever your range. On **side II** you choose, card by card, between the deck and your range.
      Between breaks you may hold any number of cards. An empty deck is made anew from the discards.
  snapping:
    title: Snapping
    text: |-
      **Instead of** drawing, the Cards action may [snap] snap: take **any one** display card into your hand, whatever your reputation, and discard nothing.
      That needs strength {snap_from} on side I, and strength {snap_from_2} on side II. Some bonuses and animals snap too.
    any: Every slot can be snapped, and none costs anything.
  association_action:
    title: Association
    text: |-
      Send a worker to a task that your strength reaches:
      - **strength {task_reputation}:** gain {task_gain} reputation;
      - **strength {task_partner_zoo}:** take a partner zoo;
      - **strength {task_university}:** take a university;
      - **strength {task_project}:** support a project (<supporting>).
      **Side I** performs one task. **Side II** performs several **different** ones, whose strengths add up to the action's at most, and may then donate.
  workers:
    title: Workers
    text: |-
      A task takes **one** free [worker] worker, who stays there until the break. To repeat it before then takes **two** more, and after that it is closed to you. The others' workers do not matter.
      Bonuses hire your other {waiting_workers}, and each can work at once.
      ! With one worker, you get one task between two breaks. Use it before the break comes.
    tasks: A worker, and the four tasks.
  partners:
    title: Partner zoos and universities
    text: |-
      Choose a tile that is **still there**, of a kind that is **new to you**. It is missing for the others until the break. Its icons enter your zoo, and you gain any bonus of the space where it goes.
      A **partner zoo** makes its continent's animals cheaper (<price>). You may have {partners_on_1}, or {most_partners} with Association on side II, whatever gives them.
      A **university** brings research icons, reputation or a hand limit of {larger_hand}. You may have {most_universities}.
    universities: The universities.
  donations:
    title: Donations
    text: |-
      With Association on **side II**, after at least one task, you may donate **once**: pay for the cheapest open donation space, and gain one conservation. Money is all that it costs.
      The spaces are shared and never clear. Once they are full, each donation costs {last_donation} money.
    given: After the reputation task, the game's first donation takes your money from {money_before} to {money}.
  sponsors_action:
    title: Sponsors
    text: |-
      Do **one** of two things.
      - **Play sponsors.** Side I plays one from your hand, of a level up to the strength. Side II plays several, from your range too, whose levels add up to the strength plus {level_bonus}. Their conditions must be met.
      - **Take money.** Move the [break] break token as many steps as the strength, and gain that much money; on side II, {money_factor} times as much.
      ! A level is not a price. Only the bonus that lets you buy a sponsor makes you pay it in money.
    money: At strength {strength}, your money rises from {money_before} to {money}, though the break token had only {break_steps} steps left. Calling the break also gives {x_tokens:X-token/X-tokens}.
  unique_buildings:
    title: Unique buildings
    text: Some sponsors bring a building of their own shape. It is **free** and houses no animals, but it follows the usual rules (<placement>), and may need rock, water or the border. You can play such a sponsor only if its building **has a place**.
    cards: Each of these shows the shape of its building.
  supporting:
    title: Supporting a project
    text: |-
      Meeting a project's need earns nothing by itself. It takes the Association task of strength {task_project}:
      + Choose a project that you have **not supported** yet.
      + Choose **one free level** whose need you meet. It may be lower than your best.
      + Mark that level with one of the tokens at the left of your map. You are paid twice: by the project, and by the bonus that the token was covering.
      ! Your token never moves up. Waiting for a higher level pays more, but a rival may take it first.
    low: This zoo has the {need} Africa icons that earn {conservation} conservation.
    high: It lacks the {need} for the middle level.
  left_edge:
    title: Your map's left edge
    text: |-
      Each of your {edge_tokens} tokens covers a bonus, and you choose which to take. A bonus marked [income] pays **at once and in every break**; the others pay once.
      With all {edge_tokens} gone, you can support no more projects.
    bonuses: The left edge of map A. Income is worth most when it is opened early.
  new_projects:
    title: Playing a new project
    text: |-
      The task may also bring a project from your hand, or on side II from your range. You must **support it at once**.
      It enters a row above the association board, where anybody may support it later. When that row is full, the oldest project is discarded. Those who supported it keep their rewards and bonuses, and it still counts for them. Base projects never leave.
      A [breeding] **breeding** project needs an animal of its kind, and a partner zoo on that animal's continent.
    breeding: An African predator, and the African partner zoo.
  releasing:
    title: Releasing an animal
    text: |-
      A [release] release project needs an animal with its icon, whose **printed size matches the level exactly**.
      + Lose the animal's printed appeal, and discard its card. You lose its icons too, but nothing else that it once brought you.
      + Free its room (<emptying>).
      + Collect what the level pays. Whoever brings the project to the table also gains its reputation.
    exact: A large animal earns {conservation} conservation.
    other: It cannot fill a smaller level.
  conservation_track:
    title: The conservation track
    text: |-
      You gain each bonus that you **reach or pass**.
      - **At {upgrade_at}:** upgrade an action card, **or** hire a worker.
      - **At {first_tiles_at} and at {second_tiles_at}:** take one of the tiles still lying there, **or** {instead_of_tile} money. A tile is used at once and is then gone for everybody.
      - **At {discard_final_at}:** when the first player gets here, **everybody** discards a final scoring card.
      Conservation stops at {most_conservation}, and appeal at {most_appeal}.
    tiles: Of these {count} bonus tiles, a few are drawn for each game.
  reputation_track:
    title: The reputation track
    text: |-
      Reputation widens your range (<display>), meets some conditions, and pays the bonuses that you reach or pass. At {most_reputation}, each further point gives appeal instead.
      ! While your Cards action is on side I, reputation **stops at {reputation_cap}**, and any more is lost.
    capped: The task is worth {task_gain}, but with Cards on side I it brings this zoo only to {reputation}.
    bonuses: Bonuses on the way
  upgrades:
    title: Upgrades
    text: |-
      An [upgrade] upgrade turns any action card to **side II** for good, in the slot where it lies. You can earn one at conservation {upgrade_at}, one at reputation {reputation_upgrade}, and one each with your second partner zoo and your second university.
      That makes four at most, so one card stays on side I. Upgrade what you will use next.
      ! An action that has begun is finished on its old side. For conditions, though, the card counts as upgraded at once.
    sources: The four sources of an upgrade.
  break_steps:
    title: The break
    text: |-
      Everybody shares one [break] break token. Whoever moves it to its last space gains an X-token, and **finishes their turn**. Then, for everybody:
      + Discard down to **{hand_limit} cards**, or {larger_hand} with the university for it.
      + Take the multiplier, venom and constriction tokens off your action cards.
      + Take your workers back. The partner zoos and universities are restocked.
      + The first {display_discards} display cards are discarded, and the display is filled.
      + Take your <income>.
      + The break token goes back to its start, and the next player goes on.
      ! Your action row, money and X-tokens stay as they are.
    steps: The steps of a break, in order.
  income:
    title: Income
    text: |-
      Starting with whoever called the break, everybody takes, in any order:
      - the money for their **appeal**, by the table;
      - for each **kiosk**, one money for each building that touches it: occupied standard enclosures, special enclosures even when empty, pavilions and unique buildings;
      - the [income] income of their sponsors, their opened left edge and their map.
      ! An empty standard enclosure pays nothing. A building counts once for a kiosk, however many edges they share, but it may pay several kiosks.
    kiosk: Appeal {appeal} pays {appeal_income}. The kiosk adds {kiosk_income} for the two lit buildings, which makes {income}.
    table: Income by appeal
  end_trigger:
    title: The last turns
    text: |-
      Each conservation space lies under a few appeal spaces, its **scoring area**. The lowest appeal in it is your **target**. Your markers have met once your appeal is at least that.
      This is checked at two moments only:
      - at the **end of your own turn**: every **other** player then has one more turn;
      - in a **break**: **everybody** then has one more turn.
      Once it is set off, the end stands, even if your appeal falls again.
    short: At conservation {conservation} the target is {target}. Appeal {appeal} is not quite there.
    met: With {appeal}, the markers have met.
  final_cards:
    title: Final scoring cards
    text: |-
      Everybody gives up one of their {final_cards} when the first player reaches conservation {discard_final_at}, or else at the very end.
      After the last turn, score what you have kept, and every sponsor effect marked [end]. They move your markers, but earn no bonuses on the way.
    paid: With these animals, {card:piece} pays {conservation} conservation.
  final_score:
    title: The winner
    text: |-
      Your score is your **appeal less your target**, and is below zero if your markers have not met. The highest score wins, whoever ended the game.
      In a tie, whoever **supported more projects** wins; donations do not count. If that is equal too, the win is shared. Whatever money, X-tokens or reputation you have left makes no difference.
      Later printings of the game add a hundred to every score. The settings can show yours that way.
    behind: "Appeal {appeal}, less a target of {target}: **{score:signed}**."
    ahead: "Appeal {appeal}, less {target}: **{score:signed}**. The zoo with less appeal wins."
    table: The target for each conservation space
  painted_water:
    title: Does a pond on a tile count as water?
    text: |-
      **No.** Only the rock and water spaces of the map count, not what is painted on a building.
      And only those that the enclosure itself touches: one space of a large lake is one water.
    dry: The {card:piece} needs water, and this enclosure touches none.
  others_turn:
    title: My markers met in a rival's turn. Is that the end?
    text: "**Not yet.** A sponsor can move your markers while somebody else plays, but the end is checked only after your own turn, or in a break. Until then, somebody else may set it off first."
    met: Appeal {appeal} has passed the target of {target}. The check still has to wait.
  emptying:
    title: Which enclosure does a released animal leave?
    text: |-
      Not necessarily the one that it came into: the game does not remember who lives where. It frees room in **one** way only, the first of these that works:
      + Take its tokens off a special enclosure that it could live in.
      + Of the occupied standard enclosures that it could live in, rock and water included, empty the **smallest**.
      + Do the same, going by size alone.
      If none works, nothing is freed. Among equals, you choose.
    dry: The {card:piece} leaves the enclosure of size {size}.
    wet: The {card:piece} is no larger, but it needs water, so it leaves the one of size {size}.
  moving:
    title: How does moving differ from releasing?
    text: |-
      An animal that moves into a new reptile house or aviary **stays in your zoo**. You keep its card, its icons and its appeal, and nothing is set off again.
      Put its tokens on the new building, and empty a standard enclosure just as for a release. You may move animals only **as that building is built**.
    moved: If the {card:piece} moves, the enclosure of size {size} is free for another animal. Its appeal of {appeal} stays.
  reminders:
    title: Ten things that players forget
    text: |-
      - Strength never pays for an animal, and a sponsor's level is not money.
      - An animal that draws cards is no Cards action. It moves neither that card nor the break token.
      - The display is refilled only at the end of the turn.
      - Cards on side I never draws from the display, but it can snap any card there.
      - The hand limit matters only in a break. A university raises it; upgrading Cards does not.
      - Running out of workers does not call a break.
      - A break leaves the action row and the projects alone.
      - The petting zoo does not need Build on side II.
      - A third partner zoo needs Association on side II, even when a bonus offers it.
      - Appeal and conservation are never added together.
  every_ability:
    title: Every ability
    text: |-
      An ability acts **once**, when you play its animal: [immediate] at once, or [after] after your action card has moved. Where it says “may”, you can decline.
      Each is worded here for one animal. Others have it with another number, icon or action. Search for an ability's name to see all its animals.
  choosing_cards:
    title: Choosing among cards
    text: |-
      Many abilities show you cards and let you **keep** some; the rest are discarded. Hunter can keep only an animal, and keeps nothing if none turns up.
      Others let you **give cards up**, for money, for appeal or for new cards. You may give up fewer than they allow, or none. A card in a pouch is out of play, and gives no icons.
      None of this is a Cards action, so the break token stays where it is.
    cards: Hunter and Scavenging keep a card. Digging and Sunbathing give some up.
  extra_actions:
    title: Extra actions and multipliers
    text: |-
      An **extra action** comes after your action card has moved. It is a whole action, with the strength of its card's slot by then, and that card moves in its turn. If the ability names an action, it must be that one, not an X-token.
      A **multiplier** token lets you perform that card's action twice in a row before it moves, or take an X-token twice. X-tokens that you spend count for one of the two only. The token goes when it is used, or in the break.
      Clever and Boost only **move** a card, without performing it.
  attacks:
    title: Abilities aimed at rivals
    text: |-
      They hit only players who are ahead or leading, and never one with less than {protected_below} appeal.
      - [venom] **Venom** lies on action cards until they are used. As long as you have any, each turn in which you use no such card costs you {venom_money} money. You must keep that much.
      - [constriction] **Constriction** takes {constriction} off a card's strength until it is used. X-tokens can make up for it.
      - **Pilfering:** the victim chooses between giving {theft_money} money and a random hand card. Without that much money, it is the card.
      - **Hypnosis:** you use one of the leader's weaker cards for your own zoo, on its side and at its strength. It then moves in their row.
      A break removes all venom and constriction.
    cards: Use such an ability before you take the animal's appeal, while the others are still ahead.
  strength_tables:
    title: Strength tables
    text: What each side of an action card allows. With X-tokens, Build, Association and Sponsors go on growing beyond the last column.
  every_icon:
    title: Every icon
    text: In play, point at an icon to read its meaning.
  every_bonus:
    title: Bonuses
    text: These are found on maps, tracks and bonus tiles. An icon with a number simply gives that much.
  every_map:
    title: The maps
    text: Maps A and 0 are for learning. Most of the others have a power of their own. The harbor's sale may come at any point of your own turn, as long as it leaves your action something to do.
  solo:
    title: Playing alone
    text: |-
      You have **{solo_turns} turns**, in rounds of {solo_rounds}. There is no break token: a break follows each round but the last, and blocks the cheapest donation space. Sponsors and Jumping bring their money all the same.
      You choose your starting appeal; the less, the harder. A sponsor's limit on appeal rises by that much. Abilities aimed at rivals are replaced (<peaceful>).
      The game runs to its last turn, and you **win with a score of zero or more**.
    won: "Appeal {appeal} against a target of {target}: a win, by {score}."
  first_game:
    title: A first game
    text: |-
      This set-up spares you the choice of a hand before you know the cards. Hands and base projects are **prescribed**, and Cards starts in the second slot.
      You get only **one** final scoring card, and never have to give it up.
      The hands are not the publisher's starter decks, whose lists are not public.
    hand: The first player's hand.
  peaceful:
    title: The peaceful variant
    text: If you agree on it before the game, no animal is aimed at a rival. Those that would be use their **solo abilities** instead. Otherwise the game is the same, with the whole deck.
    abilities: What is replaced, here and in a solo game
  challenge:
    title: The solo challenge
    text: |-
      Play **{challenge_games} solo games** in a row, all with the same starting appeal. You pass if the **sum** of your scores is zero or more, so a lost game can be made good.
      Each game offers two new maps. Nothing that a game has used comes back: your cards, the discards, the display, the projects on the table, both maps and the bonus tiles. Only if the tiles run short are some used again, and Assertion and Dominance can still fetch a base project.
    passed: "The first game is lost, but the sum is {sum:signed}: passed."
  more_maps:
    title: More maps
    text: |-
      These can be played with or without the expansion. Maps with an “a” lay the first eight out anew.
      - **Continent areas:** it is enough for one space of the enclosure to lie in the area.
      - **Rescue station:** a rescued animal counts for its icons and its size. It gives no appeal and no ability, and can never be released.
      - **Store:** stored cards are safe from the hand limit and from Pilfering.
      - **Concealed numbers:** a slot takes the next higher number that still shows. Effects that name a slot still mean its place in the row.
      - **Tournament:** the card that you discard adds to your X-tokens, for one action of the turn.
  more_bonuses:
    title: Further bonuses
    text: These come with the further maps and with the expansion.
  expansion:
    title: What the expansion adds
    text: |-
      [sea_animal] **Sea animals** are a new category, wherever categories are counted. Nearly all live in <aquariums> only; their printed size just makes them small or large.
      New cards are shuffled in, and a few old ones are replaced (<sea_cards>). The set-up changes in three places:
      - after the maps, and before the cards are dealt, comes a draft (<draft>);
      - the association board also offers <animal_universities>;
      - one more bonus tile lies at the end of the reputation track (<kept_tiles>).
    cards: A reef dweller, and a turtle that may live in the reptile house too.
  draft:
    title: Drafting action cards
    text: |-
      + Everybody gets three alternative action cards, keeps one, and passes two to the next player.
      + Pick a second from the pair that you are handed, and pass the other on. The single card that comes round is your third.
      + If your three are all for one action, you get a fourth at random.
      + Choose **two, for different actions**. They replace your standard cards.
      Playing alone, you choose two of three that are drawn at random.
    three: You cannot have both Build cards, so the Cards card is settled.
  alternatives:
    title: Alternative action cards
    text: |-
      These do all that the usual action cards do, and add an **extra**. You get that only by performing the card's action, not by taking an X-token with it. Unless it says otherwise, it works once an action.
      The **supply** is the tiles that are neither on the association board nor in a zoo. A rock or water space that you cover stops counting as such.
      ! Upgrading **swaps** the extra. You lose the one on side I.
  aquariums:
    title: Aquariums
    text: |-
      The small and the large aquarium are special enclosures that **either side** of Build can build, one of each in a zoo. Each must **touch water**, and is itself one [water] water icon.
      One sponsor brings a third, the Underwater Tunnel, which stands wholly **on** water.
      ! Animals may move in only as your **first** aquarium is built.
    wet: It touches water.
    dry: It touches none.
  shared_spaces:
    title: Sharing the aquariums
    text: |-
      The spaces of all your aquariums are **one pool**, whether or not they touch. Spread an animal's tokens over them as you like; they never move afterwards.
      If the animal needs rock or water, it can use **only** aquariums that each meet that need alone. Tokens are never split between an aquarium and the reptile house.
      A released animal takes its tokens off the aquariums of your choice, among those that suit it.
    alone: The {card:piece} is too much for the small aquarium.
    pooled: With the large one, there is room.
  reef:
    title: Reef dwellers
    text: |-
      Some sea animals have a [reef] reef effect. Whenever you **play a reef dweller**, the reef effects of **all** those in your zoo happen once, the new one's included, in whichever aquarium they live.
      Two in one action make two rounds of effects.
      ! A sea animal without a reef effect sets nothing off. Nor does a break, or a rival's animal.
    first: The {card:piece} brings its printed appeal, and more by its own reef effect, for {appeal} in all.
    second: The {card:piece} gives money back by its reef effect, and the clownfish gives its appeal again.
  waves:
    title: Waves
    text: |-
      When a card with a [wave] wave is **dealt into the display**, the card in the lowest slot is discarded, and the display is filled again. Each new wave does so, and the next card may bring another.
      A wave does nothing during the set-up, or when its card is drawn, revealed or played.
    washed: The {waves:piece} fills the gap, and its wave washes out the {washed:piece}.
  animal_universities:
    title: Animal universities
    text: |-
      Each has a research icon and the icon of one category. You may take any that is left **in place of an ordinary university**. You can have only one, and it counts toward your {most_universities}. Once somebody has taken one, nobody can until the break.
      You may then [search] **search**: turn up cards until an animal or sponsor has that category's icon, and take it. Put what you passed over at the bottom of the deck.
    tiles: There is one of each.
  kept_tiles:
    title: The new bonus tiles
    text: |-
      Some of the new tiles are **kept** and spent once, later, in your own turn (<more_bonuses>). One that you never spend scores nothing.
      The tile at the end of the reputation track is not for reaching {most_reputation}. When you gain reputation **beyond** that, you may take it in place of one point's appeal.
    tiles: The {count} tiles of a game with the expansion.
  marks:
    title: Marks and sharks
    text: |-
      A [mark] **mark** goes on an unmarked animal in any display slot, and reserves nothing. If that card is **discarded** from the display, it comes to your hand. If anybody **takes or plays** it, even you, you gain {mark_money} money.
      A [shark] **Shark Attack** must discard animals from your range, as far as there are any. Add up their printed appeal, and gain half, rounded down.
    cards: The anemone marks, and the two sharks attack.
  sea_abilities:
    title: New abilities
    text: |-
      Those with [reef] are reef effects, and happen again with every reef dweller.
      - **Symbiosis** copies one ability of another sea animal, but never a reef effect or another Symbiosis.
      - **Camouflage** is used up by the first animal that needs it. Price, enclosure, rock and water are not conditions.
      - **Cut Down** uncovers the spaces, so that their bonuses can be gained again.
      - **Extra Shift** hires nobody, and does not undo the task.
  sea_sponsors:
    title: New sponsors and projects
    text: |-
      - An enclosure that **grows** is replaced by the next size, which covers its spaces and one more that you may build on.
      - Buildings that you **lift** must all be put back by the usual rules, so no place is allowed that would shut another out.
      - An **expedition** sends a [person] person among your played sponsors to the discards. Its icons and effects go; what it gave you stays.
      - A **management plan** is a project whose levels all have the same need, but different rewards. Whoever plays it gains something besides.
    cards: Two sponsors that change what you have built.
  every_animal:
    title: Animals
    text: Search for a name, an icon or any word of a card to see only those cards.
  every_sponsor:
    title: Sponsors
    text: They are played with the Sponsors action (<sponsors_action>).
  every_project:
    title: Conservation projects
    text: Base projects are laid out at the start. The others are in the deck (<new_projects>).
  every_final_card:
    title: Final scoring cards
    text: They are secret until the end (<final_cards>).
  sea_cards:
    title: The expansion's cards
    text: Where a card has the name of one in the base game, it replaces that one.
    animals: Animals
    sponsors: Sponsors
    projects: Conservation projects
    final_cards: Final scoring cards
