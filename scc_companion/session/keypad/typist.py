"""Telling the pause in which dice are thrown from the gap between two keys, at the typist's own pace."""

from collections import deque
from collections.abc import Callable
from math import inf, log
from statistics import median

# Evidence is a log-likelihood ratio: above 0 for a pause, below 0 for one run of keys.
CERTAIN = 6.0
_STEEPNESS = 3.0
_USUAL_GAP = 0.3


class Typist:
    """What the keypad learns of whoever is typing. It lasts from game to game."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        # A whole turn has been typed as a number and Enter.
        self.types_bare_scores = False
        # Most gaps between digits lie within a throw, so their median is the typing pace.
        self._gaps: deque[float] = deque(maxlen=15)
        self._last_key = -inf

    @property
    def pause_seconds(self) -> float:
        """The gap that is as likely to be a pause as not."""
        return 0.3 + 1.8 * min(median(self._gaps) if self._gaps else _USUAL_GAP, 2.0)

    def key(self, follows_a_die: bool) -> float:
        """Note a key, and give the evidence that there was a pause before it."""
        now = self._now()
        gap, self._last_key = now - self._last_key, now
        evidence = _STEEPNESS * log(max(gap, 0.001) / self.pause_seconds)
        if follows_a_die:
            self._gaps.append(gap)
        return max(-CERTAIN, min(evidence, CERTAIN))

    def separate(self) -> None:
        """A typed separator is as good as a pause."""
        self._last_key = -inf
