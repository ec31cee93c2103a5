"""Reading names from a text, CSV or Excel file."""

import io
import warnings
import zipfile
from pathlib import Path

from scc_companion.game.names import tidy
from scc_companion.i18n import _
from scc_companion.storage.name_lists.cells import Row
from scc_companion.storage.name_lists.encodings import decoded
from scc_companion.storage.name_lists.headings import role_of
from scc_companion.storage.name_lists.reading import NameListError, Reading
from scc_companion.storage.name_lists.table import read_rows
from scc_companion.storage.name_lists.text import read_text

_MOST_LINES = 2000
_MOST_COLUMNS = 100
_MOST_TEXT_BYTES = 500_000
# Of a workbook, packed or unpacked. It may hold a school's logo.
_MOST_BYTES = 20_000_000
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MARKUP = ("%pdf", "{\\rtf", "<?xml", "<html", "<!doctype", "<table", '{"', "{\n")


def read_file(path: Path) -> tuple[Reading, ...]:
    """The ways to read a file, the likeliest first, each with names. Raises ``NameListError``."""
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        refusal = _("“{file}” cannot be opened: {reason}.")
        raise NameListError(refusal.format(file=path.name or path, reason=error.strerror)) from error
    try:
        return _read(data)
    except NameListError as error:
        raise NameListError(str(error).format(file=path.name)) from error


def _read(data: bytes) -> tuple[Reading, ...]:
    """A refusal has ``{file}`` in place of the file's name."""
    if len(data) > _MOST_BYTES:
        raise _too_large()
    if data.startswith(_OLD_OFFICE):
        raise NameListError(
            _("“{file}” is an old Office file or has a password: save it as .xlsx or CSV, without one.")
        )
    readings = _read_workbook(data) if data.startswith(b"PK\x03\x04") else _read_plain(data)
    if all(map(role_of, readings[0].names)):  # Nothing, or nothing but a header.
        raise NameListError(_("There are no names in “{file}”."))
    return readings


def _too_large() -> NameListError:
    return NameListError(_("“{file}” is too large for a list of names."))


def _unreadable() -> NameListError:
    return NameListError(_("“{file}” is damaged, or is not a text, CSV or .xlsx file."))


def _read_plain(data: bytes) -> tuple[Reading, ...]:
    text = decoded(data) if len(data) <= _MOST_TEXT_BYTES else data[:1000].decode("latin-1")
    if text is None or "\x00\x00\x00" in text or text.lstrip("\ufeff \r\n").lower().startswith(_MARKUP):
        raise _unreadable()
    if (
        len(data) > _MOST_TEXT_BYTES
        or sum(bool(line.strip(",;\t ")) for line in text.splitlines()) > _MOST_LINES
    ):
        raise _too_large()
    return read_text(text)


def _read_workbook(data: bytes) -> tuple[Reading, ...]:
    """The sheet that was open when the workbook was saved, or else the first that has names."""
    try:
        sheets = _sheets(data)
    except NameListError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise _unreadable() from error
    for rows in sheets:
        if len(rows) > _MOST_LINES:
            raise _too_large()
        one_row = len(rows) == 1
        readings = read_text("\t".join(rows[0])) if one_row else read_rows(rows)
        if readings[0].names:
            return readings
    return read_text("")


def _sheets(data: bytes) -> list[list[Row]]:
    from openpyxl import load_workbook  # Slow to import.

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_BYTES:
            raise _too_large()
    with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which do not matter here.
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets = []
        for sheet in sorted(shown, key=lambda sheet: sheet is not book.active):
            rows = sheet.iter_rows(max_row=2 * _MOST_LINES, max_col=_MOST_COLUMNS, values_only=True)
            sheets.append(
                [["" if cell is None else tidy(str(cell)) for cell in row] for row in rows if any(row)]
            )
    return sheets
