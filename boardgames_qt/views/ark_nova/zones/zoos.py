"""What each seat has in front of it: figures, map, buildings, tiles, icons and action cards."""

from collections.abc import Iterator

from msgspec.structs import replace

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova import queries, scoring
from boardgames_qt.models.ark_nova.card_text import (
    amount_text,
    bonus_name,
    building_name,
    effect_text,
    map_name,
    map_text,
)
from boardgames_qt.models.ark_nova.choices import Choices
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.housing import enclosure_size
from boardgames_qt.models.ark_nova.ids import EXTRA_HIRE, TOKENS
from boardgames_qt.models.ark_nova.kinds import Move, StepKind
from boardgames_qt.models.ark_nova.maps import EdgeBonus, ZooMap, mask_named, place_id
from boardgames_qt.models.ark_nova.rebuilding import cut_down_money
from boardgames_qt.models.ark_nova.state import Building, State, Zoo
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Phrase, Score
from boardgames_qt.views.ark_nova.zones.question import step_in
from boardgames_qt.views.ark_nova.zones.residents import Residents

_REBUILDING: tuple[StepKind, ...] = ("cut_down", "grow", "lift")


class Standing(WordedRow, frozen=True):
    seat: int
    map: str  # "" until it is chosen
    resources: dict[str, int]  # by icon
    score: Score
    free_workers: int
    is_deciding: bool

    def name(self, tr: Narrator) -> str:
        return tr.names[self.seat]

    def description(self, tr: Narrator) -> str:
        return tr("ark_nova_table.zoo.score_tip", total=self.score.total, **self.score.parts)


class IncomePart(WordedRow, frozen=True):
    effect: Effect
    size: int
    text: Phrase

    def name(self, tr: Narrator) -> str:
        return tr("ark_nova_table.break.item", what=self.text, source=self.effect.source)


class Terrain(WordedRow, frozen=True):
    """Its id is the map's. There is no row until that is chosen."""

    layout: ZooMap
    covered: int
    strengths: tuple[int, ...]  # of the action cards' slots

    @property
    def holds_cards(self) -> bool:
        return bool(self.layout.feature.places)

    def name(self, tr: Narrator) -> str:
        return tr.phrase(map_name(self.id))

    def description(self, tr: Narrator) -> str:
        power = map_text(self.layout)
        return tr.phrase(power) if power else ""


class Built(WordedRow, frozen=True):
    """Its id is its place."""

    building: Building
    room: int = 0  # a standard enclosure's size, or a special one's free spaces
    resident: str = ""  # of a standard enclosure
    lodgers: tuple[str, ...] = ()  # of a special one: an animal for each space that it takes
    guests: tuple[str, ...] = ()  # of an aquarium: the animals that take no space
    refund: int = 0  # for cutting it down

    def name(self, tr: Narrator) -> str:
        return tr.phrase(building_name(self.building.kind))

    def description(self, tr: Narrator) -> str:
        return tr.piece(self.id)


class EdgeSpace(WordedRow, frozen=True):
    """Its id is its token's."""

    printed: EdgeBonus
    is_open: bool

    def description(self, tr: Narrator) -> str:
        return tr.phrase(bonus_name(self.printed.bonus))


class Staff(WordedRow, frozen=True):
    """The tiles and workers at the side of the map."""

    partners: tuple[str, ...]
    universities: tuple[str, ...]
    workers: int
    at_work: tuple[str, ...]

    def name(self, tr: Narrator) -> str:
        return tr("ark_nova_table.rival.worker", n=self.workers - len(self.at_work))


class IconCount(WordedRow, frozen=True):
    count: int
    cards: tuple[str, ...]

    def name(self, tr: Narrator) -> str:
        return tr("ark_nova_table.rival.icon", icon=self.id, n=self.count)

    def description(self, tr: Narrator) -> str:
        return tr("ark_nova_table.zoo.icons", icon=self.id, n=self.count)


class ZooOptions(WordedRow, frozen=True):
    """What the person at the screen may do on the board in front."""

    choosable: dict[str, Move]  # by cell, building or worker
    may_sell: bool
    is_associating: bool
    usable_tokens: tuple[str, ...]
    may_send_worker: bool
    may_hire: bool  # by the Association card's extra
    may_boost: bool
    may_lodge: bool  # a card, in the store or the rescue station
    rebuilding: StepKind | None  # the step, if it handles buildings that stand
    growable: int  # the cells of the enclosures that can grow, and of what they can grow onto

    def name(self, tr: Narrator) -> str:
        return tr("ark_nova_table.zoo.options")


