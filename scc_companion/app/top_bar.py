"""The bar with its notices, the menu and the shortcuts: the three ways to a command."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QActionGroup, QColor, QPainter
from PySide6.QtWidgets import QAbstractButton, QWidget

from scc_companion import palette
from scc_companion.app.commands import BAR, FOR_CHILD, commands, table_view
from scc_companion.app.shape import WindowShape
from scc_companion.app.stack import ScreenStack
from scc_companion.i18n import _
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets import buttons
from scc_companion.ui.widgets.base import Painted
from scc_companion.ui.widgets.hold_button import HoldButton
from scc_companion.ui.widgets.layout import Group, column, row
from scc_companion.ui.widgets.notice import Notice
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

_HEIGHT = 58


class TopBar(Painted, Group):
    """It is in one language, and is made anew for another."""

    def __init__(self, shell: Shell, stack: ScreenStack, shape: WindowShape, out: Callable[[], None]) -> None:
        """``out`` leaves a child's screens."""
        self._shell, self._stack, window = shell, stack, stack.window()
        self._commands = made = commands(shell, stack, shape, self.open_menu)
        self._brand = Text(_("Ship, Captain, Crew"), 32, palette.GOLD, "title")
        self.back = buttons.Button("", stack.back, buttons.BAR, height=42)
        self.leave = HoldButton(_("Grown-ups: hold to leave"), out, shell.announce)
        self.title = Text("", 22, "on_dark", "bold", "centre")
        # The notices lie over the room that the title and the brand give up for them.
        self.warning, self.progress, self.notice = Notice(closable=False), Notice(closable=False), Notice()
        self._strips = self.warning, self.progress, self.notice
        self._room, self.notices = QWidget(), Group(column(*self._strips, gap=2), window)
        button = partial(buttons.Button, style=buttons.BAR, size=19, height=42)
        self.buttons = {key: button(made[key].text(), made[key].trigger) for key in BAR}
        for key in ("undo", "redo"):
            self.buttons[key].repeating()
        middle = (self.title, 2), (self._room, 6)
        inner = row(self._brand, self.back, self.leave, *middle, *self.buttons.values(), gap=2)
        super().__init__(row(QWidget(), (inner, 1), QWidget(), gap=18))
        ways = QActionGroup(self)
        for key, command in made.items():
            command.setObjectName(key)
            command.setParent(self)
            command.triggered.connect(self.refresh)
            # The menu's ways of playing only show their keys, which belong to the commands that toggle them.
            (ways if key.startswith("way:") else window).addAction(command)
        pressable = (*self.findChildren(QAbstractButton), *self.notices.findChildren(QAbstractButton))
        for watched in (self._room, self.notices, *pressable):
            watched.installEventFilter(self)
        self._place_notices()
        self.notices.show()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, QColor(look.colours.bar))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind, kinds = event.type(), QEvent.Type
        if watched in (self._room, self.notices) and kind in (kinds.LayoutRequest, kinds.Resize, kinds.Move):
            self._place_notices()
        # Qt hands the focus of a button that goes away to the next, where Enter would mean Back or Undo.
        elif kind == kinds.Hide and watched is self.window().focusWidget() and self._stack.screens:
            self._stack.front.setFocus()
        return False

    def _place_notices(self) -> None:
        """The bar grows only for what does not fit in the smallest letters."""
        shown = not all(strip.isHidden() for strip in self._strips)
        self._room.setVisible(shown)
        self._brand.setVisible(self.back.isHidden() and self.leave.isHidden() and not shown)
        room, edge = self._room.geometry(), look.px(4)
        height = max(self.notices.heightForWidth(room.width()), look.px(_HEIGHT) - 2 * edge)
        self.setFixedHeight(height + 2 * edge)
        self.notices.setGeometry(room.left(), edge, room.width(), height * shown)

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
        for notice in self._strips:
            notice.allow_offer(not front.for_child)
        front.setAccessibleName(front.title())
        self.title.setText(front.title())
        self.leave.setVisible(front.keeps_child)
        self.back.setVisible(self._stack.can_go_back)
        if self._stack.can_go_back:
            label, picture = self._stack.screens[-2].back_button()
            self.back.set_content(label, buttons.PLAIN if picture else buttons.BAR, "left", picture)
        self._place_notices()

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
