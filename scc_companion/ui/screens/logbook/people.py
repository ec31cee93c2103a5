"""Each player's figures and the family's records, among games under the same rules."""

from scc_companion.game import Rules
from scc_companion.i18n import _, decimal, long_date, ngettext
from scc_companion.logbook.stats import Feat, League, Statistics
from scc_companion.narration.rules import in_sentence, rules_label
from scc_companion.ui.screens.logbook.games import nothing_yet
from scc_companion.ui.widgets.figures import figures
from scc_companion.ui.widgets.layout import (
    BoxLayout,
    Card,
    Group,
    Scroll,
    column,
    illustration,
    order_tabs,
    row,
)
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text, heading, note

_MOST_PEOPLE = 100


class PeoplePage(Group):
    def __init__(self, statistics: Statistics) -> None:
        self._leagues = statistics.leagues
        if not self._leagues:
            super().__init__(nothing_yet())
            return
        games = {
            rules: ngettext("{count} finished game", "{count} finished games", one.games).format(
                count=one.games
            )
            for rules, one in self._leagues.items()
        }
        labels = {rules: f"{rules_label(rules)} · {games[rules]}" for rules in self._leagues}
        latest = next(iter(labels))
        self.league = Picker(_("Rules"), labels, latest, self._show)
        self._careers, self._records = column(margin=6), column(gap=18)
        left = column(self.league, (Scroll(column(self._careers, None), _("Players")), 1), margin=18)
        right = column(
            heading(_("Family records")), (Scroll(self._records, _("Family records")), 1), margin=18
        )
        super().__init__(row((Card(left), 2), (Card(right), 1), gap=24))
        self._show(latest)

    def _show(self, rules: Rules) -> None:
        league = self._leagues[rules]
        rows = []
        size, gap = (28, 32) if len(league.careers) <= 6 else (21, 12)
        for career in league.ranking()[:_MOST_PEOPLE]:
            best = "–" if career.best_game is None else str(career.best_game)
            mean = "–" if career.mean_turn is None else decimal(career.mean_turn)
            values = [str(career.games), str(career.wins), best, mean, str(career.twelves)]
            rows.append((Text(career.name, size, face="bold").ignore_text_width(), values))
        headings = [_("Games"), _("Wins"), _("Best game"), _("Mean turn"), _("Twelves")]
        self._careers.fill(figures(headings, rows, size, gap))
        self._records.fill(*(_records(league) or [row(note(_("Finish a game to set the first records.")))]))
        order_tabs(self)


def _records(league: League) -> list[BoxLayout]:
    feats: dict[Feat, tuple[str, str]] = {
        "best_game": ("trophy", _("Best game: {value}")),
        "margin": ("captain", _("Biggest lead at the end: {value}")),
        "afloat": ("ship", _("Turns in a row afloat: {value}")),
        "twelves": ("treasure", _("Twelves in one game: {value}")),
    }
    lines = []
    for feat, (picture, title) in feats.items():
        if record := league.records.get(feat):
            holders = ", ".join(map(in_sentence, record.names[:5])) + ", …" * (len(record.names) > 5)
            when = long_date(record.started) if len(record.names) == 1 else ""
            words = column(
                None,
                Text(title.format(value=record.value), 20, face="bold", wrap=True),
                note(f"{holders}\n{when}".strip()),
                None,
                gap=0,
            )
            lines.append(row(illustration(picture, 96), (words, 1)))
    return lines
