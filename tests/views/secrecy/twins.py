"""A match's twin: the same game to one seat, with all that it cannot know dealt again.

What a seat cannot know is worked out here from the true states, so that a fault in a game's own
`view` cannot hide itself.
"""

from copy import copy

import msgspec

from boardgames_qt.models.alhambra.components import CARDS, SCORING_CARDS
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.values import Event, Move, Refusal

# Ark Nova's cards may be face down again a moment later.
_TURNED_UP = ("showed", "refilled", "showed_hand", "discarded_openly", "dealt_openly")


def held_by(game, state, seat):
    """The pieces that the table may show only to this seat."""
    if game == "alhambra":
        return state.hands[seat]
    if game == "harmonies":
        return state.offered if seat == state.seat else []
    zoo = state.zoos[seat]
    looked_at = [card for frame in state.stack if frame.seat == seat for card in frame.cards]
    finals = () if state.phase == "over" else zoo.finals
    return [*zoo.hand, *finals, *looked_at, *zoo.stored, *zoo.draft_offer, *zoo.drafted]


def _face_down(game, state, seat):
    """What the seat cannot see just now, in sets of pieces with the same back."""
    if game == "alhambra":  # the hands are filled and spent in everybody's sight
        return [set(state.bag), set(state.pile) - set(SCORING_CARDS)]
    rivals = [rival for rival in range(len(state.turns)) if rival != seat]
    held = [piece for rival in rivals for piece in held_by(game, state, rival)]
    if game == "harmonies":
        return [set(state.bag), set(state.deck), {*state.spirit_pile, *held}]
    tucked = [card for rival in rivals for _, card in state.zoos[rival].tucked]
    cards = {*state.deck, *state.discards, *state.final_deck, *held, *tucked}
    finals = {card for card in cards if card.startswith("final")}
    actions = set(state.edition.drafted_actions)
    turned_up = {card for zoo in state.zoos for card in zoo.alternatives}
    own = () if seat is None else held_by(game, state, seat)
    return [cards - finals - actions, finals, actions - turned_up - set(own)]


def _glimpsed(match, seat):
    for events in (match.opening, *(step.events for step in match.steps)):
        for event in events:
            if event.kind in _TURNED_UP:
                yield from event.values["cards"]
            if seat is not None and seat in (event.seat, event.values.get("target")):
                yield from event.secret.get("cards", ())
                yield from event.secret.get("action_cards", ())


def never_seen(match, seat):
    """The pieces that have been face down to the seat all along, by their backs."""
    at_each_step = [_face_down(match.setup.game, state, seat) for state in match.states()]
    glimpsed = set(_glimpsed(match, seat))
    return [set.intersection(*pieces) - glimpsed for pieces in zip(*at_each_step, strict=True)]


def _renamed(value, kind, names):
    def rename(plain):
        if isinstance(plain, dict):
            return {rename(key): rename(item) for key, item in plain.items()}
        if isinstance(plain, list | tuple):
            return [rename(item) for item in plain]
        return names.get(plain, plain)

    return msgspec.convert(rename(msgspec.to_builtins(value)), kind)


def _pass_the_hands_on(state, steps):
    """A good memory could tell Alhambra's hands, but the table must not.

    Only the cards that are compared for a tile of the last market are laid open.
    """
    events = (event for step in steps for event in step.events)
    compared = {event.values["currency"] for event in events if event.kind.startswith("leftover")}
    laid_open = {card.id for card in CARDS.values() if card.currency in compared}
    cards = [card for hand in reversed(state.hands) for card in hand if card not in laid_open]
    for seat, hand in enumerate(state.hands):
        dealt = (card if card in laid_open else cards.pop(0) for card in hand)
        state.hands[seat] = tuple(sorted(dealt))


class _Twin(Match):
    """The pieces in `names` change places from the set-up on, so that it replays from its seed.

    Its last state is dealt again as well, for the pieces that were seen and then lost track of.
    """

    def __init__(self, original, seat, names):
        def start(*setup):
            state, events = original.rules.start(*setup)
            return _renamed(state, type(state), names), _renamed(events, list[Event], names)

        rules = copy(original.rules)
        rules.start = start
        super().__init__(rules, original.setup)
        self._seat = seat
        self._length = len(original.steps)
        self._deal_again_at_the_end()

    def submit(self, move):
        outcome = super().submit(move)
        self._deal_again_at_the_end()
        return outcome

    def _deal_again_at_the_end(self):
        if len(self.steps) == self._length:
            reveals = self.state.chance.reveals
            self.state = self.rules.deal(self.view(self._seat), Chance(self._length))
            self.state.chance.reveals = reveals
            if self.setup.game == "alhambra" and self._seat is None:
                _pass_the_hands_on(self.state, self.steps)
            self.decision = self.rules.decision(self.state)


def _first_stray_step(twin, original, names):
    """Replays the original's moves on the twin, for as long as it asks the same questions."""

    def question(decision):
        return decision and (decision.seat, decision.kind, decision.values.get("about"))

    for number, (step, after) in enumerate(zip(original.steps, original.states()[1:], strict=True)):
        events = twin.submit(_renamed(step.move, Move, names))
        if isinstance(events, Refusal) or len(events) != len(step.events):
            return number
        if question(twin.decision) != question(original.rules.decision(after)):
            return number
    return None


def twin_of(match, seat):
    """`seat` may be None, for an onlooker."""
    chance = Chance(len(match.steps))
    pools = [sorted(pieces) for pieces in never_seen(match, seat)]
    while True:
        names = {
            old: new for pool in pools for old, new in zip(pool, chance.shuffled(pool), strict=True)
        }
        twin = _Twin(match, seat, names)
        stray = _first_stray_step(twin, match, names)
        if stray is None:
            return twin
        # With other cards a rival had a choice, or none, where it was otherwise. It keeps its own.
        mover = match.steps[stray].seat
        around = match.states()[stray : stray + 2]
        kept = {piece for state in around for piece in held_by(match.setup.game, state, mover)}
        assert kept & names.keys(), f"the twin strays at step {stray}, whatever is in the hand"
        pools = [[piece for piece in pool if piece not in kept] for pool in pools]
