"""The base of every class that Qt calls back."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from PySide6.QtWidgets import QWidget


def is_callback(name: str) -> bool:
    return name.endswith(("Event", "Hint")) or name in ("heightForWidth", "updateCurrentTime")


def _guarded(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except Exception:
            raise

    return call


class Guarded:
    """Keeps an exception in an event handler from killing the process.

    Python 3.11 builds the object for an error such as ``[][1]`` only when something catches it, and
    PySide6 6.12 reads that object unchecked. Catching the error once is enough to build it.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, method in list(vars(cls).items()):
            if is_callback(name):
                setattr(cls, name, _guarded(method))


class Widget(QWidget, Guarded):
    pass
