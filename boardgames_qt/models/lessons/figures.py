"""The figures in a lesson's words and goals, which are asked of the rules.

A figure is a game's *measure* with its arguments, such as `price 507`, taken where a stretch of
play begins. A word before it takes it otherwise:

    after money      where the stretch ends
    gain money       by how much the stretch raises it; `loss` is the reverse
    events bought    how many events of that kind the learner has in the stretch
    earlier ...      the same for the last stretch before it in which a move was made
    piece 507        that id, for the catalogues' `{name:piece}`
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from boardgames_qt.models.core.match import Match, Step
from boardgames_qt.models.lessons.course import LEARNER

Measures = Mapping[str, Callable[..., Any]]  # each takes a state, the seat and its arguments


class Stretch(NamedTuple):
    before: Any
    after: Any
    steps: Sequence[Step]
    earlier: Stretch | None = None


def stretch_of(match: Match[Any], start: int, earlier: Stretch | None = None) -> Stretch:
    """From that many steps into the match, to the learner's last move or else to the end."""
    steps = match.steps[start:]
    own = [count for count, step in enumerate(steps, 1) if step.seat == LEARNER]
    steps = steps[: max(own, default=len(steps))]
    states = match.states()
    after = match.rules.copy(states[start + len(steps)])
    return Stretch(match.rules.copy(states[start]), after, steps, earlier)


def figure_of(figure: str, stretch: Stretch, measures: Measures) -> Any:
    def measure(state: Any, name: str, *arguments: str) -> Any:
        return measures[name](state, LEARNER, *arguments)

    match figure.split():
        case ["piece", piece]:
            return piece
        case ["earlier", *words] if stretch.earlier is not None:
            return figure_of(" ".join(words), stretch.earlier, measures)
        case ["events", kind]:
            events = (event for step in stretch.steps for event in step.events)
            return sum(event.kind == kind and event.seat in (LEARNER, None) for event in events)
        case ["after", *words]:
            return measure(stretch.after, *words)
        case ["gain", *words]:
            return measure(stretch.after, *words) - measure(stretch.before, *words)
        case ["loss", *words]:
            return measure(stretch.before, *words) - measure(stretch.after, *words)
        case words:
            return measure(stretch.before, *words)
