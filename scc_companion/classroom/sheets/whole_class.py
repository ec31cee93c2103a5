"""A whole lesson for a class, in the order in which it is handed out."""

from dataclasses import replace

from scc_companion.classroom.sheets import adding, chance, lesson_plan
from scc_companion.classroom.worksheet_options import WorksheetOptions
from scc_companion.game.seating import USUAL_TABLE_SIZE
from scc_companion.i18n import _
from scc_companion.sheets import guide, pad
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.request import Request, Sheet
from scc_companion.sheets.tables import tables


def pages(request: Request) -> list[Page]:
    """The plan; each table's pad, and each child's mat and worksheet; then the answer keys."""
    young = request.extra(WorksheetOptions).ages == "5-7"
    seating = tables(replace(request, per_child=True, table_size=request.table_size or USUAL_TABLE_SIZE))
    everybody = tuple(player for table in seating for player in table.request.players)
    # One request for all, so that no two children get the same exercises.
    worksheets = iter(
        (adding if young else chance).SHEET.pages(replace(request, players=everybody, per_child=True))
    )
    handed_out = [lesson_plan.page(request, "adding" if young else "chance")]
    for table in seating:
        handed_out += pad.table_pages(table)
        for mat in guide.pages(table.request):
            handed_out += [mat, next(worksheets)]
    return [*handed_out, *worksheets]


SHEET = Sheet(
    "class",
    "class",
    lambda: (
        _("The whole lesson"),
        _("Your plan, a pad for each table, a mat and a worksheet for each child, and the answers."),
    ),
    pages,
    {"rules", "players", "level", "table_size", "ages", "seed", "answers", "layout", "pages"},
)
