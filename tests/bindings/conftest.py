from tests.views.conftest import bots, settings

__all__ = ["bots", "settings"]
