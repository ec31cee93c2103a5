"""The game's refusals, and the checks that give a value the form in which it is saved."""

import contextlib
from collections.abc import Container, Sequence
from typing import Any, TypeVar

from scc_companion.i18n import _

# Python neither writes nor reads a number of much more than this many digits.
_TOO_LARGE = 10**4000

T = TypeVar("T", bound=str)


class RuleError(ValueError):
    """The rules do not allow this. The text is a sentence for the player."""


class GameFileError(RuleError):
    """These bytes are not a game that this version can open."""


def whole_number(value: object, allowed: Container[int], refusal: str) -> int:
    """``value`` as a plain ``int``. ``True`` and ``6.0`` equal numbers, but would not survive saving."""
    index = getattr(value, "__index__", None)
    if index and not isinstance(value, bool):
        number: int = index()
        if number in allowed:
            return number
    raise RuleError(refusal)


def one_of(value: object, choices: Sequence[T]) -> T:
    """The choice that ``value`` names, as a plain string.

    >>> one_of(" Virtual", ("real", "virtual"))
    'virtual'
    """
    if isinstance(value, str) and (word := value.strip().lower()) in choices:
        return choices[choices.index(word)]
    refusal = _("“{value}” is not one of: {choices}.")
    raise RuleError(refusal.format(value=_shown(value), choices=", ".join(choices)))


def plain_number(value: Any) -> int:
    """A seed or a token as the ``int`` that it stands for, such as 1 for ``True``, ``1.0`` or ``"1"``."""
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        number = int(value)
        if (isinstance(value, str) or number == value) and abs(number) < _TOO_LARGE:
            return number
    raise RuleError(_("“{value}” is not a whole number that can be saved.").format(value=_shown(value)))


def _shown(value: object) -> str:
    return "…" if isinstance(value, int) and abs(value) >= _TOO_LARGE else str(value)[:40]
