"""Choose a sheet, see it, then print it or save it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QGuiApplication, QImage

from scc_companion.game import ROLLS, Game, RuleError
from scc_companion.i18n import _, ngettext
from scc_companion.logbook.evenings import Outcome, latest_outcome, outcome
from scc_companion.logbook.summary import Summary
from scc_companion.logbook.tonight import Tonight, tonight
from scc_companion.people.stored import tasks_of
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import Printed, Request, Sheet
from scc_companion.storage.cache_file import CacheFile
from scc_companion.storage.settings import ChildTasks
from scc_companion.ui.platform.printing import picture
from scc_companion.ui.screens.print_shop.options import Options
from scc_companion.ui.screens.print_shop.output import print_sheet, request_for, save_sheet
from scc_companion.ui.screens.print_shop.preview import Preview, render_page
from scc_companion.ui.screens.print_shop.sheet_list import Entry, SheetList, Thumbnail
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.services.summaries import gather
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.choices import RadioGroup
from scc_companion.ui.widgets.layout import Card, Group, Scroll, column, row
from scc_companion.ui.widgets.text import Text


class _TypedNames(Struct):
    text: str
    # The names that they took the place of.
    instead_of: list[str]


def _is_from_logbook(sheet: Sheet) -> bool:
    return bool({"game", "evening"} & sheet.options)


class PrintShop(Screen):
    # By key. The app's subclass puts them together.
    offered: Mapping[str, Sheet]

    def __init__(
        self,
        shell: Shell,
        sheet: str = "guide",
        game: Game | None = None,
        evening: Tonight | None = None,
        chosen: Request | None = None,
    ) -> None:
        """A ``sheet`` that is not in the list is shown alone. ``chosen`` has options to carry on with."""
        super().__init__(shell, _("Print shop"))
        table = shell.chosen_table()
        request = replace(
            request_for(shell, self.offered[sheet], table),
            ink_saver=self.offered[sheet].to_colour_in,
            part="fridge",
            game=game or self._result_on_table(),
            evening=evening,
        )
        if chosen:  # Typed names come back from the cache.
            request = replace(chosen, players=request.players, paper=request.paper)
        self.at_table = table.players
        self._page = 0
        # The whole PDF, which follows the page that is shown, and how many pages it has.
        self.printed: Printed | None = None
        self._pages = 0
        self._previewing, self._completing, self._thumbing = (Job(self, "paper") for _job in range(3))
        self._copying, self._loading = Job(self, "paper"), Job(self, "files")
        # One preview for a burst of changes, such as a window being dragged larger.
        self._soon = QTimer(self, singleShot=True, interval=15)
        self._soon.timeout.connect(self._preview)

        self.sheets = SheetList(self.entries(), self.choose)
        self.thumbnails = {row.sheet.key: row for row in self.sheets.thumbnails.values()}
        self._tabs = [
            RadioGroup("", {one: one.title for one in entry.sheets}, request.sheet, self.choose)
            for entry in self.sheets.thumbnails
            if len(entry.sheets) > 1
        ]
        self._blurb = Text("", 20, align="centre", wrap=True)
        self.options = Options(shell, request, table.rules, self._soon.start)
        self._draft = CacheFile(shell.store.logbook.data_dir, "names.json", _TypedNames)
        self._given = sorted(player.name for player in request.players)
        if (kept := self._draft.read()) and kept.instead_of == self._given:
            self.options.type_names(kept.text)
        self._kept = self.options.typed
        self.preview = Preview(self._soon.start)
        self.preview.show_page(None, _("Working it out…"))
        self.earlier = Button("", partial(self._turn, -1), sign="left", height=40, name=_("Previous page"))
        self.later = Button("", partial(self._turn, 1), sign="right", height=40, name=_("Next page"))
        self._where = Text("", 18, "soft", align="centre").ignore_text_width()
        self.status = Text("", 17, "red", wrap=True)
        self._count = Text("", 20, "text", "bold", align="centre")
        self.print = Button(_("Print…"), partial(self._put_out, print_sheet), GOLD, size=24, height=60)
        self.save = Button(_("Save as PDF…"), partial(self._put_out, save_sheet), height=50)
        self.print_here = self.print.click
        copy = Button(_("Copy picture"), self._copy_picture, size=18, height=40)
        save = Button(_("Save picture…"), self._save_picture, size=18, height=40)
        self._sharing = Group(row((copy, 1), (save, 1), gap=8))
        turning = row(None, self.earlier.repeating(), (self._where, 1), self.later.repeating(), None)
        middle = column(*self._tabs, self._blurb, (self.preview, 1), turning, self._sharing, gap=8)
        choices = Scroll(column(self.options, self.status, None))
        right = Card(column((choices, 1), self._count, self.print, self.save, gap=8, margin=14))
        self.setLayout(row((self.sheets, 26), (middle, 44), (right, 30), gap=16, margin=20))
        self.add_features()
        self._show_choice(request.sheet)
        self._show_ready()
        self._load(request.game, request.evening)

    def entries(self) -> list[Entry]:
        """The rows of the list. It is shown only if it has the chosen sheet."""
        raise NotImplementedError

    def add_features(self) -> None:
        """Where the app adds its features' extras, options and buttons."""

    def copier(self) -> Callable[[], Screen]:
        return partial(type(self), self.shell, chosen=self.options.request)

    def enter(self) -> None:
        chosen = (row for row in self.thumbnails.values() if row.isChecked() and row.isVisibleTo(self))
        next(chosen, self.options.paper.buttons[self.options.request.paper]).setFocus()

    def leave(self) -> None:
        if (typed := self.options.typed) != self._kept:
            self._kept = typed
            self._draft.keep(_TypedNames(typed, self._given) if typed else None)

    def _result_on_table(self) -> Game | None:
        host = self.shell.host
        if (on_table := host.game) and on_table.over:
            return self.shell.store.read(host.name) if host.name else on_table
        return None

    def _load(self, game: Game | None, evening: Tonight | None) -> None:
        """The logbook has the latest game and evening, where none is given, and knows who won a tie."""
        read = self.shell.store.read

        def work(games: list[Summary]) -> tuple[Outcome | None, Tonight | None]:
            result = outcome(game, games, read) if game else latest_outcome(games, read)
            return result, evening or tonight(games, None, read)

        self._loading.start(gather(self.shell, work), lambda found: self._loaded(*found))

    def _loaded(self, result: Outcome | None, evening: Tonight | None) -> None:
        game, winners = result or (None, ())
        request = replace(self.options.request, game=game, winners=winners)
        people = {one.player.name: one.player for one in evening.standings} if evening else {}
        # Those who have extra rolls or tasks of their own. Where nobody has, all begin as children.
        children = {
            name
            for name, one in people.items()
            if one.rolls > ROLLS or tasks_of(self.shell.store, name) != ChildTasks()
        }
        grown_ups = request.grown_ups or frozenset(people.keys() - (children or people))
        self.options.request = replace(request, evening=evening, grown_ups=grown_ups)
        self.options.offer_certificates(list(people))
        if _is_from_logbook(request.sheet):
            self._soon.start()
        elif self.up_to_date:
            self._next_thumbnail()

    @property
    def _waiting(self) -> bool:
        return self._loading.busy and _is_from_logbook(self.options.request.sheet)

    @property
    def page_shown(self) -> bool:
        return not (self._soon.isActive() or self._previewing.busy or self._waiting)

    @property
    def up_to_date(self) -> bool:
        return self.page_shown and not self._completing.busy

    def choose(self, sheet: Sheet) -> None:
        self._show_choice(sheet)
        self.options.choose(sheet)

    def _show_choice(self, sheet: Sheet) -> None:
        self._blurb.setText(sheet.blurb)
        self._sharing.setHidden(not _is_from_logbook(sheet))
        entry = next((entry for entry in self.sheets.thumbnails if sheet in entry.sheets), Entry(()))
        self.sheets.setHidden(not entry.sheets)
        if entry.sheets:
            self.sheets.show_value(entry)
            self.sheets.thumbnails[entry].sheet = sheet
        for tabs in self._tabs:
            tabs.show_value(sheet)
            tabs.setHidden(sheet not in tabs.buttons)
        self._page = 0

    def _put_out(self, how: Callable[[Shell, Request], bool]) -> None:
        how(self.shell, self.options.request)

    def _save_picture(self) -> None:
        save_sheet(self.shell, self.options.request, self._page)

    def _copy_picture(self) -> None:
        def copy(image: QImage) -> None:
            QGuiApplication.clipboard().setImage(image)
            self.shell.notify(_("The picture is copied. Paste it into a message."))

        page = partial(render, self.options.request, only=self._page)
        self._copying.start(lambda progress: picture(page().pdf), copy, failed=self._refused)

    def _turn(self, by: int) -> None:
        self._page = max(0, self._page + by)
        self._soon.start()

    def _preview(self) -> None:
        for job in (self._previewing, self._completing, self._thumbing):
            job.cancel()
        request, page, room = self.options.request, self._page, self.preview.room()
        if self._waiting:
            self._refused(RuleError(_("Working it out…")))
        elif self.options.refusal and self.options.names.isVisible():
            self._refused(RuleError(self.options.refusal))
        else:
            self._previewing.start(
                lambda progress: render_page(request, page, room), self._previewed, failed=self._refused
            )

    def _previewed(self, result: tuple[Printed, int, QImage]) -> None:
        printed, self._page, image = result
        self._pages, request = printed.pages, self.options.request
        self._where.setText(_("Page {page} of {pages}").format(page=self._page + 1, pages=self._pages))
        self.preview.show_page(image, f"{request.sheet.title}. {self._where.text()}")
        self._show_ready()
        # Any page may have a name that no font can draw.
        self._completing.start(partial(render, request), self._completed, failed=self._refused)

    def _completed(self, printed: Printed | None) -> None:
        self.printed = printed
        self.status.setText(" ".join(printed.warnings) if printed else "")
        self._next_thumbnail()

    def _refused(self, error: Exception) -> None:
        if not isinstance(error, RuleError):
            raise error
        self._pages = 0
        self._where.setText("")
        self.preview.show_page(None, str(error))
        self._show_ready()
        self._completed(None)

    def _next_thumbnail(self) -> None:
        """One at a time, so that a preview never waits behind more than one."""
        request = replace(self.options.request, players=self.at_table, ink_saver=False)
        due = (key for key, row in self.thumbnails.items() if row.image is None)
        if key := next((key for key in due if request.game or "game" not in self.offered[key].options), None):
            sheet, thumbnail = self.offered[key], self.thumbnails[key]
            small = replace(request, sheet=sheet, per_child=False, table_size=None)
            room = QSize(2, 2) * thumbnail.height() * self.devicePixelRatioF()
            done = partial(self._thumbed, thumbnail)
            self._thumbing.start(lambda progress: render_page(small, sheet.typical_page, room), done)

    def _thumbed(self, thumbnail: Thumbnail, result: tuple[Printed, int, QImage]) -> None:
        thumbnail.image = result[2]
        thumbnail.update()
        self._next_thumbnail()

    def _show_ready(self) -> None:
        self.earlier.setEnabled(0 < self._page < self._pages)
        self.later.setEnabled(self._page + 1 < self._pages)
        for control in (self._sharing, self.print, self.save):
            control.setEnabled(self._pages > 0)
        count = ngettext("{count} page", "{count} pages", self._pages).format(count=self._pages)
        self._count.setText(count if self._pages else "")
        self.print.setAccessibleDescription(self._count.text())
