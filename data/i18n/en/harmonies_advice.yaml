move:
  spirit: keep the {card:harmonies.card} spirit
  place: "{colour:harmonies.colour} on {cell}"
  card: take the {card:harmonies.card} card
  cube: "{card:harmonies.card} cube on {cell}"
  swap: swap the {card:harmonies.card} card away
  end: end the turn
part: {trees: trees, mountains: mountains, fields: fields, buildings: buildings, water: water, animals: animals, spirit: the spirit}
reason:
  points: "{points:signed} from {part:harmonies_advice.part}"
  habitats: brings your animals’ habitats nearer
  spirit: serves your spirit
  card_place: leaves room for another card
  space: saves empty cells
  closing: ends the game while you lead
  tree: prepares a tall tree
  mountain: leaves mountains that can grow
  field: starts a field
  building: prepares a building
  river: lets the river grow
  island: prepares a new island
coach:
  cube: A {card:harmonies.card} cube can be placed now, on {cell}.
  ready_card: Your board already has the habitat of the {card:harmonies.card}, whose card is on offer.
  spoilt: That token spoilt a {card:harmonies.card} habitat. Undo, and place the cube first.
  loss: That token cost you {points:point/points}. Undo is still possible.
