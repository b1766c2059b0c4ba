"""Lays out a table for a test, and plays moves on it through the contract."""

from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.components import SCORING_CARDS, TILES, money_for
from boardgames_qt.models.core.values import Move, Refusal

# Florin, dirham, denar, ducat.
MARKET = ("pavilion-8", "seraglio-9", "arcades-9", "chambers-10")
DISPLAY = ("florin-1b", "dirham-2b", "denar-3b", "ducat-9b")
UNWALLED = tuple(tile.id for tile in TILES.values() if not tile.walls)
END_TURN = Move("end_turn")


def layout(tiles):
    """From {(x, y): tile}."""
    return tuple(sorted((x, y, tile) for (x, y), tile in tiles.items()))


def unwalled(*cells):
    """Tiles without walls on these cells, the dearest kinds first."""
    return dict(zip(cells, reversed(UNWALLED), strict=False))


def table(
    seats=3,
    hands=(),
    palaces=(),
    reserves=(),
    market=MARKET,
    display=DISPLAY,
    bag=None,
    pile=None,
    discards=(),
    collector=(),
):
    """Seat 0 is to act. `bag` and `pile` are given top first, and default to what is left over."""

    def for_each_seat(given):
        return [*given, *[()] * (seats - len(given))]

    state, _ = RULES.start(seats, {}, seed=1)
    state.seat = 0
    state.hands = [tuple(sorted(hand)) for hand in for_each_seat(hands)]
    state.palaces = [layout(dict(tiles)) for tiles in for_each_seat(palaces)]
    state.reserves = [tuple(reserve) for reserve in for_each_seat(reserves)]
    state.market, state.display, state.discards = list(market), list(display), tuple(discards)
    state.collector = tuple(collector) if seats == 2 else None
    used = {*market, *display, *discards, *collector}
    used.update(*state.hands, *state.reserves, *(dict(tiles).values() for tiles in palaces))
    if bag is None:
        bag = [tile for tile in TILES if tile not in used]
    if pile is None:
        pile = [*(card.id for card in money_for(seats) if card.id not in used), *SCORING_CARDS]
    state.bag, state.pile = list(reversed(bag)), list(reversed(pile))
    return state


def take(*cards):
    return Move("take", picks=tuple(sorted(cards)))


def buy(tile, *cards, plan=""):
    return Move("buy", tile, plan, cards)


def place(tile, where):
    return Move("place", tile, where)


def remove(tile):
    return Move("remove", tile, "reserve")


def play(state, *moves):
    """Each move must be both offered and accepted. Returns all the events."""
    events = []
    for move in moves:
        unplanned = buy(move.piece, *move.picks) if move.kind == "buy" else move
        assert RULES.decision(state).allows(unplanned), f"{move} is not offered"
        outcome = RULES.apply(state, move)
        assert not isinstance(outcome, Refusal), f"{move}: {outcome}"
        events += outcome
    return events


def refusal(state, move):
    """The move must be neither offered nor accepted, and must change nothing."""
    before, decision = RULES.copy(state), RULES.decision(state)
    outcome = RULES.apply(state, move)
    assert isinstance(outcome, Refusal), f"{move} was accepted"
    assert decision is None or not decision.allows(move)
    assert state == before
    return outcome


def asked(state):
    """Who must answer which kind of question."""
    decision = RULES.decision(state)
    return decision and (decision.seat, decision.kind)


def totals(state):
    return [score.total for score in RULES.scores(state)]


def part(state, name):
    return [score.parts[name] for score in RULES.scores(state)]


def scored(number, **arrangement):
    """The table after a turn that brings on that scoring, and no other."""
    if number == 3:
        state = table(
            hands=[["florin-9a"]], market=("pavilion-8", "", "", ""), bag=[], **arrangement
        )
        play(state, buy("pavilion-8", "florin-9a"), place("pavilion-8", "reserve"), END_TURN)
    else:
        state = table(pile=[f"scoring-{number}", "ducat-1a"], **arrangement)
        play(state, take("ducat-9b"), END_TURN)
    assert [scoring.number for scoring in state.scorings] == [number]
    return state
