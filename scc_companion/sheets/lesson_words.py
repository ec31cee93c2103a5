"""What the two lesson plans say."""

from typing import NamedTuple

from scc_companion.coach.solver.odds import crew_chance
from scc_companion.game import ROLLS, Rules
from scc_companion.i18n import _, percent
from scc_companion.narration import rules as say
from scc_companion.sheets.chance import real_turns
from scc_companion.sheets.chance.two_dice import COMMONEST, MEAN_SUM, WAYS, ways_above_and_below

# The class in the plan's example of pooling.
_CHILDREN = 25


class Point(NamedTuple):
    lead: str
    text: str


class Plan(NamedTuple):
    ages: str
    aims: list[Point]
    materials: list[Point]
    # Each with its minutes.
    steps: list[tuple[int, Point]]
    questions: list[Point]
    misunderstandings: list[Point]


def _show(rules: Rules) -> Point:
    turn = _(
        "Roll five dice up to {rolls} times. Set aside a {ship} (ship), then a {captain} "
        "(captain), then a {crew} (crew). With all three, the other two dice are the "
        "score. Without them, the turn sinks and scores 0."
    )
    ship, captain, crew = rules.crew
    sentences = [turn.format(rolls=ROLLS, ship=ship, captain=captain, crew=crew), say.reroll_line(rules)]
    if rules.best_cargo == "low":
        sentences.append(_("Low is best!"))
    return Point(_("Show a turn"), " ".join(sentences))


def _for_the_teacher() -> Point:
    return Point(_("For the teacher"), _("The answer key, and SCC Companion on a projector."))


def adding(rules: Rules) -> Plan:
    _ship, captain, _crew = rules.crew
    sinks = percent(1 - crew_chance(0, ROLLS))
    return Plan(
        _("Ages {least} to {most}").format(least=5, most=7),
        [
            Point(_("See and count"), _("Name a die’s number at a glance, and count two dice together.")),
            Point(_("Add up to 12"), _("Count on from the larger die, and find a missing part of a sum.")),
            Point(_("Keep to an order"), _("Say what comes first, next and last, and take turns.")),
        ],
        [
            Point(_("For each table"), _("Five dice, a cup and a score pad.")),
            Point(_("For each child"), _("A mat, a pencil, a crayon and the adding worksheet.")),
            _for_the_teacher(),
            Point(
                _("Three levels"),
                _("1 counts dots, 2 adds, 3 finds a missing die. Only the key names the level."),
            ),
        ],
        [
            (
                5,
                Point(
                    _("Warm up"), _("Show a die for a moment and cover it. How many dots? Then try two dice.")
                ),
            ),
            (5, _show(rules)),
            (
                15,
                Point(
                    _("Play at the tables"),
                    _("Each child puts the dice on their mat and says the sum aloud. A neighbour checks it."),
                ),
            ),
            (
                15,
                Point(
                    _("Worksheet"),
                    _(
                        "Each child looks at their example and tells you what to do. Offer real dice to "
                        "anybody who is stuck."
                    ),
                ),
            ),
            (
                5,
                Point(
                    _("Come together"),
                    _(
                        "Ask each table how many turns it played and how many found a crew. Pool the "
                        "tallies on the projector: about half sank, so nobody was alone."
                    ),
                ),
            ),
        ],
        [
            Point(
                _("Which die do you need next?"),
                say.with_faces(_("First the {ship}, then the {captain}, then the {crew}."), rules.crew),
            ),
            Point(
                _("How did you add 2 and 5?"),
                _("Starting at 5 is quicker: “six, seven”. The order does not change the sum."),
            ),
            Point(
                _("You have 8, and one die shows 5. And the other?"),
                _("It shows 3. Count on from 5 to 8, with a finger for each step."),
            ),
            Point(_("Can two dice make 1? Or 13?"), _("No. The least is 1 + 1, and the most is 6 + 6.")),
        ],
        [
            Point(
                _("“I have a {captain}, so I have the captain.”").format(captain=captain),
                _("Not before the ship. Point to the empty place on the mat."),
            ),
            Point(
                _("“5 and 2 more: five, six.”"),
                _("The first number is counted twice. Cover that die, then touch each dot of the other."),
            ),
            Point(
                _("“I add all five dice.”"), _("Ship, captain and crew score nothing. Move them aside first.")
            ),
            Point(
                _("“I sank, so I am bad at this.”"),
                _("{percent} of turns sink, whoever rolls. Let one of your own sink early.").format(
                    percent=sinks
                ),
            ),
        ],
    )


