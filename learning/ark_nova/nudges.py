"""Small random gifts and losses between turns.

Left to itself a player holds much money only when it has nothing to buy, and money would seem
worthless. What comes by chance shows what a thing is really worth.
"""

from __future__ import annotations

from collections.abc import Callable

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.effects import ACTIONS
from boardgames_qt.models.ark_nova.gains import tile_icons
from boardgames_qt.models.ark_nova.ids import PARTNER_ZOOS, suffix
from boardgames_qt.models.ark_nova.placement import legal_places
from boardgames_qt.models.ark_nova.state import Building, State, Zoo, without
from boardgames_qt.models.ark_nova.tiles import board_after, tile_faults
from boardgames_qt.models.core.chance import Chance

Nudge = Callable[[State, Zoo, Chance], None]
_SPARE_CARDS = 30  # the deck is left so many
_BUILDINGS = (*(f"enclosure_{size}" for size in range(1, 6)), "kiosk", "kiosk", "petting_zoo")


def _moved(amount: int, least: int, most: int, steps: range, chance: Chance) -> int:
    return min(most, max(least, amount + chance.choice(steps)))


def _money(_: State, zoo: Zoo, chance: Chance) -> None:
    zoo.money = max(0, zoo.money + chance.choice(range(-10, 12)))


def _x_tokens(_: State, zoo: Zoo, chance: Chance) -> None:
    zoo.x_tokens = _moved(zoo.x_tokens, 0, BOARD.most.x_tokens, range(-2, 3), chance)


def _appeal(_: State, zoo: Zoo, chance: Chance) -> None:
    zoo.appeal = _moved(zoo.appeal, 0, BOARD.most.appeal, range(-4, 7), chance)


def _conservation(_: State, zoo: Zoo, chance: Chance) -> None:
    zoo.conservation = _moved(zoo.conservation, 0, BOARD.most.conservation, range(-1, 3), chance)


def _reputation(_: State, zoo: Zoo, chance: Chance) -> None:
    most = max(zoo.reputation, zoo.reputation_cap)
    zoo.reputation = _moved(zoo.reputation, 1, most, range(-2, 3), chance)


def _workers(_: State, zoo: Zoo, chance: Chance) -> None:
    if zoo.layout.feature.strengths:
        return  # a worker hired twice would conceal more numbers than there are
    least = max(1, len(zoo.at_work))
    zoo.workers = _moved(zoo.workers, least, BOARD.most.workers, range(-1, 2, 2), chance)


def _action_row(_: State, zoo: Zoo, chance: Chance) -> None:
    zoo.row = tuple(chance.shuffled(zoo.row))


def _upgrade(_: State, zoo: Zoo, chance: Chance) -> None:
    """One card is turned over, or two so that another is upgraded in the place of one."""
    if zoo.upgraded and chance.below(4):
        zoo.upgraded = without(zoo.upgraded, chance.choice(zoo.upgraded))
        if not chance.below(4):
            return
    if others := [action for action in ACTIONS if action not in zoo.upgraded]:
        zoo.upgraded += (chance.choice(others),)


def _card(state: State, zoo: Zoo, chance: Chance) -> None:
    if zoo.hand and chance.below(2):
        lost = chance.choice(zoo.hand)
        zoo.hand = without(zoo.hand, lost)
        state.discards += (lost,)
    if len(state.deck) > _SPARE_CARDS and chance.below(4):
        zoo.hand += (state.deck.pop(),)


def _sponsor(state: State, zoo: Zoo, _: Chance) -> None:
    sponsors = state.edition.sponsors
    card = next((card for card in state.deck[_SPARE_CARDS:] if card in sponsors), None)
    if card is not None and not sponsors[card].building:
        state.deck.remove(card)
        zoo.sponsors += (card,)
        zoo.add_icons(sponsors[card].icons)


def _animal(state: State, zoo: Zoo, _: Chance) -> None:
    """It brings its icons, and needs no home."""
    animals = state.edition.animals
    card = next((card for card in state.deck[_SPARE_CARDS:] if card in animals), None)
    if card is not None and animals[card].standard_size:
        state.deck.remove(card)
        zoo.animals += (card,)
        zoo.add_icons(animals[card].icons)


def _tile(state: State, zoo: Zoo, chance: Chance) -> None:
    tiles = [tile for tile in state.tiles if not any(tile_faults(state, zoo, tile))]
    if not tiles:
        return
    tile = chance.choice(tiles)
    state.tiles = board_after(state, tile, from_supply=False)
    zoo.add_icons(tile_icons(tile, state.edition))
    if tile in PARTNER_ZOOS:
        zoo.partners += (PARTNER_ZOOS[tile],)
    else:
        zoo.universities += (suffix(tile),)


def _token(_: State, zoo: Zoo, chance: Chance) -> None:
    """Another of the left edge's tokens has gone in the place of the last."""
    others = [space for space in range(len(zoo.layout.left_edge)) if space not in zoo.opened]
    if zoo.opened and others:
        zoo.opened = (*zoo.opened[:-1], chance.choice(others))


def _building(_: State, zoo: Zoo, chance: Chance) -> None:
    kind = chance.choice(_BUILDINGS)
    is_a_second = kind == "petting_zoo" and any(b.kind == kind for b in zoo.buildings)
    if not is_a_second and (places := legal_places(zoo, kind)):
        zoo.add_building(Building(kind, chance.choice(places).cells))


NUDGES: dict[Nudge, int] = {
    _money: 8,
    _card: 8,
    _action_row: 6,
    _x_tokens: 3,
    _upgrade: 5,
    _token: 3,
    _appeal: 2,
    _reputation: 2,
    _building: 2,
    _conservation: 1,
    _workers: 1,
    _sponsor: 1,
    _animal: 1,
    _tile: 1,
}
_BAG = [one for one, copies in NUDGES.items() for _ in range(copies)]


def nudge(state: State, seat: int, chance: Chance) -> None:
    chance.choice(_BAG)(state, state.zoos[seat], chance)
