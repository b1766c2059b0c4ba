"""Types into every text field through real input methods, and tries the shortcuts.

    python -m tests.benchmarks.keyboards [--only WORD ...] [PROGRAM ...]

PROGRAM is such as a frozen bundle; by default it is this source. `--only` takes a part of a
keyboard's name, and then of a check's. It needs Debian's `xvfb xdotool xsel x11-apps openbox
dbus-daemon ibus ibus-hangul fcitx5 fcitx5-hangul fcitx5-modules`.

The program is only clicked and typed at, and a field is read by copying it. A twin of its window,
off screen, gets the same clicks and tells where things lie.
"""

import argparse
import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from boardgames_qt.bindings.library import Library
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.people_file import read_people
from boardgames_qt.models.saves import open_match, save_match
from boardgames_qt.views.shell.application import application
from boardgames_qt.views.shell.window import Window
from boardgames_qt.views.table.desk_view import DeskView
from boardgames_qt.views.table.entry import EntryLine
from tests.benchmarks.private_desktop import Desktop, wait_for
from tests.views.driver import new_match, play_until

NAME, NAME_KEYS = "김민수", "rlaalstn"
LISTED_NAME = "김민정"  # so that a list of completions comes up while a syllable is composed
BARE_CLOTH = QPoint(3, 400)
# By their places on the keyboard, whatever the layout calls them.
KEY_CODES = dict(Ctrl=37, B=56, F=41, H=43, J=44, L=46, Q=24, R=27, S=39, Y=29, Z=52)  # noqa: C408


