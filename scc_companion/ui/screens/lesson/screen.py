"""Learn to play: the table screen, with a hand that points at what to do next."""

from functools import partial
from itertools import zip_longest
from math import pi, sin

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import Rules
from scc_companion.i18n import _
from scc_companion.session import actions
from scc_companion.session.host import Host
from scc_companion.session.view import LessonView, View
from scc_companion.ui.screens.lesson.chart import LessonChart
from scc_companion.ui.screens.table.game_over import GameOver
from scc_companion.ui.screens.table.screen import TableScreen
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.theme import look


class Pointer(Widget):
    """A ring round the target and a hand that taps at it a few times."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.target: QWidget | None = None
        self._ring = QRect()
        self._hand = QRectF()
        self._from_above = False
        self._lift = 0.0
        self._taps = Motion(self, self._tap)

    def point_at(self, target: QWidget | None, screen: QWidget) -> None:
        self.target = target
        self.setVisible(target is not None)
        if target is None:
            self._taps.stop()
            return
        edge, side = look.px(7), look.px(92)
        ring = QRect(target.mapTo(screen, QPoint()), target.size()).adjusted(-edge, -edge, edge, edge)
        self._from_above = ring.bottom() + side * 0.8 > screen.height()
        top = ring.top() - side + 2 * edge if self._from_above else ring.bottom() - 4 * edge
        hand = QRect(ring.center().x() - side // 2, top, side, side)
        whole = ring.united(hand.adjusted(0, -3 * edge, 0, 3 * edge))
        self.setGeometry(whole)
        self._ring, self._hand = ring.translated(-whole.topLeft()), QRectF(hand.translated(-whole.topLeft()))
        self.raise_()
        self._taps.play(3600)

    def _tap(self, share: float) -> None:
        self._lift = abs(sin(share * pi * 6)) * look.px(16)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.draw_panel(painter, QRectF(self._ring), None, palette.INK, 18, 8)
            paint.draw_panel(painter, paint.inset(QRectF(self._ring), look.px(2)), None, palette.GOLD, 16, 4)
            painter.translate(self._hand.center())
            painter.rotate(180 if self._from_above else 0)
            paint.draw_picture(painter, paint.square(0, self._lift, self._hand.width()), "hand")


class LessonScreen(TableScreen):
    def __init__(self, shell: Shell, rules: Rules) -> None:
        # A host of its own, so that the family's game stays on theirs.
        host = Host(shell.store, shell.host.surroundings)
        host.act(actions.Teach(rules))
        self._rules = rules
        self.pointers: list[Pointer] = []
        super().__init__(shell, host)
        self.chart = LessonChart(self, shell)
        self.pointers = [Pointer(self), Pointer(self)]
        self.turn_panel.counting.finished.connect(self._place)

    def title(self) -> str:
        return _("Learn to play")

    def close_down(self) -> None:
        super().close_down()
        self.host.close()

    def open_cell(self, round: int, seat: int) -> None:
        """The lesson's scores are not for changing."""

    @property
    def lesson(self) -> LessonView:
        assert self.view.lesson
        return self.view.lesson

    def make_game_over(self, view: View) -> GameOver:
        shell = self.shell
        versus = partial(shell.start, actions.PlayComputer(shell.chosen_table()))
        play = Button(_("Play the computer"), versus, GOLD, size=26, height=80, picture="bosun")
        again = Button(_("Once more"), lambda: shell.learn(self._rules), height=54)
        rows = [[play], [again, Button(_("Finish"), shell.back, height=54, sign="tick")]]
        return GameOver(self, view.scene.game, _("Now you know the game!"), self.lesson.closing_line, rows)

    def show_view(self, view: View) -> None:
        super().show_view(view)
        self.chart.show_view(view)
        # Only a button that a hand is on looks ready, for the sake of a child who cannot read.
        pointers = self.lesson.pointers
        self.turn_panel.controls.go.setEnabled(actions.Go() in pointers)
        self.turn_panel.controls.roll.setEnabled(actions.Roll() in pointers or not pointers)
        self.setFocus()

    def _place(self) -> None:
        super()._place()
        if not self.pointers:  # Still being built.
            return
        side = self.board.geometry()
        self.board.resize(side.width(), look.px(136))
        self.chart.setGeometry(side.adjusted(0, look.px(148), 0, 0))
        # The answer is shown only once the pips have been counted.
        shown = () if self.turn_panel.counting.running else self.lesson.pointers
        for pointer, action in zip_longest(self.pointers, shown):
            pointer.point_at(self.turn_panel.target_of(action) if action else None, self)
