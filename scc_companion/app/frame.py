"""The window's frame: a bar, notices, and a stack of screens that grow with it."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from scc_companion.app.commands import BAR, FILES, MENU, Command, key_sequences
from scc_companion.i18n import _
from scc_companion.ui.services.screen import Screen
from scc_companion.ui.widgets.bar import Bar, NoticeOffer, Notices
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.gestures import watch_gestures
from scc_companion.ui.widgets.layout import column, discard, restyle_all
from scc_companion.ui.widgets.theme import DESIGN_SIZE, look

SMALLEST = (850, 480)
_TITLE_BAR = QSize(0, 32)
_AT_REST_MS = 500


class Shape(NamedTuple):
    # When the window is neither maximised nor full screen.
    size: tuple[int, int]
    maximised: bool
    full_screen: bool


class Frame(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.screens: list[Screen] = []
        self._commands: dict[str, Command] = {}
        self._actions: dict[str, QAction] = {}
        self._exclusive = QActionGroup(self)
        self._column = column(gap=0)
        self._stage = QWidget()
        self._notices: Notices | None = None
        # Qt's own ``normalGeometry`` is wrong where a desktop resizes a window before calling it maximised.
        self._plain_size = DESIGN_SIZE
        # Before full screen, in which X11 forgets it.
        self._maximised = False
        # Runs out once the size and the state have stopped changing.
        self.reshaped = QTimer(self, singleShot=True, interval=_AT_REST_MS)
        self.setLayout(self._column)
        self.setMinimumSize(QSize(*SMALLEST).boundedTo(self._room()))

    def _room(self) -> QSize:
        return self.screen().availableSize() - _TITLE_BAR

    def open_at(self, shape: Shape) -> None:
        """Take ``shape``, with as much of its size as the screen has room for."""
        room, (width, height) = self._room(), shape.size
        self.resize(min(max(width, 0), room.width()), min(max(height, 0), room.height()))
        self.follow_size()
        self._note_shape()
        if shape.maximised:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        if shape.full_screen:
            self.toggle_full_screen()

    def shape(self) -> Shape:
        """What ``open_at`` takes to bring the window back as it is."""
        self._note_shape()
        return Shape(self._plain_size, self._maximised, self.isFullScreen())

    def _note_shape(self) -> None:
        if not self.isFullScreen():
            self._maximised = self.isMaximized()
            if not self._maximised:
                self._plain_size = self.width(), self.height()

    def furnish(self, commands: dict[str, Command]) -> None:
        """Make the bar, the notices and the shortcuts, in the language in use. No screen is left."""
        self.screens.clear()
        for action in self._actions.values():
            self.removeAction(action)
            action.deleteLater()
        self._commands = commands
        self._actions = {key: self._action(command) for key, command in commands.items()}
        self.bar = Bar({key: (commands[key].label, self._actions[key].trigger) for key in BAR}, self.back)
        if self._notices:
            discard(self._notices)
        self._notices = Notices(self, self.bar)
        self.warning, self.progress, self.notice = self._notices.strips
        # What a screen asks for must not resize the window, so the stage has no layout of its own.
        self._stage = _Stage()
        self._column.fill(self.bar, (self._stage, 1))
        self._notices.raise_()
        for button in self.findChildren(QAbstractButton):
            button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Qt hands the focus of a button that goes away to the next, where Enter would mean Back or Undo.
        if event.type() == QEvent.Type.Hide and watched is self.focusWidget() and self.screens:
            self.front.setFocus()
        return False

    def _action(self, command: Command) -> QAction:
        action = QAction(command.label, self)
        action.setShortcuts(key_sequences(command))
        action.setAutoRepeat(False)
        action.setCheckable(command.checked is not None)
        action.triggered.connect(lambda: command.run())
        action.triggered.connect(self.refresh_bar)
        (self._exclusive if command.exclusive else self).addAction(action)
        return action

    def run_command(self, key: str) -> None:
        self._actions[key].trigger()

    @property
    def front(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.front.leave()
            self.front.hide()
        self.screens.append(screen)
        screen.setParent(self._stage)
        self._show_front()

    def back(self) -> None:
        if len(self.screens) > 1:
            self.drop_screens(keep=len(self.screens) - 1)
            self._show_front()

    def drop_screens(self, keep: int) -> None:
        if len(self.screens) > keep:
            self.front.leave()
        while len(self.screens) > keep:
            self.front.close_down()
            discard(self.screens.pop())

    def _show_front(self) -> None:
        self.notice.hide()
        self.front.setGeometry(self._stage.rect())
        self.front.show()
        self.front.enter()
        self.refresh_bar()

    def refresh(self) -> None:
        self.front.refresh()

    def refresh_bar(self) -> None:
        if not self.screens:
            return
        for key, command in self._commands.items():
            self._actions[key].setEnabled(command.enabled())
            if command.checked:
                self._actions[key].setChecked(command.checked())
        for key, button in self.bar.buttons.items():
            button.setEnabled(self._actions[key].isEnabled())
        for key in ("undo", "redo"):
            self.bar.buttons[key].setVisible(self.at_table)
        self.bar.buttons["mute"].setVisible(self._actions["mute"].isChecked())
        self.front.setAccessibleName(self.front.title())
        self.bar.show_place(self.front.title(), len(self.screens) > 1)

    @property
    def at_table(self) -> bool:
        raise NotImplementedError

    def open_menu(self) -> None:
        from scc_companion.ui.widgets.inputs import Menu

        self.refresh_bar()
        menu = Menu(self)
        files = Menu(menu)
        files.setTitle(_("Files"))
        # At the table every entry keeps its place, greyed out while it does not apply.
        in_game = self._actions["players"].isEnabled()
        entries = {key: action for key, action in self._actions.items() if in_game or action.isEnabled()}
        entries["files"] = files.menuAction()
        files.addActions([entries[key] for key in FILES if key in entries])
        for group in MENU:
            menu.addActions([entries[key] for key in group if key in entries])
            menu.addSeparator()
        menu.drop_from(self.bar.buttons["table"])

    def notify(self, text: str, offer: NoticeOffer | None = None) -> None:
        self.notice.tell(text, offer)
        self.announce(text)

    def announce(self, sentence: str) -> None:
        """Tell a screen reader."""
        if self.isVisible():
            from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, sentence))

    def toggle_full_screen(self) -> None:
        self._note_shape()
        state = self.windowState() ^ Qt.WindowState.WindowFullScreen
        self.setWindowState(state | Qt.WindowState.WindowMaximized if self._maximised else state)

    def follow_size(self) -> None:
        fit = min(self.width() / DESIGN_SIZE[0], self.height() / DESIGN_SIZE[1])
        # In steps, so that dragging the window's edge does not set all its text anew for every pixel.
        if (scale := int(fit * 40 + 0.01) / 40) != look.scale:
            look.scale = scale
            restyle_all(self)

    def showEvent(self, event: QShowEvent) -> None:
        watch_gestures(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.follow_size()
        self.reshaped.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.reshaped.start()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            self.front.stray_key(event)
        elif len(self.screens) > 1:
            self.back()
        elif self.notice.isVisible():
            self.notice.hide()
        elif self.isFullScreen():
            self.toggle_full_screen()


class _Stage(Widget):
    def resizeEvent(self, event: QResizeEvent) -> None:
        for screen in self.children():
            if isinstance(screen, Screen):
                screen.setGeometry(self.rect())
