"""Everything in the bar and the Table menu: its label, its key, when it applies and what it does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtGui import QKeySequence

from scc_companion.i18n import _
from scc_companion.narration.game import passed_line
from scc_companion.session.play import Play
from scc_companion.session.scene import Phase
from scc_companion.ui.shell import file_commands
from scc_companion.ui.shell.screen import ScreenName, Shell

BAR = ("mute", "undo", "redo", "print", "logbook", "table", "help")
MENU = (
    ("new", "players", "skip", "virtual", "coach"),
    ("save", "open", "export", "folder"),
    ("mute", "full_screen", "settings"),
)


class Command(NamedTuple):
    label: str
    run: Callable[[], object]
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None


def commands(window: Shell) -> dict[str, Command]:
    standard = QKeySequence.StandardKey

    def screen(name: ScreenName) -> Callable[[], None]:
        return partial(window.show_screen, name)

    def playing(test: Callable[[Play], object] = lambda play: True) -> Callable[[], bool]:
        return lambda: window.play is not None and window.at_table and bool(test(window.play))

    def on_play(do: Callable[[Play], object]) -> Callable[[], object]:
        return lambda: window.play and do(window.play)

    def skip(play: Play) -> None:
        game = play.game.skip()
        play.change(game, passed_line(game, play.game.round, play.game.seat_in_play))

    def swap_dice(play: Play) -> None:
        play.change(replace(play.game, dice="real" if play.game.dice == "virtual" else "virtual"))

    return {
        "undo": Command(_("Undo"), on_play(Play.undo), (standard.Undo,), playing(lambda play: play.can_undo)),
        "redo": Command(
            _("Redo"),
            on_play(Play.redo),
            (standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
            playing(lambda play: play.history.can_redo),
        ),
        "print": Command(_("Print"), screen("print_shop"), (standard.Print,)),
        "logbook": Command(_("Logbook"), screen("logbook"), ("Ctrl+L",)),
        "table": Command(_("Table"), window.open_menu, ("F10",)),
        "help": Command(_("Help"), screen("help"), ("F1",)),
        "new": Command(_("New game…"), window.new_table, (standard.New,)),
        "players": Command(_("Players and seats…"), screen("players"), (), playing()),
        "skip": Command(
            _("Skip this turn"),
            on_play(skip),
            (),
            playing(lambda play: play.scene.phase is Phase.THROW and not play.scene.hand.cargo),
        ),
        "virtual": Command(
            _("Virtual dice"),
            on_play(swap_dice),
            (),
            playing(),
            playing(lambda play: play.game.dice == "virtual"),
        ),
        "coach": Command(
            _("Coach"),
            on_play(lambda play: play.change(replace(play.game, coach=not play.game.coach))),
            (),
            playing(),
            playing(lambda play: play.game.coach),
        ),
        "save": Command(
            _("Save this game as a file…"),
            partial(file_commands.save_game, window),
            (standard.Save,),
            playing(),
        ),
        "open": Command(_("Open a game file…"), partial(file_commands.open_game, window), (standard.Open,)),
        "export": Command(_("Export the logbook as CSV…"), partial(file_commands.export_csv, window)),
        "folder": Command(_("Where is the logbook kept?"), partial(file_commands.show_folder, window)),
        "mute": Command(
            _("Mute"),
            lambda: window.remember(replace(window.settings, muted=not window.settings.muted)),
            ("M",),
            checked=lambda: window.settings.muted,
        ),
        "full_screen": Command(
            _("Full screen"),
            window.toggle_full_screen,
            ("F11", standard.FullScreen),
            checked=window.isFullScreen,
        ),
        "settings": Command(_("Settings…"), screen("settings"), ("Ctrl+,",)),
        "quit": Command(_("Quit"), window.close, ("Ctrl+Q",)),
    }


def key_sequences(command: Command) -> list[QKeySequence]:
    """The command's keys on this platform, each once: Qt ignores a key that is bound twice."""
    found: list[QKeySequence] = []
    for key in command.keys:
        bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        found += [sequence for sequence in bound if sequence not in found]
    return found
