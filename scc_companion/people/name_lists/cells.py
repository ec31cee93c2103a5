"""Cutting typed text into rows of parts, and taking the numbering and bullets off them."""

import re

from scc_companion.game.names import tidy

COMMAS, SEMICOLONS = ",，、،", ";；"
SEPARATORS = COMMAS + SEMICOLONS + "\t"
# A byte order mark, a terminal's colours, the fences around a block in a chat, and a recipient's address.
FORMATTING = re.compile(r"\ufeff|\x1b\[[\d;]*m|^```\w*|(?<=\S) <[^\s<>@]+@[^\s<>@]+>", re.MULTILINE)
# The csv module knows one kind of quote and one separator, and takes the quotes off "Ace" Joe.
_QUOTED = (
    r'"(?P<straight>(?:[^"]|""){0,500})"|[“„«](?P<curly>[^“”»\n]{0,500})[”“»]'
    r"|['‘](?P<single>[^'’\n]{0,500})['’]"
)
_BULLET = re.compile(r"(?:[•◦▪▫■□●○‣⁃·∙☐☑☒✓✔➢➤►→\uf0a7\uf0b7]\s*|[-–—*+>](?:\s+|$))(?:\[[ xX]?\]\s*)?")
_NUMBER = re.compile(r"[(#]?\d{1,3}(?:\s?[.):．、]-?(?!\d)|\s[-–]\s)\s*")
# These may be the start of a name, as in "50 Cent" or "A. Lee", unless they count through the list.
_COUNTER = re.compile(r"#?(\d{1,3})(?:\s+|[-–](?!\d)\s*)|\(?([a-zA-Z])\)\s*|([a-z])\.\s+")
_DASH = re.compile(r"[-–—*](?=[^\W\d_])")


def cut(text: str, separators: str) -> list[list[str]]:
    """Every line of ``text`` as its cells. A cell in quotes may hold separators and line breaks."""
    ends = re.escape(separators) + "\n"
    cell = re.compile(rf"(?: *(?:{_QUOTED}) *|(?P<plain>[^{ends}]*))(?P<end>[{ends}]|\Z)")
    rows: list[list[str]] = [[]]
    for found in cell.finditer(text):
        quoted = found["straight"] or found["curly"] or found["single"] or ""
        rows[-1].append(tidy(found["plain"] or quoted.replace('""', '"')))
        if not found["end"]:
            break
        if found["end"] == "\n":
            rows.append([])
    return rows


def without_markers(texts: list[str]) -> list[str]:
    """``texts`` without the bullets or numbers in front of them."""
    texts = [_after(_NUMBER, _after(_BULLET, text)) for text in texts]
    filled = sum(map(bool, texts))
    counters = [found[found.lastindex or 0] for text in texts if (found := _COUNTER.match(text))]
    if len(set(counters)) > max(1, filled / 2):
        return [_after(_COUNTER, text) for text in texts]
    if sum(bool(_DASH.match(text)) for text in texts) > max(1, filled / 2):
        return [_after(_DASH, text) for text in texts]
    return texts


def is_marked(text: str) -> bool:
    """Whether ``text`` starts with a bullet or with a number such as "1."."""
    return bool(_BULLET.match(text) or _NUMBER.match(text))


def _after(marker: re.Pattern[str], text: str) -> str:
    return tidy(text[found.end() :]) if (found := marker.match(text)) else text
