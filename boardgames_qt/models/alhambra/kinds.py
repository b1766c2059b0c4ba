"""Alhambra's kinds, spelt as in saves, and the contract's values narrowed to them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from boardgames_qt.models.core import decision, values

MoveKind = Literal["take", "buy", "add", "remove", "swap", "pass", "place", "end_turn"]
DecisionKind = Literal["act", "extra_action", "place", "end_turn", "leftover"]
EventKind = Literal[
    "dealt", "starts", "took", "bought", "bought_exactly", "built", "reserved", "gave",
    "redesign_add", "redesign_remove", "redesign_swap", "passed", "reshuffled", "scoring",
    "final_scoring", "scored", "collector_drew", "market_short", "leftover_won", "leftover_tied",
]  # fmt: skip
RuleBroken = Literal[
    "occupied", "not_adjacent", "wall_mismatch", "unreachable", "hole", "actions_over", "must_act",
    "must_place", "not_on_display", "over_limit", "not_in_market", "not_in_hand", "wrong_currency",
    "cannot_afford", "underpaid", "no_such_place", "fountain", "just_bought", "only_to_reserve",
    "not_in_reserve", "only_purchases", "at",
]  # fmt: skip

# The same classes at run time, where calling a subscripted one would be slow.
if TYPE_CHECKING:
    Move = values.Move[MoveKind]
    Event = values.Event[EventKind | values.CommonEventKind]
    Refusal = values.Refusal[RuleBroken | values.CommonRuleBroken]
    Selection = decision.Selection[MoveKind]
    Decision = decision.Decision[DecisionKind, MoveKind]
else:
    Move = values.Move
    Event = values.Event
    Refusal = values.Refusal
    Selection = decision.Selection
    Decision = decision.Decision
