"""The sails, flags and hats: those that can be worn, and what earns the rest."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.people.outfits import CHOICES, Part
from scc_companion.people.stored import people_in
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import CHOSEN, GOLD, PLAIN, Button, Pressable, draw_ground
from scc_companion.ui.widgets.layout import column, row
from scc_companion.ui.widgets.ship import draw_item, draw_ship
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.progress import Progress
from scc_companion.voyage.rewards import REWARDS, Reward
from scc_companion.voyage.sentences import item_name, reward_line
from scc_companion.voyage.ui import rebus, rewards
from scc_companion.voyage.ui.sea_map import draw_water
from scc_companion.voyage.ui.speech import SpeakingScreen
from scc_companion.voyage.voyagers import progress_of, voyager_of, wear


def _reward(part: Part, name: str) -> Reward:
    return next((one for one in REWARDS if (one.part, one.name) == (part, name)), Reward(part, name))


class Piece(Pressable):
    """Checked while it is worn. One that is not earned yet shows its price."""

    def __init__(self, voyager: Player, reward: Reward, on_click: Callable[[Reward], object]) -> None:
        super().__init__(partial(on_click, reward))
        self._voyager, self.reward, self._owned = voyager, reward, False
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_progress(self, progress: Progress) -> None:
        part, name = self.reward.part, self.reward.name
        self._owned = progress.owns(part, name)
        self.setChecked(getattr(progress.outfit, part) == name)
        self.setAccessibleName(item_name(part, name) if self._owned else reward_line(self.reward))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        style = CHOSEN if self.isChecked() else PLAIN if self._owned else PLAIN._replace(fill="well")
        draw_ground(painter, box, self, style, 4 if self.isChecked() else 2)
        inner = paint.inset(box, look.px(8))
        foot = inner.adjusted(0, inner.height() - look.px(50), 0, 0)
        inner.setBottom(foot.top())
        painter.setOpacity(1 if self._owned else 0.5)
        draw_item(painter, inner, self._voyager, self.reward.part, self.reward.name)
        painter.setOpacity(1)
        if self._owned:
            text.draw_text(painter, foot, self.accessibleName(), look.text_px(18), weight="bold")
        else:
            rebus.draw_symbols(painter, foot, rewards.price(self.reward), look.px(42))
            paint.draw_picture(
                painter, QRectF(inner.left(), inner.top(), look.px(36), look.px(36)), "padlock"
            )
        if self.isChecked():
            corner = paint.square(box.right() - look.px(28), box.top() + look.px(28), look.px(34))
            rebus.draw_mark(painter, corner, "tick", 1)


class _Mirror(Widget):
    def __init__(self, voyager: Player) -> None:
        super().__init__()
        self._voyager = voyager

    def sizeHint(self) -> QSize:
        return QSize(look.px(300), look.px(300))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            box = QRectF(self.rect())
            draw_water(painter, box)
            draw_ship(painter, paint.inset(paint.square_in(box), look.px(24)), self._voyager)


class WardrobeScreen(SpeakingScreen):
    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(shell, 22)
        self._name, voyager = name, voyager_of(name, people_in(shell.store))
        shelves = [
            [Piece(voyager, _reward(part, one), self._choose) for one in choices]
            for part, choices in CHOICES.items()
        ]
        self.pieces = [piece for shelf in shelves for piece in shelf]
        progress = progress_of(shell.store, name)
        purse = [rebus.picture("star"), rebus.figure(progress.star_count), rebus.space()]
        purse += [rebus.picture("treasure"), rebus.figure(progress.treasure)]
        self.done = Button(_("Finish"), shell.back, GOLD, size=30, height=88, sign="tick")
        left = column(*((row(*((piece, 1) for piece in shelf), gap=10), 1) for shelf in shelves), gap=14)
        right = column((_Mirror(voyager), 3), rebus.Rebus(purse, 56), (self.bubble, 1), self.done)
        self.setLayout(row((left, 70), (right, 30), gap=22, margin=22))
        self._show_pieces()

    def title(self) -> str:
        return _("Dress your ship")

    def bookmark(self) -> tuple[str, ...]:
        return "map", self._name, "wardrobe"

    def enter(self) -> None:
        self.say(_("Choose a sail, a flag and a hat."))
        self.lead_to(self.done)

    def _choose(self, reward: Reward) -> None:
        if progress_of(self.shell.store, self._name).owns(reward.part, reward.name):
            wear(self.shell.store, self._name, **{reward.part: reward.name})
            self.shell.speaker.play("board")
            self.say(item_name(reward.part, reward.name))
        else:
            self.say(reward_line(reward))
        self._show_pieces()

    def _show_pieces(self) -> None:
        progress = progress_of(self.shell.store, self._name)
        for piece in self.pieces:
            piece.show_progress(progress)
        self.update()
