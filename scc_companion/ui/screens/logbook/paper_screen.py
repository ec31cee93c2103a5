"""Typing in a game that was played on the paper pad."""

import re
from collections.abc import Callable
from copy import deepcopy
from datetime import UTC, date, datetime
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QWidget

from scc_companion.game import FAMILY, MATCH, MAX_ROUNDS, Game, RuleError, Rules
from scc_companion.i18n import _, language, long_date
from scc_companion.logbook.paper import MOST_OPEN_ROUNDS, Line, Pad, PadError, game_of, place_in_day
from scc_companion.logbook.person import distinct_tokens, everybody
from scc_companion.logbook.summary import Summary
from scc_companion.narration.game import winners_line
from scc_companion.narration.rules import rules_label
from scc_companion.people.people import PEOPLE
from scc_companion.people.stored import people_in
from scc_companion.storage.cache_file import CacheFile
from scc_companion.storage.files import reason
from scc_companion.storage.games import stamped
from scc_companion.ui.screens.logbook.paper_grid import PaperGrid
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.inputs import Field, Stepper
from scc_companion.ui.widgets.layout import BoxLayout, Card, column, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text


class _DateField(Field):
    """A day in figures, in the order of the user's region and with any signs between them."""

    def __init__(self, day: date) -> None:
        # The system knows the region, and so whether an English date begins with the month.
        system, own = QLocale.system(), QLocale(language())
        region = system if system.language() == own.language() else own
        short = region.dateFormat(QLocale.FormatType.ShortFormat)
        self._format = re.sub(r"([dMy])\1*", r"\1", short).replace("y", "yyyy")
        self.example = QDate(day.year, day.month, day.day).toString(self._format)
        super().__init__(_("Date"), self.example)

    @property
    def day(self) -> date | None:
        """None for what is no day, and before 1971, where Windows has no local time."""
        figures, order = re.findall(r"\d+", self.text()), re.findall("[dMy]+", self._format)
        typed = QDate.fromString(" ".join(figures), " ".join(order))
        return date(typed.year(), typed.month(), typed.day()) if typed.year() > 1970 else None


def _headed(label: str, control: QWidget, share: int) -> tuple[BoxLayout, int]:
    return column(Text(label, 18, "soft", "bold").ignore_text_width(), control, gap=2), share


class PaperScreen(Screen):
    """What is typed is kept in a file whenever the screen is left."""

    def __init__(self, shell: Shell, games: list[Summary]) -> None:
        super().__init__(shell, _("Type in a paper game"))
        self._games = games
        self._times = [game.played for game in games if game.played and not game.practice]
        self._file = CacheFile(shell.store.logbook.data_dir, "paper.json", Pad)
        kept, table = self._file.read(), shell.chosen_table()
        lines = [Line(player.name) for player in table.players if player.name and not player.computer]
        pad = self._pad = kept or Pad(table.rules, lines)
        offered = [FAMILY, MATCH, *shell.settings.named_rules.values(), pad.rules, table.rules]
        self._known = dict.fromkeys(offered + [game.rules for game in games])
        self.rules = Picker(_("Rules"), self._options(), pad.rules, self._set_rules)
        self.rounds = Stepper(_("Rounds"), range(1, MOST_OPEN_ROUNDS + 1), pad.rounds, self._set_rounds)
        self.day = _DateField(pad.played_on or date.today())
        hint = _(
            "Type each turn’s score, or x for sunk. Leave a turn empty if it was not played. "
            "You can paste a table."
        )
        self.message = Text(hint, 19, "soft", wrap=True)
        self.grid = PaperGrid(pad, self._say)
        top = row(
            _headed(_("Rules"), self.rules, 4),
            _headed(_("Rounds"), self.rounds, 2),
            _headed(_("Date"), self.day, 3),
            gap=20,
        )
        sheet = Card(column(top, (self.grid, 1), margin=18, gap=16))
        add = Button(_("Add to the logbook"), self._add, GOLD, size=22, height=58)
        self.setLayout(column((sheet, 1), row((self.message, 1), add, gap=20), margin=20))
        self._untouched = None if kept else deepcopy(pad)

    def enter(self) -> None:
        self.grid.focus(0, bool(self._pad.lines[0].name))

    def leave(self) -> None:
        pad = self._typed()
        self._file.keep(None if pad == self._untouched else pad)

    def copier(self) -> Callable[[], Screen]:
        return partial(PaperScreen, self.shell, self._games)

    def _typed(self) -> Pad:
        return replace(self._pad, played_on=None if self.day.day == date.today() else self.day.day)

    def _options(self) -> dict[Rules, str]:
        named = self.shell.settings.named_rules
        return {rules: rules_label(rules, named) for rules in (*self._known, self._pad.rules)}

    def _set_rounds(self, rounds: int) -> None:
        rules = self._pad.rules
        self._pad.open_rounds = rounds if rules.open_ended else 0
        self._set_rules(rules if rules.open_ended else replace(rules, rounds=min(rounds, MAX_ROUNDS)))
        self.rules.offer(self._options(), self._pad.rules)

    def _set_rules(self, rules: Rules) -> None:
        self._pad.rules = rules
        self.rounds.show_value(self._pad.rounds)
        self.grid.rebuild()

    def _say(self, sentence: str, colour: str = "red") -> None:
        self.message.set_coloured_text(sentence, colour)
        self.shell.announce(sentence)

    def _game(self) -> Game:
        """Raises ``RuleError``, with the focus on the mistake."""
        try:
            game = game_of(self._pad)
        except PadError as error:
            self.grid.focus(error.line, error.place)
            raise
        day, now, key = self.day.day, datetime.now(UTC), people_in(self.shell.store).key
        if day is None or day > date.today():
            self.day.setFocus()
            unread = _("That is not a date. Type it like this: {date}").format(date=self.day.example)
            raise RuleError(_("That day has not come yet.") if day else unread)
        tokens = {key(player.name): player.token for player in self.shell.chosen_table().players}
        tokens |= {person: player.token for person, player in everybody(self._games).items()}
        colours = distinct_tokens([tokens.get(key(player.name)) for player in game.players])
        players = tuple(replace(one, token=token) for one, token in zip(game.players, colours, strict=True))
        return stamped(replace(game, players=players, started=place_in_day(day, self._times, now)))

    def _add(self) -> None:
        logbook = self.shell.store.logbook
        try:
            game = self._game()
            logbook.save(logbook.new_name(game), game)
        except RuleError as error:
            self._say(str(error))
        except OSError as error:
            self._say(_("The game cannot be saved: {reason}.").format(reason=reason(error)))
        else:
            people = people_in(self.shell.store).with_avatars_for(player.name for player in game.players)
            self.shell.store.change(PEOPLE, people)
            self._times += filter(None, [game.started])
            for line in self._pad.lines:
                line.cells = []
            self.grid.rebuild()
            self._untouched = deepcopy(self._typed())
            self.enter()
            self.leave()
            news = _("It is in the logbook under {date}. Type in the next game, or go back.")
            self._say(f"{winners_line(game)} {news.format(date=long_date(game.started))}", "green")
