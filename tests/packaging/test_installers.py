import configparser
import plistlib
import sys
from xml.etree import ElementTree

import pytest
from installers import debian, icons, macos, project, targets
from installers.project import BuildError
from PySide6.QtGui import QImageReader

from boardgames_qt import __version__
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.saves import SUFFIX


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


def test_the_mac_app_opens_the_type_that_it_declares():
    info = plistlib.loads(plistlib.dumps(macos.INFO_PLIST))
    [opened], [declared] = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]
