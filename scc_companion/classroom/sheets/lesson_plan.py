"""The lesson plan: one page for the teacher of each worksheet's age group."""

from functools import partial
from itertools import accumulate, pairwise
from math import inf
from typing import NamedTuple

from scc_companion.classroom import odds
from scc_companion.classroom.classes import Ages
from scc_companion.classroom.sentences import age_names
from scc_companion.classroom.sheets.worksheet import framed
from scc_companion.game import ROLLS, Rules
from scc_companion.i18n import _, percent
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GOLD, GREEN, SAND
from scc_companion.sheets.drawing import BOLD, REST, Box, Page, Pen, parts, sizes
from scc_companion.sheets.request import Sheet

_GAP, _PADDING, _HEADING, _SPACING = 2.5, 2.5, 7, 1.3
# The width of the column of minutes.
_CLOCK = 15
# The class in the example of pooling.
_CHILDREN = 25

# Each point's text, by its lead.
Points = dict[str, str]


class _Plan(NamedTuple):
    aims: Points
    materials: Points
    steps: Points
    # How long each step takes.
    minutes: tuple[int, ...]
    questions: Points
    mistakes: Points


def _younger(rules: Rules) -> _Plan:
    aims = {
        _("See and count"): _("Name a die’s number at a glance, and count two dice together."),
        _("Add up to 12"): _("Count on from the larger die, and find a missing part of a sum."),
        _("Keep to an order"): _("Say what comes first, next and last, and take turns."),
    }
    materials = _materials(
        _("Five dice, a cup, a score pad and a mat."),
        _("A pencil, a crayon and the adding worksheet."),
        _("1 counts dots, 2 adds, 3 finds a missing die. Only the key names the level."),
    )
    play = _("In turn, each child puts the dice on the mat and says the sum aloud. A neighbour checks it.")
    steps = {
        _("Warm up"): _("Show a die for a moment and cover it. How many dots? Then try two dice."),
        **_turn_together(rules),
        _("Play at the tables"): play,
        _("Worksheet"): _(
            "Each child looks at their example and tells you what to do. Offer real dice to "
            "anybody who is stuck."
        ),
        _("Come together"): _(
            "Type in each table’s turns and crews. Count the ships and the splashes on the projector "
            "together: about half sank, so nobody was alone."
        ),
    }
    order = say.with_faces(_("First the {ship}, then the {captain}, then the {crew}."), rules.crew)
    counting_on = _("It shows 3. Count on from 5 to 8, with a finger for each step.")
    quicker = _("Starting at 5 is quicker: “six, seven”. The order does not change the sum.")
    questions = {
        _("Which die do you need next?"): order,
        _("How did you add 2 and 5?"): quicker,
        _("You have 8, and one die shows 5. And the other?"): counting_on,
        _("Can two dice make 1? Or 13?"): _("No. The least is 1 + 1, and the most is 6 + 6."),
    }
    too_early = _("“I have a {captain}, so I have the captain.”").format(captain=rules.crew[1])
    twice = _("The first number is counted twice. Cover that die, then touch each dot of the other.")
    sinking = _("{percent} of turns sink, whoever rolls. Let one of your own sink early.")
    mistakes = {
        too_early: _("Not before the ship. Point to the empty place on the mat."),
        _("“5 and 2 more: five, six.”"): twice,
        _("“I add all five dice.”"): _("Ship, captain and crew score nothing. Move them aside first."),
        _("“I sank, so I am bad at this.”"): sinking.format(percent=percent(1 - odds.CHANCE)),
    }
    return _Plan(aims, materials, steps, (5, 5, 15, 15, 5), questions, mistakes)


def _older(rules: Rules) -> _Plan:
    varying = _("See that a few turns vary a lot, and many come close to the true chance.")
    deciding = _("Choose to keep or to roll by a tally, by the ways, or by the expected value.")
    aims = {
        _("Count the ways"): _("Explain why some sums of two dice come up more often than others."),
        _("Decide with numbers"): deciding,
        _("Compare with real turns"): varying,
    }
    materials = _materials(
        _("A score pad, a mat, and five dice and a cup for every two children."),
        _("A pencil and the chance worksheet."),
        _("1 tallies, 2 counts the ways, 3 finds expected values. Only the key names the level."),
    )
    guessing = _("Play one round. How many of 100 turns will find a crew? Put the guesses on the board.")
    alone = _("Children work alone, then explain one of their choices to a neighbour.")
    steps = {
        **_turn_together(rules),
        _("Play and guess"): guessing,
        _("Worksheet, parts 1 and 2"): alone,
        _("Worksheet, part 3"): _(
            "In pairs, each child plays {turns} turns while the other ticks. Stop a turn as "
            "soon as the crew is aboard."
        ).format(turns=odds.TURNS),
        _("Pool the tallies"): _(
            "On the projector, type in each table’s count and go back to the guesses. Only then "
            "reveal the true chance, {percent}, and let the children finish part 3."
        ).format(percent=percent(odds.CHANCE)),
    }
    memory = _("Dice have no memory. The next turn has the same {percent}.")
    luck = _("A good choice can lose. Judge it by what was known before the roll.")
    average = _("It is the average of very many throws. No die ever shows three and a half.")
    mistakes = {
        _("“Every sum is as likely as any other.”"): _(
            "The throws are, the sums are not. Use two colours to show that 1 + 2 and 2 + 1 are two throws."
        ),
        _("“I sank three times, so a crew is due.”"): memory.format(percent=percent(odds.CHANCE)),
        _("“It went badly, so I chose badly.”"): luck,
        _("“The expected value is what I will get.”"): average,
    }
    return _Plan(aims, materials, steps, (5, 5, 15, 20, 15), _older_questions(rules), mistakes)


