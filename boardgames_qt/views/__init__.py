"""Windows and scenes. A view never decides what is legal."""

from boardgames_qt.bindings import override_guard

override_guard.install()
