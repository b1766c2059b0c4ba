"""What sets an alternative action card apart: its name, and its extras in shorthand and words."""

from __future__ import annotations

from typing import NamedTuple

from boardgames_qt.models.ark_nova.board import Side
from boardgames_qt.models.ark_nova.card_text import action_card_label
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.extra_text import extra_text
from boardgames_qt.models.ark_nova.ids import suffix
from boardgames_qt.models.ark_nova.state import Zoo
from boardgames_qt.models.ark_nova.strength_table import StrengthTable, strength_table
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.shorthand import Mark, Term, effect_terms, joined, worded

# The figures that have a shorthand of their own name, with `n` for the figure.
_PLAIN = (
    *("lone_waiver_from", "first_discount", "marked_reputation", "hire_from", "worker_strength"),
    *("spare_x_token", "x_token_discount", "other_action_from", "size_bonus"),
    *("repeats_enclosures", "terrain_price", "terrain_money", "two_snaps_from", "windfall"),
)


class Alternative(NamedTuple):
    card: str  # such as `build_3`
    edition: Edition

    @property
    def action(self) -> str:
        return self.edition.action_cards[self.card].action

    @property
    def number(self) -> str:
        return suffix(self.card)

    def nickname(self, tr: Translator) -> str:
        return tr.phrase(action_card_label(self.card))

    def words(self, tr: Translator, upgraded: bool) -> str:
        return " ".join(map(tr.phrase, extra_text(self.edition, self.card, upgraded)))

    def changed_table(self, upgraded: bool) -> StrengthTable | None:
        """Its strength table, where that is not the standard card's."""
        own, standard = (
            strength_table(
                Zoo("A", alternatives=cards, edition_id=self.edition.id), self.action, upgraded
            )
            for cards in ((self.card,), ())
        )
        return None if own == standard else own

    def formula(self, tr: Translator, upgraded: bool) -> list[Term]:
        side = self.edition.action_cards[self.card].sides[upgraded]
        standard = self.edition.action_cards[self.action].sides[upgraded]
        parts = [effect_terms(tr, effect, self.edition) for effect in side.effects]
        if any(standard.discard) and not any(side.discard):
            parts.append(worded(tr, "extra.no_discard"))
        if side.snap_from != standard.snap_from:
            parts.append(worded(tr, "extra.snap_from", n=side.snap_from))
        for effect in side.per_animal:
            parts.append([*worded(tr, "extra.per_animal"), *effect_terms(tr, effect, self.edition)])
        for name in _PLAIN:
            if figure := getattr(side, name):
                parts.append(worded(tr, f"extra.{name}", n=int(figure)))
        if side.from_supply:
            tiles = [Mark(task.removeprefix("task_")) for task in side.from_supply]
            parts.append([*tiles, *worded(tr, "extra.from_supply")])
        if side.instead_of_donation:
            parts.append([Mark("donation"), "/", *self._bonus(tr, side.instead_of_donation)])
        if side.extra_building:
            parts.append([Mark("money", side.extra_price), "→", "+", Mark(side.extra_building)])
        if side.options:
            parts.append(self._options(tr, side))
        return joined(parts, "·")

    def _bonus(self, tr: Translator, bonus: str) -> list[Term]:
        return effect_terms(tr, self.edition.bonuses[bonus], self.edition)

    def _options(self, tr: Translator, side: Side) -> list[Term]:
        """Trades among the same things, whichever way, are written once."""
        effects = [self.edition.bonuses[bonus] for bonus in side.options]
        prices = dict.fromkeys(effect.paid_in for effect in effects)
        options = [self._bonus(tr, bonus) for bonus in side.options]
        if len(prices) == 1:
            price, arrow = options[0][:2]
            return [price, arrow, *joined((option[2:] for option in options), "/")]
        price, _, bought = options[0]
        others = dict.fromkeys(option[-1] for option in options if option[-1] not in options[0])
        return [price, "↔", bought, *(term for other in others for term in ("→", other))]
