"""The map of the voyage, with a voyager's ship and stars, to colour in."""

from functools import partial
from itertools import pairwise
from math import pi, sin

from scc_companion.game import Player
from scc_companion.i18n import _, ngettext
from scc_companion.narration.rules import in_sentence
from scc_companion.palette import BLUE, GREY, INK, RED, WHITE, player_colour
from scc_companion.people.outfits import AVATAR, Place, behind_avatar, over_avatar
from scc_companion.sheets.drawing import BOLD, REST, Box, Page, Pen, Point, parts
from scc_companion.sheets.request import Request, Sheet
from scc_companion.voyage.progress import ISLAND_KEYS, STARS, IslandKey, Progress, Voyages
from scc_companion.voyage.sentences import Mood, island_name, islander_picture
from scc_companion.voyage.voyagers import voyager_of

_SEA = "#d5edf8"
# It smiles, so that it differs from an empty star without colour.
_EARNED_STAR = "star-smiling"


def pages(request: Request) -> list[Page]:
    """A map for each person, or one blank map."""
    maps = [(one.name, request.extra(Voyages).of(one.name, request.people)) for one in request.humans]
    return [Page(partial(_draw, *one)) for one in maps] or [Page(partial(_draw, None, Progress()))]


def _draw(name: str | None, progress: Progress, pen: Pen, page: Box) -> None:
    voyager = voyager_of(name, pen.people) if name else None
    top, sea, foot = page.rows(20, REST, 20, gap=3)
    parts.name_plate(pen, parts.banner(pen, top, _("My voyage"), 92), voyager)
    pen.rect(sea, _SEA, INK, radius=5, weight=0.7)
    cells = sea.inset(3, 2).grid(3, 3)
    # From the bottom left, winding upwards. The ship lies before the first island that is still to play.
    stops = [*cells[6:], *reversed(cells[3:6]), *cells[:3]]
    reached = ISLAND_KEYS.index(progress.furthest_played) + 1 if progress.furthest_played else 0
    for leg, (start, end) in enumerate(pairwise(stops)):
        pen.line(_leg(start, end, sea), RED if leg < reached else GREY, 1 if leg < reached else 0.7, dash=2)
    for cell in cells[3:]:
        if cell.x > cells[0].x:
            _waves(pen, Box(cell.x - 7, cell.y + 1, 14, 1.5), 3)
    _ship(pen, stops.pop(reached), voyager, progress)
    for cell, key in zip(stops, ISLAND_KEYS, strict=True):
        _island(pen, cell, key, progress)
    _foot(pen, foot, progress if voyager else None)


def _leg(start: Box, end: Box, sea: Box) -> list[Point]:
    """A curve from shore to shore. It climbs to the next row along the edge of the sea."""
    steps = [(step / 24, sin(step / 24 * pi)) for step in range(25)]
    y = start.y + start.h * 0.6
    if start.y == end.y:
        return [(start.cx + (end.cx - start.cx) * share, y - 3 * bend) for share, bend in steps]
    reach = start.w * (0.5 if start.cx > sea.cx else -0.5)
    return [(start.cx + reach * bend**0.3, y + (end.y - start.y) * share) for share, bend in steps]


def _waves(pen: Pen, box: Box, count: int) -> None:
    points = [box.at(step / (8 * count), abs(sin(step / 8 * pi))) for step in range(8 * count + 1)]
    pen.line(points, BLUE, 0.4)


def _island(pen: Pen, cell: Box, key: IslandKey, progress: Progress) -> None:
    art, name, stars = cell.inset(0, 1.5).rows(REST, 8, 12, gap=0.5)
    side = min(art.h, art.w * 0.76)
    pen.picture(f"island-{key}", Box(art.x + 2, art.bottom - side, side, side))
    islander = side * 0.5
    mood: Mood = "happy" if progress.stars(key) else "calm"
    pen.picture(
        islander_picture(key, mood), Box(art.right - islander - 1, art.bottom - islander, islander, islander)
    )
    plate = name.inset(5, 0)
    pen.rect(plate, WHITE, INK, radius=2.5)
    number, words = plate.columns(plate.h, REST)
    parts.coin(pen, number.inset(0.9), ISLAND_KEYS.index(key) + 1)
    pen.text(island_name(key), words.inset(0.8, 0.3), 13, BOLD)
    for box, star in zip(stars.middle(39, stars.h).grid(len(STARS)), STARS, strict=True):
        if star in progress.stars(key):
            pen.picture(_EARNED_STAR, box.middle(12.4, 12.4))
        else:
            parts.star(pen, box.inset(0.8), WHITE, GREY)


def _ship(pen: Pen, cell: Box, voyager: Player | None, progress: Progress) -> None:
    ship = cell.inset(3).square()

    def placed(place: Place) -> Box:
        return Box(*ship.at(place.left, place.top), place.side * ship.w, place.side * ship.w)

    for name, place in behind_avatar(progress.outfit):
        is_sail = name.startswith("sail-")
        pen.picture(name, placed(place), player_colour(voyager.token) if voyager and is_sail else RED)
    if voyager:
        parts.badge(pen, placed(AVATAR), voyager)
    else:
        pen.circle(placed(AVATAR).inset(0.8), WHITE, RED, 1.5)
    for name, place in over_avatar(progress.outfit.hat):
        pen.picture(name, placed(place))
    _waves(pen, Box(ship.x, ship.bottom, ship.w, 2), 7)
    _waves(pen, Box(ship.x + ship.w / 4, ship.bottom + 4, ship.w / 2, 1.6), 4)


def _foot(pen: Pen, box: Box, progress: Progress | None) -> None:
    """What the stars are for, and the totals or room to write them."""
    words, *totals = parts.panel(pen, box, padding=2).columns(REST, 30, 33, gap=2)
    first, second = words.grid(1, 2)
    pen.text(_("One star for playing, one for the riddles, one for winning."), first, 11, align="left")
    pen.text(_("Draw a smile on each new star that you earn!"), second, 11, BOLD, align="left")
    figures = (str(progress.star_count), str(progress.treasure)) if progress else ("", "")
    for place, picture, figure in zip(totals, ("star", "treasure"), figures, strict=True):
        icon, plate = place.columns(13, REST, gap=1)
        pen.picture(picture, icon)
        pen.rect(plate.inset(0, 2), WHITE, GREY, radius=2)
        pen.text(figure, plate.inset(1, 2), 18, BOLD)


def _never_sailed(request: Request) -> tuple[str, ...]:
    voyagers = {request.people.key(name) for name in request.extra(Voyages).names(request.people)}
    others = [in_sentence(one.name) for one in request.humans if request.people.key(one.name) not in voyagers]
    remark = ngettext(
        "{names} has not sailed yet, so the map has no stars.",
        "{names} have not sailed yet, so their maps have no stars.",
        len(others),
    )
    return (remark.format(names=", ".join(others)),) if others else ()


SHEET = Sheet(
    "map",
    "keep",
    lambda: (_("Voyage map"), _("Your ship and your stars, to colour in.")),
    pages,
    {"players", "voyages"},
    to_colour_in=True,
    remarks=_never_sailed,
)
