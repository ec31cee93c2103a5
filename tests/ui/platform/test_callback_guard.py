import importlib
import inspect
import pkgutil

import scc_companion
from scc_companion.ui.platform import callback_guard

# These hide a method of Qt's that is not virtual, so Qt never calls them.
NEVER_CALLED_BY_QT = {"setChecked", "setText"}


def our_classes():
    for found in pkgutil.walk_packages(scc_companion.__path__, "scc_companion."):
        if not found.name.endswith("__main__"):
            members = inspect.getmembers(importlib.import_module(found.name), inspect.isclass)
            yield from (cls for _name, cls in members if cls.__module__ == found.name)


def overrides_of_qt(cls):
    of_qt = {name for base in cls.__mro__ if base.__module__.startswith("PySide6") for name in vars(base)}
    for name in of_qt - NEVER_CALLED_BY_QT:
        if not name.startswith("__") and inspect.isfunction(method := getattr(cls, name, None)):
            yield f"{cls.__name__}.{name}", method


def test_every_method_that_overrides_one_of_qts_is_guarded():
    overrides = [override for cls in our_classes() for override in overrides_of_qt(cls)]
    assert "LineChart.paintEvent" in dict(overrides)
    assert [name for name, method in overrides if inspect.getfile(method) != callback_guard.__file__] == []
