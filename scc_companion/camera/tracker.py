"""From the dice seen in each picture to throws. It sees no pictures and keeps no clock."""

from collections import Counter
from dataclasses import replace

from scc_companion.camera.dice import Die
from scc_companion.camera.matching import Known, Match, match_dice
from scc_companion.camera.throws import Arrival, Expected, Glimpse, Sighting, Throw
from scc_companion.game import DICE

# A bump can blur a die for this long.
_LONGEST_BLUR = 0.2
# In die edges: how far a hand may nudge a die, and how far a bump may carry one or tip it over.
_NUDGED = 0.8
_BUMPED = 1.5
_PHANTOM = 0.6
_MOST_REMEMBERED = 60
# Dice that land within this many seconds of a sure throw are the rest of it, and later ones may be.
_SAME_THROW = 3.0


class Tracker:
    """Remembers the dice on the table. Whatever its first sighting shows lay there already."""

    def __init__(self) -> None:
        self._known: list[Known] | None = None
        self._throws = 0
        self._last: Throw | None = None
        # Whether a die has been taken up since, as one is for any new roll.
        self._taken_up = False
        # What the game could take when the last throw began.
        self._counts: frozenset[int] = frozenset()
        self._glimpses: list[Glimpse] = []

    def glimpse(self, glimpse: Glimpse) -> None:
        """Notes what was seen between two rests."""
        self._glimpses = [*self._glimpses[-_MOST_REMEMBERED:], glimpse]

    def see(self, sighting: Sighting, expected: Expected = Expected()) -> Throw | None:  # noqa: B008
        """The throw that led to this sighting, if there was one."""
        if self._known is None:
            self._known, self._glimpses = [Known(die) for die, _ in sighting.dice], []
            return None
        matches, left = match_dice(self._known, sighting)
        self._taken_up |= self._any_taken_up(matches, left)
        completed, late = self._completed(matches, sighting.seconds, expected)
        thrown, ambiguous = (completed, late) if completed else self._thrown(matches, left, expected)
        others = [match for match in matches if match not in thrown]
        throw = None
        if thrown:
            earlier = [] if completed else self._amended(thrown, others, expected)
            others = [match for match in others if match not in earlier]
            thrown += earlier
            amends = bool(completed or earlier)
            self._counts = self._counts if amends else expected.counts
            throw = _throw(sighting.seconds, thrown, others, self._counts)
            self._last = throw = replace(throw, ambiguous=ambiguous, amends=amends)
            self._throws, self._taken_up = self._throws + 1, False
            left = [old for old in left if not old.throw]
        self._known = [
            *(Known(match.die, self._throws) for match in thrown),
            *(Known(_settled(match), match.before.throw if match.before else 0) for match in others),
            *(replace(old, gone=True) for old in left[:_MOST_REMEMBERED]),
        ]
        self._glimpses = []
        return throw

    @property
    def _open_counts(self) -> frozenset[int] | None:
        """The numbers of dice that would do for the last throw, if that was unsure."""
        return self._counts if self._last and not self._last.sure else None

    def _any_taken_up(self, matches: list[Match], left: list[Known]) -> bool:
        moved = [one for one in matches if not one.still and one.before and not one.before.gone]
        return any(not old.gone for old in left) or any(
            _travel(one) > _BUMPED or self._went_missing(one) for one in moved
        )

    def _completed(
        self, matches: list[Match], seconds: float, expected: Expected
    ) -> tuple[list[Match], bool]:
        """The last throw with the dice that have since rolled in beside it, and whether those came late."""
        arrived = [one for one in matches if not one.still and (not one.before or one.before.gone)]
        lying = [one for one in matches if one not in arrived]
        earlier = [one for one in lying if one.before and one.before.throw == self._throws]
        rolled = any(one.arrival is Arrival.ROLLED and one.die.confidence >= _PHANTOM for one in arrived)
        if not self._last or self._taken_up or not rolled:
            return [], False
        late = not self._last.missing and seconds - self._last.seconds > _SAME_THROW
        too_many = len(earlier + arrived) > max(self._counts, default=DICE)
        if too_many or (late and _fits(len(arrived), expected.counts)):
            return [], False
        return earlier + arrived, late

    def _thrown(
        self, matches: list[Match], left: list[Known], expected: Expected
    ) -> tuple[list[Match], bool]:
        """Which dice were thrown, and whether that is open to doubt."""
        moved = [match for match in matches if not match.still]
        new = [match for match in moved if match.before is None]
        rolled = [match for match in moved if match.before and match.arrival is Arrival.ROLLED]
        returned = [match for match in moved if match.before and match.before.gone and match not in rolled]
        slid = [match for match in moved if match not in new + rolled + returned]
        if self._only_tipped(new, rolled, left):
            return [], False
        if not new and not any(self._thrown_again(match) for match in rolled):
            # Dice that come back by hand with the same faces were put back, or thrown from a cup.
            # One that rolled to its old face was bumped, or thrown by an unseen hand.
            back = returned + [match for match in rolled if self._may_be_thrown(match, expected)]
            return (back, True) if _fits(len(back), expected.counts) else ([], False)
        if _aboard_put_back(moved, self._in_view(), expected):
            return (new, True) if _fits(len(new), expected.counts) else ([], False)
        if slid or any(match.still and match.before and match.before.throw for match in matches):
            knocked = [match for match in rolled if self._knocked(match, expected)]
            rolled, slid = [match for match in rolled if match not in knocked], slid + knocked
        aside = _must_be_aboard(rolled, matches, expected)
        rolled, slid = [match for match in rolled if match not in aside], slid + aside
        thrown, ambiguous = _fit_count(new, rolled + returned, slid, expected)
        phantom = len(thrown) == 1 and thrown[0].die.confidence < _PHANTOM
        if (phantom or not new) and not _fits(len(thrown), expected.counts):
            return [], False
        return thrown, ambiguous

    def _in_view(self) -> list[Die]:
        return [old.die for old in self._known or [] if not old.gone]

    def _thrown_again(self, match: Match) -> bool:
        """Whether a die that rolled to an old face had been off the table, and was not merely shaken."""
        if match.before and match.before.gone:
            return True
        return self._went_missing(match) and _travel(match) > (_NUDGED if self._hand_came() else _BUMPED)

    def _may_be_thrown(self, match: Match, expected: Expected) -> bool:
        far = _travel(match) > _BUMPED and match.die.face not in expected.aboard
        return far or self._seconds_missing(match) > _LONGEST_BLUR

    def _knocked(self, match: Match, expected: Expected) -> bool:
        """Whether a die that rolled to an old face was only hit by the others."""
        nearby = match.before is not None and not match.before.gone and _travel(match) < _BUMPED
        return nearby and (match.die.face in expected.aboard or not self._went_missing(match))

    def _went_missing(self, match: Match) -> bool:
        """Whether a die of this face was not to be seen: with a hand about, or for longer than a blur."""
        missed = self._glimpses_without(match)
        return bool(missed) and (self._hand_came() or self._seconds_missing(match) > _LONGEST_BLUR)

    def _seconds_missing(self, match: Match) -> float:
        missed = self._glimpses_without(match)
        return missed[-1].seconds - missed[0].seconds if missed else 0.0

    def _glimpses_without(self, match: Match) -> list[Glimpse]:
        usual = sum(die.face == match.die.face for die in self._in_view())
        return [seen for seen in self._glimpses if seen.faces.count(match.die.face) < usual]

    def _hand_came(self) -> bool:
        return any(seen.hand for seen in self._glimpses)

    def _only_tipped(self, new: list[Match], rolled: list[Match], left: list[Known]) -> bool:
        """Whether, with no hand about, one of several dice that had been read tipped over."""
        if len(new) != 1 or len(self._in_view()) < 3 or self._open_counts or self._hand_came():
            return False
        tipped = any(not old.gone and new[0].die.edges_from(old.die) < _BUMPED for old in left)
        return tipped and not any(self._thrown_again(match) for match in rolled)

    def _amended(self, thrown: list[Match], others: list[Match], expected: Expected) -> list[Match]:
        """The dice of an unsure last throw that these dice complete."""
        if self._open_counts is None or len(thrown) in expected.counts - self._open_counts:
            return []
        earlier = [one for one in others if one.still and one.before and one.before.throw == self._throws]
        completes = len(earlier) + len(thrown) in self._open_counts and len(thrown) not in self._open_counts
        return earlier if completes else []


