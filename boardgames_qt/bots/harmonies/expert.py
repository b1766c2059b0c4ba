"""`expert` plays the game on from each good turn, and picks the likeliest win."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from boardgames_qt.bots.harmonies.evaluation import Judge
from boardgames_qt.bots.harmonies.foresight import Foresight
from boardgames_qt.bots.harmonies.playout import Playouts, guess
from boardgames_qt.bots.harmonies.quick_search import QuickSearch
from boardgames_qt.bots.harmonies.search import Colours, FullSearch, Option, TurnSearch
from boardgames_qt.bots.harmonies.sketch import Sketch
from boardgames_qt.bots.racing import race, worth_of_lead
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.models.harmonies.queries import rounds_in_bag
from boardgames_qt.models.harmonies.state import State

# A turn's worth before the playouts counts as so many deals, for each round that they play.
_HEAD_START = 3

Field = list[tuple[float, Option]]  # each turn with its head start


class Expert:
    """For the rest of one turn, with `hands` to choose from and `row` the cards on offer."""

    def __init__(
        self,
        profile: Profile,
        view: State,
        hands: Mapping[int | None, Colours],
        row: Sequence[str],
        chance: Chance,
    ) -> None:
        self._profile, self._budget = profile, profile.search
        self._view, self._hands, self._row, self._chance = view, hands, row, chance
        self._judge = Judge(profile.weights, view, view.seat)
        self._start = Sketch.of(view.player)

    def best_turn(self) -> Option:
        view, budget = self._view, self._budget
        if view.last_round or not rounds_in_bag(view):
            turns = self._every_turn()
            if not view.seats_to_follow:
                return turns[0]
            return self._winner([(0, turn) for turn in _best_of_each(turns, _takings)], None)

        search = QuickSearch(self._judge, budget["beam"], budget["cards"], budget["beam"])
        options = search.options(self._start, self._hands, self._row)
        foresight = Foresight(self._profile, self._judge, view, self._chance)
        if view.solo:
            return foresight.rank(options)[0]
        turns_left = max(self._judge.turns_left(option.line.sketch) for option in options)
        rounds = None if turns_left < budget["endgame"] else budget["rounds"]
        going_on = [option for option in options if not option.line.sketch.is_full]
        field = self._contenders(foresight.glance(going_on), rounds or turns_left)
        return self._winner(field + self._fillers(), rounds)

    def _contenders(self, options: list[Option], rounds: float) -> Field:
        # The empty cells decide when the game ends, which the evaluation judges worst.
        paces = _best_of_each(options, lambda option: option.line.sketch.board.empty_count)
        chosen = _best_of_each([*paces, *options], id)[: self._budget["contenders"]]
        return [(_HEAD_START * rounds * (one.worth - options[0].worth), one) for one in chosen]

    def _fillers(self) -> Field:
        """The best turns that bring on the last round."""
        spare = self._start.board.empty_count - BOX.ending_empty_cells
        if spare > max(map(len, self._hands.values())):
            return []
        turns = [turn for turn in self._every_turn() if turn.line.sketch.is_full]
        # With nobody to answer, what a turn takes from the table no longer matters.
        count = self._budget["contenders"] if self._view.seats_to_follow else 1
        return [(0, turn) for turn in _best_of_each(turns, _takings)[:count]]

    def _every_turn(self) -> list[Option]:
        """By points, and then by the tie-break. On a roomy board, only those that a beam finds."""
        budget = self._budget
        search: TurnSearch = FullSearch(self._judge)
        if self._start.board.empty_count > budget["exact_cells"]:
            search = TurnSearch(self._judge.with_horizon(0), budget["last_beam"], len(self._row))
        turns = search.options(self._start, self._hands, self._row)
        return sorted(turns, key=lambda turn: (-turn.worth, -turn.line.sketch.animal_cubes))

    def _winner(self, field: Field, rounds: int | None) -> Option:
        budget = self._budget
        playouts = Playouts(self._judge, self._view, budget["shortlist"], rounds)

        def play(running: list[Option]) -> list[float]:
            deal = guess(self._view, self._chance)
            return [worth_of_lead(*playouts.outcome(option, deal)) for option in running]

        def spent(deals: int) -> float:
            return max(deals / budget["deals"], playouts.effort / budget["effort"])

        return race(field, play, spent)


def _takings(option: Option) -> Hashable:
    return option.group, option.line.card


def _best_of_each(options: Iterable[Option], kind: Callable[[Option], Hashable]) -> list[Option]:
    """`options` come the best first."""
    firsts: dict[Hashable, Option] = {}
    for option in options:
        firsts.setdefault(kind(option), option)
    return list(firsts.values())
