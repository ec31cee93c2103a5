"""The dice of one past turn, roll by roll."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from scc_companion.game import DICE, Turn
from scc_companion.i18n import _
from scc_companion.logbook.counting import is_altered
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.theme import look


def remark(turn: Turn) -> str:
    """How a turn came by its score."""
    if turn.rolls and not turn.done:
        return _("This turn is still being played.")
    if turn.score is None:
        return _("This turn was missed, so it has no score.")
    if turn.entered is None:
        return _("The dice made {score}.").format(score=turn.score)
    if turn.ended:
        line = _("The dice made {thrown}, and the score was changed to {score}.")
    else:
        line = _("Entered as just the score: {score}.")
    line = line.format(thrown=sum(turn.hand.cargo), score=turn.score)
    return line + " " + _("It earns no award or record.") if is_altered(turn) else line


class TurnView(Canvas):
    def __init__(self, turn: Turn) -> None:
        super().__init__()
        self._turn = turn
        lines = (f"{self._label(n)}: {' '.join(map(str, roll.faces))}" for n, roll in enumerate(turn.rolls))
        self.setAccessibleName(". ".join(lines) or remark(turn))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(3, len(self._turn.rolls)) * look.px(48))

    def _label(self, number: int) -> str:
        return _("Roll {roll}").format(roll=number + 1)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        rolls = self._turn.rolls
        if not rolls:
            side = min(self.height(), look.px(220))
            picture = {None: "cup", 0: "sunk"}.get(self._turn.score, "treasure")
            paint.draw_picture(painter, paint.square(self.width() / 2, self.height() / 2, side), picture)
            return
        step = min(self.height() / len(rolls), self.width() / (DICE + 1.6), look.px(100))
        left, top = (self.width() - step * (DICE + 1.4)) / 2, (self.height() - step * len(rolls)) / 2
        for number in range(len(rolls)):
            self._draw_roll(painter, number, QRectF(left, top + number * step, step * 1.4, step))

    def _draw_roll(self, painter: QPainter, number: int, label: QRectF) -> None:
        """All five dice as they lay after that roll."""
        before, hand = self._turn.hands[number : number + 2]
        faces = self._turn.rolls[number].faces
        boarding = before.boarding(faces, self._turn.crew)
        dice = [(face, paint.GREEN_DIE) for face in self._turn.crew[: hand.aboard]]
        dice += [(face, paint.BLUE_DIE) for face in hand.cargo]
        if not hand.cargo:
            dice += [(face, paint.WHITE_DIE) for place, face in enumerate(faces) if place not in boarding]
        step = label.height()
        size = min(step * 0.4, look.text_px(22))
        text.draw_text(painter, label, self._label(number), size, "soft", align="left")
        for place, (face, style) in enumerate(dice):
            apart = 0.1 if style is paint.BLUE_DIE else -0.1  # A gap parts the cargo from the crew.
            die = paint.square(label.right() + step * (place + 0.5 + apart), label.center().y(), step * 0.84)
            paint.draw_die(painter, die, face, style)
