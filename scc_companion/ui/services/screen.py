"""What a screen is, and what it may ask of the window."""

from collections.abc import Callable
from typing import Literal, Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from scc_companion.game import Game, Rules
from scc_companion.storage.settings import Settings, Table
from scc_companion.storage.store import Store
from scc_companion.table.actions import GameChoice
from scc_companion.table.host import Host
from scc_companion.ui.platform.audio import Sounds, Voice
from scc_companion.ui.services.camera import TableCamera
from scc_companion.ui.widgets.bar import Notice, NoticeOffer
from scc_companion.ui.widgets.base import Widget

ScreenName = Literal["setup", "players", "logbook", "print_shop", "help", "settings", "camera", "voyage"]


class Shell(Protocol):
    host: Host
    sounds: Sounds
    voice: Voice
    camera: TableCamera
    # Strips over the bar that stay while screens change. They are made anew when the language changes.
    warning: Notice
    progress: Notice
    # Each is asked in turn before the window closes, and keeps it open by returning False.
    close_guards: list[Callable[[], bool]]

    @property
    def store(self) -> Store: ...

    @property
    def settings(self) -> Settings: ...

    def remember(self, settings: Settings) -> None: ...

    def chosen_table(self) -> Table:
        """The names and rules that are on the table, or on the set-up screen."""

    def start(self, choice: GameChoice) -> None:
        """Have the host put a game on the table, and go there."""

    def choose_way(self, name: str) -> None:
        """Go on in that way of playing. A camera is set up first, if it has not been."""

    def learn(self, rules: Rules | None = None) -> None: ...

    def new_table(self) -> None: ...

    def show_review(self, game: Game) -> None: ...

    def show_result(self, game: Game) -> None: ...

    def show_map_sheet(self, name: str) -> None:
        """Open the print shop at this person's map."""

    def show_screen(self, name: ScreenName) -> None:
        """Bring a screen to the front, going back to it if it is open already."""

    @property
    def at_table(self) -> bool: ...

    def print(self) -> None:
        """Print what the screen in front offers, or else open the print shop."""

    def open_menu(self) -> None: ...

    def toggle_full_screen(self) -> None: ...

    def isFullScreen(self) -> bool: ...

    def close(self) -> bool: ...

    def push(self, screen: "Screen") -> None: ...

    def back(self) -> None: ...

    def run_command(self, key: str) -> None: ...

    def refresh_bar(self) -> None: ...

    def refresh(self) -> None: ...

    def announce(self, sentence: str) -> None: ...

    def notify(self, text: str, offer: NoticeOffer | None = None) -> None: ...

    def sound(self, name: str) -> None: ...

    def speak(self, sentence: str) -> None: ...

    def speak_again(self, sentence: str) -> None:
        """The user has asked to hear it: end the mute, or say why there is no voice."""


class Screen(Widget):
    # For a child who cannot read: it has the voice even when the table has not.
    reads_aloud = False
    # The screen's own way to print, which the bar's Print and its key then take.
    print_here: Callable[[], None] | None = None

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        # A click on nothing in particular leaves a field, and gives the keys back to the screen.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def title(self) -> str:
        raise NotImplementedError

    def enter(self) -> None:
        """The screen has come to the front."""
        self.setFocus()

    def leave(self) -> None:
        """The screen is about to be covered or closed."""

    def refresh(self) -> None:
        """The settings or the logbook have changed under the screen."""

    def copier(self) -> "Callable[[], Screen] | None":
        """What makes the screen anew in another language, with any typing. Without one it is closed."""
        return None

    def stray_key(self, event: QKeyEvent) -> None:
        """A key that was pressed while the focus was outside the screen, in the bar or a notice."""

    def close_down(self) -> None:
        """The screen is being closed for good."""
