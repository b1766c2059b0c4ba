"""Qt models over the running match."""

from boardgames_qt.bindings import override_guard

override_guard.install()
