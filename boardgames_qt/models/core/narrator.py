"""Words one game's events, prompts and refusals, with its players' names."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from boardgames_qt.models.core.aids import ALL_AIDS, Aids
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.language import Formats, Translator, signed
from boardgames_qt.models.core.looks import Look, seat_looks
from boardgames_qt.models.core.player_names import shown_names
from boardgames_qt.models.core.rules import Rules
from boardgames_qt.models.core.values import Event, Refusal


class Narrator(Translator):
    """A translator that also knows the formats `{seat:player}` and `{id:piece}`.

    `{n:total}` is a total as it is shown, with `score_offset` added, and `{n:offset}` is the
    term that this adds to a sum: " + 100", or nothing. `{n:gain}` is " (+4)", or nothing while
    the live score is hidden. It also says how the seats look, and which figures the player wants to
    work out alone.
    """

    def __init__(
        self,
        language: str,
        rules: Rules[Any],
        names: Sequence[str],
        score_offset: int = 0,
        looks: Sequence[Look] = (),
        aids: Aids = ALL_AIDS,
    ) -> None:
        self.names = shown_names(names)
        self.looks = list(looks or seat_looks([None] * len(names)))
        self.aids = aids
        self.score_offset = score_offset
        formats: Formats = {
            "player": self.names.__getitem__,
            "piece": self.piece,
            "total": self.total,
            "offset": lambda _: f" + {score_offset}" if score_offset else "",
            "gain": self._gain,
        }
        super().__init__(language, formats)
        self._rules = rules

    def total(self, total: int) -> str:
        """Signed, as a distance from 0 is; with an offset it reads as a plain score."""
        return self.aids.score(self.sum_of([total]))

    def sum_of(self, totals: Sequence[int]) -> str:
        """Of finished games, each with its offset."""
        shown = signed(sum(totals) + self.score_offset * len(totals))
        return shown.removeprefix("+") if self.score_offset else shown

    def _gain(self, points: int) -> str:
        """With what joins it to the text before it, which a catalogue cannot begin with."""
        return self("aids.gain", text="", points=points) if self.aids.live_score else ""

    def look(self, seat: int | None) -> Look | None:
        return None if seat is None else self.looks[seat]

    def _key(self, name: str) -> str:
        own = f"{self._rules.game}.{name}"
        return own if self.has(own) else f"core.{name}"

    def piece(self, piece: str) -> str:
        return self.phrase(self._rules.name_piece(piece))

    def event(self, event: Event) -> str:
        """The log line for an event that has been through `Event.as_seen_by`."""
        kind = f"{event.kind}_secret" if event.secret else event.kind
        return self(self._key(f"event.{kind}"), seat=event.seat, **{**event.values, **event.secret})

    def prompt(self, decision: Decision) -> str:
        return self(self._key(f"prompt.{decision.kind}"), seat=decision.seat, **decision.values)

    def refusal(self, refusal: Refusal) -> str:
        reasons = (refusal, *refusal.also)
        return " ".join(self(self._key(f"refusal.{r.rule}"), **r.values) for r in reasons)

    def part(self, part: str) -> str:
        return self(f"{self._rules.game}.part.{part}")
