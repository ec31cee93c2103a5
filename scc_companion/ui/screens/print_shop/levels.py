"""What the teacher is told about a worksheet's levels."""

from scc_companion.classroom.classes import WORKSHEET_LEVELS
from scc_companion.i18n import _


def level_names(worksheet: str) -> dict[int, str]:
    """Each level's number, with what it asks of a child."""
    if worksheet == "chance":
        tasks = _("Tally the sums"), _("Count the ways"), _("Expected value")
    else:
        tasks = _("Count the pips"), _("Circle and add"), _("Find the missing die")
    return {level: f"{level} – {task}" for level, task in zip(WORKSHEET_LEVELS, tasks, strict=True)}
