"""Making names out of a table's columns. Every row is equally long and is not a title."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from scc_companion.game.names import tidy
from scc_companion.people.name_lists.cells import COMMAS, SEPARATORS, Cells
from scc_companion.people.name_lists.headings import Role, is_answer, is_name, role_of
from scc_companion.people.name_lists.reading import Kind, Reading

Column = Sequence[str]

_SUFFIX = re.compile(r"[JS]n?r\.?|II|III|IV")


def read_named_columns(header: Cells, rows: list[Cells]) -> tuple[Reading, ...]:
    """The reading that ``header`` gives. There is none if no column that it names holds names."""
    found: dict[Role | None, list[Column]] = {"first": [], "last": [], "name": [], None: []}
    for cell, column in zip(header, zip(*rows, strict=True), strict=False):
        if _holds_names(column):
            found[role_of(cell)].append(column)
    first, last, name = found["first"][:1], found["last"], found["name"][:1]
    # Beside a first name, "Name" and "Nom" are the last name. Beside a last name, "Nombre" is the first.
    if name and not (first and last) and _contains(name[0], first + last):
        first = last = []
    parts = [*(first or name), *(last or (name if first else []))]
    if not parts:
        return ()
    lines = _joined(parts)
    return (Reading("lines", lines if len(parts) > 1 else tuple(filter(None, map(turned, lines)))),)


def _contains(whole: Column, parts: list[Column]) -> bool:
    return all(
        bit in cell and bit != cell for part in parts for bit, cell in zip(part, whole, strict=True) if bit
    )


def read_columns(rows: list[Cells], prose: bool) -> tuple[Reading, ...]:
    """The readings of columns that have no header, the likeliest first."""
    every = [column for column in zip(*rows, strict=True) if any(column)]
    columns = _name_columns(every)
    if len(columns) < 2:
        cells = tuple(filter(None, columns[0])) if columns else ()
        if not any(re.search(f"[{SEPARATORS}]", cell) for cell in cells):
            return (Reading("lines", cells),)
        parts = [_parts(cell) for cell in cells]
        width = max(map(len, parts))
        return read_columns([part + [""] * (width - len(part)) for part in parts], prose=True)
    if len(columns) == 3 and all(_SUFFIX.fullmatch(cell) for cell in columns[2] if cell):
        columns = [[f"{a} {b}".strip() for a, b in zip(columns[0], columns[2], strict=True)], columns[1]]
    left, right = columns[:2]
    cells = tuple(cell for row in zip(*columns, strict=True) for cell in row if cell)
    readings: dict[Kind, tuple[str, ...]] = {
        "first_last": _joined([left, right]),
        "last_first": _joined([right, left]),
        "separate": cells if prose else tuple(map(turned, cells)),
        "first_column": tuple(turned(cell) for cell in left if cell),
    }
    return tuple(
        Reading(kind, tuple(filter(None, readings[kind])))
        for kind in _ranked(columns, prose, every != columns)
    )


def _ranked(columns: list[Column], prose: bool, has_other_data: bool) -> list[Kind]:
    left, right = columns[:2]
    pairs: list[Kind] = ["first_last", "last_first"]
    if _last_name_leads(left, right, prose):
        pairs.reverse()
    paired = _share(bool(a and b) for a, b in zip(left, right, strict=True)) > 0.6
    whole = [_share(" " in cell for cell in column if cell) > 0.7 for column in (left, right)]
    if has_other_data and not prose and (whole[0] or not paired):
        return ["first_column", pairs[0], "separate"]
    if not paired or all(whole) or (len(columns) > 2 and not has_other_data):
        return ["separate", pairs[0]] if prose else ["separate", pairs[0], "first_column"]
    return [pairs[0], "separate", pairs[1]]


def _last_name_leads(left: Column, right: Column, prose: bool) -> bool:
    """Last names are the ones in capitals, before a comma, or in alphabetical order."""
    capitals = [all(cell.isupper() and len(cell) > 2 for cell in side if cell) for side in (left, right)]
    if capitals[0] != capitals[1]:
        return capitals[0]
    if all(len(cell.rstrip(".")) < 2 for cell in right):
        return False
    keys = [unicodedata.normalize("NFKD", cell[:40]).casefold() for cell in left]
    return prose or (len(keys) > 7 and keys == sorted(keys))


def _name_columns(columns: Sequence[Column]) -> list[Column]:
    """Without the columns of numbers, dates, addresses and classes, as long as any is left."""
    named = [one for one in columns if _holds_names(one) and not all(map(is_answer, filter(None, one)))]
    varied = [one for one in named if len(one) < 3 or len(set(one)) > len(one) / 2 or "" in one]
    # Beside single words, a column that repeats itself is a family's name.
    if len(varied) > 1 or (varied and _share(" " in cell for cell in varied[0]) > 0.7):
        return varied
    return named or list(columns)


def _holds_names(column: Column) -> bool:
    return _share(is_name(cell) for cell in column if cell) >= 0.5


def _share(answers: Iterable[bool]) -> float:
    given = list(answers)
    return sum(given) / max(1, len(given))


def _joined(columns: Sequence[Column]) -> tuple[str, ...]:
    return tuple(name for row in zip(*columns, strict=True) if (name := tidy(" ".join(row))))


def _parts(cell: str) -> list[str]:
    return [tidy(part) for part in re.split(f"[{SEPARATORS}]", cell, maxsplit=200)]


def turned(name: str) -> str:
    """``name`` with its first name first, if a comma shows that it is not."""
    last, *rest = (tidy(part) for part in re.split(f"[{COMMAS}]", name))
    if not rest or _SUFFIX.fullmatch(rest[0]):
        return tidy(" ".join([last, *rest]))
    return tidy(" ".join([rest[0], last, *rest[1:]]))
