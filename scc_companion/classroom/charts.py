"""The charts of a class's tallies as shapes and labels, drawn alike on the screen and on the sheet.

A chart's points run from 0 (left, bottom) to 1 (right, top).
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Protocol

from scc_companion.classroom import odds
from scc_companion.classroom.odds import CHANCE, SUMS, Counts, Experiment, Series, Tally, pooled
from scc_companion.classroom.sentences import pile_names, series_names
from scc_companion.i18n import _, decimal, percent
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, INK, PALE_GREEN, SAND
from scc_companion.sheets.drawing import BOLD, PLAIN, REST, Box, Point
from scc_companion.sheets.drawing.fonts import Font
from scc_companion.sheets.drawing.pen import Align

# Gold is too pale for a line on white.
DARK_GOLD, _STRIPES = "#a15c00", "#6b3d00"
# Colour, weight and dash. The last two tell the lines apart without colour.
_LINES = {"real": (BLUE, 1.1, 0), "virtual": (DARK_GOLD, 0.55, 0), "truth": (INK, 0.5, 2)}
# The share of the width that the class's own turns keep, however many virtual ones follow.
_REAL_WIDTH = 0.55
# The axis reaches this far at least, so that the band is seen to narrow ahead of the first tables.
_FEWEST_TURNS = 100
# A pile of pictures has rows of ten. Beyond the most rows, a picture stands for several turns.
_FEWEST_ROWS, _MOST_ROWS = 7, 20


@dataclass
class Chart:
    legend: dict[Series, str]
    # What the axis below counts: from where, to where, and the words.
    captions: list[tuple[float, float, str]] = field(default_factory=list)
    across: dict[float, str] = field(default_factory=dict)
    up: dict[float, str] = field(default_factory=dict)
    bands: list[list[Point]] = field(default_factory=list)
    # Bars and pictures, each by its top left and bottom right corners.
    bars: list[tuple[Series, Point, Point]] = field(default_factory=list)
    pictures: list[tuple[str, Point, Point]] = field(default_factory=list)
    lines: dict[Series, list[Point]] = field(default_factory=dict)
    # Where the real turns end and the virtual ones begin.
    divide: float | None = None


class Surface(Protocol):
    """What a chart needs of a sheet's ``Pen``."""

    def line(self, points: Sequence[Point], colour: str, weight: float, dash: float = 0) -> None: ...
    def polygon(self, points: Sequence[Point], fill: str, stroke: str, weight: float) -> None: ...
    def dot(self, centre: Point, radius: float, colour: str) -> None: ...
    def picture(self, name: str, box: Box) -> None: ...
    def text(self, text: str, box: Box, size: float, font: Font, colour: str, align: Align) -> None: ...


def chart(experiment: Experiment, tally: Tally) -> Chart:
    if tally.stage == "counting":
        return _piles(pooled(tally.tables) or (0, 0))
    names = series_names(experiment)
    made = Chart({one: names[one] for one in ("real", *odds.pooled_series(tally))})
    (_plot_crews if experiment == "crews" else _plot_sums)(made, tally)
    if tally.stage == "revealed":
        made.legend |= {"truth": names["truth"], "band": _("19 in 20 land here")}
    else:
        made.bands.clear()
        del made.lines["truth"]
    return made


