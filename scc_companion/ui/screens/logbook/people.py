"""Each player's figures and the family's records. Only wins are compared across rules."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from scc_companion.game import FAMILY, Player, Rules
from scc_companion.i18n import _, decimal, long_date, ngettext
from scc_companion.logbook.stats import Career, Feat, League, Statistics
from scc_companion.narration.rules import in_sentence, rules_label
from scc_companion.ui.screens.logbook.person_screen import PersonScreen
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import PLAIN, Button, draw_ground
from scc_companion.ui.widgets.figures import figures
from scc_companion.ui.widgets.layout import (
    BoxLayout,
    Card,
    Group,
    Scroll,
    column,
    headed_list,
    illustration,
    row,
)
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text, note
from scc_companion.ui.widgets.theme import look

_MOST_PEOPLE = 100


class PersonButton(Button):
    def __init__(self, shell: Shell, player: Player, height: int) -> None:
        super().__init__(player.name, lambda: shell.push(PersonScreen(shell, player.name)), height=height)
        self._player = player
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_ground(painter, box, self, PLAIN)
        side, middle = box.height(), box.center().y()
        paint.draw_player(painter, paint.square(box.left() + side * 0.55, middle, side * 0.8), self._player)
        words = box.adjusted(side * 1.1, 2, -look.px(34), -2)
        text.draw_text(painter, words, self.label, look.text_px(24), weight="bold", align="left")
        arrow = paint.square(box.right() - look.px(20), middle, look.px(20))
        paint.draw_sign(painter, arrow, "right", "soft")


class PeoplePage(Group):
    def __init__(
        self, shell: Shell, statistics: Statistics, people: dict[str, Player], others: dict[str, Player]
    ) -> None:
        """``others`` have their games outside the logbook."""
        self._shell, self._people, self._others = shell, others | people, others
        self._leagues, self._named = statistics.leagues or {FAMILY: League()}, shell.settings.named_rules
        # None stands for all rules.
        self._tables: dict[Rules | None, League] = {}
        if len(self._leagues) > 1:
            self._tables[None] = statistics.overall()
        self._tables.update(self._leagues.items())
        labels = {rules: self._label(rules) for rules in self._tables}
        self.league = Picker(_("Rules"), labels, next(iter(labels)), self._show)
        self._careers, self._records = column(margin=6), column(gap=18)
        left = column(self.league, (Scroll(column(self._careers, None), _("Players")), 1), margin=18)
        records = headed_list(_("Family records"), self._records)
        super().__init__(row((Card(left), 2), (records, 1), gap=24))
        self._show(self.league.value)

    def _label(self, rules: Rules | None) -> str:
        count = self._tables[rules].games
        games = ngettext("{count} finished game", "{count} finished games", count).format(count=count)
        return (rules_label(rules, self._named) if rules else _("All rules")) + f" · {games}"

    def _show(self, rules: Rules | None) -> None:
        league = self._tables[rules]
        rows = []
        headings = [_("Games"), _("Wins"), _("Best game"), _("Mean turn"), _("Twelves")]
        columns = 2 if rules is None else 3 if rules.low_wins else 5
        careers = league.ranking()[:_MOST_PEOPLE]
        listed = {career.person for career in careers}
        careers += (Career(one.name, key) for key, one in self._others.items() if key not in listed)
        size, height = (28, 76) if len(careers) <= 6 else (21, 52)
        for career in careers:
            best = "–" if career.best_game is None else str(career.best_game)
            mean = decimal(career.scored / career.turns) if career.turns else "–"
            values = [str(career.games), str(career.wins), best, mean, str(career.twelves)][:columns]
            rows.append((PersonButton(self._shell, self._people[career.person], height), values))
        self._careers.fill(figures(headings[:columns], rows, size))
        # Records always belong to one set of rules: failing a choice, the latest.
        of = rules or max(self._leagues, key=lambda rules: self._leagues[rules].games > 0)
        none_yet = row(note(_("Finish a game of two or more people to set the first records.")))
        records = _records(self._leagues[of]) or [none_yet]
        self._records.fill(*([] if rules else [note(rules_label(of, self._named))]), *records)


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
            when = long_date(record.played) if len(record.names) == 1 else ""
            figure = Text(title.format(value=record.value), 20, weight="bold", wrap=True)
            words = column(None, figure, note(f"{holders}\n{when}".strip()), None, gap=0)
            lines.append(row(illustration(picture, 96), (words, 1)))
    return lines
