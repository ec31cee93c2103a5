"""The bundled fonts, and which parts of a line they can set."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from scc_companion.assets import resource

Font = Literal["Andika-Regular", "Andika-Bold", "PirataOne-Regular"]
PLAIN: Font = "Andika-Regular"
BOLD: Font = "Andika-Bold"
TITLE: Font = "PirataOne-Regular"

# Stands for a character that nothing can draw, and leaves room to write it in by hand.
BLANK = "__"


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
    return all(
        ord(character) in glyphs and unicodedata.category(character) not in ("Mn", "Me", "Cf")
        for character in text
    )


@lru_cache(maxsize=4096)
def drawable(text: str) -> tuple[str, frozenset[str]]:
    """``text`` with a blank for each character that no font has, and those characters."""
    text = unicodedata.normalize("NFC", text)
    foreign = {character for character in text if not covers(PLAIN, character)}
    missing = frozenset(character for character in foreign if not _can_letter(character))
    unseen = {character for character in missing if unicodedata.category(character) in ("Mn", "Me", "Cf")}
    return text.translate(
        {ord(character): "" if character in unseen else BLANK for character in missing}
    ), missing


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
