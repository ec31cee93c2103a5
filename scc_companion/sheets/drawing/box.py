"""Rectangles, and the ways in which a page is divided into them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

# A row or a column that takes an equal share of what the others leave.
REST = None

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def corners(self) -> list[Point]:
        return self.across(0) + self.across(1)[::-1]

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        """Smaller by ``sides`` left and right, and by ``ends`` (the same, unless given) above and below."""
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.w - 2 * sides, self.h - 2 * ends)

    def middle(self, w: float, h: float) -> "Box":
        return Box(self.cx - w / 2, self.cy - h / 2, w, h)

    def square(self, most: float = float("inf")) -> "Box":
        """The largest square in the middle."""
        side = min(self.w, self.h, most)
        return self.middle(side, side)

    def at(self, across: float, down: float) -> Point:
        """A point given from 0 (left, top) to 1 (right, bottom)."""
        return self.x + across * self.w, self.y + down * self.h

    def across(self, down: float) -> list[Point]:
        """The ends of a line from side to side."""
        return [self.at(0, down), self.at(1, down)]

    def rows(self, *heights: float | None, gap: float = 0) -> list["Box"]:
        return [Box(self.x, y, self.w, h) for y, h in _divide(self.y, self.h, heights, gap)]

    def share(self, needs: Sequence[float], gap: float = 0) -> list["Box"]:
        """Rows, each with the height that it needs and an equal share of the rest."""
        spare = (self.h + gap - sum(needs)) / len(needs) - gap
        return self.rows(*(need + spare for need in needs), gap=gap)

    def columns(self, *widths: float | None, gap: float = 0) -> list["Box"]:
        return [Box(x, self.y, w, self.h) for x, w in _divide(self.x, self.w, widths, gap)]

    def grid(self, across: int, down: int = 1, gap: float = 0) -> list["Box"]:
        """Equal cells, in reading order."""
        rows = self.rows(*[REST] * down, gap=gap)
        return [cell for row in rows for cell in row.columns(*[REST] * across, gap=gap)]


def _divide(start: float, length: float, sizes: Sequence[float | None], gap: float) -> Iterator[Point]:
    spare = length - gap * (len(sizes) - 1) - sum(size or 0 for size in sizes)
    if REST not in sizes:
        start += spare / 2
    for size in sizes:
        taken = spare / sizes.count(REST) if size is None else size
        yield start, taken
        start += taken + gap
