"""The one window, and the way from screen to screen."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QCloseEvent, QGuiApplication

from scc_companion.app.appearance import apply_language, apply_look
from scc_companion.app.clock import QtClock
from scc_companion.app.commands import commands
from scc_companion.app.frame import Frame, Shape
from scc_companion.app.navigation import screen_class
from scc_companion.classroom.lessons import LESSONS
from scc_companion.game import Game, Rules
from scc_companion.i18n import _, local_time, long_date
from scc_companion.logbook.counting import LONGEST_PAUSE, played_at
from scc_companion.storage.settings import Settings, Table
from scc_companion.storage.store import Store
from scc_companion.table.actions import GameChoice, Open, Rematch, SetWay, StartAt, TieBreak
from scc_companion.table.games import is_quick_game
from scc_companion.table.host import Host
from scc_companion.table.input import WAYS
from scc_companion.table.remark import Cue
from scc_companion.table.runtime import Runtime
from scc_companion.table.view import View
from scc_companion.ui.platform.audio import Sounds, Voice
from scc_companion.ui.platform.locks import FileLocks
from scc_companion.ui.services.camera import TableCamera
from scc_companion.ui.services.saving import SavingWatch
from scc_companion.ui.services.screen import Screen, ScreenName, Shell
from scc_companion.ui.services.solver_process import solve
from scc_companion.ui.widgets.layout import restyle_all
from scc_companion.ui.widgets.theme import DESIGN_SIZE, look
from scc_companion.version import APP_NAME


class Window(Frame):
    def __init__(self, data_dir: Path, table: Table | None = None, camera: str | None = None) -> None:
        """Opens at a new game at ``table``, else where the last game stopped, else at the set-up."""
        super().__init__()
        self._locks = FileLocks(data_dir)
        self.sounds, self.voice = Sounds(self), Voice(self)
        runtime = Runtime(QtClock(self), solve, lambda: self.voice.speaking, lambda: look.reduced_motion)
        self.host = Host(Store(data_dir, self._locks), runtime)
        self.host.listen(self._follow_host)
        look.avatar_of = lambda name: self.store.people.avatar(name)
        look.outfit_of = lambda name: self.store.outfit(name)
        self.camera = TableCamera(self, self.host, camera)
        # What brought these players to the table.
        self._choice: GameChoice | None = None
        self.close_guards: list[Callable[[], bool]] = []
        self.store.open(LESSONS)
        self.store.on_news = self._follow_documents
        self._saving = SavingWatch(self, self)

        self.setWindowTitle(APP_NAME)
        saved = self.settings
        self.open_at(Shape(saved.window or DESIGN_SIZE, saved.maximised, saved.full_screen))
        self._shape = self.shape()
        self.reshaped.timeout.connect(self._remember_shape)
        apply_language(self.settings)
        apply_look(self.settings)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow_look)
        hints.accessibility().motionPreferenceChanged.connect(self._follow_look)
        self.furnish(commands(self))
        if table:
            self.start(StartAt(table))
        else:
            self._resume()

    def _resume(self) -> None:
        problem = self.host.resume()
        if not self.screens:
            self._go_home()
        if problems := [*filter(None, [problem]), *self.store.damage_lines()]:
            self.notify(" ".join(problems))
        elif self.host.name:
            self._tell_age(self.store.read(self.host.name))

    def _tell_age(self, game: Game) -> None:
        """Say so if the game is from an earlier day. The notice goes when somebody plays on."""
        played, now = played_at(game), datetime.now(UTC)
        if not played or now - played <= LONGEST_PAUSE or local_time(played).date() == local_time(now).date():
            return
        sentence = _("This game is from {date}.").format(date=long_date(played))
        self.notify(sentence, (_("New game…"), self.new_table))

        def follow(view: View | None) -> None:
            later = self.host.game or game
            if any(not one.computer and one not in game.players for one in later.players):
                stop()
                if self.notice.text.text() == sentence:
                    self.notice.hide()

        stop = self.host.listen(follow)

    # Settings

    @property
    def store(self) -> Store:
        return self.host.store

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
        if settings.sailors != before.sailors:
            self.host.refresh()
        if settings.language != before.language:
            self._follow_language()

    def _remember_shape(self) -> None:
        if (shape := self.shape()) != self._shape:
            size, maximised, full_screen = self._shape = shape
            self.remember(replace(self.settings, window=size, maximised=maximised, full_screen=full_screen))

    def _follow_look(self) -> None:
        apply_look(self.settings)
        restyle_all(self)

    def _follow_language(self) -> None:
        copies = [copy for screen in self.screens if (copy := screen.copier())]
        self.drop_screens(keep=0)
        apply_language(self.settings)
        self.furnish(commands(self))
        self.host.refresh()
        if self.host.view or not copies:
            self._go_home()
        for copy in copies:
            self.push(copy())
        self._saving.show()

    def sound(self, name: str) -> None:
        if not self.settings.muted:
            self.sounds.play(name)

    def speak(self, sentence: str) -> None:
        self.announce(sentence)
        if (self.settings.voice or self.front.reads_aloud) and not self.settings.muted:
            self.voice.say(sentence)

    def speak_again(self, sentence: str) -> None:
        if problem := self.voice.problem():
            self.notify(problem)
        else:
            self.remember(replace(self.settings, muted=False))
            self.speak(sentence)

    # Screens

    @property
    def at_table(self) -> bool:
        return self.host.view is not None and len(self.screens) == 1

    def chosen_table(self) -> Table:
        setting_up = any(type(screen) is screen_class("setup") for screen in self.screens)
        return self.settings.table if setting_up or not self.host.game else Table.of(self.host.game)

    def start(self, choice: GameChoice) -> None:
        if isinstance(choice, Open) and choice.name == self.host.name:
            self._go_home()
            return
        if self.screens:
            self.front.leave()  # While its game is still on the table.
        before = self._choice
        self._choice = before if isinstance(choice, Rematch | TieBreak) else choice
        if refusal := self.host.act(choice):
            self._choice = before
            self.front.enter()
            self.notify(refusal)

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
        self.drop_screens(keep=0)
        if (game := self.host.game) is None:
            self.new_table()
        elif is_quick_game(game, self._choice, self.store):
            from scc_companion.voyage.ui.quick_game import QuickGame

            self.push(QuickGame(self, self.host))
        else:
            from scc_companion.ui.screens.table.screen import TableScreen

            self.push(TableScreen(self, self.host))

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

    def print(self) -> None:
        if self.front.print_here:
            self.front.print_here()
        else:
            self.show_screen("print_shop")

    def show_review(self, game: Game) -> None:
        from scc_companion.ui.screens.review import ReviewScreen

        self.push(ReviewScreen(self, game))

    def show_result(self, game: Game) -> None:
        from scc_companion.ui.screens.print_shop.screen import PrintShop

        # Only the logbook's copy of the game on the table knows when it was played.
        name = self.host.name
        self.push(PrintShop(self, self.store.read(name) if name and game == self.host.game else game))

    def show_map_sheet(self, name: str) -> None:
        from scc_companion.ui.screens.print_shop.screen import PrintShop

        self.push(PrintShop(self, voyager=name))

    def learn(self, rules: Rules | None = None) -> None:
        from scc_companion.voyage.ui.tutorial_screen import TutorialScreen

        rules = rules or self.chosen_table().rules
        self.drop_screens(keep=1)
        self.push(TutorialScreen(self, rules))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.screens:
            self.front.leave()
        if not all(may_close() for may_close in self.close_guards):
            self.front.enter()
            event.ignore()
            return
        self.reshaped.stop()
        self._remember_shape()
        self._saving.stop()
        self.camera.close()
        self.host.close()
        self._locks.release_except(set())
