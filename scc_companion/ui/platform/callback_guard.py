"""Qt workaround: PySide6 6.12 on Python 3.11 crashes when certain exceptions leave a method that Qt called.

Python 3.11 builds the object for an error such as ``[][1]`` only when something catches it, and PySide6
reads that object unchecked. Catching the error once, and raising it again, is enough to build it.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

_OTHER_CALLBACKS = (
    "canInsertFromMimeData",
    "eventFilter",
    "insertFromMimeData",
    "scrollContentsBy",
    "heightForWidth",
    "hitButton",
    "showPopup",
    "updateCurrentValue",
    "paint",
    "paintSection",
    "data",
    "headerData",
    "rowCount",
    "columnCount",
)


def is_callback(name: str) -> bool:
    """Whether ``name`` is one of the virtual methods of Qt that the app overrides."""
    return name.endswith(("Event", "Hint")) or name in _OTHER_CALLBACKS


def _guarded(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except Exception:
            raise

    return call


class Guarded:
    """A mixin that applies the workaround to each Qt callback that a subclass defines."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, method in list(vars(cls).items()):
            if is_callback(name):
                setattr(cls, name, _guarded(method))
