"""The printable sheets. Importing this loads neither reportlab nor Qt: the first ``render`` does."""

from scc_companion.sheets.catalogue import SHEETS, Sheet, render
from scc_companion.sheets.request import (
    MAX_PAGES,
    PAPER_SIZES,
    Layout,
    Paper,
    Printed,
    Progress,
    Request,
    SheetError,
    default_paper,
    fresh_seed,
    local_paper,
    paper_name,
)

__all__ = [
    "MAX_PAGES",
    "PAPER_SIZES",
    "SHEETS",
    "Layout",
    "Paper",
    "Printed",
    "Progress",
    "Request",
    "Sheet",
    "SheetError",
    "default_paper",
    "fresh_seed",
    "local_paper",
    "paper_name",
    "render",
]
