"""`review`."""

from __future__ import annotations

from argparse import Namespace

from tqdm import tqdm

from boardgames_qt.bots.review import costliest, seats_to_review, turn_questions
from boardgames_qt.cli.output import DONE, say, say_json
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.saves import open_match


def review(args: Namespace, tr: Translator) -> int:
    match, replayed = open_match(args.save)
    if not replayed:
        raise InputError("advice.review.cannot_replay", str(args.save))
    narrator, seats = (
        Narrator(tr.language, match.rules, match.setup.names(tr)),
        seats_to_review(match),
    )
    questions = list(turn_questions(match, seats))
    findings = costliest(
        question.answer() for question in tqdm(questions, disable=None, leave=False)
    )
    if args.json:
        turns = [
            {"seat": f.seat, "turn": f.turn, "loss": f.loss}
            | {name: narrator.phrase(getattr(f, name)) for name in ("played", "better", "why")}
            for f in findings
        ]
        say_json({"turns": turns})
        return DONE
    for found in findings:
        say(narrator("advice.review.turn", seat=found.seat, turn=found.turn, loss=found.loss))
        say(
            narrator(
                "advice.review.finding", played=found.played, better=found.better, why=found.why
            )
            + "\n"
        )
    if not findings:
        say(tr("advice.review.nothing" if seats else "advice.review.secret"))
    return DONE
