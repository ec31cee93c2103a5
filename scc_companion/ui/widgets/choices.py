"""Qt's radio buttons and check box, painted in the app's look."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QCheckBox, QRadioButton, QSizePolicy

from scc_companion import palette
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import CHOSEN, PLAIN, PaintedButton, draw_ground, narrowed
from scc_companion.ui.widgets.layout import Group, grid
from scc_companion.ui.widgets.theme import look

T = TypeVar("T")

# Qt takes ``TabFocus`` from all but one radio button of a group, and ``setTabOrder`` ignores a widget
# that is left with no policy at all. The remaining bit of ``StrongFocus`` keeps each in the order.
_TAB_STOP = Qt.FocusPolicy(Qt.FocusPolicy.StrongFocus & ~Qt.FocusPolicy.ClickFocus)
_ARROWS_ONLY = Qt.FocusPolicy(_TAB_STOP & ~Qt.FocusPolicy.TabFocus)


class _Labelled(PaintedButton):
    """The label and the size of a radio button or a switch. ``padding`` is the width beside the label."""

    def __init__(self, label: str, size: int, height: int, weight: str, padding: int) -> None:
        super().__init__()
        self.label, self._size, self._weight = label, size, weight
        self._height, self._padding = height, padding
        self.setText(label.replace("&", "&&"))  # A single & would make a shortcut.
        self.setAccessibleName(label)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        words = text.block(self.label, look.text_px(self._size), self._weight).width
        return QSize(ceil(words + look.px(self._padding)), look.px(self._height))

    def minimumSizeHint(self) -> QSize:
        return narrowed(self.sizeHint())


class Radio(_Labelled, QRadioButton):
    """One option of a ``RadioGroup``."""

    def __init__(self, label: str, size: int = 19, height: int = 42) -> None:
        super().__init__(label, size, height, "bold", padding=32)

    def _draw_ground(self, painter: QPainter, box: QRectF) -> str:
        """Returns the colour for the label."""
        style, edge = (CHOSEN, 3.5) if self.isChecked() else (PLAIN, 2)
        return draw_ground(painter, box, self, style, edge).ink

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ink = self._draw_ground(painter, box)
        words = box.adjusted(look.px(8), look.px(3), -look.px(8), -look.px(3))
        text.draw_text(painter, words, self.label, look.text_px(self._size), ink, self._weight)


class Tile(Radio):
    """A large radio button: a picture, a title and a line that explains it."""

    def __init__(self, title: str, line: str, picture: str, height: int = 96, size: int = 23) -> None:
        super().__init__(title, size=size, height=height)
        self._line, self._picture = line, picture
        self.setAccessibleDescription(line)

    def sizeHint(self) -> QSize:
        return QSize(look.px(280), look.px(self._height * (1 + look.text_scale) / 2))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self._draw_ground(painter, box)
        inner = paint.inset(box, look.px(11))
        side = min(inner.height(), inner.width() * 0.33 / look.text_scale)
        art = paint.square(inner.left() + side / 2, inner.center().y(), side)
        paint.draw_picture(painter, art, self._picture)
        inner.setLeft(inner.left() + side + look.px(8))
        title, line = look.text_px(self._size), look.text_px(self._size * 0.8)
        head = title * 1.4
        lines = text.fitted(self._line, line, "plain", int(inner.width()), int(inner.height() - head)).height
        inner.setTop(inner.center().y() - (head + lines) / 2)
        beside_tick = inner.top() < box.top() + look.px(28)
        words = QRectF(inner.left(), inner.top(), inner.width() - look.px(22) * beside_tick, head)
        text.draw_text(painter, words, self.label, title, "text", "bold", "left")
        words = QRectF(inner.left(), words.bottom(), inner.width(), lines + 1)
        text.draw_text(painter, words, self._line, line, "soft", align="left")
        if self.isChecked():
            tick = paint.square(box.right() - look.px(20), box.top() + look.px(21), look.px(22))
            paint.draw_sign(painter, tick, "tick", "green")


class RadioGroup(Group, Generic[T]):
    """One of a few options, each a label or a ``Radio``. Tab stops at the chosen one; arrows choose another.

    ``on_choose`` is called when the user changes the choice, and never by ``show_value``.
    """

    def __init__(
        self,
        name: str,
        options: Mapping[T, str | Radio],
        value: T,
        on_choose: Callable[[T], object],
        gap: int = 8,
        upright: bool = False,
        across: int = 0,
    ) -> None:
        """``across`` is how many stand in one row, if not all."""
        self.buttons = {key: one if isinstance(one, Radio) else Radio(one) for key, one in options.items()}
        self._on_choose, self._across = on_choose, 1 if upright else across or len(options)
        super().__init__(grid(list(self.buttons.values()), self._across, gap))
        self._group = QButtonGroup(self)
        for button in self.buttons.values():
            button.setAccessibleName(f"{name}: {button.label}" if name else button.label)
            self._group.addButton(button)
        self._group.buttonToggled.connect(self._toggled)
        self.show_value(value)

    def sizeHint(self) -> QSize:
        widest = max(button.sizeHint().width() for button in self.buttons.values()) + look.px(8)
        return QSize(widest * self._across, super().sizeHint().height())

    def show_value(self, value: T) -> None:
        """A ``value`` that is not among the options leaves none chosen."""
        with QSignalBlocker(self._group):
            self._group.setExclusive(False)  # An exclusive group refuses to be left with none.
            for key, button in self.buttons.items():
                button.setChecked(key == value)
            self._group.setExclusive(True)
        self._move_tab_stop()

    def _move_tab_stop(self) -> None:
        stop = self._group.checkedButton() or self._group.buttons()[0]
        for button in self.buttons.values():
            button.setFocusPolicy(_TAB_STOP if button is stop else _ARROWS_ONLY)

    def _toggled(self, button: QAbstractButton, checked: bool) -> None:
        if checked:
            self._move_tab_stop()
            self._on_choose(next(key for key, option in self.buttons.items() if option is button))


class Switch(_Labelled, QCheckBox):
    """On or off. ``on_toggle`` is called when the user changes it, and never by ``setChecked``."""

    def __init__(self, label: str, on: bool, on_toggle: Callable[[bool], object]) -> None:
        super().__init__(label, 20, 42, "plain", padding=80)
        self.setChecked(on)
        self.toggled.connect(lambda on: on_toggle(on))

    def setChecked(self, on: bool) -> None:
        with QSignalBlocker(self):
            super().setChecked(on)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        on, middle = self.isChecked(), box.center().y()
        track = QRectF(box.left() + look.px(6), middle - look.px(14), look.px(52), look.px(28))
        paint.draw_panel(painter, track, palette.GREEN if on else "well", "green" if on else "soft", 14)
        knob = paint.square(track.left() + look.px(38 if on else 14), middle, look.px(20))
        paint.draw_disc(painter, knob, palette.WHITE if on else "soft")
        if on:
            paint.draw_sign(painter, paint.inset(knob, look.px(4)), "tick", palette.GREEN)
        words = box.adjusted(look.px(68), 0, -look.px(4), 0)
        ink = "text" if self.isEnabled() else "soft"
        text.draw_text(painter, words, self.label, look.text_px(self._size), ink, align="left")
