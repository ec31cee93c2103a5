"""What a screen is, and what it may ask of the window."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from scc_companion.game import Game, Player
from scc_companion.i18n import _
from scc_companion.storage.settings import Settings, Table
from scc_companion.storage.store import Store
from scc_companion.table.actions import GameChoice
from scc_companion.table.host import Host
from scc_companion.ui.services.camera import TableCamera
from scc_companion.ui.services.speaker import Speaker
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.notice import Notice, NoticeOffer

if TYPE_CHECKING:
    from scc_companion.logbook.tonight import Tonight

ScreenName = Literal["setup", "players", "logbook", "print_shop", "help", "settings", "camera", "prizes"]


class Link(NamedTuple):
    """A button that leads from a screen to another feature."""

    label: str
    picture: str
    follow: Callable[[], None]


class Shell(Protocol):
    store: Store
    host: Host
    speaker: Speaker
    camera: TableCamera
    # Each is asked in turn before the window closes, and keeps it open by returning False.
    close_guards: list[Callable[[], bool]]

    @property
    def settings(self) -> Settings: ...

    @property
    def progress(self) -> Notice:
        """A strip over the bar that stays while screens change. It is made anew with the language."""

    def remember(self, settings: Settings) -> None: ...

    def chosen_table(self) -> Table:
        """The names and rules that are on the table, or on the set-up screen."""

    def start(self, choice: GameChoice) -> bool:
        """Have the host put a game on the table, and go there. False if it refuses."""

    def choose_way(self, name: str) -> None:
        """Go on in that way of playing. A camera is set up first, if it has not been."""

    def links(self, screen: ScreenName) -> list[Link]: ...

    def other_players(self) -> list[Player]:
        """Those who play in another feature, whose games are not in the logbook."""

    def show_result(self, game: Game) -> None: ...

    def show_sheet(self, sheet: str, evening: "Tonight | None" = None) -> None:
        """Open the print shop at the sheet with this key, for this evening."""

    def print_guide_and_pad(self, table: Table) -> None:
        """Go straight to the print dialog. Without a printer, save the PDF and open it."""

    def open(self, kind: "Callable[[Shell], Screen]") -> None:
        """Bring a kind of screen to the front, going back to it if it is open already."""

    def show_screen(self, name: ScreenName) -> None:
        """These are the grown-ups' screens, and none opens from a child's."""

    def push(self, screen: "Screen") -> None: ...

    def back(self) -> None: ...

    def close_screens(self) -> None:
        """All but the first."""

    def refresh_bar(self) -> None: ...

    def refresh(self) -> None: ...

    def announce(self, sentence: str) -> None:
        """Tell a screen reader."""

    def notify(self, text: str, offer: NoticeOffer | None = None) -> None: ...

    def speak(self, sentence: str) -> None:
        """Announce it, and read it aloud where the voice is on."""


class Screen(Widget):
    # For a child who is alone and cannot read: it has the voice even when the table has not, and the
    # grown-ups' commands, screens and corrections are out of reach.
    for_child = False
    # The child stays here, or on a screen that opens from here, until a grown-up holds the bar's button.
    keeps_child = False
    # The grown-ups' commands that work here all the same.
    extra_commands: tuple[str, ...] = ()
    # The screen's own way to print, which the bar's Print and its key then take.
    print_here: Callable[[], None] | None = None

    def __init__(self, shell: Shell, title: str = "") -> None:
        super().__init__()
        self.shell, self._title = shell, title
        # A click on nothing in particular leaves a field, and gives the keys back to the screen.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def title(self) -> str:
        return self._title

    def back_button(self) -> tuple[str, str]:
        """The label and the picture, if any, of the button that leads back to this screen."""
        return _("Back"), ""

    def bookmark(self) -> tuple[str, ...]:
        """What a launch on the same day needs to open this screen again. Most screens are not."""
        return ()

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
