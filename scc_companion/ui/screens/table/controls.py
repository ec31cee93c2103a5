"""The buttons under the tray: the big dice or Roll, Keep, and just the score."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import CREW, FACES, SCORES
from scc_companion.i18n import _
from scc_companion.narration.rules import worded
from scc_companion.session.scene import Action, Phase, Scene, Verb
from scc_companion.ui.screens.table.die import Die, DieLook
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import BLUE, CHOSEN, GOLD, PLAIN, Button
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look


class Controls(Widget):
    def __init__(self, parent: QWidget, act: Callable[[Action], None]) -> None:
        super().__init__(parent)
        self.faces = {face: Die(self, partial(act, Action(Verb.DIE, face))).repeating() for face in FACES}
        self.roll = Button("", partial(act, Action(Verb.ROLL)), size=30, parent=self)
        self.go = Button("", partial(act, Action(Verb.GO)), size=24, parent=self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        split, edge = round(width * 0.69), look.px(4)
        for number, die in enumerate(self.faces.values()):
            side = min(height, split / len(FACES))
            x = side / 2 - edge + number * (split - side + edge) / (len(FACES) - 1)
            die.setGeometry(paint.square(x + edge / 2, height / 2, side).toRect())
        self.roll.setGeometry(0, edge, split - edge, height - 2 * edge)
        left = split + look.px(10)
        self.go.setGeometry(left, edge, width - left, height - 2 * edge)

    def show_scene(self, scene: Scene) -> None:
        can_roll = scene.can_throw and scene.turn.dice_to_throw > 0
        for face, die in self.faces.items():
            die.setVisible(not scene.virtual)
            die.setEnabled(can_roll)
            name = _("Enter a {face}").format(face=face)
            die.show_as(DieLook(face, paint.WHITE_DIE if can_roll else paint.IDLE_DIE), name)
        self.roll.setVisible(scene.virtual)
        self.roll.setEnabled(can_roll or (scene.phase is Phase.TUMBLE and not scene.player.computer))
        self.roll.dress(_("Roll again") if scene.hand.cargo else _("Roll"), GOLD, picture="cup")

        waiting = scene.phase is Phase.TUMBLE or (scene.phase is Phase.THROW and not scene.hand.cargo)
        self.go.setEnabled(bool(scene.player.computer) or not waiting)
        if scene.player.computer:
            self.go.dress(_("Hurry"), PLAIN, sign="arrow")
        elif waiting:
            self.go.dress(worded(scene.game.rules, _("Keep treasure"), _("Keep cargo")), BLUE)
        elif scene.phase is Phase.THROW:
            self.go.dress(_("Keep {score}").format(score=scene.cargo_sum), BLUE, picture="treasure")
        elif scene.phase is Phase.FIND:
            self.go.dress(_("None of them"), PLAIN, picture=f"no-{CREW[scene.hand.aboard]}")
        elif scene.phase is Phase.ADD:
            self.go.dress(_("Skip the sum"), PLAIN)
        else:
            self.go.dress(_("Pass the dice"), GOLD, sign="arrow")


class _Score(Button):
    def state(self) -> object:
        return self.label, self._style, self.isEnabled(), self.isChecked()


class ScoreRow(Widget):
    """Sunk, and 2 to 12: just the score, the answer to a sum, or a correction."""

    def __init__(self, parent: QWidget | None, choose: Callable[[int], object], caption: str = "") -> None:
        super().__init__(parent)
        self._caption = Text(caption, 18, "soft", parent=self)
        self.buttons = {
            score: _Score(str(score or _("Sunk")), partial(choose, score), size=21, parent=self)
            for score in SCORES
        }

    def resizeEvent(self, event: QResizeEvent) -> None:
        left = round(self.width() * 0.187) if self._caption.text() else 0
        self._caption.setGeometry(0, 0, max(0, left - look.px(6)), self.height())
        gap = look.px(4)
        unit = (self.width() - left + gap) / (len(SCORES) + 0.75)
        for number, button in enumerate(self.buttons.values()):
            start, end = (number + 0.75) * unit if number else 0, (number + 1.75) * unit
            button.setGeometry(left + round(start), 0, round(end) - round(start) - gap, self.height())

    def show_scene(self, scene: Scene) -> None:
        adding = scene.phase is Phase.ADD
        self.setVisible(scene.offers_scores)
        self._caption.setText(_("Your answer") if adding else _("Or just the score (+ key)"))
        for score, button in self.buttons.items():
            button.setEnabled(scene.can_throw or (adding and score not in {0, *scene.wrong_answers}))
            name = _("Answer {score}") if adding else _("Score {score}")
            button.dress(
                button.label, CHOSEN if adding else PLAIN, name=name.format(score=score) if score else ""
            )
