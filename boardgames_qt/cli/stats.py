"""`stats`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from boardgames_qt.cli.output import DONE, say, say_bytes, say_json, warn
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.home_folder import home_folder
from boardgames_qt.models.people import People
from boardgames_qt.models.people_file import read_people
from boardgames_qt.models.records.archive import Archive
from boardgames_qt.models.records.export import LATEST, plain_records, spreadsheet
from boardgames_qt.models.records.ledger import Ledger, PartMeans, Record
from boardgames_qt.models.records.roll import Roll
from boardgames_qt.models.records.wording import number, part_name, player_name, scored_parts

_INDENT = "  "


def stats(args: Namespace, tr: Translator) -> int:
    if args.json and args.csv:
        raise InputError("cli.json_or_csv")
    home = home_folder()
    results, skipped = Archive(home).read()
    faults = [tr("cli.stats.skipped", reason=tr.error(one.error)) for one in skipped]
    ledger = Ledger(results, Roll(_people_in(home, tr, faults), tr))
    for fault in faults:
        warn(tr("cli.warning", text=fault))
    if args.json:
        say_json({"records": plain_records(ledger), "warnings": faults})
    elif args.csv:
        say_bytes(spreadsheet(ledger))
    else:
        say("\n".join(_lines(ledger, tr)).rstrip() or tr("cli.stats.none", folder=home))
    return DONE


def _people_in(home: Path, tr: Translator, faults: list[str]) -> People:
    try:
        return read_people(home)
    except InputError as error:
        faults.append(tr.error(error))
        return People()


def _lines(ledger: Ledger, tr: Translator) -> Iterator[str]:
    for person in ledger.people():
        yield player_name(tr, person)
        for game in ledger.games_of(person):
            for record in ledger.records(person, game):
                yield _INDENT + tr("cli.stats.table", game=game, terms=record.terms.words(tr))
                yield from (_INDENT * 2 + line for line in _record_lines(ledger, record, tr))
        yield ""


def _record_lines(ledger: Ledger, record: Record, tr: Translator) -> Iterator[str]:
    figures = record.figures()
    yield tr(
        "cli.stats.figures",
        games=figures.games,
        wins=figures.wins,
        best=number(figures.best),
        mean=number(figures.mean, 1),
    )
    if figures.aided:
        yield tr("records.aided", count=figures.aided)
    if figures.unscored:
        yield tr("records.unscored", count=figures.unscored)
    if latest := [number(one.finisher.total) for one in record.scored()[-LATEST:]]:
        yield tr("cli.stats.latest", totals=latest)
    for rival, duel in ledger.duels(record).items():
        name = player_name(tr, rival)
        yield tr("cli.stats.duel", name=name, ahead=duel.ahead, tied=duel.tied, behind=duel.behind)
    own = record.part_means()
    computers = ledger.computer_means(record.terms)
    parts = scored_parts(own, *computers.values())

    def listed(means: PartMeans) -> list[str]:
        known = (part for part in parts if part in means)
        return [f"{part_name(tr, record.terms.game, p)} {number(means[p], 1)}" for p in known]

    if parts:
        yield tr("cli.stats.parts", parts=listed(own))
        for level, means in computers.items():
            yield tr("cli.stats.their_parts", name=player_name(tr, level), parts=listed(means))
