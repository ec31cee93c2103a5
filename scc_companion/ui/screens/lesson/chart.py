"""Beside the lesson: the order of the dice in pictures, how far the child has come, and the voice."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.session.view import View
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.choices import Switch
from scc_companion.ui.widgets.layout import Card, Drawing, column, row
from scc_companion.ui.widgets.theme import look


class LessonChart(Card):
    def __init__(self, parent: QWidget, shell: Shell) -> None:
        self._shell = shell
        self._view: View | None = None
        order, voyage = Drawing(340, 372, self._draw_order), Drawing(370, 70, self._draw_voyage)
        self._voice = Switch(_("Read aloud"), shell.settings.voice, self._set_voice)
        speaker = Drawing(40, 40, partial(paint.draw_sign, name="speaker", colour="blue"))
        super().__init__(
            column(None, row(order), None, row(voyage), row(speaker, (self._voice, 1)), gap=4, margin=14)
        )
        self.setParent(parent)

    def show_view(self, view: View) -> None:
        self._view = view
        self.update()

    def _set_voice(self, on: bool) -> None:
        if on and (problem := self._shell.voice.problem()):
            self._voice.setChecked(False)
            self._shell.notify(problem)
        elif self._view:
            self._shell.remember(replace(self._shell.settings, voice=on))
            self._shell.speak(self._view.message)

    def _draw_order(self, painter: QPainter, box: QRectF) -> None:
        if not self._view:
            return
        hand, crew = self._view.scene.hand, self._view.scene.crew
        aboard, step = hand.aboard, box.height() / 4
        for number, picture in enumerate(("ship", "captain", "crew", "treasure")):
            line = QRectF(0, number * step, box.width(), step - look.px(6))
            if number == aboard:
                paint.draw_panel(painter, line, "pale_gold", palette.GOLD, width=3)
            middle, die = line.center().y(), step * 0.62
            if number < len(crew):
                paint.draw_die(
                    painter, paint.square(box.width() * 0.24, middle, die), crew[number], paint.GREEN_DIE
                )
            else:
                cargo = hand.cargo or (0, 0)
                for place, face in enumerate(cargo):
                    spot = paint.square(box.width() * (0.14 + 0.19 * place), middle, die)
                    paint.draw_die(painter, spot, face, paint.BLUE_DIE if face else paint.slot("blue"))
            paint.draw_sign(painter, paint.square(box.width() * 0.5, middle, step * 0.3), "arrow", "soft")
            paint.draw_picture(painter, paint.square(box.width() * 0.71, middle, step * 0.8), picture)
            if number < aboard:
                paint.draw_sign(
                    painter, paint.square(box.width() * 0.92, middle, step * 0.34), "tick", "green"
                )

    def _draw_voyage(self, painter: QPainter, box: QRectF) -> None:
        side, progress = (
            box.height() * 0.8,
            self._view.lesson.progress if self._view and self._view.lesson else 0,
        )
        sea = QRectF(0, box.bottom() - look.px(18), box.width(), look.px(14))
        paint.draw_panel(painter, sea, "pale_blue", radius=7)
        sailed = (box.width() - 2 * side) * progress
        paint.draw_panel(painter, QRectF(0, sea.top(), sailed + side, sea.height()), "blue", radius=7)
        paint.draw_picture(painter, QRectF(box.right() - side, 0, side, side), "trophy")
        paint.draw_picture(painter, QRectF(sailed, look.px(3), side, side), "ship")
