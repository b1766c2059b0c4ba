"""The rows of Harmonies' item models: all that is drawn, and the words for it."""

from __future__ import annotations

from msgspec import Struct

from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.harmonies import queries
from boardgames_qt.models.harmonies.components import Stack
from boardgames_qt.models.harmonies.habitats import Habitat
from boardgames_qt.models.harmonies.scoring import Earning
from boardgames_qt.models.harmonies.state import HIDDEN


class Group(WordedRow, frozen=True):
    tokens: tuple[str, ...]
    may_be_taken: bool

    def name(self, tr: Narrator) -> str:
        return ", ".join(map(tr.piece, self.tokens)) or tr("harmonies_table.stack.empty")


class Grouped(WordedRow, frozen=True):
    """One token of a group, which is taken along with the others."""

    number: int
    group: Group

    def name(self, tr: Narrator) -> str:
        return tr("spoken.harmonies.grouped", token=self.id, number=self.number)

    def description(self, tr: Narrator) -> str:
        others = [token for token in self.group.tokens if token != self.id]
        return tr("spoken.harmonies.along_with", tokens=others)


class Bag(WordedRow, frozen=True):
    counts: dict[str, int]  # by colour
    rounds: int

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    def name(self, tr: Narrator) -> str:
        if not tr.aids.bag_counts:
            return tr("preferences.practice.hidden")
        return tr("harmonies_table.bag_tip", count=self.total, rounds=self.rounds)


class Slot(WordedRow, frozen=True):
    """A place in the row of cards."""

    card: str  # "" until it is refilled

    def name(self, tr: Narrator) -> str:
        return tr.piece(self.card) if self.card else tr("harmonies_table.stack.empty")


class Deck(WordedRow, frozen=True):
    count: int
    may_take_card: bool
    invites_swap: bool

    def name(self, tr: Narrator) -> str:
        return tr("harmonies_table.deck", count=tr.aids.count(self.count))


class InTurn(WordedRow, frozen=True):
    """Something that only the seat in turn has."""

    seat: int


class Turn(InTurn, frozen=True):
    may_take_card: bool

    def name(self, tr: Narrator) -> str:
        return tr.names[self.seat]


class TakenToken(InTurn, frozen=True):
    """One of the group that was taken, still to be placed."""


class OfferedSpirit(InTurn, frozen=True):
    card: str  # `HIDDEN` to the other seats

    def name(self, tr: Narrator) -> str:
        return tr("harmonies_table.spirits") if self.card == HIDDEN else tr.piece(self.card)

    def description(self, tr: Narrator) -> str:
        return "" if self.card == HIDDEN else tr.phrase(queries.spirit_effect(self.card))


class Share(Struct, frozen=True):
    """A tree, field, river or the like that a cell belongs to."""

    part: str
    kind: str  # the part, or for water what this side scores
    earning: Earning

    @property
    def points(self) -> int:
        return self.earning.points

    def text(self, tr: Narrator) -> str:
        key = f"harmonies_table.cell.{self.kind}"
        if not self.points and tr.has(f"{key}_idle"):
            key += "_idle"
        return tr(
            key,
            points=self.points,
            size=len(self.earning.cells),
            count=len(self.earning.colours),
            card=self.earning.card,
        )


class Cell(WordedRow, frozen=True):
    stack: Stack
    tokens: tuple[str, ...]
    cube: str
    shares: tuple[Share, ...]

    def name(self, tr: Narrator) -> str:
        return tr("harmonies_table.cell.name", cell=self.id, land=self.stack.land)

    def description(self, tr: Narrator) -> str:
        land = tr(f"harmonies_table.stack.{self.stack.land}")
        return f"{land}\n{tr.piece(self.cube)}" if self.cube else land

    def score_text(self, tr: Narrator) -> str:
        shares = self.shares if tr.aids.live_score else ()
        return "\n".join([self.name(tr), *(share.text(tr) for share in shares)])


class Held(WordedRow, frozen=True):
    """A card that a seat has taken."""

    placed: int
    points: int
    is_finished: bool
    habitat: Habitat | None  # one that would take its next cube

    def description(self, tr: Narrator) -> str:
        if self.habitat is None:
            return ""
        return tr("harmonies_table.warning.card", card=self.id, cell=self.habitat.cube_cell)


class Standing(WordedRow, frozen=True):
    total: int
    parts: dict[str, int]  # only those in play
    earnings: dict[str, list[Earning]]
    empty_cells: int
    spirit: str

    def name(self, tr: Narrator) -> str:
        return tr("harmonies_table.score")

    def description(self, tr: Narrator) -> str:
        parts = self.parts.items()
        return "\n".join(f"{tr.part(part)} {tr.aids.score(points)}" for part, points in parts)

    def empty_cells_text(self, tr: Narrator) -> str:
        return tr("harmonies_table.empty_cells", count=self.empty_cells)


class LastRound(WordedRow, frozen=True):
    def name(self, tr: Narrator) -> str:
        return tr("harmonies_table.last_round")


class Suns(WordedRow, frozen=True):
    """A solo game's rating, if it ended now."""

    rating: queries.Rating
    awaits_spirit: bool  # the bonus depends on it, so there is no sum yet
    is_over: bool

    def name(self, tr: Narrator) -> str:
        return tr.part("suns")

    def description(self, tr: Narrator) -> str:
        if not tr.aids.live_score:
            return tr("preferences.practice.hidden")
        lines = [] if self.awaits_spirit else [self.sum_text(tr)]
        if self.rating.points_to_next and not self.is_over:
            lines.append(tr("harmonies_table.suns.next", points=self.rating.points_to_next))
        return "\n".join(lines)

    def sum_text(self, tr: Narrator) -> str:
        rating = self.rating
        bonus = rating.suns - rating.by_score
        return tr("harmonies_table.suns.sum", suns=rating.suns, score=rating.by_score, bonus=bonus)
