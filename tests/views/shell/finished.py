"""Finished games in a window's History, and what its sheets show."""

from functools import cache

from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import LEVELS, Seat
from boardgames_qt.models.registry import GAMES, rules_of
from boardgames_qt.models.saves import save_match
from boardgames_qt.views.table.arts import Label, SeatName
from tests.views.driver import play_until

DAY = 86_400
NEW_YEAR = 1_767_268_800  # noon on 1 January 2026


def unplayed(game, players, seed=1, **options):
    """`players` are names or levels, joined by commas."""
    seats = (Seat(one) if one in LEVELS else Seat("human", one) for one in players.split(","))
    return Match(rules_of(game), GAMES[game].setup(tuple(seats), options, seed))


@cache
def finished(game, players, seed=1, **options):
    """It is shared between tests, so leave its play alone."""
    return play_until(unplayed(game, players, seed, **options), lambda _: False)


def keep(window, match, name, day=0, practice=()):
    path = window.library.finished_folder / f"{name}.bgsave"
    match.finished_at, match.practice = NEW_YEAR + day * DAY, set(practice)
    save_match(match, path)
    return path


def texts_on(collage):
    """By the sprites' ids."""
    return {
        sprite.id: sprite.art.text if isinstance(sprite.art, Label) else sprite.art.name
        for sprite in collage.sprites
        if isinstance(sprite.art, Label | SeatName)
    }
