"""The sheet of the tallies: a look at each page, the paper and the ink, and the buttons that print."""

import dataclasses

from msgspec.structs import replace
from PySide6.QtCore import QLocale
from PySide6.QtGui import QImage

from scc_companion.classroom.sheets.pooled import SHEET
from scc_companion.classroom.tallies import Tallies
from scc_companion.i18n import _
from scc_companion.sheets.request import PAPER_SIZES, Paper, Printed, Request, local_paper, paper_name
from scc_companion.ui.screens.print_shop.output import Output
from scc_companion.ui.screens.print_shop.preview import Preview, render_page
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.choices import RadioGroup, Switch
from scc_companion.ui.widgets.inputs import labelled
from scc_companion.ui.widgets.layout import Card, column, order_tabs, row
from scc_companion.ui.widgets.text import note


class PrintScreen(Screen):
    def __init__(self, shell: Shell, tallies: Tallies) -> None:
        super().__init__(shell)
        paper = shell.settings.paper or local_paper(QLocale.system().name())
        self._request = Request(sheet=SHEET, paper=paper).with_extra(tallies)
        self.previewing = Job(self, "paper")
        # A page for each chart that is printed.
        self.previews = [
            Preview(self._preview) for _page in range(1 + (tallies.crews.empty == tallies.sums.empty))
        ]
        papers = RadioGroup(_("Paper"), {one: paper_name(one) for one in PAPER_SIZES}, paper, self._set_paper)
        ink_saver = Switch(_("Ink saver, to colour in"), False, self._set_ink_saver)
        self.output = Output(shell, lambda: self._request)
        self.print_here = self.output.print.click
        choices = column(
            note(SHEET.blurb),
            labelled(_("Paper"), papers),
            ink_saver,
            None,
            self.output,
            margin=14,
        )
        pages = row(*((preview, 1) for preview in self.previews))
        self.setLayout(row((pages, 70), (Card(choices), 30), gap=16, margin=20))
        order_tabs(self)

    def title(self) -> str:
        return SHEET.title

    def enter(self) -> None:
        self.output.print.setFocus()

    def _set_paper(self, paper: Paper) -> None:
        self.shell.remember(replace(self.shell.settings, paper=paper))
        self._request = dataclasses.replace(self._request, paper=paper)
        self._preview()

    def _set_ink_saver(self, on: bool) -> None:
        self._request = dataclasses.replace(self._request, ink_saver=on)
        self._preview()

    def _preview(self) -> None:
        request, rooms = self._request, [preview.room() for preview in self.previews]
        self.previewing.start(
            lambda progress: [render_page(request, page, room) for page, room in enumerate(rooms)], self._show
        )

    def _show(self, pages: list[tuple[Printed, int, QImage]]) -> None:
        for preview, (printed, page, image) in zip(self.previews, pages, strict=True):
            preview.show_page(image, _("Page {page} of {pages}").format(page=page + 1, pages=printed.pages))
