"""The table: it sends keys and taps to the host, and draws the host's view."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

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
from scc_companion.ui.widgets.layout import Group, column, discard, fill_share
from scc_companion.ui.widgets.theme import DESIGN_SIZE, look

if TYPE_CHECKING:
    from scc_companion.ui.screens.table.coach import CoachPanel
    from scc_companion.ui.screens.table.corrector import Corrector
    from scc_companion.ui.screens.table.game_over import GameOver

_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta)


class TableScreen(Screen):
    def __init__(self, shell: Shell, host: Host) -> None:
        super().__init__(shell)
        assert host.view
        self.host, self.view = host, host.view
        self.turn_panel = TurnPanel(self, shell, host.act)
        self.board = Scoreboard(self.open_cell, lambda: shell.show_screen("players"))
        self._right_column = column((self.board, 490))
        self._right = Group(self._right_column, self)
        self.turn_flourish, self.lead_flourish = Flourish(self, 40), Flourish(self, 24)
        self._shown = self.view.visible
        self.coach: CoachPanel | None = None
        # Each of these takes the place of the turn panel.
        self.game_over: GameOver | None = None
        self.corrector: Corrector | None = None
        # What was last spoken: the message with its turn, and what is needed with its seat.
        self._said: tuple[object, object] = None, None
        self._in_front = False
        # Space is down, and throws the dice when it comes up.
        self._rattling = False
        self._stop_listening = host.listen(self._follow)

    def title(self) -> str:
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
        self._let_go()  # A quick typist's next key can come before Space is up.
        if isinstance(action, actions.Space) and self.view.visible.can_roll and not self.view.asking:
            self._rattling = True
            self.turn_panel.felt.pick_up()
        else:
            self.host.act(action)

    def _let_go(self, throw: bool = True) -> None:
        if self._rattling:
            self._rattling = False
            self.turn_panel.felt.let_go()
            if throw:
                self.host.act(actions.Space())

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._let_go()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._let_go(throw=False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.view.flight and not self.view.visible.player.computer:
            self.host.act(actions.Cancel())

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
        if self.corrector and self.corrector.game != view.visible.game:  # As after an undo.
            self.close_turn()
        elif view.score_wanted:
            self.open_cell(*view.score_wanted)
        else:
            self.show_view(view)

    def show_view(self, view: View) -> None:
        visible, focused = view.visible, QApplication.focusWidget()
        over = visible.phase is Phase.OVER
        if not over:
            self.turn_panel.show_view(view)
        outlined = self.corrector.spot if self.corrector else None if over else (visible.round, visible.seat)
        seat, can_take_dice = None if over else visible.seat, () if view.asking else visible.can_take_dice
        self.board.show_game(visible.game, outlined, seat, can_take_dice, view.marked)
        self._show_game_over(view)
        self._show_coach(view)
        # While a person's dice are in the air, every click comes to the screen, and brings them to rest.
        in_the_air = bool(view.flight) and not visible.player.computer
        for part in (self.turn_panel, self._right):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, in_the_air)
        self.restyle()
        # Qt hands the focus of a button that goes away to the next, where Enter would mean something else.
        if self._in_front and focused and not (focused.isVisible() and focused.isEnabled()):
            self.setFocus()
        self.shell.refresh_bar()
        before, self._shown = self._shown, visible
        if self._in_front:
            self._sound(before, view)
            self._speak(view, self._flourish(before, view))

    def _flourish(self, before: VisibleState, view: View) -> str:
        """Mark what has just happened. Returns the words that the message lacks."""
        visible, panel = view.visible, self.turn_panel
        if view.cue is Cue.START or visible.phase in (Phase.TUMBLE, Phase.OVER) or visible.typed:
            self.turn_flourish.end()
        elif moment := turn_moment(before, visible):
            over = panel.tray if visible.shows_dice else panel.race
            self.turn_flourish.play(moment, over, panel.moving.motion)
        elif visible.seat != before.seat:
            self.turn_flourish.end()
        if view.cue is Cue.START or visible.phase is Phase.OVER:
            self.lead_flourish.end()
        elif moment := lead_moment(before, visible):
            self.lead_flourish.play(moment, self.board.rows[visible.game.leaders[0]])
            return moment.words
        return ""

    def _speak(self, view: View, lead: str) -> None:
        """Two rolls or two mistakes can have the same sentence, and each is to be heard."""
        visible = view.visible
        said = (view.message, visible.turn), (view.need, visible.game.current)
        news = [lead, view.need if said[1] != self._said[1] else ""]
        is_new = said[0] != self._said[0] or view.cue is not Cue.NONE or any(news)
        if view.message and is_new and not view.flight:
            self._said = said
            # Only at the slow pace does a computer wait for the voice between its rolls.
            midway = visible.player.computer and visible.turn.rolls and visible.phase is not Phase.OVER
            tell = self.shell.announce if midway and self.shell.settings.pace != "slow" else self.shell.speak
            tell(" ".join(filter(None, [view.spoken, *news, *offer_labels(view.offers)])))

    def _sound(self, before: VisibleState, view: View) -> None:
        visible, cue = view.visible, view.cue
        if cue is Cue.PASS and visible.phase is Phase.OVER:
            self.shell.speaker.play("win")
        elif cue is Cue.LAND and visible.sunk:
            self.shell.speaker.play("sink")
        elif cue is Cue.RIGHT or (cue is Cue.LAND and visible.cargo_sum):
            self.shell.speaker.play("treasure")
        elif cue is Cue.LAND and visible.hand.aboard > before.hand.aboard:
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
            self.game_over.rearranged.connect(self.restyle)
            if view.cue is Cue.PASS:
                self.game_over.celebrate()
        if self.game_over:
            self.game_over.show_view(view)

    def _show_coach(self, view: View) -> None:
        if view.coach and not self.coach:
            from scc_companion.ui.screens.table.coach import CoachPanel

            self.coach = CoachPanel()
            self._right_column.add(self.coach)
        if self.coach:
            self.coach.setVisible(view.coach is not None)
            if view.coach:
                self.coach.show_advice(view.coach, view.visible.hand.cargo)

    def set_side_panel(self, panel: QWidget, height: int) -> None:
        """Beneath the scoreboard."""
        fill_share(panel)
        self._right_column.add((panel, height))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        edge, game = look.px(24), self.view.visible.game
        crowded = len(game.players) > 6 or game.rounds > 10
        side = look.px(470 if crowded else 416) + round((self.width() - look.px(DESIGN_SIZE[0])) * 0.45)
        whole = self.rect().adjusted(edge, look.px(22), -edge, -look.px(20))
        front = self.corrector or self.game_over or self.turn_panel
        covered = front is self.game_over and self.game_over.covers_board
        top = -look.px(8) if front is self.turn_panel else 0
        front.setGeometry(whole.adjusted(0, top, 0 if covered else -side - edge, 0))
        for pane in filter(None, (self.turn_panel, self.game_over, self.corrector)):
            pane.setVisible(pane is front)
        self._right.setGeometry(whole.adjusted(whole.width() - side, 0, 0, 0))
        self._right.setHidden(covered)
