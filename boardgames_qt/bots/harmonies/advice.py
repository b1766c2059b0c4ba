"""Harmonies' advisor: its moves in words, and what a position is worth."""

from __future__ import annotations

from boardgames_qt.bots.advice import ADVISING_LEVEL
from boardgames_qt.bots.advisor import Advisor, Remark
from boardgames_qt.bots.harmonies import coach
from boardgames_qt.bots.harmonies.evaluation import Judge
from boardgames_qt.bots.harmonies.reasons import Contrast
from boardgames_qt.bots.harmonies.reply import best_reply
from boardgames_qt.bots.harmonies.sketch import Sketch
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.harmonies.components import CARD_OF, COLOUR_OF
from boardgames_qt.models.harmonies.kinds import Decision, Move
from boardgames_qt.models.harmonies.scoring import score
from boardgames_qt.models.harmonies.state import State


def _phrase(key: str, **values: object) -> Phrase:
    return Phrase(f"harmonies_advice.{key}", values)


class HarmoniesAdvisor(Advisor[State]):
    game = "harmonies"

    def describe(self, view: State, move: Move) -> Phrase:
        card, colour = CARD_OF.get(move.piece, move.piece), COLOUR_OF.get(move.piece)
        return _phrase(f"move.{move.kind}", card=card, colour=colour, cell=move.place)

    def worth(self, view: State, seat: int) -> dict[str, float]:
        profile, player = profile_of(self.game, ADVISING_LEVEL), view.players[seat]
        features = Judge(profile.weights, view, seat).features(Sketch.of(player))
        shares = profile.weigh(features)
        # The evaluation takes a cube that can be placed as placed. Here only real points count.
        parts = score(player).parts
        shares["habitats"] += (shares.pop("points") - sum(parts.values())) / 2
        if reply := best_reply(view, seat):
            shares["reply"] = -profile.weights["denial"] * reply.gain / (len(view.players) - 1)
        return {**shares, **{f"part:{part}": points for part, points in parts.items()}}

    def reason(self, feature: str, worse: State, better: State, seat: int) -> Phrase | None:
        return Contrast(worse, better, seat).reason(feature)

    def remarks(self, view: State, decision: Decision) -> list[Remark]:
        return coach.remarks(view, decision)

    def remarks_on(self, view: State, move: Move) -> list[Remark]:
        return coach.remarks_on(view, move)


ADVISOR = HarmoniesAdvisor()
