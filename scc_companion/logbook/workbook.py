"""The export as an .xlsx workbook."""

import contextlib
import re
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from typing import BinaryIO

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font

from scc_companion.i18n import _
from scc_companion.logbook.rows import COLUMNS, ExportRow

# The most that Excel's sheet holds, with the headings.
SHEET_ROWS = 1_048_576
_WIDTHS = {"A": 30, "B": 18, "C": 12, "D": 9, "E": 24, "F": 9}
# A file's name can hold what XML cannot.
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
# Spreadsheets read _x0041_ as the letter A, unless its first character is itself written that way.
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def write_workbook(file: BinaryIO, rows: Iterable[ExportRow]) -> None:
    """A game that no longer fits on a sheet begins the next one."""
    book = Workbook(write_only=True)
    try:
        sheet = _Sheet(book)
        for _name, together in groupby(rows, key=lambda row: row.game):
            game = list(together)
            if sheet.length + len(game) > SHEET_ROWS:
                sheet = _Sheet(book)
            sheet.add(game)
        book.save(file)
    finally:
        for unfinished in book.worksheets:
            with contextlib.suppress(Exception):  # Already closed, or the error on its way says more.
                unfinished.close()


class _Sheet:
    def __init__(self, book: Workbook) -> None:
        number = len(book.worksheets) + 1
        self._sheet = book.create_sheet(_("Logbook") + (f" {number}" if number > 1 else ""))
        self._sheet.freeze_panes = "A2"
        for letter, width in _WIDTHS.items():
            self._sheet.column_dimensions[letter].width = width
        headings = [self._text(column) for column in COLUMNS]
        for heading in headings:
            heading.font = Font(name="Calibri", size=11, bold=True)
        self._sheet.append(headings)
        self.length = 1

    def add(self, game: list[ExportRow]) -> None:
        text, started = lru_cache(self._text), self._date(game[0].started)
        for row in game:
            self._sheet.append([text(row.game), started, row.rules, row.round, text(row.player), row.score])
        self.length += len(game)
        self._sheet.auto_filter.ref = f"A1:F{self.length}"

    def _text(self, text: str) -> Cell:
        cell = WriteOnlyCell(self._sheet, _ESCAPE.sub("_x005F_", _NOT_XML.sub("?", text)))
        cell.data_type, cell.number_format = "s", "@"  # Never a formula, also after it is edited.
        return cell

    def _date(self, moment: datetime | None) -> Cell | None:
        if moment is None:
            return None
        if moment.year <= 1900:  # Before Excel's calendar is right.
            return self._text(moment.isoformat(" "))
        cell = WriteOnlyCell(self._sheet, moment)
        cell.number_format = "yyyy-mm-dd hh:mm"
        return cell
