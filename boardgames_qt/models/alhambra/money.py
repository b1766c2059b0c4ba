"""Money: what cards are worth, good payments, and where the scoring cards lie in the pile."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from boardgames_qt.models.alhambra.components import CARDS, MONEY, SCORING_CARDS
from boardgames_qt.models.core.chance import Chance


def worth(cards: Iterable[str]) -> int:
    return sum(CARDS[card].value for card in cards)


def in_currency(cards: Iterable[str], currency: str) -> tuple[str, ...]:
    return tuple(card for card in cards if CARDS[card].currency == currency)


def best_payment(purse: Sequence[str], price: int) -> tuple[str, ...] | None:
    """The least that covers the price, in the fewest cards: small ones make later sums exact."""
    fewest: dict[int, tuple[str, ...]] = {0: ()}
    for card in purse:
        for total, cards in list(fewest.items()):
            raised = total + CARDS[card].value
            if total < price and (raised not in fewest or len(cards) + 1 < len(fewest[raised])):
                fewest[raised] = (*cards, card)
    enough = [total for total in fewest if total >= price]
    return fewest[min(enough)] if enough else None


def scoring_window(card: str, first_pile_size: int, pile: Sequence[str]) -> range:
    """How many money cards may still lie above a scoring card that is in the pile."""
    part = MONEY.scoring_card_parts[SCORING_CARDS.index(card)]
    drawn = first_pile_size - sum(other not in SCORING_CARDS for other in pile)
    top, bottom = (first_pile_size * cut // MONEY.pile_parts for cut in (part - 1, part))
    return range(max(top - drawn, 0), bottom - drawn + 1)


def stacked(cards: Sequence[str], first_pile_size: int, chance: Chance) -> list[str]:
    """The cards shuffled, with any scoring cards among them put where they may lie."""
    pile = chance.shuffled([card for card in cards if card not in SCORING_CARDS])
    money_cards = len(pile)
    for card in SCORING_CARDS:  # the upper one first, so that the lower one's index holds
        if card in cards:
            above = chance.choice(scoring_window(card, first_pile_size, cards))
            pile.insert(money_cards - above, card)
    return pile
