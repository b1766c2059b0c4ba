from boardgames_qt.bindings.library import Library
from boardgames_qt.models.saves import save_match
from tests.views.driver import new_match


def test_a_game_of_which_only_the_backup_is_left_is_listed_and_opens(tmp_path):
    library = Library(tmp_path)
    match = new_match("harmonies", "human")
    for name in ("lost.previous", "removed.previous", "removed.discarded"):
        save_match(match, library.unfinished_folder / name)
    (entry,) = library.unfinished()
    assert entry.path.name == "lost.bgsave"
    assert library.open(entry.path)[0].match.state == match.state
