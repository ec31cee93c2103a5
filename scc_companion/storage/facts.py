"""A value taken apart into entries, each with the stamp of its last change, and the one way to merge them.

The later stamp counts, and a removal is a fact like any other. So merging gives the same result in any
order and any number of times.
"""

import math
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin

import msgspec
from msgspec import Struct

# The fields and keys that lead to an entry.
Place = tuple[str, ...]
# Stands for a value that is absent, or at its default.
GONE: Any = msgspec.UNSET


class Fact(NamedTuple):
    stamp: int
    # ``GONE`` above other entries says that all of them were removed together.
    value: Any = GONE


Facts = dict[Place, Fact]


def merged(one: Facts, other: Facts) -> Facts:
    """The later fact for each place. A removal takes along the changes below it that did not know of it."""
    both: Facts = {}
    for side, rival in ((one, other), (other, one)):
        for place, fact in side.items():
            kept = both.get(place)
            if kept != fact and _removals(side, place) >= _removals(rival, place):
                both[place] = fact if kept is None else max(kept, fact, key=_rank)
    return both


def _removals(facts: Facts, place: Place) -> list[float]:
    return [above.stamp if (above := facts.get(place[:end])) else -math.inf for end in range(1, len(place))]


def _rank(fact: Fact) -> tuple[int, int, bytes]:
    """Between equal stamps, as in files from before there were any, the larger number or the longer value."""
    text = b"" if fact.value is GONE else msgspec.json.encode(fact.value, order="deterministic")
    return fact.stamp, len(text), text


class Shape(NamedTuple):
    """How a struct comes apart: by field, by key and by the members of a set, down to anything else."""

    kind: type[Struct]
    # Structs that make sense only as a whole.
    whole: Collection[type] = ()

    def entries(self, value: Struct) -> dict[Place, Any]:
        """Every place in ``value``, with ``GONE`` where it has no value of its own."""
        return dict(self._entries((), value, self.kind, GONE))

    def edited(self, facts: Facts, value: Struct, stamp: int) -> Facts:
        """``facts`` with that stamp on each difference that leads to ``value``."""
        entries, after = self.entries(value), dict(facts)
        for place, fact in facts.items():
            if place not in entries and fact.value is not GONE:
                above = (place[:end] for end in range(1, len(place) + 1))
                after[next(one for one in above if one not in entries)] = Fact(stamp)
        for place, one in entries.items():
            if one != facts.get(place, Fact(stamp)).value:
                after[place] = Fact(stamp, one)
        removed = {place for place, fact in after.items() if fact != facts.get(place)}
        return {
            place: fact
            for place, fact in after.items()
            if place in entries or not any(place[:end] in removed for end in range(len(place)))
        }

    def value(self, facts: Facts) -> Any:
        """In each dictionary, the entry that changed last comes last."""
        tree: dict[str, Any] = {}
        # Entries without a stamp stay in the order of their file.
        for place in sorted(
            facts, key=lambda place: (facts[place].stamp, place if facts[place].stamp else ())
        ):
            if (fact := facts[place]).value is not GONE:
                branch = tree
                for key in place[:-1]:
                    branch[key] = branch.pop(key, {})
                    branch = branch[key]
                branch[place[-1]] = fact.value
        return self._built(tree, self.kind)

    def _entries(self, place: Place, value: Any, kind: Any, default: Any) -> Iterator[tuple[Place, Any]]:
        if get_origin(kind) is frozenset:
            yield from (((*place, str(member)), member) for member in value)
        elif get_origin(kind) is dict:
            for key, one in value.items():
                yield from self._entries((*place, key), one, get_args(kind)[1], GONE)
        elif self._comes_apart(kind):
            for name, field in _fields(kind).items():
                yield from self._entries((*place, name), getattr(value, name), field.type, field.default)
        elif value != default:
            yield place, value
            return
        yield place, GONE

    def _built(self, tree: Any, kind: Any) -> Any:
        if get_origin(kind) is frozenset:
            return frozenset(tree.values())
        if get_origin(kind) is dict:
            return {key: self._built(one, get_args(kind)[1]) for key, one in tree.items()}
        if self._comes_apart(kind):
            return kind(**{name: self._built(one, _fields(kind)[name].type) for name, one in tree.items()})
        return tree

    def _comes_apart(self, kind: Any) -> bool:
        return isinstance(kind, type(Struct)) and kind not in self.whole


@cache
def _fields(kind: type[Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.name: field for field in msgspec.structs.fields(kind)}
