"""Sets up positions at the Alhambra table."""

from tests.views.driver import new_match

MARKET = ["garden-9-E", "tower-11", "pavilion-6-N", "arcades-9"]
HAND = ("denar-2a", "denar-4a", "denar-7a", "dirham-3a", "florin-4a", "florin-5a", "florin-8a")
DISPLAY = ["ducat-2a", "ducat-3a", "ducat-8a", "florin-1a"]


def position(palace=(), reserve=(), seats="human,easy,easy", hands=(HAND,)):
    """A match where the first seat is to act, with a known market, display and first hands."""
    match = new_match("alhambra", seats)
    state = match.state
    state.seat = 0
    state.market = MARKET[:]
    state.display = DISPLAY[:]
    state.palaces[0] = tuple(sorted(palace))
    state.reserves[0] = tuple(reserve)
    used = {*MARKET, *reserve, *DISPLAY, *(tile for _, _, tile in palace)}.union(*hands)
    dealt = state.hands[len(hands) :]
    state.hands = [*hands, *(tuple(card for card in hand if card not in used) for hand in dealt)]
    state.bag = [tile for tile in state.bag if tile not in used]
    state.pile = [card for card in state.pile if card not in used]
    state.collector = state.collector and tuple(t for t in state.collector if t not in used)
    match.resume(state, match.opening, [])
    return match
