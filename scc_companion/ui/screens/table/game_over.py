"""The end of a game: the places, an award for everybody, tonight's standings, and what can come next."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from scc_companion.game import Game
from scc_companion.i18n import _
from scc_companion.logbook.awards import awards
from scc_companion.logbook.feats import place_of
from scc_companion.logbook.tie_breaks import Outcome
from scc_companion.logbook.tonight import Tonight
from scc_companion.narration.evening import news_lines, place_word
from scc_companion.narration.game import result_line, tie_break_line, winners_line
from scc_companion.narration.rules import all_sunk_line
from scc_companion.session.actions import Choose, Rematch, TieBreak
from scc_companion.session.remark import Cue
from scc_companion.session.view import View
from scc_companion.ui.screens.evening.loading import gather_evening, gather_outcome
from scc_companion.ui.screens.evening.podium import Placed, Podium
from scc_companion.ui.screens.evening.prizes import Prize, Prizes
from scc_companion.ui.screens.evening.standings import StandingsCard
from scc_companion.ui.screens.table.message_line import offer_labels
from scc_companion.ui.shell.jobs import Job
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.widgets.buttons import CHOSEN, GOLD, PLAIN, Button
from scc_companion.ui.widgets.layout import Card, Group, column, order_tabs, row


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
    # Which of the evening's finished games this is, from 1. It is 0 until that is known.
    number = 0

    def __init__(
        self, parent: QWidget, game: Game, title: str, line: str, rows: Sequence[Sequence[Button]]
    ) -> None:
        self.game, self._first = game, rows[0][0]
        self.offers: tuple[str, ...] = ()
        self.podium = Podium(title, line, list(_ranked(game, game.winners).values()))
        self.title = self.podium.title
        self._card = column((self.podium, 1), gap=0, margin=3)
        buttons = [
            row(*((one, 5 if one is self._first else 3) for one in some), gap=10) for some in rows if some
        ]
        self._sides = row((column((Card(self._card), 1), *buttons), 66), gap=22)
        super().__init__(self._sides)
        self.setParent(parent)

    def celebrate(self) -> None:
        if any(self.game.totals):
            self.podium.confetti.throw()

    def take_key(self, event: QKeyEvent) -> bool:
        if wanted := event.text().lower() == "r" and not event.isAutoRepeat():
            self._first.click()
        return wanted


class GameResult(GameOver):
    def __init__(self, parent: QWidget, shell: Shell, view: View) -> None:
        game, saved = view.scene.game, shell.host.game or view.scene.game
        self._shell, self._name = shell, shell.host.name
        self._scores = Button(_("Scores"), self._swap_sides, height=66)
        first = [Button(_("Rematch (R)"), partial(shell.start, Rematch()), GOLD, size=28, height=66)]
        self._tie_break: Button | None = None
        if view.can_tie_break:
            self._tie_break = Button(
                _("Tie-break: one round"), partial(shell.start, TieBreak()), CHOSEN, height=66
            )
            first.append(self._tie_break)
        first += [self._scores, Button(_("Review"), partial(shell.show_review, saved), height=66)]
        offers = [
            Button(label, partial(shell.host.act, Choose(number)), CHOSEN)
            for number, label in enumerate(offer_labels(view.offers))
        ]
        # A correction that ends the game says so, as do a round that does not count and a doubtful turn.
        corrected = view.cue is not Cue.PASS and bool(view.news) and not offers
        cut_short = any(len(player.turns) > game.rounds for player in game.players)
        self._remark = view.news if corrected or offers or cut_short else all_sunk_line(game)
        line = f"{result_line(game)}\n{self._remark}".strip()
        super().__init__(parent, game, winners_line(game), line, [first, offers])
        self.offers, self._prizes = view.offers, column()
        self._card.add(self._prizes)
        self._show_places(game.winners)

        self._standings = StandingsCard(_("Tonight"))
        others = row(
            (Button(_("Print the result"), partial(shell.show_result, saved), size=18), 1),
            (Button(_("New game…"), shell.new_table, size=18), 1),
            gap=10,
        )
        end = Button(_("End the evening: prizes for all"), self._end_evening, height=66, picture="trophy")
        self._tonight = Group(column((self._standings, 1), others, end, gap=10))
        self._tonight.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._sides.add((self._tonight, 34))
        self.covers_board = True
        if corrected:  # Whoever is correcting scores keeps them in sight.
            self._swap_sides()
        order_tabs(self)

        self.loading, self._deciding = Job(self, "files"), Job(self, "files")
        # The result is drawn before the logbook is listed.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._load)
        self._soon.start()

    def _load(self) -> None:
        if (game := self._shell.host.game) and len(game.winners) > 1 and not game.tie_break_of:
            self._deciding.start(gather_outcome(self._shell, game), self._show_outcome)
        self.loading.start(gather_evening(self._shell, self._name), self._show_evening)

    def _show_places(self, winners: Sequence[int]) -> None:
        given, ranked = awards(self.game), _ranked(self.game, winners)
        self.podium.show_places(list(ranked.values()))
        prizes = [
            Prize(one.player, given[seat], place_word(one.place), one.figure) for seat, one in ranked.items()
        ]
        self._prizes.fill(Prizes(prizes))

    def _show_outcome(self, outcome: Outcome) -> None:
        if outcome.by_tie_break:
            self.title.setText(winners_line(*outcome))
            self._remark = tie_break_line()
            self.podium.set_line(self._remark)
            self._show_places(outcome.winners)
            order_tabs(self)
            if self._tie_break:
                self._tie_break.hide()

    def _show_evening(self, evening: Tonight | None) -> None:
        self._standings.show_evening(evening)
        finished = [one.game.name for one in evening.results if one.game.over] if evening else []
        if self._name in finished:
            self.number = finished.index(self._name) + 1
            self._shell.refresh_bar()
        if evening and (
            news := " ".join(news_lines([one for one in evening.news if one.game == self._name]))
        ):
            self.podium.set_line(f"{news}\n{self._remark}".strip())
            if self.isVisible():
                self._shell.announce(news)

    def _swap_sides(self) -> None:
        self.covers_board = not self.covers_board
        self._tonight.setVisible(self.covers_board)
        self._scores.set_content(_("Scores") if self.covers_board else _("Tonight"), PLAIN)
        self.rearranged.emit()

    def _end_evening(self) -> None:
        from scc_companion.ui.screens.evening.screen import EveningScreen

        self._shell.push(EveningScreen(self._shell, self._name))


def game_result(parent: QWidget, shell: Shell, view: View) -> GameOver:
    return GameResult(parent, shell, view)
