"""The coach's line on what it takes to lead."""

from scc_companion.coach.solver.odds import needed_to_lead
from scc_companion.coach.solver.position import TOP_RANK
from scc_companion.coach.solver.turn_rules import RANKS, turn_rules
from scc_companion.game import Game, Rules
from scc_companion.i18n import _

_WORST_CARGO = RANKS[1]


def lead_line(game: Game) -> str:
    """What the player in turn needs to take the lead, if there is anybody to pass."""
    needed = needed_to_lead(game)
    if needed is None:
        return ""
    if needed == 0:
        return _("You are in the lead.")
    if game.rules.rank(sum(game.turn.hand.cargo)) >= needed:
        return _("What you have now would put you in front.")
    if needed > TOP_RANK + 1:
        return _("The leader is {gap} ahead. Every bit helps!").format(gap=needed - 1)
    if not game.rules.gives_points:
        lines = {
            _WORST_CARGO: _("Find the crew, and you take the lead."),
            TOP_RANK: _("You need {score} to take the lead."),
            TOP_RANK + 1: _("A 12 would tie for the lead."),
        }
        return lines.get(needed, _("You need {score} or more to take the lead.")).format(score=needed)
    return _round_line(game.rules, needed)


def _round_line(rules: Rules, needed: int) -> str:
    """What it takes to lead a round for points, given the rank that is needed."""
    if needed == _WORST_CARGO:
        line = _("Find the crew, and you lead this round.")
    elif needed > TOP_RANK and rules.is_replayed((0, 0)):
        line = _("A {score} would tie, and nobody would get the point.")
    elif needed > TOP_RANK:
        line = _("A {score} would tie for this round’s point.")
    elif needed == TOP_RANK:
        line = _("You need {score} to lead this round.")
    elif turn_rules(rules).direction < 0:
        line = _("You need {score} or less to lead this round.")
    else:
        line = _("You need {score} or more to lead this round.")
    return line.format(score=turn_rules(rules).scores[RANKS.index(min(needed, TOP_RANK))])
