"""Every page can be found one's way round by ear."""

from tests.views.access.every_page import visit_every_page
from tests.views.access.listener import faults_in, tree
from tests.views.shell.pages import press


def test_no_page_has_a_control_without_a_name_of_its_own(window, heard):
    window.settings.choose_language("ko")
    faults = {}
    names = {}
    for page in visit_every_page(window):
        nodes = tree(window)
        faults[page] = faults_in(nodes)
        names[page] = [node.name for node in nodes]
    assert {page: found for page, found in faults.items() if found} == {}
    assert "하모니즈: 새 게임" in names["home"]
    assert any("Ann" in name and "78" in name for name in names["ending"])


def test_a_page_and_a_notice_are_announced(window, heard):
    press(window, "settings")
    tree(window)
    window.notice.tell("Saved.")
    assert heard[-2:] == ["Settings", "Saved."]
