"""Moving the tracks, and all else that a player gains without a choice."""

from __future__ import annotations

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD, BuildingKind
from boardgames_qt.models.ark_nova.cards import ZooCard
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import CONTINENTS, Effect, gain
from boardgames_qt.models.ark_nova.ids import PARTNER_ZOOS, WORKER, suffix
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.maps import BORDER, GRID
from boardgames_qt.models.ark_nova.placement import bonuses_under
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo, without
from boardgames_qt.models.core.hexgrid import cells_in

_TRACK = BOARD.conservation
_FIELDS = {"x_token": "x_tokens"}


def milestones_passed(state: State, zoo: Zoo, amount: int) -> list[int]:
    """The conservation spaces with an effect that this gain would reach."""
    spaces = [_TRACK.upgrade_at, *_TRACK.tiles_at]
    if not state.finals_discarded:
        spaces.append(_TRACK.discard_final_at)
    return [space for space in spaces if zoo.conservation < space <= zoo.conservation + amount]


def _move_track(play: Play, seat: int, resource: str, amount: int, source: str) -> None:
    if amount:
        zoo, field = play.state.zoos[seat], _FIELDS.get(resource, resource)
        now = getattr(zoo, field) + amount
        setattr(zoo, field, now)
        play.tell("gain", seat, source, resource=resource, amount=amount, now=now, source=source)


def pay(play: Play, seat: int, price: int, source: str) -> None:
    _move_track(play, seat, "money", -price, source)


def receive(play: Play, seat: int, resource: str, amount: int, source: str) -> None:
    """Gain as much as the track takes, and set off the bonuses on the way."""
    zoo, bonuses, offered = play.state.zoos[seat], [], amount
    if resource == "appeal":
        amount = max(-zoo.appeal, min(amount, BOARD.most.appeal - zoo.appeal))
    elif resource == "x_token":
        amount = min(amount, BOARD.most.x_tokens - zoo.x_tokens)
    elif resource == "conservation":
        amount = min(amount, BOARD.most.conservation - zoo.conservation)
        for space in milestones_passed(play.state, zoo, amount):
            bonuses.append(Effect("milestone", n=space, source="conservation_track"))
    elif resource == "reputation":
        beyond = zoo.reputation + amount - BOARD.most.reputation
        amount = max(0, min(amount, zoo.reputation_cap - zoo.reputation))
        for space in range(zoo.reputation + 1, zoo.reputation + amount + 1):
            if bonus := BOARD.reputation.bonuses.get(space):
                bonuses.append(play.edition.bonus_effect(bonus, "reputation_track"))
        if beyond > 0 and zoo.reputation + amount == BOARD.most.reputation:
            bonuses.append(gain("appeal", beyond, "reputation_track"))
    _move_track(play, seat, resource, amount, source)
    if resource == "x_token" and amount < offered:
        play.tell("x_tokens_lost", seat, n=offered - amount, most=zoo.x_tokens)
    elif resource == "reputation" and amount < offered and zoo.reputation < BOARD.most.reputation:
        play.tell("reputation_lost", seat, n=offered - amount, most=zoo.reputation_cap)
    if bonuses:
        play.arise(seat, bonuses)


def advance_break(play: Play, seat: int, steps: int) -> None:
    state = play.state
    if steps := min(steps, state.break_left):
        state.break_left -= steps
        play.tell("break_token", seat, "break_track", steps=steps, left=state.break_left)
        if not state.break_left:
            receive(play, seat, "x_token", 1, "break_track")


def next_worker_bonus(zoo: Zoo) -> str | None:
    hired = zoo.workers - BOARD.start.workers
    return zoo.layout.worker_bonuses[hired] if zoo.workers < BOARD.most.workers else None


def hire(play: Play, seat: int) -> None:
    zoo = play.state.zoos[seat]
    if zoo.workers < BOARD.most.workers:
        bonus = next_worker_bonus(zoo)
        zoo.workers += 1
        play.tell("hired", seat, WORKER)
        if bonus:
            play.arise(seat, [play.edition.bonus_effect(bonus, WORKER)])


def upgrade(play: Play, seat: int, action: str) -> None:
    play.state.zoos[seat].upgraded += (action,)
    play.tell("upgraded", seat, action, action=action)