def chance(rules: Rules) -> Plan:
    odds = crew_chance(0, ROLLS)
    least, most, often = real_turns.usual_range(odds)
    pooled = _CHILDREN * real_turns.TURNS
    margin = 2 * (odds * (1 - odds) / pooled) ** 0.5
    more, less = ways_above_and_below(9)
    verdict = (
        _("So roll both again, rather than keep it.")
        if rules.best_cargo == "low"
        else _("So keep it, rather than roll both again.")
    )
    return Plan(
        _("Ages {least} to {most}").format(least=9, most=12),
        [
            Point(
                _("Count the ways"), _("Explain why some sums of two dice come up more often than others.")
            ),
            Point(
                _("Decide with numbers"),
                _("Choose to keep or to roll by a tally, by the ways, or by the expected value."),
            ),
            Point(
                _("Compare with real turns"),
                _("See that a few turns vary a lot, and many come close to the true chance."),
            ),
        ],
        [
            Point(_("For each table"), _("A score pad, and five dice and a cup for every two children.")),
            Point(_("For each child"), _("A mat, a pencil and the chance worksheet.")),
            _for_the_teacher(),
            Point(
                _("Three levels"),
                _("1 tallies, 2 counts the ways, 3 finds expected values. Only the key names the level."),
            ),
        ],
        [
            (5, _show(rules)),
            (
                5,
                Point(
                    _("Play and guess"),
                    _(
                        "Play one round. How many of 100 turns will find a crew? Put the guesses on the "
                        "board."
                    ),
                ),
            ),
            (
                15,
                Point(
                    _("Worksheet, parts 1 and 2"),
                    _("Children work alone, then explain one of their choices to a neighbour."),
                ),
            ),
            (
                20,
                Point(
                    _("Worksheet, part 3"),
                    _(
                        "In pairs, each child plays {turns} turns while the other ticks. Stop a turn as "
                        "soon as the crew is aboard."
                    ).format(turns=real_turns.TURNS),
                ),
            ),
            (
                15,
                Point(
                    _("Pool the tallies"),
                    _(
                        "On the projector, type in each table’s count and watch the share close in on "
                        "{percent}. Add virtual turns, and go back to the guesses."
                    ).format(percent=percent(odds)),
                ),
            ),
        ],
        [
            Point(
                _("Why is {total} the commonest sum?").format(total=COMMONEST),
                _("It comes in {ways} of the 36 ways. A 2 or a 12 comes in only one.").format(
                    ways=WAYS[COMMONEST]
                ),
            ),
            Point(
                _("Would you keep a 9?"),
                _("{more} throws give more and {less} give less, and the average is {mean}.").format(
                    more=more, less=less, mean=MEAN_SUM
                )
                + f" {verdict}",
            ),
            Point(
                _("Why do our tallies differ?"),
                _("By chance alone: {percent} of children get {least} to {most} ticks.").format(
                    percent=percent(often), least=least, most=most
                ),
            ),
            Point(
                _("What does pooling change?"),
                _(
                    "{children} children play {turns} turns, and their share is nearly always between"
                    " {least} and {most}."
                ).format(
                    children=_CHILDREN,
                    turns=pooled,
                    least=percent(odds - margin),
                    most=percent(odds + margin),
                ),
            ),
        ],
        [
            Point(
                _("“Every sum is as likely as any other.”"),
                _(
                    "The throws are, the sums are not. Use two colours to show that 1 + 2 and 2 + 1 "
                    "are two throws."
                ),
            ),
            Point(
                _("“I sank three times, so a crew is due.”"),
                _("Dice have no memory. The next turn has the same {percent}.").format(percent=percent(odds)),
            ),
            Point(
                _("“It went badly, so I chose badly.”"),
                _("A good choice can lose. Judge it by what was known before the roll."),
            ),
            Point(
                _("“The expected value is what I will get.”"),
                _("It is the average of very many throws. No die ever shows three and a half."),
            ),
        ],
    )
