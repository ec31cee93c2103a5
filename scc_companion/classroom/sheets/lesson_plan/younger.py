"""The lesson for ages 5 to 7, around the adding worksheet."""

from scc_companion.classroom.sheets.lesson_plan.plan import Plan, Point, materials, turn_together
from scc_companion.coach.solver.odds import crew_chance
from scc_companion.game import ROLLS, Rules
from scc_companion.i18n import _, percent
from scc_companion.narration import rules as say


def plan(rules: Rules) -> Plan:
    _ship, captain, _crew = rules.crew
    sinks = percent(1 - crew_chance(0, ROLLS))
    return Plan(
        _("Ages {least} to {most}").format(least=5, most=7),
        [
            Point(_("See and count"), _("Name a die’s number at a glance, and count two dice together.")),
            Point(_("Add up to 12"), _("Count on from the larger die, and find a missing part of a sum.")),
            Point(_("Keep to an order"), _("Say what comes first, next and last, and take turns.")),
        ],
        materials(
            _("Five dice, a cup, a score pad and a mat."),
            _("A pencil, a crayon and the adding worksheet."),
            _("1 counts dots, 2 adds, 3 finds a missing die. Only the key names the level."),
        ),
        [
            Point(
                _("Warm up"), _("Show a die for a moment and cover it. How many dots? Then try two dice."), 5
            ),
            turn_together(rules),
            Point(
                _("Play at the tables"),
                _(
                    "In turn, each child puts the dice on the mat and says the sum aloud. "
                    "A neighbour checks it."
                ),
                15,
            ),
            Point(
                _("Worksheet"),
                _(
                    "Each child looks at their example and tells you what to do. Offer real dice to "
                    "anybody who is stuck."
                ),
                15,
            ),
            Point(
                _("Come together"),
                _(
                    "Type in each table’s turns and crews. Count the ships and the splashes on the projector "
                    "together: about half sank, so nobody was alone."
                ),
                5,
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
