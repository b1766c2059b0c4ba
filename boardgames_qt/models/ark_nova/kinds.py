"""Ark Nova's kinds, spelt as in saves, and the contract's values narrowed to them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from boardgames_qt.models.core import decision, values

MoveKind = Literal[
    "action", "x_token", "done", "build", "play", "fundraise", "task", "take", "support", "donate",
    "snap", "discard", "refill", "pick", "choose", "sell", "extra", "boost", "rescue", "retrieve",
    "spend",
]  # fmt: skip
DecisionKind = Literal[
    "action", "build", "animals", "sponsors", "association", "cards", "pick", "action_card",
    "choose", "order", "end_turn", "draft",
]  # fmt: skip
EventKind = Literal[
    "starts", "turn", "chose", "action", "x_action", "card_moved", "upgraded", "multiplier",
    "multiplier_used", "gain", "x_tokens_lost", "reputation_lost", "hired", "built", "emptied",
    "spaces_freed", "moved_in", "played", "markers", "marker_spent", "task", "took_tile",
    "supported", "released", "pushed_out", "drew", "discarded", "sold", "tucked", "looked", "kept",
    "kept_final", "discarded_final", "showed", "kept_openly", "took", "display_discarded",
    "refilled", "reshuffled", "venom", "constricted", "hypnotised", "stole_money", "stole_card",
    "break_token", "break", "donation_blocked", "tokens_removed", "workers_returned", "income",
    "break_over", "end_triggered", "end_gain", "final_score", "wave", "marked", "mark_returned",
    "spaces_taken", "reef", "camouflaged", "camouflage_used", "tile_kept", "tile_spent",
    "worker_returned", "removed", "lifted", "put_back", "grown", "sent_away", "put_under",
    "found_nothing", "showed_hand", "stored", "retrieved", "rescued", "boosted", "concealed",
    "area_claimed", "extra_used", "drafted", "action_cards", "dealt_openly", "game_begins",
    "challenge_score", "discarded_openly",
]  # fmt: skip
RuleBroken = Literal[
    "must_act", "choose_place", "there_already", "other_tile", "not_available", "money",
    "venom_due", "strength", "constricted", "x_tokens", "x_tokens_full",
    "other_action", "real_action_only", "x_token_only", "action_first", "upgraded_already",
    "no_harbor", "harbor_used", "sale_strands_action", "strands_action",
    "off_map", "overlap", "bad_shape",
    "on_terrain", "needs_terrain", "needs_border", "cell_needs_build_2", "kind_needs_build_2",
    "not_on_border", "not_adjacent", "kiosk_too_close", "one_per_zoo", "blocks_unique", "no_place",
    "map_full", "built_already", "one_building", "sponsors_only", "other_building", "not_smallest",
    "moved_already", "condition", "other_speciality", "no_home", "no_flock", "no_enclosure_here",
    "no_spaces", "wrong_enclosure", "occupied", "too_small", "no_animal", "not_an_animal",
    "small_from_hand", "not_a_sponsor", "level", "cards_or_money", "hand_only",
    "display_needs_side_2", "out_of_range", "display_only", "deck_empty", "draw_or_snap",
    "snap_strength", "small_only", "animals_only", "pick_exactly", "pick_at_most", "no_worker",
    "no_task", "workers", "task_done", "task_closed", "pick_tile", "pick_project", "tile_owned",
    "tile_gone", "partners_full", "partner_needs_side_2", "donation_needs_side_2",
    "donation_needs_task", "donated_already", "token_gone", "already_supported", "level_taken",
    "level_blocked", "project_count", "project_release", "project_breeding", "pick_animal",
    "pick_markers", "no_picks", "universities_full", "not_on_water", "one_terrain_cell",
    "aquariums_full", "not_in_supply", "animal_university_owned", "no_extra", "extra_used",
    "cannot_pay", "no_use", "keep_a_sponsor", "take_a_sponsor", "not_markable", "not_empty",
    "not_grown", "no_way_back", "not_a_person", "no_worker_there", "not_rescuable", "no_boost",
    "not_stored", "cannot_spend", "same_action",
]  # fmt: skip
# The kinds of pending work; `engine.STEPS` has the code of each.
StepKind = Literal[
    "map", "deal", "opening_hand", "refill", "turn", "end_turn", "hand_limit", "tidy_up", "income",
    "break_over", "final_scoring", "action", "extra_action", "borrow_action", "card_in_use",
    "animals_action", "build_action", "cards_action", "association_action", "sponsors_action",
    "move_action", "multiplier", "upgrade", "upgrade_or_worker", "effects", "bonus_tile", "build",
    "extra_bonus", "move_in", "vacate", "buy_sponsor", "specialise", "partner_zoo", "university",
    "take_card", "snap", "take_small", "dig", "discard", "sell", "pouch", "keep", "keep_animal",
    "keep_final", "discard_final", "take_project", "pilfer", "hypnotise", "theft", "draft_deal",
    "draft_pick", "draft_pass", "draft_keep", "draft_over", "next_game", "choose", "split",
    "unhouse", "symbiosis", "mark", "shark_attack", "take_sponsor", "keep_sponsor", "recall",
    "glide", "adapt", "store", "rescue", "discard_sponsor", "extra_shift", "donate", "expedition",
    "cut_down", "grow", "lift", "put_back", "claim_area", "area_reward",
]  # fmt: skip
# What a step has in common with others. Trading is giving up cards by choice, for a gain.
Family = Literal["keeps", "gives_up", "trades", "performs", "other"]
PickVerb = Literal["keep", "discard", "sell", "tuck", "store"]

# The step that performs each action.
PERFORMANCES: dict[str, StepKind] = {
    "animals": "animals_action",
    "build": "build_action",
    "cards": "cards_action",
    "association": "association_action",
    "sponsors": "sponsors_action",
}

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


def step_of(question: Decision) -> StepKind:
    """The step that asks."""
    step: StepKind = question.values["about"]
    return step
