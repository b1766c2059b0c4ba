"""Settings, and pages of titled paragraphs."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Protocol

from boardgames_qt import __version__
from boardgames_qt.bindings.preferences import AIDS, PREFERENCES, Preference
from boardgames_qt.bindings.settings import SYSTEM_LANGUAGE
from boardgames_qt.models.core.language import LANGUAGES, catalogue
from boardgames_qt.views.shell.page import Page, PageHost, Part, label
from boardgames_qt.views.shell.spoken_names import about
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.arts import Label
from boardgames_qt.views.table.text import text_size


class SettingsHost(PageHost, Protocol):
    folder: Path


class SettingsPage(Page[SettingsHost]):
    content_width = 1320

    def content(self) -> list[Part]:
        tr, settings = self.tr_, self.shell.settings
        languages = {code: tr(f"shell.language.{code}") for code in (SYSTEM_LANGUAGE, *LANGUAGES)}
        language = self.choices(
            "language", languages, settings.language_choice, settings.choose_language
        )
        general = self.card(
            self.row(
                label(tr("shell.settings.language")),
                None,
                about(tr("shell.settings.language"), language),
            ),
            *map(self._preference, PREFERENCES),
            label(tr("shell.settings.folder", folder=self.shell.folder), "faint", wrap=True),
            gap=12,
            margin=22,
        )
        practice = self.card(
            label(tr("preferences.practice.title"), "heading"),
            label(tr("preferences.practice.note"), "faint", wrap=True),
            *map(self._preference, AIDS),
            None,
            gap=12,
            margin=22,
        )
        practice.setFixedWidth(self.units(440))
        return [self.header(tr("shell.menu.settings")), self.row(general, practice, gap=14)]

    def _preference(self, preference: Preference) -> Part:
        settings = self.shell.settings
        key = f"preferences.{preference.key}"
        names = {choice: self.tr_(f"{key}.choices.{choice}") for choice in preference.choices}
        choose = partial(settings.choose, preference)
        words = [label(self.tr_(f"{key}.title"))]
        if self.tr_.has(f"{key}.note"):
            words.append(label(self.tr_(f"{key}.note"), "faint", wrap=True))
        buttons = self.choices(preference.key, names, settings.chosen(preference), choose)
        about(words[0].text(), buttons, " ".join(note.text() for note in words[1:]))
        line = self.row(self.stack(*words, gap=0), buttons)
        line.setStretch(0, 1)
        return line


class ArticlePage(Page[PageHost]):
    """Titled paragraphs in columns: every `<key>.<name>.title` and `.text` under the given keys."""

    content_width = 1320
    _COLUMNS, _TEXT_WIDTH = 3, 392

    def __init__(self, window: PageHost, title_key: str, *keys: str, game: str = "") -> None:
        super().__init__(window)
        self._title_key, self._keys, self._game = title_key, keys, game

    def content(self) -> list[Part]:
        tr = self.tr_
        sections = [
            (tr(full), tr(full.removesuffix("title") + "text", version=__version__))
            for key in self._keys
            for full in catalogue(tr.language, key.partition(".")[0])
            if full.startswith(f"{key}.") and full.endswith(".title")
        ]
        heights = [
            round(text_size(text, 15, self._TEXT_WIDTH).height()) + 2 for _, text in sections
        ]
        share, filled = (sum(heights) + 70 * len(heights)) / self._COLUMNS, 0.0
        columns: list[list[Part]] = [[] for _ in range(self._COLUMNS)]
        for (title, text), height in zip(sections, heights, strict=True):
            words = Label(text, 15, PALETTE.ink, "left", wrap=True)
            card = self.card(
                label(title, "heading"),
                self.picture(words, self._TEXT_WIDTH, height),
                gap=4,
                margin=14,
            )
            columns[int((filled + height / 2 + 35) // share)].append(card)
            filled += height + 70
        stacks = (self.stack(*cards, None, gap=10) for cards in columns)
        return [self.header(tr(self._title_key, game=self._game)), self.row(*stacks)]
