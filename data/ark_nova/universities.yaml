# The universities of the association board.
hand_limit: {reputation: 1, hand_limit: 5}
science_2: {science: 2}
science_reputation: {science: 1, reputation: 2}
