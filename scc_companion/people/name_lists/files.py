"""Reading names from a text, CSV or Excel file."""

import io
import warnings
import zipfile
from pathlib import Path

from scc_companion.game.names import tidy
from scc_companion.i18n import _
from scc_companion.people.name_lists.cells import Cells
from scc_companion.people.name_lists.encodings import decoded
from scc_companion.people.name_lists.headings import role_of
from scc_companion.people.name_lists.reading import NameListError, Reading, different
from scc_companion.people.name_lists.table import MOST_COLUMNS, header_at, read_rows
from scc_companion.people.name_lists.text import read_text
from scc_companion.storage.files import reason

_MOST_LINES = 2000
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
        raise NameListError(refusal.format(file=path.name or path, reason=reason(error))) from error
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
    if not _has_names(readings[0]):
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
    """Each sheet with names gives a reading. One with a header is likelier."""
    try:
        sheets = _sheets(data)
    except NameListError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise _unreadable() from error
    found = {}
    for title in sorted(sheets, key=lambda title: header_at(sheets[title]) is None):
        if len(rows := sheets[title]) > _MOST_LINES:
            raise _too_large()
        readings = read_text("\t".join(rows[0])) if len(rows) == 1 else read_rows(rows)
        if _has_names(readings[0]):
            found[title] = readings
    if len(found) < 2:
        return next(iter(found.values()), read_text(""))
    firsts = [readings[0]._replace(sheet=title) for title, readings in found.items()]
    return different([firsts[0], *next(iter(found.values()))[1:2], *firsts[1:]])


def _has_names(reading: Reading) -> bool:
    """False for nothing, and for nothing but a header."""
    return sum(bool(role_of(name)) for name in reading.names) < min(2, len(reading.names))


def _sheets(data: bytes) -> dict[str, list[Cells]]:
    """By title, starting with the one that was open when the workbook was saved."""
    from openpyxl import load_workbook  # Slow to import.

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_BYTES:
            raise _too_large()
    with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which do not matter here.
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets = {}
        for sheet in sorted(shown, key=lambda sheet: sheet is not book.active):
            rows = sheet.iter_rows(max_row=2 * _MOST_LINES, max_col=MOST_COLUMNS, values_only=True)
            sheets[tidy(sheet.title)] = [
                ["" if cell is None else tidy(str(cell)) for cell in row] for row in rows if any(row)
            ]
    return sheets
