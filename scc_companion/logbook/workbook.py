"""The export as an .xlsx workbook."""

import contextlib
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache, partial
from itertools import groupby
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font

from scc_companion.i18n import _

# The most that Excel's sheet holds, with the headings.
SHEET_ROWS = 1_048_576
_WIDTHS = {"A": 30, "B": 18, "C": 12, "D": 9, "E": 24, "F": 9}
# A file's name can hold what XML cannot.
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
# Spreadsheets read _x0041_ as the letter A, unless its first character is itself written that way.
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def write_workbook(file: BinaryIO, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Each row begins with its game's name. A game that no longer fits on a sheet begins the next one."""
    book = Workbook(write_only=True)
    try:
        sheet, length = _new_sheet(book, headings), 1
        for _name, together in groupby(rows, key=lambda row: row[0]):
            game = list(together)
            if length + len(game) > SHEET_ROWS:
                sheet, length = _new_sheet(book, headings), 1
            cell = cache(partial(_cell, sheet))
            for row in game:
                sheet.append([cell(one) if isinstance(one, str | datetime) else one for one in row])
            length += len(game)
            sheet.auto_filter.ref = f"A1:F{length}"
        book.save(file)
    finally:
        for unfinished in book.worksheets:
            with contextlib.suppress(Exception):  # Already closed, or the error on its way says more.
                unfinished.close()


def _new_sheet(book: Workbook, headings: Sequence[str]) -> Any:
    number = len(book.worksheets) + 1
    sheet = book.create_sheet(_("Logbook") + (f" {number}" if number > 1 else ""))
    sheet.freeze_panes = "A2"
    for letter, width in _WIDTHS.items():
        sheet.column_dimensions[letter].width = width
    cells = [_cell(sheet, heading) for heading in headings]
    for cell in cells:
        cell.font = Font(name="Calibri", size=11, bold=True)
    sheet.append(cells)
    return sheet


def _cell(sheet: Any, value: str | datetime) -> Cell:
    if isinstance(value, datetime) and value.year > 1900:  # Before that, Excel's calendar is wrong.
        cell = WriteOnlyCell(sheet, value)
        cell.number_format = "yyyy-mm-dd hh:mm"
    else:
        cell = WriteOnlyCell(sheet, _ESCAPE.sub("_x005F_", _NOT_XML.sub("?", str(value))))
        cell.data_type, cell.number_format = "s", "@"  # Never a formula, also after it is edited.
    return cell
