"""A game's rulebook in one language. A rule is worded and illustrated when it is first read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.rulebook import Figure, Rule, outline_of
from boardgames_qt.models.registry import rules_of
from boardgames_qt.views.rulebook.controls import shared_drawings
from boardgames_qt.views.rulebook.figures import (
    Block,
    Diagram,
    Gallery,
    Glossary,
    Illustrator,
    Table,
)
from boardgames_qt.views.rulebook.markup import plain

_EXAMPLE_PLAYERS = "ABCD"


class Captioned(Struct, frozen=True):
    id: str
    block: Block
    caption: str


class Section(Struct, frozen=True):
    """A rule as it is read."""

    rule: Rule
    number: str
    title: str
    text: str
    figures: Sequence[Captioned]


class Book:
    def __init__(self, game: str, illustrator: Illustrator, language: str) -> None:
        self.game = game
        self.illustrator = illustrator
        self.outline = outline_of(game)
        self.rules = self.outline.rules
        self.tr = Narrator(language, rules_of(game), list(_EXAMPLE_PLAYERS))
        self._drawings = {**shared_drawings(game, illustrator.palette), **illustrator.drawings}
        self._sections: dict[str, Section] = {}

    def title_of(self, rule: str) -> str:
        return self.tr(f"{self.rules[rule].key}.title")

    def number_of(self, rule: Rule) -> str:
        chapter = self.outline.chapter_of(rule)
        return f"{self.outline.chapters.index(chapter) + 1}.{chapter.rules.index(rule) + 1}"

    def rule_for(self, decision: Decision) -> Rule | None:
        rules = map(self.outline.rule_for_decision, self.illustrator.topics_of(decision))
        return next(filter(None, rules), None)

    def section(self, rule: Rule) -> Section:
        if rule.id not in self._sections:
            self._sections[rule.id] = Section(
                rule,
                self.number_of(rule),
                self.title_of(rule.id),
                self.tr(f"{rule.key}.text", **self.illustrator.facts),
                [self._drawn(rule, figure) for figure in rule.figures],
            )
        return self._sections[rule.id]

    def _drawn(self, rule: Rule, figure: Figure) -> Captioned:
        if figure.kind not in self._drawings:
            raise figure.subject.error("unknown_key", word=figure.kind, hint="")
        block = self._drawings[figure.kind](figure.subject, self.tr)
        values = {**self.illustrator.facts, **(block.values if isinstance(block, Diagram) else {})}
        key = f"{rule.key}.{figure.id}"
        return Captioned(figure.id, block, self.tr(key, **values) if self.tr.has(key) else "")

    def search(self, sought: Sequence[str]) -> list[Section]:
        """The rules that have every word: by their titles, by their texts, and then by their lists.

        A list or gallery keeps only the items that have the words, unless its rule's title has.
        """
        by_title, by_text, by_item = [], [], []
        for section in map(self.section, self.rules.values()):
            items = list(_items_with(sought, section))
            if _has_all(sought, section.title):
                by_title.append(section)
            elif _has_all(sought, section.title, section.text, *_figure_words(section)):
                kept = [f for f in section.figures if isinstance(f.block, Diagram | Table)]
                by_text.append(replace(section, figures=[*kept, *items]))
            elif items:
                by_item.append(replace(section, text="", figures=items))
        by_text.sort(key=lambda section: -_mentions(sought, section.text))
        return [*by_title, *by_text, *by_item]


def _mentions(sought: Sequence[str], text: str) -> int:
    """One in bold, as where a term is explained, outweighs a few others."""
    bold = " ".join(text.split("**")[1::2])
    return sum(plain(text + bold * 3).casefold().count(word.casefold()) for word in sought)


def _has_all(sought: Sequence[str], *texts: str) -> bool:
    whole = plain(" ".join(texts)).casefold()
    return all(word.casefold() in whole for word in sought)


def _figure_words(section: Section) -> Iterator[str]:
    for figure in section.figures:
        if isinstance(figure.block, Diagram | Table):
            yield figure.caption
        if isinstance(figure.block, Table):
            yield from (cell for row in figure.block.rows for cell in row)


def _items_with(sought: Sequence[str], section: Section) -> Iterator[Captioned]:
    for figure in section.figures:
        block = figure.block
        if isinstance(block, Glossary | Gallery):
            items = [i for i in block.items if _has_all(sought, i.name, i.text, i.keywords)]
            if items:
                yield Captioned(figure.id, replace(block, items=items), figure.caption)
