"""Harmonies's kinds, spelt as in saves, and the contract's values narrowed to them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from boardgames_qt.models.core import decision, values

MoveKind = Literal["spirit", "group", "place", "card", "cube", "swap", "end"]
DecisionKind = Literal[
    "spirit", "group", "place", "finish", "finish_card", "finish_cube", "finish_swap",
    "finish_card_or_swap",
]  # fmt: skip
EventKind = Literal[
    "start", "spirits_dealt", "spirit", "group", "place", "card", "cube", "card_finished", "swap",
    "end", "discard", "new_group", "new_card", "board_full", "bag_empty", "game_over",
]  # fmt: skip
RuleBroken = Literal[
    "choose_spirit", "not_your_spirit", "not_in_market", "one_group", "off_board", "cube_on_cell",
    "stack_complete", "stack_blue", "stack_yellow", "stack_gray", "stack_brown", "stack_green",
    "stack_red", "not_in_row", "one_card", "cards_full", "not_your_cube", "cube_order",
    "cube_taken", "wrong_land", "habitat_unfinished", "no_habitat", "take_group", "tokens_left",
    "swap_solo", "swap_after_card", "bad_stack", "bad_cube",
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
