"""Where Qt really puts the words of a line that holds a name."""

import pytest
from PySide6.QtGui import QTextLayout

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.registry import rules_of
from boardgames_qt.views.table.text import wrapped
from boardgames_qt.views.table.theme import font


def is_drawn_in_order(line, words):
    layout = QTextLayout(line, font(16))
    layout.beginLayout()
    drawn = layout.createLine()
    layout.endLayout()
    places = [drawn.cursorToX(line.index(word) + 1)[0] for word in words if word in line]
    return places == sorted(places)


@pytest.mark.parametrize("name", ["שרה לוי", "ليلى", "An\u202ea", "\u2067Ana"])
@pytest.mark.parametrize("width", [60, 2000])
def test_a_name_does_not_reorder_its_sentence(qapp, name, width):
    tr = Narrator("en", rules_of("alhambra"), [name, "דוד"])
    for sentence in (tr("shell.results.shared", seats=[0, 1]), f"{tr.names[0]}: 71 share"):
        for line in wrapped(sentence, width, 16):
            assert is_drawn_in_order(line, ["שרה", "ليلى", "An", "דוד", "71", "share", "win"])
