"""People keep their games through a change of name, and their file is never lost."""

import pytest

from boardgames_qt.bindings.people_model import PeopleModel
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.faces import COLOURS, FACES, PICTURES, Face
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.resources import openmoji_file
from boardgames_qt.models.core.setup import HUMAN, LEVELS, Seat, seat_names
from boardgames_qt.models.people import People
from boardgames_qt.models.people_file import FILE_NAME, read_people, write_people
from boardgames_qt.models.registry import GAMES

THREE = People().including(["Ana", "Ben", "지수"])


def test_a_saved_name_leads_to_its_person_after_renames_and_merges():
    people = THREE.renamed("Ana", "Anna").merged("Anna", into="Ben").renamed("Ben", "Benji")
    assert [person.name for person in people] == ["Benji", "지수"]
    assert {people.person_named(name).name for name in ("ana ", "Anna", "BEN")} == {"Benji"}
    assert people.person_named("Benji").face == THREE.find("Ben").face


def test_a_former_name_can_be_taken_again_by_its_owner_or_split_off():
    assert THREE.renamed("Ana", "Anna").renamed("Anna", "Ana").find("Ana").former_names == ("Anna",)
    assert THREE.merged("Ana", into="Ben").split("Ana") == THREE


def test_an_unlisted_name_is_a_person_and_a_blank_one_is_nobody():
    assert THREE.person_named(" Cy  Young ").name == "Cy Young"
    assert THREE.face_of("cy young") == People().face_of("Cy Young")
    assert THREE.person_named("\u200b ") is None


def test_newcomers_get_different_faces():
    assert len({person.colour for person in THREE}) == len({person.animal for person in THREE}) == 3


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (" ", "A person needs a name."),
        ("anna", "There is already a person called “Anna”."),
        ("Ana", "“Ana” is a former name of Anna"),
        ("x" * 41, "longer than 40 letters"),
    ],
)
def test_a_name_must_be_free(name, message):
    people = THREE.renamed("Ana", "Anna")
    with pytest.raises(InputError, match=message):
        people.added(name)
    with pytest.raises(InputError, match=message):
        people.renamed("Ben", name)


def test_the_file_gives_back_what_was_written(tmp_path):
    people = THREE.merged("Ana", into="지수").with_face("Ben", Face("teal", "frog"))
    write_people(people, tmp_path)
    assert read_people(tmp_path) == people


ANA = '{"name": "Ana", "colour": "gold", "animal": "cat"}'


@pytest.mark.parametrize(
    "content",
    [
        "",
        '{"version": 1, "peo',
        '{"version": 2}',
        f'{{"version": 1, "people": [{ANA}, {ANA}]}}',
        f'{{"version": 1, "people": [{ANA.replace("cat", "fox")}]}}',
    ],
)
def test_an_unusable_file_is_named_and_left_alone(tmp_path, content):
    (tmp_path / FILE_NAME).write_text(content)
    model = PeopleModel(tmp_path)
    model.remember(["Ben"])
    with pytest.raises(InputError, match=FILE_NAME):
        model.change(lambda people: people.added("Ben"))
    assert FILE_NAME in Translator("ko").error(model.fault)
    assert (tmp_path / FILE_NAME).read_text() == content


def test_two_windows_keep_each_others_people(tmp_path):
    first, second = PeopleModel(tmp_path), PeopleModel(tmp_path)
    first.remember(["Ana"])
    second.remember(["Ben"])
    assert [second.index(row).data() for row in range(second.rowCount())] == ["Ana", "Ben"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("level", LEVELS)
def test_a_full_table_of_one_level_has_different_characters(level, language):
    tr, seats = Translator(language), [Seat(level)] * max(g.most_seats for g in GAMES.values())
    assert not any(letter.isdigit() for letter in "".join(seat_names(seats, tr)))
    assert len({face.animal for face in People().faces(seats)}) == len(seats)
    assert tr(f"people.level_name.{level}") != tr(f"people.level.{level}.strength")


def test_a_character_is_the_same_at_any_seat():
    seats = [Seat(HUMAN), Seat("hard"), Seat("easy"), Seat("hard")]
    names = ["Player 1", "Crafty Fox", "Rookie Rabbit", "Crafty Owl"]
    assert seat_names(seats, Translator("en")) == names
    assert seat_names(seats[1:2], Translator("ko")) == ["꾀돌이 여우"]


def test_every_face_has_a_picture_and_words():
    groups = (FACES.animals, FACES.own_bot, *FACES.levels.values())
    assert len(PICTURES) == sum(map(len, groups))
    assert all(openmoji_file(code).is_file() for code in PICTURES.values())
    assert all(Translator().has(f"people.animal.{animal}") for animal in PICTURES)
    assert all(Translator().has(f"people.colour.{colour}") for colour in COLOURS)
