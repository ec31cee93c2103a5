"""Everything for a game night in one PDF."""

from dataclasses import replace

from scc_companion.i18n import _
from scc_companion.sheets import guide, pad, rules
from scc_companion.sheets.drawing import Page
from scc_companion.sheets.request import Request, Sheet, tables


def pages(request: Request) -> list[Page]:
    """For several tables: the rules, and then each table's pad with a mat for each child."""
    first, *others = tables(request)
    if not others:
        return [*guide.pages(first), *rules.SHEET.pages(first), *pad.table_pages(first)]
    handed_out = [*rules.SHEET.pages(request)]
    for table in (first, *others):
        handed_out += [*pad.table_pages(table), *guide.pages(replace(table, per_child=True))]
    return handed_out


SHEET = Sheet(
    "kit",
    "play",
    lambda: (_("Game night kit"), _("Guide, rules and pads in one go.")),
    pages,
    {"rules", "players", "per_child", "layout", "pages", "table_size"},
    typical_page=1,
    handed_out=True,
)
