"""The rules card. Folded in half, it has the rules on one side and a worked turn on the other."""

from functools import partial

from scc_companion.game import CREW_SIZE, DICE, FACES, ROLLS, Crew, Game, Rules, Turn
from scc_companion.i18n import _
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, WHITE
from scc_companion.sheets.drawing import BOLD, REST, Box, Page, Pen, parts
from scc_companion.sheets.request import Request, Sheet

_FOLD = 10
_DIE = 11.5
# The width of the five places in the worked turn.
_ABOARD = 74
_ROLES = "ship", "captain", "crew", "treasure", "treasure"


def worked_turn(rules: Rules) -> tuple[Turn, list[str]]:
    """An example turn played by these rules, with a sentence for each roll."""
    ship, captain, crew = rules.crew
    idle = [face for face in FACES if face not in rules.crew]
    # The faces as cargo, from the worst to the best.
    worst, poor, fair, _good, fine, best = sorted(FACES, key=lambda face: rules.rank(2 * face))
    game = Game.new(rules, ["Sailor"]).roll(crew, ship, idle[0], crew, idle[1])
    first = _(
        "The {ship} is the ship. The {crew}s are too early: the captain comes first. They go back in the cup."
    )
    if rules.reroll == "none":
        game = game.roll(idle[2], captain, idle[0], idle[2]).roll(best, crew, fair)
        story = [
            _("The {captain} is the captain. There is no {crew}, so three dice go back in the cup."),
            _("The {crew} is the crew, just in time! The other two dice are the score."),
        ]
    elif rules.reroll == "both":
        game = game.roll(poor, captain, crew, worst).roll(best, fair)
        story = [
            _("Captain and crew in one roll! The other two dice are high, and a roll is left.")
            if rules.low_wins
            else _("Captain and crew in one roll! The other two dice are low, and a roll is left."),
            _("Both dice are rolled again. This is the last roll, so it stands."),
        ]
    else:
        game = game.roll(best, captain, crew, worst).hold(best).roll(fine)
        held = _("The {held} is held and the {other} is rolled again. This is the last roll, so it stands.")
        story = [
            _("Captain and crew in one roll! Of the other two dice, one is high and one is low."),
            held.format(held=best, other=worst),
        ]
    return game.players[0].turns[0], [say.with_faces(line, rules.crew) for line in (first, *story)]


def _draw(request: Request, pen: Pen, page: Box) -> None:
    front, back = page.grid(1, 2, _FOLD)
    _rules(pen, front, request)
    start, words, end = page.middle(page.w, 5).columns(REST, 34, REST)
    for line in (start, end):
        pen.line(line.across(0.5), GREY, 0.2, 1.5)
    pen.text(_("Fold here"), words, 8.5, colour=GREY)
    _example(pen, back, request.rules)


def _rules(pen: Pen, box: Box, request: Request) -> None:
    top, places, lines = box.rows(15, 33, REST, gap=3)
    parts.banner(pen, top, _("Ship, Captain, Crew"), 70, [say.rules_name(request.rules, request.named_rules)])
    *finds, cargo = places.columns(REST, REST, REST, 54, gap=3)
    for place, (picture, face, word) in zip(finds, parts.crew(request.rules.crew), strict=True):
        parts.die(pen, _role_panel(pen, place, GREEN, picture, word).square(13), face, GREEN)
    pair = _role_panel(pen, cargo, BLUE, "treasure", say.cargo_word(request.rules))
    left, plus, right = pair.columns(11, 5, 11)
    parts.answer_box(pen, left.square(), "?")
    pen.text("+", plus, 16, BOLD, BLUE)
    parts.answer_box(pen, right.square(), "?")
    rolls = say.rolls_line(say.table_rolls(request.players)), *say.cap_lines(request.rules, request.players)
    items = [
        ("cup", " ".join(rolls)),
        ("ship", say.order_line(request.rules.crew) + " " + _("Roll only the dice that are left.")),
        ("treasure", say.cargo_line(request.rules)),
        ("cup", say.reroll_line(request.rules)),
        ("sunk", say.sunk_line()),
        ("trophy", say.scoring_line(request.rules)),
    ]
    if extra := say.extra_roll_lines(request.players):
        items.append(("crew", " ".join(extra)))
    parts.picture_list(pen, parts.panel(pen, lines, padding=2), items, 13.5)


def _role_panel(pen: Pen, box: Box, colour: str, picture: str, word: str) -> Box:
    """Draw the panel of the ship, captain, crew or cargo. Returns the room for its dice."""
    pictures, words = parts.panel(pen, box, colour, 1.5).rows(REST, 8)
    pen.text(word, words, 15, BOLD, colour)
    return parts.beside(pen, pictures, picture, 21, 1)


def _example(pen: Pen, box: Box, rules: Rules) -> None:
    turn, story = worked_turn(rules)
    top, *rows, end = box.rows(15, *[REST] * ROLLS, 17, gap=2.5)
    plate = parts.banner(pen, top, _("A turn, roll by roll"), _ABOARD + 3)
    pen.rect(plate, WHITE, radius=2)
    # A picture above each of the places that the dice take.
    for place, picture in zip(plate.inset(1.5, 0.5).grid(DICE), _ROLES, strict=True):
        pen.picture(picture, place)
    for number, (row, sentence) in enumerate(zip(rows, story, strict=True), 1):
        body = parts.beside(pen, parts.panel(pen, row, padding=1.5).inset(1, 0), number, 14, 3, WHITE)
        pictures, words = body.rows(_DIE + 2.5, REST)
        _roll(pen, pictures, turn, number, rules.crew)
        pen.text(sentence, words, 11.5, align="left")
    words, total = parts.beside(pen, parts.panel(pen, end, GOLD, 1.5), "treasure", 14, 4).columns(REST, 72)
    pen.text(_("This turn scores {score}.").format(score=turn.score), words, 16, BOLD, align="left")
    parts.written_sum(pen, total.inset(0, 1), turn.hand.cargo)


def _roll(pen: Pen, box: Box, turn: Turn, number: int, crew: Crew) -> None:
    """The dice thrown, and then all that is aboard."""
    thrown, arrow, aboard = box.columns(REST, 18, _ABOARD)
    for place, face in zip(thrown.grid(DICE), turn.rolls[number - 1].faces, strict=False):
        parts.die(pen, place.square(_DIE), face)
    parts.arrow(pen, arrow.middle(9, 7))
    hand = turn.hands[number]
    found = [*crew[: hand.aboard], *hand.cargo]
    for index, place in enumerate(aboard.grid(DICE)):
        colour = GREEN if index < CREW_SIZE else BLUE
        if index < len(found):
            parts.die(pen, place.square(_DIE), found[index], colour)
        else:
            pen.rect(place.square(_DIE), WHITE, colour, radius=2, weight=0.35, dash=1)
    pen.text("+", aboard.columns(REST, 2 * aboard.w / DICE)[1], 11, BOLD, BLUE)


SHEET = Sheet(
    "rules",
    "play",
    lambda: (_("Rules card"), _("This table’s rules, for the box lid.")),
    lambda request: [Page(partial(_draw, request))],
    {"rules", "players"},
)
