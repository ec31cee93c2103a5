"""Which columns and rows of a table hold the names, and the names that this gives."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from scc_companion.game.names import letters, person_key, tidy
from scc_companion.people.name_lists.tables import NameTable
from scc_companion.people.name_lists.words import COMMAS, Heading, is_name, is_title, without_markers

Role = Literal["first", "last", "whole", "out"]

SUFFIX = re.compile(r"[JS]n?r\.?|II|III|IV")
# With more rows that lack an id, these are children who have none yet.
_MOST_WITHOUT_ID = 3


@dataclass(frozen=True)
class Choice:
    """A role for each column, and the ticked rows by their index."""

    roles: tuple[Role, ...]
    ticked: frozenset[int]
    # Whether a header, or there being one column, leaves nothing to ask.
    clear: bool = False


class Name(NamedTuple):
    """``last`` may be empty."""

    first: str
    last: str = ""

    @property
    def whole(self) -> str:
        return f"{self.first} {self.last}".strip()


def parted(whole: str, last_leads: bool = False) -> Name:
    """The first word is the first name, unless a comma or capitals show that the last name leads."""
    last, *rest = (tidy(part) for part in re.split(f"[{COMMAS}]", whole))
    if rest and rest[0] and not SUFFIX.fullmatch(rest[0]):
        return Name(rest[0], tidy(" ".join([last, *rest[1:]])))
    words = " ".join([last, *rest]).split() or [""]
    start = next((at for at, word in enumerate(words) if not word.isupper()), 0)
    if len("".join(words[:start]).replace(".", "")) <= 2:  # Initials, as in "DJ Smith".
        start = len(words) - 1 if last_leads else 0
    if start:
        return Name(" ".join(words[start:]), " ".join(words[:start]))
    return Name(words[0], " ".join(words[1:]))


def first_choice(table: NameTable) -> Choice:
    """Of several columns, only those that a heading names are chosen."""
    if len(table.headings) == 1:
        return Choice(("whole",), children_rows(table, ("whole",)), clear=True)
    header = table.header
    body = table.rows[0 if header is None else header + 1 :]
    found: dict[Heading | None, list[int]] = {}
    for at, kind in enumerate(table.headings):
        if 2 * sum(is_name(row[at]) for row in body) > sum(bool(row[at]) for row in body):
            found.setdefault(kind, []).append(at)
    roles: dict[int, Role] = {}
    roles |= dict.fromkeys(found.get("preferred first", [])[:1] + found.get("first", [])[:1], "first")
    # A second last name stands beside the first. One further off is a parent's.
    lasts = [at for at in found.get("last", []) if at <= found["last"][0] + 1]
    roles |= dict.fromkeys(found.get("preferred last", [])[:1] + lasts, "last")
    wholes = found.get("name", []) + found.get("last and first", [])
    if wholes and not ("first" in found and "last" in found):
        name = max(wholes, key=lambda at: any(" " in row[at] for row in body))  # A login has no space.
        parts = found.get("first", found.get("last", []))[:1]
        # Beside a first name, "Name" and "Nom" are the last name. Beside a last name, "Nombre" is the first.
        if parts and 2 * sum(f" {row[parts[0]]}" in f" {row[name]}" for row in body) <= len(body):
            roles[name] = "last" if "first" in found else "first"
        else:
            roles[name] = "whole"
    chosen = tuple(roles.get(at, "out") for at in range(len(table.headings)))
    ticked = children_rows(table, chosen)
    used = {at for row in ticked for role in set(chosen) for at in _columns(table, chosen, role, row)}
    chosen = tuple(role if at in used else "out" for at, role in enumerate(chosen))
    # A lone word above several columns may be a title.
    headed = header is not None and sum(map(bool, table.rows[header])) > 1
    return Choice(chosen, ticked, clear=headed and bool({"first", "whole"} & set(chosen)))


def children_rows(table: NameTable, roles: Sequence[Role]) -> frozenset[int]:
    """The rows below the header, without titles, totals and the few that lack the id that the rest have."""
    rows, header = table.rows, table.header
    columns = [at for at, role in enumerate(roles) if role != "out"] or range(len(roles))
    start = 0 if header is None else header + 1
    cells = {
        at: [rows[at][column] for column in columns if rows[at][column]]
        for at in range(start, len(rows))
        if header is None or rows[at] != rows[header]
    }
    ticked = {at for at in cells if any(map(is_name, without_markers(cells[at])))}
    titles = {at for at in ticked if all(is_title(cell) or not is_name(cell) for cell in cells[at])}
    if 2 * len(titles) <= len(ticked):  # Otherwise they are teams, such as "Group 1" and "Group 2".
        ticked -= titles
    strays: set[int] = set()
    if header is None and len(rows) > 2 and any(map(_is_headed, zip(*rows, strict=True))):
        strays.add(0)
    for column, kind in enumerate(table.headings):
        lacking = {at for at in ticked if not rows[at][column]}
        if kind == "id" and len(lacking) <= min(_MOST_WITHOUT_ID, (len(ticked) - 1) // 2):
            strays |= lacking
    return frozenset(ticked - strays)


def _is_headed(column: Sequence[str]) -> bool:
    """Whether a word stands above nothing but numbers, as in a header in some other language."""
    return column[0].isalpha() and not any(is_name(cell) or not cell for cell in column[1:])


def _columns(table: NameTable, roles: Sequence[Role], role: Role, row: int) -> list[int]:
    """The columns that fill ``role`` in ``row``. A preferred name beats a legal one."""
    filled = [at for at, its in enumerate(roles) if its == role and table.rows[row][at]]
    return [at for at in filled if table.headings[at] == f"preferred {role}"] or filled


def names(table: NameTable, choice: Choice) -> tuple[Name, ...]:
    """A name for each ticked row that has one, in the table's order. It may be too long, or occur twice."""

    def texts(role: Role) -> list[str]:
        rows = sorted(choice.ticked)
        cells = ([table.rows[row][at] for at in _columns(table, choice.roles, role, row)] for row in rows)
        return without_markers([" ".join(dict.fromkeys(parts)) for parts in cells])

    found = []
    last_leads = ("whole", "last and first") in zip(choice.roles, table.headings, strict=True)
    wholes = [parted(whole, last_leads) for whole in texts("whole")]
    for first, last, whole in zip(texts("first"), texts("last"), wholes, strict=True):
        last = tidy(last.replace(",", " ")) or whole.last
        # A preferred name may repeat the last name, and a register may list every given name.
        first = (first or whole.first).removesuffix(f" {last}").split(",")[0]
        if first or last:
            found.append(Name(first, last) if first else Name(last))
    return tuple(found)


def short_names(children: Sequence[Name]) -> tuple[str, ...]:
    """First names. Two who share one get an initial, or their last names if they share that too."""
    forms = [
        (name.first, f"{name.first} {letters(name.last)[0]}." if name.last else name.first, name.whole)
        for name in children
    ]
    counts = Counter(key for each in forms for key in set(map(person_key, each)))
    return tuple(next((form for form in each if counts[person_key(form)] == 1), each[-1]) for each in forms)
