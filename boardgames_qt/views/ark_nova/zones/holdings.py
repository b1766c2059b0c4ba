"""What a seat holds on and beside its map: kept tiles, markers, cards, and tokens in mid-move."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova.card_text import bonus_text
from boardgames_qt.models.ark_nova.choices import Choices
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.ids import area_id, kept_id, split_of, suffix
from boardgames_qt.models.ark_nova.kinds import Move, StepKind
from boardgames_qt.models.ark_nova.maps import Area
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.ark_nova.zones.question import step_in

SPLITTING: tuple[StepKind, ...] = ("split", "unhouse")


class KeptTile(WordedRow, frozen=True):
    edition: Edition
    may_spend: bool

    @property
    def bonus(self) -> str:
        return suffix(self.id)

    def description(self, tr: Narrator) -> str:
        return tr.phrase(bonus_text(self.bonus, self.edition))


class Lodged(WordedRow, frozen=True):
    """A card in the store or the rescue station."""

    card: str  # "" if it lies face down
    is_stored: bool
    may_retrieve: bool = False

    def name(self, tr: Narrator) -> str:
        return tr.piece(self.card) if self.card else tr("ark_nova_table.rival.unknown_card")

    def description(self, tr: Narrator) -> str:
        key = "rescued" if not self.is_stored else "stored" if self.card else "stored_unseen"
        return tr(f"ark_nova_zoo.map.{key}")


class AreaState(WordedRow, frozen=True):
    """A continent whose marker is still there, or an area that pays once it is covered."""

    area: Area
    uncovered: int

    def name(self, tr: Narrator) -> str:
        return tr(f"ark_nova_zoo.area.{self.area.name}") if self.area.bonus else super().name(tr)


class TokenSpread(WordedRow, frozen=True):
    """Its id is the animal whose tokens the person at the screen is asked about."""

    suggested: tuple[str, ...]  # a kind of building for each token
    is_leaving: bool


def _is_asked(sight: Sight[State], seat: int) -> bool:
    return sight.decision is not None and seat == sight.seat


def kept_tiles(sight: Sight[State], choices: Choices, seat: int) -> Iterator[KeptTile]:
    for tile in map(kept_id, sight.view.zoos[seat].kept):
        may_spend = _is_asked(sight, seat) and bool(choices.now("spend", tile))
        yield KeptTile(tile, sight.view.edition, may_spend)


def lodged_cards(sight: Sight[State], choices: Choices, seat: int) -> Iterator[Lodged]:
    zoo = sight.view.zoos[seat]
    yield from (Lodged(card, card, is_stored=False) for card in zoo.rescued)
    for number, card in enumerate(zoo.stored):
        if card in zoo.edition.cards:
            may_retrieve = _is_asked(sight, seat) and bool(choices.now("retrieve", card))
            yield Lodged(card, card, is_stored=True, may_retrieve=may_retrieve)
        else:
            yield Lodged(f"stored:{number}", "", is_stored=True)


def areas(sight: Sight[State], seat: int) -> Iterator[AreaState]:
    zoo = sight.view.zoos[seat]
    for area in zoo.layout.feature.areas:
        if area.name not in zoo.claimed:
            yield AreaState(area_id(area.name), area, (area.cells & ~zoo.covered).bit_count())


def token_spread(sight: Sight[State], seat: int) -> Iterator[TokenSpread]:
    decision, step = sight.decision, step_in(sight)
    if decision is not None and seat == sight.seat and step in SPLITTING:
        suggested: Move = decision.suggested or decision.moves[0]
        tokens = tuple(split_of(suggested.piece))
        yield TokenSpread(decision.values["card"], tokens, is_leaving=step == "unhouse")
