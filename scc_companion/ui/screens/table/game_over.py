"""The end of a game: a small celebration, and what can come next."""

import random
from collections.abc import Sequence
from functools import partial
from math import sin

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import Game
from scc_companion.i18n import _
from scc_companion.narration.game import result_line, winners_line
from scc_companion.session.actions import Choose, Rematch, TieBreak
from scc_companion.session.reply import Cue
from scc_companion.session.view import View
from scc_companion.ui.screens.table.message_line import offer_labels
from scc_companion.ui.shell.bar import Offer
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.buttons import CHOSEN, GOLD, PLAIN, Button
from scc_companion.ui.widgets.layout import Card, Drawing, column, illustration, row
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

_CONFETTI_MS = 3200


class GameOver(Card):
    """Enter does nothing here: one press too many on the last turn must not sweep the result away."""

    # Whether it takes the scoreboard's side too. ``rearranged`` tells of a change.
    covers_board = False
    rearranged = Signal()

    def __init__(
        self, parent: QWidget, game: Game, title: str, line: str, rows: Sequence[Sequence[Button]]
    ) -> None:
        crowded = len(title) > 60  # Every winner is named, so the pictures give way.
        small, large = (70, 100) if crowded else (130, 190)
        self.game, self._first = game, rows[0][0]
        self.offers: tuple[str, ...] = ()
        self.title = Text(title, 56, face="bold", align="centre")
        side = 64 if len(game.winners) < 7 else 46
        badges = [
            Drawing(side, side, partial(paint.draw_player, player=game.players[seat]))
            for seat in game.winners
        ]
        layout = column(
            row(
                None,
                illustration("ship", small),
                illustration("trophy", large),
                illustration("treasure", small),
                None,
            ),
            row(None, *badges, None, gap=6),
            (self.title, 1),
            Text(line, 26, align="centre", wrap=True),
            QWidget(),
            *(row(*((button, 1) for button in buttons)) for buttons in rows),
            margin=28,
        )
        super().__init__(layout, "pale_gold", palette.GOLD)
        self.setParent(parent)
        self._fallen = 1.0
        self._confetti = Motion(self, self._fall)
        source = random.Random(0)
        self._flakes = [(source.random(), source.random(), source.random()) for _flake in range(70)]

    def celebrate(self) -> None:
        self._confetti.play(_CONFETTI_MS)

    def take_key(self, event: QKeyEvent) -> bool:
        if wanted := event.text().lower() == "r" and not event.isAutoRepeat():
            self._first.click()
        return wanted

    def _fall(self, share: float) -> None:
        self._fallen = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._fallen == 1:
            return
        with paint.painter_on(self) as painter:
            painter.setClipRect(paint.inset(QRectF(self.rect()), look.px(6)))
            for number, (across, delay, spin) in enumerate(self._flakes):
                fall = self._fallen * 2.1 - delay
                x = self.width() * across + sin(fall * 9 + spin * 6) * look.px(24)
                flake = QRectF(
                    x, fall * self.height(), look.px(13), look.px(14) * abs(sin(fall * 14 + spin * 9))
                )
                paint.draw_panel(painter, flake, palette.player_colour(number), radius=2)


def game_result(parent: QWidget, shell: Shell, view: View) -> GameOver:
    game, saved = view.scene.game, shell.host.game or view.scene.game
    first = [
        Button(_("Rematch (R)"), partial(shell.start, Rematch()), GOLD, size=26, height=72, picture="cup")
    ]
    if view.can_tie_break:
        decide = partial(shell.start, TieBreak())
        first.append(Button(_("Tie-break: one round"), decide, PLAIN, size=24, height=72, picture="trophy"))
    others: list[Offer] = [
        (_("Review"), partial(shell.show_review, saved)),
        (_("Print the result"), partial(shell.show_result, saved)),
        (_("New game…"), shell.new_table),
    ]
    offers = [
        Button(label, partial(shell.host.act, Choose(number)), CHOSEN)
        for number, label in enumerate(offer_labels(view.offers))
    ]
    rows = [first, [Button(label, do, height=54) for label, do in others], offers]
    # A correction that ends the game says so, and so does a last turn that can be read in two ways.
    news = view.news if view.cue is not Cue.PASS or offers else ""
    made = GameOver(parent, game, winners_line(game), f"{result_line(game)}\n{news}".strip(), rows)
    made.offers = view.offers
    return made
