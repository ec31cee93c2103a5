"""The logbook as a table for a spreadsheet, written one game at a time."""

import codecs
import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import BinaryIO, NamedTuple

from scc_companion.game import PRESETS, Game, GameFileError, Rules
from scc_companion.i18n import _, local_time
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


NOBODY_RENAMED = People()


class ExportRow(NamedTuple):
    game: str
    # Local time, to the second.
    started: datetime | None
    rules: str
    round: int
    player: str
    score: int


def rows_of(name: str, game: Game, people: People = NOBODY_RENAMED) -> Iterator[ExportRow]:
    """One row for each turn that counts."""
    shown = people.shown_names(game)
    started = local_time(game.started).replace(tzinfo=None, microsecond=0) if game.started else None
    rules = _label(game.rules)
    for round in range(game.round + 1):
        for player, called in zip(game.players, shown, strict=True):
            if (score := player.score(round)) is not None:
                yield ExportRow(name, started, rules, round + 1, called, score)


def _label(rules: Rules) -> str:
    for name, preset in PRESETS.items():
        if rules == preset:
            return name
    needed = f" needed={rules.points_needed}" if rules.points_needed else ""
    end = f"target={rules.target}" if rules.target else f"rounds={rules.rounds}{needed}"
    more = "".join(f" {field}={_spelled(one)}" for field, one in rules.extras.items() if field != "target")
    return f"house scoring={rules.scoring} {end} reroll={rules.reroll}{more}"


def _spelled(value: object) -> str:
    return "".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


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

            write_workbook(file, ExportRow._fields, rows())
        else:
            write_csv(file, rows(), separator)
    return problems


def write_csv(file: BinaryIO, rows: Iterable[ExportRow], separator: str = ",") -> None:
    """The byte-order mark tells Excel that this is UTF-8."""
    text = codecs.getwriter("utf-8-sig")(file, "replace")
    csv.writer(text, delimiter=separator).writerow(ExportRow._fields)
    # Quotes keep a name whole where a spreadsheet also splits at semicolons.
    table = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for name, started, rules, round, player, score in rows:
        label = name if name[:8].isdigit() and "-" in name else _as_text(name)
        table.writerow([label, str(started or ""), rules, round, _as_text(player), score])


def _as_text(text: str) -> str:
    """With an apostrophe before what would become a formula, an error, a truth value, a number or a date."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    number = any(map(str.isdigit, plain)) and _NUMBER_WORDS.issuperset(re.findall(r"[^\W\d_]+", plain))
    return f"'{text}" if number or plain.startswith(_SIGNS) or plain in _TRUTH_VALUES else text
