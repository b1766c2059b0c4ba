"""What the app remembers between runs. A value that makes no sense counts as the default."""

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import TypeVar

import msgspec
from PySide6.QtCore import QLocale, QObject, QSettings, Signal

from boardgames_qt import __version__
from boardgames_qt.bindings.people_model import PeopleModel
from boardgames_qt.bindings.preferences import AIDS, COACH, PRINTING, SPEED, SPEEDS, Preference
from boardgames_qt.models.core.aids import Aids
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.lessons.progress import Progress
from boardgames_qt.models.registry import game_info

SYSTEM_LANGUAGE = "system"
MOST_SETUPS = 4  # remembered for each game
_MOST_DAILY_MARKS = 31

T = TypeVar("T")


class LastSetup(msgspec.Struct):
    seats: list[Seat] = []
    options: dict[str, str] = {}
    first: int | None = None  # the seat chosen to start


class Settings(QObject):
    language_changed = Signal()
    preference_changed = Signal()

    def __init__(self, folder: Path, language: str | None = None) -> None:
        """`language` holds for this run only, until the player chooses another."""
        super().__init__()
        self._store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
        self._language_for_this_run = language
        self.people = PeopleModel(folder, self)

    def _choice(self, key: str, choices: tuple[str, ...], default: str) -> str:
        value = self._store.value(key)
        return value if isinstance(value, str) and value in choices else default

    def chosen(self, preference: Preference) -> str:
        return self._choice(*preference)

    def choose(self, preference: Preference, choice: str) -> None:
        self._store.setValue(preference.key, choice)
        self.preference_changed.emit()

    @property
    def language_choice(self) -> str:
        return self._language_for_this_run or self._choice("language", LANGUAGES, SYSTEM_LANGUAGE)

    @property
    def language(self) -> str:
        if self.language_choice != SYSTEM_LANGUAGE:
            return self.language_choice
        preferred = (name[:2].lower() for name in QLocale.system().uiLanguages())
        return next((language for language in preferred if language in LANGUAGES), "en")

    def translator(self) -> Translator:
        return Translator(self.language)

    def choose_language(self, choice: str) -> None:
        self._language_for_this_run = None
        self._store.setValue("language", choice)
        self.language_changed.emit()

    @property
    def speed_choice(self) -> str:
        return self.chosen(SPEED)

    def choose_speed(self, choice: str) -> None:
        self.choose(SPEED, choice)

    @property
    def is_coach_on(self) -> bool:
        return self.chosen(COACH) == "on"

    def switch_coach(self, on: bool) -> None:
        self.choose(COACH, "on" if on else "off")

    @property
    def aids(self) -> Aids:
        return Aids(**{aid.key: self.chosen(aid) == "on" for aid in AIDS})

    def score_offset(self, game: str) -> int:
        """What is added to a game's totals wherever they are shown, and nowhere else."""
        return game_info(game).later_score_offset if self.chosen(PRINTING) == "later" else 0

    def duration(self, milliseconds: int) -> int:
        return round(milliseconds * SPEEDS[self.speed_choice])

    def _read(self, key: str, shape: type[T]) -> T | None:
        try:
            return msgspec.json.decode(str(self._store.value(key)), type=shape)
        except msgspec.DecodeError:
            return None

    def _write(self, key: str, value: object) -> None:
        self._store.setValue(key, msgspec.json.encode(value).decode())

    def last_setup(self, game: str) -> LastSetup:
        return self._read(f"setup/{game}", LastSetup) or LastSetup()

    def recent_setups(self, game: str) -> list[LastSetup]:
        """The latest first."""
        last = self.last_setup(game)
        earlier = self._read(f"earlier_setups/{game}", list[LastSetup]) or []
        return [last, *earlier][:MOST_SETUPS] if last.seats else []

    def remember_setup(self, game: str, setup: LastSetup) -> None:
        others = [other for other in self.recent_setups(game) if other != setup]
        self._write(f"earlier_setups/{game}", others[: MOST_SETUPS - 1])
        self._write(f"setup/{game}", setup)

    def _daily_marks(self, game: str) -> dict[str, int]:
        return self._read(f"daily/{game}", dict[str, int]) or {}

    def daily_mark(self, game: str, day: date) -> int | None:
        """The computer's total on that day's deal, if this version of it has played that."""
        return self._daily_marks(game).get(f"{day} {__version__}")

    def remember_daily_mark(self, game: str, day: date, total: int) -> None:
        marks = {**self._daily_marks(game), f"{day} {__version__}": total}
        self._write(f"daily/{game}", dict(list(marks.items())[-_MOST_DAILY_MARKS:]))

    def lesson_progress(self, game: str) -> Progress:
        return self._read(f"lessons/{game}", Progress) or Progress()

    def remember_lessons(self, game: str, progress: Progress) -> None:
        self._write(f"lessons/{game}", progress)

    def guided_save(self, game: str) -> str:
        """The name of the autosave whose guide has not been left, if there is one."""
        return str(self._store.value(f"guided/{game}") or "")

    def remember_guided_save(self, game: str, name: str) -> None:
        self._store.setValue(f"guided/{game}", name)

    def sync(self) -> None:
        self._store.sync()
