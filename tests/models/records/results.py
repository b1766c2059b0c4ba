"""Results written out in short."""

from itertools import count

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.setup import LEVELS, Seat
from boardgames_qt.models.people import People
from boardgames_qt.models.records.ledger import Ledger
from boardgames_qt.models.records.result import Finisher, Result
from boardgames_qt.models.records.roll import Roll

_DAYS = count(20_000)


def result(*players, game="harmonies", tags=(), winners=None, **options):
    """Each is (name or level, total), perhaps with the points for trees. It is the newest yet."""
    best = max(total for _, total, *_ in players)
    finishers = tuple(
        Finisher(
            Seat(who) if who in LEVELS else Seat("human", who),
            total,
            {"trees": trees[0], "animals": total - trees[0]} if trees else {},
            total == best if winners is None else seat in winners,
        )
        for seat, (who, total, *trees) in enumerate(players)
    )
    day = next(_DAYS)
    return Result(f"{day}.bgsave", game, options, day * 86_400, finishers, tags)


def ledger_of(*results, people=None, language="en"):
    return Ledger(results, Roll(people or People(), Translator(language)))
