"""Fitting text into a box: it wraps, then shrinks, and is never cut off."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from reportlab.lib.units import mm

from scc_companion.game.names import letters
from scc_companion.sheets.drawing import fonts

# The smallest readable size, in points.
READABLE = 7.0
LEADING = 1.22
# Longer than a word of any sentence: a name in a script without spaces, or a very long one.
_LONG_WORD = 20


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: float

    @property
    def line_height(self) -> float:
        return self.size * LEADING / mm

    @property
    def height(self) -> float:
        return len(self.lines) * self.line_height


@lru_cache(maxsize=4096)
def fit(text: str, font: fonts.Font, size: float, w: float, h: float) -> Fitted:
    """The largest setting of drawable ``text``, up to ``size``, that stays within ``w`` by ``h``."""
    for trial, longest_whole in _attempts(size):
        ems = w * mm / trial
        fitted = Fitted(_wrap(text, font, ems, longest_whole), trial)
        if fitted.height <= h + 1e-6 and all(fonts.width(line, font) <= ems for line in fitted.lines):
            break
    if len(fitted.lines) > 1 and all(fonts.width(word, font) <= ems for word in text.split(" ")):
        return Fitted(_balanced(text, font, ems, fitted.lines), trial)
    return fitted


def sizes(largest: float, smallest: float = READABLE) -> Iterator[float]:
    """Type sizes to try, from the largest down to exactly the smallest."""
    while largest > smallest:
        yield largest
        largest *= 0.95
    yield smallest


def _attempts(size: float) -> Iterator[tuple[float, float]]:
    """Each size with the length of the longest word to keep whole: small type reads better than a break."""
    for trial in sizes(size):
        yield trial, float("inf") if trial > size / 2 else _LONG_WORD
    for trial in (*sizes(size / 2), *sizes(READABLE, 1)):
        yield trial, 1


def _wrap(text: str, font: fonts.Font, ems: float, longest_whole: float = float("inf")) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):
        breaks = fonts.width(word, font) > ems and len(letters(word)) > longest_whole
        joint = " "
        for piece in letters(word) if breaks else [word]:
            if lines and fonts.width(lines[-1] + joint + piece, font) <= ems:
                lines[-1] += joint + piece
            else:
                lines.append(piece)
            joint = ""
    return tuple(lines)


def _balanced(text: str, font: fonts.Font, ems: float, lines: tuple[str, ...]) -> tuple[str, ...]:
    """As many lines, but of a similar length, so that no word is left alone on the last."""
    for share in (0.9, 0.8, 0.7, 0.6):
        narrower = _wrap(text, font, ems * share)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines
