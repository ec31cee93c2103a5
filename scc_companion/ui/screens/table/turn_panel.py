"""The left side of the table: the turn in play."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import CREW
from scc_companion.i18n import _
from scc_companion.session.scene import Action, Cue, Phase, Scene, Verb
from scc_companion.ui.screens.table.controls import Controls, ScoreRow
from scc_companion.ui.screens.table.headline import Headline
from scc_companion.ui.screens.table.moving_dice import DieMove, MovingDice
from scc_companion.ui.screens.table.places import Places
from scc_companion.ui.screens.table.tray import Tray
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

_TUMBLE_MS = 520
_PIP_MS = 700
_BECKON_MS = 1500
_HEIGHT = 710


class TurnPanel(Widget):
    def __init__(self, parent: QWidget, act: Callable[[Action], None], settle: Callable[[], None]) -> None:
        super().__init__(parent)
        self.headline = Headline(self)
        self.places = Places(self, act)
        self.message = Text("", 28, parent=self)
        self.offer = Button(_("Allow it in this game"), lambda: act(Action(Verb.ALLOW_HOLDING)), parent=self)
        self.offer.hide()
        self.tray = Tray(self, act)
        self.controls = Controls(self, act)
        self.scores = ScoreRow(
            self, lambda score: act(Action(Verb.SCORE, score)), _("Or just the score (+ key)")
        )
        self._settle = settle
        self._tumble = Motion(self, self._tumble_frame)
        self._flights = MovingDice(self)
        self.counting = Motion(self, self._count_frame)
        self._beckon = Motion(self, self._beckon_frame)
        self._shown: Scene | None = None
        self._no_score_row = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        unit, width = self.height() / _HEIGHT, self.width()
        rows: tuple[tuple[QWidget, int, int], ...] = (
            (self.headline, 0, 72),
            (self.places, 78, 274),
            (self.message, 357, 64),
            (self.tray, 426, 120),
            (self.controls, 558, 152 if self._no_score_row else 88),
            (self.scores, 660, 50),
        )
        for widget, top, height in rows:
            widget.setGeometry(0, round(top * unit), width, round(height * unit))
        if not self.offer.isHidden():
            self.offer.setGeometry(width - look.px(240), round(364 * unit), look.px(240), round(50 * unit))
            self.message.resize(width - look.px(252), self.message.height())

    def show_scene(self, scene: Scene, title: str, message: str, cue: Cue, tapped: int | None) -> None:
        self._flights.finish()
        self._beckon.stop()
        self.counting.stop()
        if scene.phase is not Phase.TUMBLE and self._tumble.running:
            self._tumble.stop()
            self.tray.tumble(1)
        self.headline.show_scene(scene, title)
        self.places.show_scene(scene)
        self.message.say(message, "blue" if cue in (Cue.NUDGE, Cue.REFUSE) else "text")
        self.tray.show_scene(scene, tapped)
        self.controls.show_scene(scene)
        self.scores.show_scene(scene)
        # A child's answers will need the room.
        no_score_row = not (scene.offers_scores or scene.little_sailor)
        if scene.offer_holding == self.offer.isHidden() or no_score_row != self._no_score_row:
            self._no_score_row = no_score_row
            self.offer.setVisible(scene.offer_holding)
            self._place()
        before, self._shown = self._shown, scene
        if cue is Cue.LAND and before:
            self._flights.slide(self._arrivals(before, scene))
        elif cue is Cue.REFUSE and tapped is not None and (face := scene.loose[tapped]) in CREW:
            die = self.tray.dice[tapped]
            target = self.places.crew[CREW.index(face or 0)].dice[0]
            self._flights.bounce(DieMove(die, target, die.look))
            self._beckon.play(_BECKON_MS)
        elif cue is Cue.COUNT:
            self.counting.play(_PIP_MS * (min(scene.hand.cargo) + 1), essential=True)

    def _count_frame(self, share: float) -> None:
        if self._shown:
            small, large = sorted(self._shown.hand.cargo)
            lit = min(small, int(share * (small + 1)))
            self.places.count_on(self._shown.hand.cargo, lit)
            self.tray.count_on(large, lit)

    def _beckon_frame(self, share: float) -> None:
        if self._shown:
            self.places.beckon(self._shown.hand.aboard, share)

    def start_tumble(self) -> None:
        self._tumble.play(_TUMBLE_MS)

    def _tumble_frame(self, share: float) -> None:
        self.tray.tumble(share)
        if share == 1:
            self._settle()

    def _arrivals(self, before: Scene, scene: Scene) -> list[DieMove]:
        """Match each die that has left the tray with the place that it has filled."""
        roll = scene.turn.rolls[-1]
        were_there = before.loose if before.phase is Phase.FIND else roll.faces
        left = {place: face for place, face in enumerate(were_there) if face and scene.loose[place] is None}
        filled = [spot.dice[0] for spot in self.places.crew[before.hand.aboard : scene.hand.aboard]]
        if scene.hand.cargo:
            filled += [die for die, held in zip(self.places.cargo.dice, roll.held, strict=True) if not held]
        flights = []
        for target in filled:
            place = next((place for place, face in left.items() if face == target.look.face), None)
            if place is not None:
                del left[place]
                flights.append(DieMove(self.tray.dice[place], target, target.look))
        return flights

    def target_of(self, action: Action) -> QWidget:
        """The widget that does ``action``."""
        match action.verb:
            case Verb.PICK:
                return self.tray.dice[action.value]
            case Verb.HOLD:
                return self.places.cargo.dice[action.value]
            case Verb.SCORE:
                return self.scores.buttons[action.value]
            case Verb.ROLL:
                return self.controls.roll
            case _:
                return self.controls.go
