"""A child's map, and beside it the chosen island, its stars and what she earns next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.people.stored import people_in
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import GOLD, PLAIN, QUIET, Button, draw_ground
from scc_companion.ui.widgets.layout import column, row
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.progress import ISLAND_KEYS, STARS, IslandKey, Progress, Star
from scc_companion.voyage.sentences import greeting, island_name, islander_picture, reward_line, star_label
from scc_companion.voyage.ui import rebus
from scc_companion.voyage.ui.island import IslandScreen
from scc_companion.voyage.ui.pointer import LEFT, RIGHT
from scc_companion.voyage.ui.sea_map import SeaMap
from scc_companion.voyage.ui.speech import SpeakingScreen
from scc_companion.voyage.ui.wardrobe import WardrobeScreen, item
from scc_companion.voyage.visit import Stage, Visit
from scc_companion.voyage.voyagers import progress_of, voyager_of


class Goal(Button):
    """A star and what earns it. On an island that has been played it leads straight there."""

    def __init__(self, star: Star, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, height=48)
        self._star, self.share, self._label = star, 0.0, ""

    def show_island(self, key: IslandKey, progress: Progress) -> None:
        self.share, self._label = progress.star_share(key, self._star), star_label(key, self._star)
        name = _("{goal}: star earned") if self.share >= 1 else _("{goal}: no star yet")
        self.setAccessibleName(name.format(goal=self._label))
        self.setEnabled(progress.is_open(key))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_ground(painter, box, self, QUIET)
        icons = [rebus.star(self.share), rebus.picture(rebus.STAR_PICTURES[self._star])]
        left = QRectF(box.left(), box.top(), box.height() * 2, box.height())
        rebus.draw_symbols(painter, paint.inset(left, look.px(3)), icons)
        words = box.adjusted(left.width() + look.px(6), 0, 0, 0)
        text.draw_text(painter, words, self._label, look.text_px(20), align="left")


class Purse(Button):
    """The stars and the treasure, each on its way to the next reward."""

    def __init__(self, voyager: Player, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, height=124, name=_("Dress your ship"))
        self._voyager, self._progress = voyager, Progress()

    def show_progress(self, progress: Progress) -> None:
        self._progress = progress
        have = _("Stars: {stars}. Treasure: {treasure}.").format(stars=progress.star_count, **progress.purse)
        rewards = (f"{reward_line(one)}." for one in progress.next_rewards.values())
        self.setToolTip("\n".join([have, *rewards]))
        self.setAccessibleDescription(self.toolTip())

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_ground(painter, box, self, PLAIN)
        line = paint.inset(box, look.px(9))
        line.setHeight(line.height() / 2)
        for currency, have in self._progress.purse.items():
            reward = self._progress.next_rewards.get(currency)
            way = (
                [_meter(have, reward.price), item(self._voyager, reward)] if reward else [rebus.figure(have)]
            )
            rebus.draw_symbols(painter, paint.inset(line, look.px(2)), [rebus.picture(currency), *way])
            line.translate(0, line.height())


def _meter(have: int, needed: int) -> rebus.Symbol:
    def draw(painter: QPainter, box: QRectF) -> None:
        bar = rebus.cut_foot(box, box.height() * 0.3)
        text.draw_text(painter, box, f"{have} / {needed}", look.text_px(23), weight="bold")
        paint.draw_panel(painter, bar, "well", "edge", 6, 1)
        if have:
            bar.setWidth(max(bar.height(), bar.width() * have / needed))
            paint.draw_panel(painter, bar, palette.GOLD, palette.INK, 6, 1)

    return rebus.Symbol(4.2, draw)


class MapScreen(SpeakingScreen):
    keeps_child = True

    def __init__(self, shell: Shell, name: str) -> None:
        self._name, self._voyager = name, voyager_of(name, people_in(shell.store))
        self.chosen = self._suggested = progress_of(shell.store, name).suggested_island
        super().__init__(shell, self.chosen, 21)
        self.sea = SeaMap(self._voyager, ISLAND_KEYS.index(self.chosen), self._tap)
        self.goals = {star: Goal(star, partial(self._land, star)) for star in STARS}
        self.purse = Purse(self._voyager, self._dress)
        self.sail = Button(_("Set sail"), self._land, GOLD, size=32, height=80, picture="ship")
        dress = Button(_("Dress your ship"), self._dress, size=18, height=60, picture="award-flag")
        self.sea.setLayout(column(row(None, dress), None, margin=14))
        self.lay_out(self.sea, self.purse, self.sail, with_islander=[column(*self.goals.values(), gap=0)])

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
        self._choose(self.chosen)

    def refresh(self) -> None:
        progress, key = self._progress, self.chosen
        for island in self.sea.islands:
            island.show_progress(progress, key)
        self.heading.setText(island_name(key))
        self.portrait.show_picture(islander_picture(key, "happy" if progress.stars(key) == STARS else "calm"))
        for goal in self.goals.values():
            goal.show_island(key, progress)
        self.purse.show_progress(progress)
        self.sail.setEnabled(progress.is_open(key))
        self.update()
        closed = _("See you soon! First play at {island}.").format(island=island_name(progress.next_island))
        self.say(greeting(key) if progress.is_open(key) else closed)

    def _choose(self, key: IslandKey) -> None:
        self.chosen = key
        self.refresh()
        if self.sail.isEnabled():
            self.sea.sail_to(ISLAND_KEYS.index(key))
            self.lead_to(self.sail, LEFT)
        else:
            self.lead_to(self.sea.islands[ISLAND_KEYS.index(self._suggested)], RIGHT)

    def _tap(self, key: IslandKey) -> None:
        if key == self.chosen and self._progress.is_open(key):
            self._land()
        else:
            self._choose(key)

    def _land(self, star: Star | None = None) -> None:
        """An island's example is never skipped before the island has been played."""
        stage = Stage.RIDDLES if star == "riddles" else Stage.GAME
        self._visit(stage if star and self._progress.at(self.chosen).played else None)

    def _visit(self, stage: Stage | None) -> None:
        shell = self.shell
        visit = Visit(shell.store, shell.host.runtime, self._name, self.chosen)
        if stage:
            visit.begin(stage)
        shell.push(IslandScreen(shell, visit))

    def _dress(self) -> None:
        self.shell.push(WardrobeScreen(self.shell, self._voyager))
