"""The printable sheets. Importing this loads neither reportlab nor Qt: the first ``render`` does."""

from scc_companion.sheets.catalogue import SHEETS, Sheet, render
from scc_companion.sheets.order import (
    MAX_PAGES,
    Layout,
    Order,
    Paper,
    Printed,
    Progress,
    SheetError,
    default_paper,
    fresh_seed,
    local_paper,
)

__all__ = [
    "MAX_PAGES",
    "SHEETS",
    "Layout",
    "Order",
    "Paper",
    "Printed",
    "Progress",
    "Sheet",
    "SheetError",
    "default_paper",
    "fresh_seed",
    "local_paper",
    "render",
]
