"""The left side of the table: the turn in play."""

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import CREW_SIZE, Hand
from scc_companion.i18n import _
from scc_companion.table import actions
from scc_companion.table.remark import Cue
from scc_companion.table.view import View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.controls import Controls, ScorePad, ScoreRow
from scc_companion.ui.screens.table.die import Act, Die
from scc_companion.ui.screens.table.headline import Headline
from scc_companion.ui.screens.table.message_line import MessageLine
from scc_companion.ui.screens.table.moving_dice import MovingDice
from scc_companion.ui.screens.table.places import Places
from scc_companion.ui.screens.table.race import Race
from scc_companion.ui.screens.table.tray import Tray
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.motion import Motion

if TYPE_CHECKING:
    from scc_companion.ui.screens.camera.live_view import LiveView
    from scc_companion.ui.screens.table.felt_tray import FeltTray

_PIP_MS, _BOUNCE_MS, _SLIDE_MS = 700, 750, 340
# After a throw, for each second that it took.
_BOARDING_MS = 750
_HEIGHT = 710
# Each part on show: its top and its height, and unless it is as wide as the panel, its sides in per cent.
_Rows = dict[QWidget, tuple[int, ...]]


class TurnPanel(Widget):
    def __init__(self, parent: QWidget, shell: Shell, act: Act) -> None:
        super().__init__(parent)
        self._shell, self._act = shell, act
        self.headline, self.places, self.race = Headline(self), Places(self, act), Race(self)
        self.message_line, self._row_tray = MessageLine(self, act), Tray(self, act)
        # The one that suits the dice of this turn.
        self.tray: FeltTray | Tray = self._row_tray
        self.controls, self.pad = Controls(self, act), ScorePad(self, act)
        self.scores = ScoreRow(self, lambda score: act(actions.Score(score)), act)
        self.moving, self.counting = MovingDice(self, self._show_boarding), Motion(self, self._count_frame)
        self._view: View | None = None
        self._rows: _Rows = {}
        for part in (self.places, self.race, self.tray, self.controls, self.scores, self.pad):
            part.hide()

    @cached_property
    def felt(self) -> "FeltTray":
        from scc_companion.ui.screens.table.felt_tray import FeltTray

        felt = FeltTray(self._shell.speaker, self, self._act)
        self.controls.roll.pressed.connect(felt.pick_up)
        self.controls.roll.released.connect(felt.let_go)
        return felt

    @cached_property
    def live_view(self) -> "LiveView":
        from scc_companion.ui.screens.camera.live_view import LiveView

        live = LiveView(self, self._shell.camera, keeps_score=True)
        live.setAccessibleName(_("The camera’s picture. Press to set up the camera."))
        live.clicked.connect(lambda: self._shell.show_screen("camera"))
        return live

    def _rows_for(self, view: View) -> _Rows:
        """The answers to a question take the room of the tray or of the race. The controls never move."""
        visible, adding = view.visible, view.visible.phase is Phase.ADD
        rows: _Rows = {self.headline: (0, 72)}
        if not visible.shows_dice:
            rows[self.race] = (82, 186 if view.asking else 330)
            return rows | {self.message_line: (274, 208) if view.asking else (418, 68), self.pad: (490, 220)}
        if visible.virtual and not view.asking:
            # A pointing hand comes between the felt and the buttons, so then the message is above the felt.
            felt, message = (272, 204) if view.supervised else (208, 564)
            rows |= {self.places: (76, 124), self.felt: (felt, 352), self.message_line: (message, 64)}
            if adding and not view.supervised:  # Beside the message is the button that skips the sum.
                rows |= {self.message_line: (message, 64, 0, 68), self.controls: (message, 64)}
            return rows | ({self.scores: (632, 78)} if adding else {self.controls: (628, 82)})
        rows |= {self.places: (78, 250), self.message_line: (338, 210 if view.asking else 76)}
        if not view.asking:
            rows[self.tray] = (424, 126)
        if adding or (visible.offers_scores and not view.camera):
            rows[self.scores] = (652, 58)
        line = 558, 86 if self.scores in rows else 152
        if view.camera:
            return rows | {self.live_view: (*line, 0, 34), self.controls: (*line, 35, 100)}
        return rows | {self.controls: line}

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place(self._rows)

    def _place(self, rows: _Rows) -> None:
        for part in self._rows.keys() - rows.keys():
            part.hide()
        self._rows, across, down = rows, self.width() / 100, self.height() / _HEIGHT
        for part, (top, height, *sides) in rows.items():
            left, right = sides or (0, 100)
            box = QRectF(left * across, top * down, (right - left) * across, height * down)
            part.setGeometry(box.toRect())
            part.show()

    def show_view(self, view: View) -> None:
        visible, cue, tapped, before = view.visible, view.cue, view.tapped, self._view
        self.message_line.show_view(view)
        self.headline.show_view(view)
        if view.camera:
            self.live_view.enlarge(view.camera.enlarged)
        self.tray = self.felt if visible.virtual else self._row_tray
        if (rows := self._rows_for(view)) != self._rows:
            self._place(rows)
        if before and (visible, view.asking) == (before.visible, before.asking) and cue is Cue.NONE:
            return  # Whatever is moving goes on.
        self.moving.motion.finish()
        self.counting.stop()
        self._view, flown = view, before.flight if before else None
        if not visible.shows_dice:
            self.race.show_game(visible.game, visible.seat)
            return
        self.places.show_state(visible)
        if not (flown and view.flight):
            self.tray.show_view(view)
        self.controls.show_state(visible, view.asking)
        self.scores.show_state(visible, view.asking)
        if cue is Cue.LAND and before and visible.turn.rolls:
            moves = self._arrivals(before.visible, visible)
            milliseconds = round(_BOARDING_MS * flown.seconds) if flown else _SLIDE_MS
            self.moving.start(moves, milliseconds, "in order" if flown else "together")
        elif cue is Cue.REFUSE and tapped is not None and visible.loose[tapped] in visible.crew:
            move = self.tray.dice[tapped], self.places.dice[visible.crew.index(visible.loose[tapped] or 0)]
            self.moving.start([move], _BOUNCE_MS, "bounce")
        elif cue is Cue.COUNT:
            self.counting.play(_PIP_MS * (min(visible.hand.cargo) + 1), essential=True)

    def _show_boarding(self, waiting: list[Die], due: int) -> None:
        """Each place lights up as its die arrives, and the cargo once both are there."""
        assert self._view
        visible = self._view.visible
        if due:
            turn = visible.turn.before_roll(len(visible.turn.rolls) - 1)
            aboard = min(CREW_SIZE, visible.hand.aboard + len(visible.hand.cargo) - due)
            hand = turn.hand if turn.hand.cargo else Hand(aboard)
            visible = replace(visible, phase=Phase.TUMBLE, turn=turn, hand=hand)
        self.places.show_state(visible)
        if visible.virtual:
            self.felt.ring(self._view.visible, [*map(self.felt.dice.index, waiting)], in_places=not due)

    def _count_frame(self, share: float) -> None:
        small, large = sorted(die.look.face for die in self.places.cargo.dice)
        lit = min(small, int(share * (small + 1)))
        self.places.count_on(lit)
        self.tray.sum = ", ".join(map(str, range(large, large + lit + 1)))
        self.tray.update()

    def _arrivals(self, before: VisibleState, visible: VisibleState) -> list[tuple[Die, Die]]:
        """Match each die that has left the tray with the place that it has filled."""
        roll = visible.turn.rolls[-1]
        picking = before.phase is Phase.FIND and before.turn == visible.turn
        were_there = before.loose if picking else roll.faces
        were_aboard = before.hand.aboard if picking else visible.turn.hands[-2].aboard
        left = [None if loose else face for face, loose in zip(were_there, visible.loose, strict=True)]
        filled = self.places.dice[were_aboard : visible.hand.aboard]
        if visible.hand.cargo:
            filled += [die for die, held in zip(self.places.cargo.dice, roll.held, strict=True) if not held]
        moves = []
        for target in filled:
            if target.look.face in left:
                place = left.index(target.look.face)
                left[place] = None
                moves.append((self.tray.dice[place], target))
        return moves

    def target_of(self, action: actions.Action) -> QWidget:
        """The widget that does ``action``."""
        match action:
            case actions.Pick(place):
                return self.tray.dice[place]
            case actions.Hold(place):
                return self.places.cargo.dice[place]
            case actions.Score(score):
                return self.scores.buttons[score]
        return self.controls.roll if action == actions.Roll() else self.controls.go
