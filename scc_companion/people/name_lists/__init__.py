"""Lists of names as people have them: typed, pasted, or in a text file or a workbook."""

from scc_companion.people.name_lists.choice import (
    Choice,
    Name,
    Role,
    children_rows,
    first_choice,
    names,
    parted,
    short_names,
)
from scc_companion.people.name_lists.reading import NameListError, Reading, remark
from scc_companion.people.name_lists.tables import SUFFIXES, NameTable, read_table
from scc_companion.people.name_lists.text import read_edited, read_text, table_from_text

__all__ = [
    "SUFFIXES",
    "Choice",
    "Name",
    "NameListError",
    "NameTable",
    "Reading",
    "Role",
    "children_rows",
    "first_choice",
    "names",
    "parted",
    "read_edited",
    "read_table",
    "read_text",
    "remark",
    "short_names",
    "table_from_text",
]
