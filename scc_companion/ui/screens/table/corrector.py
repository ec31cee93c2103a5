"""One turn, opened from the scoreboard to see its dice, to change its score or to settle its mark."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import Turn
from scc_companion.i18n import _
from scc_companion.narration.game import turn_caption
from scc_companion.table.actions import Action, Correct
from scc_companion.table.host import Host
from scc_companion.table.remark import Offer
from scc_companion.ui.screens.table.controls import ScoreRow
from scc_companion.ui.screens.table.message_line import with_short_names
from scc_companion.ui.screens.table.turn_view import TurnView, remark
from scc_companion.ui.widgets.buttons import CHOSEN, Button
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import BoxLayout, Card, column, row
from scc_companion.ui.widgets.text import Text


class Corrector(Card):
    def __init__(self, parent: QWidget, host: Host, spot: tuple[int, int], close: Callable[[], None]) -> None:
        assert host.view
        self._host, self.spot, self._close = host, spot, close
        self.game = game = host.view.visible.game
        round, seat = spot
        turn = game.players[seat].turn(round) or Turn()
        past_the_end = "" if game.counts(round) else _("It does not count, as the game had ended by then.")
        self.field = Field(_("New score"))
        self.field.setPlaceholderText(_("or type it, then Enter"))
        self.hint = Text(_("Change the score to:"), 22, weight="bold")
        self.scores = ScoreRow(parent, self._correct)
        leave = Button(_("Leave it as it is"), close, sign="cross")
        readings = [(self._reading(offer, not at), 1) for at, offer in enumerate(host.readings(*spot))]
        ask = _("Which of these happened?") if len(readings) > 1 else _("Is this right?")
        layout = column(
            Text(turn_caption(game, round, seat), 38, weight="bold"),
            Text(f"{remark(turn)} {ask if readings else past_the_end}", 22, wrap=True),
            (row(*readings) if readings else TurnView(turn), 6),
            self.hint,
            (self.scores, 1),
            row((self.field, 1), (leave, 1)),
            margin=24,
        )
        super().__init__(layout)
        self.setParent(parent)
        self.takes_score = game.can_correct(round, seat)
        for part in (self.hint, self.scores, self.field):
            part.setVisible(self.takes_score)
        self.first_stop: QWidget = self.field if self.takes_score else leave
        if turn.score is not None:
            button = self.scores.buttons[turn.score]
            button.set_content(button.label, CHOSEN)
        self.field.returnPressed.connect(self._read_field, Qt.ConnectionType.QueuedConnection)

    def _reading(self, offer: Offer, taken: bool) -> BoxLayout:
        round, seat = self.spot
        label, choose = with_short_names(offer.label, self.game.players), partial(self._act, offer.action)
        button = Button(label, choose, size=28, height=110, name=offer.label)
        if taken:
            name = _("{reading} (as it stands)").format(reading=offer.label)
            button.set_content(label, CHOSEN, "tick", name=name)
        turn = (offer.game or self.game).players[seat].turn(round)
        return column(button, (TurnView(turn), 1) if turn and turn.rolls else None)

    def take_key(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif self.takes_score and event.text().isprintable() and event.text() and not self.field.hasFocus():
            self.field.setFocus()
            self.field.insert(event.text())

    def _read_field(self) -> None:
        typed = self.field.text().strip().lstrip("+").strip().casefold()
        if not typed:
            self._close()
        elif typed == _("Sunk").casefold():
            self._correct(0)
        else:
            self._correct(int(typed) if typed.isdecimal() and len(typed) < 5 else -1)

    def _correct(self, score: int) -> None:
        self._act(Correct(*self.spot, score))

    def _act(self, action: Action) -> None:
        if refusal := self._host.act(action):
            self.hint.set_coloured_text(refusal, "red")
            self.field.selectAll()
        elif not self.isHidden():  # The game is as it was.
            self._close()
