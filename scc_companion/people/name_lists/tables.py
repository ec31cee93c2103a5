"""The rows and columns of a text, a CSV file or a workbook."""

import csv
import io
import locale
import re
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, zip_longest
from pathlib import Path

from scc_companion.game import RuleError
from scc_companion.game.names import tidy
from scc_companion.i18n import _
from scc_companion.people.name_lists.words import FORMATTING, Heading, heading, is_also_surname
from scc_companion.storage.files import reason

SUFFIXES = (".xlsx", ".xls", ".ods", ".csv", ".tsv", ".txt")
MOST_ROWS = 2000
_MOST_TITLES = 30
_MOST_COLUMNS = 200
# Of a file, packed or unpacked. A workbook may hold a school's logo.
_MOST_BYTES = 20_000_000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MARKUP = ("%pdf", "{\\rtf", "<?xml", "<html", "<!doctype", "<table", '{"', "{\n")


@dataclass(frozen=True)
class NameTable:
    """Equally long rows of tidied cells. No row or column is empty."""

    rows: tuple[tuple[str, ...], ...]
    # Each column's number in the file, from 1.
    numbers: tuple[int, ...] = ()
    # What to say beside the names. Empty unless letters may be wrong.
    warning: str = ""
    # The sheet that was read and all that could be, if a workbook has several.
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    @cached_property
    def header(self) -> int | None:
        """Which row names a column of names, if any does."""

        def weight(at: int) -> tuple[int, int]:
            cells = list(filter(None, self.rows[at]))
            known = [cell for cell in cells if heading(cell)]
            named = [cell for cell in known if heading(cell) != "id"]
            doubtful = len(known) == 1 and (
                # "Child, Julia" is somebody, and so is a "Kind" among other names.
                (is_also_surname(known[0]) and (len(cells) == 2 or at > 1))
                # A word such as "Student" beside several names is their role.
                or any(known[0] in row and row != self.rows[at] for row in self.rows)
            )
            return 0 if doubtful else len(named), len(cells)

        best = max(range(min(len(self.rows), _MOST_TITLES)), key=weight, default=None)
        return best if best is not None and weight(best)[0] else None

    @cached_property
    def headings(self) -> tuple[Heading | None, ...]:
        """What the header says of each column."""
        if self.header is None:
            return (None,) * len(self.rows[0]) if self.rows else ()
        return tuple(map(heading, self.rows[self.header]))


def table_of(rows: Iterable[Sequence[str]]) -> NameTable:
    """Stops reading a little past the limit on rows, and at the limit on columns."""
    filled = (row for row in rows if re.search(r"[^-=_:*,;\s]", "".join(row)))
    kept = islice(filled, MOST_ROWS + _MOST_TITLES + 1)
    tidied = filter(any, ([cell and tidy(cell) for cell in row[:_MOST_COLUMNS]] for row in kept))
    columns = {at: one for at, one in enumerate(zip_longest(*tidied, fillvalue=""), 1) if any(one)}
    return NameTable(tuple(zip(*columns.values(), strict=True)), tuple(columns))


def split(text: str) -> tuple[NameTable, str]:
    """The table in ``text``, and its separator: the one that splits the most of the first rows."""
    text, separators = FORMATTING.sub("", text), "\t;|,"
    if stated := re.match(r'"?sep=(.).*\n', text):  # Excel's own way to name the separator.
        text, separators = text[stated.end() :], stated[1]

    def rows(separator: str) -> Iterable[list[str]]:
        return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)

    separator = max(separators, key=lambda sign: sum(len(row) > 1 for row in islice(rows(sign), 200)))
    return table_of(rows(separator)), separator


def read_table(path: Path, sheet: str = "") -> NameTable:
    """Of a workbook: ``sheet``, or else the first sheet with a header. Raises ``RuleError``."""
    name = path.name or path
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        refusal = _("“{file}” cannot be opened: {reason}.")
        raise RuleError(refusal.format(file=name, reason=reason(error))) from error
    too_large = _("“{file}” is too large for a list of names, which can have {most} rows.")
    try:
        table = None if _unpacked_size(data) > _MOST_BYTES else _read(data, sheet)
    except Exception as error:  # The libraries pass on whatever their parsers raise.
        refusal = _("“{file}” is damaged, has a password, or is not a text, CSV, .xlsx, .xls or .ods file.")
        raise RuleError(refusal.format(file=name)) from error
    count = len(table.rows) - (0 if table.header is None else table.header + 1) if table else 0
    if table is None or count > MOST_ROWS:
        raise RuleError(too_large.format(file=name, most=MOST_ROWS))
    if not count:
        raise RuleError(_("There are no names in “{file}”.").format(file=name))
    if len(table.rows) == 1 and path.suffix.lower() == ".txt":  # A note such as "Ann, Bo, Cy".
        return replace(table, rows=tuple((cell,) for cell in table.rows[0]), numbers=(1,))
    return table


def _unpacked_size(data: bytes) -> int:
    if not data.startswith(_ZIP) or len(data) > _MOST_BYTES:
        return len(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(part.file_size for part in archive.infolist())


def _read(data: bytes, sheet: str) -> NameTable:
    if data.startswith((_ZIP, _OLD_OFFICE)):
        return _read_workbook(data, sheet)
    import chardet  # Slow to import.

    # A short list gives little to go on, so few are named. Excel writes the computer's own code page.
    unicode = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
    encodings = [*unicode, "cp1252", "cp1251", locale.getencoding()]
    encoding = chardet.detect(data, include_encodings=encodings)["encoding"]
    if encoding is None or (text := data.decode(encoding, "replace")).lstrip().lower().startswith(_MARKUP):
        raise ValueError("not plain text")
    exact = text.isascii() or encoding.lower().startswith("utf")
    warning = _(
        "This file is not in Unicode, and was read as {encoding}. "
        "If a letter is wrong, save it as .xlsx or “CSV UTF-8”."
    )
    return replace(split(text)[0], warning="" if exact else warning.format(encoding=encoding))


def _read_workbook(data: bytes, wanted: str) -> NameTable:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    def text(cell: object) -> str:
        return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)

    tables = {}
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                rows = cells.to_python(skip_empty_area=False, nrows=10 * MOST_ROWS)
                if (table := table_of(list(map(text, row)) for row in rows)).rows:
                    tables[sheet.name] = table
    if len(tables) < 2:
        return next(iter(tables.values()), NameTable(()))
    title = min(tables, key=lambda title: (title != wanted, tables[title].header is None))
    return replace(tables[title], sheet=title, sheets=tuple(tables))