def _older_questions(rules: Rules) -> Points:
    ways = _("It comes in {ways} of the 36 ways. A 2 or a 12 comes in only one.")
    why = _("Why is {total} the commonest sum?").format(total=odds.COMMONEST)
    more, less = odds.ways_above_and_below(9)
    nine = _("{more} throws give more and {less} give less, and the average is {mean}.")
    roll, keep = _("So roll both again, rather than keep it."), _("So keep it, rather than roll both again.")
    nine = f"{nine.format(more=more, less=less, mean=odds.MEAN_SUM)} {roll if rules.low_wins else keep}"
    least, most, often = odds.usual_range()
    differ = _("By chance alone: {percent} of children get {least} to {most} ticks.")
    turns = _CHILDREN * odds.TURNS
    low, high = (percent(count / turns) for count in odds.band(turns, odds.CHANCE))
    near = _(
        "{children} children play {turns} turns, and their share is nearly always between {least} and {most}."
    )
    return {
        why: ways.format(ways=odds.WAYS[odds.COMMONEST]),
        _("Would you keep a 9?"): nine,
        _("Why do our tallies differ?"): differ.format(percent=percent(often), least=least, most=most),
        _("What does pooling change?"): near.format(children=_CHILDREN, turns=turns, least=low, most=high),
    }


def _turn_together(rules: Rules) -> Points:
    ship, captain, crew = rules.crew
    turn = _(
        "Roll five dice up to {rolls} times. Set aside a {ship} (ship), then a {captain} "
        "(captain), then a {crew} (crew). With all three, the other two dice are the "
        "score. Without them, the turn sinks and scores 0."
    ).format(rolls=ROLLS, ship=ship, captain=captain, crew=crew)
    sentences = turn, say.reroll_line(rules), *([_("Low is best!")] if rules.low_wins else [])
    return {_("On the projector: the rules, and a turn together"): " ".join(sentences)}


def _materials(table: str, child: str, levels: str) -> Points:
    return {
        _("For each table"): table,
        _("For each child"): child,
        _("For the teacher"): _("The answer key, and SCC Companion on a projector."),
        _("Three levels"): levels,
    }


def page(rules: Rules, ages: Ages) -> Page:
    draw = partial(_draw, (_younger if ages == "5-7" else _older)(rules))
    return framed(_("Lesson plan"), age_names()[ages], draw, _("Ship, Captain, Crew"))


def _draw(plan: _Plan, pen: Pen, body: Box) -> None:
    timings = _("Timings: {count} minutes").format(count=sum(plan.minutes))
    bands = [
        [(_("Aims"), GREEN, plan.aims), (_("Materials"), SAND, plan.materials)],
        [(timings, BLUE, plan.steps)],
        [(_("Questions to ask"), GOLD, plan.questions), (_("Usual misunderstandings"), SAND, plan.mistakes)],
    ]

    def need(points: Points, size: float) -> float:
        width = body.w - _CLOCK if points is plan.steps else (body.w - _GAP) / 2
        heights = _heights(pen, points, width - 2 * (_PADDING + 1), size)
        return sum(lead + text + _SPACING for lead, text in heights) + _HEADING + 2 * _PADDING

    # One size of type for the whole page: the largest at which the three bands fit.
    for size in sizes(11.5):
        needs = [max(need(points, size) for *_look, points in band) for band in bands]
        if sum(needs) + 2 * _GAP <= body.h:
            break
    clock = [f"{start}–{end}" for start, end in pairwise(accumulate(plan.minutes, initial=0))]
    for band, row in zip(bands, body.share(needs, _GAP), strict=True):
        for (title, colour, points), box in zip(band, row.grid(len(band), gap=_GAP), strict=True):
            heading, room = parts.panel(pen, box, colour, _PADDING).rows(_HEADING, REST)
            pen.text(title, heading, 14, BOLD, align="left")
            _points(pen, room, points, size, clock if points is plan.steps else [])


def _heights(pen: Pen, points: Points, width: float, size: float) -> list[tuple[float, float]]:
    """Of each point's lead and of its text."""
    measure = partial(pen.measure, box=Box(0, 0, width, inf), size=size)
    return [(measure(lead, font=BOLD).height, measure(text).height) for lead, text in points.items()]


def _points(pen: Pen, box: Box, points: Points, size: float, clock: list[str]) -> None:
    """Spread down ``box``, each beside its minutes if there is a ``clock``."""
    times, words = box.columns(_CLOCK if clock else 0, REST)
    heights = _heights(pen, points, words.w, size)
    rows = words.share([lead + text for lead, text in heights])
    for at, (lead, text) in enumerate(points.items()):
        above, below = rows[at].rows(*heights[at])
        if clock:
            pen.text(clock[at], times._replace(y=above.y, h=above.h), size, BOLD, BLUE, "left")
        pen.text(lead, above, size, BOLD, align="left")
        pen.text(text, below, size, align="left")


SHEET = Sheet(
    "lesson-plan",
    "learn",
    lambda: (_("Lesson plan"), _("A page for each age group, for the teacher.")),
    lambda request: [page(request.rules, ages) for ages in age_names()],
    {"rules"},
)
