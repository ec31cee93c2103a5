"""After an island's game: her stars, and whatever she has earned."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion.i18n import _
from scc_companion.ui.screens.evening.confetti import Confetti
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Card, Part, column, row
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.ship import draw_burst
from scc_companion.ui.widgets.text import Text
from scc_companion.voyage.progress import STARS, Star
from scc_companion.voyage.reactions import result_line
from scc_companion.voyage.sentences import island_name, islander_picture, star_label
from scc_companion.voyage.ui import rebus
from scc_companion.voyage.ui.pointer import AT_EDGE
from scc_companion.voyage.ui.rebus import Rebus, Symbol, figure, picture
from scc_companion.voyage.ui.speech import SpeakingScreen, next_button
from scc_companion.voyage.ui.wardrobe import Piece
from scc_companion.voyage.visit import Stage, Visit

_BURST_MS = 1800


def _card(caption: str, *lines: Part, fill: str = "pale_blue") -> Part:
    words = Text(caption, 20, weight="bold", align="centre", wrap=True).ignore_text_width()
    return Card(column(*lines, words, margin=14), fill), 1


class ResultScreen(SpeakingScreen):
    def __init__(self, shell: Shell, visit: Visit) -> None:
        super().__init__(shell, visit.key)
        assert visit.result
        self._visit, self._result, result = visit, visit.result, visit.result
        self._burst = Motion(self)
        self.next = next_button(shell.back)
        self.pieces = [Piece(self, visit.voyager, one) for one in result.new_rewards]
        for piece in self.pieces:
            piece.clicked.connect(lambda: self.lead_to(self.next))
        chest = [picture("treasure"), figure(f"+{result.treasure}")]
        gains = row(_card(_("Treasure"), (Rebus(chest, 110), 1)), *((piece, 1) for piece in self.pieces))
        if result.opened:
            gains.add(
                _card(island_name(result.opened), (Rebus([picture(f"island-{result.opened}")], 160), 1))
            )
        if result.ends_voyage:
            whole = [picture("voyage"), rebus.sign("tick", "green", 0.6)]
            gains.add(_card(_("The voyage"), (Rebus(whole, 110), 1)))
        again = Button(_("Once more"), partial(visit.begin, Stage.GAME), size=22, height=62, picture="cup")
        cards = column((row(*map(self._star_card, STARS)), 3), (gains, 2))
        self.lay_out(cards, again, self.next)
        self._confetti = Confetti(self)

    def _star_card(self, star: Star) -> Part:
        """A new star stands on gold, and small ones fly from it."""
        key, new = self._visit.key, star in self._result.new_stars
        earned = rebus.star(self._visit.progress.star_share(key, star))

        def draw(painter: QPainter, box: QRectF) -> None:
            earned.draw(painter, box)
            if new and self._burst.running:
                draw_burst(painter, box, "star", self._burst.share)

        large, task = Rebus([Symbol(1, draw)], 220), Rebus([picture(rebus.STAR_PICTURES[star])], 70)
        return _card(star_label(key, star), (large, 1), task, fill="pale_gold" if new else "card")

    def enter(self) -> None:
        key, result = self._visit.key, self._result
        news = [_("A new star: {reason}.").format(reason=star_label(key, one)) for one in result.new_stars]
        news += [_("New for your ship: {item}.").format(item=one.caption) for one in self.pieces]
        self.portrait.show_picture(islander_picture(key, "happy"))
        self.say(result_line(key, result.won, result.opened, result.ends_voyage), " ".join(news))
        if self.pieces:  # First to something new to try on.
            self.lead_to(self.pieces[0], AT_EDGE)
        else:
            self.lead_to(self.next)
        self._burst.play(_BURST_MS)
        self.shell.speaker.play("win")
        if result.won or result.new_stars:
            self._confetti.throw()
