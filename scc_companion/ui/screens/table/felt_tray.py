"""The tray for virtual dice: the felt, and a button on each die where it lies."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import DICE, ROLLS
from scc_companion.i18n import _
from scc_companion.table import actions
from scc_companion.table.view import View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.die import Die
from scc_companion.ui.screens.table.tray import caption_for, draw_sum, show_loose, written_out
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.felt import Felt
from scc_companion.ui.widgets.gestures import DRAGS

# The dice lie still a moment before the host says what they show.
_TUMBLING_SHARE = 0.95


def _key(visible: VisibleState, roll: int) -> int:
    """The throws of a game follow each other, from a start of its own, so that none comes again soon."""
    game = visible.game
    first = game.started.minute * 60 + game.started.second if game.started else 0
    return first + (visible.round * len(game.players) + visible.seat) * ROLLS + roll


class _LyingDie(Die):
    """The felt draws the die itself."""

    def draw_body(self, painter: QPainter, box: QRectF) -> None:
        pass


class FeltTray(Felt):
    def __init__(self, parent: QWidget, act: Callable[[actions.Action], object]) -> None:
        super().__init__(parent)
        self.dice: list[Die] = [_LyingDie(self, partial(act, actions.Pick(place))) for place in range(DICE)]
        for die in self.dice:
            die.setProperty(DRAGS, True)
            die.hide()
        self._act = act
        self._visible: VisibleState | None = None
        self._count = 0
        self._in_places = True
        self._sum, self._counted = "", range(0)
        self.grabbed.connect(self.pick_up)
        self.flicked.connect(self._flick)

    def pick_up(self) -> bool:
        """Rattle the dice that would be thrown next. Returns whether there are any."""
        if (visible := self._visible) and visible.can_roll:
            self.rattle(visible.turn.dice_to_throw)
        return bool(visible and visible.can_roll)

    def _flick(self) -> None:
        if self._visible and self._visible.can_roll:
            self._act(actions.Roll())

    def show_view(self, view: View) -> None:
        self._visible = visible = view.visible
        rolls, caption = visible.turn.rolls, caption_for(visible)
        self._sum, self._counted = written_out(visible) if visible.hand.cargo else "", range(0)
        self.setAccessibleName(_("Rolling…") if view.flight else f"{caption.title} {caption.line}")
        if view.flight:
            self._count, key = 0, _key(visible, len(rolls) + 1)
            self.throw(view.flight.faces, key, view.flight.seconds * _TUMBLING_SHARE)
        else:
            self._count = len(visible.loose)
            self.lay(rolls[-1].faces if rolls else (), _key(visible, len(rolls)))
            self.ring(())
        for place, die in enumerate(self.dice):
            face = visible.loose[place] if place < self._count else None
            die.setVisible(face is not None)
            die.allow_taps(not visible.player.computer and visible.phase is not Phase.TUMBLE)
            if face:
                show_loose(die, face, visible, tapped=place == view.tapped)
        self._place()

    def ring(self, places: Collection[int], on_their_way: int = 0) -> None:
        """These dice are about to leave for their places, and until then lie among the loose ones."""
        self._in_places = not on_their_way
        loose = self._visible.loose if self._visible else ()
        self.show_only([place for place, face in enumerate(loose) if face or place in places], places)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        for place, die in enumerate(self.dice[: self._count]):
            die.setGeometry(self.box_of(place))

    def count_on(self, start: int, lit: int) -> None:
        self._counted = range(start, start + lit + 1)
        self.update()

    def draw_empty(self, painter: QPainter, box: QRectF) -> None:
        across, down = box.width() * 0.14, box.height() * 0.25
        middle = box.adjusted(across, down, -across, -down)
        if self._visible and not self._visible.turn.rolls:
            paint.draw_picture(painter, middle, "cup")
        elif self._in_places:
            draw_sum(painter, middle, self._sum, self._counted)
