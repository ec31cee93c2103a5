"""``people.json``, which several windows and a backup may each add to."""

from msgspec.structs import asdict, replace

from scc_companion.game import RuleError
from scc_companion.game.names import checked, person_key
from scc_companion.storage.document import Document, Json
from scc_companion.storage.people import People, Spelling
from scc_companion.storage.salvage import fields_of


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


class PeopleFile(Document[People]):
    NAME, EMPTY = "people.json", People()
    merged, filled_in = staticmethod(merged), staticmethod(filled_in)

    def parse(self, json: Json, fallback: People, dropped: list[object]) -> People:
        spellings = {}
        for key, one in People(**fields_of(json, People, dropped)).spellings.items():
            try:
                name = None if one.name is None else checked(one.name)
            except RuleError:
                name = None
                dropped.append(one.name)
            spellings[person_key(key)] = Spelling(
                name, one.face and one.face.strip().lower(), person_key(one.same_as or "") or None
            )
        return People(spellings)
