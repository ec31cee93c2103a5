"""A class's tallies: a page for each chart, with every table's count beneath it."""

import math
from functools import partial

from scc_companion.classroom import sentences as words
from scc_companion.classroom.charts import DARK_GOLD, Chart, chart
from scc_companion.classroom.odds import SUMS, Counts, Experiment, Series, Tallies, Tally, pooled
from scc_companion.i18n import _, decimal
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, INK, PALE_GREEN, SAND
from scc_companion.sheets.drawing import BOLD, REST, Box, Page, Pen, Point, parts
from scc_companion.sheets.request import Request, Sheet, table_title

# Colour, weight and dash. The last two tell the lines apart in the ink saver.
_LINES: dict[Series, tuple[str, float, float]] = {
    "real": (BLUE, 1.1, 0),
    "virtual": (DARK_GOLD, 0.55, 0),
    "truth": (INK, 0.5, 2),
}
_LINE_HEIGHT = 6.5
# Lines of counts beneath a chart, and on a further page.
_UNDER_CHART, _ON_A_PAGE = 12, 36
_CREWS_ACROSS = 4


def pages(request: Request) -> list[Page]:
    """The charts that have anything in them, or else both, to draw in by hand."""
    tallies = request.extra(Tallies)
    both: dict[Experiment, Tally] = {"crews": tallies.crews, "sums": tallies.sums}
    if tallies.crews.stage == "counting":
        del both["sums"]
    made = []
    for experiment, tally in ({key: one for key, one in both.items() if not one.empty} or both).items():
        lines = _lines(experiment, tally.tables)
        made.append(Page(partial(_chart_page, experiment, tally, lines[:_UNDER_CHART])))
        for start in range(_UNDER_CHART, len(lines), _ON_A_PAGE):
            made.append(Page(partial(_counts, lines[start : start + _ON_A_PAGE])))
    return made


def _lines(experiment: Experiment, tables: tuple[Counts, ...]) -> list[list[str]]:
    named = [(table_title(number), row) for number, row in enumerate(tables, 1)]
    if experiment == "sums" and tables:
        named = [(_("Sum of two dice"), tuple(SUMS)), (_("Our class"), pooled(tables)), *named]
        return [[name, *(decimal(count, 0) for count in row)] for name, row in named]
    cells = [f"{name}: {words.row_words(experiment, row)}" for name, row in named]
    cells += [""] * (-len(cells) % _CREWS_ACROSS)
    return [cells[start : start + _CREWS_ACROSS] for start in range(0, len(cells), _CREWS_ACROSS)]


def _counts(lines: list[list[str]], pen: Pen, box: Box) -> None:
    for line, place in zip(lines, box.rows(*[_LINE_HEIGHT] * len(lines), REST), strict=False):
        first = REST if len(line) == _CREWS_ACROSS else 42
        for text, cell in zip(line, place.columns(first, *[REST] * (len(line) - 1)), strict=True):
            pen.text(text, cell, 11, align="left")
        pen.line(place.across(1), SAND, 0.2)


def _chart_page(experiment: Experiment, tally: Tally, lines: list[list[str]], pen: Pen, box: Box) -> None:
    below = _LINE_HEIGHT * len(lines)
    top, headline, verdict, virtual, plot, legend, counts = box.rows(16, 13, 7, 7, REST, 7, below, gap=2)
    parts.name_plate(pen, parts.banner(pen, top, _("Our tallies"), 50), words.experiment_name(experiment))
    summary, drawn = words.summary(experiment, tally), chart(experiment, tally)
    pen.text(summary.headline, headline, 24, BOLD, BLUE, "left")
    pen.text(summary.verdict, verdict, 13, align="left")
    pen.text(summary.with_virtual, virtual, 13, BOLD, align="left")
    axes = Box(plot.x + 15, plot.y + 4, plot.w - 25, plot.h - 20)
    _plot(pen, axes if drawn.up else Box(plot.x, axes.y, plot.w, axes.h), drawn)
    places = legend.inset(2, 0.5).grid(len(drawn.legend), gap=1)
    for (mark, label), place in zip(drawn.legend.items(), places, strict=True):
        sample, caption = place.columns(9, REST, gap=2)
        if mark == "band":
            pen.rect(sample.middle(9, 5), PALE_GREEN, GREEN, radius=0, weight=0.25)
        elif mark != "truth" and experiment == "sums":
            _bar(pen, sample.middle(4, 7), mark)
        else:
            _line(pen, [sample.at(0.15, 0.5), sample.at(0.9, 0.5)], mark)
        pen.text(label, caption, 10.5, align="left")
    _counts(lines, pen, counts)


def _plot(pen: Pen, area: Box, drawn: Chart) -> None:
    def at(point: Point) -> Point:
        return area.at(point[0], 1 - point[1])

    def between(*corners: Point) -> Box:
        (x, y), (right, bottom) = map(at, corners)
        return Box(x, y, right - x, bottom - y)

    for outline in drawn.bands:
        pen.polygon([*map(at, outline)], PALE_GREEN, GREEN, 0.25)
    for height, label in drawn.up.items():
        left = at((0, height))
        pen.line([left, at((1, height))], SAND, 0.1)
        pen.text(label, Box(left[0] - 15, left[1] - 3, 13, 6), 11, colour=GREY, align="right")
    for place, label in drawn.across.items():
        pen.text(label, Box(at((place, 0))[0] - 10, area.bottom + 1, 20, 6), 11, BOLD)
    for start, end, label in drawn.captions:
        pen.text(label, Box(at((start, 0))[0], area.bottom + 7, area.w * (end - start), 7), 12, colour=GREY)
    if drawn.divide:
        pen.line([at((drawn.divide, 0)), at((drawn.divide, 1))], GREY, 0.5)
    for mark, top_left, bottom_right in drawn.bars:
        _bar(pen, between(top_left, bottom_right), mark)
    for name, top_left, bottom_right in drawn.pictures:
        pen.picture(name, between(top_left, bottom_right))
    for mark, points in drawn.lines.items():
        if points:
            _line(pen, [*map(at, points)], mark)


def _line(pen: Pen, points: list[Point], mark: Series) -> None:
    pen.line(points, *_LINES[mark])
    for point in points if mark == "real" else ():
        pen.dot(point, 1.4, BLUE)


def _bar(pen: Pen, box: Box, mark: Series) -> None:
    pen.rect(box, BLUE if mark == "real" else GOLD, INK, radius=0, weight=0.3)
    if mark == "real" and box.h > 1:  # In the ink saver, this tells the bar from its band.
        pen.line([(box.cx, box.y + 0.8), (box.cx, box.bottom - 0.8)], BLUE, 1.2)
    for stripe in range(2, math.ceil(box.h), 2) if mark == "virtual" else ():
        pen.line([(box.x, box.bottom - stripe), (box.right, box.bottom - stripe)], INK, 0.15)


SHEET = Sheet(
    "pooled",
    "class",
    lambda: (_("Our tallies"), _("The class’s charts, and each table’s count.")),
    pages,
    {"tallies"},
)
