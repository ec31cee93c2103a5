"""The review: everybody's chances turn by turn, the turning point, and luck beside choices."""

from functools import partial
from math import ceil

from scc_companion.coach.review import Review, review
from scc_companion.game import SCORES, Game, Rules
from scc_companion.i18n import _, decimal, percent
from scc_companion.narration.coaching import turning_point_line
from scc_companion.narration.game import turn_caption
from scc_companion.ui.screens.table.turn_view import TurnView
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.services.solver_process import in_worker
from scc_companion.ui.widgets.chart import LineChart, Plot
from scc_companion.ui.widgets.figures import figures
from scc_companion.ui.widgets.layout import Card, badge, column, headed_list, row
from scc_companion.ui.widgets.text import Text, heading, note

# More round numbers than this would run into each other under the chart.
_MOST_LABELS = 20


def _explanation(rules: Rules) -> str:
    if (best := max(SCORES, key=rules.rank)) == rules.rank(best):
        return _(
            "Par is what so many turns bring on average. Choices shows what was given up, beside "
            "playing for the highest score. The rest is luck."
        )
    return _(
        "Low cargo wins, so here a 2 counts as 12 and a 12 as 2. Par is what so many turns bring on average. "
        "Choices shows what was given up. The rest is luck."
    )


class ReviewScreen(Screen):
    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell, _("Review"))
        self._game = game
        self._heading = heading(_("The chance of winning, round by round"))
        self.chart = LineChart(self._heading.text())
        self.story = Text(_("Working it out…"), 21, wrap=True)
        self._breakdowns, self._turning = column(), column(None, gap=4)
        explanation = note(_explanation(game.rules))
        left = Card(column(self._heading, (self.chart, 1), self.story, margin=18))
        right = headed_list(_("Luck or choices?"), column(self._breakdowns, explanation, (self._turning, 1)))
        self.setLayout(row((left, 6), (right, 5), gap=24, margin=24))
        self.job = Job(self, "solver")
        self.job.start(partial(review, game, run=in_worker()), self._show, self._show_progress)

    def _show_progress(self, done: int, total: int) -> None:
        self.story.setText(_("Working it out…") + f" {percent(done / total)}")

    def _show(self, found: Review) -> None:
        game = self._game
        # Each round's number stands where that round ends.
        ends = {moment.round: time for time, moment in enumerate(found.moments) if time}
        step = 1 if len(ends) <= _MOST_LABELS else 5 * ceil(len(ends) / (5 * _MOST_LABELS))
        labels = {time: str(round + 1) for round, time in ends.items() if (round + 1) % step == 0}
        points = [moment.chances for moment in found.moments]
        quarters = [quarter / 4 for quarter in range(5)]
        self.chart.show_plot(Plot(game.players, points, quarters, percent, labels, found.turning_point))
        if not found.exact:
            self._heading.setText(_("The chance of winning (about), round by round"))
        self.story.setText(turning_point_line(game, found))
        size = 22 if len(game.players) < 9 else 19
        rows = []
        for player, breakdown in zip(game.players, found.breakdowns, strict=True):
            par, luck, choices = breakdown.rounded()
            name = Text(player.name, size, weight="bold").ignore_text_width()
            values = [decimal(par), decimal(luck, sign="+"), decimal(choices), str(breakdown.scored)]
            rows.append((row(badge(player, size + 10), (name, 1), gap=8), values))
        headings = [_("Par"), _("Luck"), _("Choices"), _("Scored")]
        self._breakdowns.fill(figures(headings, rows, size, gap=14 if len(rows) < 9 else 6))
        if found.turning_point:
            round, seat, _chances = found.moments[found.turning_point]
            caption = _("The turning point: {turn}").format(turn=turn_caption(game, round, seat or 0))
            dice = TurnView(game.players[seat or 0].turns[round])
            self._turning.fill(Text(caption, 21, weight="bold").ignore_text_width(), (dice, 1))
        self.shell.announce(self.story.text())
