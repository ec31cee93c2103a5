"""One answer about a die from several readings of it."""

from collections import Counter
from dataclasses import replace

from scc_companion.camera.dice import Die, Doubt


def overlooked(readings: list[tuple[Die, ...]]) -> tuple[Die, ...]:
    """The dice that most readings have and the last one lacks. They are never sure."""
    dice: tuple[Die, ...] = ()
    for die in (die for reading in reversed(readings) for die in reading):
        if 2 * len(_votes(die, readings)) > len(readings) and not _votes(die, [readings[-1], dice]):
            dice += (replace(die, doubt=Doubt.UNCLEAR),)
    return dice


def _votes(die: Die, readings: list[tuple[Die, ...]]) -> list[Die]:
    return [other for dice in readings for other in dice if other.edges_from(die) < 0.5]


def voted(die: Die, readings: list[tuple[Die, ...]]) -> Die:
    """A die, with the face that most readings give it.

    It is sure if two of them agree, half of those or the last are sure, and none is sure of another face.
    """
    votes = _votes(die, readings)
    weights = Counter[int]()
    for vote in votes:
        weights[vote.face] += round(100 * vote.confidence) + 100 * vote.sure
    face = weights.most_common(1)[0][0]
    ayes = [vote for vote in votes if vote.face == face]
    convinced = ayes[-1].sure or 2 * sum(vote.sure for vote in ayes) >= len(ayes)
    sure = len(ayes) > 1 and convinced and not any(vote.sure and vote.face != face for vote in votes)
    return replace(die, face=face, doubt=None if sure else die.doubt or Doubt.UNCLEAR)
