"""A list's rows and columns, with a tick beside each row and a choice above each column."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.people.name_lists.choice import Role, children_rows, first_choice
from scc_companion.people.name_lists.tables import NameTable
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.buttons import CHOSEN, PLAIN
from scc_companion.ui.widgets.layout import scroll_bar_style
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.theme import look

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
# A gradebook has hundreds, and its names come early.
_MOST_COLUMNS = 60
_PARTS = "QTableView, QHeaderView, QHeaderView::section, QTableCornerButton::section"


def _role_names() -> dict[Role, str]:
    return {"out": _("Leave out"), "first": _("First name"), "last": _("Last name"), "whole": _("Whole name")}


class _Cells(QAbstractTableModel, Guarded):
    def __init__(self, table: NameTable, parent: QWidget) -> None:
        super().__init__(parent)
        self.table, self.choice = table, first_choice(table)
        chosen = [at + 1 for at, role in enumerate(self.choice.roles) if role != "out"]
        self._columns = max([min(len(self.choice.roles), _MOST_COLUMNS), *chosen])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return self._columns

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.CheckStateRole:
            return Qt.CheckState.Checked if index.row() in self.choice.ticked else Qt.CheckState.Unchecked
        if role == Qt.ItemDataRole.DisplayRole:
            return self.table.rows[index.row()][index.column()][:100]
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role == Qt.ItemDataRole.AccessibleTextRole and orientation == Qt.Orientation.Horizontal:
            return _role_names()[self.choice.roles[section]]
        return None


class _CellPainter(QStyledItemDelegate, Guarded):
    def __init__(self, grid: "NameGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid = self._grid
        box, chosen = QRectF(grid.visualRect(index)), grid.cells.choice.roles[index.column()] != "out"
        if chosen:
            painter.fillRect(box.adjusted(look.px(3), 0, -look.px(3), 0), QColor(look.colours.pale_gold))
        painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1), QColor(look.colours.well))
        used = chosen and index.row() in grid.cells.choice.ticked
        colour, weight = ("text", "bold") if used else ("soft", "plain")
        words, size = box.adjusted(look.px(16), 0, -look.px(6), 0), look.text_px(19)
        text.draw_line(painter, words, index.data(), size, colour, weight)
        if grid.hasFocus() and index == grid.currentIndex():
            paint.draw_focus(painter, box, 6)


class _Ticks(QHeaderView, Guarded):
    """The rows' headers, which stay in sight while the columns scroll."""

    def __init__(self, cells: _Cells) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._cells = cells
        self.setSectionsClickable(True)

    def paintSection(self, painter: QPainter, rect: QRect, row: int) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = paint.inset(paint.square_in(QRectF(rect)), look.px(7))
        if row in self._cells.choice.ticked:
            paint.draw_panel(painter, box, palette.GREEN, "green", 7)
            paint.draw_sign(painter, paint.inset(box, look.px(4)), "tick", palette.WHITE)
        else:
            paint.draw_panel(painter, box, None, "soft", 7)


class NameGrid(QTableView, Guarded):
    """A click or Space ticks a row. ``cells.choice`` holds what is chosen."""

    def __init__(self, table: NameTable, on_change: Callable[[], None]) -> None:
        super().__init__(showGrid=False, cornerButtonEnabled=False)
        self.setTabKeyNavigation(False)
        self.cells, self._on_change = _Cells(table, self), on_change
        self._ticked_by_hand = False
        self.setAccessibleName(_("Rows of the list. Space ticks a row."))
        self.setModel(self.cells)
        self.setItemDelegate(_CellPainter(self))
        self.setVerticalHeader(_Ticks(self.cells))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        for corner in self.findChildren(QAbstractButton):
            corner.setAccessibleName(self.accessibleName())
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.pickers = [self._picker(column) for column in range(self.cells.columnCount())]
        self.clicked.connect(lambda index: self._tick(index.row()))
        self.verticalHeader().sectionClicked.connect(self._tick)
        self.horizontalHeader().sectionResized.connect(self._place_pickers)
        self.horizontalHeader().geometriesChanged.connect(self._place_pickers)
        self.horizontalScrollBar().valueChanged.connect(self._place_pickers)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow_focus)
        self._show_roles()
        self.restyle()

    def restyle(self) -> None:
        plain = f"{_PARTS} {{ background: {look.colours.card}; border: 0 }}"
        across = f"QScrollBar:horizontal {{ height: {look.px(18)}px; margin: {look.px(6)}px 0 0 0 }}"
        self.setStyleSheet(plain + scroll_bar_style() + across)
        self.horizontalHeader().setMinimumSectionSize(look.text_px(19) * 9)
        self.horizontalHeader().setFixedHeight(look.px(52))
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(look.text_px(19) + look.px(25))
        self.verticalHeader().setFixedWidth(look.px(48))

    def _picker(self, column: int) -> Picker[Role]:
        table = self.cells.table
        start = table.rows[table.header or 0][column][:40]
        name = _("Column {number}, “{start}”").format(number=column + 1, start=start)
        picker = Picker(name, _role_names(), self.cells.choice.roles[column], partial(self._set_role, column))
        picker.setParent(self.horizontalHeader().viewport())
        return picker

    def _place_pickers(self) -> None:
        for column, picker in enumerate(self.pickers):
            left, width = self.columnViewportPosition(column), self.columnWidth(column)
            picker.setGeometry(left + look.px(3), 0, width - look.px(6), look.px(46))

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, Picker) and new in self.pickers:
            self.scrollTo(self.cells.index(self.rowAt(0), self.pickers.index(new)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._tick(self.currentIndex().row())
        else:
            super().keyPressEvent(event)

    def _tick(self, row: int) -> None:
        self._ticked_by_hand = True
        self._change(self.cells.choice.roles, self.cells.choice.ticked ^ {row})

    def tick_all_or_none(self) -> None:
        """None, unless none is ticked: then all that look like people."""
        choice = self.cells.choice
        self._ticked_by_hand = bool(choice.ticked)
        ticked = frozenset() if choice.ticked else children_rows(self.cells.table, choice.roles)
        self._change(choice.roles, ticked)

    def _set_role(self, column: int, role: Role) -> None:
        """Only a last name may take several columns."""
        roles: list[Role] = ["out" if had == role != "last" else had for had in self.cells.choice.roles]
        roles[column] = role
        ticked = self.cells.choice.ticked if self._ticked_by_hand else children_rows(self.cells.table, roles)
        self._change(tuple(roles), ticked)
        self._show_roles()

    def _show_roles(self) -> None:
        for picker, role in zip(self.pickers, self.cells.choice.roles, strict=False):
            picker.ground = PLAIN if role == "out" else CHOSEN
            if picker.value != role:
                picker.offer(_role_names(), role)

    def _change(self, roles: tuple[Role, ...], ticked: frozenset[int]) -> None:
        self.cells.choice = replace(self.cells.choice, roles=roles, ticked=ticked)
        self.viewport().update()
        self.verticalHeader().viewport().update()
        self._on_change()
