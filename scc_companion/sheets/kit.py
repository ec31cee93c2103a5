"""Everything for a game night in one PDF."""

from scc_companion.sheets import guide, pad, rules
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.request import Request


def pages(request: Request) -> list[Page]:
    return [*guide.pages(request), *rules.pages(request), *pad.pages(request)]
