"""Writes what a release leaves on a player's disk into an archive that later versions must read.

Run it once for each release, with that release's code, and never write an archive anew:

    python -m tests.releases.write tests/releases/COMMIT.tar.xz
"""

import io
import json
import os
import sys
import tarfile
import tempfile
from pathlib import Path

from boardgames_qt.bindings.settings import LastSetup
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES, tableau_type
from boardgames_qt.models.saves import SUFFIX, encode_match
from boardgames_qt.views.shell.application import application
from boardgames_qt.views.shell.window import Window
from tests.models.varied_play import NAMES, make_a_move, new_match, varied_match
from tests.releases.facts import DEAL_SEEDS, asking_step, deal_of, every_table, standing_of

SEEDS_SEARCHED = {
    "alhambra": range(1, 16),
    "harmonies": range(1, 33),
    "ark_nova": [*range(1, 133), 428],  # in the last, Hypnosis has a choice of rivals
}
FINISHED_KEPT = {"alhambra": 5, "harmonies": 8, "ark_nova": 11}


def saves_of(game):
    """By name: the shortest game found at each asking step, and some finished ones."""
    lengths, saves = {}, {}
    for seed in SEEDS_SEARCHED[game]:
        match = varied_match(game, seed)
        chance = Chance(seed - 1)
        while not match.finished:
            name = f"{game}-{asking_step(match.decision)}"
            # The very first decision would show no history.
            if 0 < len(match.steps) < lengths.get(name, sys.maxsize):
                lengths[name] = len(match.steps)
                saves[name] = encode_match(match), standing_of(match)
            make_a_move(match, chance)
        if seed <= FINISHED_KEPT[game]:
            saves[f"{game}-finished-{seed}"] = encode_match(match), standing_of(match)
    return saves


def play_in(window, setup, moves):
    """Each move is autosaved, as at the table."""
    window.start_game(setup)
    match, chance = window.game.session.match, Chance(setup.seed)
    while not match.finished and len(match.steps) < moves:
        make_a_move(match, chance)
        window.game.save()
    return match


def leave(window):
    """The autosave's name, and how its game stands."""
    match, path = window.game.session.match, window.game.autosave.path
    window.go_home()
    return {path.name: {"moves_made": len(match.steps), **standing_of(match)}}


def keep_position(window, match, positions):
    """The table goes to the scorer, and from there to a file."""
    game = match.setup.game
    tableau = tableau_type(game).of_view(match.view(0), NAMES[: len(match.setup.seats)])
    window.show_scorer(game)
    window.page.scorer.change(tableau)
    (positions / f"{game}.yaml").write_bytes(tableau.encode())
    return [result.score.total for result in tableau.position().results()]


def start_guide(window, game):
    window.start_guide(game)
    session, guide = window.game.session, window.game.guide
    while not guide.wanted:
        guide.next()
    session.submit(next(move for move in session.decision.moves if not session.gate(move)))
    return {"game": game, "file": window.game.autosave.path.name, "step": guide.step.say}


def write_home(folder):
    """Uses the real window as a player would, and returns what the folder then holds."""
    application()
    window = Window(folder / "home")
    window.settings.choose_language("ko")
    window.settings.choose_speed("fast")
    window.settings.switch_coach(False)
    (folder / "positions").mkdir()
    held = {"unfinished": {}, "finished": {}, "discarded": {}, "setups": {}, "positions": {}}
    for game, info in GAMES.items():
        options = {option.name: option.choices[-1] for option in info.options}
        seats = [Seat("human", NAMES[1]), Seat("hard")]
        window.settings.remember_setup(game, LastSetup(seats, options))
        held["setups"][game] = {"seats": [[s.kind, s.name] for s in seats], "options": options}

        settled = info.choices(2, options).settled()
        match = play_in(window, new_match(game, 2, settled, 11).setup, 25)
        match.take_back()
        window.game.save()
        held["unfinished"] |= leave(window)

        match = play_in(window, new_match(game, info.least_seats, {}, 12).setup, sys.maxsize)
        held["finished"] |= leave(window)
        held["positions"][game] = keep_position(window, match, folder / "positions")

    play_in(window, new_match("alhambra", 3, {}, 13).setup, 9)
    path = window.game.autosave.path
    held["discarded"] |= leave(window)
    window.library.discard(path)

    held["guided"] = start_guide(window, "harmonies")
    held["unfinished"] |= leave(window)
    window.close()
    return held


def write_all(folder):
    facts = {"saves": {}, "deals": [], "home": write_home(folder)}
    (folder / "saves").mkdir()
    for game in GAMES:
        for name, (content, standing) in saves_of(game).items():
            (folder / "saves" / f"{name}{SUFFIX}").write_bytes(content)
            facts["saves"][name] = standing
    for game, seats, options in every_table():
        for seed in DEAL_SEEDS:
            deal = deal_of(new_match(game, seats, options, seed).setup)
            table = {"game": game, "seats": seats, "options": options, "seed": seed}
            facts["deals"].append({**table, "deal": deal})
    (folder / "facts.json").write_text(json.dumps(facts), encoding="utf-8")


def pack(folder, archive):
    with tarfile.open(archive, "x:xz", preset=9) as tar:
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            content = path.read_bytes()
            member = tarfile.TarInfo(path.relative_to(folder).as_posix())
            member.size = len(content)
            member.mtime = path.stat().st_mtime
            tar.addfile(member, io.BytesIO(content))


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        write_all(Path(scratch))
        pack(Path(scratch), Path(sys.argv[1]))
