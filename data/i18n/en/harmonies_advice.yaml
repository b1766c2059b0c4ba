move:
  spirit: keep the {card:harmonies.card} spirit
  place: "{colour:harmonies.colour} on {cell}"
  card: take the {card:harmonies.card} card
  cube: "{card:harmonies.card} cube on {cell}"
  swap: swap the {card:harmonies.card} card away
  end: end the turn
token: "{colour:harmonies.colour} on {cell}"
tokens: "{count} {colour:harmonies.colour} on {cell}"
part: {trees: trees, mountains: mountains, fields: fields, buildings: buildings, water: water}
reason:
  points: "{points:signed} from {part:harmonies_advice.part} on {cells}"
  animals: "{points:signed} from cubes of the {cards:harmonies.card}"
  spirit_points: "{points:signed} from the {card:harmonies.card} spirit"
  river: "{points:signed} from a river of {length}"
  islands: "{points:signed} from having {count} islands"
  prospect: sets up {points:signed} from {part:harmonies_advice.part}, with {token}
  habitat: the next {card:harmonies.card} cube, worth {points}, then needs {tokens}
  spirit_habitat: the {card:harmonies.card} spirit’s cube then needs {tokens}
  spirit_worth: raises what the {card:harmonies.card} spirit would pay to {points}
  card_place: leaves room for {count:more card/more cards} instead of {was}
  space: leaves {count:empty cell/empty cells} instead of {was}
  closing: brings on the end while you lead by {points}
  not_closing: does not bring on the end at a margin of {points:signed}
  denies_group: does not leave {colours:harmonies.colour} to {seat:player}, worth {points} to them
  denies_card: does not leave the {card:harmonies.card} card to {seat:player}, for a turn worth {points} to them
coach:
  cube: A {card:harmonies.card} cube can be placed now on {cell}, for {points:point/points}.
  capping_cube: A {card:harmonies.card} cube can be placed now on {cell}, for {points:point/points}. Nothing can be stacked there afterwards.
  ready_card: The {card:harmonies.card} card is on offer, and its cube could go on {cell} at once, for {points:point/points}. It would be your one card this turn, and hold one of your {places} places until its {cubes} cubes are out.
  spoilt: That token spoilt a {card:harmonies.card} habitat. Undo, put the cube on {cell} for {points:point/points}, and then place the token as before.
  covered: That token covered {cell}, where a {card:harmonies.card} cube would score {points}. A cube caps its stack, so you cannot have both. For the cube, undo, place it, and put the {colour:harmonies.colour} elsewhere, such as on {other}.
  loss: That token cost you {points:point/points}. You can undo; on {cell} it would cost none.
