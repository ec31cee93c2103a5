"""House rules: the same fields as Family and Match, with other values."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec.structs import replace

from scc_companion.game import FAMILY, MATCH, MAX_ROUNDS, USUAL_CREW, Crew, Rules
from scc_companion.game.rules import TARGETS, BestCargo, Reroll, Scoring, TiedRound, Word
from scc_companion.i18n import _
from scc_companion.narration.rules import crew_label
from scc_companion.ui.widgets.choices import RadioGroup, Switch
from scc_companion.ui.widgets.inputs import Stepper, labelled
from scc_companion.ui.widgets.layout import Group, column

T = TypeVar("T")

_CREWS: tuple[Crew, ...] = (USUAL_CREW, (1, 2, 3))
_FIRST_TARGET = 50


class HouseRules(Group):
    """Only the controls that make sense with the other choices are shown."""

    def __init__(self, rules: Rules, on_change: Callable[[Rules], None]) -> None:
        self._rules, self._on_change = rules, on_change
        self._lines: dict[Group, Group] = {}
        counts = range(1, MAX_ROUNDS + 1)
        scorings: dict[Scoring, str] = {"total": _("Add up"), "points": _("Point a round")}
        bests: dict[BestCargo, str] = {"high": _("Highest"), "low": _("Lowest")}
        ties: dict[TiedRound, str] = {"share": _("A point each"), "replay": _("Play it again")}
        crews = {crew: crew_label(crew) for crew in _CREWS}
        rerolls: dict[Reroll, str] = {"both": _("Both"), "either": _("Either"), "none": _("Neither")}
        words: dict[Word, str] = {"treasure": _("Treasure"), "cargo": _("Cargo")}
        self.scoring = self._choice(_("Scoring"), scorings, self._set_scoring)
        self.rounds = self._number(_("Rounds"), counts, self._set_rounds)
        self.target = self._number(_("Total to reach"), TARGETS, lambda target: self._set(target=target))
        self.needed = self._number(_("Points needed"), counts, self._set_needed)
        self.best = self._choice(_("Best score"), bests, lambda best: self._set(best_cargo=best))
        self.ties = self._choice(_("A tied round"), ties, lambda tied: self._set(tied_round=tied))
        self.crew = self._choice(_("Ship, Captain, Crew"), crews, lambda crew: self._set(crew=crew))
        self.reroll = self._choice(_("Dice to roll again"), rerolls, lambda reroll: self._set(reroll=reroll))
        self.word = self._choice(_("The two dice are"), words, lambda word: self._set(word=word))
        self.race = Switch(_("Race to a total, however many rounds"), False, self._set_race)
        self.cap = Switch(
            _("No more rolls than the round’s first player"), False, lambda on: self._set(leader_caps=on)
        )
        scoring, *others = self._lines.values()
        super().__init__(column(scoring, self.race, *others, self.cap, gap=6))
        self.show_rules(rules)

    def _choice(self, label: str, options: Mapping[T, str], on_choose: Callable[[T], None]) -> RadioGroup[T]:
        control = RadioGroup(label, options, next(iter(options)), on_choose)
        self._lines[control] = Group(labelled(label, control))
        return control

    def _number(self, label: str, values: range, on_step: Callable[[int], None]) -> Stepper:
        control = Stepper(label, values, values[0], on_step)
        self._lines[control] = Group(labelled(label, control))
        return control

    def show_rules(self, rules: Rules) -> None:
        self._rules = rules
        self.scoring.show_value(rules.scoring)
        self.race.setChecked(rules.target is not None)
        self.rounds.show_value(rules.rounds)
        self.target.show_value(rules.target or self.target.value)
        self.needed.show_value(rules.points_needed or rules.rounds)
        self.best.show_value(rules.best_cargo)
        self.ties.show_value(rules.tied_round)
        self.crew.show_value(rules.crew)
        self.reroll.show_value(rules.reroll)
        self.word.show_value(rules.word)
        self.cap.setChecked(rules.leader_caps)
        self.race.setHidden(rules.gives_points)
        self._lines[self.rounds].setHidden(rules.target is not None)
        self._lines[self.target].setHidden(rules.target is None)
        for control in (self.needed, self.best, self.ties):
            self._lines[control].setHidden(not rules.gives_points)

    def _set_scoring(self, scoring: Scoring) -> None:
        self._set(
            scoring=scoring,
            points_needed=min(MATCH.points_needed or MAX_ROUNDS, self._rules.rounds),
            target=None,
            best_cargo=FAMILY.best_cargo,
            tied_round=FAMILY.tied_round,
        )

    def _set_race(self, on: bool) -> None:
        self._set(target=_FIRST_TARGET if on else None, rounds=FAMILY.rounds)

    def _set_rounds(self, rounds: int) -> None:
        needed = self._rules.points_needed
        self._set(rounds=rounds, points_needed=needed and min(needed, rounds))

    def _set_needed(self, needed: int) -> None:
        self._set(points_needed=needed, rounds=max(needed, self._rules.rounds))

    def _set(self, **fields: object) -> None:
        self._on_change(replace(self._rules, **fields))
