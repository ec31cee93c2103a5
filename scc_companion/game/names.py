"""Players' names: tidied, measured and compared."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from scc_companion.game.errors import RuleError
from scc_companion.i18n import _

MAX_NAME = 40
# The longest emoji has ten code points. Without this limit, one letter could carry any number of accents.
_MAX_CODE_POINTS = 10 * MAX_NAME
_JOINER = "\u200d"
# Latin, Greek and Cyrillic with no loose accent: each code point is a character.
_SIMPLE = re.compile("[ -\u02ff\u0370-\u0482]*")
# Control codes, lone surrogates, non-characters, and marks that change the direction of the text after them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]")

# Signs that keyboards put for one another, and invisible ones that come along when a name is pasted.
_ALIKE = str.maketrans("ı’‘ʼ`´′‐‑–", "i''''''---", "\u00ad\u200b\u200e\u200f\u2060\ufe0f")


def tidy(name: str) -> str:
    """``name`` without stray spaces and with its accents composed. Empty if nothing in it can be seen.

    >>> tidy("  Grandpa   Joe ")
    'Grandpa Joe'
    """
    name = _composed(" ".join(_UNPRINTABLE.sub(" ", name).split()))
    return name if any(unicodedata.category(sign) not in ("Cf", "Zs") for sign in name) else ""


def _composed(name: str) -> str:
    # Normalising a run of accents takes quadratic time. It joins at most four code points into one,
    # so anything longer than this is going to be refused anyway.
    return name if len(name) > 4 * _MAX_CODE_POINTS else unicodedata.normalize("NFC", name)


def letters(name: str) -> list[str]:
    """``name`` split into what a reader counts as characters: Unicode's extended grapheme clusters.

    >>> letters("लक्ष्मी")
    ['ल', 'क्ष्मी']
    """
    if _SIMPLE.fullmatch(name):
        return list(name)
    import regex  # Slow to import, and most names do without it.

    return regex.findall(r"\X", name)


def _length(name: str) -> int:
    """The number of characters, leaving out invisible ones, stray marks and any that a joiner attaches.

    Saved games of format 1 hold names that are within ``MAX_NAME`` only when counted so.
    """
    return sum(
        unicodedata.category(letter[0]) not in ("Mn", "Me", "Cf")
        and not "\U0001f3fb" <= letter[0] <= "\U0001f3ff"  # A skin tone.
        and not before.endswith(_JOINER)
        for before, letter in pairwise(["", *letters(name)])
    )


def checked(name: str) -> str:
    """The tidied name. Raises ``RuleError`` if it is empty or too long."""
    name = tidy(name) if isinstance(name, str) else ""
    if not name:
        raise RuleError(_("Every player needs a name."))
    if len(name) > _MAX_CODE_POINTS:
        refusal = _("A name can have up to {most} characters, with a few accents each. “{start}…” has more.")
        raise RuleError(refusal.format(most=MAX_NAME, start=name[:12]))
    if len(name) > MAX_NAME and (length := _length(name)) > MAX_NAME:
        refusal = _("A name can have up to {most} characters, and “{start}…” has {length}.")
        raise RuleError(refusal.format(most=MAX_NAME, start=name[:12], length=length))
    return name


@lru_cache(maxsize=1024)
def identity(name: str) -> str:
    """A key that is equal for names that differ only in case, spacing or how accents are encoded.

    >>> identity(" ANNIE ") == identity("annie")
    True
    """
    return _composed(tidy(name).casefold())


@lru_cache(maxsize=1024)
def person_key(name: str) -> str:
    """A key that is equal for one person's name on any keyboard. Unlike ``identity``, it refuses no table.

    >>> [person_key(name) for name in ("Işık", "IŞIK", "İpek", "D’Arcy")]
    ['işik', 'işik', 'ipek', "d'arcy"]
    """
    return tidy(re.sub("i\u0307+", "i", identity(name).translate(_ALIKE)))


def unique(name: str, taken: list[str]) -> str:
    """``name``, numbered if somebody has it already.

    >>> unique("Sam", ["sam", "Sam 2"])
    'Sam 3'
    """
    others = {person_key(other) for other in taken}
    candidate, number = name, 1
    while person_key(candidate) in others:
        number += 1
        start = letters(name[: _MAX_CODE_POINTS - 3])[: MAX_NAME - 3]  # Leaves room for the number.
        candidate = f"{''.join(start).rstrip()} {number}"
    return candidate


def told_apart(listed: list[str]) -> list[str]:
    """The second of two with one name gets a number.

    >>> told_apart(["Emma", "Emma", "Emma 2"])
    ['Emma', 'Emma 3', 'Emma 2']
    """
    told: list[str] = []
    for name in listed:
        told.append(unique(name, told + listed) if person_key(name) in map(person_key, told) else name)
    return told
