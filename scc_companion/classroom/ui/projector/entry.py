"""The line in which one table's counts are typed, and how they are read."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from scc_companion.classroom.odds import SUMS, TURNS, Counts
from scc_companion.i18n import _, decimal
from scc_companion.sheets.request import table_title
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import Group, column, row
from scc_companion.ui.widgets.text import Text

_MOST = 999

# Words may stand round the numbers, in any language: "11 of 20", "11 crews in 20 turns".
_NUMBER = re.compile(r"\d+")
# A minus, a percentage, a sum, a decimal, or a letter O typed for a zero.
_NO_COUNT = re.compile(r"^\W*[-−–]\s*\d|[%+]|\d[.,]\d|\d[oO]\b")


class Entry(Group):
    def __init__(
        self, crews: bool, turns: list[int], on_row: Callable[[Counts], None], say: Callable[[str], None]
    ) -> None:
        """``turns`` are how many each table is meant to play, where that is known. ``say`` gets refusals."""
        self._crews, self._turns, self._on_row, self._say = crews, turns, on_row, say
        self._labels = [_("Crews"), _("Turns")] if self._crews else [str(total) for total in SUMS]
        self.fields = [Field(label, size=26 if self._crews else 22) for label in self._labels]
        self._index, self._table = 0, Text("", 26, weight="bold")
        self.enter = Button("", self._submit, GOLD, size=22)
        counts = row(gap=12 if self._crews else 4)
        super().__init__(row(column(None, row(self._table)), (counts, 1), column(None, self.enter)))
        for place, (label, field) in enumerate(zip(self._labels, self.fields, strict=True)):
            heading = Text(label, 20, weight="bold", align="left" if self._crews else "centre")
            counts.add((column(heading, field, gap=0), 1))
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            field.returnPressed.connect(partial(self._entered, place))
            if not self._crews:
                field.textEdited.connect(partial(self._spread, place))

    def ask(self, tables: tuple[Counts, ...]) -> None:
        """Show the named table for correcting, or ask for the one after the last."""
        counts = tables[self._index] if self._index < len(tables) else ()
        typed = [str(count) for count in counts] or [""] * len(self.fields)
        if self._crews:
            typed[1] = str(sum(counts) if counts else self._likely_turns(tables))
        for field, text in zip(self.fields, typed, strict=True):
            field.setText(text)
        self.focus(0)

    def _likely_turns(self, tables: tuple[Counts, ...]) -> int:
        """Of the table after ``tables``: as planned if most so far were, or else as the one before."""
        as_planned = sum(sum(table) == turns for table, turns in zip(tables, self._turns, strict=False))
        if len(tables) < len(self._turns) and 2 * as_planned >= len(tables):
            return self._turns[len(tables)]
        return sum(tables[-1]) if tables else TURNS

    def name_table(self, index: int, correcting: bool) -> None:
        self._index = index
        self._table.setText(table_title(index + 1))
        self.enter.set_content(_("Change") if correcting else _("Add"))
        for field, label in zip(self.fields, self._labels, strict=True):
            name = label if self._crews else _("Throws with the sum {total}").format(total=label)
            field.setAccessibleName(f"{table_title(index + 1)}: {name}")

    def focus(self, place: int) -> None:
        self.fields[place].setFocus()
        self.fields[place].selectAll()

    def _spread(self, place: int, typed: str) -> None:
        """A space or a comma leads to the next field, so a whole row can be typed or pasted in one."""
        parts = re.split(r" *[,;\t\n] *| +", typed.lstrip(" ") or typed)
        counts = parts if parts[-1] else parts[:-1]
        if len(parts) > 1 and place + len(counts) <= len(self.fields):
            for field, text in zip(self.fields[place:], counts, strict=False):
                field.setText(text)
            self.focus(min(place + len(parts), len(self.fields)) - 1)

    def _entered(self, place: int) -> None:
        if self._crews or self.fields[-1].text() or place == len(self.fields) - 1:
            self._submit()
        else:
            self.focus(place + 1)

    def _submit(self) -> None:
        try:
            counts = (read_crews if self._crews else read_sums)([field.text() for field in self.fields])
        except CountError as refusal:
            self._say(str(refusal))
            self.focus(refusal.place)
        else:
            self._on_row(counts)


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
    if any(float(number) > _MOST for number in found):
        raise CountError(_("A table can count up to {most}.").format(most=decimal(_MOST, 0)), place)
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
