"""`score` and `fits`."""

from __future__ import annotations

from argparse import Namespace

from boardgames_qt.cli.output import AGAINST_THE_RULES, DONE, fail, say, say_json
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.positions import Position
from boardgames_qt.models.core.yaml_tree import Node
from boardgames_qt.models.registry import read_position, rules_of


def _read(args: Namespace, tr: Translator) -> tuple[Position, Narrator]:
    game, position = read_position(args.file)
    return position, Narrator(tr.language, rules_of(game), position.names)


def _report_fault(position: Position, narrator: Narrator, as_json: bool) -> bool:
    fault = position.fault()
    if fault is not None:
        seat, refusal = fault
        message = narrator("cli.illegal", seat=seat, reason=narrator.refusal(refusal))
        verdict = {"illegal": refusal.rule, "message": message}
        fail(AGAINST_THE_RULES, message, verdict if as_json else None)
    return fault is not None


def score(args: Namespace, tr: Translator) -> int:
    position, narrator = _read(args, tr)
    if _report_fault(position, narrator, args.json):
        return AGAINST_THE_RULES
    results = position.results()
    winners = [results[seat].name for seat in position.winners()]
    if args.json:
        players = [
            {"name": r.name, "total": r.score.total, "parts": r.score.parts, **r.extras}
            for r in results
        ]
        say_json({"players": players, "winners": winners})
        return DONE
    for result in results:
        say(tr("cli.total", name=result.name, total=result.score.total))
        for part, points in {**result.score.parts, **result.extras}.items():
            say(f"  {points:>4}  {narrator.part(part)}")
    say(tr("cli.winners", names=winners) if winners else tr("cli.no_winner"))
    return DONE


def fits(args: Namespace, tr: Translator) -> int:
    position, narrator = _read(args, tr)
    seat = Node(args.player, str(args.file), 0, "--player").integer(1, len(position.names)) - 1
    piece = Node(args.piece, str(args.file), 0, "PIECE")
    if _report_fault(position, narrator, args.json):
        return AGAINST_THE_RULES
    places = position.places(piece, seat)
    if args.json:
        say_json({"places": places})
        return DONE
    say(tr("cli.places", count=len(places), piece=args.piece))
    for place in places:
        say(f"  {place if isinstance(place, str) else ', '.join(map(str, place))}")
    return DONE
