"""The buttons of a turn: the big dice or Roll, Keep, and just the score, in a row or on the big pad."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import FACES, SCORES
from scc_companion.i18n import _
from scc_companion.narration.rules import worded
from scc_companion.table import actions
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.die import Act, Die, DieLook
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import BLUE, CHOSEN, GOLD, PLAIN, QUIET, Button, Style
from scc_companion.ui.widgets.layout import Shares, grid, row
from scc_companion.ui.widgets.theme import look


class Controls(Widget):
    def __init__(self, parent: QWidget, act: Act) -> None:
        super().__init__(parent)
        self.faces = {face: Die(self, partial(act, actions.Face(face))).repeating() for face in FACES}
        self.roll = Button("", partial(act, actions.Roll()), size=34, parent=self)
        # The Enter key leaves a child's sum alone straight after the dice, but a click means it.
        self._skips_sum = False
        self.go = Button("", size=24, parent=self)
        self.go.clicked.connect(lambda: act(actions.Go() if self._skips_sum else actions.Enter()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        # Beside the camera's picture the row is short and high, and the dice take two lines.
        lines = 2 if width < 4 * height else 1
        split, edge, across = round(width * (0.69 if lines == 1 else 0.48)), look.px(4), len(FACES) // lines
        side = min(height / lines, split / across)
        for number, die in enumerate(self.faces.values()):
            line, place = divmod(number, across)
            x = (side - edge) / 2 + place * (split - side + edge) / (across - 1)
            die.setGeometry(paint.square(x, height * (line + 0.5) / lines, side).toRect())
        self.roll.setGeometry(0, edge, split - edge, height - 2 * edge)
        left = split + look.px(10)
        self.go.setGeometry(left, edge, width - left, height - 2 * edge)

    def show_state(self, visible: VisibleState, asking: bool) -> None:
        """While the host is ``asking`` it keeps every tap for later, whatever lies on the table now."""
        takes_faces, tumbling = visible.takes_faces or asking, visible.phase is Phase.TUMBLE
        for face, die in self.faces.items():
            die.setVisible(not visible.virtual)
            die.setEnabled(takes_faces)
            name = _("Enter a {face}").format(face=face)
            die.show_as(DieLook(face, paint.WHITE_DIE if takes_faces else paint.IDLE_DIE), name)
        self.roll.setVisible(visible.virtual and visible.phase is not Phase.ADD)
        self.roll.setEnabled(visible.can_roll or (tumbling and not visible.player.computer))
        self.roll.set_content(_("Roll again") if visible.hand.cargo else _("Roll"), GOLD, picture="cup")

        waiting = tumbling or (visible.phase is Phase.THROW and not visible.hand.cargo)
        self.go.setEnabled(bool(visible.player.computer) or not waiting or asking)
        self._skips_sum = visible.phase is Phase.ADD and not (visible.in_doubt or asking)
        if visible.in_doubt:
            guess = visible.typed[visible.selected.place] if visible.selected else 0
            self.go.setEnabled(bool(guess))
            self.go.set_content(_("Yes, a {face}").format(face=guess) if guess else "…", GOLD, sign="tick")
        elif visible.player.computer:
            self.go.set_content(_("Hurry"), PLAIN, sign="arrow")
        elif waiting:
            self.go.set_content(worded(visible.game.rules, _("Keep treasure"), _("Keep cargo")), BLUE)
        elif visible.phase is Phase.THROW:
            self.go.set_content(_("Keep {score}").format(score=visible.cargo_sum), BLUE, picture="treasure")
        elif visible.phase is Phase.FIND:
            self.go.set_content(_("None of them"), PLAIN, picture=f"no-{visible.crew[visible.hand.aboard]}")
        elif visible.phase is Phase.ADD:
            self.go.set_content(_("Skip the sum"), PLAIN)
        else:
            self.go.set_content(_("Pass the dice"), GOLD, sign="arrow")


class _Score(Button):
    def state(self) -> object:
        return self.label, self._style, self.isEnabled()


class ScoreRow(Shares):
    """Sunk, and 2 to 12: just the score, the answer to a sum, or a correction."""

    def __init__(self, parent: QWidget, choose: Callable[[int], object], act: Act | None = None) -> None:
        """With ``act`` it is the table's, and is headed by a caption or by the way to the big pad."""
        self._caption = text.Text(_("Your answer"), 18, "soft")
        to_pad = partial(act, actions.SetWay("scores")) if act else None
        self.big_pad = Button(_("Just the scores"), to_pad, QUIET, size=17)
        self.buttons = {one: _Score(str(one or _("Sunk")), partial(choose, one), size=21) for one in SCORES}
        heads = [(self._caption, 33), (self.big_pad, 33)] if act else []
        scores = ((button, 10 if score else 23) for score, button in self.buttons.items())
        super().__init__(parent, row(*heads, *scores, gap=4))

    def show_state(self, visible: VisibleState, asking: bool) -> None:
        adding = visible.phase is Phase.ADD
        self.big_pad.setHidden(adding)
        self._caption.setVisible(adding)
        style, name = (CHOSEN, _("Answer {score}")) if adding else (PLAIN, _("Score {score}"))
        for score, button in self.buttons.items():
            possible = visible.can_throw or (adding and score not in {0, *visible.wrong_answers})
            button.setEnabled(possible or asking)
            button.set_content(button.label, style, name=name.format(score=score) if score else "")


class _PictureButton(Button):
    """The picture stands above the word."""

    def draw_content(self, painter: QPainter, box: QRectF, style: Style) -> None:
        inner = paint.inset(box, look.px(7))
        word = inner.adjusted(0, inner.height() * 0.68, 0, 0)
        paint.draw_picture(painter, inner.adjusted(0, 0, 0, -word.height()), self._picture)
        text.draw_text(painter, word, self.label, look.text_px(self._size), style.ink, "bold")


class ScorePad(Shares):
    """One tap enters a whole turn."""

    def __init__(self, parent: QWidget, act: Act) -> None:
        def button(score: int) -> Button:
            name, style = _("Score {score}").format(score=score), PLAIN._replace(edge="text")
            return Button(str(score), partial(act, actions.Score(score)), style, size=56, name=name)

        watery = PLAIN._replace(fill="pale_blue", hover="pale_gold")
        sunk = _PictureButton(_("Sunk"), partial(act, actions.Score(0)), watery, size=30, picture="sunk")
        dice = _PictureButton(_("Type dice"), partial(act, actions.SetWay("dice")), size=16, picture="cup")
        lines = grid([*map(button, SCORES[1:]), dice], 6, gap=8)
        super().__init__(parent, row((sunk, 1), (lines, 4), gap=10))
