"""Everything in the bar and the menu: its label, its key, when it applies and what it does."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from msgspec.structs import replace
from PySide6.QtGui import QAction, QKeySequence

from scc_companion.app.shape import WindowShape
from scc_companion.app.stack import ScreenStack
from scc_companion.i18n import _
from scc_companion.table import actions
from scc_companion.table.input import WAYS, way_for
from scc_companion.table.view import View
from scc_companion.ui.platform.keys import full_screen_keys
from scc_companion.ui.services.screen import ScreenName, Shell

BAR = ("mute", "undo", "redo", "full_screen", "print", "logbook", "menu")
_MENU = ("new", "players", "skip", "bedtime", "", "way", "full_screen", "settings", "help")
# All that works on a screen that is for a child.
FOR_CHILD = ("mute", "quit")
# Each of these keys goes to and fro between a way of playing and the default.
_WAY_KEYS = {"scores": "Ctrl+J", "camera": "Ctrl+K"}


class Command(QAction):
    def __init__(
        self,
        label: str,
        run: Callable[[], object] = lambda: None,
        *keys: str | QKeySequence.StandardKey,
        when: Callable[[View], object] | None = None,
        ticked: Callable[[], bool] | None = None,
        entries: tuple[str, ...] = (),
    ) -> None:
        """With ``when`` it works only at the table, and for those views.

        ``entries`` name the commands in the menu that it opens. An empty name is a dividing line.
        """
        super().__init__(label, autoRepeat=False, checkable=ticked is not None)
        self.when, self.ticked, self.entries = when, ticked, entries
        bound = [
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys
        ]
        self.setShortcuts([*dict.fromkeys(chain(*bound))])  # Qt ignores a key that is bound twice.
        self.triggered.connect(lambda: run())


def table_view(shell: Shell, stack: ScreenStack) -> View | None:
    """None unless the table is in front."""
    return shell.host.view if len(stack.screens) == 1 else None


def at_table(view: View) -> bool:
    return True


def commands(
    shell: Shell, stack: ScreenStack, shape: WindowShape, open_menu: Callable[[], None]
) -> dict[str, Command]:
    standard = QKeySequence.StandardKey

    def screen(name: ScreenName) -> Callable[[], None]:
        return partial(shell.show_screen, name)

    def act(action: actions.Action) -> Callable[[], object]:
        return partial(shell.host.act, action)

    def playing(way: str) -> bool:
        return shell.host.way == way

    def toggle(way: str) -> None:
        shell.choose_way(way_for("real", "").traits.name if playing(way) else way)

    def coached() -> bool:
        return bool(shell.host.game and shell.host.game.coach)

    def print_() -> None:
        if stack.front.print_here:
            stack.front.print_here()
        elif (view := table_view(shell, stack)) and view.visible.game.over and shell.host.game:
            shell.show_result(shell.host.game)
        else:
            shell.show_screen("print_shop")

    def finish() -> None:
        """The result leads on to the prizes. A game that is over, or has hardly begun, is left as it is."""
        if shell.host.view and shell.host.view.can_finish:
            shell.host.act(actions.Finish())
        else:
            shell.show_screen("prizes")

    def with_file(saving: bool) -> None:
        from scc_companion.ui.services.file_commands import open_game, save_game

        (save_game if saving else open_game)(shell)

    def mute() -> None:
        shell.remember(replace(shell.settings, muted=not shell.settings.muted))

    def switch_coach() -> None:
        shell.host.act(actions.Edit(lambda game: replace(game, coach=not game.coach)))

    window, ways, toggles = stack.window(), {}, {}
    for name, way in WAYS.items():
        keys = [_WAY_KEYS[name]] if name in _WAY_KEYS else []
        choose, chosen = partial(shell.choose_way, name), partial(playing, name)
        ways[f"way:{name}"] = Command(way.label(), choose, *keys, when=at_table, ticked=chosen)
        toggles[f"toggle:{name}"] = Command(way.label(), partial(toggle, name), *keys, when=at_table)
    redo_keys = standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z"
    return {
        **ways,
        **toggles,
        "undo": Command(_("Undo"), act(actions.Undo()), standard.Undo, when=lambda view: view.can_undo),
        "redo": Command(_("Redo"), act(actions.Redo()), *redo_keys, when=lambda view: view.can_redo),
        "print": Command(_("Print"), print_, standard.Print),
        "logbook": Command(_("Logbook"), screen("logbook"), "Ctrl+L"),
        "menu": Command(_("Menu"), open_menu, "F10", entries=_MENU),
        "help": Command(_("Help"), screen("help"), "F1"),
        "new": Command(_("New game…"), screen("setup"), standard.New),
        "players": Command(_("Players and seats…"), screen("players"), when=at_table),
        "skip": Command(_("Skip this turn"), act(actions.Skip()), when=lambda view: view.can_skip),
        "bedtime": Command(_("Bedtime"), when=at_table, entries=("last_round", "finish")),
        "last_round": Command(
            _("One more round"), act(actions.LastRound()), when=lambda view: view.can_make_last
        ),
        "finish": Command(_("Finish now"), finish, when=at_table),
        "way": Command(_("Way of playing"), when=at_table, entries=(*ways, "", "coach")),
        "coach": Command(_("Coach"), switch_coach, when=at_table, ticked=coached),
        "save": Command(_("Save as a file…"), partial(with_file, True), standard.Save, when=at_table),
        "open": Command(_("Open a game file…"), partial(with_file, False), standard.Open),
        "mute": Command(_("Mute"), mute, "M", ticked=lambda: shell.settings.muted),
        "full_screen": Command(
            _("Full screen"), shape.toggle_full_screen, *full_screen_keys(), ticked=window.isFullScreen
        ),
        "settings": Command(_("Settings…"), screen("settings"), "Ctrl+,"),
        "quit": Command(_("Quit"), window.close, "Ctrl+Q"),
    }
