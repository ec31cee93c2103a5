"""A brief flourish over the table for a full crew, the best cargo and a new leader. It takes no input."""

from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import CREW_SIZE
from scc_companion.i18n import _
from scc_companion.narration.rules import in_sentence
from scc_companion.table.visible import VisibleState
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.motion import Motion, Overlay
from scc_companion.ui.widgets.ship import draw_burst
from scc_companion.ui.widgets.theme import look

_SHOW_MS = 950
_POP = QEasingCurve(QEasingCurve.Type.OutBack)


class Moment(NamedTuple):
    words: str
    picture: str
    # The picture that flies out all round.
    spark: str


def _turns_done(visible: VisibleState) -> int:
    return sum(player.rounds_done for player in visible.game.players)


def turn_moment(before: VisibleState, now: VisibleState) -> Moment | None:
    """What a step forward in a turn has brought: the best cargo, or else a full crew."""
    best = now.game.rules.best_score
    perfect = Moment(_("A perfect {score}!").format(score=best), "treasure", "award-gem")
    if _turns_done(now) == _turns_done(before) + 1 and before.seat < len(now.game.players):
        turn = now.game.players[before.seat].turn(before.round)
        if turn and turn.entered == best != before.cargo_sum:
            return perfect
    undone = len(now.turn.rolls) < len(before.turn.rolls) or _turns_done(now) < _turns_done(before)
    if undone or (now.round, now.seat) != (before.round, before.seat):
        return None
    if now.cargo_sum == best != before.cargo_sum:
        return perfect
    full = before.hand.aboard < now.hand.aboard == CREW_SIZE
    return Moment(_("A full crew!"), "crew", "star") if full else None


def lead_moment(before: VisibleState, now: VisibleState) -> Moment | None:
    """A turn has put one player in front in place of others. The end of the game has its own show."""
    game, onwards = now.game, _turns_done(now) > _turns_done(before)
    if not onwards or game.over or len(game.leaders) != 1 or before.game.leaders in ((), game.leaders):
        return None
    words = _("{name} takes the lead!").format(name=in_sentence(game.players[game.leaders[0]].name))
    return Moment(words, "hat-crown", "hat-crown")


class Flourish(Overlay):
    moment = Moment("", "", "")

    def __init__(self, parent: QWidget, size: int) -> None:
        """``size`` is that of the words."""
        super().__init__(parent)
        self._size = size

    def play(self, moment: Moment, over: QWidget, after: Motion | None = None) -> None:
        """It waits for ``after`` to stop, so that it covers no dice that are still on their way."""
        self.motion.finish()
        self.moment = moment
        box = QRect(0, 0, min(over.width(), look.px(620)), look.px(self._size * 6))
        # High on a large widget, whose middle has the sum.
        down = min(over.height() // 2, look.px(self._size * 1.9))
        box.moveCenter(over.mapTo(self.over, QPoint(over.width() // 2, down)))
        self.setGeometry(box)
        if after and after.running:
            after.stateChanged.connect(self._start, Qt.ConnectionType.SingleShotConnection)
        else:
            self._start()

    def _start(self) -> None:
        if self.moment.words:
            self.motion.play(_SHOW_MS)

    def end(self) -> None:
        """Also one that is still waiting."""
        self.motion.finish()
        self.moment = Flourish.moment

    def draw(self, painter: QPainter, box: QRectF) -> None:
        share, (words, picture, spark), size = self.motion.share, self.moment, look.text_px(self._size)
        height = size * 2.1
        width = min(self.width() * 0.86, text.block(words, size, "bold").width + height * 1.5)
        draw_burst(painter, box, spark, share)
        painter.setOpacity(min(1, (1 - share) * 6))
        painter.translate(box.center())
        grown = _POP.valueForProgress(min(1, share * 4))
        painter.scale(grown, grown)
        banner = QRectF(-width / 2, -height / 2, width, height)
        paint.draw_panel(painter, banner, palette.PALE_GOLD, palette.GOLD, self._size, 4)
        paint.draw_picture(painter, paint.square(banner.left() + height * 0.65, 0, height * 0.9), picture)
        room = banner.adjusted(height * 1.15, 0, -height * 0.25, 0)
        text.draw_text(painter, room, words, size, palette.INK, "bold")
