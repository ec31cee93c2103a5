"""The list of sheets, and ``render``, which makes the PDF for a request."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from scc_companion.i18n import _, ngettext
from scc_companion.narration.rules import in_sentence
from scc_companion.sheets.request import Printed, Progress, Request


@dataclass(frozen=True)
class Sheet:
    """One kind of printable."""

    # The title and the blurb, translated when they are read because the language can change.
    _words: Callable[[], tuple[str, str]]
    # The fields of ``Request`` that matter, beyond the paper and the ink.
    options: frozenset[str]
    purpose: Literal["play", "keep", "learn", "class"]
    # The page, from 0, that best tells it from the others.
    typical_page: int = 0

    @property
    def title(self) -> str:
        return self._words()[0]

    @property
    def blurb(self) -> str:
        return self._words()[1]


# In the order of the print shop, with those of one purpose together.
SHEETS = {
    "guide": Sheet(
        lambda: (_("Children’s guide"), _("A mat with a place for every die.")),
        frozenset({"rules", "players", "per_child"}),
        "play",
    ),
    "pad": Sheet(
        lambda: (_("Score pad"), _("For the whole table, or for one child.")),
        frozenset({"rules", "players", "layout", "pages", "table_size"}),
        "play",
    ),
    "rules": Sheet(
        lambda: (_("Rules card"), _("This table’s rules, for the box lid.")),
        frozenset({"rules", "players"}),
        "play",
    ),
    "kit": Sheet(
        lambda: (_("Game night kit"), _("Guide, rules and pads in one go.")),
        frozenset({"rules", "players", "per_child", "layout", "pages", "table_size"}),
        "play",
        typical_page=1,
    ),
    "tray": Sheet(
        lambda: (_("Dice tray"), _("Fold it up, and let the camera read the dice.")),
        frozenset(),
        "play",
        typical_page=1,
    ),
    "result": Sheet(
        lambda: (_("Result and certificates"), _("A finished game, to keep.")),
        frozenset({"game"}),
        "keep",
    ),
    "evening": Sheet(
        lambda: (_("The evening"), _("A page for the fridge, and a certificate for everybody.")),
        frozenset({"evening"}),
        "keep",
    ),
    "map": Sheet(
        lambda: (_("Voyage map"), _("Your ship and your stars, to colour in.")),
        frozenset({"players", "voyages"}),
        "keep",
    ),
    "adding": Sheet(
        lambda: (_("Adding worksheet"), _("Circle and add, for ages 5 to 7.")),
        frozenset({"rules", "seed", "answers", "level", "players", "per_child"}),
        "learn",
    ),
    "chance": Sheet(
        lambda: (_("Chance worksheet"), _("Work out the odds, for ages 9 to 12.")),
        frozenset({"rules", "seed", "answers", "level", "players", "per_child"}),
        "learn",
    ),
    "lesson-plan": Sheet(
        lambda: (_("Lesson plan"), _("A page for each age group, for the teacher.")),
        frozenset({"rules"}),
        "learn",
    ),
    "class": Sheet(
        lambda: (
            _("The whole lesson"),
            _("Your plan, a pad for each table, a mat and a worksheet for each child, and the answers."),
        ),
        frozenset({"rules", "players", "level", "table_size", "ages", "seed", "answers", "layout", "pages"}),
        "class",
    ),
    "pooled": Sheet(
        lambda: (_("Our tallies"), _("The class’s charts, and each table’s count.")),
        frozenset({"tallies"}),
        "class",
    ),
}


def render(request: Request, progress: Progress | None = None) -> Printed:
    """The PDF for a request: the same request gives the same bytes. Raises ``SheetError``."""
    request = request.checked(
        SHEETS, uses_players=request.sheet in SHEETS and "players" in SHEETS[request.sheet].options
    )
    # reportlab and svglib take longer to load than the window takes to open.
    from scc_companion.classroom.sheets import adding, chance, lesson_plan, pooled, whole_class
    from scc_companion.sheets import evening, guide, kit, pad, result, rules, tray
    from scc_companion.sheets.drawing.document import make_pdf
    from scc_companion.voyage import map_sheet as voyage_map

    pages = {
        "guide": guide.pages,
        "pad": pad.pages,
        "rules": rules.pages,
        "result": result.pages,
        "evening": evening.pages,
        "map": voyage_map.pages,
        "kit": kit.pages,
        "tray": tray.pages,
        "adding": adding.pages,
        "chance": chance.pages,
        "lesson-plan": lesson_plan.pages,
        "class": whole_class.pages,
        "pooled": pooled.pages,
    }[request.sheet]
    sheet = SHEETS[request.sheet]
    printed = make_pdf(pages(request), sheet.title, request, progress)
    remarks = _never_sailed(request) if "voyages" in sheet.options else ()
    return replace(printed, warnings=(*printed.warnings, *remarks))


def _never_sailed(request: Request) -> tuple[str, ...]:
    voyagers = {request.people.key(name) for name in request.voyages.names(request.people)}
    others = [in_sentence(one.name) for one in request.humans if request.people.key(one.name) not in voyagers]
    remark = ngettext(
        "{names} has not sailed yet, so the map has no stars.",
        "{names} have not sailed yet, so their maps have no stars.",
        len(others),
    )
    return (remark.format(names=", ".join(others)),) if others else ()
