from tests.views.conftest import bots, curtain, settings

__all__ = ["bots", "curtain", "settings"]
