"""What a release is held to, as plain data. The release and every later version both run this."""

from itertools import combinations

import msgspec

from boardgames_qt.models.core.setup import TAKEBACK
from boardgames_qt.models.registry import GAMES, rules_of

DEAL_SEEDS = (0, 7, (1 << 63) - 1)


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def asking_step(decision):
    """The finest name that a decision has: Ark Nova's kinds each cover several steps."""
    return decision.values.get("about", decision.kind)


def standing_of(match):
    """The scores, and the question on the table with all of its answers."""
    facts = {"scores": match.rules.scores(match.state), "turns": match.state.turns}
    if match.finished:
        return plain({**facts, "winners": match.rules.winners(match.state)})
    decision = match.decision
    return plain(
        {
            **facts,
            "asks": [decision.seat, decision.kind, asking_step(decision)],
            "moves": sorted(map(str, decision.moves)),
            "selections": sorted((str(s.move), s.count()) for s in decision.selections),
        }
    )


def _fields(holder, names):
    return {name: getattr(holder, name) for name in names.split()}


def _alhambra_deal(state):
    return _fields(state, "seat hands display market bag pile collector")


def _harmonies_deal(state):
    return _fields(state, "first side groups row offered bag deck spirit_pile")


def _ark_nova_deal(state):
    drafts = [frame.options for frame in state.stack if frame.step == "map"]
    return {
        **_fields(state, "first deck display final_deck spare_projects bonus_tiles"),
        "base_projects": [(posted.card, posted.levels) for posted in state.base_projects],
        "zoos": [_fields(zoo, "row hand finals money appeal") for zoo in state.zoos],
        "maps": drafts or [zoo.map for zoo in state.zoos],
    }


_DEALS = {"alhambra": _alhambra_deal, "harmonies": _harmonies_deal, "ark_nova": _ark_nova_deal}


def deal_of(setup):
    """Where each piece lies at the start, and the generator that decides all later shuffles."""
    state, _ = rules_of(setup.game).start(len(setup.seats), setup.options, setup.seed)
    return plain({**_DEALS[setup.game](state), "generator": state.chance.generator})


def every_table():
    """Each game with each number of seats, and each choice together with each other one.

    A seat's own choices are tried only by themselves.
    """
    for info in GAMES.values():
        for seats in range(info.least_seats, info.most_seats + 1):
            options = [option for option in info.options if option != TAKEBACK]
            shared = [(o.name, choice) for o in options if not o.seat for choice in o.choices]
            own = [{o.name: choice} for o in options if o.seat for choice in o.choices]
            tried = [{}, *map(dict, combinations(shared, 2)), *own]
            tables = (_applying(info.choices(seats, chosen)) for chosen in tried)
            for table in dict.fromkeys(tables):
                yield info.id, seats, dict(table)


def _applying(choices):
    return tuple((option.name, choices.in_force(option)) for option in choices.applying())
