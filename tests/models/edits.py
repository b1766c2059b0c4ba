"""Edits to saves, such as a person with a text editor might make. Most keep the JSON's types."""

import json
from functools import cache
from typing import NamedTuple

import msgspec

from boardgames_qt.models.registry import rules_of
from tests.models.ark_nova.later_saves import later_saves
from tests.releases.kept import kept_saves

ODD_VALUES = [None, True, -1, 0.5, "", "x", [], [[]], [0], {}, {"a": 1}]
ODD_NUMBERS = [-1, 0, 1, 2, 3, 5, 7, 40, 99, 1_000_000, 10**30]
ODD_WORDS = ["", "zzz", "a:b/c+d_e", "{0}", "x" * 5000]
# The snapshot's share is the largest, since it is what the game goes on from.
PARTS = ["snapshot"] * 7 + ["log", "log", "rest"]
LOG_TAIL = 3  # the latest moves' events, which the table also marks on the pieces


class Spot(NamedTuple):
    holder: dict | list
    key: str | int

    @property
    def value(self):
        return self.holder[self.key]

    def set(self, value):
        self.holder[self.key] = json.loads(json.dumps(value))


def spelt_out(value):
    """As JSON, but with the fields that a save leaves out when they have their default."""
    if isinstance(value, msgspec.Struct):
        fields = {name: spelt_out(getattr(value, name)) for name in value.__struct_fields__}
        if value.__struct_config__.array_like:
            return list(fields.values())
        return dict(zip(value.__struct_encode_fields__, fields.values(), strict=True))
    if isinstance(value, dict):
        return {key: spelt_out(item) for key, item in value.items()}
    return [spelt_out(item) for item in value] if isinstance(value, list | tuple) else value


def taken_on_trust(content):
    """A save whose moves no longer replay, so that its snapshot and log are what opens."""
    save = json.loads(content)
    state_type = rules_of(save["game"]).state_type
    save["snapshot"] = spelt_out(msgspec.json.decode(json.dumps(save["snapshot"]), type=state_type))
    for made in save["moves"][:1]:
        made[1] = {"kind": "retired"}
    return save


@cache
def originals(game):
    """Those of a game that a release has kept, or with "ark_nova_later" those since."""
    saves = [release.save(name) for release, name in kept_saves() if name.startswith(game)]
    if game == "ark_nova_later":
        saves = list(later_saves().values())
    return [json.dumps(taken_on_trust(content)) for content in saves]


def spots_by_field(holder, field="", found=None):
    """Every value inside, grouped so that a pile of 200 cards weighs no more than a flag."""
    found = {} if found is None else found
    is_record = isinstance(holder, dict) and len(holder) < 40 and not field.endswith("seen")
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        is_named = is_record and key.replace("_", "").isalpha()
        name = f"{field}.{key}" if is_named else f"{field}[]"
        found.setdefault(name, []).append(Spot(holder, key))
        if isinstance(holder[key], dict | list):
            spots_by_field(holder[key], name, found)
    return found


def part_of(save, part):
    if part == "rest":
        return {name: spots for name, spots in spots_by_field(save).items() if is_of_the_rest(name)}
    if part == "log":
        return spots_by_field([event for events in save["log"][-LOG_TAIL:] for event in events])
    return spots_by_field(save["snapshot"])


def is_of_the_rest(field):
    return not field.startswith((".snapshot.", ".log[][]"))


@cache
def values_seen(game, part):
    """By field, what it holds in any kept save: plausible values get deepest into the code."""
    seen = {}
    for original in originals(game):
        for field, spots in part_of(json.loads(original), part).items():
            seen.setdefault(field, set()).update(json.dumps(spot.value) for spot in spots[:20])
    return {field: sorted(values) for field, values in seen.items()}


def move_a_piece(fields, chance):
    """From one place to any other, so that none is lost or doubled."""
    words = [spots for spots in fields.values() if isinstance(spots[0].value, str)]
    piles = [spots for spots in words if isinstance(spots[0].holder, list)]
    source = chance.choice(chance.choice(piles))
    if chance.below(2):
        target = chance.choice(chance.choice(words))
        piece = source.value
        source.set(target.value)
        target.set(piece)
        return f"{piece} swapped with {source.value}"
    lists = [field for field, spots in fields.items() if isinstance(spots[0].value, list)]
    field = chance.choice(lists)
    target = chance.choice(fields[field]).value
    target.append(source.holder.pop(source.key))
    return f"{target[-1]} moved to {field}"


def change(spot, plausible, chance):
    value = spot.value
    way = chance.below(10)
    if way == 0:
        del spot.holder[spot.key]
    elif way == 1 and isinstance(spot.holder, list):
        spot.holder.insert(chance.below(len(spot.holder) + 1), json.loads(chance.choice(plausible)))
    elif way == 2:
        spot.set(chance.choice(ODD_VALUES))
    elif isinstance(value, bool):
        spot.set(not value)
    elif way > 5:
        spot.set(json.loads(chance.choice(plausible)))
    elif isinstance(value, int) or value is None:
        spot.set(chance.choice([*ODD_NUMBERS, (value or 0) + 1, (value or 0) - 1]))
    elif isinstance(value, str):
        spot.set(chance.choice(ODD_WORDS))
    elif isinstance(value, list):
        spot.set(
            chance.choice([[], value[:-1], value[::-1], value * 2, [chance.choice(ODD_WORDS)]])
        )
    else:
        spot.set({})


def edited_save(game, chance):
    """The text of a kept save with one edit, and what the edit was."""
    while True:
        original = chance.choice(originals(game))
        save = json.loads(original)
        part = chance.choice(PARTS)
        fields = part_of(save, part)
        if part == "snapshot" and not chance.below(5):
            edit = move_a_piece(fields, chance)
        elif fields:
            field = chance.choice(list(fields))
            spot = chance.choice(fields[field])
            before = json.dumps(spot.holder)
            change(spot, values_seen(game, part)[field], chance)
            edit = f"{part}{field} ({spot.key}): {before:.300} -> {json.dumps(spot.holder):.300}"
        if (text := json.dumps(save)) != original:
            return text, edit
