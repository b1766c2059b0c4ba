"""Harmonies' moves and reasons in words, and its coach."""

from __future__ import annotations

from boardgames_qt.bots.advice import ADVISING_LEVEL
from boardgames_qt.bots.advisor import Advisor, Remark
from boardgames_qt.bots.harmonies.evaluation import Judge
from boardgames_qt.bots.harmonies.reply import best_reply
from boardgames_qt.bots.harmonies.sketch import Sketch
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.harmonies import queries
from boardgames_qt.models.harmonies.components import CARD_OF, COLOUR_OF
from boardgames_qt.models.harmonies.kinds import Decision, Move
from boardgames_qt.models.harmonies.scoring import score
from boardgames_qt.models.harmonies.state import State

# Features that a player would name alike. Those not listed only fine-tune, and get no mention.
_REASONS = {
    "habitats": ("habitats",),
    "spirit": ("spirit_habitat", "spirit_growth", "spirit_prospect"),
    "card_place": ("card_place",),
    "space": ("empty_cell", "turn_left"),
    "closing": ("closing_lead",),
    "tree": ("trunk", "tall_trunk"),
    "mountain": ("low_mountain", "middle_mountain", "lone_mountain"),
    "field": ("half_field",),
    "building": ("foundation", "building_short_of_one", "building_short_of_more"),
    "river": ("river_source", "river_end", "river_room", "river_link"),
    "island": ("strait",),
}
_REASON_OF = {feature: reason for reason, features in _REASONS.items() for feature in features}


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
        if feature.startswith("part:"):
            part = feature.removeprefix("part:")
            was, now = (score(view.players[seat]).parts[part] for view in (worse, better))
            return _phrase("reason.points", part=part, points=now - was)
        return _phrase(f"reason.{_REASON_OF[feature]}") if feature in _REASON_OF else None

    def remarks(self, view: State, decision: Decision) -> list[Remark]:
        remarks = [
            Remark(_phrase("coach.cube", card=card, cell=habitats[0].cube_cell), (card,))
            for card, habitats in queries.cube_habitats(view, decision.seat).items()
        ]
        if decision.kind != "spirit" and not queries.is_last_turn(view):
            offered = (move.piece for move in decision.moves if move.kind == "card")
            for card in offered:
                habitat = queries.nearest(view, decision.seat, card)
                if habitat is not None and not habitat.missing_colours:
                    remarks.append(Remark(_phrase("coach.ready_card", card=card), (card,)))
        return remarks

    def remarks_on(self, view: State, move: Move) -> list[Remark]:
        if move.kind != "place":
            return []
        outcome = queries.outcome(view, move)
        remarks = [
            Remark(_phrase("coach.spoilt", card=h.card), (h.card,)) for h in outcome.spoils[:1]
        ]
        if outcome.change.total < 0:
            remarks.append(
                Remark(_phrase("coach.loss", points=-outcome.change.total), (move.piece,))
            )
        return remarks


ADVISOR = HarmoniesAdvisor()
