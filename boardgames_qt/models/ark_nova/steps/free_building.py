"""Putting a building up, free and unique buildings, and a second placement bonus."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from boardgames_qt.models.ark_nova.gains import building_effects, icons_enter, pavilion_effects
from boardgames_qt.models.ark_nova.ids import is_unique
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.maps import GRID, mask_named
from boardgames_qt.models.ark_nova.placement import legal_places, placement_faults
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Building, Frame, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.base import Step
from boardgames_qt.models.core.values import Values


def construct(play: Play, seat: int, move: Move) -> None:
    zoo, kind = play.state.zoos[seat], play.edition.buildings[move.piece]
    cells = mask_named(move.place.split("+"))
    effects = building_effects(zoo, kind, cells)
    zoo.fired += tuple(effect.source for effect in pavilion_effects(zoo, kind))
    zoo.add_building(Building(move.piece, cells))
    zoo.unplaced = without(zoo.unplaced, move.piece)
    play.tell("built", seat, move.place, kind=move.piece, place=move.place)
    if kind.icons:
        effects += icons_enter(play, seat, dict.fromkeys(kind.icons, 1))
    play.arise(seat, effects)


class FreeBuild(Step):
    decision = "build"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        for kind in frame.effect.kinds if frame.left else ():
            yield from [placement.move for placement in legal_places(zoo, kind)]

    def may_stop(self, frame: Frame) -> bool:
        return not is_unique(frame.effect.kinds[0])

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        frame.left -= 1
        construct(play, frame.seat, move)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"kinds": list(frame.effect.kinds)}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        return frame.step if self.may_stop(frame) else "build_unique"

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        if move.kind != "build":
            return ()
        if move.piece not in frame.effect.kinds:
            return [Refusal("other_building", {"kinds": list(frame.effect.kinds)})]
        return placement_faults(zoo, move.piece, move.place)


class ExtraBonus(Step):
    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        cells = zoo.layout.bonus_cells & ~zoo.covered
        return [Move("choose", cell) for cell in GRID.names_in(cells)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        bonus = play.state.zoos[frame.seat].layout.bonuses[GRID.cell_named[move.piece]]
        play.arise(frame.seat, [play.edition.bonus_effect(bonus, move.piece)])