def _piles(counts: Counts) -> Chart:
    """Ships on the left and splashes on the right, in rows of two fives."""
    each = next(10**power for power in range(12) if max(counts) <= 10 * _MOST_ROWS * 10**power)
    rows = max(_FEWEST_ROWS, math.ceil(max(counts) / each / 10))
    made = Chart({}, divide=0.5)
    for left, name, count, words in zip((0, 0.5), ("ship", "sunk"), counts, pile_names(counts), strict=True):
        scale = _("Each picture stands for {count}.").format(count=decimal(each, 0)) if each > 1 else ""
        made.captions.append((left, left + 0.5, f"{words}. {scale}" if scale else words))
        for number in range(math.ceil(count / each)):
            row, place = divmod(number, 10)
            x = left + 0.0125 + 0.046 * place + 0.015 * (place // 5)
            made.pictures.append((name, (x, (row + 1) / rows), (x + 0.046, row / rows)))
    return made


def _plot_crews(made: Chart, tally: Tally) -> None:
    rows, tables = tally.tables + tally.virtual, len(tally.tables)
    turns = list(accumulate(map(sum, rows)))
    shares = [crews / count for crews, count in zip(accumulate(row[0] for row in rows), turns, strict=True)]
    # An axis that closed in on the true chance would give it away.
    shown = [*shares, *((0.3, 0.8) if tally.stage == "revealed" else (0, 1))]
    low, high = math.floor(min(shown) * 10), math.ceil(max(shown) * 10)
    ticks = range(low, high + 1, 1 if high - low <= 6 else 2)

    def y(share: float) -> float:
        return min(1, max(0, (share * 10 - low) / (high - low)))

    made.up = {y(tick / 10): percent(tick / 10) for tick in ticks}
    real = turns[tables - 1] if tables else 0
    end = turns[-1] if tally.virtual else max(_FEWEST_TURNS, real)
    x = _turns_axis(made, real if tally.virtual else end, end)
    first, last = (turns[0], turns[-1]) if turns else (20, 20)
    counts = sorted({1, math.ceil(first / 4), math.ceil(first / 2), first, *turns, *range(end, last, -20)})
    lower, upper = (
        [(x(count), y(odds.band(count, CHANCE)[side] / count)) for count in counts] for side in (0, 1)
    )
    made.bands = [lower + upper[::-1]]
    points = [(x(count), y(share)) for count, share in zip(turns, shares, strict=True)]
    made.lines = {"truth": [(0, y(CHANCE)), (1, y(CHANCE))]}
    if tally.virtual:
        made.lines["virtual"] = points[max(0, tables - 1) :]
    made.lines["real"] = points[:tables]


def _turns_axis(made: Chart, even: int, end: int) -> Callable[[int], float]:
    """Even steps up to ``even`` turns, and from there to ``end`` a step for each tenfold."""
    width, start = (1 if even == end else _REAL_WIDTH if even else 0), max(1, even)

    def x(count: int) -> float:
        if count <= even:
            return width * count / even
        return width + (1 - width) * math.log(count / start) / math.log(max(end, start + 1) / start)

    if even:
        made.captions.append((0, width, _("Real turns")))
    if even < end:
        made.captions.append((width, 1, _("More turns, virtual")))
        made.divide = width
    steps = (size * 10**power for power in range(12) for size in (1, 2, 5))
    step = next(step for step in steps if even <= 6 * step)
    tenfolds = [10**power for power in range(12) if even < 10**power < end]
    for count in (even, end, *range(0, even, step), *tenfolds):
        place = x(count) if count else 0
        if all(abs(place - other) > 0.085 for other in made.across):
            made.across[place] = decimal(count, 0)
    return x


def _plot_sums(made: Chart, tally: Tally) -> None:
    series = odds.pooled_series(tally)
    tallest = max([0.2, *(max(bar) / sum(row) for row in series.values() for bar in odds.bands("sums", row))])
    step = 0.05 if tallest <= 0.3 else 0.1 if tallest <= 0.6 else 0.2
    steps = math.ceil(round(tallest / step, 6))
    top, slot = steps * step, 1 / len(SUMS)
    middles = [slot * (place + 0.5) for place in range(len(SUMS))]
    made.up = {tick / steps: percent(tick * step) for tick in range(steps + 1)}
    made.across = {middle: str(total) for middle, total in zip(middles, SUMS, strict=True)}
    made.captions = [(0, 1, _("Sum of two dice"))]
    made.lines = {
        "truth": [(x, chance / top) for x, chance in zip(middles, odds.chances("sums"), strict=True)]
    }
    for number, (mark, row) in enumerate(series.items()):
        width = 0.88 * slot / len(series)
        for middle, bar in zip(middles, odds.bands("sums", row), strict=True):
            share, least, most = (count / sum(row) / top for count in bar)
            x = middle + width * (number - (len(series) - 1) / 2)
            left, right = x - width * 0.48, x + width * 0.48
            made.bands.append([(left, least), (right, least), (right, most), (left, most)])
            made.bars.append((mark, (x - width * 0.27, share), (x + width * 0.27, 0)))


def draw_chart(pen: Surface, box: Box, chart: Chart) -> None:
    # Pictures need neither axes nor a legend.
    area = Box(box.x + 14, box.y + 3, box.w - 22, box.h - 21) if chart.up else box.rows(REST, 8)[0]

    def at(point: Point) -> Point:
        return area.at(point[0], 1 - point[1])

    def between(*corners: Point) -> Box:
        (x, y), (right, bottom) = map(at, corners)
        return Box(x, y, right - x, bottom - y)

    for outline in chart.bands:
        pen.polygon([*map(at, outline)], PALE_GREEN, GREEN, 0.25)
    for height, label in chart.up.items():
        pen.line(area.across(1 - height), SAND, 0.12)
        pen.text(label, Box(box.x, at((0, height))[1] - 3, 12.5, 6), 11, PLAIN, INK, "right")
    for place, label in chart.across.items():
        pen.text(label, Box(at((place, 0))[0] - 8, area.bottom + 0.5, 16, 5.5), 11, BOLD, INK, "centre")
    below, height, size, ink = (6, 5.5, 10.5, GREY) if chart.up else (1, 7, 15, INK)
    for start, end, label in chart.captions:
        room = Box(at((start, 0))[0], area.bottom + below, area.w * (end - start), height)
        pen.text(label, room, size, PLAIN, ink, "centre")
    if chart.divide:
        pen.line([at((chart.divide, 0)), at((chart.divide, 1))], GREY, 0.4)
    for mark, top_left, bottom_right in chart.bars:
        _draw_bar(pen, between(top_left, bottom_right), mark)
    for name, top_left, bottom_right in chart.pictures:
        pen.picture(name, between(top_left, bottom_right))
    for mark, points in chart.lines.items():
        _draw_line(pen, [*map(at, points)], mark)
    _draw_legend(pen, box.rows(REST, 6)[1], chart)


def _draw_legend(pen: Surface, box: Box, chart: Chart) -> None:
    letters = [len(label) + 6 for label in chart.legend.values()]
    places = box.columns(*(count * min(2.4, box.w / sum(letters)) for count in letters), REST)
    for (mark, label), place in zip(chart.legend.items(), places, strict=False):
        sample, caption = place.inset(1, 0).columns(6, REST, gap=1.5)
        if mark == "band":
            pen.polygon(sample.inset(0, 1).corners, PALE_GREEN, GREEN, 0.25)
        elif chart.bars and mark != "truth":
            _draw_bar(pen, sample.middle(4, 5), mark)
        else:
            _draw_line(pen, [sample.at(0.5, 0.5)] if mark == "real" else sample.across(0.5), mark)
        pen.text(label, caption, 10, PLAIN, INK, "left")


def _draw_line(pen: Surface, points: list[Point], mark: Series) -> None:
    if len(points) > 1:
        pen.line(points, *_LINES[mark])
    for point in points if mark == "real" else ():
        pen.dot(point, 1.4, BLUE)


def _draw_bar(pen: Surface, box: Box, mark: Series) -> None:
    pen.polygon(box.corners, *((BLUE, BLUE) if mark == "real" else (GOLD, _STRIPES)), 0.25)
    if mark == "real" and box.h > 1:  # In the ink saver, this tells the bar from its band.
        pen.line([(box.cx, box.y + 0.8), (box.cx, box.bottom - 0.8)], BLUE, 1.2)
    for stripe in range(2, math.ceil(box.h), 2) if mark == "virtual" else ():
        pen.line(box.across(1 - stripe / box.h), _STRIPES, 0.2)
