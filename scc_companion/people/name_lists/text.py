"""The ways of understanding names that were typed or pasted, and how they are put to the user."""

import csv
import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from scc_companion.game.names import tidy
from scc_companion.i18n import _
from scc_companion.people.name_lists.choice import SUFFIX, Name, first_choice, names, parted
from scc_companion.people.name_lists.tables import NameTable, split
from scc_companion.people.name_lists.words import (
    COMMAS,
    FORMATTING,
    heading,
    is_also_surname,
    is_marked,
    is_name,
    is_title,
    without_markers,
)

SEMICOLONS = ";；"
SEPARATORS = COMMAS + SEMICOLONS + "\t"
# The csv module knows one kind of quote and one separator, and takes the quotes off "Ace" Joe.
_QUOTED = (
    r'"(?P<straight>(?:[^"]|""){0,500})"|[“„«](?P<curly>[^“”»\n]{0,500})[”“»]'
    r"|['‘](?P<single>[^'’\n]{0,500})['’]"
)
_AND = re.compile(r" (?:and|und|y|et|&) ", re.IGNORECASE)
# As in "Smith, Mary Ann".
_LONG_FIRST_NAME = re.compile(r"[^\s,]+, ?[^\s,]+( [^\s,]+)+")
# A plain name, or one such as "De la Cruz, Ana".
_ONE_PERSON = re.compile(rf"[^{SEPARATORS}]+(, ?[^\W\d]{{2}}[^{SEPARATORS}]*(, ?({SUFFIX.pattern}))?)?")


Kind = Literal["lines", "first_last", "last_first", "separate", "with_titles", "one_name", "last_is_two"]


class Reading(NamedTuple):
    """The names are tidied and in the list's order. They may be too long, and may occur twice."""

    kind: Kind
    names: tuple[str, ...]
    # Lines that were taken for titles or totals.
    left_out: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        """A few words that tell this reading from the others."""
        labels: dict[Kind, str] = {
            "lines": _("One name on each line"),
            "first_last": _("First name, then last name"),
            "last_first": _("Last name, then first name"),
            "separate": _("Each part is a name"),
            "with_titles": _("Leave no line out"),
            "one_name": _("It is all one name"),
            "last_is_two": _("The last part is two names"),
        }
        return labels[self.kind]

    @property
    def sample(self) -> str:
        """The first two names."""
        return _start_of(self.names)


def _start_of(texts: Sequence[str]) -> str:
    shown = [text if len(text) <= 24 else text[:23] + "…" for text in texts[:2]]
    return ", ".join(shown + ["…"] * (len(texts) > 2))


def _different(readings: Iterable[Reading]) -> tuple[Reading, ...]:
    """``readings`` without those that give the same names as an earlier one."""
    first: dict[tuple[str, ...], Reading] = {}
    for reading in readings:
        first.setdefault(reading.names, reading)
    return tuple(first.values())


def remark(readings: Sequence[Reading], taken: int = 0) -> str:
    """What to say about taking ``readings[taken]``. Empty if the list left no doubt."""
    reading, said = readings[taken], []
    if len(readings) > 1 and (reading.kind != "lines" or not reading.left_out):
        said.append(_("Read as “{reading}”: {names}").format(reading=reading.label, names=reading.sample))
        said[0] += "" if said[0].endswith(("…", ".")) else "."
    if reading.left_out:
        said.append(_("Left out: “{lines}”.").format(lines=_start_of(reading.left_out)))
    return " ".join(said)


def _cut(text: str, separators: str) -> list[list[str]]:
    """Every line of ``text`` as its cells. A cell in quotes may hold separators and line breaks."""
    ends = re.escape(separators) + "\n"
    cell = re.compile(rf"(?: *(?:{_QUOTED}) *|(?P<plain>[^{ends}]*))(?P<end>[{ends}]|\Z)")
    rows: list[list[str]] = [[]]
    for found in cell.finditer(text):
        quoted = found["straight"] or found["curly"] or found["single"] or ""
        rows[-1].append(tidy(found["plain"] or quoted.replace('""', '"')))
        if not found["end"]:
            break
        if found["end"] == "\n":
            rows.append([])
    return rows


def read_text(text: str) -> tuple[Reading, ...]:
    """The ways to read ``text``, the likeliest first. There is always one, which may have no names."""
    lines = [line for line in FORMATTING.sub("", text).splitlines() if tidy(line)]
    if len(lines) < 2:
        return _read_line("".join(lines))
    if table := table_from_text(text):
        return (Reading("lines", _read_columns(table)),)
    rows = [
        [part for part in row if is_name(part) and part != "o"] or row
        for row in _cut("\n".join(lines), SEPARATORS + "|")
    ]
    rows = [list(filter(None, row)) for row in rows if re.search(r"[^-=_:*\s]", "".join(row))]
    if len(rows) > 1 and all(map(heading, rows[0])) and not is_also_surname(" ".join(rows[0])):
        del rows[0]
    titles = [row for row in rows if len(row) == 1 and is_title(row[0])]
    if 2 * len(titles) > len(rows):  # Teams, such as "Group 1" and "Group 2".
        titles = []
    goes_on = all(line.rstrip().endswith(",") for line in lines[:-1]) and not lines[-1].rstrip().endswith(",")
    readings = _read_rows([row for row in rows if row not in titles], goes_on)
    left_out = tuple(row[0] for row in titles)
    with_titles = Reading("with_titles", _read_rows(rows, goes_on, readings[0].kind)[0].names)
    return _different([*(reading._replace(left_out=left_out) for reading in readings), with_titles])


