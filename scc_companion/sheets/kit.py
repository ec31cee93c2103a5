"""Everything for a game night in one PDF."""

from scc_companion.sheets import guide, pad, rules
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.order import Order


def pages(order: Order) -> list[Page]:
    return [*guide.pages(order), *rules.pages(order), *pad.pages(order)]
