"""What must hold once the annex is in the data. test_editions.py runs each in such a copy."""

import pickle
from pathlib import Path

import pytest

from boardgames_qt.bots.arena import play_game
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.card_text import card_text
from boardgames_qt.models.ark_nova.editions import BASE, edition_named
from boardgames_qt.models.ark_nova.placement import legal_places
from boardgames_qt.models.ark_nova.queries import action_outlook, card_facts, icon_totals, income
from boardgames_qt.models.ark_nova.secrets import every_card
from boardgames_qt.models.ark_nova.state import Zoo
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.core.tableau import verdict_on
from boardgames_qt.models.position_files import read_position_file
from boardgames_qt.models.registry import GAMES
from boardgames_qt.models.saves import open_match, save_match
from tests.models.ark_nova.table import NARRATORS, Table, new_match
from tests.releases.facts import deal_of
from tests.releases.kept import releases

ENGLISH, KOREAN = NARRATORS


def the_options_choose_the_edition():
    assert new_match(2, map="draft").state.edition is BASE
    assert new_match(2, map="N1").state.edition.id == "annex_maps"
    state = new_match(2, annex="true").state
    assert {state.edition, *(zoo.edition for zoo in state.zoos)} == {edition_named("annex")}
    assert "901" in every_card(state)
    assert "901" not in every_card(new_match(2, map="N1").state)
    assert pickle.loads(pickle.dumps(state)).edition is state.edition


def a_reprint_takes_its_originals_place_in_its_edition_alone():
    annex = edition_named("annex")
    assert list(annex.animals) == [*BASE.animals, "901"]
    tables = Table(hand=[507]), Table(annex="true", hand=[507])
    assert [card_facts(t.state, 0, "507").price for t in tables] == [12, 1]
    texts = [ENGLISH.phrase(card_text("507", False, each)[0].text) for each in (BASE, annex)]
    assert texts == ["Draw 1 card from the deck.", "Draw 3 cards from the deck."]

    # Asked in turn about the same ids, so that no cache can answer for the other edition.
    zoos = [Zoo("A", sponsors=("243",), edition_id=each.id) for each in (BASE, annex)]
    assert [zoo.perk("small_discount") for zoo in zoos] == [0, 1]
    assert [len(zoo.triggers("icon_played")) for zoo in zoos] == [1, 0]
    assert [legal_places(zoo, "sponsor_243")[0].cells.bit_count() for zoo in zoos] == [3, 1]


def the_card_is_played_and_its_icon_counts():
    t = Table(annex="true").animal(901)
    assert t.gained("901") == {"money": -2, "appeal": 9 + 2}
    assert icon_totals(t.state, 0)["dragon"] == 2


def the_university_is_taken_but_a_zoo_still_holds_three():
    t = Table(annex="true").act("association").do("take", "university_night_school")
    assert (t.me.icons, t.me.hand_limit) == ({"science": 3}, 7)
    full = Table(annex="true", universities="hand_limit science_2 science_reputation")
    assert full.act("association").why("take", "university_night_school") == ["universities_full"]


def the_map_has_its_power_and_its_building_also_when_drafted():
    t = Table(map="N1")
    assert {effect.source: size for effect, size in income(t.state, 0).items}["map_N1"] == 4
    match = new_match(4, annex="true", map="draft")
    while match.decision.kind == "choose":
        assert not match.state.zoos[match.decision.seat].buildings
        match.submit(max(match.decision.moves, key=lambda move: move.piece == "map_N1"))
    assert {zoo.map: len(zoo.buildings) for zoo in match.state.zoos if zoo.buildings} == {"N1": 1}
    RULES.audit(match.state)


def an_alternative_action_card_acts_by_its_own_figures_also_when_borrowed():
    t = Table(annex="true", alternatives="cards_greedy")
    assert "4" in ENGLISH.phrase(action_outlook(t.state, 0, "cards").text)
    steps = t.state.break_left
    t.act("cards").do("take", "deck")
    assert (len(t.me.hand), t.about, t.state.break_left) == (4, "end_turn", steps - 1)
    assert t.row() == "cards animals build association sponsors"

    t = Table(annex="true", partners="europe").give(1, appeal=20, alternatives="cards_greedy")
    t.animal(485).settle(until=["borrow_action"]).do("action", "cards").do("take", "deck")
    assert len(t.me.hand) == 4


def _log(match, narrator):
    return "\n".join(narrator.event(event) for event in match.log(None))


def bots_play_it_and_the_save_reopens():
    seats = (Seat("easy"), Seat("normal"))
    options = {"annex": "true", "map": "N1"}
    games = (play_game(GAMES["ark_nova"].setup(seats, options, seed))[0] for seed in range(1, 7))
    news = ("Paper Dragon", "night school")
    match = next(game for game in games if all(word in _log(game, ENGLISH) for word in news))
    assert match.finished
    assert "Paper Dragon" in _log(match, KOREAN)
    RULES.audit(match.state)
    path = Path("annex.bgsave")
    save_match(match, path)
    reopened, replayed = open_match(path)
    assert replayed
    assert reopened.state == match.state


def a_table_of_it_is_written_to_a_position_file_and_scored():
    t = Table(annex="true", map="N1", universities="night_school").animal(901)
    tableau = ArkNovaTableau.of_view(t.state, "AB")
    path = Path("position.yaml")
    path.write_bytes(tableau.encode())
    assert read_position_file(path).tableau == tableau
    assert verdict_on(tableau).results[0].score.parts["appeal"] == 11

    text = path.read_text(encoding="utf-8")
    for old, new, cause in (
        ("annex: true", "", "unknown_value"),
        ("901", "900", "unknown_value"),
        ("night_school", "night_school, hand_limit, science_2, science_reputation", "full"),
    ):
        path.write_text(text.replace(old, new), encoding="utf-8")
        with pytest.raises(InputError) as caught:
            read_position_file(path)
        assert caught.value.phrase.key.endswith(cause)


def every_kept_save_replays_and_every_pinned_deal_holds():
    edition_named("annex")
    for release in releases():
        saves = [name for name in release.facts["saves"] if name.startswith("ark_nova")]
        deals = [table for table in release.facts["deals"] if table["game"] == "ark_nova"]
        assert saves
        assert deals
        for name in saves:
            match, replayed = release.open_save(name, Path())
            assert replayed, name
            assert match.state.edition is BASE
        for table in deals:
            seats = (Seat("human"),) * table["seats"]
            setup = GAMES["ark_nova"].setup(seats, table["options"], table["seed"])
            assert deal_of(setup) == table["deal"], setup