def table_from_text(text: str) -> NameTable | None:
    """Pasted columns. None if ``text`` is just names, which ``read_text`` reads."""
    try:
        table, separator = split(text)
    except csv.Error:  # A part is far too long for a name, which those who take it will say.
        return None
    columns = [without_markers(list(column)) for column in zip(*table.rows, strict=True)]
    columns = [one for one in columns if not all(re.fullmatch(r"\d{0,3}|o", cell) for cell in one)]
    if len(table.rows) < 2 or len(columns) < 2:
        return None
    if table.header is not None and sum(map(bool, table.rows[table.header])) > 1:
        return table
    lines = [line for line in text.splitlines() if line.strip()]
    if 2 * sum(separator in line for line in lines) <= len(lines):
        return None
    # People type a space after a comma. What follows a name in lower case is a note.
    typed = separator in ",;" and 2 * text.count(f"{separator} ") >= len(re.findall(f"{separator}.", text))
    notes = any(row[0][:1].isupper() and cell.islower() for row in table.rows for cell in row[1:])
    return None if typed and not notes else table


def _read_columns(table: NameTable) -> tuple[str, ...]:
    """For a field that has no grid: what the header names, or else the first column with words."""
    choice = first_choice(table)
    if choice.clear:
        return tuple(name.whole for name in names(table, choice))
    column = next((one for one in zip(*table.rows, strict=True) if is_name(one[-1])), ())
    return tuple(
        filter(None, without_markers([_turned(column[at]) for at in sorted(choice.ticked) if column]))
    )


def _read_rows(rows: list[list[str]], goes_on: bool, first: Kind | None = None) -> list[Reading]:
    """Two parts on most lines are likelier one person, unless both are whole names or the list goes on."""
    starts = without_markers([row[0] for row in rows])
    numbered = any(start != row[0] for start, row in zip(starts, rows, strict=True))
    rows = [[start, *row[1:]] for start, row in zip(starts, rows, strict=True)]
    found: dict[Kind, list[str]] = {
        "last_first": [_turned(", ".join(row)) for row in rows],
        "separate": [_turned(part) for row in rows for part in row],
        "first_last": [tidy(" ".join(row)) for row in rows],
    }
    pairs = [row for row in rows if len(row) == 2 or (len(row) == 3 and SUFFIX.fullmatch(row[2]))]
    if all(len(row) == 1 for row in rows):
        return [Reading("lines", tuple(filter(None, found["separate"])))]
    no_list_on_a_line = all(len(row) == 1 or row in pairs for row in rows)
    long_first_name = no_list_on_a_line and any(_LONG_FIRST_NAME.fullmatch(", ".join(row)) for row in pairs)
    paired = pairs and (numbered or long_first_name or len(pairs) > 0.6 * len(rows))
    if first not in found:
        if goes_on or not paired or all(" " in part for row in pairs for part in row):
            first = "separate"
        else:  # As in "Emma, K.", an initial is the last name's.
            first = "first_last" if all(len(row[1].rstrip(".")) < 2 for row in pairs) else "last_first"
    kinds = sorted(found, key=lambda kind: kind != first)
    return [Reading(kind, tuple(filter(None, found[kind]))) for kind in kinds]


def _turned(name: str) -> str:
    """``name`` with its first name first, if a comma shows that it is not."""
    return parted(name).whole if any(comma in name for comma in COMMAS) else name


def parted_by_commas(text: str) -> dict[str, Name]:
    """By whole name: the parts of each line that has a comma, in case it is read as one person."""
    lines = without_markers([tidy(line) for line in text.splitlines()])
    return {parted(line).whole: parted(line) for line in lines if _turned(line) != line}


def read_edited(text: str) -> tuple[Reading, ...]:
    """As ``read_text``, for a list that is shown a name to a line. A plain line is never a title."""
    lines = tuple(filter(None, map(tidy, text.splitlines())))
    one_each = "\t" not in text and all(_ONE_PERSON.fullmatch(one) and not is_marked(one) for one in lines)
    if one_each and (len(lines) != 1 or _LONG_FIRST_NAME.fullmatch(lines[0])):
        return (Reading("lines", tuple(map(_turned, lines))),)
    return read_text(text)


def _read_line(line: str) -> tuple[Reading, ...]:
    """On a single line every part is a name, even "Name" or "7"."""
    if re.match(r"\s*1[.)]\s*\D", line):
        line = re.sub(r"(?<=[^\s\d]) (?=\d{1,2}[.)] ?[^\W\d])", ",", line)
    cells = list(filter(None, _cut(line, SEPARATORS)[0]))
    if len(cells) == 1 and len(parts := _cut(cells[0], SEPARATORS)[0]) > 2:  # Quotes around the whole list.
        cells = list(filter(None, parts))
    if all(map(is_marked, cells)) and all(bare := without_markers(cells)):
        cells = bare
    readings = [Reading("separate", tuple(filter(None, map(_turned, cells))))]
    groups = [group for group in _cut(line, SEMICOLONS + "\t")[0] if group]
    if len(groups) > 1 and all(re.fullmatch("[^,]+,[^,]+", group) for group in groups):
        readings.append(Reading("last_first", tuple(filter(None, map(_turned, without_markers(groups))))))
    # Only offered, because "Mum and Dad" may be a team, and "Ortega y Gasset" is one name.
    if len(listed := readings[0].names) > 1 and len(pair := _AND.split(listed[-1])) == 2:
        readings.append(Reading("last_is_two", (*listed[:-1], *pair)))
    return _different(readings)
