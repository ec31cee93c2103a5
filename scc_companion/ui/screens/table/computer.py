"""The computer's turns, one step at a time and at a pace that can be followed."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from scc_companion.game import Game
from scc_companion.session.play import Play
from scc_companion.session.scene import Phase, Scene
from scc_companion.ui.shell.screen import Shell

if TYPE_CHECKING:
    from scc_companion.coach.opponents import Decision
    from scc_companion.ui.shell.jobs import Job

PAUSE_MS = {"slow": 2600, "steady": 1500, "quick": 500}


class ComputerSeats(QObject):
    def __init__(self, parent: QObject, play: Play, shell: Shell) -> None:
        super().__init__(parent)
        self._play, self._shell = play, shell
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        self._job: Job | None = None
        # The value of the game in which the choice has been made and shown.
        self._decided: Game | None = None
        self._hurried: tuple[int, int] | None = None
        self._awaited: tuple[Game, Phase] | None = None

    def follow(self, scene: Scene) -> None:
        """Wait for the next step, if the turn on the table is a computer's."""
        if not scene.player.computer or scene.phase is Phase.OVER:
            self._hurried = None
            self.pause()
        elif (moment := (self._play.game, scene.phase)) != self._awaited:
            self.pause()
            self._awaited = moment
            if self._hurried == (scene.round, scene.seat):
                self._timer.start(0)
            elif scene.phase is not Phase.TUMBLE:
                reading = 1.6 if self._decided == scene.game else 1
                self._timer.start(round(PAUSE_MS[self._shell.settings.pace] * reading))

    def pause(self) -> None:
        self._timer.stop()
        self._awaited = None
        if self._job:
            self._job.cancel()

    def hurry(self) -> None:
        """Play the rest of this turn without waiting."""
        scene = self._play.scene
        self._hurried = (scene.round, scene.seat)
        if not (self._job and self._job.busy):
            self._timer.start(0)

    def _step(self) -> None:
        scene, game = self._play.scene, self._play.game
        if self._shell.voice.speaking and self._hurried != (scene.round, scene.seat):
            self._timer.start(200)
        elif scene.phase is Phase.TUMBLE:
            self._play.settle()
        elif (
            scene.phase is Phase.THROW
            and scene.hand.cargo
            and game != self._decided
            and scene.player.computer
        ):
            from scc_companion.coach.opponents import decide
            from scc_companion.ui.shell.jobs import Job

            level = scene.player.computer
            self._job = self._job or Job(self, "odds")
            self._job.start(lambda progress: decide(level, game), self._show_decision)
        else:
            self._play.move_for_computer()

    def _show_decision(self, decision: "Decision") -> None:
        from scc_companion.narration.coaching import decision_line

        game = self._play.game
        self._decided, self._awaited = game.hold(*decision.hold), None
        self._play.hold_for_computer(decision.hold, decision_line(game, decision))
