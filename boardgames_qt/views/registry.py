"""Finds a game's table and scorer, which its `views` package describes as `GAME`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from boardgames_qt.bindings.session import AnySession
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.registry import descriptor_of, tableau_type
from boardgames_qt.views.choice_pictures import OptionPictures
from boardgames_qt.views.lessons.tutor import Tutor
from boardgames_qt.views.records.showcase import AnyShowcase
from boardgames_qt.views.rulebook.figures import Illustrator
from boardgames_qt.views.scorer.pad_views import PadViews
from boardgames_qt.views.scorer.scorer import AnyScorer
from boardgames_qt.views.scorer.worksheet import Worksheet
from boardgames_qt.views.table.cues import CueOf
from boardgames_qt.views.table.table import AnyTable


class GameViews(Struct, frozen=True):
    table: Callable[[AnySession], AnyTable]
    load_scorer: Callable[[], type[AnyScorer]]  # playing does not need it
    cue_of: CueOf
    load_pad: Callable[[], PadViews]
    load_showcase: Callable[[], AnyShowcase]
    load_illustrator: Callable[[], Illustrator]
    load_tutor: Callable[[], Tutor]
    load_option_pictures: Callable[[], OptionPictures] = dict


def load_table(game: str) -> Callable[[AnySession], AnyTable]:
    return descriptor_of("views", game, GameViews).table


def table_for(session: AnySession) -> AnyTable:
    return load_table(session.setup.game)(session)


def cues_for(game: str) -> CueOf:
    return descriptor_of("views", game, GameViews).cue_of


def pad_for(game: str) -> PadViews:
    return descriptor_of("views", game, GameViews).load_pad()


def showcase_for(game: str) -> AnyShowcase:
    return descriptor_of("views", game, GameViews).load_showcase()


def illustrator_for(game: str) -> Illustrator:
    return descriptor_of("views", game, GameViews).load_illustrator()


def tutor_for(game: str) -> Tutor:
    return descriptor_of("views", game, GameViews).load_tutor()


def option_pictures_for(game: str) -> OptionPictures:
    return descriptor_of("views", game, GameViews).load_option_pictures()


def scorer_for(game: str, folder: Path, preferences: Settings) -> AnyScorer:
    """Its work is kept under `folder`."""
    scorer = descriptor_of("views", game, GameViews).load_scorer()
    return scorer(Worksheet(tableau_type(game), folder), preferences)
