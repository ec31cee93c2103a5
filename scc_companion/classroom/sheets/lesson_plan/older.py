"""The lesson for ages 9 to 12, around the chance worksheet."""

from scc_companion.classroom.sheets.chance import real_turns
from scc_companion.classroom.sheets.chance.two_dice import COMMONEST, MEAN_SUM, WAYS, ways_above_and_below
from scc_companion.classroom.sheets.lesson_plan.plan import Plan, Point, materials, turn_together
from scc_companion.game import Rules
from scc_companion.i18n import _, percent

# The class in the plan's example of pooling.
_CHILDREN = 25


def plan(rules: Rules) -> Plan:
    odds = real_turns.CHANCE
    least, most, often = real_turns.usual_range()
    pooled = _CHILDREN * real_turns.TURNS
    margin = 2 * (odds * (1 - odds) / pooled) ** 0.5
    more, less = ways_above_and_below(9)
    verdict = (
        _("So roll both again, rather than keep it.")
        if rules.low_wins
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
        materials(
            _("A score pad, a mat, and five dice and a cup for every two children."),
            _("A pencil and the chance worksheet."),
            _("1 tallies, 2 counts the ways, 3 finds expected values. Only the key names the level."),
        ),
        [
            turn_together(rules),
            Point(
                _("Play and guess"),
                _("Play one round. How many of 100 turns will find a crew? Put the guesses on the board."),
                5,
            ),
            Point(
                _("Worksheet, parts 1 and 2"),
                _("Children work alone, then explain one of their choices to a neighbour."),
                15,
            ),
            Point(
                _("Worksheet, part 3"),
                _(
                    "In pairs, each child plays {turns} turns while the other ticks. Stop a turn as "
                    "soon as the crew is aboard."
                ).format(turns=real_turns.TURNS),
                20,
            ),
            Point(
                _("Pool the tallies"),
                _(
                    "On the projector, type in each table’s count and go back to the guesses. Only then "
                    "reveal the true chance, {percent}, and let the children finish part 3."
                ).format(percent=percent(odds)),
                15,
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