def move_action_card(play: Play, seat: int, action: str, slot: int) -> None:
    zoo = play.state.zoos[seat]
    others = without(zoo.row, action)
    zoo.row = (*others[: slot - 1], action, *others[slot - 1 :])
    play.tell("card_moved", seat, action, action=action, slot=slot)


def discard_finals(play: Play) -> None:
    """Everybody gives up a final scoring card, once in a game."""
    state = play.state
    if not state.finals_discarded:
        state.finals_discarded = True
        play.push(*(Frame("discard_final", seat) for seat in state.seats_from(state.seat)))


def icons_enter(play: Play, seat: int, icons: dict[str, int]) -> list[Effect]:
    """Add icons to a zoo and pay the rivals' sponsors. Returns what the own sponsors give."""
    zoo, effects = play.state.zoos[seat], list[Effect]()
    kinds = play.edition.categories + CONTINENTS
    new_kinds = sum(icon in kinds and icon not in zoo.icons for icon in icons)
    zoo.add_icons(icons)
    for trigger in zoo.triggers("icon_played"):
        effects += [trigger.effect] * icons.get(trigger.what, 0)
    for trigger in zoo.triggers("new_kind"):
        effects += [trigger.effect] * new_kinds
    for rival in play.state.seats_from(seat)[1:]:
        for trigger in play.state.zoos[rival].triggers("icon_played"):
            if trigger.any_zoo and trigger.what in icons:
                effect = trigger.effect
                receive(play, rival, effect.what, effect.n * icons[trigger.what], effect.source)
    return effects


def printed_gains(card: ZooCard) -> list[Effect]:
    tracks = ("appeal", "conservation", "reputation")
    return [gain(track, getattr(card, track), card.id) for track in tracks if getattr(card, track)]


def building_effects(zoo: Zoo, kind: BuildingKind, cells: int) -> list[Effect]:
    """All that placing a building would bring. The zoo is as it was just before."""
    layout = zoo.layout
    edition = zoo.edition
    effects = [gain("appeal", kind.appeal, kind.id)] if kind.appeal else []
    for cell, bonus in bonuses_under(layout, cells).items():
        effects.append(edition.bonus_effect(bonus, cell))
    for trigger in zoo.triggers("covered_beside"):
        terrain = getattr(layout, trigger.what) & ~zoo.covered
        if beside := sum(bool(GRID.neighbours[cell] & terrain) for cell in cells_in(cells)):
            effects.append(replace(trigger.effect, n=trigger.effect.n * beside))
    for trigger in zoo.triggers("border_bonus_covered"):
        effects += [trigger.effect] * (cells & BORDER & layout.bonus_cells).bit_count()
    effects += power_of(zoo).on_building(zoo, cells)
    empty = layout.land & ~zoo.covered
    if empty and not empty & ~cells:
        effects.append(gain("appeal", BOARD.full_map_appeal, "full_map"))
    if any(edition.animals[card].special == kind.id for card in zoo.animals):
        effects.append(Effect("move_in", kind.id, source=kind.id))
    return effects


def tile_icons(tile: str, edition: Edition = BASE) -> dict[str, int]:
    if tile in PARTNER_ZOOS:
        return {PARTNER_ZOOS[tile]: 1}
    science = edition.universities[suffix(tile)].science
    return {"science": science} if science else {}


def take_tile(play: Play, seat: int, tile: str) -> None:
    """A partner zoo or a university goes from the association board to the map."""
    zoo, effects = play.state.zoos[seat], []
    play.state.tiles = without(play.state.tiles, tile)
    play.tell("took_tile", seat, tile, tile=tile)
    if tile in PARTNER_ZOOS:
        bonus = zoo.layout.partner_zoo_bonuses[len(zoo.partners)]
        zoo.partners += (PARTNER_ZOOS[tile],)
    else:
        bonus = zoo.layout.university_bonuses[len(zoo.universities)]
        zoo.universities += (suffix(tile),)
        if reputation := play.edition.universities[suffix(tile)].reputation:
            effects.append(gain("reputation", reputation, tile))
    if bonus:
        effects.append(play.edition.bonus_effect(bonus, tile))
    play.arise(seat, effects + icons_enter(play, seat, tile_icons(tile, play.edition)))
