"""The sails, flags and hats: those that can be worn, and what earns the rest."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.people.outfits import CHOICES
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.buttons import GOLD, PLAIN, Button
from scc_companion.ui.widgets.layout import column, row
from scc_companion.ui.widgets.ship import draw_item, draw_ship
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.progress import REWARDS, Reward
from scc_companion.voyage.sentences import item_name, reward_line
from scc_companion.voyage.ui.rebus import Rebus, Symbol, Tile, figure, picture
from scc_companion.voyage.ui.sea_map import draw_water
from scc_companion.voyage.ui.speech import SpeakingScreen
from scc_companion.voyage.voyagers import progress_of, wear


def item(voyager: Player, reward: Reward) -> Symbol:
    return Symbol(1, partial(draw_item, player=voyager, part=reward.part, name=reward.name))


class Piece(Tile):
    """A click puts it on, and it is checked while it is worn. One that is not earned yet shows its price."""

    def __init__(self, screen: SpeakingScreen, voyager: Player, reward: Reward) -> None:
        self._screen, self._name, self._reward = screen, voyager.name, reward
        owned = progress_of(screen.shell.store, voyager.name).owns(reward.part, reward.name)
        name = item_name(reward.part, reward.name) if owned else reward_line(reward)
        ground = PLAIN if owned else PLAIN._replace(fill="well")
        super().__init__(name, [item(voyager, reward)], self._try_on, ground)
        self.setCheckable(owned)
        self.show_worn()
        if not owned:
            self.caption, self.foot = "", [picture("padlock"), picture(reward.currency), figure(reward.price)]

    def show_worn(self) -> None:
        outfit = progress_of(self._screen.shell.store, self._name).outfit
        self.setChecked(getattr(outfit, self._reward.part) == self._reward.name)

    def _try_on(self) -> None:
        if self.isCheckable():
            wear(self._screen.shell.store, self._name, **{self._reward.part: self._reward.name})
            self._screen.shell.speaker.play("board")
        for piece in self._screen.findChildren(Piece):
            piece.show_worn()
        self._screen.say(self.accessibleName())
        self._screen.update()


class WardrobeScreen(SpeakingScreen):
    def __init__(self, shell: Shell, voyager: Player) -> None:
        super().__init__(shell, size=22, title=_("Dress your ship"))
        self._voyager, shelves = voyager, column(gap=14)
        rewards = {(one.part, one.name): one for one in REWARDS}
        for part, choices in CHOICES.items():
            shelf = [Piece(self, voyager, rewards.get((part, one), Reward(part, one))) for one in choices]
            shelves.add((row(*((piece, 1) for piece in shelf), gap=10), 1))
        purse = progress_of(shell.store, voyager.name).purse
        counts = [one for currency, have in purse.items() for one in (picture(currency), figure(have))]
        self.done = Button(_("Finish"), shell.back, GOLD, size=30, height=88, sign="tick")
        mirror = Rebus([Symbol(1, self._draw_mirror)], 400)
        right = column((mirror, 3), Rebus(counts, 56), (self.bubble, 1), self.done)
        self.setLayout(row((shelves, 70), (right, 30), gap=22, margin=22))

    def bookmark(self) -> tuple[str, ...]:
        return "map", self._voyager.name, "wardrobe"

    def enter(self) -> None:
        self.say(_("Choose a sail, a flag and a hat."))
        self.lead_to(self.done)

    def _draw_mirror(self, painter: QPainter, box: QRectF) -> None:
        draw_water(painter, box)
        draw_ship(painter, paint.inset(box, look.px(24)), self._voyager)
