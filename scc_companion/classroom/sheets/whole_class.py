"""A whole lesson for a class, in the order in which it is handed out."""

from collections import Counter
from dataclasses import replace

from scc_companion.classroom.classes import SchoolClass
from scc_companion.classroom.lessons import Lesson
from scc_companion.classroom.sheets import adding, chance, lesson_plan
from scc_companion.classroom.sheets.worksheet import WorksheetOptions, for_class, with_options
from scc_companion.game.seating import USUAL_TABLE_SIZE
from scc_companion.i18n import _, ngettext
from scc_companion.sheets import guide, pad
from scc_companion.sheets.drawing import Page
from scc_companion.sheets.request import Paper, Request, Sheet, tables

KINDS = "mat", "worksheet", "pad", "teacher"


def lesson_request(lesson: Lesson, school_class: SchoolClass, paper: Paper) -> Request:
    """Nothing of the family's is in it, and ``school_class`` counts only until the lesson is printed."""
    request = Request(sheet=SHEET, paper=paper, rules=lesson.rules, ink_saver=lesson.ink_saver)
    request = for_class(request, lesson.printed_for or school_class)
    return with_options(
        request, ages=lesson.ages, seed=lesson.seed, own_mats=lesson.own_mats, own_sums=lesson.own_sums
    )


def pages(request: Request) -> list[Page]:
    return [page for kind, page in _pack(request) if kind not in request.extra(WorksheetOptions).left_out]


def parts(request: Request) -> dict[str, tuple[str, int]]:
    """For each of the ``KINDS``, its label and how many pages it has."""
    counts = Counter(kind for kind, _page in _pack(request))
    own = request.extra(WorksheetOptions).own_mats or counts["mat"] == 1
    mats = ngettext("{count} mat", "{count} mats", counts["mat"])
    labels = {
        "mat": mats if own else _("{count} mats, one for each table"),
        "worksheet": ngettext("{count} worksheet", "{count} worksheets", counts["worksheet"]),
        "pad": ngettext("{count} score pad", "{count} score pads", counts["pad"]),
        "teacher": _("The plan and the answers"),
    }
    return {kind: (label.format(count=counts[kind]), counts[kind]) for kind, label in labels.items()}


def _pack(request: Request) -> list[tuple[str, Page]]:
    """Each page with its kind: the plan; table by table the pad, mats and worksheets; then the answers."""
    options = request.extra(WorksheetOptions)
    sheet = adding.SHEET if options.ages == "5-7" else chance.SHEET
    size = request.table_size or USUAL_TABLE_SIZE
    seating = tables(replace(request, per_child=options.own_mats, table_size=size))
    everybody = tuple(player for table in seating for player in table.players)
    # One request for all, so that there is one key, and no two children's own exercises are the same.
    worksheets = iter(sheet.pages(replace(request, players=everybody, per_child=True)))
    pack = [("teacher", lesson_plan.page(request.rules, options.ages))]
    for table in seating:
        pack += [("pad", page) for page in pad.table_pages(table)]
        mats = guide.pages(table)
        for seat in range(len(table.humans) or not request.humans):
            pack += [("mat", mat) for mat in mats[seat : seat + 1]] + [("worksheet", next(worksheets))]
    return pack + [("teacher", key) for key in worksheets]


SHEET = Sheet(
    "class",
    "class",
    lambda: (
        _("The whole lesson"),
        _("Your plan, the pads and mats, a worksheet for each child, and the answers."),
    ),
    pages,
    {"rules", "players", "level", "table_size", "ages", "seed", "answers", "layout", "pages"},
    handed_out=True,
)
