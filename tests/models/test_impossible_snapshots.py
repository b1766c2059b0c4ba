"""Each kind of impossible snapshot is refused at opening, by the value at fault."""

import json

import pytest

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.saves import open_match
from tests.models.ark_nova.later_saves import later_saves
from tests.models.edits import taken_on_trust
from tests.releases.kept import releases

# The kept save, where in its snapshot, the new value, and what the message must name.
SET = [
    ("alhambra-finished-1", "scorings.0.points.wall.0", 10**6, "scorings[0].points.wall"),
    ("alhambra-finished-1", "scorings.1.counts.tower.1", -1, "scorings[1].counts.tower"),
    ("alhambra-finished-1", "scorings.1.number", 1, "scorings = [1,1,3]"),
    ("alhambra-place", "waiting.0.plan", "moon", "waiting[0].plan"),
    ("alhambra-place", "phase", "end_turn", "phase"),
    ("alhambra-act", "turns.0", 10**30, "turns"),
    ("alhambra-act", "first_pile_size", 10**6, "first_pile_size"),
    ("harmonies-finish_card", "first", 9, "first = 9"),
    ("harmonies-finish_card", "players.0.cubes", {"z9": "x"}, "players[0].cubes"),
    ("ark_nova-build", "bonus_tiles.0.0", 10**6, "bonus_tiles"),
    ("ark_nova-build", "zoos.0.money", 10**9, "zoos[0].money"),
    ("ark_nova-build", "zoos.0.borrowed", "cards", "zoos[0].borrowed"),
    ("ark_nova-build", "zoos.0.edition", "deluxe", "zoos[0].edition"),
    ("ark_nova-build", "donations", [7], "donations"),
    ("ark_nova-build", "last_turns", -1, "last_turns"),
    ("ark_nova-build", "seen", {"401": -1}, "seen"),
    ("ark_nova-build", "stack.1.other", 7, "stack[1].other = 7"),
    ("ark_nova-build", "stack.1.action", "", "stack[1].action"),
    ("ark_nova-build", "stack.0.step", "refill", "stack[0].step"),
    ("ark_nova-build", "stack.-1.effect.kinds", [], "effect.kinds = []"),
    ("ark_nova-build", "stack.-1.effect.do", "snap", "effect.do"),
    ("ark_nova-build", "stack.-1.left", 10**6, "left = 1000000"),
    ("ark_nova-effects", "stack.-1.effects.0.source", "zzz", 'effects[0].source = "zzz"'),
    ("ark_nova-effects", "stack.-1.effects.0.every", 0, "effects[0].every"),
    ("ark_nova-effects", "stack.-1.effects.0.n", -3, "effects[0].n"),
    ("ark_nova-effects", "stack.-1.effects", [], "effects = []"),
    ("ark_nova-animals_action", "stack.-1.done", ["201"], "done"),
    ("ark_nova-animals_action", "stack.-1.strength", 0, "strength"),
    ("ark_nova-borrow_action", "stack.-1.effect.target", -1, "effect.target"),
    ("ark_nova-bonus_tile", "stack.-1.effect.n", 6, "effect.n"),
    ("ark_nova-hypnotise", "stack.-1.done", [""], "done"),
    ("ark_nova-keep_final", "stack.-1.left", 2, "left"),
    ("ark_nova-map", "stack.-1.options", ["map_99"], "options"),
    ("ark_nova-move_in", "stack.-1.effect.what", "kiosk", "effect.what"),
    ("ark_nova-vacate", "stack.-1.options", ["a1", "a2"], "options"),
    ("ark_nova-end_turn", "phase", "break", "stack[0].step"),
]
# The same for the saves of Ark Nova's later options.
SET_LATER = [
    ("draft_pick", "last_turns", 0, "last_turns"),
    ("draft_pick", "zoos.0.draft_offer", ["build_1"], "drafted"),
    ("draft_keep", "zoos.0.drafted.0", "zzz", "drafted"),
    ("next_game", "turns.0", 0, "challenge.game"),
    ("next_game", "challenge.scores", [], "challenge.scores"),
    ("second_game", "challenge.maps", ["1", "1", "2", "3"], "challenge.maps"),
    ("second_game", "challenge.map_pool", "all", "challenge.map_pool"),
    ("tiles", "marks.0.0", "113", "marks"),
    ("tiles", "zoos.0.kept", ["icon", "icon"], "zoos[0].kept"),
    ("tiles", "zoos.0.map", "10", "zoos[0].stored"),
    ("extra", "zoos.0.concealed", 3, "zoos[0].concealed"),
    ("extra", "zoos.0.alternatives", ["build_1", "build_2"], "zoos[0].alternatives"),
    ("extra", "stack.-1.extras", ["lone_animal"], "extras"),
    ("boosted", "zoos.0.boost", 2, "zoos[0].boost"),
    ("split", "stack.-1.options", ["tokens:kiosk"], "options"),
    ("lift", "stack.-1.left", 4, "left"),
    ("put_back", "zoos.0.lifted.0.2", 5, "zoos[0].lifted"),
    ("area_reward", "zoos.0.claimed", ["north"], "zoos[0].claimed"),
]
# The kept save, two places whose pieces are swapped, and what the message must name.
SWAP = [
    ("ark_nova-build", "deck.0", "final_deck.0", "deck[0]"),
    ("ark_nova-build", "deck.0", "spare_projects.0", "spare_projects[0]"),
    ("ark_nova-build", "display.2", "zoos.0.finals.0", "display[2]"),
    ("ark_nova-build", "deck.0", "base_projects.0.0", "base_projects"),
    ("ark_nova-keep", "stack.-1.cards.0", "final_deck.0", "final_deck[0]"),
    ("ark_nova-keep_final", "stack.-1.cards.0", "zoos.0.hand.0", "zoos[0].hand[0]"),
    ("alhambra-act", "bag.0", "pile.0", "+"),
    ("harmonies-group", "bag.0", "deck.0", "+"),
]


