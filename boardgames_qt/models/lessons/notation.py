"""Moves as the lessons write them: `kind piece @place +pick *amount`, divided by semicolons."""

from __future__ import annotations

from boardgames_qt.models.core.values import Move

_PLACE = "@"
_PICK = "+"
_AMOUNT = "*"


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(_read_move(*part.split()) for part in text.split(";") if part.strip())


def _read_move(kind: str, *words: str) -> Move:
    def after(sign: str) -> list[str]:
        return [word.removeprefix(sign) for word in words if word.startswith(sign)]

    piece = next((word for word in words if word[0] not in (_PLACE, _PICK, _AMOUNT)), "")
    place = next(iter(after(_PLACE)), "")
    amount = next(map(int, after(_AMOUNT)), 0)
    return Move(kind, piece, place, tuple(after(_PICK)), amount)


def write_move(move: Move) -> str:
    place = move.place and f"{_PLACE}{move.place}"
    picks = (f"{_PICK}{pick}" for pick in move.picks)
    amount = f"{_AMOUNT}{move.amount}" if move.amount else ""
    return " ".join(filter(None, [move.kind, move.piece, place, *picks, amount]))
