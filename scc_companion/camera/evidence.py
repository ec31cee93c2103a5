"""Which of the dice that moved were thrown. Every choice of them is weighed, and a close call is doubted."""

import itertools
from collections import Counter
from dataclasses import dataclass

from scc_companion.camera.dice import Die
from scc_companion.camera.matching import NUDGED, Match
from scc_companion.camera.throws import Arrival, Glimpse
from scc_companion.game import DICE

# Seconds for which a bump can blur a die, and die edges that it may carry one or tip it over.
_LONGEST_BLUR = 0.2
BUMPED = 1.5
# The confidence under which a thing may be no die.
PHANTOM = 0.6
# Weights for a die's having been thrown. Two choices less than ``_CLEAR`` apart are a close call.
_CERTAIN, _STRONG, _CLEAR, _OPEN = 20, 4, 2, 1
# Weights for a choice: its count is not one that the game can take; a die that it leaves was set aside.
_MISFIT, _SET_ASIDE = -7, 2
_MOST_WEIGHED = 8


@dataclass(frozen=True)
class Evidence:
    """What is known of the time between two rests.

    ``before`` lay in view at the first, and ``left`` are those of them that match no die at the second.
    ``aboard`` holds the faces aboard, and ``taken_out`` those that were out of view at the last throw.
    """

    matches: list[Match]
    before: list[Die]
    left: list[Die]
    glimpses: tuple[Glimpse, ...]
    counts: frozenset[int]
    aboard: Counter[int]
    taken_out: Counter[int]

    def thrown(self) -> tuple[list[Match], bool]:
        """The dice that were thrown, and whether other faces, or no throw at all, would fit about as well."""
        weights = {match: self._weight(match) for match in self.matches if not match.still}
        unsettled = sorted((one for one in weights if weights[one] < _CERTAIN), key=lambda one: -weights[one])
        certain = [match for match in weights if match not in unsettled]
        choices = [
            (self._total(thrown, weights), thrown)
            for count in range(len(unsettled) + 1)
            for more in itertools.combinations(unsettled[:_MOST_WEIGHED], count)
            for thrown in [[*certain, *more]]
        ]
        choices.sort(key=lambda choice: -choice[0])
        close = [thrown for weight, thrown in choices if weight > choices[0][0] - _CLEAR]
        faces = {tuple(sorted(match.die.face for match in thrown)) for thrown in close}
        chosen = next(filter(None, close), [])
        # Only a count that is forced can surely outweigh that a die was seen to roll.
        overruled = any(weight >= _CLEAR for match, weight in weights.items() if match not in chosen)
        return chosen, len(faces) > 1 or (overruled and len(self.counts) > 1)

    def was_away(self, match: Match) -> bool:
        """Whether a die of this face was not to be seen: with a hand about, or for longer than a blur."""
        usual = sum(die.face == match.die.face for die in self.before)
        missed = [seen.seconds for seen in self.glimpses if seen.faces.count(match.die.face) < usual]
        return bool(missed) and (self._hand_came or missed[-1] - missed[0] > _LONGEST_BLUR)

    @property
    def _hand_came(self) -> bool:
        """Whether a hand was seen, or more has come and gone than one die that tipped over."""
        new = [match.die for match in self.matches if not match.still and not match.before]
        tipped = len(new) == len(self.left) == 1 and new[0].edges_from(self.left[0]) < BUMPED
        return any(seen.hand for seen in self.glimpses) or (bool(new or self.left) and not tipped)

    def _weight(self, match: Match) -> int:
        by_hand = match.arrival is Arrival.BY_HAND
        if not match.before:
            put_back = by_hand and match.die.face in self.aboard - Counter(die.face for die in self.before)
            return _OPEN if put_back or match.die.confidence < PHANTOM or not self._hand_came else _CERTAIN
        if match.before.gone:
            return _OPEN if by_hand else _CERTAIN
        only_moved = -_STRONG - _SET_ASIDE * (match.die.face in self.aboard)
        if by_hand:
            # With new faces and no die seen rolling, as under a cup, it may as well have been thrown.
            arrivals = {one.arrival for one in self.matches}
            new = any(not one.still and not one.before for one in self.matches)
            return _SET_ASIDE if new and Arrival.ROLLED not in arrivals else only_moved
        if not self.was_away(match):
            return _OPEN if match.travel > BUMPED else only_moved
        # Close to its old place it may only have been knocked. With no count to go by, it is like the rest.
        knocked = match.travel < (NUDGED if self._hand_came else BUMPED)
        all_rolled = [one.arrival in (Arrival.ROLLED, Arrival.EARLY) for one in self.matches] == [True] * DICE
        early = match.arrival is Arrival.EARLY
        if (knocked or early or self._may_be_setting_aside) and (self.counts or not all_rolled):
            return 0 if early and match.die.face in self.aboard else _OPEN
        # A hand that was never made out may have carried it.
        return _STRONG if any(seen.hand for seen in self.glimpses) else _CLEAR

    @property
    def _may_be_setting_aside(self) -> bool:
        """Whether all that seems to have rolled could be dice aboard, carried by a hand that was not seen."""
        aboard = self.aboard - self.taken_out
        aside = Counter(one.die.face for one in self.matches if one.is_aside)
        rolled = Counter(one.die.face for one in self.matches if one.arrival is Arrival.ROLLED)
        faces = Counter(one.die.face for one in self.matches)
        known = {*faces, *(die.face for die in self.before)}  # Dice that are carried show no other face.
        tumbled = any(not known.issuperset(seen.faces) for seen in self.glimpses if not seen.hand)
        return aboard <= faces and rolled <= aboard - aside and not tumbled

    def _total(self, thrown: list[Match], weights: dict[Match, int]) -> int:
        """The weight of a choice: that of its dice, and how well they and those left lying suit the game."""
        fits = not thrown or not self.counts or len(thrown) in self.counts
        weight = sum(weights[match] for match in thrown) + (0 if fits else _MISFIT)
        lying = [match for match in self.matches if match not in thrown]
        aboard = self.aboard if len(thrown) < DICE else Counter()
        faces = Counter(match.die.face for match in lying)
        if aboard - self.taken_out <= faces:  # Players set all of the dice aboard aside, or take all out.
            plainly = Counter(match.die.face for match in lying if weights.get(match, -1) < 0)
            weight += _SET_ASIDE * (aboard - self.taken_out - plainly).total()
        if thrown and self.counts:
            # Beside those lie the dice that are held back from a roll, and any scenery.
            held = max(0, max(self.counts - {DICE}, default=0) - len(thrown)) if fits else 0
            played = Counter(match.die.face for match in lying if match.throw)
            spare = sum(match.still or match.die.face not in aboard for match in lying)
            if not (played - aboard).total() <= held <= spare:
                weight -= _CLEAR
        return weight
