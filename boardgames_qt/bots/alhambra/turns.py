"""The ways to play out the rest of a turn: purchases, a last action, and the placing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from itertools import permutations
from operator import itemgetter
from typing import NamedTuple

from boardgames_qt.bots.alhambra.evaluation import Judge
from boardgames_qt.bots.alhambra.majorities import after_sale
from boardgames_qt.bots.alhambra.palace_shape import extensions, ground_of
from boardgames_qt.bots.alhambra.purses import Purse, with_card
from boardgames_qt.bots.alhambra.sketch import COINS, Sketch
from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.components import TILES, Tile
from boardgames_qt.models.alhambra.kinds import Decision, Move
from boardgames_qt.models.alhambra.legality import ACTING, REDESIGNS, places_aside
from boardgames_qt.models.alhambra.palace import Cell, cell_id, with_tile
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, State


class Turn(NamedTuple):
    moves: tuple[Move, ...]
    sketch: Sketch
    waiting: tuple[Tile, ...] = ()


class TurnFinder:
    def __init__(self, judge: Judge, view: State, decision: Decision) -> None:
        self._judge, self._view, self._decision, self._seat = judge, view, decision, decision.seat
        self._search = judge.profile.search
        self._aside = places_aside(view)

    def turns(self, sketch: Sketch) -> list[Turn]:
        """Empty if the only actions are redesigns that gain nothing, or a pass."""
        waiting = tuple(TILES[entry.tile] for entry in self._view.waiting_for(self._seat))
        start = Turn((), sketch, waiting)
        if self._view.phase not in ACTING:
            return self._placed(start, self._search["placings"])
        redesigns = self._redesigns(start)
        found = []
        for chain in self._chains(start, 0):
            # Taking money changes nothing that placing depends on, so they share one search.
            built = self._placed(chain._replace(moves=()), 1)[0]
            for take in self._decision.moves:
                if take.kind == "take":
                    found.append(Turn((*chain.moves, take, *built.moves), self._took(built, take)))
            last = [*self._purchases(chain, 0, exact=False)]
            last += [self._redesigned(chain, move, after) for move, after in redesigns]
            if not any(self._view.display) and chain is not start and not last:
                # With no money to take, the turn goes on somehow: that is for the next decision.
                found.append(Turn(chain.moves, built.sketch))
            found += [self._placed(turn, 1)[0] for turn in last]
        return found

    def _chains(self, turn: Turn, first_slot: int) -> Iterator[Turn]:
        """Each set of exact purchases, the empty one too. Their order makes no difference."""
        yield turn
        for longer in self._purchases(turn, first_slot, exact=True):
            yield from self._chains(longer, self._view.market.index(longer.waiting[-1].id) + 1)

    def _purchases(self, turn: Turn, first_slot: int, exact: bool) -> Iterator[Turn]:
        seat = self._seat
        for slot, tile in list(enumerate(turn.sketch.market))[first_slot:]:
            if tile is None:
                continue
            purse = turn.sketch.purses[seat][slot]
            rest = self._judge.payments(purse, tile.price)[0 if exact else 1]
            if rest is not None:
                sketch = turn.sketch.copy()
                sketch.purses[seat][slot], sketch.market[slot] = rest, None
                move = Move("buy", tile.id, picks=self._cards(slot, purse, rest))
                yield Turn((*turn.moves, move), sketch, (*turn.waiting, tile))

    def _cards(self, slot: int, purse: Purse, rest: Purse) -> tuple[str, ...]:
        hand, cards = self._view.hands[self._seat], []
        for value, count in (Counter(purse) - Counter(rest)).items():
            cards += [card for card in hand if COINS[card] == (value, slot)][:count]
        return tuple(sorted(cards))

    def _took(self, turn: Turn, move: Move) -> Sketch:
        sketch = turn.sketch.copy()
        purses = sketch.purses[self._seat]
        for card in move.picks:
            value, slot = COINS[card]
            sketch.display.remove((value, slot))
            purses[slot] = with_card(purses[slot], value)
        return sketch

    def _redesigns(self, start: Turn) -> list[tuple[Move, State]]:
        """The few that gain most. One that gains nothing is left out, or a game could stall."""
        now, gains = self._holdings(start.sketch), []
        for move in self._decision.moves:
            if move.kind in REDESIGNS:
                after = self._view.copy()
                RULES.perform(after, move)
                gain = self._holdings(self._redesigned(start, move, after).sketch)
                gains.append((gain - now, move, after))
        best = nlargest(self._search["redesigns"], gains, key=itemgetter(0))
        return [(move, after) for gain, move, after in best if gain > 0]

    def _holdings(self, sketch: Sketch) -> float:
        judge, seat = self._judge, self._seat
        return (
            judge.races_lead(sketch, seat)
            + judge.ground_value(sketch.grounds[seat])
            + judge.reserve_value(sketch.reserves[seat])
        )

    def _redesigned(self, turn: Turn, move: Move, after: State) -> Turn:
        seat, sketch = self._seat, turn.sketch.copy()
        layout = after.palaces[seat]
        for *_, tile in set(layout) ^ set(sketch.layouts[seat]):
            kind = TILES[tile].kind
            race = sketch.races[kind]
            sketch.races[kind] = (*race[:seat], after.palace(seat).counts[kind], *race[seat + 1 :])
        sketch.layouts[seat], sketch.grounds[seat] = layout, ground_of(layout)
        sketch.reserves[seat] = len(after.reserves[seat])
        return Turn((*turn.moves, move), sketch, turn.waiting)

    def _placed(self, turn: Turn, count: int) -> list[Turn]:
        """The best ways to place the waiting tiles, by a beam search for each order."""
        width, finished = max(self._search["beam"], count), {}
        for order in permutations(turn.waiting):
            beam = [(0.0, turn._replace(waiting=()))]
            for number, tile in enumerate(order, 1):
                steps = [
                    (gain + more, one, where)
                    for gain, one in beam
                    for more, where in self._places(one.sketch, tile)
                ]
                best = nlargest(width if number < len(order) else count, steps, key=itemgetter(0))
                beam = [(gain, self._put(one, tile, where)) for gain, one, where in best]
            for gain, one in beam:
                finished[frozenset(one.moves)] = gain, one
        return [one for _, one in nlargest(count, finished.values(), key=itemgetter(0))]

    def _places(self, sketch: Sketch, tile: Tile) -> Iterator[tuple[float, Cell | str]]:
        judge, seat, race = self._judge, self._seat, sketch.races[tile.kind]
        built = judge.race_gain(tile.kind, race, seat, seat)
        built -= judge.ground_value(sketch.grounds[seat])
        for cell, ground in extensions(sketch.layouts[seat], tile.walls):
            yield built + judge.ground_value(ground), cell
        for place in self._aside:
            if place == COLLECTOR_PLACE:
                yield judge.race_gain(tile.kind, race, seat, judge.seats), place
            else:
                held = sketch.reserves[seat]
                kept = judge.reserve_value(held + 1) - judge.reserve_value(held)
                yield judge.race_gain(tile.kind, race, seat, None) + kept, place

    def _put(self, turn: Turn, tile: Tile, where: Cell | str) -> Turn:
        seat, sketch = self._seat, turn.sketch.copy()
        holder: int | None = None
        if not isinstance(where, str):
            layout = sketch.layouts[seat]
            sketch.grounds[seat] = dict(extensions(layout, tile.walls))[where]
            sketch.layouts[seat] = with_tile(layout, where, tile.id)
            holder, where = seat, cell_id(where)
        elif where == COLLECTOR_PLACE:
            holder = self._judge.seats
        else:
            sketch.reserves[seat] += 1
        sketch.races[tile.kind] = after_sale(sketch.races[tile.kind], holder)
        return Turn((*turn.moves, Move("place", tile.id, where)), sketch)
