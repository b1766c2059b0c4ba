"""How a result's date and marks are worded."""

from __future__ import annotations

from PySide6.QtCore import QDateTime, QLocale

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.records.result import Result


def date_of(result: Result, tr: Translator, with_time: bool = False) -> str:
    pattern = tr("records.moment_format" if with_time else "records.date_format")
    return QLocale(tr.language).toString(QDateTime.fromSecsSinceEpoch(result.ended_at), pattern)


def marks_of(result: Result, tr: Translator) -> list[str]:
    tags = dict.fromkeys([*result.tags, *(departure.how for departure in result.departures)])
    marks = [tr(f"records.tag.{tag}") for tag in tags]
    return marks if result.counts else [*marks, tr("records.not_counted")]
