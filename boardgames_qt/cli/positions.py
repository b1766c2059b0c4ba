"""`score` and `fits`."""

from __future__ import annotations

from argparse import Namespace
from typing import Any

from boardgames_qt.cli.output import AGAINST_THE_RULES, DONE, fail, say, say_json, warn
from boardgames_qt.models.core.errors import shortened
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import Position, worded_doubts
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.models.position_files import read_position_file
from boardgames_qt.models.registry import rules_of

_MOST_WARNINGS = 20


def _read(args: Namespace, tr: Translator) -> tuple[Position, Narrator, list[str]]:
    """The file's position, the words for it, and its warnings."""
    file = read_position_file(args.file)
    position = file.tableau.position()
    narrator = Narrator(tr.language, rules_of(file.tableau.game), position.names)
    return position, narrator, worded_doubts(narrator, file.doubts, _MOST_WARNINGS)


def _report_fault(seat: int, refusal: Refusal, narrator: Narrator, as_json: bool) -> int:
    message = narrator("cli.illegal", seat=seat, reason=narrator.refusal(refusal))
    verdict = {"illegal": refusal.rule, "message": message}
    return fail(AGAINST_THE_RULES, message, verdict if as_json else None)


def _report_json(report: dict[str, Any], warnings: list[str]) -> int:
    say_json({**report, "warnings": warnings} if warnings else report)
    return DONE


def _report_text(lines: list[str], warnings: list[str], tr: Translator) -> int:
    say("\n".join(lines))
    for warning in warnings:
        warn(tr("cli.warning", text=warning))
    return DONE


def score(args: Namespace, tr: Translator) -> int:
    position, narrator, warnings = _read(args, tr)
    if fault := position.fault():
        return _report_fault(*fault, narrator, args.json)
    results = position.results()
    if args.json:
        players = [
            {"name": r.name, "total": r.score.total, "parts": r.score.parts, **r.extras}
            for r in results
        ]
        winners = [results[seat].name for seat in position.winners()]
        return _report_json({"players": players, "winners": winners}, warnings)
    lines = []
    for name, result in zip(narrator.names, results, strict=True):
        lines.append(tr("cli.total", name=name, total=result.score.total))
        for part, points in {**result.score.parts, **result.extras}.items():
            lines.append(f"  {points:>4}  {narrator.part(part)}")
    winners = [narrator.names[seat] for seat in position.winners()]
    lines.append(tr("cli.winners", names=winners) if winners else tr("cli.no_winner"))
    return _report_text(lines, warnings, tr)


def fits(args: Namespace, tr: Translator) -> int:
    position, narrator, warnings = _read(args, tr)
    seat = Node(args.player, str(args.file), 0, "--player").integer(1, len(position.names)) - 1
    if fault := position.fault():
        return _report_fault(*fault, narrator, args.json)
    places = position.places(Node(args.piece, str(args.file), 0, "PIECE"), seat)
    if args.json:
        return _report_json({"places": places}, warnings)
    lines = [tr("cli.places", count=len(places), piece=shortened(args.piece))]
    for place in places:
        lines.append(f"  {place if isinstance(place, str) else ', '.join(map(str, place))}")
    return _report_text(lines, warnings, tr)
