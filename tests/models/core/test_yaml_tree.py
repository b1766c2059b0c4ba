"""YAML as people type and save it."""

import codecs

import pytest

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.yaml_tree import MAX_BYTES, parse_yaml, read_yaml
from boardgames_qt.models.core.yaml_typing import with_yaml_punctuation

CLEAN = "name: 민준\ncell:\n  - -1\n  - 2\n"
SAVED_AS = {
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32", "cp949")},
    "utf-16-le, no mark": CLEAN.encode("utf-16-le"),
    "utf-16-be, no mark": CLEAN.encode("utf-16-be"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
}
TYPED_AS = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "wide spaces": CLEAN.replace(" ", "\u3000"),
    "zero-width spaces": CLEAN.replace(":", "\u200b:"),
    "Ctrl-Z": CLEAN + "\x1a",
    "document markers": f"---\n{CLEAN}---\n",
    "code fence": f"\n```yaml\n{CLEAN}```\n",
    "capitals and quotes": 'NAME : " 민준 "\nCell: ["-1", " 2"]',
    "typeset numbers": "name: 민준\ncell: [−1, \uff12.0]",
    "Hangul letter by letter": CLEAN.replace("민", "\u1106\u1175\u11ab"),
}
FORMS = SAVED_AS | {name: text.encode() for name, text in TYPED_AS.items()}


def fault(action):
    """The cause and the line. The error must be worded in both languages."""
    with pytest.raises(InputError) as caught:
        action()
    assert len({Translator(language).error(caught.value) for language in LANGUAGES}) == 2
    return caught.value.phrase.key.removeprefix("core.error."), caught.value.line


def value(text):
    return parse_yaml(f"key: {text}", "file").value["key"]


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_every_form_reads_like_the_clean_one(content, tmp_path):
    (tmp_path / "file").write_bytes(content)
    fields = read_yaml(tmp_path / "file").fields(["name", "cell"])
    assert fields["name"].text() == "민준"
    assert [number.integer(-5, 5) for number in fields["cell"].items()] == [-1, 2]


@pytest.mark.parametrize("name", ["No", "007", "1e3", "12:30", "2024-01-02", "true"])
def test_text_is_never_taken_for_something_else(name):
    assert value(name).text() == name


def test_a_choice_may_be_loosely_spelt_or_go_by_another_name():
    for word in ("ark_nova", "Ark Nova", "ARK-NOVA", "아크 노바"):
        assert value(word).choice(["ark_nova"], {"아크 노바": "ark_nova"}) == "ark_nova"


def test_aliases_work_and_an_empty_key_counts_as_left_out():
    fields = parse_yaml("a: &x [1]\nb: *x\nc:\nd: ~", "file").fields(optional="abcd")
    assert {key: len(node.items()) for key, node in fields.items()} == {"a": 1, "b": 1}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
UNREADABLE = {
    "key twice": ("a: 1\nb: 2\na: 3", "duplicate_key", 3),
    "key twice, respelt": ("x_y: 1\nX Y: 2", "duplicate_key", 2),
    "tab": ("a:\n  b: 1\n\tc: 2", "tab", 3),
    "tab in a fence": ("```\na:\n\tb: 1\n```", "tab", 3),
    "open bracket": ("a: 1\nb: [1, 2\nc: 3", "bad_yaml", 3),
    "control character": ("a: 1\r\nb: \x07", "control_character", 2),
    "only a comment": ("# nothing\n", "empty_file", 0),
    "two documents": ("a: 1\n---\nb: 2", "several_documents", 3),
    "alias of nothing": ("a: 1\nb: *c", "unknown_alias", 2),
    "alias of itself": ("a: &a [*a]", "unknown_alias", 1),
    "list as a key": ("[a]: 1", "expected_text", 1),
    "nesting": ("[" * 100_000, "too_deep", 1),
    "nesting by aliases": (f"a: &a {'[' * 20}{']' * 20}\nb: {'[' * 20}*a{']' * 20}", "too_deep", 2),
    "aliases of aliases": (BOMB, "too_many_values", 16),
    "aliases of a long text": (f"- &a {'X' * 100_000}\n- [{'*a, ' * 999}]", "too_many_values", 2),
}


@pytest.mark.parametrize(("text", "cause", "line"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_file_is_refused_with_its_line(text, cause, line):
    assert fault(lambda: parse_yaml(text, "file")) == (cause, line)


def test_a_long_key_is_not_repeated_in_full_for_each_value_below_it():
    (items,) = parse_yaml(f"? {'k' * 100_000}\n: [1, 2]", "file").value.values()
    assert len(items.items()[1].path) < 50


@pytest.mark.parametrize(
    ("text", "read", "cause"),
    [
        ("1.5", lambda node: node.integer(0, 9), "expected_number"),
        ("9" * 30, lambda node: node.integer(0, 9), "expected_number"),
        ("[1]", lambda node: node.integer(0, 9), "expected_number"),
        ("10", lambda node: node.integer(0, 9), "out_of_range"),
        ("maybe", lambda node: node.flag(), "expected_flag"),
        ("{a: 1}", lambda node: node.text(), "expected_text"),
        ("[1, 2]", lambda node: node.items(most=1), "too_many_entries"),
        ("[a]", lambda node: node.fields(), "expected_fields"),
        ("[a]", lambda node: node.entries(), "expected_mapping"),
        ("{}", lambda node: node.fields(["a"]), "missing_key"),
        ("blue", lambda node: node.choice(["red"]), "unknown_value"),
        ("", lambda node: node.choice(["red"]), "no_value"),
    ],
)
def test_a_value_of_the_wrong_sort_is_refused(text, read, cause):
    assert fault(lambda: read(value(text))) == (cause, 1)


def test_a_misspelt_key_is_reported_on_its_own_line_not_on_that_of_its_value():
    root = parse_yaml("name: A\npalce:\n\n  - 1", "file")
    assert fault(lambda: root.fields(optional=["name", "palace"])) == ("unknown_key", 2)


def test_files_that_cannot_be_read_at_all(tmp_path):
    (tmp_path / "large").write_bytes(b"#" * (MAX_BYTES + 1))
    (tmp_path / "binary").write_bytes(b"\x89PNG\xff\xff")
    assert fault(lambda: read_yaml(tmp_path / "large")) == ("too_large", 0)
    assert fault(lambda: read_yaml(tmp_path / "binary")) == ("bad_encoding", 0)
    assert fault(lambda: read_yaml(tmp_path / "absent")) == ("no_file", 0)
    assert fault(lambda: read_yaml(tmp_path)) == ("cannot_read", 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{at: (1, 0)}", "square brackets"), ("{at: 404 401}", "brackets and commas")],
)
def test_a_list_typed_without_its_punctuation_is_named_as_one(tmp_path, text, cause):
    (tmp_path / "typed.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_yaml(tmp_path / "typed.yaml").fields(["at"])["at"].integer(0, 999)


@pytest.mark.parametrize("mark", [">-", "|-"])
def test_a_listed_block_of_text_is_left_as_it_is(mark):
    text = f"moves:\n  - {mark}\n    effect:123\n  - next:1\n"
    assert with_yaml_punctuation(text) == text.replace("next:1", "next: 1")
