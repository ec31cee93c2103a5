"""The lesson plan: one page for the teacher of each worksheet's age group."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from scc_companion.classroom.sheets.lesson_plan import older, younger
from scc_companion.classroom.sheets.lesson_plan.plan import Plan, Point
from scc_companion.i18n import _
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, SAND
from scc_companion.sheets.drawing import BOLD, REST, Box, Page, Pen, parts, sizes
from scc_companion.sheets.request import Request, Sheet

_PLANS = {"adding": younger.plan, "chance": older.plan}
_GAP, _PADDING, _HEADING, _SPACING = 2.5, 2.5, 7, 1.3
# The width of the column of minutes.
_CLOCK = 15


def pages(request: Request) -> list[Page]:
    return [page(request, worksheet) for worksheet in _PLANS]


def page(request: Request, worksheet: str) -> Page:
    """The plan that goes with ``adding`` or ``chance``."""
    return Page(partial(_draw, _PLANS[worksheet](request.rules)))


def _draw(plan: Plan, pen: Pen, page: Box) -> None:
    top, body, foot = page.rows(16, REST, 4, gap=_GAP)
    parts.name_plate(pen, parts.banner(pen, top, _("Lesson plan"), 76), plan.ages)
    ends = list(accumulate(step.minutes for step in plan.steps))
    clock = [f"{end - step.minutes}–{end}" for end, step in zip(ends, plan.steps, strict=True)]
    half = body.grid(2, gap=_GAP)[0].w
    bands = [
        (half, [plan.aims, plan.materials]),
        (body.w - _CLOCK, [plan.steps]),
        (half, [plan.questions, plan.misunderstandings]),
    ]
    # One size of type for the whole page: the largest at which the three bands fit.
    for size in sizes(11.5):
        needs = [
            max(sum(_heights(pen, points, width - 2 * (_PADDING + 1), size)) for points in lists)
            + _HEADING
            + 2 * _PADDING
            for width, lists in bands
        ]
        if (spare := body.h - 2 * _GAP - sum(needs)) >= 0:
            break
    first, second, third = body.rows(*(need + spare / len(needs) for need in needs), gap=_GAP)
    for box, title, colour, points in zip(
        (*first.grid(2, gap=_GAP), *third.grid(2, gap=_GAP)),
        (_("Aims"), _("Materials"), _("Questions to ask"), _("Usual misunderstandings")),
        (GREEN, SAND, GOLD, SAND),
        (plan.aims, plan.materials, plan.questions, plan.misunderstandings),
        strict=True,
    ):
        _points(pen, _panel(pen, box, title, colour), points, size)
    title = _("Timings: {count} minutes").format(count=ends[-1])
    times, words = _panel(pen, second, title, BLUE).columns(_CLOCK, REST)
    for minutes, row in zip(clock, _points(pen, words, plan.steps, size), strict=True):
        pen.text(minutes, times._replace(y=row.y, h=row.h), size, BOLD, BLUE, "left")
    pen.text(parts.game_title(), foot, 8.5, colour=GREY, align="left")


def _panel(pen: Pen, box: Box, title: str, colour: str) -> Box:
    heading, room = parts.panel(pen, box, colour, _PADDING).rows(_HEADING, REST)
    pen.text(title, heading, 14, BOLD, align="left")
    return room


def _lines(pen: Pen, point: Point, width: float, size: float) -> tuple[float, float]:
    """The heights of a point's lead and of its text."""
    room = Box(0, 0, width, float("inf"))
    return pen.measure(point.lead, room, size, BOLD).height, pen.measure(point.text, room, size).height


def _heights(pen: Pen, points: Sequence[Point], width: float, size: float) -> list[float]:
    return [sum(_lines(pen, point, width, size)) + _SPACING for point in points]


def _points(pen: Pen, box: Box, points: Sequence[Point], size: float) -> list[Box]:
    """Spreads ``points`` down ``box``. Returns where each one's lead is."""
    heights = _heights(pen, points, box.w, size)
    spare = (box.h - sum(heights)) / len(points)
    leads = []
    for row, point in zip(box.rows(*(height + spare for height in heights)), points, strict=True):
        lead, text = row.rows(*_lines(pen, point, box.w, size))
        pen.text(point.lead, lead, size, BOLD, align="left")
        pen.text(point.text, text, size, align="left")
        leads.append(lead)
    return leads


SHEET = Sheet(
    "lesson-plan",
    "learn",
    lambda: (_("Lesson plan"), _("A page for each age group, for the teacher.")),
    pages,
    {"rules"},
)
