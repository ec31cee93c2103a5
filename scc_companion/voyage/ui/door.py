"""The door from the first screen: who is sailing, somebody new, or a quick game against the computer."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.game import MAX_PLAYERS, Player, RuleError, names
from scc_companion.i18n import _
from scc_companion.narration.rules import in_sentence
from scc_companion.people.people import AVATARS, PEOPLE, avatar_picture
from scc_companion.people.sentences import avatar_name
from scc_companion.people.stored import people_in
from scc_companion.ui.screens.setup.past_players import latest_players
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.services.summaries import gather_summaries
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Painted
from scc_companion.ui.widgets.buttons import CHOSEN, Button
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import Group, Part, column, grid, row
from scc_companion.ui.widgets.ship import draw_ship
from scc_companion.ui.widgets.text import heading
from scc_companion.voyage.progress import ISLAND_KEYS
from scc_companion.voyage.quick_game import QuickOpen, quick_start, waits_for_voyager
from scc_companion.voyage.ui.map_screen import MapScreen
from scc_companion.voyage.ui.pointer import AT_EDGE, BELOW, WITHIN
from scc_companion.voyage.ui.rebus import Rebus, Symbol, Tile, figure, picture, sign, space
from scc_companion.voyage.ui.sea_map import draw_water
from scc_companion.voyage.ui.speech import SpeakingScreen, next_button
from scc_companion.voyage.voyagers import begin_voyage, progress_of, voyager_of, voyagers_in

# With the tile for somebody new, they fill three lines of five.
_MOST_SHOWN = 14
_MOST_IN_ONE_LINE = 3


def _lines(tiles: Sequence[Tile], down: int) -> list[Part]:
    """The tiles of a short line keep their width."""
    across, lines = ceil(len(tiles) / down), list[Part]()
    for first in range(0, len(tiles), across):
        some = tiles[first : first + across]
        spare = [None] * (max(across, 2) - len(some))
        lines.append((row(*spare, *((tile, 2) for tile in some), *spare), 2))
    return lines


def _avatar(avatar: str) -> Symbol:
    return Symbol(1, partial(paint.draw_in_ring, colour=palette.WHITE, name=avatar_picture(avatar)))


def _sail(shell: Shell, name: str) -> None:
    begin_voyage(shell.store, name)
    shell.push(MapScreen(shell, name))


class _Harbour(Painted, Group):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_water(painter, box)


class DoorScreen(SpeakingScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, title=_("Who is sailing?"))
        self.tiles: list[Tile] = []
        self._lines = column(margin=22)
        self._harbour = _Harbour(self._lines)
        self._past: Sequence[Player] = []
        # Each with their stars.
        self.voyagers: list[tuple[Player, int]] | None = None
        self._reading = Job(self, "files")
        versus = Button(_("Play the computer"), self._play_computer, size=24, height=100, picture="bosun")
        self.lay_out(self._harbour, versus)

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
        store, people, self._past = self.shell.store, people_in(self.shell.store), past
        # What the app calls somebody who gave no name.
        unnamed = [_("Sailor"), *(_("Player {number}").format(number=one + 1) for one in range(MAX_PLAYERS))]
        players = (*self.shell.chosen_table().players, *past)
        others = [one.name for one in players if not (one.computer or one.name in unnamed)]
        known: dict[str, str] = {}
        for name in (*voyagers_in(store), *others):
            known.setdefault(people.key(name), people.name_of(name))
        first = list(known.values())[:_MOST_SHOWN]
        voyagers = [(voyager_of(name, people), progress_of(store, name).star_count) for name in first]
        if voyagers == self.voyagers:
            return
        self.voyagers = voyagers
        self.pointer.point_at(None)
        faces = [*map(_avatar, AVATARS[:2]), sign("plus", "text", 0.6)]
        newcomer = Tile(_("A new sailor"), faces, partial(self.shell.open, NewVoyagerScreen), CHOSEN)
        newcomer.foot = [space()]
        self.tiles = [*(self._tile(*one) for one in voyagers), newcomer]
        if len(self.tiles) <= _MOST_IN_ONE_LINE:  # The eight islands then lie above and below.
            islands = [one for key in ISLAND_KEYS for one in (picture(f"island-{key}"), space())]
            above, below = Rebus(islands[8:-1], 150), Rebus(islands[:7], 150)
            self._lines.fill((above, 1), *_lines(self.tiles, 1), (below, 1))
        else:
            self._lines.fill(*_lines(self.tiles, 2 if len(self.tiles) <= 8 else 3))
        if self.isVisible():
            self._lead()

    def _tile(self, voyager: Player, stars: int) -> Tile:
        ship = Symbol(1, partial(draw_ship, player=voyager))
        tile = Tile(voyager.name, [ship], partial(_sail, self.shell, voyager.name))
        tile.foot = [picture("star"), figure(stars)] if stars else [space()]
        return tile

    def _lead(self) -> None:
        """To whoever sailed last. Among people of whom none has, the hand picks nobody."""
        if len(self.tiles) == 1 or voyagers_in(self.shell.store):
            self.lead_to(self.tiles[0], BELOW if len(self.tiles) <= _MOST_IN_ONE_LINE else AT_EDGE)
        else:
            self.lead_to(self._harbour, AT_EDGE)

    def _play_computer(self) -> None:
        shell, host = self.shell, self.shell.host
        if host.name and host.game and waits_for_voyager(host.game, shell.store):
            shell.start(QuickOpen(host.name))
        else:
            shell.start(quick_start(shell.store, shell.settings.table))


class NewVoyagerScreen(SpeakingScreen):
    """She chooses an avatar, and a name if she can type one."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, title=_("Who is sailing?"))
        self._avatar = self._asked_about = ""
        self.tiles = {
            one: Tile(avatar_name(one), [_avatar(one)], partial(self._pick, one)) for one in AVATARS
        }
        for tile in self.tiles.values():
            tile.caption = ""
            tile.setCheckable(True)
        self._avatars = Group(grid(list(self.tiles.values()), ceil(len(AVATARS) / 4)))
        self.field = Field(_("Your name"), size=28)
        self.field.textChanged.connect(self._lead)
        self.next = next_button(self._finish)
        self.lay_out(self._avatars, self.next, with_islander=[heading(_("Your name")), self.field])
        self.heading.hide()

    def enter(self) -> None:
        self.say(_("Which animal are you? Tap it!"))
        self._lead()

    def _lead(self) -> None:
        ready = bool(self._avatar or names.tidy(self.field.text()))
        self.next.setEnabled(ready)
        self.pointer.point_at(self.next if ready else self._avatars, WITHIN if ready else AT_EDGE)
        self.field.setFocus()

    def _animal_name(self) -> str:
        """One that nobody has, so that a second Cat does not take over the first one's voyage."""
        return names.unique(avatar_name(self._avatar), voyagers_in(self.shell.store))

    def _pick(self, avatar: str) -> None:
        self._avatar = avatar
        for one, tile in self.tiles.items():
            tile.setChecked(one == avatar)
        self.field.setPlaceholderText(self._animal_name())
        self.portrait.show_picture(avatar_picture(avatar))
        self.shell.speaker.play("board")
        self.say(_("Ahoy, {name}! Type your own name, or just go on.").format(name=avatar_name(avatar)))
        self._lead()

    def _finish(self) -> None:
        if not self.next.isEnabled():
            return
        store = self.shell.store
        try:
            name = names.checked(names.tidy(self.field.text()) or self._animal_name())
        except RuleError as refusal:
            self.say(str(refusal))
            return
        people = people_in(store)
        voyager = next((one for one in voyagers_in(store) if people.key(one) == people.key(name)), None)
        if voyager and people.avatar(name) != self._avatar and self._asked_about != name:
            self._asked_about = name
            self.portrait.show_picture(avatar_picture(people.avatar(name)))
            question = _(
                "{name} is sailing already. Is that you? Then go on. If not, change the name a little."
            )
            self.say(question.format(name=in_sentence(voyager)))
            return
        if self._avatar and not voyager:
            store.change(PEOPLE, people.with_avatar(name, self._avatar))
        self.shell.back()
        _sail(self.shell, name)
