"""The grid into which a paper game is typed: a line for each player, and a cell for each round."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from scc_companion.game import MAX_PLAYERS, MAX_ROUNDS, RuleError
from scc_companion.i18n import _
from scc_companion.logbook.paper import Line, Pad, game_of, is_block, read_block
from scc_companion.narration.rules import in_sentence
from scc_companion.ui.widgets.buttons import ENTER_KEYS
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import BoxLayout, Group, column, row
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

# More rounds than fit side by side are set in blocks of this many, one under another.
_BLOCK = 10


class GridField(Field):
    """Enter and the arrows lead to a neighbour, by lines and columns."""

    def __init__(self, content: str, go: Callable[[int, int], None]) -> None:
        super().__init__("", content)
        self._go = go

    def restyle(self) -> None:
        super().restyle()
        if self.alignment() & Qt.AlignmentFlag.AlignHCenter:
            self.setTextMargins(0, 0, 0, 0)

    def sizeHint(self) -> QSize:
        return QSize(look.px(30), look.px(54))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, whole = event.key(), self.selectedText() == self.text()
        scoring = bool(self.alignment() & Qt.AlignmentFlag.AlignHCenter)
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._go(1 if key == Qt.Key.Key_Down else -1, 0)
        elif (
            key in ENTER_KEYS or (scoring and key == Qt.Key.Key_Space) or (whole and key == Qt.Key.Key_Right)
        ):
            self._go(0, 1)
        elif whole and key == Qt.Key.Key_Left:
            self._go(0, -1)
        else:
            super().keyPressEvent(event)


def _label() -> Text:
    return Text("", 22).ignore_text_width()


class PaperGrid(Group):
    """It changes ``pad`` in place, and keeps one empty line at the end for another player."""

    focused = Signal(object)

    def __init__(self, pad: Pad, on_change: Callable[[], object], refuse: Callable[[str], object]) -> None:
        self._pad, self._on_change, self._refuse = pad, on_change, refuse
        # By line: the name, and then a cell for each round.
        self.fields: list[list[GridField]] = []
        self._totals: list[Text] = []
        # By line: the name again in each block after the first.
        self._names: list[list[Text]] = []
        self._blocks: list[tuple[range, BoxLayout]] = []
        self._lines = column(gap=18)
        super().__init__(self._lines)
        self.rebuild()

    def rebuild(self) -> None:
        rounds = range(self._pad.rounds)
        across = len(rounds) if len(rounds) <= MAX_ROUNDS else _BLOCK
        self.fields, self._totals, self._names = [], [], []
        self._blocks = [(rounds[first : first + across], column(gap=6)) for first in rounds[::across]]
        self._lines.fill(*(block for _rounds, block in self._blocks))
        for some, block in self._blocks:
            labels = [*(str(round + 1) for round in some), "" if some.start else _("Total")]
            heads = [Text(label, 18, "soft", "bold", "centre").ignore_text_width() for label in labels]
            block.add(self._row([Text(_("Name"), 18, "soft", "bold").ignore_text_width(), *heads]))
        self._update()

    def focus(self, line: int, place: int) -> None:
        """``place`` 0 is the name."""
        field = self.fields[line][place]
        field.setFocus()
        self.focused.emit(field)
        field.selectAll()

    def _row(self, cells: list[Text | GridField]) -> BoxLayout:
        name, *rounds, total = cells
        rounds += (_label() for _round in self._blocks[0][0][len(rounds) :])
        wide = 3 + len(rounds) // 10
        return row((name, wide), *((cell, 1) for cell in rounds), (total, wide - 2), gap=6 - len(rounds) // 5)

    def _add_line(self, number: int, line: Line) -> None:
        typed = [line.name, *map(line.cell, range(self._pad.rounds))]
        fields = [GridField(one, partial(self._go, number, place)) for place, one in enumerate(typed)]
        for place, field in enumerate(fields):
            field.textEdited.connect(partial(self._edited, number, place))
            if place:
                field.setAlignment(Qt.AlignmentFlag.AlignCenter)
                field.restyle()
        fields[0].setPlaceholderText(_("Another player"))
        total = Text("", 26, weight="bold", align="centre").ignore_text_width()
        self.fields.append(fields)
        self._totals.append(total)
        self._names.append([_label() for _block in self._blocks[1:]])
        names: list[Text | GridField] = [fields[0], *self._names[-1]]
        for name, (some, block) in zip(names, self._blocks, strict=True):
            cells = (fields[round + 1] for round in some)
            block.add(self._row([name, *cells, _label() if some.start else total]))
        for cell in (*fields, total):
            cell.show()  # At once, so that it can take the focus.

    def _update(self) -> None:
        lines = self._pad.lines
        if len(lines) < MAX_PLAYERS and (not lines or lines[-1].name or any(lines[-1].cells)):
            lines.append(Line())
        if new := list(enumerate(lines))[len(self.fields) :]:
            for number, line in new:
                self._add_line(number, line)
            self._on_change()
        try:
            game = game_of(self._pad)
            totals = dict(zip(self._pad.scored(), game.totals, strict=True))
        except RuleError:
            totals = {}
        for number, (line, (name, *cells)) in enumerate(zip(lines, self.fields, strict=True)):
            player = _("Player {number}").format(number=number + 1)
            name.setAccessibleName(player)
            for again in self._names[number]:
                again.setText(line.name)
            for round, cell in enumerate(cells):
                caption = _("{name}, round {round}")
                cell.setAccessibleName(caption.format(name=in_sentence(line.name) or player, round=round + 1))
            self._totals[number].setText(str(totals.get(number, "")))

    def _edited(self, number: int, place: int, typed: str) -> None:
        pasted = QApplication.clipboard().text()
        if is_block(pasted) and " ".join(pasted.split()) in " ".join(typed.split()):
            self._paste(number, place, pasted)
        else:
            self._pad.lines[number].put(place, typed)
            self._update()

    def _paste(self, number: int, place: int, pasted: str) -> None:
        lines, block = self._pad.lines, read_block(pasted)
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

    def _go(self, number: int, place: int, down: int, right: int) -> None:
        width = len(self.fields[0])
        number, place = divmod((number + down) * width + place + right, width)
        if 0 <= number < len(self.fields):
            self.focus(number, 1 if right > 0 and not place and self._pad.lines[number].name else place)
        elif right > 0:
            self.focusNextChild()
