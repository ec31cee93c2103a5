"""Finding the names in rows of cells."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from scc_companion.people.name_lists.cells import Cells, is_marked, without_markers
from scc_companion.people.name_lists.columns import read_columns, read_named_columns
from scc_companion.people.name_lists.headings import is_also_surname, is_name, is_title, role_of
from scc_companion.people.name_lists.reading import Reading, different

MOST_COLUMNS = 100
_MOST_TITLES = 10
_NO_VALUE = re.compile("#?n/?a|nan|null|none|inf(?:inity)?|absent|tb[cd]", re.IGNORECASE)


def read_rows(rows: Sequence[Cells], prose: bool = False) -> tuple[Reading, ...]:
    """The readings of a table, the likeliest first. ``prose`` is for cells that ", " separated."""
    rows = [row for row in rows if any(row) and not re.fullmatch(r"[-=_:*\s]{3,}|[,;\s]+", "".join(row))]
    if any(sum(map(bool, row)) > MOST_COLUMNS for row in rows):  # No table is so wide.
        return (Reading("separate", tuple(cell for row in rows for cell in row if cell)),)
    rows = [row[: max(at for at, cell in enumerate(row, 1) if cell)] for row in rows]
    at = header_at(rows)
    header = [] if at is None else rows[at]
    titles, body = ([], rows) if at is None else (rows[:at], rows[at + 1 :])
    body = [row for row in body if row != header]
    headed = sum(map(bool, header)) > 1
    start = 0 if headed else _count_titles(body)
    others = [row for row in body[start:] if _is_aside(row)]
    if len(others) > len(body[start:]) / 2:  # Such as teams called "Group 1" and "Group 2".
        others = []
    kept = [row for row in body[start:] if row not in others]
    kept = kept if headed else _without_stray_numbers(kept)
    readings = read_named_columns(header, _unmarked(kept)) if headed else ()
    readings = readings or read_columns(_unmarked(kept), prose)
    if _side_by_side(kept):
        readings = tuple(sorted(readings, key=lambda reading: reading.kind != "separate"))
    elif _one_to_a_number(kept):
        readings = tuple(sorted(readings, key=lambda reading: reading.kind == "separate"))
    left_out = tuple(map(_line, [*titles, *body[:start], *others]))
    readings = tuple(reading._replace(left_out=left_out) for reading in readings)
    if left_out and not headed:
        before = len(titles) + start
        readings += (Reading("with_titles", (*left_out[:before], *readings[0].names, *left_out[before:])),)
    return different(readings)


def _line(row: Cells) -> str:
    return " ".join(filter(None, row))


def _side_by_side(rows: list[Cells]) -> bool:
    """Whether the first row has several names that each follow a number or a bullet of their own."""
    cells = list(filter(None, rows[0])) if rows else []
    named = [at for at, cell in enumerate(cells) if is_name(cell)]
    return len(named) > 1 and all(
        is_marked(cells[at]) or (at and cells[at - 1].rstrip(".)").isdigit()) for at in named
    )


def _without_stray_numbers(rows: list[Cells]) -> list[Cells]:
    """Where only a few rows have their number in a cell of its own, it joins their name."""
    numbered = [len(row) > 1 and bool(re.fullmatch(r"\d{1,3}[.)]?", row[0])) for row in rows]
    if 2 * sum(is_name(row[0]) for row in rows) <= len(rows):
        return rows
    return [
        [f"{row[0].rstrip('.)')}. {row[1]}", *row[2:]] if stray else row
        for row, stray in zip(rows, numbered, strict=True)
    ]


def _one_to_a_number(rows: list[Cells]) -> bool:
    """Whether a few numbered rows have two parts, in a list that otherwise has one name to a row."""
    longer = [row for row in rows if sum(map(is_name, row)) > 1]
    numbered = sum(is_marked(row[0]) and len(row) == 2 for row in longer)
    return len(longer) < min(2 * numbered, len(rows) / 2) and all(len(row) == 2 for row in longer)


def _unmarked(rows: list[Cells]) -> list[Cells]:
    """``rows`` made equally long, with no numbering or bullets."""
    columns = [without_markers(list(column)) for column in zip_longest(*rows, fillvalue="")]
    return [list(row) for row in zip(*columns, strict=True) if any(row)]


def header_at(rows: list[Cells]) -> int | None:
    """Which of the first rows names the columns, if any does."""

    def weight(at: int) -> tuple[int, int]:
        cells = list(filter(None, rows[at]))
        known = list(filter(role_of, cells))
        if len(known) == 1 and is_also_surname(known[0]):
            # "Child, Julia" is somebody, and so is a "Kind" among other names.
            pair = len(cells) == 2 and all(sum(map(is_name, row)) == 2 for row in rows[at : at + 2])
            if pair or _plain_rows(rows[:at]) > 1:
                return 0, 0
        return len(known), len(cells)

    best = max(range(min(len(rows), _MOST_TITLES)), key=weight, default=None)
    return best if best is not None and weight(best)[0] else None


def _plain_rows(rows: list[Cells]) -> int:
    return sum(is_name(line) and not is_title(line) for line in map(_line, rows))


def _is_aside(row: Cells) -> bool:
    """Whether a row among the names is a subtitle or a total."""
    cells = list(filter(None, row))
    return not any(is_name(cell) and not is_title(cell) for cell in cells) and is_title(_line(row))


def _count_titles(rows: list[Cells]) -> int:
    """How many of the first rows are unlike the rest."""
    for at, row in enumerate(rows[:_MOST_TITLES]):
        rest = rows[at + 1 :]
        if len(rest) < 2 or not _stands_out(row, rest):
            return at
    return 0


def _stands_out(row: Cells, rest: list[Cells]) -> bool:
    if sum(map(bool, row)) > 1:  # A header in unknown words has text above a column of numbers.
        return any(
            is_name(cell)
            and not _NO_VALUE.fullmatch(cell)
            and all(other[at : at + 1] and re.search(r"\d", other[at]) for other in rest)
            for at, cell in enumerate(row)
            if not re.search(r"\d", cell)
        )
    line, lines = _line(row), [_line(other) for other in rest]
    unmarked = without_markers([line, *lines])
    marked = sum(before != after for before, after in zip(lines, unmarked[1:], strict=True))
    widths = {sum(map(bool, other)) for other in rest}
    if unmarked[0] != line and not is_title(line):
        return False
    return (
        (is_title(line) and sum(map(is_title, lines)) <= len(lines) / 2)
        or marked == len(lines)
        or (len(line.split()) > 1 and len(widths) == 1 and widths != {1})
        or (not is_name(line) and all(map(is_name, unmarked[1:])))
        or (bool(re.search(r"\d{4}|\b\d[a-zA-Z]\b", line)) and not re.search(r"\d", "".join(unmarked[1:])))
    )
