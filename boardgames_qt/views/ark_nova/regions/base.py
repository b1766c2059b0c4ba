"""What all of Ark Nova's regions are given, and the pieces that several of them show."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.views.ark_nova.art.buildings import loose_building
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.geometry import building_outline, building_rect
from boardgames_qt.views.ark_nova.art.icons import Bonus, Icon, bonus_tip, icon_tip
from boardgames_qt.views.ark_nova.art.pieces import PlayerToken
from boardgames_qt.views.ark_nova.art.small_card import SmallCard, plan_rect
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.card_faces import Printing
from boardgames_qt.views.ark_nova.draft import Draft
from boardgames_qt.views.ark_nova.gestures.association import support_with
from boardgames_qt.views.ark_nova.gestures.building import grab_shape
from boardgames_qt.views.ark_nova.gestures.cards import grab_card, toggle_card
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.ark_nova.sprites import (
    BLANK,
    DISC,
    Z_CARD,
    Z_PIECE,
    capitalised,
    invitation,
    words,
)
from boardgames_qt.views.ark_nova.tabs import Tab
from boardgames_qt.views.ark_nova.zones.boards import Shape
from boardgames_qt.views.ark_nova.zones.cards import LiveCard
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.layout import REST, around, inset, rows
from boardgames_qt.views.table.region import Region, Words
from boardgames_qt.views.table.sheets import SheetStack, sheet_frame
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite, polygon_in

P = ParamSpec("P")
T = TypeVar("T")
SheetKey = int | Literal["browser", "discards", "final", "projection"]  # a number is a rival's seat


class Context(NamedTuple):
    words: Words
    printing: Printing
    draft: Callable[[], Draft]
    mover: Mover
    sheets: SheetStack[SheetKey]


class ArkNovaRegion(Region):
    def __init__(self, context: Context) -> None:
        super().__init__(context.words)
        self.printing = context.printing
        self.edition = context.printing.edition
        self.sheets = context.sheets
        self._mover = context.mover

    def gesture(
        self, does: Callable[Concatenate[Mover, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Callable[[], T]:
        """For a sprite's `click` or `grab`. It puts away a rival's zoo, which hides your own."""

        def perform() -> T:
            if isinstance(self.sheets.opened, int):
                self.sheets.open(None)
            return does(self._mover, *args, **kwargs)

        return perform

    def submitting(self, move: Move) -> Callable[[], object]:
        return partial(self._mover.controls.submit, move)

    def showing(self, tab: Tab) -> Callable[[], object]:
        return partial(self._mover.tabs.show, tab)

    def card(self, card: str, rect: QRectF, z: float = Z_CARD) -> Sprite:
        return self.printing.sprite(self.tr, card, rect, z)

    def bonus(self, bonus: str, income: bool = False) -> Bonus:
        return Bonus(bonus, income, self.edition)

    def bonus_tip(self, bonus: str, income: bool = False) -> str:
        return bonus_tip(self.tr, bonus, income, self.edition)

    def frame(self, rect: QRectF, title: str = "") -> list[Sprite]:
        return sheet_frame("sheet", rect, Z_PANEL, title, self.sheets.close_top, PALETTE, self.tr)

    def missing_map(self, id_: str, area: QRectF, size: int) -> Iterator[Sprite]:
        """The place of a map that has still to be chosen."""
        yield Sprite(id_, Plate(), area, 1)
        yield words(f"{id_}:note", self.tr("ark_nova_table.zoo.no_map"), inset(area, 4), size)

    def shape_tray(
        self, shape: Shape, tray: QRectF, radius: float, name_lines: int = 1
    ) -> Iterator[Sprite]:
        """A building to pick up, with its price. All of the tray is its handle."""
        tr = self.tr
        kind = self.edition.buildings[shape.kind]
        id_ = f"shape:{shape.id}"
        # With one more built it is a new piece, so the one in the hand does not glide back.
        piece = f"{id_}:{shape.built}"
        has_rule = kind.group in ("kiosk", "pavilion")
        about = icon_tip(tr, kind.id) if has_rule else capitalised(shape.name(tr))
        if shape.is_extra:
            about += "\n" + tr("ark_nova_zoo.shape.extra_tip")
        plate = Plate("#30f5bd55", "#90f5bd55") if shape.is_extra else Plate()
        handle = Sprite(id_, plate, tray, 1, tip=f"{about}\n{tr('ark_nova_table.market.turning')}")
        handle.row = shape
        handle.grab = self.gesture(grab_shape, kind.id, piece, shape.amount)
        yield handle
        if shape.is_asked_for:
            yield invitation(handle)

        opacity = 1 if shape.is_possible or shape.is_lifted else 0.4
        room, foot = rows(inset(tray, 3, 12, 1), [REST, 4 + 12 * name_lines], 2)
        foot = inset(foot, -1, 0, 0)
        coin = QRectF(tray.right() - 21, tray.y() + 1, 20, 20)
        rect = self._clear_of(coin, kind.id, radius, room)
        art = loose_building(kind.id, 0, shape.used, tr.looks[shape.seat], self.edition)
        yield Sprite(piece, art, rect, Z_PIECE, opacity, glides=True)
        yield words(f"{id_}:name", shape.short_name(tr), foot, 12 if name_lines == 1 else 11)
        if shape.price is not None:
            yield Sprite(f"{id_}:price", Icon("money", shape.price), coin, Z_PIECE + 1, opacity)

    def _clear_of(self, coin: QRectF, kind: str, radius: float, room: QRectF) -> QRectF:
        """Where a building lies: as high in the room as it can without touching the coin."""
        whole = building_rect(kind, 0, radius, self.edition).size()
        size = whole * min(1, room.width() / whole.width(), room.height() / whole.height())
        rect = around(room.center(), size.width(), size.height())
        rim = polygon_in(rect, building_outline(kind, 0, self.edition))
        if rim.intersects(polygon_in(coin, DISC)):
            return self._clear_of(coin, kind, radius, room.adjusted(0, 2, 0, 0))
        return rect


class CardRegion(ArkNovaRegion):
    """One with cards that the player can handle."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picks = self.watch(lambda: context.draft().picks)
        self._supporting = self.watch(lambda: context.draft().supporting_cards)
        self._is_selling = self.watch(lambda: context.draft().is_selling)

    def live_card(self, card: LiveCard, rect: QRectF, z: float = Z_CARD) -> Iterator[Sprite]:
        """With the signs of what it can do or was chosen for."""
        is_picked = card.id in self._picks()
        rect = rect.translated(0, -6 if is_picked else 0)
        sprite = self.printing.sprite(self.tr, card.id, rect, z, card.cost)
        sprite.row = card
        sprite.click = self._click_for(card)
        sprite.grab = self.gesture(grab_card, card.id)
        yield sprite
        yield from self._building_handle(card.id, sprite)
        if card.marker is not None:
            yield from self._mark(card, card.marker, sprite)
        if is_picked:
            id_ = f"picked:{card.id}"
            sign = Icon("unmet" if card.picking and card.picking.is_given_up else "met")
            # On the picture, clear of the price, the conditions and the icons.
            spot = around(rect.topLeft() + QPointF(rect.width() * 0.56, rect.width() * 0.42), 26)
            yield Sprite(id_, Halo(PALETTE.accent), rect, z + 0.005, glides=True)
            yield Sprite(
                f"{id_}:sign", sign, spot, z + 0.006, glides=True, row=said("spoken.is_chosen")
            )
        elif self._is_usable(card):
            yield invitation(sprite)

    def _mark(self, card: LiveCard, seat: int, face: Sprite) -> Iterator[Sprite]:
        """On the picture's left, clear of the sign of a picked card."""
        width = face.rect.width()
        spot = around(face.rect.topLeft() + QPointF(width * 0.24, width * 0.56), width * 0.36)
        token = PlayerToken(self.tr.looks[seat])
        face.tip = "\n".join(filter(None, [face.tip, card.about_mark(self.tr)]))
        rim = inset(spot, -2)  # or it would be lost on an animal of its own colour
        ground = Plate("#ffffff", "#1c1712", rim.width() / 2)
        yield Sprite(f"mark:{card.id}:rim", ground, rim, face.z + 0.002, glides=True)
        yield Sprite(f"mark:{card.id}", token, spot, face.z + 0.003, glides=True)

    def _building_handle(self, card: str, face: Sprite) -> Iterator[Sprite]:
        """The shape on a sponsor's face can be lifted, to try its fit before playing the card."""
        sponsor = self.edition.sponsors.get(card)
        if sponsor and sponsor.building and isinstance(face.art, SmallCard):
            id_ = f"plan:{card}"
            yield Sprite(
                id_,
                BLANK,
                plan_rect(face.rect),
                face.z + 0.004,
                tip=self.tr("ark_nova_table.carry.try_unique"),
                zoom=face.zoom,
                row=said("spoken.ark_nova.try_building", card=card),
                click=face.click,
                grab=self.gesture(grab_shape, sponsor.building, id_),
            )

    def _click_for(self, card: LiveCard) -> Callable[[], object] | None:
        """What a click does, where that is not to pick the card up."""
        if self._is_selling():
            return self.submitting(Move("sell", card.id))
        if card.id in self._supporting():
            return self.gesture(support_with, card.id)
        if card.picking is not None:
            return self.gesture(toggle_card, card.id)
        return self.submitting(card.taking) if card.taking else None

    def _is_usable(self, card: LiveCard) -> bool:
        if self._is_selling():
            return card.is_for_sale
        if self._supporting():
            return card.id in self._supporting()
        return len(self._picks()) < card.picking.most if card.picking else card.is_usable