def shown_zoo(view: State, seat: int) -> Zoo:
    """The state leaves the end effects off the tracks."""
    zoo = view.zoos[seat]
    if view.phase != "over":
        return zoo
    final = queries.final_score(view, seat)
    return replace(zoo, appeal=final.appeal, conservation=final.conservation)


def standing(sight: Sight[State], seat: int) -> Iterator[Standing]:
    zoo = shown_zoo(sight.view, seat)
    resources = {
        "money": zoo.money,
        "x_token": zoo.x_tokens,
        "reputation": zoo.reputation,
        "appeal": zoo.appeal,
        "conservation": zoo.conservation,
    }
    yield Standing(
        "standing",
        seat,
        map=zoo.map if zoo.has_map else "",
        resources=resources,
        score=scoring.game_score(sight.view, seat),
        free_workers=zoo.free_workers,
        is_deciding=sight.deciding_seat == seat,
    )


def income(sight: Sight[State], seat: int) -> Iterator[IncomePart]:
    for number, (effect, size) in enumerate(queries.income(sight.view, seat).items):
        is_gain = effect.do == "gain"
        text = (
            amount_text(effect.what, size) if is_gain else effect_text(effect, sight.view.edition)
        )
        yield IncomePart(str(number), effect, size, text)


def terrain(sight: Sight[State], seat: int) -> Iterator[Terrain]:
    zoo = sight.view.zoos[seat]
    if zoo.has_map:
        strengths = tuple(zoo.slot_strength(slot + 1) for slot in range(len(zoo.row)))
        yield Terrain(zoo.map, zoo.layout, zoo.covered, strengths)


def buildings(sight: Sight[State], seat: int) -> Iterator[Built]:
    zoo = sight.view.zoos[seat]
    residents = Residents(sight.history, seat, zoo)
    for building in zoo.buildings:
        kind = zoo.edition.buildings[building.kind]
        is_standard = kind.group == "standard"
        room = enclosure_size(zoo, building) if is_standard else kind.capacity - building.used
        place = place_id(building.cells)
        cards = residents.of(building)
        if is_standard:
            refund = cut_down_money(zoo, building)
            yield Built(place, building, room, resident=cards[-1] if cards else "", refund=refund)
        else:
            guests = tuple(residents.guests_of(building))
            yield Built(place, building, room, lodgers=tuple(cards), guests=guests)


def left_edge(sight: Sight[State], seat: int) -> Iterator[EdgeSpace]:
    zoo = sight.view.zoos[seat]
    printed = zoo.layout.left_edge if zoo.has_map else ()
    for space, (token, bonus) in enumerate(zip(TOKENS, printed, strict=False)):
        yield EdgeSpace(token, bonus, space in zoo.opened)


def staff(sight: Sight[State], seat: int) -> Iterator[Staff]:
    zoo = sight.view.zoos[seat]
    yield Staff("staff", zoo.partners, zoo.universities, zoo.workers, zoo.at_work)


def icons(sight: Sight[State], seat: int) -> Iterator[IconCount]:
    zoo = sight.view.zoos[seat]
    edition = zoo.edition
    cards = [
        *map(edition.animals.__getitem__, zoo.animals),
        *map(edition.sponsors.__getitem__, zoo.sponsors),
    ]
    for icon, count in queries.icon_totals(sight.view, seat).items():
        yield IconCount(icon, count, tuple(card.id for card in cards if icon in card.icons))


def _cells_of_builds(choices: Choices) -> int:
    return mask_named(cell for way in choices.now("build") for cell in way.move.place.split("+"))


def zoo_options(sight: Sight[State], choices: Choices, seat: int) -> Iterator[ZooOptions]:
    if sight.decision is not None and seat == sight.seat:
        step = step_in(sight)
        yield ZooOptions(
            "options",
            choosable={way.move.piece: way.move for way in choices.now("choose")},
            may_sell=bool(choices.now("sell")),
            is_associating=step == "association_action",
            usable_tokens=tuple(t for t in TOKENS if choices.allows("association", "support", t)),
            may_send_worker=choices.allows("association", "task"),
            may_hire=bool(choices.now("extra", EXTRA_HIRE)),
            may_boost=bool(choices.now("boost")),
            may_lodge=step == "store" or bool(choices.now("rescue")),
            rebuilding=step if step in _REBUILDING else None,
            growable=_cells_of_builds(choices) if step == "grow" else 0,
        )