def _fits(count: int, counts: frozenset[int]) -> bool:
    return count > 0 and (not counts or count in counts)


def _aboard_put_back(moved: list[Match], in_view: list[Die], expected: Expected) -> bool:
    """Whether all that moved did so by hand, and what is new could be dice aboard coming back into view."""
    out_of_view = Counter(expected.aboard) - Counter(die.face for die in in_view)
    new = Counter(match.die.face for match in moved if match.before is None)
    return all(match.arrival is Arrival.BY_HAND for match in moved) and new <= out_of_view


def _must_be_aboard(rolled: list[Match], matches: list[Match], expected: Expected) -> list[Match]:
    """With every die in view and some set aside, those that seem to have rolled to the other faces aboard."""
    if any(one.before and one.before.throw for one in matches):  # The rest is scenery.
        matches = [one for one in matches if not one.before or one.before.throw]
    staying = Counter(one.die.face for one in matches if one.before and one not in rolled)
    lacking = Counter(expected.aboard) - staying
    if len(matches) != DICE or lacking.total() == len(expected.aboard):
        return []
    nearest = {one.die.face: one for one in sorted(rolled, key=_travel, reverse=True)}
    return [nearest[face] for face in lacking if face in nearest]


def _fit_count(
    new: list[Match], likely: list[Match], slid: list[Match], expected: Expected
) -> tuple[list[Match], bool]:
    """The thrown dice, and whether other faces would fit as well.

    Dice with new faces were thrown. Dice with old faces are added, likeliest first, to reach a count.
    """
    spare = Counter(expected.aboard)
    aboard = []
    for match in slid + sorted(likely, key=_travel):
        if spare[match.die.face] > 0:
            spare[match.die.face] -= 1
            aboard.append(match)
    natural = len(new) + len(likely)
    # With no die seen rolling, as under a cup, a die that seems slid may as well have been thrown.
    blind = bool(slid) and all(match.arrival is Arrival.BY_HAND for match in new + likely)
    reachable = [count for count in expected.counts if len(new) <= count <= natural + len(slid)]
    if not reachable:
        return _without_phantoms(new + likely, expected.counts), blind and not expected.counts
    count = max(reachable) if blind else min(reachable, key=lambda count: (abs(count - natural), count))
    if count == natural and not blind:
        return new + likely, False
    old = sorted(likely + slid, key=lambda match: (match in aboard, match in slid, -_travel(match)))
    taken, passed = old[: count - len(new)], old[count - len(new) :]
    faces_open = bool(taken) and not all(match in aboard for match in passed)
    count_open = len(reachable) > 1 and (blind or abs(count - natural) > 1)
    return new + taken, faces_open or count_open


def _without_phantoms(thrown: list[Match], counts: frozenset[int]) -> list[Match]:
    """Drops the dice beyond the most that the game could take, if all of those are far from sure."""
    ranked = sorted(thrown, key=lambda match: -match.die.confidence)
    most = max(counts, default=len(thrown))
    return ranked[:most] if all(match.die.confidence < _PHANTOM for match in ranked[most:]) else thrown


def _travel(match: Match) -> float:
    return match.die.edges_from(match.before.die) if match.before else 0.0


def _settled(match: Match) -> Die:
    """A die that was not thrown keeps the face that it was surely seen with, when it is now unclear."""
    if match.before and match.before.die.sure and not match.die.sure:
        return replace(match.before.die, x=match.die.x, y=match.die.y)
    return match.die


def _throw(seconds: float, thrown: list[Match], others: list[Match], counts: frozenset[int]) -> Throw:
    count = len(thrown)
    wanted = min((one for one in counts if one >= count), default=max(counts, default=count))
    return Throw(
        seconds,
        dice=tuple(sorted((match.die for match in thrown), key=lambda die: die.x)),
        stayed=tuple(_settled(match) for match in others if match.before and match.before.throw),
        missing=max(0, wanted - count),
        extra=max(0, count - wanted),
    )
