"""Every move has words, and a hint's reasons name what the move gains."""

import pytest

from boardgames_qt.bots.advice import HintQuestion
from boardgames_qt.bots.ark_nova.advice import ADVISOR
from boardgames_qt.bots.levels import Question
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.ark_nova.state import Frame
from boardgames_qt.models.ark_nova.steps.picking import Pick
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Move
from tests.models.ark_nova.table import NARRATORS, Table, marine


def english(phrase):
    assert all(voice.phrase(phrase) for voice in NARRATORS)
    return NARRATORS[0].phrase(phrase)


def hint(t):
    found = HintQuestion(Question("ark_nova", "normal", RULES.view(t.state, 0), t.decision, 1))
    answer = found.answer()
    return [*map(english, answer.words)], [*map(english, answer.reasons)]


@pytest.mark.parametrize(("seats", "zoo_map"), [(1, "4"), (2, "7"), (4, "draft")])
def test_the_moves_of_a_random_game_have_words_and_its_positions_a_worth(seats, zoo_map):
    state, _ = RULES.start(seats, {"map": zoo_map, "start_appeal": "20"}, seats)
    chance = Chance(1)
    while min(state.turns) < 40 and (decision := RULES.decision(state)):
        view, move = RULES.view(state, decision.seat), decision.sample(chance)
        assert english(ADVISOR.describe(view, move))
        after = RULES.preview(view, move)
        assert all(map(english, ADVISOR.reasons(view, after, decision.seat)))
        RULES.perform(state, move)


@pytest.mark.parametrize("step", [name for name, step in STEPS.items() if isinstance(step, Pick)])
def test_every_kind_of_pick_names_its_cards(step):
    t = Table()
    t.state.stack.append(Frame(step, 0))
    assert english(ADVISOR.describe(t.state, Move("pick", picks=("507",)))).endswith("Greater Rhea")


@pytest.mark.parametrize(
    ("step", "move", "words"),
    [
        ("action", Move("action", "build", amount=2), "use Build with 2 X-tokens"),
        ("animals_action", Move("play", "507", "a5+a6+b6"), "play Greater Rhea"),
        ("move_in", Move("play", "507", "a5+a6+b6"), "move Greater Rhea in"),
        ("association_action", Move("donate"), "donate 2 money"),
        ("upgrade_or_worker", Move("choose", "worker"), "hire a worker"),
        ("upgrade_or_worker", Move("choose", "cards"), "upgrade Cards"),
        ("move_action", Move("choose", "cards", "slot_5"), "move Cards to slot 5"),
        ("pilfer", Move("choose", "seat_1"), "steal from B"),
        ("snap", Move("refill"), "refill the display"),
        ("sell", Move("pick"), "pick no card"),
        ("end_turn", Move("done"), "end the turn"),
        ("next_game", Move("done"), "begin the next game"),
        ("draft_pick", Move("choose", "build_1"), "draft Build: Extra pavilion"),
        ("build_action", Move("build", "kiosk", "a1", amount=1), "put an extra kiosk on a1"),
        ("put_back", Move("build", "kiosk", "a1", amount=1), "put the kiosk back on a1"),
        ("lift", Move("choose", "a1"), "lift the building on a1"),
        ("unhouse", Move("choose", "tokens:small_aquarium"), "free 1 in the small aquarium"),
        ("mark", Move("choose", "507"), "mark Greater Rhea"),
        ("animals_action", Move("retrieve", "507"), "take Greater Rhea out of the store"),
        ("action", Move("boost", "507"), "discard Greater Rhea for more strength"),
        ("association_action", Move("extra", "extra_hire"), "hire a worker"),
        (
            "association_action",
            Move("task", "worker", "task_reputation", amount=1),
            "gain reputation, with 1 extra worker",
        ),
        (
            "animals_action",
            Move("play", "507", "a1", amount=1),
            "play Greater Rhea alone, ignoring a condition",
        ),
    ],
)
def test_a_moves_words_depend_on_the_question(step, move, words):
    t = Table()
    t.state.stack.append(Frame(step, 0))
    assert english(ADVISOR.describe(t.state, move)) == words


