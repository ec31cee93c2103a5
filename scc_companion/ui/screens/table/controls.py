"""The buttons under the tray: the big dice or Roll, Keep, and just the score."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import FACES, SCORES
from scc_companion.i18n import _
from scc_companion.narration.rules import worded
from scc_companion.table import actions
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.die import Die, DieLook
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import BLUE, CHOSEN, GOLD, PLAIN, QUIET, Button
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look


class Controls(Widget):
    def __init__(self, parent: QWidget, act: Callable[[actions.Action], object]) -> None:
        super().__init__(parent)
        self.faces = {face: Die(self, partial(act, actions.Face(face))).repeating() for face in FACES}
        self.roll = Button("", partial(act, actions.Roll()), size=34, parent=self)
        # The Enter key leaves a child's sum alone straight after the dice, but a click means it.
        self._skips_sum = False
        self.go = Button(
            "", lambda: act(actions.Go() if self._skips_sum else actions.Enter()), size=24, parent=self
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        # Beside the camera's picture the row is short and high, and the dice take two lines.
        lines = 2 if width < 4 * height else 1
        split, edge, across = round(width * (0.69 if lines == 1 else 0.48)), look.px(4), len(FACES) // lines
        side = min(height / lines, split / across)
        for number, die in enumerate(self.faces.values()):
            line, column = divmod(number, across)
            x = (side - edge) / 2 + column * (split - side + edge) / (across - 1)
            die.setGeometry(paint.square(x, height * (line + 0.5) / lines, side).toRect())
        self.roll.setGeometry(0, edge, split - edge, height - 2 * edge)
        left = split + look.px(10)
        self.go.setGeometry(left, edge, width - left, height - 2 * edge)

    def show_state(self, visible: VisibleState, asking: bool) -> None:
        """While the host is ``asking`` it keeps every tap for later, whatever lies on the table now."""
        takes_faces = visible.takes_faces or asking
        for face, die in self.faces.items():
            die.setVisible(not visible.virtual)
            die.setEnabled(takes_faces)
            name = _("Enter a {face}").format(face=face)
            die.show_as(DieLook(face, paint.WHITE_DIE if takes_faces else paint.IDLE_DIE), name)
        self.roll.setVisible(visible.virtual and visible.phase is not Phase.ADD)
        self.roll.setEnabled(
            visible.can_roll or (visible.phase is Phase.TUMBLE and not visible.player.computer)
        )
        self.roll.set_content(_("Roll again") if visible.hand.cargo else _("Roll"), GOLD, picture="cup")

        waiting = visible.phase is Phase.TUMBLE or (visible.phase is Phase.THROW and not visible.hand.cargo)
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


class ScoreRow(Widget):
    """Sunk, and 2 to 12: just the score, the answer to a sum, or a correction."""

    def __init__(
        self,
        parent: QWidget | None,
        choose: Callable[[int], object],
        to_big_pad: Callable[[], object] | None = None,
    ) -> None:
        """At the table the row is headed by a caption, or by the button that calls ``to_big_pad``."""
        super().__init__(parent)
        self._headed = to_big_pad is not None
        self._caption = Text("", 18, "soft", parent=self)
        self.big_pad = Button(_("Just the scores"), to_big_pad, QUIET, size=17, parent=self)
        self.big_pad.hide()
        self.buttons = {
            score: _Score(str(score or _("Sunk")), partial(choose, score), size=21, parent=self)
            for score in SCORES
        }

    def resizeEvent(self, event: QResizeEvent) -> None:
        left = round(self.width() * 0.2) if self._headed else 0
        for head in (self._caption, self.big_pad):
            head.setGeometry(0, 0, max(0, left - look.px(6)), self.height())
        gap = look.px(4)
        unit = (self.width() - left + gap) / (len(SCORES) + 1.2)
        for number, button in enumerate(self.buttons.values()):
            start, end = (number + 1.2) * unit if number else 0, (number + 2.2) * unit
            button.setGeometry(left + round(start), 0, round(end) - round(start) - gap, self.height())

    def show_state(self, visible: VisibleState, asking: bool) -> None:
        adding = visible.phase is Phase.ADD
        self.big_pad.setHidden(adding)
        self._caption.setVisible(adding)
        self._caption.setText(_("Your answer"))
        for score, button in self.buttons.items():
            possible = visible.can_throw or (adding and score not in {0, *visible.wrong_answers})
            button.setEnabled(possible or asking)
            name = _("Answer {score}") if adding else _("Score {score}")
            button.set_content(
                button.label, CHOSEN if adding else PLAIN, name=name.format(score=score) if score else ""
            )
