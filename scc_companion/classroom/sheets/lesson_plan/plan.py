"""What a lesson plan consists of, and the points that both plans make."""

from typing import NamedTuple

from scc_companion.game import ROLLS, Rules
from scc_companion.i18n import _
from scc_companion.narration import rules as say


class Point(NamedTuple):
    lead: str
    text: str
    # How long it takes, if it is a step of the lesson.
    minutes: int = 0


class Plan(NamedTuple):
    ages: str
    aims: list[Point]
    materials: list[Point]
    steps: list[Point]
    questions: list[Point]
    misunderstandings: list[Point]


def turn_together(rules: Rules) -> Point:
    turn = _(
        "Roll five dice up to {rolls} times. Set aside a {ship} (ship), then a {captain} "
        "(captain), then a {crew} (crew). With all three, the other two dice are the "
        "score. Without them, the turn sinks and scores 0."
    )
    ship, captain, crew = rules.crew
    sentences = [turn.format(rolls=ROLLS, ship=ship, captain=captain, crew=crew), say.reroll_line(rules)]
    if rules.low_wins:
        sentences.append(_("Low is best!"))
    return Point(_("On the projector: the rules, and a turn together"), " ".join(sentences), 5)


def materials(table: str, child: str, levels: str) -> list[Point]:
    return [
        Point(_("For each table"), table),
        Point(_("For each child"), child),
        Point(_("For the teacher"), _("The answer key, and SCC Companion on a projector.")),
        Point(_("Three levels"), levels),
    ]