class User:
    def __init__(self, desktop, window_id, twin, home):
        self.desktop, self.twin, self.home = desktop, twin, home
        self._window_id = window_id
        self.faults = []

    def xdotool(self, *words):
        self.desktop.run("xdotool", *words)
        self.desktop.settle()

    def place_of(self, id_):
        QApplication.processEvents()
        page = self.twin.page
        if id_ == "line":
            widget = next(line for line in self.twin.findChildren(EntryLine) if line.isVisible())
        elif isinstance(page, DeskView):
            point = page.pointer.picker.get(id_).rect.center() * page.stage.scale
            return page.mapTo(self.twin, point.toPoint())
        else:
            widgets = page.findChildren(QWidget)
            widget = next(w for w in widgets if w.property("id") == id_ and w.isVisible())
        return widget.mapTo(self.twin, widget.rect().center())

    def click(self, where):
        point = self.place_of(where) if isinstance(where, str) else where
        QTest.mouseClick(self.twin.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        self.xdotool("mousemove", "--window", self._window_id, point.x(), point.y(), "click", 1)

    def key(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    def key_in_both(self, key):
        QTest.keyClick(self.twin.windowHandle(), QKeySequence(key)[0].key())
        self.key(key)

    def visit_another_window(self):
        self.xdotool("windowminimize", "--sync", self._window_id)
        self.xdotool("windowactivate", "--sync", self._window_id)

    def copied(self):
        """The text of the field that has the keyboard."""
        self.desktop.run("xsel", "--clipboard", "--clear")
        self.key("ctrl+a", "ctrl+c")
        return self.desktop.run("xsel", "--clipboard", "--output")

    def picture(self):
        self.desktop.run("xwd", "-root", "-silent", "-out", self.desktop.folder / "screen")
        return (self.desktop.folder / "screen").read_bytes()

    def moves_saved(self):
        newest = max(self.home.rglob("*.bgsave"), key=os.path.getmtime)
        return len(open_match(newest).match.steps)

    def people(self):
        return [person.name for person in read_people(self.home)]

    def expect(self, case, got, wanted):
        if got != wanted:
            self.faults.append(f"{case}: {got!r}, not {wanted!r}")

    def type_and_leave(self, field, keys=NAME_KEYS, wanted=NAME, but=()):
        """Each way of leaving a field must keep its last syllable, and only once."""
        endings = {
            "a click away": lambda: self.click(BARE_CLOTH),
            "a click on it": lambda: None,
            "Enter": lambda: self.key("Return"),
            "Tab": lambda: self.key("Tab"),
            "another window": self.visit_another_window,
        }
        self.click(field)
        for case, leave in endings.items():
            if case not in but:
                self.type_anew(keys)
                leave()
                self.click(field)
                self.expect(case, self.copied(), wanted)

    def type_anew(self, keys=NAME_KEYS):
        """By overtyping: in an emptied field, the list of completions would be up already."""
        self.key("ctrl+a")
        self.key(*keys)


def new_game_name(user):
    user.click("new:harmonies")
    user.type_and_leave("name:0")
    user.type_anew("rlacjftn")
    user.expect("past the completions", user.copied(), "김철수")
    user.type_anew([*NAME_KEYS, "BackSpace", "BackSpace"])
    user.click(BARE_CLOTH)
    user.click("name:0")
    user.expect("an erased syllable", user.copied(), NAME[:-1])
    user.type_anew([*"rla", "space", *"dlT", "period"])
    user.expect("Space and Shift", user.copied(), "김 있.")
    user.type_anew("rlaals")
    user.click(user.place_of("name:0") + QPoint(0, 40))
    user.expect("a completion", user.copied(), LISTED_NAME)
    user.type_anew("tkwk")
    user.click("start")
    user.expect("Start", "사자" in user.people(), True)


def seed(user):
    user.click("new:harmonies")
    user.type_and_leave("seed", "42rk", "42")


def new_person(user):
    user.click("people")
    user.type_and_leave("add_name", but=["Enter"])
    user.type_anew()
    user.key("Return")
    user.expect("Enter", NAME in user.people(), True)
    user.click("add_name")
    user.type_anew("tkwk")
    user.click("add")
    user.expect("Add", "사자" in user.people(), True)


def renamed_person(user):
    user.click("people")
    user.type_and_leave("rename_name", but=["Enter"])
    user.type_anew()
    user.click("rename")
    user.expect("Rename", user.people(), [NAME])


def history_search(user):
    user.click("history")
    wait_for(lambda: QApplication.processEvents() or user.twin.page.control("search"))
    user.type_and_leave("search")


def pad(user):
    user.click("pad:harmonies")
    user.type_and_leave("name:0")
    user.type_and_leave("box:0:tree_1", "12", "12")
    user.click("name:1")
    user.type_anew("tkwk")
    user.key_in_both("Escape")
    user.click("pad:harmonies")
    user.click("name:1")
    user.expect("Esc", user.copied(), "사자")


def scorer_name(user):
    user.click("score:harmonies")
    user.type_and_leave("player:rename")
    user.type_anew("tkwk")
    user.key("Escape")
    user.click("player:rename")
    user.expect("Esc", user.copied(), NAME)


def scorer_cards(user):
    user.click("score:ark_nova")
    user.type_and_leave("search")
    user.type_anew()
    user.key("Escape")
    user.click("search")
    user.expect("Esc", user.copied(), "")
    user.type_and_leave("appeal", "12", "12")


def _search_of_the_rules(user):
    user.type_and_leave("line")
    user.type_anew()
    user.key("Escape")
    user.expect("Esc", user.copied(), "")
    user.key(*"tkwk")
    user.expect("after Esc", user.copied(), "사자")


def rulebook(user):
    user.click("rules:harmonies")
    _search_of_the_rules(user)


def table_player_aid(user):
    user.click("tool:rules")
    _search_of_the_rules(user)


def table_card_search(user):
    user.key_in_both("f")
    user.type_and_leave("browser:box", but=["Enter"])
    for key in ("Escape", "Return"):
        user.type_anew("tkwk")
        user.key(key)
        user.key("f")
        user.expect(key, user.copied(), "사자")
    user.type_anew()
    user.click("browser:animal")
    user.expect("a filter", user.copied(), NAME)


def table_file_name(user):
    folder = user.desktop.folder
    (folder / f"{LISTED_NAME}.bgsave").touch()
    user.key("ctrl+s")
    user.type_anew()
    user.key("Return")
    user.expect("Enter", {file.stem for file in folder.glob("*.bgsave")}, {NAME, LISTED_NAME})


def table_shortcuts(user):
    def changes(keys):
        before = user.picture()
        user.key("+".join(str(KEY_CODES[key]) for key in keys.split("+")))
        return user.picture() != before

    user.expect("J, which is no shortcut", changes("J"), False)
    for keys in ("L", "H", "F", "B"):
        user.expect(keys, changes(keys), True)
        user.key("Escape")
    user.click("tab:buildings")
    user.click("shape:enclosure_2")
    user.key("Tab")
    user.expect("R", changes("R"), True)
    user.key("space")
    built = user.moves_saved()
    changes("Ctrl+Z")
    user.expect("Ctrl+Z", user.moves_saved() < built, True)
    changes("Ctrl+Y")
    user.expect("Ctrl+Y", user.moves_saved(), built)
    user.expect("Ctrl+S", changes("Ctrl+S"), True)
    user.key("Escape")
    user.expect("Ctrl+Q", changes("Ctrl+Q"), True)


def layouts(names):
    return lambda desktop: desktop.run("setxkbmap", "-layout", names)


CHECKS = (
    *(new_game_name, seed, new_person, renamed_person, history_search, pad, scorer_name),
    *(scorer_cards, rulebook, table_player_aid, table_card_search, table_file_name),
    table_shortcuts,
)
KEYBOARDS = {
    "ibus": (Desktop.start_ibus, CHECKS),
    "fcitx5": (Desktop.start_fcitx, CHECKS),
    "russian_and_us": (layouts("ru,us"), [table_shortcuts]),
    "russian_alone": (layouts("ru"), [table_shortcuts]),
}


def furnish(home):
    settings = Settings(home, "ko")
    settings.choose_speed("none")
    settings.choose_language("ko")
    settings.people.remember([LISTED_NAME])
    settings.sync()
    finished = play_until(new_match("harmonies", "easy,easy"), lambda _: False)
    save_match(finished, Library(home).finished_folder / "harmonies.bgsave")
    begun = play_until(
        new_match("ark_nova", "human", seed=4), lambda match: match.decision.kind == "action"
    )
    save_match(begun, home / "zoo.bgsave")


@contextmanager
def user_of(program, desktop, furnished, is_at_a_table):
    home, twin_home = desktop.folder / "app", desktop.folder / "twin"
    for folder in (home, twin_home):
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(furnished, folder)
    desktop.environment["BOARDGAMES_HOME"] = str(home)
    process = desktop.start(
        *program, *([home / "zoo.bgsave"] if is_at_a_table else []), stderr=None
    )
    search = ("xdotool", "search", "--onlyvisible", "--pid", process.pid)
    window_id = wait_for(lambda: desktop.run(*search)).split()[0]
    desktop.settle()
    size = desktop.run("xdotool", "getwindowgeometry", window_id).split()[-1]
    twin = Window(twin_home, "ko")
    twin.resize(*map(int, size.split("x")))
    twin.show()
    if is_at_a_table:
        twin.open_game(twin_home / "zoo.bgsave")
    user = User(desktop, window_id, twin, home)
    yield user
    errors = home / "errors.log"
    user.expect("errors", errors.read_text() if errors.exists() else "", "")
    desktop.stop(process)
    twin.close()


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--only", action="append", default=[])
    parser.add_argument("program", nargs=argparse.REMAINDER)
    args = parser.parse_args()
    program = args.program or [sys.executable, "-m", "boardgames_qt"]
    only_keyboard, only_check, *_ = [*args.only, "", ""]
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    failures = 0
    with tempfile.TemporaryDirectory() as temporary:
        furnished = Path(temporary, "furnished")
        furnish(furnished)
        for keyboard, (plug_in, checks) in KEYBOARDS.items():
            if only_keyboard not in keyboard:
                continue
            with Desktop(Path(temporary, keyboard)) as desktop:
                desktop.switch_on()
                plug_in(desktop)
                for check in (check for check in checks if only_check in check.__name__):
                    is_at_a_table = check.__name__.startswith("table_")
                    with user_of(program, desktop, furnished, is_at_a_table) as user:
                        check(user)
                    verdict = "; ".join(user.faults) or "right"
                    print(f"{keyboard}, {check.__name__}: {verdict}", flush=True)
                    failures += bool(user.faults)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
