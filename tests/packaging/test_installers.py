import configparser
import os
import plistlib
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from installers import debian, icons, linux, macos, project, publisher, stage, targets
from installers.project import BuildError
from PySide6.QtGui import QImageReader

from boardgames_qt import __version__
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.saves import SUFFIX, encode_match
from tests.views.driver import new_match


def test_the_installers_name_things_as_the_app_does():
    in_the_app = (__version__, Translator("en")("shell.title"), SUFFIX)
    assert in_the_app == (project.VERSION, project.TITLE, project.SAVE_SUFFIX)


def test_an_installer_over_the_limit_is_refused(write):
    installer = write("big.deb")
    with installer.open("wb") as file:
        file.truncate(70_000_000)
    assert project.require_small(installer) == 70
    with installer.open("wb") as file:
        file.truncate(70_100_000)
    with pytest.raises(BuildError, match=r"70\.1 MB; the limit is 70 MB"):
        project.require_small(installer)


def test_a_target_for_another_system_is_refused_before_anything_is_built(monkeypatch):
    monkeypatch.setitem(targets.TARGETS, "tar", targets.Target((sys.platform,), pytest.fail, None))
    other = "deb" if sys.platform == "darwin" else "dmg"
    with pytest.raises(SystemExit, match=f"{other} is built on"):
        targets.main(["tar", other])


def test_a_missing_tool_is_named_with_its_package():
    with pytest.raises(BuildError, match=r"needs no-such-tool\. Install: its-package"):
        project.require_programs({"no-such-tool": "its-package"})


def test_a_tool_that_fails_stops_the_build():
    with pytest.raises(BuildError, match="code 3"):
        project.run(sys.executable, "-c", "raise SystemExit(3)")


@pytest.mark.parametrize(
    ("name", "sizes"), [("icon.ico", icons.ICO_SIZES), ("icon.icns", icons.ICNS_SIZES.values())]
)
def test_an_icon_file_holds_every_size(qapp, tmp_path, name, sizes):
    icons.write_all(tmp_path)
    reader, images = QImageReader(str(tmp_path / name)), []
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        images.append(reader.read())
    assert sorted(image.width() for image in images) == sorted(sizes)
    assert all(image.pixelColor(image.rect().center()).alpha() == 255 for image in images)


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_the_debs_menu_entry_leads_to_the_program_its_icon_and_its_saves(tmp_path, write):
    program = write("frozen/boardgames/boardgames", "the program")
    program.chmod(0o700)
    write("frozen/work/icons/icon.png")
    debian.lay_out(program.parent, tmp_path / "tree")

    usr, parser = tmp_path / "tree" / "usr", configparser.ConfigParser(interpolation=None)
    parser.read(usr / "share/applications/boardgames.desktop", encoding="utf-8")
    entry = parser["Desktop Entry"]
    command, argument = entry["Exec"].split()
    assert ((usr / "bin" / command).read_text(), argument) == ("the program", "%f")
    assert (usr / "bin" / command).stat().st_mode & 0o777 == 0o755
    assert (usr / f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").exists()
    assert entry["Name[ko]"] == Translator("ko")("shell.title")
    kind = ElementTree.parse(usr / "share/mime/packages/boardgames.xml").find("{*}mime-type")
    assert entry["MimeType"] == f"{kind.get('type')};" == f"{project.SAVE_MIME_TYPE};"
    assert kind.find("{*}glob").get("pattern") == f"*{SUFFIX}"
    magic = kind.find("{*}magic/{*}match").get("value")
    assert encode_match(new_match("harmonies", "human")).startswith(magic.encode())
    assert (usr / "games" / command).read_text() == "the program"
    metainfo = ElementTree.parse(next((usr / "share/metainfo").iterdir()))
    assert (usr / "share/applications" / metainfo.findtext("launchable")).exists()
    assert metainfo.find("releases/release").get("version") == __version__


def test_the_mac_app_opens_the_type_that_it_declares():
    info = plistlib.loads(plistlib.dumps(macos.INFO_PLIST))
    [opened], [declared] = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]


@pytest.mark.skipif(sys.platform != "linux", reason="about Linux's desktops")
def test_the_archive_adds_itself_to_the_menu_and_takes_that_away(tmp_path, write):
    write("frozen/work/icons/icon.png")
    tree, share = tmp_path / stage.AWKWARD_NAME, tmp_path / "share"
    linux.lay_out(write("frozen/boardgames/boardgames").parent, tree)
    other = write("share/applications/other.desktop", "[Desktop Entry]\n")
    env = {**os.environ, "XDG_DATA_HOME": str(share)}
    subprocess.run([tree / "menu-entry.sh"], env=env, check=True)
    entry = (share / "applications/boardgames.desktop").read_text(encoding="utf-8")
    assert [line for line in entry.splitlines() if line.startswith("Exec")] == [
        f'Exec="{tree}/boardgames" %f'
    ]
    subprocess.run([tree / "menu-entry.sh", "--remove"], env=env, check=True)
    assert not list(share.rglob("*boardgames*"))
    assert other.exists()


def test_every_lintian_override_gives_its_reason():
    for file in (project.PACKAGING / "linux").glob("lintian-overrides*"):
        lines = file.read_text(encoding="utf-8").splitlines()
        assert [line.startswith("#") for line in lines] == [True, False] * (len(lines) // 2)


def test_the_deb_does_not_ask_for_the_builders_own_versions():
    asked = "libc6 (>= 2.35), libx11-xcb1 (>= 2:1.8.4), libzstd1 (>= 1.5.2)"
    assert debian.loosened(asked) == "libc6 (>= 2.35), libx11-xcb1, libzstd1 (>= 1.4.8)"


def test_the_maintainer_is_whom_the_builder_names_and_never_made_up(monkeypatch):
    monkeypatch.delenv("BOARDGAMES_PUBLISHER", raising=False)
    assert publisher.maintainer() == "The boardgames authors"
    monkeypatch.setenv("BOARDGAMES_PUBLISHER", "Tests <a@b.test>")
    assert publisher.maintainer() == "Tests <a@b.test>"
    monkeypatch.setenv("BOARDGAMES_PUBLISHER", "a@b.test")
    with pytest.raises(BuildError, match="BOARDGAMES_PUBLISHER must have the form"):
        publisher.maintainer()


def test_a_silent_recording_fails_the_self_test(tmp_path):
    recording = tmp_path / "recording"
    recording.write_bytes(bytes(1001))
    with pytest.raises(BuildError, match="heard nothing"):
        stage.require_audible(recording)
