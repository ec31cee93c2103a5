"""Players and seats, in the middle of a game."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from scc_companion.game import LEVELS, Game, Level, Player, RuleError, names, seating
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.ui.screens.player_row import PlayerRow
from scc_companion.ui.shell.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.inputs import Field, Menu
from scc_companion.ui.widgets.layout import Card, Group, Scroll, column, order_tabs, row
from scc_companion.ui.widgets.text import Text, note


class PlayersScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        assert shell.play is not None
        self._play = shell.play
        self.rows: dict[int, PlayerRow] = {}  # by token
        self._buttons: dict[int, tuple[Button, Button, Button]] = {}
        self._list = column(gap=8)
        self.hint = Text("", 19, "red", wrap=True)
        self.newcomer = Field(_("A latecomer’s name"))
        self.newcomer.setPlaceholderText(self.newcomer.accessibleName())
        self.newcomer.returnPressed.connect(self._join)
        self._computer = Button(_("Add a computer"), self._offer_levels, sign="plus")
        adders = row((self.newcomer, 1), Button(_("Add a player"), self._join, sign="plus"), self._computer)
        self._adders = Group(adders)
        card = Card(column((Scroll(column(self._list, None)), 1), self.hint, self._adders, margin=18))
        remark = note(_("Scores stay with their players. Missed rounds can be filled in on the scoreboard."))
        done = Button(_("Back to the game"), self._finish, GOLD, size=22, height=56)
        self.setLayout(row(None, (column((card, 1), row((remark, 1), done)), 8), None, margin=24))
        self._show()

    def title(self) -> str:
        return _("Players and seats")

    def leave(self) -> None:
        if not self._take_typing():  # The refusal is shown on whichever screen comes next.
            QTimer.singleShot(0, self.window(), partial(self.shell.notify, self.hint.text()))

    def _finish(self) -> None:
        if self._take_typing():
            self.shell.back()

    def _take_typing(self) -> bool:
        """Act on what has been typed and not yet entered. False if any of it is refused."""
        return all(map(self._rename, list(self.rows))) and (not self.newcomer.text().strip() or self._join())

    def _seat(self, token: int) -> int:
        return seating.seat_of(self._play.game, token)

    def _make_row(self, player: Player) -> PlayerRow:
        token = player.token
        made = PlayerRow(self.shell, player, player.name, _("Name"))
        made.keep_tasks()
        made.field.editingFinished.connect(partial(self._rename, token))
        self._buttons[token] = (
            Button("", partial(self._move, token, -1), sign="up"),
            Button("", partial(self._move, token, 1), sign="down"),
            Button("", partial(self._leave_or_return, token), size=18),
        )
        made.add_to_line(*self._buttons[token])
        return made

    def _show(self) -> None:
        focused = QApplication.focusWidget()
        for player in self._play.game.players:
            if player.token not in self.rows:
                self.rows[player.token] = self._make_row(player)
            self._list.remove(self.rows[player.token])
            self._list.add(self.rows[player.token])
            label = _("Come back") if player.away else _("Leave the game")
            up, down, leave = self._buttons[player.token]
            up.setAccessibleName(_("Move {name} up a seat").format(name=player.name))
            down.setAccessibleName(_("Move {name} down a seat").format(name=player.name))
            leave.dress(label, name=f"{label}: {player.name}")
            leave.setHidden(self._play.game.over)
        self._adders.setHidden(self._play.game.over)
        order_tabs(self)
        if focused and self.isAncestorOf(focused):
            focused.setFocus()

    def _try(self, change: Callable[[Game], Game]) -> bool:
        before = self._play.game
        try:
            game = change(before)
        except RuleError as refusal:
            self.hint.setText(str(refusal))
            self.shell.announce(str(refusal))
            return False
        self.hint.setText("")
        self._play.change(game)
        table = self.shell.settings.table
        if {one.name for one in table.players} == {one.name for one in before.players}:
            # The next game starts from these names, including those who went to bed.
            starter = None if table.starter is None else 0
            players = Game.new(game.rules, game.players).players
            self.shell.remember(
                replace(self.shell.settings, table=replace(table, players=players, starter=starter))
            )
        self._show()
        return True

    def _rename(self, token: int) -> bool:
        edited, seat = self.rows[token], self._seat(token)
        if edited.name == self._play.game.players[seat].name:
            return True
        if renamed := self._try(lambda game: seating.rename(game, seat, edited.name)):
            edited.remember_tasks(edited.name)
        return renamed

    def _move(self, token: int, by: int) -> None:
        order = list(range(len(self._play.game.players)))
        seat = order.pop(self._seat(token))
        order.insert(max(0, seat + by), seat)
        self._try(lambda game: seating.reseat(game, order))

    def _leave_or_return(self, token: int) -> None:
        seat = self._seat(token)
        self._try(lambda game: (seating.come_back if game.players[seat].away else seating.leave)(game, seat))

    def _join(self) -> bool:
        if joined := self._try(lambda game: seating.join(game, Player(self.newcomer.text()))):
            self.newcomer.clear()
        else:
            self.newcomer.setFocus()
        return joined

    def _offer_levels(self) -> None:
        menu = Menu(self)
        for level in LEVELS:
            menu.addAction(level_name(level), partial(self._join_computer, level))
        menu.drop_from(self._computer)

    def _join_computer(self, level: Level) -> None:
        name = names.unique(level_name(level), [player.name for player in self._play.game.players])
        self._try(lambda game: seating.join(game, Player(name, computer=level)))
