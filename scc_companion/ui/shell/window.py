"""The one window: which game is on the table, and the way from screen to screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication

from scc_companion.game import MATCH, Game, GameFileError, Player, Rules, names
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.session.play import Play
from scc_companion.storage.settings import Settings, Table
from scc_companion.storage.store import GameBusyError, Store
from scc_companion.ui.platform.audio import Sounds, Voice
from scc_companion.ui.platform.locks import FileLocks
from scc_companion.ui.shell.appearance import apply_language, apply_look
from scc_companion.ui.shell.commands import commands
from scc_companion.ui.shell.frame import SMALLEST, Frame
from scc_companion.ui.shell.navigation import screen_class
from scc_companion.ui.shell.screen import Screen, ScreenName, Shell
from scc_companion.ui.widgets.layout import restyle_all
from scc_companion.ui.widgets.theme import DESIGN_SIZE
from scc_companion.version import APP_NAME

_RETRY_MS = 2000


class Window(Frame):
    def __init__(self, data_dir: Path, table: Table | None = None) -> None:
        """Opens at a new game at ``table``, else where the last game stopped, else at the set-up."""
        super().__init__()
        self._locks = FileLocks(data_dir)
        self.store = Store(data_dir, self._locks)
        self.store.on_trouble = self._show_trouble
        self.sounds, self.voice = Sounds(self), Voice(self)
        self.play: Play | None = None
        self.game_name: str | None = None
        self._warned_of_loss = False
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.store.flush)

        self.setWindowTitle(APP_NAME)
        room = self.screen().availableSize() - QSize(0, 32)  # for the title bar
        self.resize(QSize(*DESIGN_SIZE).boundedTo(room).expandedTo(QSize(*SMALLEST)))
        self.follow_size()
        apply_language(self.settings)
        apply_look(self.settings)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow_look)
        hints.accessibility().motionPreferenceChanged.connect(self._follow_look)
        self.furnish(commands(self))
        if table:
            self.start_at(table)
        else:
            self._resume()

    def _resume(self) -> None:
        problem = ""
        try:
            if (name := self.store.last_game()) and not self.store.read(name).over:
                self._sit_down(name, self.store.take_up(name))
                return
        except GameBusyError:
            problem = _("Your game is open in another window. Play on there, or start another one here.")
        except GameFileError as error:
            problem = str(error)
        self._go_home()
        if problem:
            self.notify(problem)

    # Settings

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def remember(self, settings: Settings) -> None:
        before = self.settings
        self.store.remember(settings)
        if settings.muted or not settings.voice:
            self.voice.stop()
        if settings.muted != before.muted:
            self.sounds.stop()
            self.refresh()
            self.notify(
                _("All sound is off. Press M to bring it back.") if settings.muted else _("Sound is on.")
            )
        if (settings.theme, settings.motion) != (before.theme, before.motion):
            self._follow_look()
        if settings.language != before.language:
            self._follow_language()

    def _follow_look(self) -> None:
        apply_look(self.settings)
        restyle_all(self)

    def _follow_language(self) -> None:
        front = type(self.front)
        self.drop_screens(keep=0)
        apply_language(self.settings)
        self.furnish(commands(self))
        self._go_home()
        self.open(front)
        self._show_trouble()

    def sound(self, name: str) -> None:
        if not self.settings.muted:
            self.sounds.play(name)

    def speak(self, sentence: str) -> None:
        self.announce(sentence)
        if self.settings.voice and not self.settings.muted:
            self.voice.say(sentence)

    # The game on the table

    @property
    def at_table(self) -> bool:
        return self.play is not None and len(self.screens) == 1

    def chosen_table(self) -> Table:
        tables = (screen.table() for screen in reversed(self.screens))
        return next((table for table in tables if table), self.settings.table)

    def start(self, game: Game) -> None:
        self._sit_down(*self.store.begin(game))

    def start_at(self, table: Table) -> None:
        """Start a game, and remember its table for the next."""
        self.store.settings = replace(self.settings, table=table)
        self.start(table.new_game())

    def take_up(self, name: str) -> None:
        try:
            if name == self.game_name:
                self._go_home()
            else:
                self._sit_down(name, self.store.take_up(name))
        except GameFileError as error:
            self.notify(str(error))

    def _sit_down(self, name: str, game: Game) -> None:
        self.drop_screens(keep=0)
        self.game_name = name
        self.play = Play(game, partial(self.store.save, name), lambda who: self.settings.child_tasks(who))
        self._go_home()

    def put_away(self) -> None:
        """Clear the table, as when its game is deleted. The screen in front is opened anew."""
        front = type(self.front)
        self.play = self.game_name = None
        self.store.put_away()
        self._go_home()
        self.open(front)

    def play_computer(self) -> None:
        table = self.chosen_table()
        person = next((one for one in table.players if not one.computer), Player(_("Sailor")))
        bosun = Player(
            names.unique(level_name("bosun"), [person.name]), computer="bosun", token=person.token + 1
        )
        self.start(Table((person, bosun), MATCH, "virtual", table.coach).new_game())

    # Screens

    def _go_home(self) -> None:
        self.drop_screens(keep=0)
        if self.play:
            from scc_companion.ui.screens.table.screen import TableScreen

            self.push(TableScreen(self, self.play))
        else:
            self.new_table()

    def open(self, kind: Callable[[Shell], Screen]) -> None:
        """Bring a kind of screen to the front, going back to it if it is open already."""
        kinds = [type(screen) for screen in self.screens]
        if kind not in kinds:
            self.push(kind(self))
        while type(self.front) is not kind:
            self.back()

    def show_screen(self, name: ScreenName) -> None:
        self.open(screen_class(name))

    def new_table(self) -> None:
        self.show_screen("setup")

    def show_review(self, game: Game) -> None:
        from scc_companion.ui.screens.review import ReviewScreen

        self.push(ReviewScreen(self, game))

    def show_result(self, game: Game) -> None:
        from scc_companion.ui.screens.print_shop.screen import PrintShop

        self.push(PrintShop(self, game))

    def learn(self, rules: Rules | None = None) -> None:
        from scc_companion.ui.screens.lesson.screen import LessonScreen

        rules = rules or self.chosen_table().rules
        self.drop_screens(keep=1)
        self.push(LessonScreen(self, rules))

    # When the disk refuses

    def _show_trouble(self) -> None:
        if self.store.trouble is None:
            self._retry.stop()
            if self._warned_of_loss:
                self.notify(_("The game is saved now."))
            self._warned_of_loss = False
            self.warning.hide()
            return
        text = _("Saving is not possible just now ({reason}). Play on: it will start again by itself.")
        self.warning.tell(text.format(reason=self.store.trouble))
        self.announce(self.warning.text.text())
        self._retry.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.screens:
            self.front.leave()
        self.store.flush()
        if self.store.unsaved and not self._warned_of_loss:
            from scc_companion.ui.shell.file_commands import save_game

            self._warned_of_loss = True
            game = [*self.store.unsaved.values()][-1]
            text = _("The game is not saved yet. Save it somewhere else, or close again to leave without it.")
            self.front.enter()
            self.notify(text, (_("Save as a file…"), lambda: save_game(self, game)))
            event.ignore()
            return
        self._retry.stop()
        self._locks.release_except(set())
