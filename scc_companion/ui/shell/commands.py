"""Everything in the bar and the Table menu: its label, its key, when it applies and what it does."""

import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtGui import QKeySequence

from scc_companion.i18n import _
from scc_companion.session import actions
from scc_companion.session.view import View
from scc_companion.ui.shell import file_commands
from scc_companion.ui.shell.screen import ScreenName, Shell

BAR = ("mute", "undo", "redo", "print", "logbook", "table", "help")
MENU = (
    ("new", "players", "skip", "last_round", "finish"),
    ("scores", "camera", "virtual", "coach"),
    ("files", "mute", "full_screen", "settings"),
)
# The commands that are folded away behind "files".
FILES = ("save", "open", "export")


class Command(NamedTuple):
    label: str
    run: Callable[[], object]
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None


def full_screen_keys() -> tuple[str | QKeySequence.StandardKey, ...]:
    """The first is the one that Help names. On macOS F11 shows the desktop, and Qt's Meta is Control."""
    return "Ctrl+Meta+F" if sys.platform == "darwin" else "F11", QKeySequence.StandardKey.FullScreen


def commands(window: Shell) -> dict[str, Command]:
    standard = QKeySequence.StandardKey

    def screen(name: ScreenName) -> Callable[[], None]:
        return partial(window.show_screen, name)

    def when(test: Callable[[View], object] = lambda view: True) -> Callable[[], bool]:
        return lambda: window.at_table and window.host.view is not None and bool(test(window.host.view))

    def act(action: actions.Action) -> Callable[[], object]:
        return partial(window.host.act, action)

    def switch(
        label: str,
        is_on: Callable[[View], bool],
        action: Callable[[bool], actions.Action],
        keys: tuple[str, ...] = (),
        applies: Callable[[View], bool] = lambda view: True,
    ) -> Command:
        checked = when(is_on)
        return Command(label, lambda: window.host.act(action(not checked())), keys, when(applies), checked)

    def switch_camera() -> None:
        if window.host.way == "camera":
            window.host.act(actions.SetWay("dice"))
        elif window.camera.is_set_up:
            window.camera.use()
        else:
            window.show_screen("camera")

    return {
        "undo": Command(_("Undo"), act(actions.Undo()), (standard.Undo,), when(lambda view: view.can_undo)),
        "redo": Command(
            _("Redo"),
            act(actions.Redo()),
            (standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
            when(lambda view: view.can_redo),
        ),
        "print": Command(_("Print"), window.print, (standard.Print,)),
        "logbook": Command(_("Logbook"), screen("logbook"), ("Ctrl+L",)),
        "table": Command(_("Table"), window.open_menu, ("F10",)),
        "help": Command(_("Help"), screen("help"), ("F1",)),
        "new": Command(_("New game…"), window.new_table, (standard.New,)),
        "players": Command(_("Players and seats…"), screen("players"), (), when()),
        "skip": Command(_("Skip this turn"), act(actions.Skip()), (), when(lambda view: view.can_skip)),
        "last_round": Command(
            _("Make this the last round"), act(actions.LastRound()), (), when(lambda view: view.can_make_last)
        ),
        "finish": Command(_("Finish now"), act(actions.Finish()), (), when(lambda view: view.can_finish)),
        "scores": switch(
            _("Just the scores"),
            lambda view: view.scene.way.name == "scores",
            lambda on: actions.SetWay("scores" if on else "dice"),
            ("Ctrl+J",),
            lambda view: view.scene.game.dice == "real",
        ),
        "camera": Command(
            _("Read the dice by camera"),
            switch_camera,
            ("Ctrl+K",),
            when(lambda view: view.scene.game.dice == "real"),
            when(lambda view: view.scene.way.name == "camera"),
        ),
        "virtual": switch(
            _("Virtual dice"),
            lambda view: view.scene.game.dice == "virtual",
            lambda on: actions.SetDice("virtual" if on else "real"),
        ),
        "coach": switch(_("Coach"), lambda view: view.scene.game.coach, actions.SetCoach),
        "save": Command(
            _("Save this game as a file…"),
            partial(file_commands.save_game, window),
            (standard.Save,),
            when(),
        ),
        "open": Command(_("Open a game file…"), partial(file_commands.open_game, window), (standard.Open,)),
        "export": Command(_("Export as a spreadsheet…"), partial(file_commands.export_logbook, window)),
        "mute": Command(
            _("Mute"),
            lambda: window.remember(replace(window.settings, muted=not window.settings.muted)),
            ("M",),
            checked=lambda: window.settings.muted,
        ),
        "full_screen": Command(
            _("Full screen"),
            window.toggle_full_screen,
            full_screen_keys(),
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
