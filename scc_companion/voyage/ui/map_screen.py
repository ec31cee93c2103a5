"""A child's map, and beside it the chosen island, its stars and what she earns next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.people.stored import people_in
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import GOLD, PLAIN, QUIET, Button, Pressable, draw_ground
from scc_companion.ui.widgets.layout import Card, column, row
from scc_companion.ui.widgets.ship import draw_item
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.progress import ISLAND_KEYS, STARS, IslandKey, Progress, Star
from scc_companion.voyage.sentences import greeting, island_name, reward_line, star_label
from scc_companion.voyage.ui import rebus, rewards
from scc_companion.voyage.ui.island import IslandScreen
from scc_companion.voyage.ui.pointer import LEFT, RIGHT
from scc_companion.voyage.ui.sea_map import SeaMap
from scc_companion.voyage.ui.speech import Portrait, SpeakingScreen
from scc_companion.voyage.ui.wardrobe import WardrobeScreen
from scc_companion.voyage.visit import Stage, Visit
from scc_companion.voyage.voyagers import progress_of, voyager_of


class Goal(Pressable):
    """A star and what earns it. On an island that has been played it leads straight there."""

    def __init__(self, star: Star, on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self._star, self.share, self._label = star, 0.0, ""

    def sizeHint(self) -> QSize:
        return QSize(look.px(200), look.px(48))

    def show_island(self, key: IslandKey, progress: Progress) -> None:
        self.share, self._label = rewards.star_share(progress, key, self._star), star_label(key, self._star)
        name = _("{goal}: star earned") if self.share >= 1 else _("{goal}: no star yet")
        self.setAccessibleName(name.format(goal=self._label))
        self.setEnabled(progress.is_open(key))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_ground(painter, box, self, QUIET)
        icons = [rebus.star(self.share), rewards.star_symbol(self._star)]
        left = QRectF(box.left(), box.top(), box.height() * 2, box.height())
        rebus.draw_symbols(painter, paint.inset(left, look.px(3)), icons)
        words = box.adjusted(left.width() + look.px(6), 0, 0, 0)
        text.draw_text(painter, words, self._label, look.text_px(20), align="left")


class Purse(Pressable):
    """The stars and the treasure, each on its way to the next reward."""

    def __init__(self, voyager: Player, on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self._voyager, self._progress = voyager, Progress()

    def sizeHint(self) -> QSize:
        return QSize(look.px(200), look.px(124))

    def show_progress(self, progress: Progress) -> None:
        self._progress = progress
        self.setAccessibleName(_("Dress your ship"))
        have = _("Stars: {stars}. Treasure: {treasure}.").format(
            stars=progress.star_count, treasure=progress.treasure
        )
        self.setAccessibleDescription(
            " ".join([have, *(f"{reward_line(one)}." for one in progress.next_rewards)])
        )
        self.setToolTip("\n".join([self.accessibleName(), *map(reward_line, progress.next_rewards)]))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_ground(painter, box, self, PLAIN)
        inner, progress = paint.inset(box, look.px(9)), self._progress
        high = inner.height() / 2
        for number, (picture, have) in enumerate(
            (("star", progress.star_count), ("treasure", progress.treasure))
        ):
            line = QRectF(inner.left(), inner.top() + number * high, inner.width(), high)
            paint.draw_picture(
                painter, paint.square(line.left() + high / 2, line.center().y(), high * 0.86), picture
            )
            reward = next(
                (one for one in progress.next_rewards if bool(one.stars) == (picture == "star")), None
            )
            needed = (reward.stars or reward.treasure) if reward else have
            middle = line.adjusted(high * 1.15, 0, -high * 1.15, -high * 0.36)
            figures = f"{have} / {needed}" if reward else str(have)
            text.draw_text(painter, middle, figures, look.text_px(23), weight="bold")
            bar = QRectF(middle.left(), middle.bottom(), middle.width(), high * 0.24)
            paint.draw_panel(painter, bar, "well", "edge", 6, 1)
            if have:
                bar.setWidth(max(bar.height(), bar.width() * have / needed))
                paint.draw_panel(painter, bar, palette.GOLD, palette.INK, 6, 1)
            end = paint.square(line.right() - high / 2, line.center().y(), high * 0.96)
            if reward:
                draw_item(painter, end, self._voyager, reward.part, reward.name)
            else:
                paint.draw_sign(painter, paint.inset(end, high * 0.2), "tick", "green")


class MapScreen(SpeakingScreen):
    keeps_child = True

    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(shell, 21)
        self._name, voyager = name, voyager_of(name, people_in(shell.store))
        self.chosen = self._suggested = self._progress.suggested_island
        self.sea = SeaMap(voyager, self._tap)
        self.sea.sail_to(ISLAND_KEYS.index(self.chosen), at_once=True)
        self._heading = Text("", 40, weight="title", align="centre").ignore_text_width()
        self.portrait = Portrait(self.chosen)
        self.goals = {star: Goal(star, partial(self._land, star)) for star in STARS}
        self.purse = Purse(voyager, self._dress)
        self.sail = Button(_("Set sail"), self._land, GOLD, size=32, height=80, picture="ship")
        dress = Button(_("Dress your ship"), self._dress, size=18, height=60, picture="award-flag")
        self.sea.set_corner(column(dress))
        goals = column(*self.goals.values(), gap=0)
        island = Card(column(self._heading, (self.portrait, 4), (self.bubble, 3), goals, gap=6, margin=12))
        side = column((island, 1), self.purse, self.sail, gap=10)
        self.setLayout(row((self.sea, 71), (side, 29), gap=20, margin=20))

    @property
    def _progress(self) -> Progress:
        return progress_of(self.shell.store, self._name)

    def title(self) -> str:
        return _("{name}’s voyage").format(name=self._progress.name)

    def copier(self) -> Callable[[], Screen]:
        return partial(MapScreen, self.shell, self._name)

    def back_button(self) -> tuple[str, str]:
        return _("My map"), "voyage"

    def bookmark(self) -> tuple[str, ...]:
        return "map", self._progress.name

    def reopen(self, further: list[str]) -> None:
        """Go on to the screen whose bookmark is the map's and then ``further``."""
        islands = {str(key): key for key in ISLAND_KEYS if self._progress.is_open(key)}
        match further:
            case ["wardrobe"]:
                self._dress()
            case [island, stage] if island in islands:
                self.chosen = islands[island]
                self._visit({"riddles": Stage.RIDDLES, "game": Stage.GAME}.get(stage))

    def enter(self) -> None:
        if (suggested := self._progress.suggested_island) != self._suggested:
            self.chosen = self._suggested = suggested
        self._show()
        self._lead()

    def refresh(self) -> None:
        self._show()

    def _tap(self, key: IslandKey) -> None:
        if key == self.chosen and self._progress.is_open(key):
            self._land()
        else:
            self.chosen = key
            self._show()
            self._lead()

    def _show(self) -> None:
        progress, key = self._progress, self.chosen
        self.sea.show_progress(progress, key)
        self._heading.setText(island_name(key))
        self.portrait.show_islander(key, "happy" if len(progress.stars(key)) == len(STARS) else "calm")
        for goal in self.goals.values():
            goal.show_island(key, progress)
        self.purse.show_progress(progress)
        self.sail.setEnabled(progress.is_open(key))
        if progress.is_open(key):
            self.sea.sail_to(ISLAND_KEYS.index(key))
            self.say(greeting(key))
        else:
            self.say(
                _("See you soon! First play at {island}.").format(island=island_name(progress.next_island))
            )

    def _lead(self) -> None:
        if self.sail.isEnabled():
            self.lead_to(self.sail, LEFT)
        else:
            self.lead_to(self.sea.islands[ISLAND_KEYS.index(self._suggested)], RIGHT)

    def _land(self, star: Star | None = None) -> None:
        """An island's example is never skipped before the island has been played."""
        stage = Stage.RIDDLES if star == "riddles" else Stage.GAME
        self._visit(stage if star and self._progress.at(self.chosen).played else None)

    def _visit(self, stage: Stage | None) -> None:
        shell = self.shell
        visit = Visit(shell.store, shell.host.runtime, self._name, self.chosen)
        if stage:
            visit.begin(stage)
        shell.push(IslandScreen(shell, visit, self._name))

    def _dress(self) -> None:
        self.shell.push(WardrobeScreen(self.shell, self._name))
