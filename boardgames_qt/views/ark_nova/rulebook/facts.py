"""The figures of the boards, by the names that the rulebook's text uses."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.ids import TOKENS
from boardgames_qt.models.core.values import Values

_ASSOCIATION = BOARD.association
_CARDS = BASE.action_cards["cards"].sides
_SPONSORS = BASE.action_cards["sponsors"].sides
_REPUTATION_SPACES = {bonus: space for space, bonus in BOARD.reputation.bonuses.items()}

FACTS: Values = {
    "start_money": BOARD.start.money,
    "start_reputation": BOARD.start.reputation,
    "start_workers": BOARD.start.workers,
    "waiting_workers": BOARD.most.workers - BOARD.start.workers,
    "dealt": BOARD.start.cards_dealt,
    "kept": BOARD.start.cards_kept,
    "final_cards": BOARD.start.final_cards,
    "edge_tokens": len(TOKENS),
    "most_appeal": BOARD.most.appeal,
    "most_conservation": BOARD.most.conservation,
    "most_reputation": BOARD.most.reputation,
    "most_x": BOARD.most.x_tokens,
    "most_partners": BOARD.most.partner_zoos,
    "most_universities": BOARD.most.universities,
    "hand_limit": BOARD.hand_limit,
    "larger_hand": max(university.hand_limit for university in BASE.universities.values()),
    "display_slots": BOARD.display_slots,
    "display_discards": BOARD.display_discards,
    "per_cell": BOARD.price_per_cell,
    "kiosk_gap": BOARD.kiosk_distance - 1,
    "pavilion_appeal": BASE.buildings["pavilion"].appeal,
    "full_map_appeal": BOARD.full_map_appeal,
    "cards_break": _CARDS[0].break_steps,
    "snap_from": _CARDS[0].snap_from,
    "snap_from_2": _CARDS[1].snap_from,
    "level_bonus": _SPONSORS[1].level_bonus,
    "money_factor": _SPONSORS[1].money_per_strength,
    **_ASSOCIATION.task_strength,
    "task_gain": _ASSOCIATION.task_reputation,
    "last_donation": _ASSOCIATION.last_donation,
    "discount": _ASSOCIATION.partner_discount,
    "partners_on_1": _ASSOCIATION.partner_zoos_on_side_1,
    "upgrade_at": BOARD.conservation.upgrade_at,
    "first_tiles_at": BOARD.conservation.tiles_at[0],
    "second_tiles_at": BOARD.conservation.tiles_at[1],
    "tiles_each": BOARD.conservation.tiles_each,
    "instead_of_tile": BASE.bonuses[BOARD.conservation.instead_of_tile].n,
    "discard_final_at": BOARD.conservation.discard_final_at,
    "reputation_cap": BOARD.reputation.cap_on_side_1,
    "reputation_upgrade": _REPUTATION_SPACES["upgrade"],
    "protected_below": BOARD.abilities.protected_below,
    "venom_money": BOARD.abilities.venom_money,
    "constriction": BOARD.abilities.constriction,
    "theft_money": BOARD.abilities.theft_money,
    "mark_money": BOARD.abilities.mark_money,
    "challenge_games": BOARD.challenge_games,
    "solo_rounds": BOARD.solo_rounds,
    "solo_turns": sum(BOARD.solo_rounds),
}
