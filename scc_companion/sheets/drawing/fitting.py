"""Fitting text into a box: it wraps, then shrinks, and is never cut off."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from reportlab.lib.units import mm

from scc_companion.game.names import letters
from scc_companion.sheets.drawing import fonts

# The smallest readable size, in points.
READABLE = 7.0
LEADING = 1.22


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
    for trial, anywhere in _attempts(size):
        ems = w * mm / trial
        fitted = Fitted(_wrap(text, font, ems, anywhere), trial)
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


def _attempts(size: float) -> Iterator[tuple[float, bool]]:
    """Each size with whether a word may be broken: small type reads better than a break."""
    for trial in sizes(size):
        yield trial, False
    for trial in (*sizes(size / 2), *sizes(READABLE, 1)):
        yield trial, True


def _wrap(text: str, font: fonts.Font, ems: float, anywhere: bool = False) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):
        joint = " "
        for piece in _pieces(word, font, ems, anywhere):
            if lines and fonts.width(lines[-1] + joint + piece, font) <= ems:
                lines[-1] += joint + piece
            else:
                lines.append(piece)
            joint = ""
    return tuple(lines)


def _pieces(word: str, font: fonts.Font, ems: float, anywhere: bool) -> Iterator[str]:
    """A word that is wider than a line is divided after its hyphens before anywhere else."""
    for part in re.split(r"(?<=\w-)(?=\w)", word) if fonts.width(word, font) > ems else [word]:
        yield from letters(part) if anywhere and fonts.width(part, font) > ems else [part]


def _balanced(text: str, font: fonts.Font, ems: float, lines: tuple[str, ...]) -> tuple[str, ...]:
    """As many lines, but of a similar length, so that no word is left alone on the last."""
    for share in (0.9, 0.8, 0.7, 0.6):
        narrower = _wrap(text, font, ems * share)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines
