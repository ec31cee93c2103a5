"""Reading names that were typed or pasted."""

import re

from scc_companion.game.names import tidy
from scc_companion.people.name_lists.cells import (
    COMMAS,
    SEMICOLONS,
    SEPARATORS,
    cut,
    is_marked,
    without_markers,
)
from scc_companion.people.name_lists.columns import turned
from scc_companion.people.name_lists.reading import Reading, different
from scc_companion.people.name_lists.table import read_rows

# A byte order mark, a terminal's colours, the fences around a block in a chat, and a recipient's address.
_FORMATTING = re.compile(r"\ufeff|\x1b\[[\d;]*m|^```\w*|(?<=\S) <[^\s<>@]+@[^\s<>@]+>", re.MULTILINE)
_AND = re.compile(r" (?:and|und|y|et|&) ", re.IGNORECASE)


def read_text(text: str) -> tuple[Reading, ...]:
    """The ways to read ``text``, the likeliest first. There is always one, which may have no names."""
    lines = [line for line in _FORMATTING.sub("", text).splitlines() if tidy(line)]
    if len(lines) < 2:
        return _read_line("".join(lines))
    if stated := re.fullmatch(r'"?sep=(.)"?\W*', lines[0]):  # Excel's own way to name the separator.
        return read_rows(cut("\n".join(lines[1:]), stated[1]))
    separators = _separators(lines)
    if "\t" not in separators:
        lines = [line.replace("\t", " ") for line in lines]
    text = "\n".join(lines)
    spaced = re.findall(rf"[{COMMAS}]( ?) *[^\s,]", _unquoted(text))
    prose = "," in separators and spaced.count(" ") * 2 >= max(1, len(spaced))
    readings = read_rows(cut(text, separators), prose)
    goes_on = [line.rstrip().endswith(",") for line in lines]
    if prose and all(goes_on[:-1]) and not goes_on[-1]:  # One list that runs over several lines.
        return tuple(sorted(readings, key=lambda reading: reading.kind != "separate"))
    return readings


def read_edited(text: str) -> tuple[Reading, ...]:
    """As ``read_text``, for a list that is shown a name to a line. A plain line is never a title."""
    lines = tuple(filter(None, map(tidy, text.splitlines())))
    if any(map(is_marked, lines)) or any(sign in text for sign in SEPARATORS):
        return read_text(text)
    return (Reading("lines", lines),)


def _unquoted(text: str) -> str:
    """``text`` with one letter in place of whatever is in quotes."""
    return re.sub(r'"[^"\n]*"', "x", text)


def _separators(lines: list[str]) -> str:
    """The kind of separator that most lines have outside quotes."""
    bare = list(map(_unquoted, lines))
    for separators in ("\t", SEMICOLONS, "|", COMMAS + SEMICOLONS):
        if sum(any(sign in line for sign in separators) for line in bare) * 2 > len(lines):
            return separators
    return SEPARATORS


def _read_line(line: str) -> tuple[Reading, ...]:
    """On a single line every part is a name, even "Name" or "7"."""
    if re.match(r"\s*1[.)]\s*\D", line):
        line = re.sub(r"(?<=[^\s\d]) (?=\d{1,2}[.)] ?[^\W\d])", ",", line)
    cells = list(filter(None, cut(line, SEPARATORS)[0]))
    if len(cells) == 1 and len(parts := cut(cells[0], SEPARATORS)[0]) > 2:  # Quotes around the whole list.
        cells = list(filter(None, parts))
    if all(map(is_marked, cells)) and all(bare := without_markers(cells)):
        cells = bare
    readings = [Reading("separate", tuple(filter(None, map(turned, cells))))]
    groups = [group for group in cut(line, SEMICOLONS + "\t")[0] if group]
    if len(groups) > 1 and all(re.fullmatch("[^,]+,[^,]+", group) for group in groups):
        readings.append(Reading("last_first", tuple(filter(None, map(turned, without_markers(groups))))))
    # Only offered, because "Mum and Dad" may be a team, and "Ortega y Gasset" is one name.
    if len(names := readings[0].names) > 1 and len(pair := _AND.split(names[-1])) == 2:
        readings.append(Reading("last_is_two", (*names[:-1], *pair)))
    return different(readings)
