"""From the dice seen in each picture to throws. It sees no pictures and keeps no clock."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from scc_companion.camera.dice import Die
from scc_companion.camera.evidence import BUMPED, PHANTOM, Evidence
from scc_companion.camera.matching import Known, Match, match_dice
from scc_companion.camera.throws import Arrival, Expected, Sighting, Throw
from scc_companion.game import DICE

_MOST_REMEMBERED = 60
# Dice that land within this many seconds of a sure throw are the rest of it, and later ones may be.
_SAME_THROW = 3.0


class Tracker:
    """Remembers the dice on the table. Those that it begins with lay there already."""

    def __init__(self, dice: Iterable[Die]) -> None:
        self._known = [Known(die) for die in dice]
        self._throws = 0
        self._last: Throw | None = None
        # Whether a die has been taken up since, as one is for any new roll.
        self._taken_up = False
        # What the game could take when the last throw began.
        self._counts: frozenset[int] = frozenset()
        # The faces aboard that were out of view then.
        self._taken_out = Counter[int]()

    def see(self, sighting: Sighting, expected: Expected) -> Throw | None:
        """The throw that led to this sighting, if there was one."""
        matches, left = match_dice(self._known, sighting)
        evidence = Evidence(
            matches,
            [old.die for old in self._known if not old.gone],
            [old.die for old in left if not old.gone],
            sighting.glimpses,
            expected.counts,
            Counter(expected.aboard),
            self._taken_out,
        )
        moved = [one for one in matches if not (one.still or one.is_new)]
        self._taken_up |= bool(evidence.left) or any(
            one.travel > BUMPED or evidence.was_away(one) for one in moved
        )
        completed, late = self._completed(matches, sighting.seconds, expected)
        thrown, ambiguous = (completed, late) if completed else evidence.thrown()
        others = [match for match in matches if match not in thrown]
        throw = None
        if thrown:
            earlier = [] if completed else self._amended(thrown, others, expected)
            others = [match for match in others if match not in earlier]
            thrown += earlier
            amends = bool(completed or earlier)
            self._counts = self._counts if amends else expected.counts
            stayed = tuple(one.settled for one in others if one.throw)
            ambiguous |= len(thrown) < DICE and not stayed and self._lay_aside(expected)
            wanted = min((one for one in self._counts if one >= len(thrown)), default=len(thrown))
            dice = tuple(sorted((match.die for match in thrown), key=lambda die: die.x))
            extra = max(0, len(dice) - max(self._counts, default=len(dice)))
            throw = Throw(sighting.seconds, dice, stayed, wanted - len(dice), extra, ambiguous, amends)
            self._last, self._throws, self._taken_up = throw, self._throws + 1, False
            aboard = Counter(expected.aboard if len(thrown) < DICE else ())
            self._taken_out = aboard - Counter(match.die.face for match in others)
            left = [old for old in left if not old.throw]
        self._known = [
            *(Known(match.die, self._throws) for match in thrown),
            *(Known(one.settled, one.throw, aside=one.is_aside or bool(throw)) for one in others),
            *(replace(old, gone=True) for old in left[:_MOST_REMEMBERED]),
        ]
        return throw

    def _lay_aside(self, expected: Expected) -> bool:
        """Whether a turn that could end had its dice aboard set aside. A reroll leaves those lying."""
        aside = Counter(old.die.face for old in self._known if old.aside and old.throw)
        return DICE in expected.counts and bool(expected.aboard) and Counter(expected.aboard) <= aside

    def _completed(
        self, matches: list[Match], seconds: float, expected: Expected
    ) -> tuple[list[Match], bool]:
        """The last throw with the dice that have since rolled in beside it, and whether those came late."""
        arrived = [one for one in matches if one.is_new]
        earlier = [one for one in matches if not one.is_new and one.throw == self._throws]
        rolled = any(one.arrival is Arrival.ROLLED and one.die.confidence >= PHANTOM for one in arrived)
        if not self._last or self._taken_up or not rolled:
            return [], False
        late = not self._last.missing and seconds - self._last.seconds > _SAME_THROW
        too_many = len(earlier + arrived) > max(self._counts, default=DICE)
        if too_many or (late and (not expected.counts or len(arrived) in expected.counts)):
            return [], False
        return earlier + arrived, late

    def _amended(self, thrown: list[Match], others: list[Match], expected: Expected) -> list[Match]:
        """The dice of an unsure last throw that these dice complete."""
        if not self._last or self._last.sure or len(thrown) in expected.counts | self._counts:
            return []
        earlier = [one for one in others if one.still and one.throw == self._throws]
        return earlier if len(earlier + thrown) in self._counts else []
