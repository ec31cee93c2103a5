"""The documents that a data folder holds."""

from typing import Any

from scc_companion.storage.classes_file import ClassesFile
from scc_companion.storage.document import Document
from scc_companion.storage.people_file import PeopleFile
from scc_companion.storage.settings import SettingsFile
from scc_companion.storage.tallies import TalliesFile
from scc_companion.storage.voyage_file import VoyageFile

_KINDS: tuple[type[Document[Any]], ...] = (SettingsFile, PeopleFile, VoyageFile, ClassesFile, TalliesFile)
DOCUMENTS = {kind.NAME: kind for kind in _KINDS}
