"""Choose a sheet, see it, then print it or save it."""

import dataclasses
from collections.abc import Callable, Mapping
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QImage

from scc_companion.game import Game, Player
from scc_companion.i18n import _
from scc_companion.logbook.tie_breaks import Outcome, concerns_a_tie
from scc_companion.logbook.tonight import Tonight
from scc_companion.sheets.request import Printed, Request, Sheet, SheetError
from scc_companion.storage.cache_file import CacheFile
from scc_companion.ui.screens.evening.loading import gather_evening, gather_latest_outcome, gather_outcome
from scc_companion.ui.screens.print_shop.options import Options
from scc_companion.ui.screens.print_shop.output import Output, request_for
from scc_companion.ui.screens.print_shop.preview import Preview, render_page
from scc_companion.ui.screens.print_shop.sheet_list import SheetList, Thumbnail
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Card, Scroll, column, order_tabs, row
from scc_companion.ui.widgets.text import Text


class _TypedNames(Struct):
    text: str
    # The names that they took the place of.
    instead_of: list[str]


class PrintShop(Screen):
    # By key, in the order of the list. The app's subclass puts them together.
    offered: Mapping[str, Sheet]

    def __init__(
        self,
        shell: Shell,
        sheet: str = "guide",
        name: str | None = None,
        game: Game | None = None,
        evening: Tonight | None = None,
        chosen: Request | None = None,
    ) -> None:
        """``name`` takes the place of the table's names. ``chosen`` has options with which to carry on."""
        super().__init__(shell)
        self._opened_at = sheet, name, game, evening
        table = shell.chosen_table()
        request = dataclasses.replace(
            request_for(shell, self.offered[sheet], table),
            players=(Player(name),) if name else table.players,
            game=game or self._result_on_table(),
            evening=evening,
        )
        if chosen:  # Typed names come back from the cache.
            request = dataclasses.replace(chosen, players=request.players, paper=request.paper)
        self._paper, self.at_table = request.paper, table.players
        self._page = 0
        self.printed: Printed | None = None
        self.previewing, self.thumbing = Job(self, "paper"), Job(self, "paper")
        # One preview for a burst of changes, such as a window being dragged larger.
        self._soon = QTimer(self, singleShot=True, interval=15)
        self._soon.timeout.connect(self._preview)

        self.sheets = SheetList(self.offered, request.sheet.key, self.choose)
        self.thumbnails = self.sheets.thumbnails
        self._blurb = Text(request.sheet.blurb, 20, align="centre", wrap=True)
        self.options = Options(request, table.rules, self._changed)
        self._draft = CacheFile(shell.store.logbook.data_dir, "names.json", _TypedNames)
        self._given = sorted(player.name for player in request.players)
        if (kept := self._draft.read()) and kept.instead_of == self._given:
            self.options.type_names(kept.text)
        self._kept = self.options.typed
        self.preview = Preview(self._soon.start)
        self.preview.show_page(None, _("Working it out…"))
        self.earlier = Button(
            "", partial(self._turn, -1), sign="left", height=40, name=_("Previous page")
        ).repeating()
        self.later = Button(
            "", partial(self._turn, 1), sign="right", height=40, name=_("Next page")
        ).repeating()
        self._where = Text("", 18, "soft", align="centre").ignore_text_width()
        self.status = Text("", 17, "red", wrap=True)
        self.output = Output(shell, lambda: self.options.request)
        self.print_here = self.output.print.click
        middle = column(
            self._blurb, (self.preview, 1), row(None, self.earlier, (self._where, 1), self.later, None), gap=8
        )
        choices = Scroll(column(self.options, self.status, None))
        right = Card(column((choices, 1), self.output, gap=8, margin=14))
        self.left = column((self.sheets, 1), gap=6)
        self.setLayout(row((self.left, 26), (middle, 44), (right, 30), gap=16, margin=20))
        self.add_features()
        order_tabs(self)
        self._show_ready()
        self._finding, self._deciding = Job(self, "files"), Job(self, "files")
        if request.game is None:
            self._deciding.start(gather_latest_outcome(shell), self._decided)
        elif concerns_a_tie(request.game):
            self._deciding.start(gather_outcome(shell, request.game), self._decided)
        if evening is None:
            self._finding.start(gather_evening(shell, None), self._found)

    def add_features(self) -> None:
        """Where the app adds its features' extras, options and buttons."""

    def copier(self) -> Callable[[], Screen]:
        return partial(type(self), self.shell, *self._opened_at, self.options.request)

    def title(self) -> str:
        return _("Print shop")

    def enter(self) -> None:
        self.thumbnails[self.options.request.sheet.key].setFocus()

    def leave(self) -> None:
        if (typed := self.options.typed) != self._kept:
            self._kept = typed
            self._draft.keep(_TypedNames(typed, self._given) if typed else None)

    def _result_on_table(self) -> Game | None:
        host = self.shell.host
        if (on_table := host.game) and on_table.over:
            return self.shell.store.read(host.name) if host.name else on_table
        return None

    def _found(self, evening: Tonight | None) -> None:
        self._take("evening", dataclasses.replace(self.options.request, evening=evening))

    def _decided(self, outcome: Outcome | None) -> None:
        game, winners = outcome or (None, ())
        self._take("result", dataclasses.replace(self.options.request, game=game, winners=winners))

    def _take(self, sheet: str, request: Request) -> None:
        """``request`` has what ``sheet`` was waiting for."""
        self.options.request = request
        if request.sheet.key == sheet:
            self._soon.start()
        elif self.up_to_date and not self.thumbing.busy:
            self._next_thumbnail()

    @property
    def _waiting(self) -> bool:
        job = {"evening": self._finding, "result": self._deciding}.get(self.options.request.sheet.key)
        return job is not None and job.busy

    @property
    def up_to_date(self) -> bool:
        return not (self._soon.isActive() or self.previewing.busy or self._waiting)

    def choose(self, sheet: str) -> None:
        self._page = 0
        self._blurb.setText(self.offered[sheet].blurb)
        self.options.set(sheet=self.offered[sheet])

    def _turn(self, by: int) -> None:
        self._page += by
        self._soon.start()

    def _changed(self) -> None:
        if (paper := self.options.request.paper) != self._paper:
            self._paper = paper
            self.shell.remember(replace(self.shell.settings, paper=paper))
        self._soon.start()

    def _preview(self) -> None:
        self.thumbing.cancel()
        request, page, room = self.options.request, max(0, self._page), self.preview.room()
        if self._waiting:
            self.previewing.cancel()
            self._refused(SheetError(_("Working it out…")))
        elif self.options.refusal and self.options.names.isVisible():
            self.previewing.cancel()
            self._refused(SheetError(self.options.refusal))
        else:
            self.previewing.start(
                lambda progress: render_page(request, page, room), self._previewed, failed=self._refused
            )

    def _previewed(self, result: tuple[Printed, int, QImage]) -> None:
        self.printed, self._page, image = result
        self._where.setText(_("Page {page} of {pages}").format(page=self._page + 1, pages=self.printed.pages))
        self.preview.show_page(image, f"{self.options.request.sheet.title}. {self._where.text()}")
        self._show_ready()
        self._next_thumbnail()

    def _refused(self, error: Exception) -> None:
        if not isinstance(error, SheetError):
            raise error
        self.printed = None
        self._where.setText("")
        self.preview.show_page(None, str(error))
        self._show_ready()
        self._next_thumbnail()

    def _next_thumbnail(self) -> None:
        """One at a time, so that a preview never waits behind more than one."""
        request, side = (
            self.options.request,
            round(self.thumbnails["guide"].height() * self.devicePixelRatioF() * 2),
        )
        lacking = {key for key, given in (("game", request.game), ("evening", request.evening)) if not given}
        for key, thumbnail in self.thumbnails.items():
            sheet = self.offered[key]
            if thumbnail.image is None and not lacking & sheet.options:
                small = dataclasses.replace(
                    request,
                    sheet=sheet,
                    players=self.at_table,
                    pages=1,
                    per_child=False,
                    ink_saver=False,
                    table_size=None,
                )
                work = partial(render_page, small, sheet.typical_page, QSize(side, side))
                self.thumbing.start(lambda progress: work(), partial(self._thumbed, thumbnail))  # noqa: B023
                return

    def _thumbed(self, thumbnail: Thumbnail, result: tuple[Printed, int, QImage]) -> None:
        thumbnail.show_image(result[2])
        self._next_thumbnail()

    def _show_ready(self) -> None:
        printed = self.printed
        self.earlier.setEnabled(printed is not None and self._page > 0)
        self.later.setEnabled(printed is not None and self._page + 1 < printed.pages)
        self.output.allow(printed is not None)
        self.status.setText(" ".join(printed.warnings) if printed else "")
