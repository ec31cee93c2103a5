"""The chance worksheet: tally throws, count the ways, or find expected values, and play real turns."""

from scc_companion.classroom.sheets.chance import expecting, shared_answers, tallying, ways
from scc_companion.classroom.sheets.chance.two_dice import dilemmas, ways_above_and_below
from scc_companion.classroom.sheets.worksheet import Worksheet
from scc_companion.i18n import _

__all__ = ["WORKSHEET", "dilemmas", "pages", "ways_above_and_below"]

WORKSHEET = Worksheet(
    lambda _rules: _("What are the chances?"),
    {1: tallying.exercises, 2: ways.exercises, 3: expecting.exercises},
    shared_answers.draw,
)
pages = WORKSHEET.pages
