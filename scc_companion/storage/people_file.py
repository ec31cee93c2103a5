"""``people.json``, which several windows and a backup may each add to."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from scc_companion.game import GameFileError, RuleError
from scc_companion.game.names import checked, person_key
from scc_companion.storage.games import read_limited
from scc_companion.storage.people import People, Spelling
from scc_companion.storage.salvage import fields_of, lenient_document, with_unknown, write_document

FORMAT = 1


def merged(theirs: People, ours: People, since: People) -> People:
    """``theirs`` with every change that led from ``since`` to ``ours``."""
    spellings = dict(theirs.spellings)
    for key in {**since.spellings, **ours.spellings}:
        before, now = (people.spellings.get(key, Spelling()) for people in (since, ours))
        changed = {field: value for field, value in asdict(now).items() if value != getattr(before, field)}
        spellings[key] = replace(spellings.get(key, now), **changed)
    return People({key: one for key, one in spellings.items() if one != Spelling()})


def filled_in(ours: People, theirs: People) -> People:
    """``ours``, with what another computer knows besides. Spellings that were parted here stay so."""
    decided = {key for key, one in ours.spellings.items() if one.name}
    news = {key: one for key, one in theirs.spellings.items() if key not in decided}
    return merged(People(news), ours, People())


class _Reading(NamedTuple):
    people: People
    # The file's JSON, with the fields that this release does not know.
    document: dict[str, Any]
    damaged: bool


def _parse(data: bytes, fallback: People) -> _Reading:
    dropped: list[object] = []
    if (document := lenient_document(data, FORMAT, dropped)) is None:
        return _Reading(fallback, {}, damaged=True)
    spellings = {}
    for key, one in People(**fields_of(document, People, dropped)).spellings.items():
        try:
            name = None if one.name is None else checked(one.name)
        except RuleError:
            name = None
            dropped.append(one.name)
        spellings[person_key(key)] = Spelling(
            name, one.face and one.face.strip().lower(), person_key(one.same_as or "") or None
        )
    return _Reading(People(spellings), document, bool(dropped))


def read_people(data: bytes) -> People:
    """Everything usable in a file's bytes."""
    return _parse(data, People()).people


class PeopleFile:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "people.json"

    def load(self) -> People:
        return self._read(People()).people

    def save(self, people: People, since: People) -> People:
        """Write what has changed ``since``, and return it together with other windows' changes."""
        found = self._read(people)
        people = merged(found.people, people, since)
        document = {"format": FORMAT, **with_unknown(people, found.document)}
        write_document(self.path, msgspec.json.encode(document), keep_original=found.damaged)
        return people

    def _read(self, fallback: People) -> _Reading:
        try:
            return _parse(read_limited(self.path), fallback)
        except (OSError, GameFileError):
            return _Reading(fallback, {}, damaged=True)
