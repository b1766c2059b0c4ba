"""Builds Harmonies positions for tests."""

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Move, Refusal
from boardgames_qt.models.harmonies import RULES
from boardgames_qt.models.harmonies.board import Board
from boardgames_qt.models.harmonies.components import KIND_OF
from boardgames_qt.models.harmonies.state import Player

LETTERS = {"w": "blue", "m": "gray", "t": "brown", "g": "green", "f": "yellow", "r": "red"}


def board(layout="", side="A"):
    """From "a1:ttg b1:w*": stacks from the bottom up, with a star for a cube.

    The letters are water, mountain, trunk, green, field and red.
    """
    built = Board.blank(side)
    for entry in layout.split():
        name, letters = entry.split(":")
        cell = built.grid.cell_named[name]
        built.set_kind(cell, KIND_OF[tuple(LETTERS[letter] for letter in letters.rstrip("*"))])
        built.cubes |= letters.endswith("*") << cell
    return built


def player(layout="", side="A", spirit="", **cards):
    return Player(
        board(layout, side), cards={**({spirit: 1} if spirit else {}), **cards}, spirit=spirit
    )


def game(seats=2, seed=1, side="A", spirits="false"):
    return RULES.start(seats, {"side": side, "spirits": spirits}, seed)[0]


def mid_turn(layout="", hand=(), seats=2, **cards):
    """A game in which the seat to move has this board and these cards, and has taken a group."""
    state = game(seats)
    state.players[state.seat] = player(layout, **cards)
    state.hand, state.took_group = [f"{colour}-1" for colour in hand], True
    state.row = ["wolf", "bee", "bat", "ray", "duck"][: len(state.row)]
    return state


def make(state, *words):
    events = RULES.apply(state, Move(*words))
    assert not isinstance(events, Refusal), events
    return events


def refused(state, *words):
    return RULES.check(state, Move(*words)).rule


def play_turn(state, clear=False):
    """Place a group on empty cells and end the turn. With `clear`, the board never fills."""
    while not state.took_group or state.hand:
        token = (state.hand or next(filter(None, state.groups)))[0]
        own = state.player.board
        make(state, "place", token, own.grid.names_in(own.land("empty"))[0])
    if clear:
        state.player.board = Board.blank(state.side)
    return make(state, "end")


def random_states(seats, seed, **options):
    state, chance = game(seats, seed, **options), Chance(seed)
    while decision := RULES.decision(state):
        yield state
        # Cubes come first, or random play would seldom place one.
        cubes = [move for move in decision.moves if move.kind == "cube"]
        RULES.perform(state, chance.choice(cubes or decision.moves))
