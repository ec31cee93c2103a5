"""The table: it sends keys and taps to the host, and draws the host's view."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from scc_companion.game import Turn
from scc_companion.i18n import _
from scc_companion.narration.game import round_title
from scc_companion.table import actions
from scc_companion.table.host import Host
from scc_companion.table.remark import Cue
from scc_companion.table.view import View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.board import Scoreboard
from scc_companion.ui.screens.table.keys import action_for
from scc_companion.ui.screens.table.message_line import offer_labels
from scc_companion.ui.screens.table.moments import Flourish, lead_moment, turn_moment
from scc_companion.ui.screens.table.turn_panel import TurnPanel
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.layout import discard
from scc_companion.ui.widgets.theme import DESIGN_SIZE, look

if TYPE_CHECKING:
    from scc_companion.ui.screens.table.coach import CoachPanel
    from scc_companion.ui.screens.table.corrector import Corrector
    from scc_companion.ui.screens.table.game_over import GameOver

_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta)


class _Cover(Widget):
    """Lies unseen over the table while a person's dice are in the air. A click brings them to rest."""

    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent)
        self._host = host
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._host.act(actions.Cancel())


class TableScreen(Screen):
    def __init__(self, shell: Shell, host: Host) -> None:
        super().__init__(shell)
        assert host.view
        self.host, self.view = host, host.view
        self.turn_panel = TurnPanel(self, host.act)
        self.board = Scoreboard(self, self.open_cell, lambda: shell.show_screen("players"))
        self.turn_flourish, self.lead_flourish = Flourish(self, 40), Flourish(self, 24)
        self._shown = self.view.visible
        self.coach: CoachPanel | None = None
        # Each of these takes the place of the turn panel.
        self.game_over: GameOver | None = None
        self.corrector: Corrector | None = None
        # Beneath the scoreboard, with its height.
        self._side_panel: tuple[QWidget, int] | None = None
        # The last message that was spoken, and the turn that it was about.
        self._said: tuple[str, Turn] | None = None
        # What the last turn to be told so needed, and its seat.
        self._need_said: tuple[str, int | None] | None = None
        self._aboard = 0
        self._in_front = False
        self._cover = _Cover(self, host)
        # Space is down, and throws the dice when it comes up.
        self._rattling = False
        self.turn_panel.felt.rattled.connect(shell.speaker.rattle)
        self.turn_panel.felt.thrown.connect(shell.speaker.clatter)
        self.turn_panel.felt.silenced.connect(shell.speaker.stop_dice)
        self._stop_listening = host.listen(self._follow)
        self._place()

    def title(self) -> str:
        if self.game_over and self.game_over.number > 1:
            return _("Game {number} is over").format(number=self.game_over.number)
        visible = self.view.visible
        # While a finished turn still lies on the table, so does its round.
        return round_title(visible.game, visible.round if visible.phase is not Phase.OVER else None)

    def enter(self) -> None:
        self._in_front = True
        self.close_turn()

    def leave(self) -> None:
        self._in_front = False
        if self.host.view is self.view:  # Otherwise another game has come to the table.
            self.host.act(actions.Pause(True))

    def close_down(self) -> None:
        self._stop_listening()

    # Input

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = action_for(event)
        if self.corrector and (self.corrector.takes_score or not action):
            self.corrector.take_key(event)
        elif action:
            if not event.isAutoRepeat():
                if self.corrector:  # It shows the turn in play, which goes on.
                    self.close_turn()
                self.setFocus()
                self._take(action)
        elif self.view.can_cancel and event.key() not in _MODIFIER_KEYS:
            self.host.act(actions.Cancel())
        elif not (self.game_over and self.game_over.take_key(event)):
            event.ignore()

    def _take(self, action: actions.Action) -> None:
        self._throw()  # A quick typist's next key can come before Space is up.
        if isinstance(action, actions.Space) and self.view.visible.can_roll and not self.view.asking:
            self._rattling = self.turn_panel.felt.pick_up()
        else:
            self.host.act(action)

    def _throw(self) -> None:
        if self._rattling:
            self._stop_rattling()
            self.host.act(actions.Space())

    def _stop_rattling(self) -> None:
        self._rattling = False
        self.turn_panel.felt.let_go()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._throw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._stop_rattling()

    def stray_key(self, event: QKeyEvent) -> None:
        if action_for(event):
            self.keyPressEvent(event)

    def open_cell(self, round: int, seat: int) -> None:
        from scc_companion.ui.screens.table.corrector import Corrector

        if self.for_child:
            return
        visible = self.view.visible
        self._drop_corrector()
        if round == visible.round and seat in visible.can_take_dice and (round, seat) not in self.view.marked:
            self.close_turn()
            self.host.act(actions.HandOver(seat))
            return
        self.host.act(actions.Pause(True))
        self.corrector = Corrector(self, self.host, (round, seat), self.close_turn)
        self.host.refresh()
        self.corrector.first_stop.setFocus()

    def close_turn(self) -> None:
        self._drop_corrector()
        self.host.act(actions.Pause(False))
        self.setFocus()

    def _drop_corrector(self) -> None:
        if self.corrector:
            discard(self.corrector)
            self.corrector = None

    # Output

    def _follow(self, view: View | None) -> None:
        if view is None:
            return
        self.view = view
        if self.corrector and not self.corrector.follows(view.visible.game):
            self.close_turn()
        elif view.score_wanted:
            self.open_cell(*view.score_wanted)
        else:
            self.show_view(view)

    def show_view(self, view: View) -> None:
        visible, focused = view.visible, QApplication.focusWidget()
        over = visible.phase is Phase.OVER
        if view.camera and not self.turn_panel.live_view:
            self._add_live_view()
        if not over:
            self.turn_panel.show_view(view)
        in_play = None if over else (visible.round, visible.seat)
        outlined = self.corrector.spot if self.corrector else in_play
        can_take_dice = () if view.asking else visible.can_take_dice
        self.board.show_game(
            visible.game, outlined, None if over else visible.seat, can_take_dice, view.marked
        )
        self._show_game_over(view)
        self._show_coach(view)
        self._cover.setGeometry(self.rect())
        self._cover.setVisible(bool(view.flight) and not visible.player.computer)
        self._cover.raise_()
        self._place()
        # Qt hands the focus of a button that goes away to the next, where Enter would mean something else.
        if self._in_front and focused and not (focused.isVisible() and focused.isEnabled()):
            self.setFocus()
        self.shell.refresh_bar()
        before, self._shown = self._shown, visible
        if self._in_front:
            self._sound(view)
            self._speak(view, self._flourish(before, view))

    def _flourish(self, before: VisibleState, view: View) -> str:
        """Mark what has just happened. Returns the words that the message lacks."""
        visible, panel = view.visible, self.turn_panel
        if view.cue is Cue.START or visible.phase in (Phase.TUMBLE, Phase.OVER) or visible.typed:
            self.turn_flourish.motion.finish()
        elif moment := turn_moment(before, visible):
            self.turn_flourish.play(
                moment, panel.tray if visible.shows_dice else panel.race, panel.moving.motion
            )
        elif visible.seat != before.seat:
            self.turn_flourish.motion.finish()
        if view.cue is Cue.START or visible.phase is Phase.OVER:
            self.lead_flourish.motion.finish()
        elif moment := lead_moment(before, visible):
            self.lead_flourish.play(moment, self.board.rows[visible.game.leaders[0]])
            return moment.words
        return ""

    def _add_live_view(self) -> None:
        from scc_companion.ui.screens.camera.live_view import LiveView

        self.turn_panel.live_view = live = LiveView(self.turn_panel, self.shell.camera, keeps_score=True)
        live.setAccessibleName(_("The camera’s picture. Press to set up the camera."))
        live.clicked.connect(lambda: self.shell.show_screen("camera"))

    def _speak(self, view: View, lead: str) -> None:
        """Two rolls or two mistakes can have the same sentence, and each is to be heard."""
        said = view.message, view.visible.turn
        need = view.need, view.visible.game.current
        news = [lead, view.need if need != self._need_said else ""]
        if view.message and not view.flight and (said != self._said or view.cue is not Cue.NONE or any(news)):
            self._said, self._need_said = said, need
            tell = self.shell.speak if self._has_time_to_speak(view) else self.shell.announce
            tell(" ".join(filter(None, [view.spoken, *news, *offer_labels(view.offers)])))

    def _has_time_to_speak(self, view: View) -> bool:
        """Only at the slow pace does a computer wait for the voice between its rolls."""
        visible = view.visible
        midway = visible.player.computer and visible.turn.rolls and visible.phase is not Phase.OVER
        return not midway or self.shell.settings.pace == "slow"

    def _sound(self, view: View) -> None:
        visible, cue = view.visible, view.cue
        boarded, self._aboard = visible.hand.aboard > self._aboard, visible.hand.aboard
        if cue is Cue.PASS and visible.phase is Phase.OVER:
            self.shell.speaker.play("win")
        elif cue is Cue.LAND and visible.sunk:
            self.shell.speaker.play("sink")
        elif cue is Cue.RIGHT or (cue is Cue.LAND and visible.cargo_sum):
            self.shell.speaker.play("treasure")
        elif cue is Cue.LAND and boarded:
            self.shell.speaker.play("board")

    def make_game_over(self, view: View) -> "GameOver":
        from scc_companion.ui.screens.table.game_over import GameResult

        return GameResult(self, self.shell, view)

    def _show_game_over(self, view: View) -> None:
        over, shown = view.visible.phase is Phase.OVER, self.game_over
        if shown and not (over and shown.game == view.visible.game):
            discard(shown)
            self.game_over = None
        if over and not self.game_over:
            self.game_over = self.make_game_over(view)
            self.game_over.rearranged.connect(self._place)
            if view.cue is Cue.PASS:
                self.game_over.celebrate()
        if self.game_over:
            self.game_over.show_view(view)

    def _show_coach(self, view: View) -> None:
        if view.coach and not self.coach:
            from scc_companion.ui.screens.table.coach import CoachPanel

            self.coach = CoachPanel(self, self._place)
        if self.coach:
            self.coach.setVisible(view.coach is not None)
            if view.coach:
                self.coach.show_advice(view.coach, view.visible.hand.cargo)

    def set_side_panel(self, panel: QWidget, height: int) -> None:
        panel.setParent(self)
        self._side_panel = panel, height
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        edge, game = look.px(24), self.view.visible.game
        crowded = len(game.players) > 6 or game.rounds > 10
        side = look.px(470 if crowded else 416) + round((self.width() - look.px(DESIGN_SIZE[0])) * 0.45)
        left = QRect(edge, look.px(14), self.width() - side - 3 * edge, self.height() - look.px(34))
        front: QWidget = self.corrector or self.game_over or self.turn_panel
        for pane in (self.turn_panel, self.game_over, self.corrector):
            if pane:
                pane.setGeometry(left if pane is self.turn_panel else left.adjusted(0, look.px(8), 0, 0))
                pane.setVisible(pane is front)
        right = QRect(self.width() - side - edge, look.px(22), side, self.height() - look.px(42))
        covered = front is self.game_over and self.game_over.covers_board
        self.board.setHidden(covered)
        if covered:
            front.setGeometry(left.adjusted(0, look.px(8), right.right() - left.right(), 0))
        if self.coach and not self.coach.isHidden():
            height = self.coach.wanted_height()
            self.coach.setGeometry(right.left(), right.bottom() + 1 - height, side, height)
            right.setHeight(right.height() - height - look.px(12))
        if self._side_panel:
            panel, height = self._side_panel[0], look.px(self._side_panel[1])
            panel.setGeometry(right.left(), right.bottom() + 1 - height, side, height)
            right.setHeight(right.height() - height - look.px(12))
        self.board.setGeometry(right)
