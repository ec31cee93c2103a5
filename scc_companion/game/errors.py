"""The game's refusals."""

from collections.abc import Container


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
