"""The print shop with the sheet of the tallies alone."""

from types import MappingProxyType

from scc_companion.classroom.sheets.pooled import SHEET
from scc_companion.ui.screens.print_shop.screen import PrintShop


class PrintScreen(PrintShop):
    offered = MappingProxyType({SHEET.key: SHEET})

    def title(self) -> str:
        return SHEET.title
