"""The scorer's ways in and out of the window: its page, and opening and writing position files."""

from __future__ import annotations

from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from boardgames_qt.bindings.session import AnySession
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.player_names import plain_name
from boardgames_qt.models.core.tableau import AnyTableau
from boardgames_qt.models.core.writing import write_atomically
from boardgames_qt.models.core.yaml_tree import read_yaml
from boardgames_qt.models.position_files import read_position_file
from boardgames_qt.models.records.cardboard import CardboardGame
from boardgames_qt.models.registry import tableau_type
from boardgames_qt.models.saves import SUFFIX
from boardgames_qt.views.registry import pad_for, scorer_for
from boardgames_qt.views.scorer.doubts import doubts_text
from boardgames_qt.views.scorer.view import ScorerView
from boardgames_qt.views.shell.file_dialogs import file_to_write
from boardgames_qt.views.shell.notice import Notice
from boardgames_qt.views.shell.pad.page import show_pad
from boardgames_qt.views.shell.page import PageHost
from boardgames_qt.views.shell.result_keeper import ResultKeeper, cardboard_game
from boardgames_qt.views.shell.text_pages import ArticlePage
from boardgames_qt.views.table.sounds import DeskSounds
from boardgames_qt.views.table.speaker import Speaker

_SUFFIXES = (".yaml", ".yml")
POSITION_PATTERNS = " ".join(f"*{suffix}" for suffix in _SUFFIXES)


class ScorerHost(PageHost, Protocol):
    folder: Path
    notice: Notice
    speaker: Speaker

    def window(self) -> QWidget: ...
    def go_to(self, page: QWidget) -> None: ...
    def go_home(self) -> None: ...
    def ask_to_open(self) -> None: ...


def show_scorer(window: ScorerHost, game: str) -> ScorerView:
    """The game's scorer, as it was last left."""
    window.go_home()
    scorer = scorer_for(game, window.folder, window.settings)
    view = ScorerView(scorer)
    DeskSounds(view, game, window.speaker)

    def report(error: InputError) -> None:
        window.notice.tell(scorer.tr_("scorer.file.not_kept", reason=scorer.tr_.error(error)))

    def show_help() -> None:
        keys = (f"{game}_scorer.help", "scorer.help")
        window.go_to(ArticlePage(window, "scorer.title", *keys, game=game))

    scorer.worksheet.write_failed.connect(report)
    view.open_requested.connect(window.ask_to_open)
    view.save_requested.connect(lambda: ask_to_write(window, scorer.tableau))
    view.help_requested.connect(show_help)
    view.home_requested.connect(window.go_home)
    scorer.pad_requested.connect(lambda: show_pad(window, game))
    _connect_to_history(window, view)
    window.go_to(view)
    if scorer.worksheet.set_aside is not None:
        window.notice.tell(scorer.tr_("scorer.file.damaged", file=scorer.worksheet.set_aside))
    return view


def _connect_to_history(window: ScorerHost, view: ScorerView) -> None:
    scorer = view.scorer
    game = scorer.tableau.game
    pad = pad_for(game).pad
    keeper = ResultKeeper(window, game, view)

    def played() -> CardboardGame:
        tableau = scorer.tableau
        return cardboard_game(game, scorer.names, pad.outcome_of(tableau), tableau.content())

    def keep(button: QRectF) -> None:
        if not scorer.is_complete:
            window.notice.tell(scorer.tr_("scorer.keep.incomplete"))
        elif not pad.outcome_of(scorer.tableau).is_final:
            window.notice.tell(scorer.tr_("scorer.keep.not_final"))
        else:
            keeper.offer(played(), view.on_screen(button))

    scorer.is_in_history = lambda: keeper.has_kept(played())
    scorer.keep_requested.connect(keep)
    keeper.kept.connect(scorer.redraw)


def is_position_file(path: Path) -> bool:
    """As opposed to a saved game. The content decides where the name does not."""
    if path.suffix.lower() in (*_SUFFIXES, SUFFIX):
        return path.suffix.lower() != SUFFIX
    try:
        return read_yaml(path).field("players") is not None
    except InputError:
        return False


def open_position(window: ScorerHost, path: Path) -> None:
    """Undo brings back what the scorer held before. A bad file only gets a notice."""
    try:
        file = read_position_file(path)
    except InputError as error:
        window.notice.tell(window.settings.translator().error(error))
        return
    scorer = show_scorer(window, file.tableau.game).scorer
    scorer.change(file.tableau)
    scorer.show_seat(min(scorer.verdict.faults, default=0))
    if file.doubts:
        window.notice.tell(doubts_text(scorer.tr_, file.doubts))


def export_position(window: ScorerHost, session: AnySession) -> None:
    """It is made from the view on the screen, and so holds no secret of another seat."""
    kind = tableau_type(session.setup.game)
    names = [plain_name(name) for name in session.narrator.names]
    ask_to_write(window, kind.of_view(session.view, names))


def ask_to_write(window: ScorerHost, tableau: AnyTableau) -> None:
    tr = window.settings.translator()
    kinds = f"{tr('scorer.file.kind')} ({POSITION_PATTERNS})"
    proposal = f"{tableau.game}{_SUFFIXES[0]}"
    path = file_to_write(window.window(), tr, tr("scorer.file.save_title"), kinds, proposal)
    if path is None:
        return
    try:
        write_atomically(path, tableau.encode())
    except InputError as error:
        window.notice.tell(tr.error(error))
    else:
        window.notice.tell(tr("shell.saved", file=path), calm=True)
