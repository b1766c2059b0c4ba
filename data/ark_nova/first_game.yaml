# The prescribed cards of `first_game=true`. These are not the publisher's starter decks, whose
# lists are not public. Whoever has those can put them here; a hand may also name its `final_card`.
# Changing this file changes the deal, so a saved first game would lose its stepping back.

# The first three go with the publisher's quick-start example. The fourth is our own choice.
projects: ["112", "104", "108", "103"]
hands:
  # The two hands of the quick-start example.
  - cards: ["228", "208", "256", "502"]
  - cards: ["241", "507", "482", "464"]
  # Our own: cheap animals without conditions, and sponsors, with the icons of the projects.
  - cards: ["466", "465", "210", "236"]
  - cards: ["496", "455", "404", "214"]
