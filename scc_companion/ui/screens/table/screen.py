"""The table: it turns keys and taps into actions, and draws whatever the play then shows."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from scc_companion.courtesy import ask_for_room
from scc_companion.narration.game import round_title, turn_title
from scc_companion.session.play import Play
from scc_companion.session.scene import Action, Cue, Phase, Scene, Verb
from scc_companion.storage.settings import Table
from scc_companion.ui.screens.table.board import Scoreboard
from scc_companion.ui.screens.table.computer import ComputerSeats
from scc_companion.ui.screens.table.keys import action_for
from scc_companion.ui.screens.table.turn_panel import TurnPanel
from scc_companion.ui.shell.screen import Screen, Shell
from scc_companion.ui.widgets.layout import discard
from scc_companion.ui.widgets.theme import DESIGN_SIZE, look

if TYPE_CHECKING:
    from scc_companion.ui.screens.table.coach import CoachPanel
    from scc_companion.ui.screens.table.corrector import Corrector
    from scc_companion.ui.screens.table.game_over import GameOver


class TableScreen(Screen):
    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        self.play = play
        self.turn_panel = TurnPanel(self, self.act, play.settle)
        self.board = Scoreboard(self, self.open_turn, lambda: shell.run_command("players"))
        self.coach: CoachPanel | None = None
        # Each of these takes the place of the deck.
        self.game_over: GameOver | None = None
        self.corrector: Corrector | None = None
        self._computers = ComputerSeats(self, play, shell)
        self._said = ""
        self._aboard = 0
        self._in_front = False
        play.on_change = self._show
        self._place()

    def title(self) -> str:
        scene = self.play.scene
        # While a finished turn still lies on the table, so does its round.
        return round_title(scene.game, scene.round if scene.phase is not Phase.OVER else None)

    def headline(self, scene: Scene) -> str:
        return turn_title(scene.player)

    def table(self) -> Table | None:
        return Table.of(self.play.game)

    def enter(self) -> None:
        self._in_front = True
        self.close_turn()

    def leave(self) -> None:
        self._in_front = False
        self._computers.pause()
        self.play.settle()

    # Input

    def act(self, action: Action) -> None:
        ask_for_room()
        scene = self.play.scene
        if scene.player.computer and scene.phase is not Phase.OVER and action.verb in (Verb.GO, Verb.ROLL):
            self._computers.hurry()
        else:
            self.play.act(action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.corrector:
            self.corrector.take_key(event)
        elif action := action_for(event):
            if not event.isAutoRepeat():
                self.setFocus()
                self.act(action)
        elif not (self.game_over and self.game_over.take_key(event)):
            self.play.act(Action(Verb.CANCEL)) if self.play.typing_score else event.ignore()

    def stray_key(self, event: QKeyEvent) -> None:
        if action_for(event):
            self.keyPressEvent(event)

    def open_turn(self, round: int, seat: int) -> None:
        from scc_companion.ui.screens.table.corrector import Corrector

        self.play.settle()
        self._drop_corrector()
        self.corrector = Corrector(self, self.play, (round, seat), self.close_turn)
        self._show(Cue.NONE)
        self.corrector.field.setFocus()

    def close_turn(self) -> None:
        self._drop_corrector()
        self._show(Cue.NONE)
        self.setFocus()

    def _drop_corrector(self) -> None:
        if self.corrector:
            discard(self.corrector)
            self.corrector = None

    # Output

    def _show(self, cue: Cue) -> None:
        scene, message = self.play.scene, self.play.message
        focused = QApplication.focusWidget()
        if self.corrector and not self.corrector.follows(self.play.game):
            self._drop_corrector()
        over = scene.phase is Phase.OVER
        if not over:
            self.turn_panel.show_scene(scene, self.headline(scene), message, cue, self.play.tapped)
        in_play = None if over else (scene.round, scene.seat)
        marked = self.corrector.spot if self.corrector else in_play
        self.board.show_game(scene.game, marked, None if over else scene.seat)
        self._show_finale(scene, cue)
        self._show_coach(scene)
        self._place()
        # Qt hands the focus of a button that goes away to the next, where Enter would mean something else.
        if self._in_front and focused and not (focused.isVisible() and focused.isEnabled()):
            self.setFocus()
        self.shell.refresh_bar()
        if not self._in_front:
            return
        self._sound(scene, cue)
        if message and (message != self._said or cue is Cue.NUDGE):
            self._said = message
            new_turn = cue is Cue.PASS and not over
            self.shell.speak(
                f"{self.play.news} {self.headline(scene)}. {self.play.line}" if new_turn else message
            )
        if self.corrector:
            self._computers.pause()
        else:
            self._computers.follow(scene)
        if cue is Cue.TUMBLE:
            self.turn_panel.start_tumble()

    def _sound(self, scene: Scene, cue: Cue) -> None:
        boarded, self._aboard = scene.hand.aboard > self._aboard, scene.hand.aboard
        if cue is Cue.TUMBLE:
            self.shell.sound("roll")
        elif cue is Cue.PASS and scene.phase is Phase.OVER:
            self.shell.sound("win")
        elif cue is Cue.LAND and scene.sunk:
            self.shell.sound("sink")
        elif cue is Cue.RIGHT or (cue is Cue.LAND and scene.cargo_sum):
            self.shell.sound("treasure")
        elif cue is Cue.LAND and boarded:
            self.shell.sound("board")

    def make_finale(self, news: str) -> "GameOver":
        from scc_companion.ui.screens.table.game_over import game_finale

        return game_finale(self, self.shell, self.play.game, news)

    def _show_finale(self, scene: Scene, cue: Cue) -> None:
        over = scene.phase is Phase.OVER
        if self.game_over and not (over and self.game_over.game == scene.game):
            discard(self.game_over)
            self.game_over = None
        if over and not self.game_over:
            # A correction that ends the game says so.
            self.game_over = self.make_finale("" if cue is Cue.PASS else self.play.news)
            if cue is Cue.PASS:
                self.game_over.celebrate()

    def _show_coach(self, scene: Scene) -> None:
        wanted = scene.game.coach and scene.phase is not Phase.OVER
        if wanted and not self.coach:
            from scc_companion.ui.screens.table.coach import CoachPanel

            self.coach = CoachPanel(self, self._place)
        if self.coach:
            self.coach.setVisible(wanted)
            self.coach.show_scene(scene if wanted else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        edge, game = look.px(24), self.play.game
        crowded = len(game.players) > 6 or game.rules.rounds > 10
        side = look.px(470 if crowded else 416) + round((self.width() - look.px(DESIGN_SIZE[0])) * 0.45)
        left = QRect(edge, look.px(14), self.width() - side - 3 * edge, self.height() - look.px(34))
        front: QWidget = self.corrector or self.game_over or self.turn_panel
        for pane in (self.turn_panel, self.game_over, self.corrector):
            if pane:
                pane.setGeometry(left if pane is self.turn_panel else left.adjusted(0, look.px(8), 0, 0))
                pane.setVisible(pane is front)
        right = QRect(self.width() - side - edge, look.px(22), side, self.height() - look.px(42))
        if self.coach and not self.coach.isHidden():
            height = self.coach.wanted_height()
            self.coach.setGeometry(right.left(), right.bottom() + 1 - height, side, height)
            right.setHeight(right.height() - height - look.px(12))
        self.board.setGeometry(right)
