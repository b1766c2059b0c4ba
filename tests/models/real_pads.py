"""What the players of a finished game would count on their table, and write on a score pad."""

from collections import Counter
from functools import cache

from boardgames_qt.models.alhambra.scoring import PARTS
from boardgames_qt.models.ark_nova.scoring import final_score
from boardgames_qt.models.core.pad import Column, Filling
from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.models.harmonies.scoring import earnings
from tests.views.driver import new_match, play_until


@cache
def finished(game, seats, seed=1, **options):
    match = new_match(game, ",".join(["easy"] * seats), seed, **options)
    return play_until(match, lambda match: False)


def filling_of(players, neutral=None, **answers):
    def column(numbers):
        return Column(typed={field: str(number) for field, number in numbers.items()})

    return Filling(tuple(map(column, players)), column(neutral or {}), answers)


def _alhambra(match):
    scorings = match.state.scorings
    columns = [
        {f"{s.number}.{part}": s.counts[part][column] for s in scorings for part in PARTS}
        for column in range(len(scorings[0].counts["wall"]))
    ]
    seats = len(match.setup.seats)
    return filling_of(columns[:seats], *columns[seats:])


def _landscape(player):
    board = player.board
    earned = earnings(player)
    scoring = {part: [e for e in found if e.points] for part, found in earned.items()}
    standing = (*scoring["trees"], *scoring["mountains"])
    lands = Counter(board.stack(board.grid.cell_named[e.cells[0]]).land for e in standing)
    is_river = BOX.sides[board.side].water == "river"
    return {
        **{land: lands[land] for kind in ("tree", "mountain") for land in _heights(kind)},
        "fields": len(scoring["fields"]),
        "buildings": len(scoring["buildings"]),
        "river" if is_river else "islands": (
            sum(len(e.cells) for e in earned["water"]) if is_river else len(earned["water"])
        ),
        "animals": "+".join(str(e.points) for e in earned["animals"]) or 0,
        "spirit": sum(e.points for e in earned["spirit"]),
        "cubes": player.animal_cubes,
    }


def _heights(kind):
    return [f"{kind}_{height}" for height in (1, 2, 3)]


def _harmonies(match):
    players = match.state.players
    return filling_of(map(_landscape, players), **match.setup.options, spirit=players[0].spirit)


def _zoo(state, seat):
    zoo = state.zoos[seat]
    gains = final_score(state, seat).gains
    return {
        "appeal": zoo.appeal,
        "conservation": zoo.conservation,
        **{
            f"end_{track}": "+".join(str(gain.amount) for gain in gains if gain.resource == track)
            for track in ("appeal", "conservation")
        },
        "projects_supported": len(zoo.opened),
    }


def _ark_nova(match):
    zoos = [_zoo(match.state, seat) for seat in range(len(match.state.zoos))]
    return filling_of(zoos, **match.setup.options)


def counted(match):
    count = {"alhambra": _alhambra, "harmonies": _harmonies, "ark_nova": _ark_nova}
    return count[match.setup.game](match)
