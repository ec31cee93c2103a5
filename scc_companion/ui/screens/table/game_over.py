"""The end of a game: the places, an award for everybody, tonight's standings, and what can come next."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from scc_companion.game import Game
from scc_companion.i18n import _
from scc_companion.logbook.awards import awards, place_of
from scc_companion.logbook.counting import is_practice
from scc_companion.logbook.evening_sentences import news_lines, place_word
from scc_companion.logbook.evenings import Outcome, outcome
from scc_companion.logbook.tonight import Tonight
from scc_companion.narration.game import passed_line, result_line, tie_break_line, winners_line
from scc_companion.narration.rules import all_sunk_line
from scc_companion.people.stored import people_in
from scc_companion.table.actions import Rematch, TieBreak
from scc_companion.table.describe import describe
from scc_companion.table.remark import Cue
from scc_companion.table.view import View
from scc_companion.ui.screens.evening.podium import Placed, Podium
from scc_companion.ui.screens.evening.prizes import Prize, Prizes
from scc_companion.ui.screens.evening.standings import StandingsCard
from scc_companion.ui.screens.table.message_line import offer_buttons
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.services.summaries import gather, gather_evening
from scc_companion.ui.widgets.buttons import CHOSEN, GOLD, PLAIN, QUIET, Button
from scc_companion.ui.widgets.layout import Card, Group, column, row


def _ranked(game: Game, winners: Sequence[int]) -> dict[int, Placed]:
    """By seat, best first. Whoever lost a tie-break comes straight after its ``winners``."""
    marks = [total + (seat in winners) for seat, total in enumerate(game.totals)]
    seats = sorted(range(len(marks)), key=lambda seat: place_of(marks, seat))
    return {seat: Placed(game.players[seat], place_of(marks, seat), str(game.totals[seat])) for seat in seats}


class GameOver(Group):
    """Enter does nothing here: one press too many on the last turn must not sweep the result away."""

    # Whether it takes the scoreboard's side too. ``rearranged`` tells of a change.
    covers_board = False
    rearranged = Signal()

    def __init__(
        self, parent: QWidget, game: Game, title: str, line: str, rows: Sequence[Sequence[Button]]
    ) -> None:
        self.game, self._first = game, rows[0][0]
        self.podium = Podium(title, line, list(_ranked(game, game.winners).values()))
        self.title = self.podium.title
        self._card = column((self.podium, 1), gap=0, margin=3)
        buttons = [row(*((one, 5 if one is self._first else 3) for one in some), gap=10) for some in rows]
        self._sides = row((column((Card(self._card), 1), *buttons), 66), gap=22)
        super().__init__(self._sides, parent)

    def celebrate(self) -> None:
        if any(self.game.totals):
            self.podium.celebrate()

    def show_view(self, view: View) -> None:
        """The game is the same, and what the table says of it may not be."""

    def take_key(self, event: QKeyEvent) -> bool:
        if wanted := event.text().lower() == "r" and not event.isAutoRepeat():
            self._first.click()
        return wanted


class GameResult(GameOver):
    def __init__(self, parent: QWidget, shell: Shell, view: View) -> None:
        game, self._shell, self._name = view.visible.game, shell, shell.host.name
        people = (people_in(shell.store).key(one.name) for one in game.players if not one.computer)
        self._practice = is_practice(people) and not game.tie_break_of
        # A game that was cut short for bedtime leads on to the prizes.
        again, ending = (PLAIN, GOLD) if game.ends_after and not self._practice else (GOLD, PLAIN)
        self._scores = Button(_("Scores"), self._swap_sides, QUIET, height=66)
        tie_break = partial(shell.start, TieBreak())
        self._tie_break = Button(_("Tie-break: one round"), tie_break, CHOSEN, height=66)
        first = [
            Button(_("Rematch (R)"), partial(shell.start, Rematch()), again, size=28, height=66),
            self._tie_break,
            Button(_("New game…"), partial(shell.show_screen, "setup"), height=66),
            self._scores,
        ]
        corrected = view.cue not in (Cue.PASS, Cue.NUDGE) and bool(view.news)
        super().__init__(parent, game, winners_line(game), "", [first])
        self._tie_break.setVisible(view.can_tie_break)
        # The three parts of the line beneath the title.
        self._result, self._message, self._aside = result_line(game), "", all_sunk_line(game)
        self._offers: tuple[str, ...] = ()
        # The offers come and go, so they lie above the buttons that stay.
        self._prizes, self._offer_row = column(), row(gap=10, margin=4)
        self._card.add(self._prizes, self._offer_row)
        self._show_places(game.winners)

        self._standings = StandingsCard()
        prizes = partial(shell.show_screen, "prizes")
        self._end = Button(_("Prizes for all"), prizes, ending, size=28, height=66, picture="trophy")
        self._tonight = Group(column((self._standings, 1), self._end))
        self._tonight.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._sides.add((self._tonight, 34))
        self.covers_board = True
        if corrected:  # Whoever is correcting scores keeps them in sight.
            self._swap_sides()

        self._loading, self._deciding = Job(self, "files"), Job(self, "files")
        QTimer.singleShot(0, self, self._load)  # The result is drawn before the logbook is listed.

    def show_view(self, view: View) -> None:
        game, message = self.game, view.message.removesuffix(describe(view.visible))
        # The last turn's score is no news beside the result, unless something is offered in its place.
        for seat, player in enumerate(() if view.offers else game.players):
            if player.turn(game.round):
                message = message.replace(passed_line(game, game.round, seat), "")
        self._message = message.strip()
        self._show_line()
        if view.offers != self._offers:
            self._offers = view.offers
            self._offer_row.fill(*offer_buttons(view, self._shell.host.act, 20))

    def _show_line(self) -> None:
        remarks = f"{self._message} {self._aside}".strip()
        self.podium.set_line(f"{self._result}\n{remarks}".strip())

    def _load(self) -> None:
        if (game := self._shell.host.game) and len(game.winners) > 1 and not game.tie_break_of:
            decide = gather(self._shell, lambda games: outcome(game, games, self._shell.store.read))
            self._deciding.start(decide, self._show_outcome)
        self._loading.start(gather_evening(self._shell, self._name), self._show_evening)

    def _show_places(self, winners: Sequence[int]) -> None:
        given, ranked = awards(self.game), _ranked(self.game, winners)
        self.podium.show_places(list(ranked.values()))
        prizes = [
            Prize(one.player, given[seat], place_word(one.place), one.figure) for seat, one in ranked.items()
        ]
        self._prizes.fill(Prizes(prizes))

    def _show_outcome(self, decided: Outcome) -> None:
        if decided.by_tie_break:
            self.title.setText(winners_line(*decided))
            self._result, self._aside = "", tie_break_line()
            self._show_line()
            self._show_places(decided.winners)
            self._tie_break.hide()

    def _show_evening(self, evening: Tonight | None) -> None:
        self._standings.show_evening(evening, self._practice)
        self._end.setEnabled(bool(evening and evening.standings))
        self._name_other_side()
        own = [one for one in evening.news if one.game == self._name] if evening else []
        if news := " ".join(news_lines(own)):
            self._result = news
            self._show_line()
            if self.isVisible():
                self._shell.announce(news)

    def _swap_sides(self) -> None:
        self.covers_board = not self.covers_board
        self._tonight.setVisible(self.covers_board)
        self._name_other_side()
        self.rearranged.emit()

    def _name_other_side(self) -> None:
        self._scores.set_content(_("Scores") if self.covers_board else self._standings.title.text())
