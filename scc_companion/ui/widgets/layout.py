"""Layouts and panels whose sizes follow the window."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import TypeAlias

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QScrollArea, QSizePolicy, QTableView, QWidget

from scc_companion.game import Player
from scc_companion.ui.widgets.base import Canvas, Guarded, Painted, Widget
from scc_companion.ui.widgets.paint import draw_panel, draw_picture, draw_player, painter_on
from scc_companion.ui.widgets.text import heading
from scc_companion.ui.widgets.theme import look

# An item of a layout: a widget or a layout, alone or with its stretch factor. None is a stretchable space.
Part: TypeAlias = "QWidget | BoxLayout | tuple[QWidget | BoxLayout, int] | None"


class BoxLayout(QBoxLayout):
    def __init__(self, direction: QBoxLayout.Direction, parts: Iterable[Part], gap: int, margin: int) -> None:
        super().__init__(direction)
        self._gap, self._margin = gap, margin
        # Our own list, as the wrappers that ``itemAt`` returns can outlive the items behind them.
        self._items: list[QWidget | BoxLayout] = []
        self.restyle()
        self.add(*parts)

    def restyle(self) -> None:
        self.setSpacing(look.px(self._gap))
        self.setContentsMargins(*[look.px(self._margin)] * 4)

    def add(self, *parts: Part) -> None:
        for part in parts:
            item, share = part if isinstance(part, tuple) else (part, 0)
            if item is None:
                self.addStretch(1)
                continue
            self._items.append(item)
            if isinstance(item, QWidget):
                self.addWidget(item, share)
            else:
                self.addLayout(item, share)

    def insert(self, index: int, widget: QWidget) -> None:
        self._items.insert(index, widget)
        self.insertWidget(index, widget)

    def remove(self, widget: QWidget) -> None:
        if widget in self._items:
            self._items.remove(widget)
            self.removeWidget(widget)

    def widgets(self) -> Iterator[QWidget]:
        for item in self._items:
            yield from item.widgets() if isinstance(item, BoxLayout) else [item]

    def fill(self, *parts: Part) -> None:
        """Replace all that is in the layout."""
        for widget in self.widgets():
            discard(widget)
        for item in self._items:
            item.deleteLater()
        self._items.clear()
        while self.takeAt(0) is not None:
            pass
        self.add(*parts)
        # A new child shows itself only at the next turn of the event loop, too late to take the focus.
        for widget in self.widgets():
            if not widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide) and widget.parent():
                widget.show()


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def row(*parts: Part, gap: int = 12, margin: int = 0) -> BoxLayout:
    return BoxLayout(QBoxLayout.Direction.LeftToRight, parts, gap, margin)


def column(*parts: Part, gap: int = 12, margin: int = 0) -> BoxLayout:
    return BoxLayout(QBoxLayout.Direction.TopToBottom, parts, gap, margin)


def grid(parts: Sequence[QWidget], across: int, gap: int = 12, margin: int = 0) -> BoxLayout:
    """Rows of equal shares. A last row that is not full leaves the rest of its width empty."""
    cells: list[Part] = [*((part, 1) for part in parts), *[None] * (-len(parts) % across)]
    rows = (row(*cells[first : first + across], gap=gap) for first in range(0, len(cells), across))
    return column(*((one, 1) for one in rows), gap=gap, margin=margin)


def fill_share(*widgets: QWidget) -> None:
    """Have their stretch alone decide how large these are."""
    for widget in widgets:
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)


def order_tabs(screen: QWidget) -> None:
    """Make Tab follow the layouts, whatever the order in which their widgets were made."""

    def stops(widget: QWidget) -> list[QWidget]:
        own = [widget] if widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not widget.focusProxy() else []
        laid_out = layout.widgets() if isinstance(layout := widget.layout(), BoxLayout) else ()
        inside = []
        for child in dict.fromkeys((*laid_out, *widget.children())):
            if isinstance(child, QWidget) and not (child.isHidden() or child.isWindow()):
                inside += stops(child)
        return inside + own if isinstance(widget, QTableView) else own + inside  # Its headings come first.

    for first, second in pairwise(stops(screen)):
        QWidget.setTabOrder(first, second)


def restyle_all(window: QWidget) -> None:
    """Call ``restyle`` on every widget and layout that has it, after a change of scale or theme."""
    for part in (*window.findChildren(BoxLayout), *window.findChildren(QWidget)):
        if restyle := getattr(part, "restyle", None):
            restyle()
        if isinstance(part, QWidget):
            part.updateGeometry()
    window.update()


class Group(Widget):
    """A widget that only holds a layout, so that the layout can be shown and hidden."""

    def __init__(self, layout: QLayout, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setLayout(layout)


class Shares(Group):
    """A panel whose parts keep their places, whatever they say."""

    def __init__(self, parent: QWidget | None, layout: BoxLayout) -> None:
        super().__init__(layout, parent)
        fill_share(*layout.widgets())


class Slot(Group):
    """Room for one labelled control, equally wide in every row whatever is in it."""

    def __init__(self, *parts: Part, letters: int = 9) -> None:
        self.inside, self._letters = row(*parts, gap=0), letters
        super().__init__(self.inside)
        self.restyle()

    def restyle(self) -> None:
        self.setFixedWidth(self._letters * look.text_px(20))


class Card(Painted, Group):
    def __init__(self, layout: QLayout, fill: str = "card", edge: str | None = "edge") -> None:
        super().__init__(layout)
        self._fill, self._edge = fill, edge

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_panel(painter, box, self._fill, self._edge)


class Drawing(Canvas):
    """A widget of a fixed design size that ``draw`` paints."""

    def __init__(self, width: int, height: int, draw: Callable[[QPainter, QRectF], object]) -> None:
        super().__init__()
        self._size, self._draw = (width, height), draw
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(*map(look.px, self._size))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self._draw(painter, box)


def illustration(name: str, side: int) -> Drawing:
    return Drawing(side, side, lambda painter, box: draw_picture(painter, box, name))


def badge(player: Player, side: int) -> Drawing:
    return Drawing(side, side, partial(draw_player, player=player))


def scroll_bar_style() -> str:
    width, colours = look.px(12), look.colours
    return f"""
        QScrollBar {{ background: transparent; width: {width + look.px(6)}px; margin-left: {look.px(6)}px; }}
        QScrollBar::handle {{ background: {colours.edge}; border-radius: {width // 2 - 1}px;
                              min-height: {3 * width}px; }}
        QScrollBar::handle:hover {{ background: {colours.soft}; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """


class Scroll(QScrollArea, Guarded):
    """A vertical scroll area. With a ``name`` it takes the focus, so that keys can scroll plain text."""

    def __init__(self, layout: QLayout, name: str = "") -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if name else Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(name)
        # Our own: asked for a widget that Qt made, PySide6 first builds every widget class, in 20 ms.
        self.setViewport(QWidget())
        content = Group(layout)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.restyle()

    def restyle(self) -> None:
        self.verticalScrollBar().setStyleSheet(scroll_bar_style())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with painter_on(self.viewport()) as painter:
                draw_panel(painter, QRectF(self.viewport().rect()), None, "focus", 8, 3)


def headed_list(title: str, content: QLayout) -> Card:
    """A card with a heading, whose content scrolls."""
    return Card(column(heading(title), (Scroll(content, title), 1), gap=6, margin=18))
