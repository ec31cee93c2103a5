"""Who is who in a newer list of names."""

from collections import defaultdict
from collections.abc import Sequence

from scc_companion.game import names


def earlier_places(before: Sequence[str], after: Sequence[str]) -> dict[int, int]:
    """For each place in ``after``, the place that this person had in ``before``, if they were there.

    A name that is only alike is somebody else's. A first name alone stands for a whole name,
    where each list has just one person who is called so.

    >>> earlier_places(["Al Lee", "emma", "Bo", "Cy"], ["Emma Lang", "Cy", "Al Leer"])
    {1: 3, 0: 1}
    """
    old, new = list(map(names.person_key, before)), list(map(names.person_key, after))
    places = _places(old)
    found = {place: places[name].pop(0) for place, name in enumerate(new) if places[name]}
    old_firsts, new_firsts = (_places([name.partition(" ")[0] for name in one]) for one in (old, new))
    for first, (place, *others) in new_firsts.items():
        if not others and len(had := old_firsts[first]) == 1 and first in (old[had[0]], new[place]):
            found[place] = had[0]
    return found


def _places(keys: Sequence[str]) -> defaultdict[str, list[int]]:
    places = defaultdict(list)
    for place, key in enumerate(keys):
        places[key].append(place)
    return places
