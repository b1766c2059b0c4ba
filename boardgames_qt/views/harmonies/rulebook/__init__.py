"""The figures of Harmonies' rulebook."""

from __future__ import annotations

from boardgames_qt.models.harmonies.components import BOX, COLOUR_OF
from boardgames_qt.views.harmonies.art import pictures
from boardgames_qt.views.harmonies.art.colours import CLOTH, PALETTE
from boardgames_qt.views.harmonies.rulebook import boards, pieces
from boardgames_qt.views.rulebook.figures import Illustrator
from boardgames_qt.views.table.arts import Picture

_SCORING = BOX.scoring

ILLUSTRATOR = Illustrator(
    PALETTE,
    CLOTH,
    facts={
        "tokens": len(COLOUR_OF),
        "animal_cards": len(BOX.animals),
        "spirit_cards": len(BOX.spirits),
        "group_size": BOX.group_size,
        "market_size": BOX.market_size,
        "solo_market_size": BOX.solo_market_size,
        "card_places": BOX.card_places,
        "last_empty": BOX.ending_empty_cells,
        "cells_a": sum(BOX.sides["A"].columns),
        "cells_b": sum(BOX.sides["B"].columns),
        "by_tree": _SCORING.tree_by_height,
        "by_mountain": _SCORING.mountain_by_height,
        "per_field": _SCORING.field,
        "field_size": _SCORING.field_size,
        "per_building": _SCORING.building,
        "building_colours": _SCORING.building_colours,
        "river_further": _SCORING.river_further,
        "per_island": _SCORING.island,
        "suns_side_a": BOX.sides["A"].suns,
        "suns_no_spirit": BOX.suns.by_spirit["none"],
        "suns_group_spirit": BOX.suns.by_spirit["groups"],
    },
    drawings={
        "board": boards.board,
        "stacking": boards.stacking,
        "habitat": boards.habitat,
        "market": pieces.market,
        "tokens": pieces.tokens,
        "stacks": pieces.stacks,
        "held": pieces.held,
        "river_points": pieces.river_table,
        "suns": pieces.sun_table,
        "cards": pieces.cards,
    },
    icon=lambda name: Picture(pictures.symbol(name)),
)
