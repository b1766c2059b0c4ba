import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from boardgames_qt.bindings import licences
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.views.shell.about_pages import AboutPage
from boardgames_qt.views.shell.window import Window
from tests.views.shell.pages import click_row, press


@pytest.fixture
def window(qapp, tmp_path):
    made = Window(tmp_path / "home")
    made.show()
    yield made
    made.close()
    made.deleteLater()


def open_licences(window):
    press(window, "about")
    press(window, "licences")


def text_of(window, work):
    click_row(window.page.control("works"), work)
    return window.page.control("text").toPlainText()


@pytest.mark.parametrize("language", LANGUAGES)
def test_about_opens_the_licences_of_the_app_and_its_packages(window, language):
    window.settings.choose_language(language)
    open_licences(window)
    assert "The boardgames authors" in window.page.control("text").toPlainText()
    assert "SIL OPEN FONT LICENSE" in text_of(window, "pylopdf-fonts-ko")
    assert "LGPL" in text_of(window, "PySide6_Essentials")
    assert "pytest" not in [work.name for work in window.page.works]
    assert window.page.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    QTest.keyClick(window.page.control("text"), Qt.Key.Key_Escape)
    assert isinstance(window.page, AboutPage)


def test_a_frozen_program_shows_the_texts_that_it_carries(window, tmp_path, monkeypatch):
    for name in ("Alpha/LICENSE", "Qt/GPL.txt", "Qt/README.txt", "boardgames/LICENSE"):
        file = tmp_path / "licences" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(name.encode() + b" \xa9")  # not every owner writes UTF-8
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(licences, "BUNDLED_LICENCES", tmp_path / "licences")
    open_licences(window)
    assert [work.name for work in window.page.works] == ["boardgames", "Alpha", "Qt"]
    text = text_of(window, "Qt")
    assert text.index("Qt/README.txt") < text.index("Qt/GPL.txt")
    window.settings.choose_language("ko")
    assert window.page.control("text").toPlainText() == text
