"""`review`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator

from tqdm import tqdm

from boardgames_qt.bots.advice import numbered
from boardgames_qt.bots.review import Finding, Review
from boardgames_qt.bots.verdict import verdict
from boardgames_qt.cli.output import DONE, say, say_json
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.saves import open_match


def review(args: Namespace, tr: Translator) -> int:
    match, replayed = open_match(args.save)
    if not replayed:
        raise InputError("advice.review.cannot_replay", str(args.save))
    narrator = Narrator(tr.language, match.rules, match.setup.names(tr))
    work = Review(match)
    with tqdm(total=1, disable=None, leave=False, bar_format="{l_bar}{bar}") as bar:
        for progress in work.run():
            bar.update(progress - bar.n)
    if args.json:
        turns = [
            {"seat": f.seat, "turn": f.turn, "loss": float(f.loss)}
            | {name: narrator.phrase(getattr(f, name)) for name in ("played", "better", "why")}
            for f in work.findings
        ]
        say_json({"turns": turns})
        return DONE
    for found in work.findings:
        say("\n".join(_lines_of(found, narrator)) + "\n")
    for seat in work.seats:
        say(" ".join(map(narrator.phrase, verdict(match, seat, work.findings))))
    if not work.seats:
        say(tr("advice.review.secret"))
    return DONE


def _lines_of(found: Finding, narrator: Narrator) -> Iterator[str]:
    yield narrator("advice.review.turn", seat=found.seat, turn=found.turn, loss=found.loss)
    for name, line in zip(("played", "better"), found.lines, strict=True):
        yield f"  {narrator(f'advice.review.{name}')}"
        yield from (f"    {narrator.phrase(step)}" for step in numbered(line.words))
    yield f"  {narrator('advice.review.why', why=found.why)}"
