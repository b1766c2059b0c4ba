"""Replaces PyInstaller's hook, to leave out OpenSSL. Only Qt Multimedia wants this module."""

# mypy: disable-error-code="import-not-found, import-untyped"
from installers.contents import is_unused_plugin
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in binaries if not is_unused_plugin(source)]
