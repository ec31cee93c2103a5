"""Qt workaround: PySide6 6.12 on Python 3.11 crashes when certain exceptions leave a method that Qt called.

Python 3.11 builds the object for an error such as ``[][1]`` only when something catches it, and PySide6
reads that object unchecked. Catching the error once, and raising it again, is enough to build it.
"""

from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any

# The virtual methods of Qt that the app overrides are in camel case, as none of its own is, but for these.
_ONE_WORD = ("paint", "data")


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
            if isinstance(method, FunctionType) and (not name.islower() or name in _ONE_WORD):
                setattr(cls, name, _guarded(method))
