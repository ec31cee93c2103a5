"""House rules: the same fields as Family and Match, with other values."""

from collections.abc import Callable

from msgspec.structs import replace

from scc_companion.game import MATCH, MAX_ROUNDS, Rules
from scc_companion.game.rules import Reroll, Scoring, Word
from scc_companion.i18n import _
from scc_companion.ui.widgets.choices import RadioGroup
from scc_companion.ui.widgets.inputs import Stepper, labelled
from scc_companion.ui.widgets.layout import Card, Group, column
from scc_companion.ui.widgets.text import note


class HouseRules(Card):
    def __init__(self, rules: Rules, on_change: Callable[[Rules], None]) -> None:
        self._rules, self._on_change = rules, on_change
        counts = range(1, MAX_ROUNDS + 1)
        scorings: dict[Scoring, str] = {"total": _("Add up"), "points": _("Point a round")}
        rerolls: dict[Reroll, str] = {"both": _("Both"), "either": _("Either"), "none": _("Neither")}
        words: dict[Word, str] = {"treasure": _("Treasure"), "cargo": _("Cargo")}
        labels = (
            _("Scoring"),
            _("Rounds"),
            _("Points needed"),
            _("Dice to roll again"),
            _("The two dice are"),
        )
        self.scoring = RadioGroup(labels[0], scorings, rules.scoring, self._set_scoring)
        self.rounds = Stepper(labels[1], counts, rules.rounds, lambda rounds: self._set(rounds=rounds))
        self.needed = Stepper(labels[2], counts, 1, lambda needed: self._set(points_needed=needed))
        self.reroll = RadioGroup(labels[3], rerolls, rules.reroll, lambda reroll: self._set(reroll=reroll))
        self.word = RadioGroup(labels[4], words, rules.word, lambda word: self._set(word=word))
        controls: tuple[Group, ...] = (self.scoring, self.rounds, self.needed, self.reroll, self.word)
        lines = [Group(labelled(label, control)) for label, control in zip(labels, controls, strict=True)]
        self._needed_line = lines[2]
        extra = note(_("A child can have a fourth or fifth roll: see “For a child”, beside their name."))
        super().__init__(column(*lines, extra, gap=8, margin=16))
        self.show_rules(rules)

    def show_rules(self, rules: Rules) -> None:
        self._rules = rules
        self.scoring.show_value(rules.scoring)
        self.rounds.show_value(rules.rounds)
        self.needed.show_value(rules.points_needed or rules.rounds)
        self._needed_line.setHidden(rules.scoring != "points")
        self.reroll.show_value(rules.reroll)
        self.word.show_value(rules.word)

    def _set_scoring(self, scoring: Scoring) -> None:
        self._set(scoring=scoring, points_needed=self._rules.points_needed or MATCH.points_needed)

    def _set(self, **fields: object) -> None:
        self._on_change(replace(self._rules, **fields))
