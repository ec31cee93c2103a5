"""The end of an island's game: who won, the stars, and whatever they have earned."""

from functools import partial
from math import pi, sin

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.narration.game import winners_line
from scc_companion.ui.screens.evening.confetti import Confetti
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Card, Part, column, illustration, row
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.earning import Result
from scc_companion.voyage.progress import STARS, Progress
from scc_companion.voyage.rewards import Reward
from scc_companion.voyage.sentences import island_name, islander_name, item_name, star_label
from scc_companion.voyage.ui import rebus, rewards
from scc_companion.voyage.ui.cast import Cast
from scc_companion.voyage.ui.pointer import AT_EDGE
from scc_companion.voyage.ui.speech import Portrait, SpeakingScreen, islander_card, next_button
from scc_companion.voyage.ui.wardrobe import Piece
from scc_companion.voyage.visit import Stage, Visit
from scc_companion.voyage.voyagers import progress_of, wear

_STARS_MS = 1800


class Stars(Widget):
    """The island's three stars over what each is for. The new ones spring up in turn, and shine."""

    def __init__(self, cast: Cast, progress: Progress, new: tuple[str, ...]) -> None:
        super().__init__()
        self._island, self._progress, self._new, self._share = cast.island, progress, new, 1.0
        self.springing = Motion(self, self._spring)

    def sizeHint(self) -> QSize:
        return QSize(look.px(600), look.px(220))

    def _spring(self, share: float) -> None:
        self._share = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        wide, foot = self.width() / len(STARS), look.px(56)
        with paint.painter_on(self) as painter:
            for number, star in enumerate(STARS):
                box = paint.square_in(QRectF(number * wide, 0, wide, self.height() - foot))
                grown = min(1, max(0, self._share * len(STARS) - number)) if star in self._new else 1
                if star in self._new:
                    _draw_rays(painter, box, grown)
                box = paint.inset(box, box.width() * 0.13)
                earned = rewards.star_share(self._progress, self._island, star)
                rebus.star(earned if grown == 1 else 0).draw(painter, box)
                if 0 < grown < 1:
                    painter.save()  # Scaled by the painter, so that the picture is rendered only once.
                    painter.translate(box.center())
                    painter.scale(*[grown + 0.6 * sin(grown * pi)] * 2)
                    rebus.star(1).draw(painter, box.translated(-box.center()))
                    painter.restore()
                label, size = star_label(self._island, star), look.text_px(20)
                words = min(text.block(label, size, "plain").width + look.px(12), wide - foot * 1.3)
                icon = QRectF((number + 0.5) * wide - (words + foot) / 2, self.height() - foot, foot, foot)
                rewards.star_symbol(star).draw(painter, icon)
                text.draw_text(painter, QRectF(icon.right(), icon.top(), words, foot), label, size)


def _draw_rays(painter: QPainter, box: QRectF, share: float) -> None:
    painter.save()
    painter.translate(box.center())
    paint.set_brush_and_pen(painter, None, palette.GOLD, box.width() / 40)
    for _ray in range(5):
        painter.drawLine(0, round(box.width() * 0.3 * share), 0, round(box.width() * 0.45 * share))
        painter.rotate(72)
    painter.restore()


class ResultScreen(SpeakingScreen):
    def __init__(self, shell: Shell, visit: Visit, cast: Cast) -> None:
        super().__init__(shell)
        view, self._cast = visit.view, cast
        assert view.result
        self._line, self._result, self._fresh = view.line, view.result, True
        result, portrait = view.result, Portrait(cast.island)
        portrait.show_islander(view.island, view.mood)
        self.stars = Stars(cast, progress_of(shell.store, cast.voyager.name), tuple(result.new_stars))
        self.pieces = [Piece(cast.voyager, one, self._wear) for one in result.new_rewards]
        self.next = next_button(shell.back)
        again = Button(_("Once more"), partial(visit.begin, Stage.GAME), size=22, height=62, picture="cup")
        riddles = Button(
            "",
            partial(visit.begin, Stage.RIDDLES),
            height=62,
            picture="riddle",
            name=star_label(cast.island, "riddles"),
        )
        title = Text(winners_line(result.game), 40, weight="bold", align="centre").ignore_text_width()
        top = Card(column(title, self._scores(result), (self.stars, 1), gap=6, margin=16))
        islander = islander_card(islander_name(cast.island), portrait, self.bubble)
        left = column((top, 7), (row(*self._gains(result)), 3))
        self.setLayout(
            row(
                (left, 70),
                (column((islander, 1), row((again, 3), (riddles, 1)), self.next, gap=14), 30),
                gap=22,
                margin=22,
            )
        )
        self._confetti = Confetti(self)
        self._show_worn()

    def title(self) -> str:
        return island_name(self._cast.island)

    def _scores(self, result: Result) -> rebus.Rebus:
        game, symbols = result.game, []
        for seat, player in enumerate(game.players):
            symbols += [
                self._cast.avatar("islander" if player.computer else "voyager"),
                rebus.figure(game.totals[seat]),
            ]
            symbols += [*[rebus.picture("trophy")] * (seat in game.winners), rebus.space(0.8)]
        return rebus.Rebus(symbols[:-1], 110)

    def _gains(self, result: Result) -> list[Part]:
        def card(*parts: Part) -> Part:
            return Card(column(*parts, gap=2, margin=10), "pale_blue", None), 1

        def caption(words: str) -> Text:
            return Text(words, 20, weight="bold", align="centre").ignore_text_width()

        chest = [rebus.picture("treasure"), rebus.figure(f"+{result.treasure}")]
        gains = [card((rebus.Rebus(chest, 110), 1), caption(_("Treasure")))]
        gains += [(piece, 1) for piece in self.pieces]
        if result.opened:
            island = row(illustration(f"island-{result.opened}", 140))
            gains.append(card((island, 1), caption(island_name(result.opened))))
        if result.ends_voyage:
            whole = [rebus.picture("voyage"), rebus.sign("tick", "green")._replace(width=0.6)]
            gains.append(card((rebus.Rebus(whole, 110), 1), caption(_("The voyage"))))
        return gains

    def enter(self) -> None:
        result = self._result
        news = [
            _("A new star: {reason}.").format(reason=star_label(self._cast.island, one))
            for one in result.new_stars
        ]
        news += [
            _("New for your ship: {item}.").format(item=item_name(one.part, one.name))
            for one in result.new_rewards
        ]
        self.say(self._line, " ".join([winners_line(result.game), *news]))
        self._lead()
        if self._fresh:
            self._fresh = False
            self.stars.springing.play(_STARS_MS)
            self.shell.speaker.play("win")
            if result.won or result.new_stars:
                self._confetti.throw()

    def _lead(self) -> None:
        """First to something new to try on, if nothing new is worn yet."""
        untried = self.pieces and not any(piece.isChecked() for piece in self.pieces)
        if untried:
            self.lead_to(self.pieces[0], AT_EDGE)
        else:
            self.lead_to(self.next)

    def _wear(self, reward: Reward) -> None:
        wear(self.shell.store, self._cast.voyager.name, **{reward.part: reward.name})
        self.shell.speaker.play("treasure")
        self._show_worn()
        self._lead()
        self.update()

    def _show_worn(self) -> None:
        for piece in self.pieces:
            piece.show_progress(progress_of(self.shell.store, self._cast.voyager.name))
