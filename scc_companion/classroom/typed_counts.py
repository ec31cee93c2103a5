"""A table's counts, as a teacher types them."""

import re
import unicodedata
from collections.abc import Sequence

from scc_companion.classroom.odds import Counts
from scc_companion.i18n import _, decimal

MOST = 999

# Words may stand round the numbers, in any language: "11 of 20", "11 crews in 20 turns".
_NUMBER = re.compile(r"\d+")
# A minus, a percentage, a sum, a decimal, or a letter O typed for a zero.
_NO_COUNT = re.compile(r"^\W*[-−–]\s*\d|[%+]|\d[.,]\d|\d[oO]\b")


class CountError(ValueError):
    """The text is a sentence for the teacher. ``place`` is the field that is at fault."""

    def __init__(self, sentence: str, place: int) -> None:
        super().__init__(sentence)
        self.place = place


def _numbers(typed: str, place: int, at_most: int = 1) -> list[int]:
    text = unicodedata.normalize("NFKC", typed).strip()
    found = _NUMBER.findall(text)
    if text and (_NO_COUNT.search(text) or not 1 <= len(found) <= at_most):
        refusal = _("“{typed}” is not a count. Type a whole number, such as 11.")
        raise CountError(refusal.format(typed=typed.strip()[:20]), place)
    if any(float(number) > MOST for number in found):
        raise CountError(_("A table can count up to {most}.").format(most=decimal(MOST, 0)), place)
    return [int(float(number)) for number in found]


def read_crews(typed: Sequence[str]) -> Counts:
    """From the fields for crews and for turns. The first may hold both. Raises ``CountError``.

    >>> read_crews(["11", "20"]), read_crews(["11 of 40", "20"])
    ((11, 9), (11, 29))
    """
    if not (numbers := _numbers(typed[0], 0, at_most=2)):
        raise CountError(_("Type how many turns found ship, captain and crew."), 0)
    place = 0 if len(numbers) == 2 else 1
    crews, turns = numbers[0], sum(_numbers(typed[1], 1)) if place else numbers[1]
    if not turns:
        raise CountError(_("Type how many turns this table played."), place)
    if crews > turns:
        refusal = _("{crews} of {turns} cannot be: a turn finds one crew at most. Please check both numbers.")
        raise CountError(refusal.format(crews=crews, turns=turns), 0)
    return crews, turns - crews


def read_sums(typed: Sequence[str]) -> Counts:
    """From a field for each sum, of which an empty one is 0. Raises ``CountError``."""
    row = tuple(sum(_numbers(text, place)) for place, text in enumerate(typed))
    if not any(row):
        raise CountError(_("Type how often this table threw each sum."), 0)
    return row
