"""The door from the first screen: who is sailing, and a quick game against the computer."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from scc_companion import palette
from scc_companion.game import MAX_PLAYERS, Player
from scc_companion.i18n import _
from scc_companion.people.people import AVATARS, avatar_picture
from scc_companion.people.stored import people_in
from scc_companion.ui.screens.setup.past_players import latest_players
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.services.summaries import gather_summaries
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import CHOSEN, PLAIN, Button, Pressable, draw_ground
from scc_companion.ui.widgets.layout import BoxLayout, Card, Group, Part, column, row
from scc_companion.ui.widgets.ship import draw_ship
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.progress import ISLAND_KEYS
from scc_companion.voyage.quick_game import QuickOpen, quick_start, waits_for_voyager
from scc_companion.voyage.ui import rebus
from scc_companion.voyage.ui.map_screen import MapScreen
from scc_companion.voyage.ui.new_voyager import NewVoyagerScreen
from scc_companion.voyage.ui.pointer import AT_EDGE, BELOW
from scc_companion.voyage.ui.sea_map import draw_water
from scc_companion.voyage.ui.speech import Portrait, SpeakingScreen
from scc_companion.voyage.voyagers import begin_voyage, progress_of, voyager_of, voyagers_in

# With the tile for somebody new, they fill three lines of five.
_MOST_SHOWN = 14


class VoyagerTile(Pressable):
    """A person's ship, name and stars. Without a voyager it invites somebody new."""

    def __init__(self, voyager: Player | None, stars: int, on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self.voyager, self._stars = voyager, stars
        self.setAccessibleName(voyager.name if voyager else _("A new sailor"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_ground(painter, box, self, PLAIN if self.voyager else CHOSEN)
        inner = paint.inset(box, look.px(10))
        words = inner.adjusted(0, inner.height() - min(look.px(60), inner.height() * 0.26), 0, 0)
        text.draw_text(painter, words, self.accessibleName(), look.text_px(28), weight="bold")
        art = paint.square_in(inner.adjusted(0, 0, 0, -words.height()))
        if self.voyager:
            draw_ship(painter, art, self.voyager)
        else:
            side = art.width()
            for number, avatar in enumerate(AVATARS[:4]):
                spot = QRectF(
                    art.left() + number % 2 * side / 2, art.top() + number // 2 * side / 2, side / 2, side / 2
                )
                paint.draw_in_ring(
                    painter,
                    paint.inset(spot, side * 0.02),
                    palette.player_colour(number),
                    avatar_picture(avatar),
                )
            plus = paint.square(art.center().x(), art.center().y(), side * 0.24)
            paint.draw_disc(painter, plus, palette.GOLD, palette.INK)
            paint.draw_sign(painter, paint.inset(plus, side * 0.03), "plus", palette.INK)
        if self._stars:
            corner = QRectF(inner.left(), inner.top(), look.px(76), look.px(36))
            rebus.draw_symbols(painter, corner, [rebus.picture("star"), rebus.figure(self._stars)])


class _Harbour(Group):
    """While one line of tiles leaves room, the eight islands lie above and below it."""

    roomy = True

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            draw_water(painter, QRectF(self.rect()))
            for number, key in enumerate(ISLAND_KEYS if self.roomy else ()):
                x, y = (0.11, 0.31, 0.69, 0.89)[number % 4], (0.875, 0.125)[number // 4]
                side = min(self.height() * 0.2, self.width() * 0.17)
                paint.draw_picture(
                    painter, paint.square(x * self.width(), y * self.height(), side), f"island-{key}"
                )


class DoorScreen(SpeakingScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.tiles: list[VoyagerTile] = []
        self._lines = column(gap=16, margin=26)
        self._harbour = _Harbour(self._lines)
        self._past: list[Player] = []
        self._shown: list[tuple[Player, int]] | None = None
        self._reading = Job(self, "files")
        versus = Button(_("Play the computer"), self._play_computer, size=24, height=100, picture="bosun")
        speaker = Card(column((Portrait("lesson"), 3), (self.bubble, 2), margin=16))
        self.setLayout(row((self._harbour, 68), (column((speaker, 1), versus), 32), gap=22, margin=22))

    def title(self) -> str:
        return _("Who is sailing?")

    def copier(self) -> Callable[[], Screen]:
        return partial(DoorScreen, self.shell)

    def enter(self) -> None:
        self._offer(self._past)
        self._lead()
        known = _("Ahoy! Tap your ship, and off we go.")
        self.say(known if len(self.tiles) > 1 else _("Ahoy! Come on a voyage to eight islands."))
        gather = gather_summaries(self.shell, [])
        self._reading.start(lambda progress: latest_players(gather(progress)), self._offer)

    def _offer(self, past: Sequence[Player]) -> None:
        store, self._past = self.shell.store, list(past)
        # What the app calls somebody who gave no name.
        unnamed = {
            _("Sailor"),
            *(_("Player {number}").format(number=seat + 1) for seat in range(MAX_PLAYERS)),
        }
        players = (*self.shell.chosen_table().players, *past)
        others = [one.name for one in players if not (one.computer or one.name in unnamed)]
        people: dict[str, str] = {}
        for name in (*voyagers_in(store), *others):
            people.setdefault(people_in(store).key(name), people_in(store).name_of(name))
        names = list(people.values())[:_MOST_SHOWN]
        shown = [(voyager_of(name, people_in(store)), progress_of(store, name).star_count) for name in names]
        if shown == self._shown:
            return
        self._shown = shown
        self.pointer.point_at(None)
        self.tiles = [VoyagerTile(one, stars, partial(self._sail, one.name)) for one, stars in shown]
        self.tiles.append(VoyagerTile(None, 0, self._ask_name))
        self._lines.fill(*self._rows())
        if self.isVisible():
            self._lead()

    def _lead(self) -> None:
        """To whoever sailed last. Among people of whom none has, the hand picks nobody."""
        if len(self.tiles) == 1 or voyagers_in(self.shell.store):
            self.lead_to(self.tiles[0], BELOW if self._harbour.roomy else AT_EDGE)
        else:
            self.lead_to(self._harbour, AT_EDGE)

    def _rows(self) -> list[Part]:
        """Few tiles keep their shape, with open water around them."""
        down = 1 if len(self.tiles) <= 3 else 2 if len(self.tiles) <= 8 else 3
        self._harbour.roomy = down == 1
        self._harbour.update()
        across = ceil(len(self.tiles) / down)
        lines: list[BoxLayout] = []
        for first in range(0, len(self.tiles), across):
            some = self.tiles[first : first + across]
            water = [None] * (max(across, 2) - len(some))
            lines.append(row(*water, *((tile, 2) for tile in some), *water, gap=16))
        return [None, (lines[0], 2), None] if down == 1 else [(line, 1) for line in lines]

    def _play_computer(self) -> None:
        shell, host = self.shell, self.shell.host
        if host.name and host.game and waits_for_voyager(host.game, shell.store):
            shell.start(QuickOpen(host.name))
        else:
            shell.start(quick_start(shell.store, shell.settings.table))

    def _ask_name(self) -> None:
        self.shell.push(NewVoyagerScreen(self.shell, self._named))

    def _named(self, name: str) -> None:
        self.shell.back()
        self._sail(name)

    def _sail(self, name: str) -> None:
        begin_voyage(self.shell.store, name)
        self.shell.push(MapScreen(self.shell, name))
