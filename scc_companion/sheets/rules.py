"""The rules card. Folded in half, it has the rules on one side and a worked turn on the other."""

from functools import partial

from scc_companion.game import CREW_SIZE, DICE, FACES, ROLLS, Crew, Game, Rules, Turn
from scc_companion.i18n import _
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, WHITE
from scc_companion.sheets.drawing import dice, parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.fonts import BOLD
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.sheets.request import Request, Sheet

_FOLD = 10
_DIE = 11.5
# The width of the five places in the worked turn.
_ABOARD = 74


def pages(request: Request) -> list[Page]:
    return [Page(partial(_draw, request))]


def worked_turn(rules: Rules) -> tuple[Turn, list[str]]:
    """An example turn played by these rules, with a sentence for each roll."""
    ship, captain, crew = rules.crew
    idle = [face for face in FACES if face not in rules.crew]
    # The faces as cargo, from the worst to the best.
    worst, poor, fair, _good, fine, best = sorted(FACES, key=lambda face: rules.rank(2 * face))
    game = Game.new(rules, ["Sailor"]).roll(crew, ship, idle[0], crew, idle[1])
    story = [
        _(
            "The {ship} is the ship. The {crew}s are too early: the captain comes first. "
            "They go back in the cup."
        )
    ]
    if rules.reroll == "none":
        game = game.roll(idle[2], captain, idle[0], idle[2]).roll(best, crew, fair)
        story += [
            _("The {captain} is the captain. There is no {crew}, so three dice go back in the cup."),
            _("The {crew} is the crew, just in time! The other two dice are the score."),
        ]
    elif rules.reroll == "both":
        game = game.roll(poor, captain, crew, worst).roll(best, fair)
        story += [
            _("Captain and crew in one roll! The other two dice are high, and a roll is left.")
            if rules.low_wins
            else _("Captain and crew in one roll! The other two dice are low, and a roll is left."),
            _("Both dice are rolled again. This is the last roll, so it stands."),
        ]
    else:
        game = game.roll(best, captain, crew, worst).hold(best).roll(fine)
        held = _("The {held} is held and the {other} is rolled again. This is the last roll, so it stands.")
        story += [
            _("Captain and crew in one roll! Of the other two dice, one is high and one is low."),
            held.format(held=best, other=worst),
        ]
    return game.players[0].turns[0], [say.with_faces(line, rules.crew) for line in story]


def _draw(request: Request, pen: Pen, page: Box) -> None:
    front, back = page.grid(1, 2, _FOLD)
    _rules(pen, front, request)
    start, words, end = page.middle(page.w, 5).columns(REST, 34, REST)
    for line in (start, end):
        pen.line([line.at(0, 0.5), line.at(1, 0.5)], GREY, 0.2, 1.5)
    pen.text(_("Fold here"), words, 8.5, colour=GREY)
    _example(pen, back, request.rules)


def _rules(pen: Pen, box: Box, request: Request) -> None:
    top, places, lines = box.rows(15, 33, REST, gap=3)
    aside = parts.banner(pen, top, parts.game_title(), 70)
    pen.text(say.rules_name(request.rules, request.named_rules), aside.inset(3, 0), 16, BOLD, WHITE, "right")
    *finds, cargo = places.columns(REST, REST, REST, 54, gap=3)
    for place, (picture, face, word) in zip(finds, dice.crew(request.rules.crew), strict=True):
        dice.die(pen, _role_panel(pen, place, GREEN, picture, word).square(13), face, GREEN)
    pair = _role_panel(pen, cargo, BLUE, "treasure", say.cargo_word(request.rules))
    left, plus, right = pair.columns(11, 5, 11)
    dice.answer_box(pen, left.square(), "?")
    pen.text("+", plus, 16, BOLD, BLUE)
    dice.answer_box(pen, right.square(), "?")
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
    parts.render_page_list(pen, parts.panel(pen, lines, padding=2), items, 13.5)


def _role_panel(pen: Pen, box: Box, colour: str, picture: str, word: str) -> Box:
    """Draw the panel of the ship, captain, crew or cargo. Returns the room for its dice."""
    pictures, words = parts.panel(pen, box, colour, 1.5).rows(REST, 8)
    art, room = pictures.columns(21, REST, gap=1)
    pen.picture(picture, art)
    pen.text(word, words, 15, BOLD, colour)
    return room


def _example(pen: Pen, box: Box, rules: Rules) -> None:
    turn, story = worked_turn(rules)
    top, *rows, end = box.rows(15, *[REST] * ROLLS, 17, gap=2.5)
    _headings(pen, top, rules.crew)
    for number, (row, sentence) in enumerate(zip(rows, story, strict=True), 1):
        badge, body = parts.panel(pen, row, padding=1.5).inset(1, 0).columns(14, REST, gap=3)
        parts.coin(pen, badge, number, WHITE)
        pictures, words = body.rows(_DIE + 2.5, REST)
        _roll(pen, pictures, turn, number, rules.crew)
        pen.text(sentence, words, 11.5, align="left")
    art, words, total = parts.panel(pen, end, GOLD, 1.5).columns(14, REST, 72, gap=4)
    pen.picture("treasure", art)
    pen.text(_("This turn scores {score}.").format(score=turn.score), words, 16, BOLD, align="left")
    dice.written_sum(pen, total.inset(0, 1), turn.hand.cargo)


def _headings(pen: Pen, box: Box, crew: Crew) -> None:
    """The banner, with a picture above each of the places that the dice take."""
    plate = parts.banner(pen, box, _("A turn, roll by roll"), _ABOARD + 3)
    pen.rect(plate, WHITE, radius=2)
    pictures = [picture for picture, _face, _word in dice.crew(crew)] + ["treasure"] * 2
    for place, picture in zip(plate.inset(1.5, 0.5).grid(DICE), pictures, strict=True):
        pen.picture(picture, place)


def _roll(pen: Pen, box: Box, turn: Turn, number: int, crew: Crew) -> None:
    """The dice thrown, and then all that is aboard."""
    thrown, arrow, aboard = box.columns(REST, 18, _ABOARD)
    for place, face in zip(thrown.grid(DICE), turn.rolls[number - 1].faces, strict=False):
        dice.die(pen, place.square(_DIE), face)
    parts.arrow(pen, arrow.middle(9, 7))
    hand = turn.hands[number]
    found = [*crew[: hand.aboard], *hand.cargo]
    for index, place in enumerate(aboard.grid(DICE)):
        colour = GREEN if index < CREW_SIZE else BLUE
        if index < len(found):
            dice.die(pen, place.square(_DIE), found[index], colour)
        else:
            pen.rect(place.square(_DIE), WHITE, colour, radius=2, weight=0.35, dash=1)
    pen.text("+", aboard.columns(REST, 2 * aboard.w / DICE)[1], 11, BOLD, BLUE)


SHEET = Sheet(
    "rules",
    "play",
    lambda: (_("Rules card"), _("This table’s rules, for the box lid.")),
    pages,
    {"rules", "players"},
)
