"""A kind of JSON file at the top of the data folder, which several windows and computers may each change."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from json import loads
from pathlib import Path
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from scc_companion.game.saved import MAX_BYTES
from scc_companion.i18n import _
from scc_companion.storage.facts import GONE, Fact, Facts, Shape
from scc_companion.storage.files import cannot_open
from scc_companion.storage.salvage import salvage

T = TypeVar("T", bound=Struct)
Json = dict[str, Any]

# A backup is restored, and an output refused, without opening any of them.
NAMES = ("settings.json", "people.json", "voyage.json", "classes.json", "tallies.json")
# In the name under which a backup's version waits to be merged.
RESTORED = ".restored-"
# Milliseconds since 1970, up to what every reader of JSON counts exactly.
_LATEST_STAMP = 2**52


class _Header(Struct):
    format: int = 1
    # By the JSON pointer of an entry.
    changed: dict[str, Annotated[int, Meta(ge=-_LATEST_STAMP, le=_LATEST_STAMP)]] = {}


class Version(NamedTuple):
    """What one file holds."""

    facts: Facts
    # A sentence on what could not be read.
    problem: str = ""
    newer: bool = False


@dataclass(frozen=True)
class Document(Generic[T]):
    """A feature declares one, and asks the store to open it."""

    name: str
    kind: type[T]
    # Structs that are merged as a whole, not field by field.
    whole: Collection[type] = ()
    format: int = 2
    # The JSON of any format in today's layout. It is given the folder if the file is that folder's own.
    upgrade: Callable[[Json, Path | None, list[object]], Json] = lambda json, folder, dropped: json
    # Puts right what an editor may have left, adding to the list what it must leave out.
    tidy: Callable[[T, list[object]], T] = lambda value, dropped: value
    # Whether all that a backup brings counts as older than any choice that was made here.
    restore_gives_way: bool = False

    @property
    def shape(self) -> Shape:
        return Shape(self.kind, self.whole)

    def encode(self, facts: Facts) -> bytes:
        stamps = {_pointer(place): facts[place].stamp for place in sorted(facts)}
        json = {"format": self.format, **msgspec.to_builtins(self.shape.value(facts)), "changed": stamps}
        return msgspec.json.format(msgspec.json.encode(json)) + b"\n"

    def decode(self, data: bytes, path: Path) -> Version:
        """One wrong value costs only itself."""
        dropped: list[object] = []
        try:
            # Encoding it refuses half a character, which could never be written again.
            json = msgspec.json.decode(msgspec.json.encode(loads(data[:MAX_BYTES])), type=Json)
        except (ValueError, RecursionError):
            line = _("{file} is damaged, so the app goes on without it. The file is kept, and can be mended.")
            return Version({}, line.format(file=path))
        header = salvage({"format": json.get("format"), "changed": json.get("changed", {})}, _Header, dropped)
        if header.format > self.format:
            cause = _("A newer version of SCC Companion saved it. Update the app to open it.")
            return Version({}, cannot_open(path, cause), True)
        json = self.upgrade(json, path.parent if path.name == self.name else None, dropped)
        value = self.tidy(salvage(json, self.kind, dropped), dropped)
        facts = {place: Fact(0, one) for place, one in self.shape.entries(value).items() if one is not GONE}
        for pointer, stamp in header.changed.items():
            place = tuple(key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/")[1:])
            facts[place] = Fact(stamp, facts.get(place, Fact(0)).value)
        if self.restore_gives_way and RESTORED in path.name:
            facts = {place: _earlier(fact) for place, fact in facts.items()}
        line = _("Something in {file} could not be read, and is left out. The original is kept.")
        return Version(facts, line.format(file=path) if dropped else "")


def is_copy(file: str, of: str) -> bool:
    """Whether a sync program or a restore would call another version of a document so.

    >>> [is_copy(file, "people.json") for file in ("people (1).json", "people.unreadable.json")]
    [True, False]
    """
    return bool(re.fullmatch(rf"{of.removesuffix('.json')}(?!\.unreadable)[ ._(\[-][^/]*\.json", file))


def _earlier(fact: Fact) -> Fact:
    return Fact(fact.stamp - _LATEST_STAMP if fact.stamp >= 0 else fact.stamp, fact.value)


def _pointer(place: tuple[str, ...]) -> str:
    """As in RFC 6901."""
    return "".join("/" + key.replace("~", "~0").replace("/", "~1") for key in place)
