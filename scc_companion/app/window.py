"""The one window. It joins its parts, and is the ``Shell`` that takes screens from one to the next."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QPaintEvent, QShowEvent

from scc_companion.app import voyage
from scc_companion.app.appearance import apply_language, apply_look
from scc_companion.app.clock import QtClock
from scc_companion.app.navigation import screen_class
from scc_companion.app.saving import SavingWatch
from scc_companion.app.shape import WindowShape
from scc_companion.app.stack import ScreenStack
from scc_companion.app.top_bar import TopBar
from scc_companion.game import Game
from scc_companion.i18n import _
from scc_companion.people.people import PEOPLE
from scc_companion.people.stored import people_in
from scc_companion.storage.settings import Bookmark, Settings, Table
from scc_companion.storage.store import Store
from scc_companion.table.actions import GameChoice, Open, Rematch, SetWay, StartAt, TieBreak
from scc_companion.table.host import Host
from scc_companion.table.input import WAYS
from scc_companion.table.remark import Cue
from scc_companion.table.runtime import Runtime
from scc_companion.table.view import View
from scc_companion.ui.platform.locks import FileLocks
from scc_companion.ui.services.camera import TableCamera
from scc_companion.ui.services.screen import Screen, ScreenName, Shell
from scc_companion.ui.services.solver_process import solve
from scc_companion.ui.services.speaker import Speaker
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.gestures import watch_gestures
from scc_companion.ui.widgets.layout import column, discard, order_tabs, restyle_all
from scc_companion.ui.widgets.notice import Notice, NoticeOffer
from scc_companion.ui.widgets.theme import look
from scc_companion.version import APP_NAME

if TYPE_CHECKING:
    from scc_companion.logbook.tonight import Tonight


class Window(Widget):
    def __init__(self, data_dir: Path, table: Table | None = None, camera: str | None = None) -> None:
        """Opens at a new game at ``table``, else at today's bookmark, the unfinished game or the set-up."""
        super().__init__()
        # What can wait until the window has been seen.
        self._after_painting: list[Callable[[], None]] = []
        self._locks = FileLocks(data_dir)
        self.speaker = Speaker(self, lambda: self.settings)
        runtime = Runtime(
            QtClock(self), solve, lambda: self.speaker.voice.speaking, lambda: look.reduced_motion
        )
        self.store = Store(data_dir, self._locks)
        self.host = Host(self.store, runtime)
        self.host.listen(self._follow_host)
        look.avatar_of = lambda name: people_in(self.store).avatar(name)
        voyage.join(self.store)
        self.links, self.other_players = partial(voyage.links, self), partial(voyage.voyagers, self.store)
        self.camera = TableCamera(self, self.host, camera)
        # What brought these players to the table.
        self._choice: GameChoice | None = None
        self.close_guards: list[Callable[[], bool]] = []
        self.store.open(PEOPLE)
        self.store.on_news = self._follow_documents
        self._saving = SavingWatch(self, self, lambda: self.bar.warning)

        self.setWindowTitle(APP_NAME)
        self.stack = ScreenStack(lambda: self.bar.notice.hide(), self.refresh_bar)
        self.screens, self.push, self.back = self.stack.screens, self.stack.push, self.stack.back
        self._column = column((self.stack, 1), gap=0)
        self.setLayout(self._column)
        self.shape = WindowShape(self, self.store)
        apply_language(self.settings)
        apply_look(self.settings)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow_look)
        hints.accessibility().motionPreferenceChanged.connect(self._follow_look)
        self._make_bar()
        problem = None
        if table:
            self.start(StartAt(table))
        else:
            problem = self.host.resume()
            if not self.screens:
                self._go_home()
            if (bookmark := self.settings.bookmark) and bookmark.day == date.today():
                voyage.reopen(self, bookmark.place)
        problems = [*filter(None, [problem]), *self._saving.new_damage()]  # Before a save mends a file.
        self._after_painting.append(lambda: self._finish_opening(problems))

    def _make_bar(self) -> None:
        self.bar: TopBar = TopBar(self, self.stack, self.shape, self._leave_child)
        self._column.insertWidget(0, self.bar)
        self.bar.show()
        self.bar.notices.raise_()

    def _finish_opening(self, problems: list[str]) -> None:
        from scc_companion.app.old_game import tell_if_old
        from scc_companion.classroom.classes import CLASSES
        from scc_companion.classroom.lessons import LESSONS

        self.store.open(CLASSES)
        self.store.open(LESSONS)
        self._keep_bookmark()
        if problems := problems + self._saving.new_damage():
            self.notify(" ".join(problems))
        elif not self.front.for_child:
            tell_if_old(self, lambda text: self.bar.notice.withdraw(text))

    # Settings

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def remember(self, settings: Settings) -> None:
        before = self.settings
        self.store.remember(settings)
        self._follow_settings(before)

    def _follow_documents(self, before: Settings) -> None:
        self._follow_settings(before)
        self.host.refresh()
        if self.screens:
            self.refresh()

    def _follow_settings(self, before: Settings) -> None:
        settings = self.settings
        self.speaker.follow_settings()
        if settings.muted != before.muted:
            self.refresh()
            off = _("All sound is off. Press M to bring it back.")
            self.notify(off if settings.muted else _("Sound is on."))
        if any(getattr(settings, one) != getattr(before, one) for one in ("theme", "motion", "text_size")):
            self._follow_look()
        if settings.sailors != before.sailors:
            self.host.refresh()
        if settings.language != before.language:
            self._follow_language()

    def _follow_look(self) -> None:
        apply_look(self.settings)
        restyle_all(self)

    def _follow_language(self) -> None:
        copies = [copy for screen in self.screens if (copy := screen.copier())]
        self.stack.drop(keep=0)
        apply_language(self.settings)
        discard(self.bar.notices)
        discard(self.bar)
        self._make_bar()
        self.host.refresh()
        if self.host.view or not copies:
            self._go_home()
        for copy in copies:
            self.push(copy())
        self._saving.show()

    # Telling

    @property
    def progress(self) -> Notice:
        return self.bar.progress

    def notify(self, text: str, offer: NoticeOffer | None = None) -> None:
        self.bar.notice.tell(text, offer)
        self.announce(text)

    def announce(self, sentence: str) -> None:
        if self.isVisible():
            from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, sentence))

    def speak(self, sentence: str) -> None:
        self.announce(sentence)
        self.speaker.say(sentence, always=self.front.for_child)

    # Screens

    @property
    def front(self) -> Screen:
        return self.stack.front

    def close_screens(self) -> None:
        self.stack.drop(keep=1)

    def refresh(self) -> None:
        self.front.refresh()

    def refresh_bar(self) -> None:
        self.bar.refresh()
        if self.isVisible():  # A launch passes other screens on its way to the bookmark.
            self._keep_bookmark()

    def _keep_bookmark(self) -> None:
        place = next(filter(None, (screen.bookmark() for screen in reversed(self.screens))), None)
        bookmark = Bookmark(date.today(), place) if place else None
        if bookmark != self.settings.bookmark:
            self.store.remember(replace(self.settings, bookmark=bookmark))

    def _leave_child(self) -> None:
        """Close all of the child's screens. A game that she played on the family's table stays there."""
        if grown_ups := sum(not screen.for_child for screen in self.screens):
            self.stack.drop(keep=grown_ups + 1)
            self.back()
        else:
            self._choice = None
            self._go_home()

    def chosen_table(self) -> Table:
        setting_up = any(type(screen) is screen_class("setup") for screen in self.screens)
        return self.settings.table if setting_up or not self.host.game else Table.of(self.host.game)

    def start(self, choice: GameChoice) -> bool:
        if self.host.name and choice == Open(self.host.name):
            self._choice = choice
            self._go_home()
            return True
        if self.screens:
            self.front.leave()  # While its game is still on the table.
        before = self._choice
        self._choice = before if isinstance(choice, Rematch | TieBreak) else choice
        if refusal := self.host.act(choice):
            self._choice = before
            self.front.enter()
            self.notify(refusal)
        return not refusal

    def choose_way(self, name: str) -> None:
        if not WAYS[name].traits.needs_camera:
            self.host.act(SetWay(name))
        elif self.camera.is_set_up:
            self.camera.use()
        else:
            self.show_screen("camera")

    def _follow_host(self, view: View | None) -> None:
        if view is None:  # The game was deleted. The screen in front is opened anew, over the set-up.
            front = type(self.front)
            self._go_home()
            self.open(front)
        elif view.cue is Cue.START:
            self._go_home()

    def _go_home(self) -> None:
        self.stack.drop(keep=0)
        if self.host.game is None:
            self.show_screen("setup")
        elif quick_game := voyage.table_screen(self, self._choice):
            self.push(quick_game)
        else:
            from scc_companion.ui.screens.table.screen import TableScreen

            self.push(TableScreen(self, self.host))

    def open(self, kind: Callable[[Shell], Screen]) -> None:
        if not any(type(screen) is kind for screen in self.screens):
            self.push(kind(self))
        while type(self.front) is not kind:
            self.back()

    def show_screen(self, name: ScreenName) -> None:
        if not (self.screens and self.front.for_child):
            self.open(screen_class(name))

    def show_result(self, game: Game) -> None:
        # Only the logbook's copy of the game on the table knows when it was played.
        name = self.host.name
        self.show_sheet("result", game=self.store.read(name) if name and game == self.host.game else game)

    def show_sheet(self, sheet: str, evening: "Tonight | None" = None, game: Game | None = None) -> None:
        from scc_companion.app.print_shop import FullPrintShop

        self.push(FullPrintShop(self, sheet, game=game, evening=evening))

    def print_guide_and_pad(self, table: Table) -> None:
        from scc_companion.app.sheets import GUIDE_AND_PAD
        from scc_companion.ui.screens.print_shop.output import print_sheet, request_for

        print_sheet(self, request_for(self, GUIDE_AND_PAD, table))

    # Events

    def showEvent(self, event: QShowEvent) -> None:
        self._after_painting.insert(0, lambda: watch_gestures(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        while self._after_painting:
            QTimer.singleShot(0, self, self._after_painting.pop(0))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._follow_look()
        super().changeEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Screens change all the time, so their order is worked out whenever the focus is to move on."""
        if self.screens:
            order_tabs(self.front)
        return super().focusNextPrevChild(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            self.front.stray_key(event)
        elif self.stack.can_go_back:
            self.back()
        elif self.bar.notice.isVisible():
            self.bar.notice.hide()
        elif self.isFullScreen() and not self.front.for_child:
            self.shape.toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.screens:
            self.front.leave()
        if not all(may_close() for may_close in self.close_guards):
            self.front.enter()
            event.ignore()
            return
        self.shape.remember()
        self._saving.stop()
        self.camera.close()
        self.host.close()
        self._locks.release_except(set())
