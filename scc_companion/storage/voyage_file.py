"""``voyage.json``, which several windows and a backup may each add to."""

from typing import TypeVar

from msgspec.structs import replace

from scc_companion.game import RuleError
from scc_companion.game.names import checked, person_key
from scc_companion.storage.document import Document, Json
from scc_companion.storage.progress import Progress, Voyages
from scc_companion.storage.salvage import fields_of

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


def _usable(name: str) -> str | None:
    try:
        return checked(name)
    except RuleError:
        return None


class VoyageFile(Document[Voyages]):
    NAME, EMPTY = "voyage.json", Voyages()
    merged, filled_in = staticmethod(merged), staticmethod(filled_in)

    def parse(self, json: Json, fallback: Voyages, dropped: list[object]) -> Voyages:
        sailors: dict[str, Progress] = {}
        for spelling, one in Voyages(**fields_of(json, Voyages, dropped)).sailors.items():
            key = person_key(spelling)
            if name := _usable(one.name if person_key(one.name) == key else spelling):
                twin = sailors.get(key, one)
                sailors[key] = replace(twin.joined(one, max(twin.treasure, one.treasure)), name=name)
            else:
                dropped.append(one)
        return Voyages(sailors)
