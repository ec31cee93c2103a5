"""``classes.json``, which several windows and a backup may each add to."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from scc_companion.game import GameFileError
from scc_companion.storage.classes import Classes, SchoolClass
from scc_companion.storage.games import read_limited
from scc_companion.storage.salvage import fields_of, lenient_document, with_unknown, write_document

FORMAT = 1


def merged(theirs: Classes, ours: Classes, since: Classes) -> Classes:
    """``theirs`` with every change that led from ``since`` to ``ours``. A change outweighs a deletion."""
    both = theirs
    for key in {**since.classes, **ours.classes}:
        before, now, other = (one.classes.get(key) for one in (since, ours, theirs))
        if now is None and other == before:
            both = both.with_class(key, None)
        elif now is not None and now != before:
            old = asdict(before or SchoolClass())
            changed = {field: value for field, value in asdict(now).items() if value != old[field]}
            both = both.with_class(key, replace(other or now, **changed))
    return both


def filled_in(ours: Classes, theirs: Classes) -> Classes:
    """``ours``, with another computer's classes that are missing or empty here."""
    here = {key: one for key, one in ours.classes.items() if one.children or key not in theirs.classes}
    return Classes(theirs.classes | here)


class _Reading(NamedTuple):
    classes: Classes
    # The file's JSON, with the fields that this release does not know.
    document: dict[str, Any]
    damaged: bool


def _parse(data: bytes, fallback: Classes) -> _Reading:
    dropped: list[object] = []
    if (document := lenient_document(data, FORMAT, dropped)) is None:
        return _Reading(fallback, {}, damaged=True)
    return _Reading(Classes(**fields_of(document, Classes, dropped)), document, bool(dropped))


def read_classes(data: bytes) -> Classes:
    """Everything usable in a file's bytes."""
    return _parse(data, Classes()).classes


class ClassesFile:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "classes.json"

    def load(self) -> Classes:
        return self._read(Classes()).classes

    def save(self, classes: Classes, since: Classes) -> Classes:
        """Write what has changed ``since``, and return it together with other windows' changes."""
        found = self._read(since)
        classes = merged(found.classes, classes, since)
        document = {"format": FORMAT, **with_unknown(classes, found.document)}
        write_document(self.path, msgspec.json.encode(document), keep_original=found.damaged)
        return classes

    def _read(self, fallback: Classes) -> _Reading:
        try:
            return _parse(read_limited(self.path), fallback)
        except (OSError, GameFileError):
            return _Reading(fallback, {}, damaged=True)
