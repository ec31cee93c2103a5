"""The sails, flags and hats: those that can be worn, and what earns the rest."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.people.outfits import CHOICES
from scc_companion.people.stored import people_in
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.buttons import GOLD, PLAIN, Button
from scc_companion.ui.widgets.layout import column, row
from scc_companion.ui.widgets.ship import draw_item, draw_ship
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.progress import REWARDS, Progress, Reward
from scc_companion.voyage.sentences import item_name, reward_line
from scc_companion.voyage.ui.rebus import Rebus, Symbol, Tile, figure, picture
from scc_companion.voyage.ui.sea_map import draw_water
from scc_companion.voyage.ui.speech import SpeakingScreen
from scc_companion.voyage.voyagers import progress_of, voyager_of, wear


def item(voyager: Player, reward: Reward) -> Symbol:
    return Symbol(1, partial(draw_item, player=voyager, part=reward.part, name=reward.name))


class Piece(Tile):
    """Checked while it is worn. One that is not earned yet shows its price."""

    def __init__(
        self, voyager: Player, reward: Reward, owned: bool, on_click: Callable[["Piece"], object]
    ) -> None:
        name = item_name(reward.part, reward.name) if owned else reward_line(reward)
        ground = PLAIN if owned else PLAIN._replace(fill="well")
        super().__init__(name, [item(voyager, reward)], partial(on_click, self), ground)
        self.reward, self.owned = reward, owned
        self.setCheckable(owned)
        if not owned:
            self.caption, self.foot = "", [picture("padlock"), picture(reward.currency), figure(reward.price)]

    def show_progress(self, progress: Progress) -> None:
        self.setChecked(getattr(progress.outfit, self.reward.part) == self.reward.name)


class WardrobeScreen(SpeakingScreen):
    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(shell, size=22)
        self._voyager, progress = voyager_of(name, people_in(shell.store)), progress_of(shell.store, name)
        self.pieces: list[Piece] = []
        shelves, rewards = column(gap=14), {(one.part, one.name): one for one in REWARDS}
        for part, choices in CHOICES.items():
            offered = [rewards.get((part, one), Reward(part, one)) for one in choices]
            shelf = [
                Piece(self._voyager, one, progress.owns(part, one.name), self._choose) for one in offered
            ]
            shelves.add((row(*((piece, 1) for piece in shelf), gap=10), 1))
            self.pieces += shelf
        purse = [
            one for currency, have in progress.purse.items() for one in (picture(currency), figure(have))
        ]
        self.done = Button(_("Finish"), shell.back, GOLD, size=30, height=88, sign="tick")
        mirror = Rebus([Symbol(1, self._draw_mirror)], 400)
        right = column((mirror, 3), Rebus(purse, 56), (self.bubble, 1), self.done)
        self.setLayout(row((shelves, 70), (right, 30), gap=22, margin=22))
        self._show_pieces()

    def title(self) -> str:
        return _("Dress your ship")

    def bookmark(self) -> tuple[str, ...]:
        return "map", self._voyager.name, "wardrobe"

    def enter(self) -> None:
        self.say(_("Choose a sail, a flag and a hat."))
        self.lead_to(self.done)

    def _draw_mirror(self, painter: QPainter, box: QRectF) -> None:
        draw_water(painter, box)
        draw_ship(painter, paint.inset(box, look.px(24)), self._voyager)

    def _choose(self, piece: Piece) -> None:
        if piece.owned:
            wear(self.shell.store, self._voyager.name, **{piece.reward.part: piece.reward.name})
            self.shell.speaker.play("board")
        self.say(piece.accessibleName())
        self._show_pieces()

    def _show_pieces(self) -> None:
        for piece in self.pieces:
            piece.show_progress(progress_of(self.shell.store, self._voyager.name))
        self.update()
