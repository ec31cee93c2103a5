"""``voyage.json``, which several windows and a backup may each add to."""

from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from scc_companion.game import GameFileError, RuleError
from scc_companion.game.names import checked, person_key
from scc_companion.storage.games import read_limited
from scc_companion.storage.progress import Progress, Voyages
from scc_companion.storage.salvage import fields_of, lenient_document, with_unknown, write_document

FORMAT = 1

T = TypeVar("T")


def _latest(theirs: T, ours: T, since: T) -> T:
    return theirs if ours == since else ours


def merged(theirs: Voyages, ours: Voyages, since: Voyages) -> Voyages:
    """``theirs`` with every change that led from ``since`` to ``ours``. No star is ever taken away."""
    sailors = dict(theirs.sailors)
    for key, now in ours.sailors.items():
        before = since.sailors.get(key, Progress())
        other = sailors.get(key, before)
        both = now.joined(other, max(other.treasure, before.treasure) + now.treasure - before.treasure)
        islands = {
            island: replace(
                best,
                game=_latest(*(one.at(island).game for one in (other, now, before))),
                riddle_level=_latest(*(one.at(island).riddle_level for one in (other, now, before))),
            )
            for island, best in both.islands.items()
        }
        sailors[key] = replace(both, islands=islands, wears=_latest(other.wears, now.wears, before.wears))
    return Voyages(sailors)


def filled_in(ours: Voyages, theirs: Voyages) -> Voyages:
    """``ours``, with what another computer knows besides. It is the same however often it is done."""
    sailors = dict(ours.sailors)
    for key, other in theirs.sailors.items():
        own = sailors.get(key, other)
        sailors[key] = own.joined(other, max(own.treasure, other.treasure))
    return Voyages(sailors)


class _Reading(NamedTuple):
    voyages: Voyages
    # The file's JSON, with the fields that this release does not know.
    document: dict[str, Any]
    damaged: bool


def _parse(data: bytes, fallback: Voyages) -> _Reading:
    dropped: list[object] = []
    if (document := lenient_document(data, FORMAT, dropped)) is None:
        return _Reading(fallback, {}, damaged=True)
    sailors: dict[str, Progress] = {}
    for spelling, one in Voyages(**fields_of(document, Voyages, dropped)).sailors.items():
        key = person_key(spelling)
        if name := _usable(one.name if person_key(one.name) == key else spelling):
            twin = sailors.get(key, one)
            sailors[key] = replace(twin.joined(one, max(twin.treasure, one.treasure)), name=name)
        else:
            dropped.append(one)
    return _Reading(Voyages(sailors), document, bool(dropped))


def _usable(name: str) -> str | None:
    try:
        return checked(name)
    except RuleError:
        return None


def read_voyages(data: bytes) -> Voyages:
    """Everything usable in a file's bytes."""
    return _parse(data, Voyages()).voyages


class VoyageFile:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "voyage.json"

    def load(self) -> Voyages:
        return self._read(Voyages()).voyages

    def save(self, voyages: Voyages, since: Voyages) -> Voyages:
        """Write what has changed ``since``, and return it together with other windows' changes."""
        found = self._read(since)
        voyages = merged(found.voyages, voyages, since)
        document = {"format": FORMAT, **with_unknown(voyages, found.document)}
        write_document(self.path, msgspec.json.encode(document), keep_original=found.damaged)
        return voyages

    def _read(self, fallback: Voyages) -> _Reading:
        try:
            return _parse(read_limited(self.path), fallback)
        except (OSError, GameFileError):
            return _Reading(fallback, {}, damaged=True)
