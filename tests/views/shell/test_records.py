"""The Records page by mouse, against sums made by hand."""

import json

import pytest
from PySide6.QtWidgets import QScrollArea

from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.views.shell import exporting
from boardgames_qt.views.table.text import cut_texts
from tests.releases.kept import releases
from tests.views.shell.finished import finished, keep, texts_on
from tests.views.shell.pages import click_row, pick, press, words_on


def keep_as(window, day, players, totals, trees, practice=(), **options):
    """One real game's save, with a summary that says something else."""
    path = keep(window, finished("harmonies", "Ana,easy"), f"game-{day}", day, practice)
    save = json.loads(path.read_bytes())
    save |= {
        "seats": [
            {"kind": one} if one.islower() else {"kind": "human", "name": one} for one in players
        ],
        "totals": totals,
        "parts": [{"trees": points, "spirit": 0} for points in trees],
        "winners": [totals.index(max(totals))],
        "options": save["options"] | options,
    }
    path.write_text(json.dumps(save))


@pytest.fixture
def records(window):
    keep_as(window, 1, ["Ana", "hard"], [60, 90], [10, 20], side="B")
    keep_as(window, 2, ["Ana", "hard"], [80, 100], [4, 12])
    keep_as(window, 3, ["Bo", "Ana"], [70, 95], [9, 7], ["hints"])
    keep_as(window, 4, ["Ana", "easy"], [88, 50], [8, 3])
    keep_as(window, 5, ["Bo", "hard"], [200, 1], [50, 50], ["lesson"])
    press(window, "records")
    return window.page


def shown(page, *ids):
    return [texts_on(page.sheet)[id_] for id_ in ids]


def test_it_opens_on_the_latest_games_record(records):
    assert shown(records, "games", "wins", "best", "mean") == ["3", "2", "95", "87.7"]  # 263 / 3
    assert shown(records, "remark:0") == ["1 game with hints or take-backs"]
    assert [one.tip for one in records.sheet.sprites if one.id.startswith("game:")] == [
        "3 Jan 2026: 80",
        "4 Jan 2026: 95",
        "5 Jan 2026: 88",
    ]
    assert {one.tip for one in records.sheet.sprites if one.id.startswith("against:")} == {
        "",
        "Computer (Hard): 0 – 0 – 1",
        "Computer (Easy): 1 – 0 – 0",
        "Bo: 1 – 0 – 0",
    }


def test_the_parts_lie_beside_the_chosen_computers(window, records):
    trees = ("part:trees:0", "part:trees:1", "part:trees:lead")
    assert shown(records, *trees) == ["6.3", "12.0", "−5.7"]  # 19 / 3
    assert "part:spirit:0" not in texts_on(records.sheet)
    pick(window, "level", "Compare with: Computer (Easy)")
    assert shown(records, *trees) == ["6.3", "3.0", "+3.3"]


def test_other_options_and_other_people_have_their_own_records(window, records):
    pick(window, "table", "2 players · Board side: Side B (1 game)")
    assert shown(records, "games", "wins", "best") == ["1", "0", "60"]
    click_row(records.control("people"), "Bo")
    assert shown(records, "games", "wins", "best") == ["1", "0", "70"]


def test_it_exports_what_stats_prints(window, records, tmp_path, monkeypatch):
    monkeypatch.setattr(exporting, "file_to_write", lambda *_: tmp_path / "out.csv")
    press(window, "export")
    lines = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert lines[1].startswith("Ana,harmonies,2,,3,2,95,87.7,1,0,80; 95; 88,")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_releases_games_count_and_a_damaged_file_is_told(window, tmp_path, language):
    releases()[0].unpack("home", tmp_path)
    (window.library.finished_folder / "torn.bgsave").touch()
    window.settings.choose_language(language)
    press(window, "records")
    cut_texts.clear()
    for game, wins, best in (
        ("alhambra", "1", "133"),
        ("harmonies", "1", "71"),
        ("ark_nova", "0", "−31"),
    ):
        press(window, f"game:{game}")
        assert shown(window.page, "games", "wins", "best") == ["1", wins, best]
        window.grab()
        assert window.page.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    assert not cut_texts
    assert window.page.tr_("records.skipped", count=1) in words_on(window)
