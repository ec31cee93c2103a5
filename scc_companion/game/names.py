"""Players' names: tidied, measured and compared."""

import re
import unicodedata

from scc_companion.game.errors import RuleError
from scc_companion.i18n import _

MAX_NAME = 40
_JOINER = "\u200d"
# Control codes, broken halves of a character, and marks that would turn the rest of a sentence round.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]")


def tidy(name: str) -> str:
    """``name`` without stray spaces and with its accents composed. Empty if nothing in it can be seen.

    >>> tidy("  Grandpa   Joe ")
    'Grandpa Joe'
    """
    name = unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub(" ", name).split()))
    return name if any(unicodedata.category(sign) not in ("Cf", "Zs") for sign in name) else ""


def letters(name: str) -> list[str]:
    """``name`` split into what a reader counts as characters: a family emoji or a flag is one."""
    if name.isascii():
        return list(name)
    found: list[str] = []
    for sign in name:
        if found and _continues(found[-1], sign):
            found[-1] += sign
        else:
            found.append(sign)
    return found


def _continues(letter: str, sign: str) -> bool:
    if len(letter) >= 10:  # The longest emoji. A pile of accents must not escape the limit on length.
        return False
    is_flag = len(letter) == 1 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (letter, sign))
    is_skin_tone = "\U0001f3fb" <= sign <= "\U0001f3ff"
    is_mark = unicodedata.category(sign) in ("Mn", "Me", "Cf")
    return is_flag or is_skin_tone or is_mark or letter.endswith(_JOINER)


def checked(name: str) -> str:
    """The tidied name, or a refusal."""
    name = tidy(name) if isinstance(name, str) else ""
    if not name:
        raise RuleError(_("Every player needs a name."))
    if (length := len(letters(name))) > MAX_NAME:
        refusal = _("A name can have up to {most} characters, and “{start}…” has {length}.")
        raise RuleError(refusal.format(most=MAX_NAME, start=name[:12], length=length))
    return name


def identity(name: str) -> str:
    """What two spellings of one person's name have in common.

    >>> identity(" ANNIE ") == identity("annie")
    True
    """
    return unicodedata.normalize("NFC", tidy(name).casefold())


def unique(name: str, taken: list[str]) -> str:
    """``name``, numbered if somebody has it already.

    >>> unique("Sam", ["sam", "Sam 2"])
    'Sam 3'
    """
    others = {identity(other) for other in taken}
    candidate, number = name, 1
    while identity(candidate) in others:
        number += 1
        candidate = f"{''.join(letters(name)[: MAX_NAME - 3]).rstrip()} {number}"
    return candidate


def split(text: str) -> list[str]:
    """The names in a list as people type it.

    >>> split(" Ann, Bo ;Cy,")
    ['Ann', 'Bo', 'Cy']
    """
    return [name for part in re.split("[,;\n，；、،]", text) if (name := tidy(part))]
