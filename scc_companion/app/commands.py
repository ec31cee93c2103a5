"""Everything in the bar and the menu: its label, its key, when it applies and what it does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtGui import QKeySequence

from scc_companion.app.shape import WindowShape
from scc_companion.app.stack import ScreenStack
from scc_companion.i18n import _
from scc_companion.table import actions
from scc_companion.table.input import WAYS, way_for
from scc_companion.table.view import View
from scc_companion.ui.platform.keys import full_screen_keys
from scc_companion.ui.services.screen import ScreenName, Shell

BAR = ("mute", "undo", "redo", "full_screen", "print", "logbook", "menu")
MENU = ("new", "players", "skip", "bedtime", "", "way", "full_screen", "settings", "help")
# All that works on a screen that is for a child.
FOR_CHILD = ("mute", "quit")
# Each of these keys goes to and fro between a way of playing and the default.
_WAY_KEYS = {"scores": "Ctrl+J", "camera": "Ctrl+K"}


class Command(NamedTuple):
    label: str
    run: Callable[[], object] = lambda: None
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None
    # The commands in the menu that it opens. An empty name is a dividing line.
    entries: tuple[str, ...] = ()
    # One of the menu's exclusive group. It only shows its keys, which belong to another command.
    exclusive: bool = False


def commands(
    shell: Shell, stack: ScreenStack, shape: WindowShape, open_menu: Callable[[], None]
) -> dict[str, Command]:
    standard = QKeySequence.StandardKey

    def screen(name: ScreenName) -> Callable[[], None]:
        return partial(shell.show_screen, name)

    def when(test: Callable[[View], object] = lambda view: True) -> Callable[[], bool]:
        return lambda: len(stack.screens) == 1 and shell.host.view is not None and bool(test(shell.host.view))

    def act(action: actions.Action) -> Callable[[], object]:
        return partial(shell.host.act, action)

    switch_coach = actions.Edit(lambda game: replace(game, coach=not game.coach))

    def playing(way: str) -> Callable[[], bool]:
        return when(lambda view: view.visible.way.name == way)

    def toggle(way: str) -> None:
        shell.choose_way(way_for("real", "").traits.name if playing(way)() else way)

    def print_() -> None:
        if stack.front.print_here:
            stack.front.print_here()
        elif over() and shell.host.game:
            shell.show_result(shell.host.game)
        else:
            shell.show_screen("print_shop")

    def finish() -> None:
        """The result leads on to the prizes. A game that is over, or has hardly begun, is left as it is."""
        if when(lambda view: view.can_finish)():
            shell.host.act(actions.Finish())
        else:
            shell.show_screen("prizes")

    def with_file(saving: bool) -> None:
        from scc_companion.ui.services.file_commands import open_game, save_game

        (save_game if saving else open_game)(shell)

    over = when(lambda view: view.visible.game.over)
    coached = when(lambda view: view.visible.game.coach)
    return {
        "undo": Command(_("Undo"), act(actions.Undo()), (standard.Undo,), when(lambda view: view.can_undo)),
        "redo": Command(
            _("Redo"),
            act(actions.Redo()),
            (standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
            when(lambda view: view.can_redo),
        ),
        "print": Command(_("Print"), print_, (standard.Print,)),
        "logbook": Command(_("Logbook"), screen("logbook"), ("Ctrl+L",)),
        "menu": Command(_("Menu"), open_menu, ("F10",), entries=MENU),
        "help": Command(_("Help"), screen("help"), ("F1",)),
        "new": Command(_("New game…"), screen("setup"), (standard.New,)),
        "players": Command(_("Players and seats…"), screen("players"), (), when()),
        "skip": Command(_("Skip this turn"), act(actions.Skip()), (), when(lambda view: view.can_skip)),
        "bedtime": Command(_("Bedtime"), enabled=when(), entries=("last_round", "finish")),
        "last_round": Command(
            _("One more round"), act(actions.LastRound()), (), when(lambda view: view.can_make_last)
        ),
        "finish": Command(_("Finish now"), finish, (), when()),
        "way": Command(
            _("Way of playing"), enabled=when(), entries=(*(f"way:{name}" for name in WAYS), "", "coach")
        ),
        **{
            f"way:{name}": Command(
                way.label(),
                partial(shell.choose_way, name),
                (_WAY_KEYS[name],) if name in _WAY_KEYS else (),
                when(),
                playing(name),
                exclusive=True,
            )
            for name, way in WAYS.items()
        },
        **{
            f"toggle:{name}": Command(WAYS[name].label(), partial(toggle, name), (key,), when())
            for name, key in _WAY_KEYS.items()
        },
        "coach": Command(_("Coach"), act(switch_coach), (), when(), coached),
        "save": Command(_("Save as a file…"), partial(with_file, saving=True), (standard.Save,), when()),
        "open": Command(_("Open a game file…"), partial(with_file, saving=False), (standard.Open,)),
        "mute": Command(
            _("Mute"),
            lambda: shell.remember(replace(shell.settings, muted=not shell.settings.muted)),
            ("M",),
            checked=lambda: shell.settings.muted,
        ),
        "full_screen": Command(
            _("Full screen"),
            shape.toggle_full_screen,
            full_screen_keys(),
            checked=lambda: stack.window().isFullScreen(),
        ),
        "settings": Command(_("Settings…"), screen("settings"), ("Ctrl+,",)),
        "quit": Command(_("Quit"), lambda: stack.window().close(), ("Ctrl+Q",)),
    }


def key_sequences(command: Command) -> list[QKeySequence]:
    """The command's keys on this platform, each once: Qt ignores a key that is bound twice."""
    found: list[QKeySequence] = []
    for key in command.keys:
        bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        found += [sequence for sequence in bound if sequence not in found]
    return found
