"""Takes the README's pictures: a table late in each game, with a piece on its way to the board.

xvfb-run -s "-noreset -screen 0 1920x1080x24" python -m tests.screenshots
"""

import tempfile
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.saves import save_match
from tests.benchmarks.window import open_window
from tests.views.driver import Driver, new_match

IMAGES = Path(__file__).parents[1] / "docs" / "images"


class Shot(NamedTuple):
    game: str
    seats: str
    options: dict[str, str]
    turn: int  # the picture is of the first such move from this turn on
    move_kind: str
    piece: str = ""  # how its id begins
    sprite: str = "{}"  # the id of what is picked up, from the piece's


SHOTS = {
    "alhambra": Shot("alhambra", "human,easy,normal,hard", {}, 15, "place"),
    "harmonies": Shot("harmonies", "human,normal,hard", {"spirits": "true"}, 6, "place"),
    "ark-nova": Shot(
        "ark_nova",
        "human,normal,hard",
        {"marine_worlds": "true", "map": "draft"},
        20,
        "build",
        "enclosure_",
        "shape:{}",
    ),
}


def match_and_next_move(shot):
    match = new_match(shot.game, shot.seats, seed=1, **shot.options)
    while True:
        move = question_for(match, "normal").answer()
        is_due = match.decision.seat == 0 and match.state.turns[0] >= shot.turn
        if is_due and move.kind == shot.move_kind and move.piece.startswith(shot.piece):
            return match, move
        match.submit(move)


def target_at(carry, place):
    """The piece is turned until it fits there."""
    for _ in range(6):
        for target in carry.targets:
            if target.id.endswith(place):
                return target.id
        carry.turn(1)
    raise LookupError(place)


def take(shot, window, picture):
    match, move = match_and_next_move(shot)
    save = window.folder / f"{shot.game}.bgsave"
    save_match(match, save)
    window.open_game(save)
    driver = Driver(window.game.view)
    driver.pick_up(shot.sprite.format(move.piece))
    driver.move(target_at(driver.view.pointer.carry, move.place))
    QTest.qWait(500)
    window.grab().save(str(picture))
    driver.view.pointer.cancel()
    driver.drop(QPointF(2, 2))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        window = open_window(Path(folder))
        for name, shot in SHOTS.items():
            take(shot, window, IMAGES / f"{name}.png")
        window.close()
