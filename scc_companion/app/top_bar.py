"""The bar with its notices, the menu and the shortcuts: the three ways to a command."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QAbstractButton, QWidget

from scc_companion.app.commands import BAR, FOR_CHILD, Command, key_sequences
from scc_companion.app.stack import ScreenStack
from scc_companion.i18n import _
from scc_companion.ui.widgets import buttons
from scc_companion.ui.widgets.bar import Bar, Notices
from scc_companion.ui.widgets.hold_button import HoldButton
from scc_companion.ui.widgets.layout import discard


class TopBar(Bar):
    """It is in one language, and is made anew for another."""

    def __init__(
        self, window: QWidget, stack: ScreenStack, commands: dict[str, Command], leave: HoldButton
    ) -> None:
        actions = {key: QAction(command.label) for key, command in commands.items()}
        back = buttons.Button("", stack.back, buttons.BAR, height=42)
        super().__init__({key: (commands[key].label, actions[key].trigger) for key in BAR}, back, leave)
        self._stack, self._commands, self._actions = stack, commands, actions
        exclusive = QActionGroup(self)
        for key, command in commands.items():
            actions[key].setObjectName(key)
            self._set_up(actions[key], command)
            (exclusive if command.exclusive else window).addAction(actions[key])
        self.notices = Notices(window, self)
        self.warning, self.progress, self.notice = self.notices.strips
        for part in (self, self.notices):
            for button in part.findChildren(QAbstractButton):
                button.installEventFilter(self)

    def _set_up(self, action: QAction, command: Command) -> None:
        action.setParent(self)
        action.setShortcuts(key_sequences(command))
        action.setAutoRepeat(False)
        action.setCheckable(command.checked is not None)
        action.triggered.connect(lambda: command.run())
        action.triggered.connect(self.refresh)

    def discard(self) -> None:
        for action in self._actions.values():
            self.window().removeAction(action)
        discard(self.notices)
        discard(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Qt hands the focus of a button that goes away to the next, where Enter would mean Back or Undo.
        if (
            event.type() == QEvent.Type.Hide
            and watched is self.window().focusWidget()
            and self._stack.screens
        ):
            self._stack.front.setFocus()
        return False

    def refresh(self) -> None:
        if not self._stack.screens:
            return
        front = self._stack.front
        allowed = (*FOR_CHILD, *front.extra_commands) if front.for_child else self._commands
        for key, command in self._commands.items():
            self._actions[key].setEnabled(command.enabled() and key in allowed)
            if command.checked:
                self._actions[key].setChecked(command.checked())
        muted = self._actions["mute"].isChecked()
        at_table = self._actions["players"].isEnabled()
        shown = {"undo": at_table, "redo": at_table, "mute": muted or front.for_child}
        shown["full_screen"] = "full_screen" in front.extra_commands
        for key, button in self.buttons.items():
            button.setEnabled(self._actions[key].isEnabled())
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
            menu.setTitle(self._commands[name].label)
            for key in self._commands[name].entries:
                if not key:
                    menu.addSeparator()
                # At the table every entry keeps its place, greyed out while it does not apply.
                elif self._actions[key].isEnabled() or self.buttons["undo"].isVisible():
                    opens_more = self._commands[key].entries
                    menu.addAction(filled(Menu(menu), key).menuAction() if opens_more else self._actions[key])
            return menu

        self.refresh()
        filled(Menu(self.window()), "menu").drop_from(self.buttons["menu"])