def test_a_reason_names_its_piece_and_no_gain_is_invented():
    poor = Table(row="animals build cards sponsors association")
    rich = Table(money=30, appeal=9, animals=[404], sponsors=[204], hand=[507], partners="asia")
    rich.give(0, upgraded="build", row="build cards sponsors association animals")
    named = {
        "upgrades": "upgrades Build",
        "sponsors": "gains the lasting effect of Science Museum",
        "hand": "leaves Greater Rhea ready to play",
        "action_row": "leaves Animals at strength 5 instead of 1",
        "projects": "brings Africa to 1 of the 2 that a level needs",
    }
    for name, words in named.items():
        assert english(ADVISOR.reason(name, poor.state, rich.state, 0)) == words
    for name in ("partners", "icons", "map_power"):
        assert english(ADVISOR.reason(name, poor.state, rich.state, 0))
    for name in ADVISOR.worth(rich.state, 0).keys() - {"map_power", "final_scoring"}:
        assert ADVISOR.reason(name, rich.state, rich.state, 0) is None


def test_the_worth_of_a_finished_zoo_is_its_score():
    t = Table(seats=1, appeal=70, conservation=18, finals=[7, 3], reputation=9, hand=[507])
    t.state.turns = [26]
    assert sum(ADVISOR.worth(t.state, 0).values()) == pytest.approx(70 - 64)


def test_an_animal_is_explained_by_its_appeal_and_income():
    t = Table(hand=[428], row="build cards association sponsors animals", at_work="task_project")
    before = RULES.view(t.state, 0)
    reasons = ADVISOR.reasons(before, RULES.view(t.animal(428, "a5+a6+b6").state, 0), 0)
    assert [*map(english, reasons[:2])] == ["7 more appeal", "7 more income in each break"]


def test_a_hint_for_the_turn_that_ends_the_game_speaks_only_of_points():
    t = Table(hand=[428], appeal=60, conservation=20, at_work="task_project")
    t.give(0, row="build cards association sponsors animals").give(1, appeal=60, conservation=20)
    words, reasons = hint(t)
    assert (words[0], reasons) == ("use Animals", ["7 more appeal"])


def test_a_new_enclosure_is_explained_by_the_animal_that_it_houses():
    t = Table(hand=[494], money=40, row="animals cards association sponsors build")
    before = RULES.view(t.state, 0)
    move = next(move for move in t.act("build").decision.moves if move.piece == "enclosure_5")
    reasons = ADVISOR.reasons(before, RULES.preview(t.state, move), 0)
    assert "Ostrich ready to play, worth about " in english(reasons[0])


def reasons_for(t, play):
    before = RULES.view(t.state, 0)
    play()
    return [*map(english, ADVISOR.reasons(before, RULES.view(t.state, 0), 0))]


def test_a_reef_dweller_is_explained_by_the_reef():
    t = marine(hand=[530])
    place = t.stand("small_aquarium", water=1)
    reasons = reasons_for(t, lambda: t.animal(530, place))
    assert any(reason.startswith("adds Orange Clownfish to the reef") for reason in reasons)


def test_a_mark_is_explained_by_its_card():
    t = marine().display(428)
    t.state.stack[-1] = Frame("mark", 0, Effect("mark", source="529"))
    (reason,) = reasons_for(t, lambda: RULES.perform(t.state, Move("choose", "428")))
    assert reason.startswith("may bring Giraffe to your hand")


def test_a_kept_tile_is_named():
    t = marine()
    (reason,) = reasons_for(t, lambda: t.give(0, kept="extra_shift"))
    assert reason.startswith("keeps the tile “Extra")


def test_a_donation_is_told_at_the_zoos_own_price():
    t = marine(sponsors=[273], upgraded="association").act("association", 5)
    assert english(ADVISOR.describe(t.state, Move("donate"))) == "donate 1 money"


def test_an_opening_hand_is_explained_by_the_cards_that_lack_no_condition():
    cheetah, lion, project = "401", "402", "132"
    t = Table(hand=[cheetah, lion, project])
    t.state.stack.append(Frame("opening_hand", 0, left=3))
    keeping = Move("pick", picks=(cheetah, lion, project))
    (reason,) = ADVISOR.evident_reasons(t.state, keeping)
    assert english(reason) == "no condition holds back Cheetah"
    assert not ADVISOR.evident_reasons(t.state, Move("pick", picks=(lion, project)))
