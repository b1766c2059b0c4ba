# The one PyInstaller spec, for Linux, Windows and macOS. build.py runs it.
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

from installers import contents, icons, licences, macos, project, windows

work = Path(workpath)
found = Analysis(
    [str(project.PACKAGING / "launcher.py")],
    pathex=[str(project.ROOT)],
    hookspath=[str(project.PACKAGING / "hooks")],
    hiddenimports=contents.hidden_imports(),
    datas=contents.data_files(),
    excludes=list(contents.UNUSED_MODULES),
)
files = [entry for entry in found.binaries + found.datas if contents.is_needed(*entry[:2])]
places = [place for place, _, _ in files]
contents.require_sound(places)
contents.require_plugins(places)

everything = files + found.pure + found.scripts
# A namespace package has "-" for its source.
sources = [Path(source) for _, source, kind in everything if kind != "SYMLINK" and source != "-"]
licences.write(sources, work / "licences")
files += Tree(str(work / "licences"), prefix="licences")

icons.write_all(work.parent / "icons")
modules = PYZ(found.pure)


def program(name, console):
    resources = {}
    if sys.platform == "win32":
        resources["icon"] = str(work.parent / "icons" / "icon.ico")
        resources["version"] = windows.version_resource(f"{name}.exe")
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, **resources)


programs = [program(project.NAME, console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program either always has a console or never, and a shell waits only for the first.
    programs.append(program(project.TITLE, console=False))
folder = COLLECT(*programs, files, name=project.NAME)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{project.TITLE}.app",
        icon=str(work.parent / "icons" / "icon.icns"),
        bundle_identifier=macos.IDENTIFIER,
        version=project.VERSION,
        info_plist=macos.INFO_PLIST,
    )
