"""What a teacher chooses for the worksheets."""

import random
from dataclasses import dataclass, replace
from typing import Any

from scc_companion.classroom.classes import USUAL_LEVEL, WORKSHEET_LEVELS, Ages, SchoolClass
from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.sheets.request import Request

# Short enough to type in again.
SHEET_NUMBERS = range(1, 100_000)


@dataclass(frozen=True, kw_only=True)
class WorksheetOptions:
    seed: int = 0
    answers: bool = True
    level: int = USUAL_LEVEL
    # One for each of the request's players. Without any, everybody has ``level``.
    levels: tuple[int, ...] = ()
    ages: Ages = "5-7"
    # A mat for each child, or else one for each table.
    own_mats: bool = True
    # Different exercises for each child, or else the same for all who share a level.
    own_sums: bool = True


def fresh_seed() -> int:
    return random.choice(SHEET_NUMBERS)


def with_options(request: Request, **fields: Any) -> Request:
    return request.with_extra(replace(request.extra(WorksheetOptions), **fields))


def for_class(request: Request, one: SchoolClass) -> Request:
    """With that class's children, levels, tables and age group."""
    return replace(
        with_options(request, levels=tuple(child.level for child in one.children), ages=one.ages),
        players=tuple(map(Player, one.printed_names())),
        table_size=one.table_size,
        seating=tuple(map(len, one.tables())),
    )


def level_names(worksheet: str) -> dict[int, str]:
    """Each level's number, with what it asks of a child."""
    if worksheet == "chance":
        tasks = _("Tally the sums"), _("Count the ways"), _("Expected value")
    else:
        tasks = _("Count the pips"), _("Circle and add"), _("Find the missing die")
    return {level: f"{level} – {task}" for level, task in zip(WORKSHEET_LEVELS, tasks, strict=True)}
