"""Ark Nova's score pad: the two tracks, and what the end of the game adds to them."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames_qt.models.ark_nova import scoring
from boardgames_qt.models.ark_nova.park import FIGURES, Park
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.models.core.pad import (
    Choice,
    Field,
    Filling,
    Form,
    Numbers,
    Outcome,
    Pad,
    Subtotal,
    Tally,
    option_choices,
)
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.registry import GAMES

_TRACKS = ("appeal", "conservation")
_FINAL_ICONS = {"conservation": "conservation", "appeal": "appeal", "target": "end"}
_MOST = {figure: most for figure, (_, most) in FIGURES.items()}
_ON_THE_TRACKS = tuple(
    Field(
        track,
        Phrase(f"ark_nova.part.{track}"),
        track,
        _MOST[track],
        note=Phrase("ark_nova_pad.marker"),
    )
    for track in _TRACKS
)
_AT_THE_END = tuple(
    Field(
        f"end_{track}",
        Phrase(f"ark_nova_pad.end_{track}"),
        track,
        _MOST[track],
        note=Phrase("ark_nova_pad.end_note"),
        is_optional=True,
    )
    for track in _TRACKS
)
_PROJECTS = Field(
    "projects_supported",
    Phrase("ark_nova_scorer.figure.projects_supported"),
    "project",
    _MOST["projects_supported"],
    note=Phrase("pad.tie_break"),
    is_optional=True,
)


def _park(numbers: Numbers) -> Park:
    """A zoo with no cards, whose markers have made their last moves."""

    def reached(track: str) -> int:
        return min(numbers[track] + numbers[f"end_{track}"], _MOST[track])

    return Park(
        appeal=reached("appeal"),
        conservation=reached("conservation"),
        projects_supported=numbers.get(_PROJECTS.id, 0),
    )


class ArkNovaPad(Pad[ArkNovaTableau]):
    game = "ark_nova"

    def choices(self, filling: Filling) -> list[Choice]:
        return option_choices(GAMES[self.game], len(filling.players))

    def form(self, filling: Filling) -> Form:
        fields = (*_ON_THE_TRACKS, *_AT_THE_END)
        if len(filling.players) == 1:
            return Form(fields)
        return Form((*fields, _PROJECTS), tie_break=_PROJECTS.id)

    def tally(self, filling: Filling, players: Sequence[Numbers], neutral: Numbers) -> Tally:
        outcome = self.outcome_of(ArkNovaTableau(tuple(map(_park, players))))
        subtotals = [
            Subtotal(
                Phrase(f"ark_nova_pad.final.{part}"),
                icon,
                [score.parts[part] for score in outcome.scores],
            )
            for part, icon in _FINAL_ICONS.items()
        ]
        return Tally(replace(outcome, options=filling.answers), subtotals=subtotals)

    def outcome_of(self, tableau: ArkNovaTableau) -> Outcome:
        state = tableau.position().state
        scores = [scoring.score(state, seat) for seat in range(len(tableau.players))]
        return Outcome(scores, scoring.winners(state), self._options_on(tableau))

    def _options_on(self, tableau: ArkNovaTableau) -> dict[str, str]:
        """Players on different maps have drafted them."""
        first, *others = {park.map for park in tableau.players}
        seen = {"map": "draft" if others else first} | dict.fromkeys(
            tableau.edition.options, "true"
        )
        known = {option.name: option.choices for option in GAMES[self.game].options}
        return {name: choice for name, choice in seen.items() if choice in known.get(name, ())}
