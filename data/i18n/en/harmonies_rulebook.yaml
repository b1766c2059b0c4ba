length: Length
points: Points
chapter:
  overview: The game
  turn: Your turn
  landscape: Building a landscape
  animals: Settling animals
  scoring: Scoring the landscape
  ending: The end
  variants: Spirits and solo play
  gallery: The cards
rule:
  aim:
    title: The aim
    text: |-
      Each of you shapes a small landscape out of coloured tokens, and settles animals where it suits them. Points come from two sides:
      - the **landscape**: [green] trees, [gray] mountains, [yellow] fields, [red] buildings and [blue] water, each by a rule of its own;
      - the **animals** [paw], whose cards pay more with every cube that you settle.
      Everything is scored once, at the end, and the most points win. The best moves serve both sides with one token.
    landscape: A finished landscape. Each cube is an animal that has settled.
  components:
    title: Tokens and cards
    text: |-
      There are {tokens} **tokens** in six colours. Alone or stacked, they make the landscape.
      Each of the {animal_cards} **animal cards** shows a **habitat**: a small pattern of cells, with a cube on the one where the animal lives. Along its foot is a row of points, each covered by a cube.
    tokens: The colours, and how many tokens there are of each.
    cards: A number in a pattern is the height that a tree or mountain must have.
  setup:
    title: Setting up
    text: |-
      + Everybody takes an empty **personal board**, all on the same side. Side A has {cells_a} cells and scores a river; side B has {cells_b} and scores islands.
      + From the bag, {market_size} groups of {group_size} tokens go on the **central board**.
      + {market_size} animal cards are turned up, and somebody is chosen to begin.
      For a first game, play side A without spirits.
    middle: The central board and the row of cards.
  a_turn:
    title: What a turn holds
    text: |-
      - <take_tokens>: you **must**, exactly once.
      - <take_card>: you **may**, once.
      - <habitats>: you **may**, as often as you can.
      ! The order is free. You may take a card or settle a cube before your tokens, between two of them, or after the last.
    middle: A group and a card are chosen separately, wherever they lie.
  take_tokens:
    title: Take a group of tokens
    text: |-
      Take **one whole group** from the central board, and place **all {group_size}** of its tokens on your board, one at a time and in any order. They may go on different cells or on the same one (<stacks>).
      No token is ever discarded, so look at all three before you choose.
    groups: You cannot mix tokens from different groups.
  take_card:
    title: Take an animal card
    text: |-
      Once a turn you may take a face-up card, if you hold **fewer than {card_places}** unfinished ones. It comes with a cube on each of its steps.
      A card is never discarded. It frees its place only when its last cube has left, and it does so at once.
    full: Every place is taken. One more llama would finish that card and make room.
  end_turn:
    title: End your turn
    text: When your tokens are placed and you want nothing more, end your turn. Only now is the empty place on the central board filled from the bag, and the row of cards filled up to {market_size}.
    groups: The groups that you left stay as they are for the next player.
  stacks:
    title: Stacking tokens
    text: |-
      An **empty** cell takes **every** colour, even far from your other tokens. Stacking is stricter:
      - [gray] gray goes on one or two gray;
      - [brown] brown goes on one brown;
      - [green] green goes on one or two brown;
      - [red] red goes on one brown, gray or red;
      - [blue] blue and [yellow] yellow go on nothing.
      A token that is placed never moves, and nothing is slid beneath it.
    flat: Water and fields stay flat. Mountains rise to three tokens.
    tall: A tree's height counts its green crown. A building is always red on one other token.
    nothing_yet: These are not yet anything. They score nothing and match no habitat.
  closed_cells:
    title: What takes no more tokens
    text: |-
      Nothing goes on water, a field, a tree, a building, or a mountain of full height.
      ! A **cube closes its cell** for good. Raise a mountain before an animal settles on it, not afterwards.
    grows: The trunk gets its crown.
    crowned: A tree has stopped growing.
    too_high: Red goes on a single token only.
    settled: An animal lives here.
  habitats:
    title: Settle an animal
    text: |-
      When the pattern on one of your cards lies on your board, you may move the card's **next cube** to the cell that the pattern marks.
      Old tokens serve as well as new ones, whatever lies around them. You never have to settle a cube, but once settled it **stays**, whatever you stack around it afterwards.
    as_printed: Water at the end of two low trees, in a straight line. The otter settles on the water.
  turned_habitats:
    title: Matching a pattern
    text: |-
      A pattern may be **turned** in any of the six directions, but it keeps its shape.
      Trees and mountains must have **exactly** the height shown. A building may stand on any of its three bases.
      A cell need not score in order to match: a lone mountain or a single field will do.
    turned: The otter's line, turned round.
    bent: A bent line is another shape.
    too_tall: The meerkat needs the lowest mountain.
  shared_cells:
    title: Sharing cells
    text: A token may be part of **any number** of habitats, for the same card too, whether or not a cube stands on it. Only the cell that takes the new cube must be free.
    shared: One tree serves two frogs.
    taken: A cell holds one cube only.
  animal_points:
    title: What animals score
    text: |-
      A card is worth the **highest number uncovered** on it, not the sum. It scores whether or not it is finished, and there is no penalty for cubes that are left.
      A finished card keeps its points, and no longer takes up a place.
    ladder: The salmon is worth {salmon} so far, the koala {koala}, and the finished raven {raven}.
  trees:
    title: Trees
    text: "[green] Each tree scores by its height, from the lowest to the tallest: **{by_tree}** points. Trees need no neighbours."
    heights: "{trees} points. The bare trunk is no tree."
  mountains:
    title: Mountains
    text: "[gray] Each mountain scores by its height: **{by_mountain}** points, but only if it **touches another mountain**, of any height. Gray under a red token is part of a building, not a mountain."
    range: "{mountains} points. The peak at the right stands alone."
  fields:
    title: Fields
    text: "[yellow] Each group of **{field_size} or more** yellow tokens that touch scores **{per_field}** points, however large it is. A single token scores nothing."
    apart: "Two groups: {fields} points."
    joined: "Joined into one: only {fields}."
  buildings:
    title: Buildings
    text: "[red] A building scores **{per_building}** points if its neighbours show at least **{building_colours} different colours** on top. All six colours count, red and bare brown too. Covered tokens and empty cells do not."
    varied: "Blue, brown and red: {buildings} points."
    plain: "Only blue and green: {buildings} points."
  river:
    title: The river (side A)
    text: |-
      [blue] Only your **longest** river scores. Its length is the number of tokens on the **shortest way** through the water between its two farthest ends, both included.
      ! Side arms are wasted water. Beware of joining two bends: the way gets shorter, and you lose points.
    branch: "The branch does not count. A length of {length} scores {water} points."
    pond: "The way across this pond is {length} tokens long, for {water} points."
    points: Beyond the table, each token adds {river_further} points
  islands:
    title: Islands (side B)
    text: |-
      [blue] On side B, rivers score nothing. Water cuts your board into islands instead, and each scores **{per_island}** points.
      An island is any group of cells that are not water, **empty ones included**. One cell is enough, so even a dry board scores once.
    three: "{islands} islands: {water} points. The corner cell is one of them."
  example:
    title: A whole board
    text: |-
      At the end, go through the five kinds of landscape, and then add your cards. Cubes make no difference to what the landscape scores.
      In play your score is always on show. Point at one of its parts to see the cells that earn it.
    board: Trees {trees}, mountains {mountains}, fields {fields}, buildings {buildings}, river {water} and animals {animals} make **{total}**. The lower building lacks a third colour.
  last_round:
    title: The last round
    text: |-
      The end is set off when a turn ends and:
      - that player has **{last_empty} or fewer empty cells**, or
      - the central board needs filling and the **bag is empty**.
      The round is then played out, so that everybody has had equally many turns.
      ! If the last player of the round sets it off, the game ends at once. Keep an eye on the others' boards.
    full: Only {empty} cells are empty, so this is the last round.
  winner:
    title: The winner
    text: Add up your landscape, your animals and any spirit. Whoever has **the most** wins. In a tie, whoever settled **more animal cubes** wins; a spirit's cube does not count. If that is equal too, the win is shared.
    cubes: Finished or not, every card counts. These bring {penguin} and {boar} points.
  spirits:
    title: Nature's Spirits
    text: |-
      With this option everybody is dealt two of the {spirit_cards} spirits [spirit], and **keeps one** at the start of their first turn. That is not the turn's animal card.
      A spirit has one cube, settled like an animal's. Until then it takes up one of your {card_places} places.
      If its cube is settled, the spirit scores your **final** board, on top of everything else. It looks at terrain alone, so lone mountains, single fields and buildings short of colours all count.
    lion: The lion pays {spirit} points for the large group and the single field, besides the usual {fields}.
  solo:
    title: Playing alone
    text: |-
      There are only {solo_market_size} groups and {solo_market_size} cards. After each turn the groups that you left are **out of the game**, and all are drawn afresh.
      A turn in which you take no card may end with **replacing one** card of the row.
      Your score earns suns by the table. Add {suns_side_a} for side A, and {suns_no_spirit} for playing without spirits or {suns_group_spirit} for a spirit that scores groups.
    middle: What you do not take now is gone.
    suns: Suns for reaching a score
  every_animal:
    title: The animals
    text: The colour of a card's heading is that of the terrain where its cube settles.
  every_spirit:
    title: The spirits
    text: A spirit scores only once its cube is settled (<spirits>).
