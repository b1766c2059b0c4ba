"""Moving the tracks, and all else that a player gains without a choice."""

from __future__ import annotations

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD, BuildingKind
from boardgames_qt.models.ark_nova.cards import ZooCard
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import CONTINENTS, Effect, gain, signed
from boardgames_qt.models.ark_nova.ids import DONATION, PARTNER_ZOOS, WORKER, kept_id, suffix
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.maps import BORDER, GRID
from boardgames_qt.models.ark_nova.placement import bonuses_under
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo, without
from boardgames_qt.models.ark_nova.tiles import board_after
from boardgames_qt.models.core.hexgrid import cells_in

_TRACK = BOARD.conservation


def milestones_passed(state: State, zoo: Zoo, amount: int) -> list[int]:
    """The conservation spaces with an effect that this gain would reach."""
    spaces = [_TRACK.upgrade_at, *_TRACK.tiles_at]
    if not state.finals_discarded:
        spaces.append(_TRACK.discard_final_at)
    return [space for space in spaces if zoo.conservation < space <= zoo.conservation + amount]


def beyond_the_top(state: State, points: int) -> list[Effect]:
    """What reputation past the end of its track brings: appeal, or for one point the tile there."""
    top, source = BOARD.most.reputation, "reputation_track"
    if all(space != top for space, _ in state.bonus_tiles):
        return [gain("appeal", points, source)]
    tile = Effect("milestone", n=top, source=source)
    return [gain("appeal", points - 1, source), tile] if points > 1 else [tile]


def pay(play: Play, seat: int, price: int, source: str) -> None:
    play.move_track(seat, "money", -price, source)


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
            bonuses += beyond_the_top(play.state, beyond)
    play.move_track(seat, resource, amount, source)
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


def donate(play: Play, seat: int, price: int) -> None:
    state = play.state
    pay(play, seat, price, DONATION)
    if len(state.donations) < len(state.table.donations):
        state.donations += (seat,)
    if play.edition.counts_donations:
        state.zoos[seat].donated += 1
    receive(play, seat, "conservation", 1, DONATION)


def spend_tile(play: Play, seat: int, use: str) -> None:
    zoo = play.state.zoos[seat]
    zoo.kept = without(zoo.kept, use)
    play.tell("tile_spent", seat, kept_id(use), piece=kept_id(use))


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


def reef_effects(zoo: Zoo) -> list[Effect]:
    return [effect for card in zoo.animals for effect in zoo.edition.animals[card].reef]


def stir_the_reef(play: Play, seat: int) -> list[Effect]:
    """Returns what the zoo's reef dwellers give."""
    effects = reef_effects(play.state.zoos[seat])
    if dwellers := list(dict.fromkeys(effect.source for effect in effects)):
        play.tell("reef", seat, *dwellers, cards=dwellers)
    return effects


def covering_effects(zoo: Zoo, cells: int, bonus_times: int = 1) -> list[Effect]:
    """What covering these cells brings, whatever the building. The zoo is as it was just before."""
    layout = zoo.layout
    paying = 0 if zoo.perk("no_placement_bonus") else cells
    effects = []
    for cell, bonus in bonuses_under(layout, paying).items():
        effects += [zoo.edition.bonus_effect(bonus, cell)] * bonus_times
    for trigger in zoo.triggers("covered_beside"):
        terrain = getattr(layout, trigger.what) & (~zoo.covered | zoo.flooded)
        if beside := sum(bool(GRID.neighbours[cell] & terrain) for cell in cells_in(cells)):
            effects.append(replace(trigger.effect, n=trigger.effect.n * beside))
    for trigger in zoo.triggers("border_bonus_covered"):
        effects += [trigger.effect] * (paying & BORDER & layout.bonus_cells).bit_count()
    effects += power_of(zoo).on_building(zoo, cells)
    empty = layout.land & ~zoo.covered
    if empty and not empty & ~cells and layout.full_map_appeal and not zoo.was_full:
        effects.append(gain("appeal", layout.full_map_appeal, "full_map"))
    return effects


def _invites_animals(zoo: Zoo, kind: BuildingKind) -> bool:
    animals = (zoo.edition.animals[card] for card in zoo.animals)
    if not kind.aquarium:
        return any(animal.special == kind.id for animal in animals)
    is_first = all(building.kind not in zoo.edition.aquariums for building in zoo.buildings)
    return is_first and any(animal.aquarium is not None for animal in animals)


def pavilion_effects(zoo: Zoo, kind: BuildingKind) -> list[Effect]:
    triggers = zoo.triggers("pavilion_built") if kind.group == "pavilion" else ()
    return [trigger.effect for trigger in triggers if trigger.effect.source not in zoo.fired]


def building_effects(zoo: Zoo, kind: BuildingKind, cells: int) -> list[Effect]:
    """All that a new building brings, but for its icons. The zoo is as it was just before."""
    effects = [gain("appeal", kind.appeal, kind.id)] if kind.appeal else []
    effects += covering_effects(zoo, cells, kind.bonus_times)
    effects += pavilion_effects(zoo, kind)
    if _invites_animals(zoo, kind):
        effects.append(Effect("move_in", "" if kind.aquarium else kind.id, source=kind.id))
    return effects


def tile_icons(tile: str, edition: Edition = BASE) -> dict[str, int]:
    if tile in PARTNER_ZOOS:
        return {PARTNER_ZOOS[tile]: 1}
    university = edition.universities[suffix(tile)]
    icons = {"science": university.science} if university.science else {}
    return {**icons, university.category: 1} if university.category else icons


def pairs_of(zoo: Zoo) -> int:
    """Of a partner zoo and a university."""
    return min(len(zoo.partners), len(zoo.universities))


def take_tile(play: Play, seat: int, tile: str, from_supply: bool = False) -> None:
    """A partner zoo or a university goes to the map."""
    zoo, effects = play.state.zoos[seat], []
    pairs = pairs_of(zoo)
    play.state.tiles = board_after(play.state, tile, from_supply)
    play.tell("took_tile", seat, tile, tile=tile)
    if tile in PARTNER_ZOOS:
        bonus = zoo.layout.partner_zoo_bonuses[len(zoo.partners)]
        zoo.partners += (PARTNER_ZOOS[tile],)
    else:
        bonus = zoo.layout.university_bonuses[len(zoo.universities)]
        zoo.universities += (suffix(tile),)
        university = play.edition.universities[suffix(tile)]
        if university.reputation:
            effects.append(gain("reputation", university.reputation, tile))
        effects += signed(university.effects, tile)
    for earned in filter(None, (bonus, *zoo.layout.pair_bonuses[pairs : pairs_of(zoo)])):
        effects.append(play.edition.bonus_effect(earned, tile))
    play.arise(seat, effects + icons_enter(play, seat, tile_icons(tile, play.edition)))
