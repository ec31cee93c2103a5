"""The grid into which a paper game is typed: a line of cells for each player, lying as on the pad."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from scc_companion.game import MAX_PLAYERS, MAX_ROUNDS, RuleError
from scc_companion.i18n import _
from scc_companion.logbook.paper import MOST_PLAYERS_ACROSS, Line, Pad, game_of, read_block
from scc_companion.narration.rules import in_sentence
from scc_companion.ui.widgets.buttons import ARROWS, ENTER_KEYS
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import Scroll, column, row
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

_CELL_HEIGHT = 46


class GridField(Field):
    """Enter leads on along the player's line, and the arrows to a neighbour."""

    def __init__(self, content: str, scoring: bool, go: Callable[[int], None]) -> None:
        self._scoring, self._go = scoring, go
        super().__init__("", content)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def restyle(self) -> None:
        super().restyle()
        self.setTextMargins(0, 0, 0, 0)
        self.setMinimumWidth(look.px(30))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, whole = event.key(), self.selectedText() == self.text()
        if key in ENTER_KEYS or (self._scoring and key == Qt.Key.Key_Space):
            self._go(Qt.Key.Key_Enter)
        elif key in ARROWS and (whole or key in (Qt.Key.Key_Up, Qt.Key.Key_Down)):
            self._go(key)
        else:
            super().keyPressEvent(event)


class _Label(Text):
    """As tall as a field, so that the columns stay level."""

    def __init__(self, text: str, size: int = 18, colour: str = "soft") -> None:
        super().__init__(text, size, colour, "bold", "centre")
        self.ignore_text_width()

    def restyle(self) -> None:
        self.setFixedHeight(look.px(_CELL_HEIGHT))


class PaperGrid(Scroll):
    """It changes ``pad`` in place, and keeps one empty line at the end for another player."""

    def __init__(self, pad: Pad, refuse: Callable[[str], object]) -> None:
        self._pad, self._refuse = pad, refuse
        # By line: the name, and then a cell for each round.
        self.fields: list[list[GridField]] = []
        self._totals: list[Text] = []
        self._frame = column()
        super().__init__(column(self._frame, None))
        self.rebuild()

    def rebuild(self) -> None:
        self.fields, self._totals = [], []
        self._across = self._players_across()
        self._lines = row(gap=6) if self._across else column(gap=6)
        self._frame.fill(self._lines)
        labels = (_("Round"), *map(str, range(1, self._pad.rounds + 1)), _("Total"))
        self._lay([_Label(label) for label in labels], 2)
        self._update()

    def focus(self, line: int, place: int) -> None:
        """``place`` 0 is the name. The grid turns now if it has to, and never while a name is typed."""
        if self._across != self._players_across():
            self.rebuild()
        field = self.fields[line][place]
        field.setFocus()
        self.ensureWidgetVisible(field)
        field.selectAll()

    def _players_across(self) -> bool:
        players = sum(bool(line.name) for line in self._pad.lines)
        return players <= MOST_PLAYERS_ACROSS or self._pad.rounds > MAX_ROUNDS

    def _lay(self, cells: Sequence[QWidget], share: int) -> None:
        """Add a line: a column with that share of the width, or a row."""
        name, *rounds, total = cells
        if self._across:
            self._lines.add((column(*cells, gap=6), share))
        else:
            wide, gap = 3 + len(rounds) // 10, 6 - len(rounds) // 5
            self._lines.add(row((name, wide), *((cell, 1) for cell in rounds), (total, wide - 2), gap=gap))
        for cell in cells:
            cell.show()  # At once, so that it can take the focus.

    def _add_line(self, number: int, line: Line) -> None:
        typed = enumerate([line.name, *map(line.cell, range(self._pad.rounds))])
        fields = [GridField(one, place > 0, partial(self._go, number, place)) for place, one in typed]
        for place, field in enumerate(fields):
            field.textEdited.connect(partial(self._edited, number, place))
        fields[0].setPlaceholderText(_("Name"))
        fields[0].setCursorPosition(0)
        self.fields.append(fields)
        self._totals.append(_Label("", 26, "text"))
        self._lay([*fields, self._totals[-1]], 3)

    def _update(self) -> None:
        lines = self._pad.lines
        if len(lines) < MAX_PLAYERS and (not lines or lines[-1].name or any(lines[-1].cells)):
            lines.append(Line())
        for number in range(len(self.fields), len(lines)):
            self._add_line(number, lines[number])
        try:
            totals = dict(zip(self._pad.scored(), game_of(self._pad).totals, strict=True))
        except RuleError:
            totals = {}
        for number, (line, (name, *cells)) in enumerate(zip(lines, self.fields, strict=True)):
            player = _("Player {number}").format(number=number + 1)
            name.setAccessibleName(player)
            for round, cell in enumerate(cells):
                caption = _("{name}, round {round}")
                cell.setAccessibleName(caption.format(name=in_sentence(line.name) or player, round=round + 1))
            self._totals[number].setText(str(totals.get(number, "")))

    def _edited(self, number: int, place: int, typed: str) -> None:
        pasted = QApplication.clipboard().text()
        if re.search(r"[\t\n]", pasted.strip()) and " ".join(pasted.split()) in " ".join(typed.split()):
            self._paste(number, place, pasted)
        else:
            self._pad.lines[number].put(place, typed)
            self._update()

    def _paste(self, number: int, place: int, pasted: str) -> None:
        lines, block = self._pad.lines, read_block(pasted, self._across)
        if number + len(block) > MAX_PLAYERS:
            self._refuse(_("The table is full: up to {most} can play.").format(most=MAX_PLAYERS))
            block = []
        lines += (Line() for _line in range(number + len(block) - len(lines)))
        for line, new in zip(lines[number:], block, strict=False):
            line.name = new.name or line.name
            for at, cell in enumerate(new.cells, 1 if new.name else max(1, place)):
                line.put(at, cell)
        self.rebuild()
        self.focus(number, place)

    def _go(self, number: int, place: int, key: int) -> None:
        right, down = ARROWS.get(key, (0, 0))
        players, rounds = (right, down) if self._across else (down, right)
        onwards, length = 1 if key == Qt.Key.Key_Enter else rounds, len(self.fields[0])
        number, place = divmod((number + players) * length + place + onwards, length)
        if 0 <= number < len(self.fields):
            self.focus(number, 1 if onwards > 0 and not place and self._pad.lines[number].name else place)
        elif onwards > 0:
            self.focusNextChild()
