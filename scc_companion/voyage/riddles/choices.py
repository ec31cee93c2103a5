"""Riddles about what to do with a cargo. One roll is left, so that a picture can show every outcome."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple

from scc_companion.coach.solver.tactics import Hold, Tactics, holds, to_beat
from scc_companion.coach.solver.turn_rules import RANKS, turn_rules
from scc_companion.game import FACES, SCORES, Rules
from scc_companion.i18n import _
from scc_companion.voyage.pictures import UNKNOWN, Outcomes, Picture, Row, cargo_row, dice
from scc_companion.voyage.progress import RIDDLE_LEVELS
from scc_companion.voyage.riddles.riddle import Option, Riddle, dice_label

# How far the best choice must be ahead of the next: in mean cargo, or in the chance of the round.
CLEAR_CARGO = 1.0
CLEAR_CHANCE = 0.15


class _Dilemma(NamedTuple):
    # How far the best choice is ahead of the next.
    lead: float
    cargo: tuple[int, ...]
    # The islander's score in this round, where that is what the child plays against.
    rival: int | None
    choices: list[Hold]
    best: Hold

    def row(self, hold: Hold) -> Row:
        if hold == self.cargo:
            return Row(dice(hold, "cargo"), mark="keep")
        return Row((*dice(hold, "held"), *dice([UNKNOWN] * (2 - len(hold)))), mark="roll")

    def option(self, hold: Hold) -> Option:
        """Its hint names a die that ``hold`` gives up and should not, or else one that it should give up."""
        labels = (_("Roll both"), _("Hold the {face}"), _("Keep {sum}"))
        lost, spare = Counter(self.best) - Counter(hold), Counter(hold) - Counter(self.best)
        hint = (
            _("It would be a pity to lose the {face}.") if lost else _("You can do better than that {face}.")
        )
        label = labels[len(hold)].format(face=sum(hold), sum=sum(hold))
        return Option(self.row(hold), label, hint.format(face=min(lost or spare, default=0)))

    def outcomes(self, rules: Rules, hold: Hold) -> Outcomes:
        mark = rules.rank(self.rival or sum(self.cargo))
        ends = [(*hold, *faces) for faces in product(FACES, repeat=2 - len(hold))]
        ends.sort(key=lambda end: -rules.rank(sum(end)))
        rolls = tuple((end, max(-1, min(rules.rank(sum(end)) - mark, 1))) for end in ends)
        return Outcomes(self.row(hold), rolls, hold == self.best)

    def why(self) -> str:
        (left, right), held = self.cargo, sum(self.best)
        return (
            _("Roll the {left} and the {right} again."),
            _("Hold the {face}, and roll the {other} again."),
            _("{left} and {right} make {sum}. Keep it!"),
        )[len(self.best)].format(left=left, right=right, face=held, other=left + right - held, sum=held)


def _clear_dilemmas(rules: Rules, sizes: set[int], rival: int | None) -> Iterator[_Dilemma]:
    """Those in which one offered choice is clearly the best, and none that the rules allow is better."""
    worths = to_beat(rules.rank(rival), [1] * len(RANKS), tie=0.5) if rival else RANKS
    tactics, clear = Tactics(turn_rules(rules), [worths], 1), CLEAR_CHANCE if rival else CLEAR_CARGO
    for cargo in product(FACES, repeat=2):
        worth = {hold: round(tactics.worth_of(hold, 1), 9) for hold in holds(rules.reroll, cargo)}
        choices = [hold for hold in dict.fromkeys([cargo, cargo[:1], cargo[1:], ()]) if len(hold) in sizes]
        best, *others = sorted(choices, key=lambda hold: -worth[hold])
        lead = worth[best] - worth[others[0]] if others else 0
        if round(lead, 6) >= clear and worth[best] == max(worth.values()) and sum(cargo) != rival:
            yield _Dilemma(lead, cargo, rival, choices, best)


def _drawn(dilemmas: list[_Dilemma], level: int, source: Random) -> _Dilemma:
    """Each kind of answer is as likely as another. The higher the level, the smaller its lead."""
    by_answer = defaultdict(list)
    for dilemma in sorted(dilemmas, key=lambda one: -one.lead):
        by_answer[len(dilemma.best)].append(dilemma)
    alike, levels = by_answer[source.choice(sorted(by_answer))], len(RIDDLE_LEVELS)
    start = len(alike) * (level - 1) // levels
    return source.choice(alike[start : max(start + 1, len(alike) * level // levels)])


def _riddle(sizes: set[int], rules: Rules, level: int, source: Random, chase: bool = False) -> Riddle:
    """``sizes`` are how many dice the offered choices hold. In a ``chase`` she has a score to beat."""
    rivals = SCORES[2:-1] if chase else (None,)
    dilemma = _drawn([one for rival in rivals for one in _clear_dilemmas(rules, sizes, rival)], level, source)
    _lead, cargo, rival, choices, best = dilemma
    islander = (cargo_row((rival // 2, rival - rival // 2), "islander"),) if rival else ()
    aim = _("Low is best!") if rules.low_wins else _("I have {score}.").format(score=rival) if rival else ""
    position = _("You have {dice}, and one roll left.").format(dice=dice_label(cargo))
    question = (_("Which die do you hold?"), _("Keep or roll?"), _("Keep, hold or roll?"))[len(sizes) - 1]
    # The best and another are shown, each on the same side as its answer.
    other = next(hold for hold in choices if hold != best)
    both = tuple(dilemma.outcomes(rules, hold) for hold in choices if hold in (best, other))
    return Riddle(
        f"{aim} {position} {question}".strip(),
        Picture((*islander, cargo_row(cargo, "voyager"))),
        [dilemma.option(hold) for hold in choices],
        dilemma.why(),
        Picture(islander, outcomes=both),
        choices.index(best),
    )


which_to_hold = partial(_riddle, {1})
keep_or_roll = partial(_riddle, {0, 2})
best_choice = partial(_riddle, {0, 1, 2})
keep_or_chase = partial(keep_or_roll, chase=True)
best_chase = partial(best_choice, chase=True)
