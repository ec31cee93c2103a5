"""Who is who in a list of names after it has been edited."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import product

from scc_companion.game import names

_LEAST_LIKENESS = 0.7
# With more pairs of unknown names than this, it is another list and no correction.
_MOST_PAIRS = 100


def earlier_places(before: Sequence[str], after: Sequence[str]) -> dict[int, int]:
    """For each place in ``after``, the place that this person had in ``before``, if they were there.

    >>> earlier_places(["Al", "emma", "Bo", "Cy"], ["Emma Lang", "Cy"])
    {1: 3, 0: 1}
    """
    old, new = list(map(names.identity, before)), list(map(names.identity, after))
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    found: dict[int, int] = {}
    left = dict(enumerate(old))

    def pair(place: int, at: int) -> None:
        if place not in found and at in left:
            found[place] = at
            del left[at]

    def pair_in_order(kind: str) -> None:
        for edit, start, end, new_start, new_end in edits:
            if edit == kind and end - start == new_end - new_start:
                for step in range(end - start):
                    pair(new_start + step, start + step)

    pair_in_order("equal")
    for place, name in enumerate(new):  # Moved.
        for at in [at for at, other in left.items() if other == name]:
            pair(place, at)
    unknown = [place for place in range(len(new)) if place not in found]
    if len(unknown) * len(left) <= _MOST_PAIRS:  # Corrected.
        alike = {(place, at): _likeness(new[place], old[at]) for place, at in product(unknown, left)}
        for both in sorted(alike, key=alike.__getitem__, reverse=True):
            if alike[both] >= _LEAST_LIKENESS:
                pair(*both)
    pair_in_order("replace")
    return found


def _likeness(one: str, other: str) -> float:
    ratio = SequenceMatcher(None, one[: names.MAX_NAME], other[: names.MAX_NAME]).ratio()
    words, others = sorted((set(one.split()), set(other.split())), key=len)
    return max(ratio, _LEAST_LIKENESS) if words <= others else ratio
