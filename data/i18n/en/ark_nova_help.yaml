blurb: Plan a modern zoo. Build enclosures, bring in animals from five continents, and turn their appeal into conservation.
rules:
  aim:
    title: The aim
    text: Animals bring appeal, and projects bring conservation. Your two markers run toward each other. Conservation sets a target number, and your score is your appeal less that target. The highest score wins.
  turn:
    title: One action a turn
    text: |-
      Use one of your five action cards. Its strength is its slot, plus any X-tokens that you add. It then drops to slot 1, and the cards that were below it move up.
      Instead, you may drop any card to slot 1 and gain an X-token.
      On the table, dragging a building, a card, a worker or a token chooses the matching action for you.
  build:
    title: Build
    text: A building costs 2 money a space and may be as large as the strength. It must touch one of your buildings (the first lies on the border) and keep off rock and water. You gain the bonuses that it covers. Pavilions give appeal. Kiosks earn from the buildings beside them, and need two spaces between one another.
  animals:
    title: Animals
    text: Meet the animal’s conditions, pay its price, and put it in an empty enclosure that is large enough and touches the rock and water it needs. Some can live in the petting zoo, the reptile house or the aviary. You gain its appeal, its icons and its ability.
  cards:
    title: Cards
    text: Move the break token 2 steps, then draw as the card says. With enough strength you may instead snap any one display card. Side II can also draw from the display, as far as your reputation reaches.
  association:
    title: Association
    text: |-
      Send a worker to gain reputation, to take a partner zoo or a university, or to support a project. Repeating a task before the break takes two workers.
      To support a project, meet one of its free levels and move a token there from your map’s left edge. You gain the level’s conservation and the bonus that the token uncovers. A project from your hand must be supported at once.
  sponsors:
    title: Sponsors
    text: Play a sponsor whose level is within the strength; it costs no money and stays with you. Or move the break token by the strength, and take that much money.
  upgrades:
    title: Upgrades
    text: Conservation 2, reputation 5, your second partner zoo and your second university can each turn an action card to its stronger side II. Point at a card to read both sides. Playing a card straight from the display needs side II, and costs its slot number in extra money.
  break:
    title: The break
    text: When the break token reaches its last space, the turn is finished and everybody discards down to their hand limit. Workers return, the first two display cards are discarded, and everybody collects income from appeal, kiosks, sponsors and uncovered bonuses.
  end:
    title: The end
    text: If your markers have met at the end of your turn, everybody else has one more turn. If they meet in a break, everybody has one. Final scoring cards and sponsors’ end effects are then added. A tie goes to the most projects supported.
  planning:
    title: Planning
    text: |-
      Click your score to see it as if the game ended now, and the discards to look through those that you saw. Lift any building, or the shape on a sponsor, to try its fit.
      A small sponsor card has a line for each effect. “/” is “for each”, “→” is “whenever”, and “5+” is “with 5 or more”. Point at the card for the full words.
      Later printings add 100 to every score, so that a solo game is won at 100. Settings can show scores that way.
  solo:
    title: Playing alone
    text: You have 27 turns, in rounds of 7, 6, 5, 4, 3 and 2, with a break between rounds. You win with a score of 0 or more.
