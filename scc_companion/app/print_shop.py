"""The print shop with every feature's sheets."""

from scc_companion.app.sheets import SHEETS
from scc_companion.classroom.ui.shop_additions import ShopAdditions
from scc_companion.ui.screens.print_shop.screen import PrintShop
from scc_companion.voyage.progress import VOYAGES


class FullPrintShop(PrintShop):
    offered = SHEETS

    def add_features(self) -> None:
        self.options.request = self.options.request.with_extra(self.shell.store.open(VOYAGES).value)
        self.teaching = ShopAdditions(self)

    def choose(self, sheet: str) -> None:
        super().choose(sheet)
        self.teaching.follow_sheet()

    def close_down(self) -> None:
        self.teaching.close_down()
