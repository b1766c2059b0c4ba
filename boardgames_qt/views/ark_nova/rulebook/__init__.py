"""The figures of Ark Nova's rulebook."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.kinds import step_of
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.style import CLOTH, PALETTE
from boardgames_qt.views.ark_nova.rulebook import (
    additions,
    boards,
    cards,
    lists,
    tables,
    turns,
    zoos,
)
from boardgames_qt.views.ark_nova.rulebook.facts import FACTS
from boardgames_qt.views.rulebook.figures import Illustrator

ILLUSTRATOR = Illustrator(
    PALETTE,
    CLOTH,
    FACTS,
    drawings={
        "zoo": zoos.zoo,
        "building": zoos.building,
        "housing": zoos.housing,
        "leaving": zoos.leaving,
        "income": zoos.income,
        "turns": turns.turns,
        "action_card": turns.action_card,
        "large_cards": cards.large_cards,
        "small_cards": cards.small_cards,
        "icon_count": cards.icon_count,
        "conditions": cards.conditions,
        "price": cards.price,
        "support": cards.support,
        "final_card": cards.final_card,
        "tracks": boards.tracks,
        "display": boards.display,
        "tiles": boards.tiles,
        "bonus_tiles": boards.bonus_tiles,
        "left_edge": boards.left_edge,
        "shapes": boards.shapes,
        "signs": boards.signs,
        "strengths": tables.strengths,
        "by_players": tables.by_players,
        "ranges": tables.ranges,
        "reputation_track": tables.reputation_track,
        "incomes": tables.incomes,
        "targets": tables.targets,
        "solo_abilities": tables.solo_abilities,
        "icons": lists.icons,
        "bonuses": lists.bonuses,
        "abilities": lists.abilities,
        "maps": lists.maps,
        "deck": lists.deck,
        "drafted": additions.drafted,
        "alternatives": additions.alternatives,
        "refill": additions.refill,
        "first_game": additions.first_game,
        "challenge": additions.challenge,
    },
    icon=Icon,
    topics_of=lambda decision: [step_of(decision), decision.kind],
)
