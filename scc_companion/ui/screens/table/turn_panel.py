"""The left side of the table: the turn in play."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import CREW_SIZE, Hand
from scc_companion.table import actions
from scc_companion.table.remark import Cue
from scc_companion.table.view import Flight, View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.controls import Controls, ScoreRow
from scc_companion.ui.screens.table.felt_tray import FeltTray
from scc_companion.ui.screens.table.headline import Headline
from scc_companion.ui.screens.table.message_line import MessageLine
from scc_companion.ui.screens.table.moving_dice import DieMove, MovingDice
from scc_companion.ui.screens.table.places import Places
from scc_companion.ui.screens.table.race import Race
from scc_companion.ui.screens.table.score_pad import ScorePad
from scc_companion.ui.screens.table.tray import Tray
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.theme import look

if TYPE_CHECKING:
    from scc_companion.ui.screens.camera.live_view import LiveView

_PIP_MS = 700
_BECKON_MS = 1500
_SLIDE_MS = 340
# After a throw, for each second that it took.
_BOARDING_MS = 750
_HEIGHT = 710


class TurnPanel(Widget):
    def __init__(self, parent: QWidget, act: Callable[[actions.Action], object]) -> None:
        super().__init__(parent)
        self.headline = Headline(self)
        self.places = Places(self, act)
        self.race = Race(self)
        self.message_line = MessageLine(self, act)
        self.felt, self._row_tray = FeltTray(self, act), Tray(self, act)
        # The one that suits the dice of this turn.
        self.tray: FeltTray | Tray = self.felt
        self.controls = Controls(self, act)
        self.scores = ScoreRow(
            self, lambda score: act(actions.Score(score)), lambda: act(actions.SetWay("scores"))
        )
        self.pad = ScorePad(self, act)
        # Made by the screen when the camera is first used.
        self.live_view: LiveView | None = None
        self._watching = False
        self.moving = MovingDice(self, self._show_boarding)
        self.controls.roll.pressed.connect(self.felt.pick_up)
        self.controls.roll.released.connect(self.felt.let_go)
        self.counting = Motion(self, self._count_frame)
        self._beckon = Motion(self, self._beckon_frame)
        self._shown: VisibleState | None = None
        self._asking = False
        self._flight: Flight | None = None
        # The top and the height of each part that is on show.
        self._rows: dict[QWidget, tuple[int, int]] = {}

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _rows_for(self, view: View) -> dict[QWidget, tuple[int, int]]:
        """The answers to a question take the room of the tray or of the race. The controls never move."""
        visible = view.visible
        if not visible.shows_dice:
            return {
                self.headline: (0, 72),
                self.race: (82, 186 if view.asking else 330),
                self.message_line: (274, 208) if view.asking else (418, 68),
                self.pad: (490, 220),
            }
        if visible.virtual and not view.asking:
            return self._rows_around_felt(view)
        rows: dict[QWidget, tuple[int, int]] = {
            self.headline: (0, 72),
            self.places: (78, 250),
            self.message_line: (338, 210 if view.asking else 76),
        }
        if not view.asking:
            rows[self.tray] = (424, 126)
        if view.camera:
            adding = visible.phase is Phase.ADD
            return (
                rows
                | {self.controls: (558, 86 if adding else 152)}
                | ({self.scores: (652, 58)} if adding else {})
            )
        # A child's answers will need the room of the row of scores.
        rows[self.controls] = (558, 86 if visible.offers_scores or visible.does_tasks else 152)
        return rows | ({self.scores: (652, 58)} if visible.offers_scores else {})

    def _rows_around_felt(self, view: View) -> dict[QWidget, tuple[int, int]]:
        """A pointing hand comes between the felt and the buttons, so then the message is above the felt."""
        felt, message = (272, 204) if view.supervised else (208, 564)
        rows: dict[QWidget, tuple[int, int]] = {
            self.headline: (0, 72),
            self.places: (76, 124),
            self.felt: (felt, 352),
            self.message_line: (message, 64),
        }
        if view.visible.phase is not Phase.ADD:
            return rows | {self.controls: (628, 82)}
        return rows | {self.scores: (632, 78)} | ({} if view.supervised else {self.controls: (message, 64)})

    def _place(self) -> None:
        unit = self.height() / _HEIGHT
        for part in (self.places, self.race, self.felt, self._row_tray, self.controls, self.scores, self.pad):
            part.setVisible(part in self._rows)
        for widget, (top, height) in self._rows.items():
            widget.setGeometry(0, round(top * unit), self.width(), round(height * unit))
        if self.controls in self._rows and self._rows[self.controls] == self._rows[self.message_line]:
            self.message_line.resize(self.controls.go.x() - look.px(10), self.message_line.height())
        if self.live_view:
            if self._watching:
                row, width = self.controls.geometry(), round(self.width() * 0.35)
                self.live_view.setGeometry(row.adjusted(0, 0, width - row.width() - look.px(12), 0))
                self.controls.setGeometry(row.adjusted(width, 0, 0, 0))
            self.live_view.setVisible(self._watching)

    def show_view(self, view: View) -> None:
        visible, before, cue, tapped = view.visible, self._shown, view.cue, view.tapped
        self.message_line.show_view(view)
        self.headline.show_view(view)
        if self.live_view and view.camera:
            self.live_view.enlarge(view.camera.enlarged)
        if (visible, view.asking) == (before, self._asking) and cue is Cue.NONE:
            return  # Whatever is moving goes on.
        self.moving.motion.finish()
        flown, self._flight = self._flight, view.flight
        self._shown, self._asking = visible, view.asking
        self.tray = self.felt if visible.virtual else self._row_tray
        self._beckon.stop()
        self.counting.stop()
        if (layout := (self._rows_for(view), view.camera is not None)) != (self._rows, self._watching):
            self._rows, self._watching = layout
            self._place()
        if not visible.shows_dice:
            self.race.show_game(visible.game, visible.seat)
            return
        self.places.show_state(visible)
        if not (flown and view.flight):
            self.tray.show_view(view)
        self.controls.show_state(visible, view.asking)
        self.scores.show_state(visible, view.asking)
        if cue is Cue.LAND and before and visible.turn.rolls:
            milliseconds = round(_BOARDING_MS * flown.seconds) if flown else _SLIDE_MS
            self.moving.slide(self._arrivals(before, visible), milliseconds, in_order=bool(flown))
        elif cue is Cue.REFUSE and tapped is not None and (face := visible.loose[tapped]) in visible.crew:
            die = self.tray.dice[tapped]
            target = self.places.crew[visible.crew.index(face or 0)].dice[0]
            self.moving.bounce(DieMove(die, target, die.look))
            self._beckon.play(_BECKON_MS)
        elif cue is Cue.COUNT:
            self.counting.play(_PIP_MS * (min(visible.hand.cargo) + 1), essential=True)

    def _show_boarding(self, waiting: list[DieMove], due: int) -> None:
        """Each place lights up as its die arrives, and the cargo once both are there."""
        assert self._shown
        visible = self._shown
        self.felt.ring([self.felt.dice.index(move.source) for move in waiting], due)
        if due:
            turn = visible.turn.before_roll(len(visible.turn.rolls) - 1)
            aboard = min(CREW_SIZE, visible.hand.aboard + len(visible.hand.cargo) - due)
            hand = turn.hand if turn.hand.cargo else Hand(aboard)
            visible = replace(visible, phase=Phase.TUMBLE, turn=turn, hand=hand)
        self.places.show_state(visible)

    def _count_frame(self, share: float) -> None:
        if self._shown:
            small, large = sorted(self._shown.hand.cargo)
            lit = min(small, int(share * (small + 1)))
            self.places.count_on(self._shown.hand.cargo, lit)
            self.tray.count_on(large, lit)

    def _beckon_frame(self, share: float) -> None:
        if self._shown:
            self.places.beckon(self._shown.hand.aboard, share)

    def _arrivals(self, before: VisibleState, visible: VisibleState) -> list[DieMove]:
        """Match each die that has left the tray with the place that it has filled."""
        roll = visible.turn.rolls[-1]
        picking = before.phase is Phase.FIND and before.turn == visible.turn
        were_there = before.loose if picking else roll.faces
        were_aboard = before.hand.aboard if picking else visible.turn.hands[-2].aboard
        left = {place: face for place, face in enumerate(were_there) if face and visible.loose[place] is None}
        filled = [spot.dice[0] for spot in self.places.crew[were_aboard : visible.hand.aboard]]
        if visible.hand.cargo:
            filled += [die for die, held in zip(self.places.cargo.dice, roll.held, strict=True) if not held]
        flights = []
        for target in filled:
            place = next((place for place, face in left.items() if face == target.look.face), None)
            if place is not None:
                del left[place]
                flights.append(DieMove(self.tray.dice[place], target, target.look))
        return flights

    def target_of(self, action: actions.Action) -> QWidget:
        """The widget that does ``action``."""
        match action:
            case actions.Pick(place):
                return self.tray.dice[place]
            case actions.Hold(place):
                return self.places.cargo.dice[place]
            case actions.Score(score):
                return self.scores.buttons[score]
            case actions.Roll():
                return self.controls.roll
            case _:
                return self.controls.go
