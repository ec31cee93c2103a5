"""The menu, the number stepper and the text field."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPalette, QShowEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from scc_companion.i18n import _
from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.gestures import watch_gestures
from scc_companion.ui.widgets.layout import BoxLayout, Group, row
from scc_companion.ui.widgets.paint import draw_panel, painter_on
from scc_companion.ui.widgets.text import Text, block, draw_line, draw_text
from scc_companion.ui.widgets.theme import font, look


def labelled(label: str, control: QWidget) -> BoxLayout:
    return row((Text(label), 2), (control, 3))


def list_style(kind: str) -> str:
    """The style sheet for a ``QMenu`` or a ``QListView`` that drops down."""
    colours, px = look.colours, look.px
    return f"""
        {kind} {{ background: {colours.card}; color: {colours.text}; border: 2px solid {colours.edge};
                  padding: {px(6)}px; outline: 0; }}
        {kind}::item {{ padding: {px(3)}px {px(22)}px {px(3)}px {px(10)}px; border-radius: {px(8)}px;
                        border: 2px solid transparent; }}
        {kind}::item:selected {{ background: {colours.pale_gold}; color: {colours.text};
                                 border-color: {colours.focus}; }}
        {kind}::item:disabled {{ color: {colours.soft}; }}
        QListView::item {{ height: {px(36)}px; padding: 0 {px(8)}px; }}
        QMenu::indicator {{ width: {px(12)}px; height: {px(12)}px; margin-left: {px(6)}px;
                            border: 2px solid {colours.soft}; border-radius: {px(7)}px; }}
        QMenu::indicator:checked {{ background: {colours.green}; border-color: {colours.green}; }}
        QMenu::separator {{ height: 1px; background: {colours.edge}; margin: {px(5)}px; }}
    """


class Menu(QMenu, Guarded):
    """A styled menu that deletes itself, with its submenus, when it closes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, not isinstance(parent, QMenu))
        self.setFont(font(look.text_px(19)))
        self.setStyleSheet(list_style("QMenu"))

    def drop_from(self, button: QWidget) -> None:
        corner = button.mapToGlobal(QPoint(0, button.height()))
        corner.setX(min(corner.x(), button.window().geometry().right() - self.sizeHint().width()))
        # Qt ends the hover when a menu opens, but does not repaint the button.
        self.aboutToHide.connect(lambda: button.update())
        self.popup(corner)

    def showEvent(self, event: QShowEvent) -> None:
        watch_gestures(self)


class Stepper(Group):
    """A number between a minus and a plus button, each large enough for a child's finger."""

    def __init__(self, name: str, values: range, value: int, on_step: Callable[[int], object]) -> None:
        self._number = Text(weight="bold", size=22, align="centre")
        self._name, self._values, self._on_step = name, values, on_step
        self.less = Button("", lambda: self._step(-1), sign="minus", height=42)
        self.more = Button("", lambda: self._step(1), sign="plus", height=42)
        super().__init__(row(self.less, (self._number, 1), self.more, gap=10))
        for button in (self.less, self.more):
            button.repeating().setAutoRepeat(True)
        self.show_value(value)

    def show_value(self, value: int) -> None:
        self.value = value
        self._number.setText(str(value))
        self.less.setAccessibleName(_("{setting}: {value}, fewer").format(setting=self._name, value=value))
        self.more.setAccessibleName(_("{setting}: {value}, more").format(setting=self._name, value=value))

    def _step(self, by: int) -> None:
        if self.value + by in self._values:
            self.show_value(self.value + by)
            self._on_step(self.value)


class Field(QLineEdit, Guarded):
    """A one-line text field. ``name`` is for screen readers."""

    def __init__(self, name: str, content: str = "", size: int = 22) -> None:
        super().__init__(content, frame=False)
        self._size, self._tag = size, ""
        self.setAccessibleName(name)
        self.setCursorPosition(0)
        self.restyle()

    def set_tag(self, tag: str) -> None:
        """A small word at the field's right end."""
        if tag != self._tag:
            self._tag = tag
            self.setAccessibleDescription(tag)
            self.restyle()

    def restyle(self) -> None:
        self.setFont(font(look.text_px(self._size)))
        tag = block(self._tag, look.text_px(16), "plain").width + look.px(8) if self._tag else 0
        self.setTextMargins(look.px(10), 0, look.px(8) + round(tag), 0)
        colours = self.palette()
        colours.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
        colours.setColor(QPalette.ColorRole.Text, QColor(look.colours.text))
        colours.setColor(QPalette.ColorRole.PlaceholderText, QColor(look.colours.soft))
        self.setPalette(colours)

    def sizeHint(self) -> QSize:
        return QSize(look.px(160), look.px(46))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(90), look.px(46))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Without the focus, a text that is too long shows its beginning and an ellipsis."""
        box, size = QRectF(self.rect()), look.text_px(self._size)
        words = box.marginsRemoved(self.textMargins())
        too_long = not self.hasFocus() and self.fontMetrics().horizontalAdvance(self.text()) > words.width()
        with painter_on(self) as painter:
            edge, width = ("focus", 3.5) if self.hasFocus() else ("edge", 2)
            draw_panel(painter, box, "page", edge, 10, width)
            end = box.adjusted(0, 0, -look.px(12), 0)
            draw_text(painter, end, self._tag, look.text_px(16), "soft", align="right")
            if too_long:
                draw_line(painter, words.adjusted(2, 0, 0, 0), self.text(), size, "text", "plain")
        if not too_long:
            super().paintEvent(event)
