"""The print shop with every feature's sheets."""

from scc_companion.app.sheets import SHEETS
from scc_companion.classroom.ui.shop_additions import ShopAdditions
from scc_companion.i18n import _
from scc_companion.sheets.request import Sheet
from scc_companion.ui.screens.print_shop.screen import PrintShop
from scc_companion.ui.screens.print_shop.sheet_list import Entry
from scc_companion.voyage.progress import VOYAGES


class FullPrintShop(PrintShop):
    offered = SHEETS

    def entries(self) -> list[Entry]:
        return [
            *(Entry((SHEETS[key],)) for key in ("guide", "pad", "rules", "kit")),
            Entry((SHEETS["result"], SHEETS["evening"]), _("A game or an evening")),
            Entry((SHEETS["map"],)),
            # The plan comes first, as it has no level to show on the way to the projector.
            Entry(tuple(SHEETS[key] for key in ("lesson-plan", "adding", "chance")), _("For teachers")),
        ]

    def add_features(self) -> None:
        self.options.request = self.options.request.with_extra(self.shell.store.open(VOYAGES).value)
        self.teaching = ShopAdditions(self)

    def choose(self, sheet: Sheet) -> None:
        super().choose(sheet)
        self.teaching.follow_sheet()

    def close_down(self) -> None:
        self.teaching.close_down()
