"""Setting text in the bundled fonts: it wraps, then shrinks, and is never cut off."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from scc_companion.assets import resource
from scc_companion.game.names import letters

Font = Literal["Andika-Regular", "Andika-Bold", "PirataOne-Regular"]
PLAIN: Font = "Andika-Regular"
BOLD: Font = "Andika-Bold"
TITLE: Font = "PirataOne-Regular"

# Stands for a character that nothing can draw, and leaves room to write it in by hand.
BLANK = "__"
_WITHOUT_WIDTH = "Mn", "Me", "Cf"
# The smallest readable size, in points.
READABLE = 7.0
LEADING = 1.22


class Run(NamedTuple):
    text: str
    # In ems.
    width: float
    # A picture from ``lettering`` instead of real text.
    lettered: bool


@cache
def load(font: Font) -> TTFont:
    loaded = TTFont(font, str(resource("fonts", f"{font}.ttf")), asciiReadable=False)
    pdfmetrics.registerFont(loaded)
    return loaded


def covers(font: Font, text: str) -> bool:
    """Whether reportlab sets ``text`` well. It cannot place a loose accent, or act on a joiner."""
    glyphs = load(font).face.charToGlyph
    return all(ord(one) in glyphs and unicodedata.category(one) not in _WITHOUT_WIDTH for one in text)


@lru_cache(maxsize=4096)
def drawable(text: str) -> tuple[str, frozenset[str]]:
    """``text`` with a blank for each character that no font has, and those characters."""
    text = unicodedata.normalize("NFC", text)
    foreign = {character for character in text if not covers(PLAIN, character)}
    missing = frozenset(character for character in foreign if not _can_letter(character))
    unseen = {character for character in missing if unicodedata.category(character) in _WITHOUT_WIDTH}
    blanks = {ord(character): "" if character in unseen else BLANK for character in missing}
    return text.translate(blanks), missing


@lru_cache(maxsize=16384)
def runs(line: str, font: Font) -> tuple[Run, ...]:
    """A drawable line as stretches of whole words, from left to right, with a space between each two."""
    if covers(font, line):
        return (Run(line, load(font).stringWidth(line, 1), lettered=False),)
    from scc_companion.sheets import lettering

    # A name that reads from the right stays in one piece, so that its digits come out on the proper side.
    words = [line] if unicodedata.bidirectional(line[0]) in ("R", "AL") else line.split(" ")
    found: list[Run] = []
    for covered, group in groupby(words, lambda word: covers(font, word)):
        text = " ".join(group)
        found += runs(text, font) if covered else [Run(text, lettering.width(text, font != PLAIN), True)]
    return tuple(found)


def width(line: str, font: Font) -> float:
    """The width of ``line`` in ems."""
    parts = runs(line, font)
    return sum(part.width for part in parts) + (len(parts) - 1) * runs(" ", font)[0].width


def _can_letter(character: str) -> bool:
    try:
        from scc_companion.sheets import lettering
    except ImportError:  # Qt needs system libraries that a machine without a desktop may lack.
        return False
    return lettering.start() and lettering.can_draw(character)


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING / mm


@lru_cache(maxsize=4096)
def fit(text: str, font: Font, size: float, w: float, h: float) -> Fitted:
    """The largest setting of drawable ``text``, up to ``size``, that stays within ``w`` by ``h``."""
    # Small type reads better than a broken word, so that comes last.
    broken = [(trial, True) for trial in (*sizes(size / 2), *sizes(READABLE, 1))]
    for trial, anywhere in [(trial, False) for trial in sizes(size)] + broken:
        ems = w * mm / trial
        fitted = Fitted(_wrap(text, font, ems, anywhere), trial)
        if fitted.height <= h + 1e-6 and all(width(line, font) <= ems for line in fitted.lines):
            break
    if len(fitted.lines) > 1 and all(width(word, font) <= ems for word in text.split(" ")):
        return Fitted(_balanced(text, font, ems, fitted.lines), trial)
    return fitted


def sizes(largest: float, smallest: float = READABLE) -> Iterator[float]:
    """Type sizes to try, from the largest down to exactly the smallest."""
    while largest > smallest:
        yield largest
        largest *= 0.95
    yield smallest


def _wrap(text: str, font: Font, ems: float, anywhere: bool = False) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):
        joint = " "
        for piece in _pieces(word, font, ems, anywhere):
            if lines and width(lines[-1] + joint + piece, font) <= ems:
                lines[-1] += joint + piece
            else:
                lines.append(piece)
            joint = ""
    return tuple(lines)


def _pieces(word: str, font: Font, ems: float, anywhere: bool) -> Iterator[str]:
    """A word that is wider than a line is divided after its hyphens before anywhere else."""
    for part in re.split(r"(?<=\w-)(?=\w)", word) if width(word, font) > ems else [word]:
        yield from letters(part) if anywhere and width(part, font) > ems else [part]


def _balanced(text: str, font: Font, ems: float, lines: tuple[str, ...]) -> tuple[str, ...]:
    """As many lines, but of a similar length, so that no word is left alone on the last."""
    for share in (0.9, 0.8, 0.7, 0.6):
        narrower = _wrap(text, font, ems * share)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines
