"""A class's tallies: a page for each chart, with every table's count beneath it."""

from functools import partial

from scc_companion.classroom import sentences as words
from scc_companion.classroom.charts import chart, draw_chart
from scc_companion.classroom.odds import SUMS, Counts, Experiment, Tallies, Tally, pooled
from scc_companion.i18n import _, decimal
from scc_companion.palette import BLUE, SAND
from scc_companion.sheets.drawing import BOLD, REST, Box, Page, Pen, parts
from scc_companion.sheets.request import Request, Sheet, table_title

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
    top, headline, verdict, virtual, plot, counts = box.rows(16, 13, 7, 7, REST, below, gap=2)
    parts.name_plate(pen, parts.banner(pen, top, _("Our tallies"), 50), words.experiment_name(experiment))
    summary = words.summary(experiment, tally)
    pen.text(summary.headline, headline, 24, BOLD, BLUE, "left")
    pen.text(summary.verdict, verdict, 13, align="left")
    pen.text(summary.with_virtual, virtual, 13, BOLD, align="left")
    draw_chart(pen, plot, chart(experiment, tally))
    _counts(lines, pen, counts)


SHEET = Sheet(
    "pooled",
    "class",
    lambda: (_("Our tallies"), _("The class’s charts, and each table’s count.")),
    pages,
    {"tallies"},
)
