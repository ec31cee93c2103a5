"""Players and seats, in the middle of a game."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from scc_companion.game import LEVELS, Game, Player, names, seating
from scc_companion.i18n import _
from scc_companion.narration.rules import in_sentence, level_name
from scc_companion.people.name_lists.text import Reading, read_text
from scc_companion.people.people import PEOPLE
from scc_companion.people.stored import people_in
from scc_companion.table.actions import Edit
from scc_companion.ui.screens.list_pasting import on_list_pasted
from scc_companion.ui.screens.player_row import PlayerRow
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.inputs import Field, Menu
from scc_companion.ui.widgets.layout import Card, Group, Scroll, Slot, column, row
from scc_companion.ui.widgets.text import Text, note

# How far back a renamed player is looked for.
_RECENT_GAMES = 30


class PlayersScreen(Screen):
    def __init__(self, shell: Shell, newcomer: str = "", typed: dict[int, str] | None = None) -> None:
        """``newcomer`` and ``typed``, by token, are put in the fields as if they had just been typed."""
        super().__init__(shell, _("Players and seats"))
        self._game_name = shell.host.name
        self.rows: dict[int, PlayerRow] = {}  # by token
        self._leave: dict[int, Button] = {}
        self._list = column(gap=8)
        self.hint = Text("", 19, "red", wrap=True)
        self.newcomer = Field(_("A latecomer’s name"), newcomer)
        self.newcomer.setPlaceholderText(self.newcomer.accessibleName())
        self.newcomer.returnPressed.connect(self._join)
        on_list_pasted(shell, self.newcomer, self._show_list)
        self._computer = Button(_("Add a computer"), self._offer_levels, sign="plus")
        adders = row((self.newcomer, 1), Button(_("Add a player"), self._join, sign="plus"), self._computer)
        self._adders = Group(adders)
        rows = Scroll(column(self._list, None))
        card = Card(column((rows, 1), self.hint, self._adders, margin=18))
        remark = note(_("Scores stay with their players. Missed rounds can be filled in on the scoreboard."))
        done = Button(_("Back to the game"), self._finish, GOLD, size=22, height=56)
        self.setLayout(row(None, (column((card, 1), row((remark, 1), done)), 8), None, margin=24))
        self._show()
        for token, text in (typed or {}).items():
            self.rows[token].field.setText(text)

    def copier(self) -> Callable[[], Screen]:
        typed = {token: one.field.text() for token, one in self.rows.items()}
        return partial(PlayersScreen, self.shell, self.newcomer.text(), typed)

    def leave(self) -> None:
        if self.shell.host.name == self._game_name and not self._take_typing():
            self._on_next_screen(partial(self.shell.notify, self.hint.text()))

    def _on_next_screen(self, tell: Callable[[], None]) -> None:
        """If this screen is closing, a notice would go with it."""
        QTimer.singleShot(0, self.window(), tell)

    def _finish(self) -> None:
        if self._take_typing():
            self.shell.back()

    def _take_typing(self) -> bool:
        """Act on what has been typed and not yet entered. False if any of it is refused."""
        return all(map(self._rename, list(self.rows))) and (not self.newcomer.text().strip() or self._join())

    @property
    def _game(self) -> Game:
        assert self.shell.host.view
        return self.shell.host.view.visible.game

    def _seat(self, token: int) -> int:
        return seating.seat_of(self._game, token)

    def _make_row(self, player: Player) -> PlayerRow:
        token = player.token
        made = PlayerRow(self.shell, player, player.name, self._move)
        made.keeps_tasks = True
        made.field.editingFinished.connect(partial(self._rename, token))
        self._leave[token] = Button("", partial(self._leave_or_return, token), size=18)
        made.line.add(slot := Slot(self._leave[token]))
        slot.setHidden(self._game.over)
        if player.computer:
            made.slot.inside.add(Text(level_name(player.computer), 18, "soft", align="centre"))
        return made

    def _show(self) -> None:
        focused = QApplication.focusWidget()
        for player in self._game.players:
            if player.token not in self.rows:
                self.rows[player.token] = self._make_row(player)
            self._list.remove(self.rows[player.token])
            self._list.add(self.rows[player.token])
            label = _("Come back") if player.away else _("Leave the game")
            self._leave[player.token].set_content(label, name=f"{label}: {player.name}")
        self._list.activate()
        self._adders.setHidden(self._game.over)
        if focused and self.isAncestorOf(focused):
            focused.setFocus()

    def _try(self, change: Callable[[Game], Game]) -> bool:
        refusal = self.shell.host.act(Edit(change)) or ""
        self.hint.setText(refusal)
        if refusal:
            self.shell.announce(refusal)
        self._show()
        return not refusal

    def _rename(self, token: int) -> bool:
        edited, seat = self.rows[token], self._seat(token)
        old, avatar = self._game.players[seat].name, edited.avatar  # The store gives a new name a new one.
        if edited.name == old:
            return True
        if renamed := self._try(lambda game: seating.rename(game, seat, edited.name)):
            edited.remember_tasks(edited.name)
            edited.remember_avatar(edited.name, avatar)
            edited.refresh()
            if not edited.player.computer:
                self._on_next_screen(partial(_offer_one_person, self.shell, old, edited.name))
        return renamed

    def _move(self, moved: PlayerRow, by: int) -> None:
        self._try(lambda game: seating.move(game, self._seat(moved.player.token), by))

    def _leave_or_return(self, token: int) -> None:
        seat = self._seat(token)
        self._try(partial(seating.come_back if self._game.players[seat].away else seating.leave, seat=seat))

    def _join(self) -> bool:
        """Seat everybody in the field. Whoever is refused stays there."""
        coming = list(read_text(self.newcomer.text())[0].names)
        if len(coming) < 2:
            coming = [self.newcomer.text()]
        numbered = self._unique if len(coming) > 1 else str
        while coming and self._try(lambda game: seating.join(game, Player(numbered(coming[0])))):
            del coming[0]
        self.newcomer.setText(", ".join(coming))
        if coming:
            self.newcomer.setFocus()
        return not coming

    def _show_list(self, before: str, readings: Sequence[Reading]) -> None:
        """Nobody joins until Enter, since a seat cannot be taken back as a row at set-up can."""
        self.newcomer.setText(", ".join(filter(None, (before, *readings[0].names))))
        self.newcomer.setFocus()
        self.shell.announce(self.newcomer.text())

    def _unique(self, name: str) -> str:
        return names.unique(name, [player.name for player in self._game.players])

    def _offer_levels(self) -> None:
        menu = Menu(self)
        for level in LEVELS:
            name = level_name(level)
            join = partial(seating.join, player=Player(self._unique(name), computer=level))
            menu.addAction(name, partial(self._try, join))
        menu.drop_from(self._computer)


def _offer_one_person(shell: Shell, old: str, new: str) -> None:
    """A new name may be a better spelling, or somebody else who takes over the seat."""
    store, key = shell.store, people_in(shell.store).key
    earlier = (game for name, game in islice(store.games([]), _RECENT_GAMES) if name != shell.host.name)

    def merge() -> None:
        store.change(PEOPLE, people_in(store).renamed(old, new))
        shell.refresh()

    if key(old) != key(new) and key(old) in (key(one.name) for game in earlier for one in game.players):
        question = _("{old} played earlier games too. Is {new} the same person?")
        shell.notify(question.format(old=in_sentence(old), new=in_sentence(new)), (_("Yes, the same"), merge))
