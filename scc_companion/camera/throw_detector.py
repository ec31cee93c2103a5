"""Watches frames, reads them only when something has happened, and gives each throw once."""

from dataclasses import dataclass, replace

from scc_companion.camera.crops import Picture
from scc_companion.camera.dice import Die, Problem, Reading
from scc_companion.camera.motion import thumbnail
from scc_companion.camera.quality import is_blank
from scc_companion.camera.reader import is_dark
from scc_companion.camera.stillness import Stillness
from scc_companion.camera.throws import Expected, Throw


@dataclass(frozen=True)
class Area:
    """The throwing area, in fractions of the frame's width and height."""

    left: float = 0.0
    top: float = 0.0
    right: float = 1.0
    bottom: float = 1.0

    def pixels(self, width: int, height: int) -> tuple[int, int, int, int]:
        """Left, top, right and bottom: in order, inside the frame, and at least a pixel apart."""
        left, right = _span(self.left, self.right, width)
        top, bottom = _span(self.top, self.bottom, height)
        return left, top, right, bottom


def _span(start: float, end: float, length: int) -> tuple[int, int]:
    low, high = sorted(round(length * min(max(part, 0), 1)) for part in (start, end))
    return min(low, length - 1), max(high, min(low + 1, length))


class ThrowDetector:
    """Give it every frame that there is time for. All places are in pixels of the whole frame.

    ``expected`` may be set at any time. ``reading`` holds the latest rings and problems, for a live view.
    Dice are a throw only if their places were seen without them. A new area needs a new watcher.
    """

    def __init__(self, area: Area = Area(), expected: Expected = Expected()) -> None:  # noqa: B008
        self.expected = expected
        self.reading = Reading()
        self._area = area
        self._watch: Stillness | None = None
        self._shape: tuple[int, ...] = ()
        self._seconds = 0.0

    @property
    def busy(self) -> bool:
        """Whether something is moving or a hand is in view, so that the rings may be out of date."""
        return self._watch is not None and not self._watch.settled

    def feed(self, frame: Picture, seconds: float) -> Throw | None:
        """Takes an RGB frame and its time, and gives the throw that it completes. The frame is not kept."""
        left, top, right, bottom = self._area.pixels(frame.shape[1], frame.shape[0])
        picture = frame[top:bottom, left:right]
        if frame.shape != self._shape or seconds < self._seconds:
            self._watch = None
        self._shape, self._seconds = frame.shape, seconds
        if self._watch is None:
            if is_blank(thumbnail(picture)):
                self.reading = Reading(problems=(Problem.TOO_DARK,) * is_dark(picture))
                return None
            self._watch = Stillness(picture, seconds)
        throw = self._watch.feed(picture, seconds, self.expected)

        def in_frame(dice: tuple[Die, ...]) -> tuple[Die, ...]:
            return tuple(replace(die, x=die.x + left, y=die.y + top) for die in dice)

        self.reading = replace(self._watch.reading, dice=in_frame(self._watch.reading.dice))
        return throw and replace(throw, dice=in_frame(throw.dice), stayed=in_frame(throw.stayed))
