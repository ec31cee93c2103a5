"""Telling the pause in which dice are thrown from the gap between two keys, at the typist's own pace."""

from math import inf, log
from typing import NamedTuple

from scc_companion.table.input.notes import CERTAIN, Stroke

_STEEPNESS = 3.0
_USUAL_GAP = 0.3
# A run has ended once the gap is this many times the shortest likely pause.
_RUN_ENDS = 1.4
_BOUNCE_SECONDS = 0.12


class Rhythm(NamedTuple):
    """How somebody types, up to their latest key."""

    key: str = ""
    time: float = -inf
    # The latest gaps between two digits. Most of those lie within a throw.
    gaps: tuple[float, ...] = ()

    @property
    def pause_seconds(self) -> float:
        """The gap that is as likely to be a pause as not."""
        from statistics import median  # At the first key, not at launch.

        return 0.3 + 1.8 * min(median(self.gaps) if self.gaps else _USUAL_GAP, 2.0)

    @property
    def silence_seconds(self) -> float:
        return _RUN_ENDS * self.pause_seconds

    def stroke(self, key: str, now: float) -> Stroke:
        gap = now - self.time
        evidence = _STEEPNESS * log(max(gap, 0.001) / self.pause_seconds)
        pause = round(max(-CERTAIN, min(evidence, CERTAIN)), 2)
        return Stroke(key, pause, bounced=key == self.key and gap <= _BOUNCE_SECONDS + 1e-6)

    def after(self, key: str, now: float, within_roll: bool) -> "Rhythm":
        gaps = (*self.gaps[-14:], now - self.time) if within_roll and self.key else self.gaps
        return Rhythm(key, now, gaps)

    def separated(self) -> "Rhythm":
        """Whenever the next key comes, it follows a pause."""
        return Rhythm(gaps=self.gaps)
