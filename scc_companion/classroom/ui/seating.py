"""A class at its tables: children swap places or move, and each has a level."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QSizePolicy

from scc_companion.classroom.classes import CLASSES, WORKSHEET_LEVELS, SchoolClass, save_class, saved_classes
from scc_companion.classroom.lessons import saved_lessons
from scc_companion.classroom.sheets.worksheet import level_names
from scc_companion.game import MAX_PLAYERS, names
from scc_companion.game.seating import TABLE_SIZES
from scc_companion.i18n import _
from scc_companion.sheets.request import MAX_NAMES, table_title
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import BLUE, CHOSEN, PLAIN, Button
from scc_companion.ui.widgets.choices import RadioGroup
from scc_companion.ui.widgets.inputs import Stepper
from scc_companion.ui.widgets.layout import Card, Scroll, column, grid, row
from scc_companion.ui.widgets.text import RemarkText, Text, note
from scc_companion.ui.widgets.theme import look

_LEVEL_STYLES = {1: PLAIN._replace(fill="pale_green"), 2: PLAIN, 3: PLAIN._replace(fill="pale_blue")}
_MOST_ACROSS = 4


class SeatingScreen(Screen):
    """Every change is saved at once."""

    def __init__(self, shell: Shell, key: str) -> None:
        super().__init__(shell, _("Tables and levels"))
        self._key = key
        self._class = SchoolClass()
        # The place of the child who waits for another place.
        self._picked: int | None = None
        self._names: list[Button] = []
        self._levels: list[Button] = []
        self._moves: list[Button] = []
        self._shape: list[Sequence[int]] = []
        self._earlier: list[SchoolClass] = []
        self.undo = Button(_("Undo"), self._undo, size=18, height=38)
        self.size_stepper = Stepper(_("Table size"), TABLE_SIZES, self._class.table_size, self._resize)
        self.shuffle = Button(_("Shuffle"), self._shuffle, picture="cup", height=42)
        levels = {level: str(level) for level in WORKSHEET_LEVELS}
        self.everybody = RadioGroup(_("Level for all"), levels, 0, self._level_all, gap=4)
        self._hint, self._legend = RemarkText(colour="soft"), note()
        self._cards = column(gap=10)
        self._scroll = Scroll(self._cards)
        tables = Text(_("Table size")), self.size_stepper, self.shuffle
        top = row(*tables, None, Text(_("Level for all")), self.everybody), row((self._hint, 1), self.undo)
        self.setLayout(column(*top, (self._scroll, 1), self._legend, margin=20))
        self.refresh()

    def copier(self) -> Callable[[], Screen]:
        return partial(SeatingScreen, self.shell, self._key)

    def refresh(self) -> None:
        one = saved_classes(self.shell.store).get(self._key)
        if not one or len(one.children) > MAX_NAMES:
            one = SchoolClass()
        self._class, self._picked = one, None
        self._called = names.told_apart([child.name for child in one.children])
        self.undo.setEnabled(bool(self._earlier))
        self.size_stepper.show_value(one.table_size)
        levels = {child.level for child in one.children}
        self.everybody.show_value(levels.pop() if len(levels) == 1 else 0)
        ages = saved_lessons(self.shell.store).latest(self._key).ages
        meanings = level_names("adding" if ages == "5-7" else "chance").values()
        legend = _("Levels: {levels}. No child’s sheet shows its level.")
        self._legend.setText(legend.format(levels=", ".join(meanings)))
        if one.tables() != self._shape:
            self._lay_out(one.tables())
        self._show_children()

    def _lay_out(self, tables: list[Sequence[int]]) -> None:
        self._shape, self._names, self._levels, self._moves = tables, [], [], []
        cards = [self._card(number, table) for number, table in enumerate(tables, 1)]
        across = min(len(cards), 3 if len(cards) in (5, 6, 9) else round(_MOST_ACROSS / look.text_scale)) or 1
        self._cards.fill(grid(cards, across, gap=10), None)

    def _card(self, number: int, table: Sequence[int]) -> Card:
        name = _("Move to table {number}").format(number=number)
        move = Button(_("Move here"), partial(self._move, number - 1), CHOSEN, size=17, height=32, name=name)
        self._moves.append(move)
        # No long name widens its table, and none shifts under the pointer when a button appears.
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy.setRetainSizeWhenHidden(True)
        move.setSizePolicy(policy)
        seats = column(row(Text(table_title(number), 19, weight="bold"), (move, 1), gap=8), gap=4)
        for place in table:
            self._names.append(Button("", partial(self._pick, place), size=19, height=40))
            self._levels.append(Button("", partial(self._next_level, place), size=19, height=40).repeating())
            self._names[place].setSizePolicy(policy)
            seats.add(row((self._names[place], 1), self._levels[place], gap=4))
        return Card(column(seats, None, gap=0, margin=8))

    def _show_children(self) -> None:
        children, called = self._class.children, self._called
        for number, table in enumerate(self._shape, 1):
            self._moves[number - 1].setHidden(self._picked in (None, *table) or len(table) == MAX_PLAYERS)
            for place in table:
                child, name = children[place], called[place]
                style = BLUE if place == self._picked else PLAIN._replace(fill="page", weight="plain")
                self._names[place].set_content(name, style, name=f"{name}, {table_title(number)}")
                level = _("{name}: level {level}").format(name=name, level=child.level)
                self._levels[place].set_content(str(child.level), _LEVEL_STYLES[child.level], name=level)
        if self._picked is None:
            self._hint.setText(_("Choose a name to move or swap it, or a number to change the level."))
        else:
            hint = _("Where does {name} go? Choose a table, or a name to swap with.")
            self._hint.setText(hint.format(name=called[self._picked]))

    def _pick(self, place: int) -> None:
        first, children = self._picked, list(self._class.children)
        if first is None or first == place:
            self._picked = place if first is None else None
            self._show_children()
            self.shell.announce(self._hint.text())
            return
        children[first], children[place] = children[place], children[first]
        self._change(children=tuple(children))
        swapped = _("{name} and {other} have swapped places.")
        self.shell.announce(swapped.format(name=self._called[place], other=self._called[first]))

    def _move(self, table: int) -> None:
        assert self._picked is not None
        moved = self._class.moved(self._picked, table)
        place = self._shape[table][-1] + (self._picked > self._shape[table][-1])
        self._change(children=moved.children, seating=moved.seating)
        seat = self._names[place]
        seat.setFocus()
        self.shell.announce(seat.accessibleName())
        # Only once the table has grown.
        QTimer.singleShot(30, seat, lambda: self._scroll.ensureWidgetVisible(seat))

    def _resize(self, size: int) -> None:
        self._change(table_size=size, seating=())

    def _next_level(self, place: int) -> None:
        children = list(self._class.children)
        children[place] = replace(children[place], level=children[place].level % len(WORKSHEET_LEVELS) + 1)
        self._change(children=tuple(children))
        self.shell.announce(self._levels[place].accessibleName())

    def _level_all(self, level: int) -> None:
        self._change(children=tuple(replace(child, level=level) for child in self._class.children))

    def _shuffle(self) -> None:
        self._change(children=tuple(random.sample(self._class.children, len(self._class.children))))

    def _change(self, **fields: object) -> None:
        self._earlier.append(self._class)
        self._save(**fields)

    def _save(self, **fields: Any) -> None:
        store = self.shell.store
        store.open(CLASSES).reload()  # Another window may have changed or deleted the class meanwhile.
        if one := saved_classes(store).get(self._key):
            save_class(store, self._key, replace(one, **fields))
        self.refresh()

    def _undo(self) -> None:
        if self._earlier:
            one = self._earlier.pop()
            if not self._earlier and self.undo.hasFocus():
                self.shuffle.setFocus()
            self._save(children=one.children, seating=one.seating, table_size=one.table_size)
            self.shell.announce(_("Undone."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._undo()
        elif event.key() == Qt.Key.Key_Escape and self._picked is not None:
            self._pick(self._picked)
        else:
            super().keyPressEvent(event)
