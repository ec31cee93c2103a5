"""Every sheet by its key."""

from scc_companion.classroom.sheets import adding, chance, lesson_plan, pooled, whole_class
from scc_companion.i18n import _
from scc_companion.sheets import evening, guide, kit, pad, result, rules, tray
from scc_companion.sheets.request import Sheet
from scc_companion.voyage import map_sheet

_SHEETS = [guide.SHEET, pad.SHEET, rules.SHEET, kit.SHEET, tray.SHEET, result.SHEET, evening.SHEET]
_SHEETS += [map_sheet.SHEET]
_SHEETS += [adding.SHEET, chance.SHEET, lesson_plan.SHEET, whole_class.SHEET, pooled.SHEET]
SHEETS = {sheet.key: sheet for sheet in _SHEETS}

# What the first screen prints.
GUIDE_AND_PAD = Sheet(
    "guide-and-pad",
    "play",
    lambda: (_("Guide and score pad"), ""),
    lambda request: [*guide.pages(request), *pad.pages(request)],
    guide.SHEET.options | pad.SHEET.options,
)
