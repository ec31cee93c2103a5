"""The logbook as a table for a spreadsheet, written one game at a time."""

import codecs
import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from scc_companion.game import Game, GameFileError
from scc_companion.i18n import _
from scc_companion.logbook.rows import COLUMNS, NOBODY_RENAMED, ExportRow, rows_of
from scc_companion.people.people import People
from scc_companion.storage.files import replacing
from scc_companion.storage.games import read_all
from scc_companion.storage.versions import Histories

# In English, Spanish, German and French, without accents. Three letters or more will do.
_MONTHS = """january february march april may june july august september october november december
    enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre diciembre
    januar janner februar marz maerz mrz mai juni juli oktober dezember
    janvier fevrier mars avril juin juillet aout septembre octobre novembre decembre"""
# What may stand beside the digits of a number, a date, a time or a sum of money.
_NUMBER_WORDS = {month[:end] for month in _MONTHS.split() for end in range(3, len(month) + 1)} | {
    "e", "t", "z", "a", "p", "m", "am", "pm", "h", "de", "eur", "usd", "gbp", "chf", "fr",
}  # fmt: skip
_TRUTH_VALUES = {"true", "false", "verdadero", "falso", "wahr", "falsch", "vrai", "faux"}
# The first four begin a formula, the next an error, and the last is the mark for text.
_SIGNS = tuple("=+-@#'")


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def has_rows(path: Path) -> bool:
    """Whether an earlier export at ``path`` may hold more than its headings. Raises ``OSError``."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return is_workbook(path) or len(file.read(1000).splitlines()) > 1


def export(
    path: Path,
    names: list[str],
    read: Callable[[str], Game],
    progress: Callable[[int, int], None],
    separator: str = ",",
    people: People = NOBODY_RENAMED,
    histories: Histories = lambda names: (),
) -> list[str]:
    """Write the games, which are named newest first, and return a sentence for each that did not open.

    Raises ``OSError``, or ``GameFileError`` if none opens. The file is then as it was.
    """
    problems: list[str] = []

    def rows() -> Iterator[ExportRow]:
        for number, (name, game) in enumerate(read_all(names[::-1], read, problems, histories)):
            progress(number, len(names))
            yield from rows_of(name, game, people)
        if names and len(problems) == len(names):
            raise GameFileError(_("Nothing was exported. {reason}").format(reason=problems[0]))

    with replacing(path) as file:
        if is_workbook(path):
            from scc_companion.logbook.workbook import write_workbook  # openpyxl is slow to import.

            write_workbook(file, rows())
        else:
            write_csv(file, rows(), separator)
    return problems


def write_csv(file: BinaryIO, rows: Iterable[ExportRow], separator: str = ",") -> None:
    """The byte-order mark tells Excel that this is UTF-8."""
    text = codecs.getwriter("utf-8-sig")(file, "replace")
    csv.writer(text, delimiter=separator).writerow(COLUMNS)
    # Quotes keep a name whole where a spreadsheet also splits at semicolons.
    table = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for name, started, rules, round, player, score in rows:
        label = name if name[:8].isdigit() and "-" in name else _as_text(name)
        table.writerow([label, _timestamp(started), rules, round, _as_text(player), score])


def _timestamp(moment: datetime | None) -> str:
    return moment.isoformat(" ") if moment else ""


def _as_text(text: str) -> str:
    """With an apostrophe before what would become a formula, an error, a truth value, a number or a date."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    number = any(map(str.isdigit, plain)) and _NUMBER_WORDS.issuperset(re.findall(r"[^\W\d_]+", plain))
    return f"'{text}" if number or plain.startswith(_SIGNS) or plain in _TRUTH_VALUES else text
