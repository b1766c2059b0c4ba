hint: Choose a stack, then click or paint its cells.
stamping: Click or drag across its cells. Esc puts it down.
stacks: Stacks
stacks_note: single tokens pile up
stack_tip: "From the bottom: {colours:harmonies.colour}"
cube_tip: Cubes on the board score nothing by themselves, so you may leave them out.
piece:
  water: Water
  field: Field
  mountain_1: Mountain 1
  mountain_2: Mountain 2
  mountain_3: Mountain 3
  tree_1: Tree 1
  tree_2: Tree 2
  tree_3: Tree 3
  building: Red on {base:harmonies.colour}
  trunk_1: Trunk 1
  trunk_2: Trunk 2
  foundation: Lone red
  cube: Cube
animals: Animals
spirits: Spirits
cards_note: click those that this player has
held: Cards
held_note: Click this player’s animal cards in the box, finished or not, and their spirit if they have one.
held_how: unfinished? click the highest number that no cube covers
step_tip: "{count:cube/cubes} moved to the board"
spirit_tip: A spirit scores only once its cube is on the board.
waiting: Not yet
placed: Placed
side: {river: "{side}: river", islands: "{side}: islands"}
solo: Solo game
points_only: Points only
suns: "{points:point/points}, {suns:sun/suns}"
alone: "{points:point/points}"
help:
  entering:
    title: Laying out a landscape
    text: Choose the side of the board first. Drag a whole stack to its cell, or just click the stack. Either way it stays chosen, so click its other cells, or paint them by dragging from an empty cell across the rest. A click on a full cell replaces what is there, unless a single token may go on top. Then click the player’s cards. Each comes finished; on one that is not, click the highest number that no cube covers.
