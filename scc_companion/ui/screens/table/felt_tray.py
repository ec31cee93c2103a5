"""The tray for virtual dice: the felt, and a button on each die where it lies."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import DICE, ROLLS
from scc_companion.i18n import _
from scc_companion.table import actions
from scc_companion.table.view import View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.die import Act, Die
from scc_companion.ui.screens.table.felt import Felt
from scc_companion.ui.screens.table.tray import caption_for, show_loose, written_out
from scc_companion.ui.services.speaker import Speaker
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.gestures import DRAGS
from scc_companion.ui.widgets.tumbling.painter import outline

# The dice lie still a moment before the host says what they show.
_TUMBLING_SHARE = 0.95


def _key(visible: VisibleState, roll: int) -> int:
    """The throws of a game follow each other, from a start of its own, so that none comes again soon."""
    game = visible.game
    first = game.started.minute * 60 + game.started.second if game.started else 0
    return first + (visible.round * len(game.players) + visible.seat) * ROLLS + roll


class _LyingDie(Die):
    def draw_body(self, painter: QPainter, box: QRectF) -> None:
        """The felt draws the die itself."""


class FeltTray(Felt):
    # What is written on the felt once the dice have left it. Before the first roll it shows the cup.
    sum: str | None = None

    def __init__(self, speaker: Speaker, parent: QWidget, act: Act) -> None:
        super().__init__(speaker, parent)
        self.dice: list[Die] = [_LyingDie(self, partial(act, actions.Pick(place))) for place in range(DICE)]
        for die in self.dice:
            die.setProperty(DRAGS, True)
            die.hide()
        self.flicked.connect(lambda: self.to_throw and act(actions.Roll()))

    def show_view(self, view: View) -> None:
        visible, rolls = view.visible, view.visible.turn.rolls
        self.to_throw = visible.turn.dice_to_throw if visible.can_roll else 0
        self.setAccessibleName(_("Rolling…") if view.flight else " ".join(caption_for(visible)))
        for place, die in enumerate(self.dice):
            face = visible.loose[place] if place < len(visible.loose) and not view.flight else None
            die.setVisible(face is not None)
            die.allow_taps(not visible.player.computer and visible.phase is not Phase.TUMBLE)
            if face:
                show_loose(die, face, visible, tapped=place == view.tapped)
        if flight := view.flight:
            self.throw(flight.faces, _key(visible, len(rolls) + 1), flight.seconds * _TUMBLING_SHARE)
        else:
            self.lay(rolls[-1].faces if rolls else (), _key(visible, len(rolls)))
            self.ring(visible)
        self._place()

    def ring(self, visible: VisibleState, leaving: Collection[int] = (), in_places: bool = True) -> None:
        """The dice that are ``leaving`` for their places lie among the loose ones until they go."""
        self.sum = (written_out(visible) if in_places else "") if visible.turn.rolls else None
        loose = [place for place, face in enumerate(visible.loose) if face]
        self.show_only([*loose, *leaving], leaving)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        at_rest = self._throw.poses(self._throw.seconds) if self._throw else []
        for die, pose in zip(self.dice, at_rest, strict=False):
            die.setGeometry(outline(QRectF(self.rect()), pose).boundingRect().toAlignedRect())

    def draw_empty(self, painter: QPainter, box: QRectF) -> None:
        middle = paint.inset(box, box.height() / 4)
        if self.sum is None:
            paint.draw_picture(painter, middle, "cup")
        else:
            text.draw_text(painter, middle, self.sum, middle.height() / 2, "on_dark", "bold")