def find(snapshot, place):
    *route, last = (int(key) if key.lstrip("-").isdigit() else key for key in place.split("."))
    for key in route:
        snapshot = snapshot[key]
    return snapshot, last


def cause_of_refusal(save, folder):
    path = folder / "edited.bgsave"
    path.write_text(json.dumps(save))
    with pytest.raises(InputError) as caught:
        open_match(path)
    assert caught.value.phrase.key == "core.error.impossible_save"
    return caught.value.phrase.values["reason"]


def save_named(name):
    return taken_on_trust(releases()[0].save(name) if "-" in name else later_saves()[name])


@pytest.mark.parametrize(("name", "place", "value", "named"), SET + SET_LATER)
def test_a_value_that_play_cannot_reach_is_named(tmp_path, name, place, value, named):
    save = save_named(name)
    holder, key = find(save["snapshot"], place)
    holder[key] = value
    assert named in cause_of_refusal(save, tmp_path)


@pytest.mark.parametrize(("name", "one", "other", "named"), SWAP)
def test_a_piece_in_the_wrong_kind_of_pile_is_named(tmp_path, name, one, other, named):
    save = taken_on_trust(releases()[0].save(name))
    pile, index = find(save["snapshot"], one)
    other_pile, other_index = find(save["snapshot"], other)
    pile[index], other_pile[other_index] = other_pile[other_index], pile[index]
    assert named in cause_of_refusal(save, tmp_path)


@pytest.mark.parametrize(
    ("name", "option", "choices"),
    [
        ("harmonies-place", "side", {"A", "B"}),
        ("harmonies-place", "spirits", {"true", "false"}),
        ("ark_nova-finished-1", "start_appeal", {"20", "10", "0"}),
        ("mark", "marine_worlds", {"true", "false"}),
        ("mark", "peaceful", {"true", "false"}),
        ("mark", "first_game", {"true", "false"}),
        ("next_game", "challenge", {"true", "false"}),
    ],
)
def test_an_option_that_the_snapshot_belies_is_named(tmp_path, name, option, choices):
    save = save_named(name)
    save["options"][option] = min(choices - {save["options"][option]})
    assert f"options.{option}" in cause_of_refusal(save, tmp_path)


@pytest.mark.parametrize(
    ("kind", "edit"),
    [
        ("played", lambda event: event["values"].pop("place")),
        ("played", lambda event: event["values"].update(card="kiosk")),
        ("played", lambda event: event["values"].update(card="201", place="a1")),
        ("supported", lambda event: event.update(marks=[])),
        ("gain", lambda event: event["values"].update(amount=0.5)),
    ],
)
def test_a_log_line_that_the_table_could_not_show_is_left_out(tmp_path, kind, edit):
    save = taken_on_trust(releases()[0].save("ark_nova-finished-1"))
    events = [event for events in save["log"] for event in events]
    edit(next(event for event in events if event["kind"] == kind))
    path = tmp_path / "edited.bgsave"
    path.write_text(json.dumps(save))
    assert len(list(open_match(path).match.log(0))) == len(events) - 1
