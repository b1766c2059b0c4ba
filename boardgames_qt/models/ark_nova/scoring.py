"""Income, the score and the winners."""

from __future__ import annotations

from typing import NamedTuple

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.counts import is_scored_last, size_of
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.ids import TOKENS
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.core.series import game_part
from boardgames_qt.models.core.values import Score

_BASIC_INCOME = (
    Effect("gain", "money", per="appeal_income", source="appeal_track"),
    Effect("gain", "money", per="kiosk_income", source="kiosk"),
)


class EndGain(NamedTuple):
    source: str
    resource: str
    amount: int


class FinalScore(NamedTuple):
    """The end effects, and the tracks after them."""

    gains: list[EndGain]
    appeal: int
    conservation: int
    target: int

    @property
    def total(self) -> int:
        return self.appeal - self.target

    def as_score(self) -> Score:
        parts = {"appeal": self.appeal, "conservation": self.conservation, "target": self.target}
        return Score(self.total, parts)


def income_effects(zoo: Zoo) -> list[Effect]:
    edition = zoo.edition
    effects = [*_BASIC_INCOME, *power_of(zoo).income(zoo)]
    for card in zoo.sponsors:
        effects += edition.sponsors[card].income
    for space in sorted(zoo.opened):
        edge = zoo.layout.left_edge[space]
        if edge.income:
            effects.append(edition.bonus_effect(edge.bonus, TOKENS[space]))
    return effects


def track_score(zoo: Zoo) -> int:
    """Appeal less the target number. The markers have met once it is 0 or more."""
    return zoo.appeal - BOARD.targets[zoo.conservation]


def final_score(state: State, seat: int) -> FinalScore:
    """The score if the game ended now.

    It counts the final scoring cards that the state shows, less the weakest while one of them
    is still to be discarded.
    """
    zoo = state.zoos[seat]
    finals, sponsors = state.edition.final_cards, state.edition.sponsors

    def paid(effect: Effect) -> EndGain:
        return EndGain(effect.source, effect.what, size_of(state, seat, effect))

    gains = [paid(finals[card].effect) for card in zoo.finals if card in finals]
    if gains and not state.finals_discarded:
        gains.remove(min(gains, key=lambda gain: gain.amount))
    endings = (effect for card in zoo.sponsors for effect in sponsors[card].end)
    gains += map(paid, sorted(endings, key=is_scored_last))

    def moved(track: str) -> int:
        reached: int = getattr(zoo, track) + sum(g.amount for g in gains if g.resource == track)
        return min(reached, int(getattr(BOARD.most, track)))

    conservation = moved("conservation")
    return FinalScore(gains, moved("appeal"), conservation, BOARD.targets[conservation])


def score(state: State, seat: int) -> Score:
    """That of the game on the table, or in a challenge the sum of its games so far."""
    own = game_score(state, seat)
    if state.challenge is None:
        return own
    totals = (*state.challenge.scores[: state.challenge.game], own.total)
    return Score(sum(totals), {game_part(n): total for n, total in enumerate(totals, 1)})


def game_score(state: State, seat: int) -> Score:
    """By the tracks while the game runs, so that it tells no secret; then with the end effects."""
    if state.phase in ("between", "over"):
        return final_score(state, seat).as_score()
    zoo = state.zoos[seat]
    return FinalScore([], zoo.appeal, zoo.conservation, BOARD.targets[zoo.conservation]).as_score()


def tie_break(zoo: Zoo) -> int:
    """The projects supported."""
    return len(zoo.opened)


def winners(state: State) -> list[int]:
    ranks = [(score(state, seat).total, tie_break(zoo)) for seat, zoo in enumerate(state.zoos)]
    if state.solo:
        return [0] if ranks[0][0] >= 0 else []
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
