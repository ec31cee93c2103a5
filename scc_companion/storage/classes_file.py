"""``classes.json``, which several windows and a backup may each add to."""

from msgspec.structs import asdict, replace

from scc_companion.storage.classes import Classes, SchoolClass
from scc_companion.storage.document import Document, Json
from scc_companion.storage.salvage import fields_of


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


class ClassesFile(Document[Classes]):
    NAME, EMPTY = "classes.json", Classes()
    merged, filled_in = staticmethod(merged), staticmethod(filled_in)

    def parse(self, json: Json, fallback: Classes, dropped: list[object]) -> Classes:
        return Classes(**fields_of(json, Classes, dropped))
