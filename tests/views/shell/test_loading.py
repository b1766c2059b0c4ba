import builtins
import gc

import pytest

from boardgames_qt.views.shell.loading import loading


def test_the_collector_and_the_import_hook_come_back_after_a_failure():
    hooked_import = builtins.__import__
    with pytest.raises(ValueError, match="damaged"), loading():
        with loading():
            pass
        assert not gc.isenabled()
        assert builtins.__import__ is not hooked_import
        raise ValueError("damaged")
    assert gc.isenabled()
    assert builtins.__import__ is hooked_import
