"""The prescribed cards of a first game."""

from __future__ import annotations

from functools import cache

from boardgames_qt.models.ark_nova.board import BOARD, Figures
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import require_known
from boardgames_qt.models.core.data import load_data


class Hand(Figures, frozen=True):
    cards: tuple[str, ...]
    final_card: str = ""  # if there is none, one is dealt

    def __post_init__(self) -> None:
        require_known(self.cards, BASE.zoo_deck)
        require_known([self.final_card], ["", *BASE.final_deck(seats=1)])


class FirstGame(Figures, frozen=True):
    projects: tuple[str, ...]  # from the left, as many as the table takes
    hands: tuple[Hand, ...]  # in turn order

    def __post_init__(self) -> None:
        require_known(self.projects, BASE.base_projects)
        seats = max(BOARD.tables)
        if len(self.hands) < seats or len(self.projects) < BOARD.tables[seats].base_projects:
            raise ValueError(f"it must list the hands and projects for {seats} players")
        named = [*self.projects, *(c for h in self.hands for c in (*h.cards, h.final_card) if c)]
        if twice := [card for card in named if named.count(card) > 1]:
            raise ValueError(f"`{twice[0]}` is listed twice")


@cache
def first_game() -> FirstGame:
    return load_data("ark_nova/first_game.yaml", FirstGame)
