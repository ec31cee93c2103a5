"""Telling pasted columns from a list that is just names."""

import csv
import re

from scc_companion.people.name_lists.cells import without_markers
from scc_companion.people.name_lists.tables import NameTable, split


def table_from_text(text: str) -> NameTable | None:
    """None if ``text`` is just names, which ``read_text`` reads."""
    try:
        table, separator = split(text)
    except csv.Error:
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
    # People type a space after a comma, and what follows a name in lower case is no name.
    typed = separator in ",;" and 2 * text.count(f"{separator} ") >= len(re.findall(f"{separator}.", text))
    notes = any(row[0][:1].isupper() and cell.islower() for row in table.rows for cell in row[1:])
    return None if typed and not notes else table
