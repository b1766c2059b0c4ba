import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.cli.commands import run_json
from tests.views.driver import Driver


class Clerk(Driver):
    """Drives the scorer that the window shows."""

    def __init__(self, window):
        QApplication.processEvents()
        self.window, self.view, self.scorer = window, window.page, window.page.scorer

    @property
    def players(self):
        return self.scorer.tableau.content()["players"]

    def text(self, id_):
        return self.sprite(id_).art.text

    def right_click(self, where):
        QTest.mouseClick(self.view.viewport(), Qt.MouseButton.RightButton, pos=self._pixel(where))

    def paint(self, *cells):
        """One stroke, with a single mouse event for each cell."""
        first, *rest = (self._pixel(self.sprite(f"cell:{cell}").rect.center()) for cell in cells)
        QTest.mousePress(self.view.viewport(), Qt.MouseButton.LeftButton, pos=first)
        for pixel in rest:
            QTest.mouseMove(self.view.viewport(), pixel)
        QTest.mouseRelease(self.view.viewport(), Qt.MouseButton.LeftButton, pos=[first, *rest][-1])

    def type(self, text, then=Qt.Key.Key_Return):
        assert self.view.line.isVisible()
        QTest.keyClicks(self.view.line, text)
        if then is not None:
            QTest.keyClick(self.view.line, then)

    def shown_totals(self):
        figures = (self.text(f"sheet:total:{seat}") for seat in range(len(self.players)))
        return [int(figure.replace("−", "-")) for figure in figures]


@pytest.fixture
def clerk(window):
    """Goes to a game's scorer from the home page or, without a game, takes the one on show."""

    def begin(game=None, at=window):
        if game is not None:
            at.go_home()
            at.page.control(f"score:{game}").click()
        return Clerk(at)

    return begin


@pytest.fixture
def chosen_file(monkeypatch, tmp_path):
    """The file that every file dialog answers with."""
    path = tmp_path / "table.yaml"
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: 1)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda dialog: [str(path)])
    return path


@pytest.fixture
def agrees_with_the_command(chosen_file):
    """Saves the table, and checks each figure on the sheet against `boardgames score`."""

    def check(clerk):
        clerk.click("button:save")
        code, report = run_json("score", chosen_file)
        assert code == 0
        assert clerk.shown_totals() == [player["total"] for player in report["players"]]
        for seat, player in enumerate(report["players"]):
            shown = {part: int(clerk.text(f"sheet:{part}:{seat}")) for part in player["parts"]}
            assert shown == player["parts"]
        return report

    return check
