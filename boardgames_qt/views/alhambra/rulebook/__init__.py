"""The figures of Alhambra's rulebook."""

from __future__ import annotations

from boardgames_qt.models.alhambra.components import COLLECTOR, MONEY, POINTS_PER_WALL, TILES
from boardgames_qt.views.alhambra.art import CLOTH, PALETTE, PartIcon
from boardgames_qt.views.alhambra.rulebook import money, palaces, pieces
from boardgames_qt.views.rulebook.figures import Illustrator

ILLUSTRATOR = Illustrator(
    PALETTE,
    CLOTH,
    facts={
        "tiles": len(TILES),
        "lowest": min(MONEY.values),
        "highest": max(MONEY.values),
        "copies": MONEY.copies,
        "copies_for_two": MONEY.copies_for_two,
        "display": MONEY.display,
        "starting_total": MONEY.starting_total,
        "limit": MONEY.several_cards_limit,
        "parts": MONEY.pile_parts,
        "upper_part": MONEY.scoring_card_parts[0],
        "lower_part": MONEY.scoring_card_parts[1],
        "per_wall": POINTS_PER_WALL,
        "collected_first": COLLECTOR.at_setup,
        "collected_next": COLLECTOR.after_first_scoring,
        "bag_share": COLLECTOR.bag_divisor_after_second_scoring,
    },
    drawings={
        "palace": palaces.palace,
        "wall": palaces.wall,
        "redesign": palaces.redesign,
        "scoring": palaces.scoring,
        "scored_palaces": palaces.scored_palaces,
        "market": money.market,
        "starting_hands": money.starting_hands,
        "pile": money.pile,
        "taking": money.taking,
        "purchase": money.purchase,
        "leftovers": money.leftovers,
        "kinds": pieces.kinds,
        "currencies": pieces.currencies,
        "majority": pieces.majority,
        "prizes": pieces.prizes,
        "tiles": pieces.tiles,
        "cards": pieces.cards,
    },
    icon=PartIcon,
)
