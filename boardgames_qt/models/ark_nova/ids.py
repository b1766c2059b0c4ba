"""Every kind of decision and move, and the ids that moves use for pieces and places."""

from __future__ import annotations

from collections.abc import Iterable

from boardgames_qt.models.ark_nova.effects import ACTIONS, CONTINENTS

# Each kind of decision, with the kinds of move that can answer it.
DECISIONS: dict[str, tuple[str, ...]] = {
    "action": ("action", "x_token", "boost", "done"),
    "build": ("build", "done"),
    "animals": ("play", "done"),
    "sponsors": ("play", "fundraise", "extra", "done"),
    "association": ("task", "take", "support", "donate", "extra", "done"),
    "cards": ("take", "snap", "discard", "refill", "rescue", "done"),
    "pick": ("pick",),
    "action_card": ("choose", "done"),
    "choose": ("choose", "done"),
    "order": ("choose",),
    "end_turn": ("done",),
    "draft": ("choose", "pick"),
}
# They may come with other decisions: the harbor's sale, a stored card, and a kept bonus tile.
SIDE_MOVES = ("sell", "retrieve", "spend")
MOVES = (*dict.fromkeys(kind for kinds in DECISIONS.values() for kind in kinds), *SIDE_MOVES)

DECK, WORKER, FLOCK, MONEY, HAND = "deck", "worker", "flock", "money", "hand"

# In a view, these stand for the cards that the seat cannot know.
HIDDEN, HIDDEN_FINAL = "hidden", "hidden_final"
HIDDEN_ACTION = "hidden_action"

# What Association's alternative cards can do in place of a task or a donation.
EXTRA_HIRE, EXTRA_ACTION = "extra_hire", "extra_other_action"

TASK_REPUTATION, TASK_PARTNER_ZOO = "task_reputation", "task_partner_zoo"
TASK_UNIVERSITY, TASK_PROJECT = "task_university", "task_project"
DONATION = "donation"

# The continent of each partner zoo's tile.
PARTNER_ZOOS = {f"partner_{continent}": continent for continent in CONTINENTS}

TOKENS = tuple(f"token_{number}" for number in range(1, 8))  # the left edge, from the top


def seat_id(seat: int) -> str:
    return f"seat_{seat}"


def map_id(zoo_map: str) -> str:
    return f"map_{zoo_map}"


def university_id(university: str) -> str:
    return f"university_{university}"


def bonus_id(bonus: str) -> str:
    return f"bonus_{bonus}"


def area_id(name: str) -> str:
    return f"area_{name}"


def kept_id(use: str) -> str:
    """A bonus tile that is kept for one of `KEPT_USES`."""
    return bonus_id(f"kept_{use}")


def split_id(kinds: Iterable[str]) -> str:
    """An animal's tokens, by the kind of building that each is in: `tokens:a+a+b`."""
    return "tokens:" + "+".join(kinds)


def split_of(piece: str) -> list[str]:
    return list(filter(None, piece.removeprefix("tokens:").split("+")))


def is_alternative(piece: str) -> bool:
    """Whether it is an alternative action card, such as `build_3`."""
    action, _, number = piece.partition("_")
    return action in ACTIONS and number.isdigit()


def slot_id(slot: int) -> str:
    return f"slot_{slot}"


def level_id(project: str, level: int) -> str:
    """A project's level, given by its index from 0, and named from 1: `103/2`."""
    return f"{project}/{level + 1}"


def is_unique(building: str) -> bool:
    """A unique building is named after its sponsor: `sponsor_243`."""
    return building.startswith("sponsor_")


def suffix(piece: str) -> str:
    """What follows the prefix of an id such as `seat_2`, `map_A` or `bonus_money_5`."""
    return piece.partition("_")[2]
