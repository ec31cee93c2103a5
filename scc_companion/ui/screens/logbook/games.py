"""Past games, newest first, a page at a time. Only the games on the page are read."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from scc_companion.game import Game, GameFileError
from scc_companion.i18n import _, date_and_time
from scc_companion.narration.game import winners_line
from scc_companion.narration.rules import in_sentence, rules_name
from scc_companion.session.actions import PutAway
from scc_companion.storage.files import reason
from scc_companion.ui.screens.logbook.game_screen import GameScreen
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import PLAIN, Button, draw_ground
from scc_companion.ui.widgets.layout import BoxLayout, Card, Group, column, illustration, order_tabs, row
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

PAGE = 6


def nothing_yet() -> BoxLayout:
    """What a page shows while the logbook is empty."""
    words = Text(
        _("Nothing here yet. Every game that you play is kept here."), 24, "soft", align="centre", wrap=True
    )
    return column(None, row(None, illustration("ship", 200), None), words, None)


def unreadable(problem: str) -> BoxLayout:
    """What a page shows while the folder of games cannot be listed."""
    comfort = Text(
        _("Nothing has been deleted. The games return when it can be read."),
        20,
        "soft",
        align="centre",
        wrap=True,
    )
    return column(None, Text(problem, 22, "red", align="centre", wrap=True), comfort, None)


class GameLine(Button):
    def __init__(self, shell: Shell, name: str, game: Game) -> None:
        result = (
            winners_line(game)
            if game.over
            else _("Unfinished, in round {round} of {rounds}").format(
                round=game.round + 1, rounds=game.rules.rounds
            )
        )
        super().__init__(result, lambda: shell.push(GameScreen(shell, name, game)), height=82)
        self.game = game
        self._kind = _("Tie-break") if game.tie_break_of else rules_name(game.rules)
        scores = zip(game.players, game.totals, strict=True)
        self._scores = "  ·  ".join(f"{in_sentence(player.name)} {total}" for player, total in scores)
        self.setAccessibleDescription(f"{date_and_time(game.started)}. {self._kind}. {self._scores}")

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_ground(painter, box, self, PLAIN)
        px = look.px
        picture = "trophy" if self.game.over else "cup"
        paint.draw_picture(painter, paint.square(px(44), box.center().y(), px(58)), picture)
        top = QRectF(px(88), px(8), box.width() - px(426), px(34))
        lines = (
            (top, self.label, 23, "text", "bold"),
            (top.translated(0, px(33)), self._scores, 18, "soft", "plain"),
        )
        for place, words, size, colour, face in lines:
            text.draw_text(
                painter,
                place,
                text.elided(words, look.text_px(size), face, place.width()),
                look.text_px(size),
                colour,
                face,
                "left",
            )
        side = QRectF(top.right() + px(10), top.top(), px(310), top.height())
        text.draw_text(painter, side, self._kind, look.text_px(20), "blue", "bold", "right")
        text.draw_text(
            painter,
            side.translated(0, px(33)),
            date_and_time(self.game.started),
            look.text_px(18),
            "soft",
            align="right",
        )


class GamesPage(Group):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.names: list[str] = []
        self._page = 0
        # What is wrong with the files on this page.
        self.problems: list[str] = []
        self._list = column(gap=8)
        self.newer = Button(_("Newer"), partial(self._turn_page, -1), sign="left", height=42).repeating()
        self.older = Button(_("Older"), partial(self._turn_page, 1), sign="right", height=42).repeating()
        self._page_label = Text("", 18, "soft", align="centre")
        self._pager = Group(row(None, self.newer, self._page_label, self.older, None, gap=20))
        super().__init__(column((self._list, 1), self._pager, gap=8))

    def reload(self) -> None:
        self.names = self._shell.store.names()
        self._turn_page(0)

    def lines(self) -> list[GameLine]:
        return [widget for widget in self._list.widgets() if isinstance(widget, GameLine)]

    def _turn_page(self, by: int) -> None:
        pages = max(1, ceil(len(self.names) / PAGE))
        self._page = min(max(0, self._page + by), pages - 1)
        self.problems = []
        lines = [self._line(name) for name in self.names[self._page * PAGE :][:PAGE]]
        if problem := self._shell.store.listing_problem:
            self._list.fill(*lines, (unreadable(problem), 1))
        else:
            self._list.fill(*([*lines, None] if lines else [(nothing_yet(), 1)]))
        self._pager.setVisible(pages > 1)
        self._page_label.setText(_("Page {page} of {pages}").format(page=self._page + 1, pages=pages))
        self.newer.setEnabled(self._page > 0)
        self.older.setEnabled(self._page < pages - 1)
        order_tabs(self.parentWidget() or self)

    def _line(self, name: str) -> BoxLayout:
        shell = self._shell
        # The game in play is shown as the table shows it, without a sum that a child has yet to add up.
        on_table = shell.host.view if name == shell.host.name else None
        line: QWidget
        try:
            line = GameLine(shell, name, on_table.scene.game if on_table else shell.store.read(name))
        except GameFileError as problem:
            self.problems.append(str(problem))
            line = Card(column(Text(str(problem), 18, "red", wrap=True), margin=14))
        return row((line, 1), Button(_("Delete"), partial(self._delete, name), size=18, height=82), gap=8)

    def _delete(self, name: str) -> None:
        shell = self._shell
        try:
            shell.store.delete(name)
        except (OSError, GameFileError) as error:
            cause = f"{reason(error)}." if isinstance(error, OSError) else error
            shell.notify(_("The game cannot be deleted. {reason}").format(reason=cause))
            return
        if name == shell.host.name:
            shell.host.act(PutAway())
        shell.refresh()
        shell.notify(_("The game is deleted."), (_("Undo"), partial(restore, shell)))


def restore(shell: Shell) -> None:
    try:
        shell.store.logbook.restore()
        shell.notify(_("The game is back."))
    except OSError as error:
        shell.notify(_("The game cannot be brought back: {reason}.").format(reason=reason(error)))
    shell.refresh()
