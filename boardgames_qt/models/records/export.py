"""The records for other programs: as plain values for JSON, and as a spreadsheet."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections.abc import Iterator
from datetime import datetime, timezone
from typing import Any

from msgspec.structs import asdict

from boardgames_qt.models.people import Person
from boardgames_qt.models.records.ledger import (
    Appearance,
    Figures,
    Ledger,
    PartMeans,
    Record,
    Rival,
)
from boardgames_qt.models.records.wording import rounded

Plain = dict[str, Any]

LATEST = 10  # how many scores stand for the graph where there is room for only a line
_COLUMNS = (
    "person",
    "game",
    "players",
    "options",
    "games",
    "wins",
    "best",
    "mean",
    "aided",
    "unscored",
)
_FORMULA_SIGNS = ("=", "+", "-", "@")


def plain_records(ledger: Ledger) -> list[Plain]:
    """One for each person and game, which has the like games under `tables`."""
    entries = []
    for person in ledger.people():
        for game in ledger.games_of(person):
            records = ledger.records(person, game)
            every = [one for record in records for one in record.appearances]
            tables = [_table(ledger, record) for record in records]
            figures = _figures(Figures.of(every))
            entries.append({"person": person.name, "game": game, **figures, "tables": tables})
    return entries


def _table(ledger: Ledger, record: Record) -> Plain:
    computers = ledger.computer_means(record.terms)
    return {
        "players": record.terms.seats,
        "options": dict(record.terms.options),
        **_figures(record.figures()),
        "against": [_rival(rival) | asdict(duel) for rival, duel in ledger.duels(record).items()],
        "parts": _rounded(record.part_means()),
        "computer_parts": {level: _rounded(means) for level, means in computers.items()},
        "scores": list(map(_score, record.scored())),
    }


def _figures(figures: Figures) -> Plain:
    return asdict(figures) | {"mean": figures.mean and rounded(figures.mean, 1)}


def _rounded(means: PartMeans) -> PartMeans:
    return {part: rounded(mean, 1) for part, mean in means.items()}


def _rival(rival: Rival) -> Plain:
    return {"person": rival.name} if isinstance(rival, Person) else {"computer": rival}


def _score(one: Appearance) -> Plain:
    return {
        "date": datetime.fromtimestamp(one.result.ended_at, timezone.utc).isoformat(),
        "total": one.finisher.total,
        "won": one.finisher.has_won,
        "tags": list(one.result.tags),
    }


def spreadsheet(ledger: Ledger) -> bytes:
    """CSV with a row for each person's like games.

    Without the byte order mark, a Korean Excel would read it as CP949.
    """
    rows = list(_rows(ledger))
    columns = dict.fromkeys([*_COLUMNS, *(column for row in rows for column in row)])
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _rows(ledger: Ledger) -> Iterator[Plain]:
    for entry in plain_records(ledger):
        for table in entry["tables"]:
            row = {column: (entry | table)[column] for column in _COLUMNS}
            row["options"] = " ".join(f"{name}={to}" for name, to in table["options"].items())
            row["latest"] = "; ".join(str(one["total"]) for one in table["scores"][-LATEST:])
            row["against"] = "; ".join(map(_duel_text, table["against"]))
            for part, mean in table["parts"].items():
                row[part] = mean
                for level, means in table["computer_parts"].items():
                    row[f"{part} ({level})"] = means.get(part)
            yield row


def _duel_text(duel: Plain) -> str:
    rival = duel.get("person") or f"({duel['computer']})"
    return f"{rival} {duel['ahead']}-{duel['tied']}-{duel['behind']}"


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running a text as a formula."""
    if not isinstance(value, str):
        return value
    is_formula = unicodedata.normalize("NFKC", value).lstrip().startswith(_FORMULA_SIGNS)
    return f"'{value}" if is_formula else value
