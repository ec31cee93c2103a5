"""Lists of names as people have them: typed, pasted, or in a text, CSV or Excel file."""

from scc_companion.people.name_lists.files import read_file
from scc_companion.people.name_lists.reading import NameListError, Reading, chosen, remark
from scc_companion.people.name_lists.text import read_edited, read_text

__all__ = ["NameListError", "Reading", "chosen", "read_edited", "read_file", "read_text", "remark"]
