"""The bar with its notices, the menu and the shortcuts: the three ways to a command."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QAbstractButton

from scc_companion.app.commands import BAR, FOR_CHILD, commands, table_view
from scc_companion.app.shape import WindowShape
from scc_companion.app.stack import ScreenStack
from scc_companion.i18n import _
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets import buttons
from scc_companion.ui.widgets.bar import Bar, Notices
from scc_companion.ui.widgets.hold_button import HoldButton


class TopBar(Bar):
    """It is in one language, and is made anew for another."""

    def __init__(self, shell: Shell, stack: ScreenStack, shape: WindowShape, out: Callable[[], None]) -> None:
        """``out`` leaves a child's screens."""
        self._shell, self._stack, window = shell, stack, stack.window()
        self._commands = made = commands(shell, stack, shape, self.open_menu)
        back = buttons.Button("", stack.back, buttons.BAR, height=42)
        hold = HoldButton(_("Grown-ups: hold to leave"), out, shell.announce)
        super().__init__({key: (made[key].text(), made[key].trigger) for key in BAR}, back, hold)
        ways = QActionGroup(self)
        for key, command in made.items():
            command.setObjectName(key)
            command.setParent(self)
            command.triggered.connect(self.refresh)
            # The menu's ways of playing only show their keys, which belong to the commands that toggle them.
            (ways if key.startswith("way:") else window).addAction(command)
        self.notices = Notices(window, self)
        self.warning, self.progress, self.notice = self.notices.strips
        for part in (self, self.notices):
            for button in part.findChildren(QAbstractButton):
                button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Qt hands the focus of a button that goes away to the next, where Enter would mean Back or Undo.
        gone = event.type() == QEvent.Type.Hide and watched is self.window().focusWidget()
        if gone and self._stack.screens:
            self._stack.front.setFocus()
        return False

    def refresh(self) -> None:
        if not self._stack.screens:
            return
        front, view = self._stack.front, table_view(self._shell, self._stack)
        allowed = (*FOR_CHILD, *front.extra_commands) if front.for_child else self._commands
        for key, command in self._commands.items():
            command.setEnabled(key in allowed and (not command.when or bool(view and command.when(view))))
            command.setChecked(bool(command.ticked and command.ticked()))
        muted = self._commands["mute"].isChecked()
        at_table = self._commands["players"].isEnabled()
        shown = {"undo": at_table, "redo": at_table, "mute": muted or front.for_child}
        shown["full_screen"] = "full_screen" in front.extra_commands
        for key, button in self.buttons.items():
            button.setEnabled(self._commands[key].isEnabled())
            button.setVisible(shown.get(key, not front.for_child))
        sign, name = ("muted", _("Switch the sound on")) if muted else ("speaker", _("Mute"))
        self.buttons["mute"].set_content("", sign=sign, name=name)
        for notice in self.notices.strips:
            notice.allow_offer(not front.for_child)
        front.setAccessibleName(front.title())
        self.show_place(front.title(), self._way_out())

    def _way_out(self) -> buttons.Button | None:
        if not self._stack.can_go_back:
            return self.leave if self._stack.front.keeps_child else None
        label, picture = self._stack.screens[-2].back_button()
        self.back.set_content(label, buttons.PLAIN if picture else buttons.BAR, "left", picture)
        return self.back

    def open_menu(self) -> None:
        from scc_companion.ui.widgets.inputs import Menu

        def filled(menu: Menu, name: str) -> Menu:
            menu.setTitle(self._commands[name].text())
            for key in self._commands[name].entries:
                if not key:
                    menu.addSeparator()
                # At the table every entry keeps its place, greyed out while it does not apply.
                elif self._commands[key].isEnabled() or self.buttons["undo"].isVisible():
                    command = self._commands[key]
                    menu.addAction(filled(Menu(menu), key).menuAction() if command.entries else command)
            return menu

        self.refresh()
        filled(Menu(self.window()), "menu").drop_from(self.buttons["menu"])
