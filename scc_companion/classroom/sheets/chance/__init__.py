"""The chance worksheet: tally throws, count the ways, or find expected values, and play real turns."""

from scc_companion.classroom.sheets.chance import expecting, shared_answers, tallying, ways
from scc_companion.classroom.sheets.worksheet import Worksheet
from scc_companion.i18n import _
from scc_companion.sheets.request import Sheet

WORKSHEET = Worksheet(
    lambda _rules: _("What are the chances?"),
    {1: tallying.exercises, 2: ways.exercises, 3: expecting.exercises},
    shared_answers.draw,
)
SHEET = Sheet(
    "chance",
    "learn",
    lambda: (_("Chance worksheet"), _("Work out the odds, for ages 9 to 12.")),
    WORKSHEET.pages,
    {"rules", "players", "own_sheets", "level", "seed", "answers"},
)
