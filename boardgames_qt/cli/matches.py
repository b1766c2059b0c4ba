"""`match` and `replay`."""

from __future__ import annotations

import time
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import mean

from msgspec.structs import replace
from tqdm import tqdm

from boardgames_qt.bots.arena import GameReport, play_game
from boardgames_qt.bots.bot import Bot, BotError, IllegalMove
from boardgames_qt.cli.arguments import own_bots_from, setup_from
from boardgames_qt.cli.output import AGAINST_THE_RULES, DONE, UNUSABLE_INPUT, fail, say, say_json
from boardgames_qt.cli.workers import map_in_workers
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.setup import LEVELS, Setup
from boardgames_qt.models.saves import SUFFIX, open_match, save_match


def _play(setup: Setup, bots: dict[int, Bot], save_dir: Path | None) -> tuple[GameReport, float]:
    started = time.process_time()
    played, report = play_game(setup, bots)
    if save_dir is not None:
        save_match(played, save_dir / f"{setup.game}-{setup.seed}{SUFFIX}")
    return report, time.process_time() - started


def _play_all(setups: list[Setup], args: Namespace) -> Iterator[tuple[GameReport, float]]:
    play = partial(_play, bots=own_bots_from(args), save_dir=args.save_dir)
    jobs = min(args.jobs, len(setups))
    return map(play, setups) if jobs == 1 else map_in_workers(play, setups, jobs)


def _report_failure(error: BotError, seed: int, args: Namespace, tr: Translator) -> int:
    message = tr("bot.in_game", seed=seed, failure=error.explain(tr.language))
    if isinstance(error, IllegalMove):
        verdict = {"illegal": error.refusal.rule, "message": message}
        return fail(AGAINST_THE_RULES, message, verdict if args.json else None)
    return fail(UNUSABLE_INPUT, message, {"error": message} if args.json else None)


def match(args: Namespace, tr: Translator) -> int:
    first = setup_from(args)
    if any(seat.is_human for seat in first.seats):
        raise InputError("cli.no_humans")
    setups = [replace(first, seed=first.seed + index) for index in range(args.games)]
    played = []
    try:
        # disable=None: a bar only on a terminal.
        for game in tqdm(_play_all(setups, args), total=len(setups), disable=None, leave=False):
            played.append(game)
    except BotError as error:
        return _report_failure(error, setups[len(played)].seed, args, tr)
    reports = [report for report, _ in played]
    cpu_seconds = round(sum(seconds for _, seconds in played), 3)
    if args.json:
        say_json({"games": reports, "cpu_seconds": cpu_seconds})
        return DONE
    for report in reports:
        key = "cli.game_finished" if report.finished else "cli.game_unfinished"
        say(tr(key, seed=report.seed, totals=report.totals, turns=max(report.turns)))
    for seat, name in enumerate(first.names(tr)):
        wins = sum(seat in report.winners for report in reports)
        average = f"{mean(report.totals[seat] for report in reports):.1f}"
        kind = first.seats[seat].kind
        player = f"{name} ({kind})" if kind in LEVELS else name
        say(tr("cli.seat_summary", name=player, wins=wins, games=len(reports), mean=average))
    say(tr("cli.cpu", seconds=f"{cpu_seconds:.1f}"))
    return DONE


def replay(args: Namespace, tr: Translator) -> int:
    opened, replayed = open_match(args.save)
    totals = [score.total for score in opened.rules.scores(opened.state)]
    moves = opened.decisions if replayed else len(opened.steps)
    if args.json:
        report = {"game": opened.setup.game, "finished": opened.finished, "totals": totals}
        notice = {} if replayed else {"notice": tr("core.not_replayed")}
        say_json({**report, "moves": moves, **notice})
        return DONE
    key = "cli.replay_finished" if opened.finished else "cli.replay_unfinished"
    say(tr(key, game=opened.setup.game, moves=moves))
    for name, total in zip(opened.setup.names(tr), totals, strict=True):
        say(tr("cli.total", name=name, total=total))
    if not replayed:
        say(tr("core.not_replayed"))
    return DONE
