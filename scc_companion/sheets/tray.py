"""A dice tray to cut out and fold, and a page that shows how, and where to put the camera."""

from scc_companion.i18n import _
from scc_companion.narration.camera import mounts
from scc_companion.palette import BLUE, GOLD, GREY, INK
from scc_companion.sheets.drawing import BOLD, REST, Box, Page, Pen, Point, parts
from scc_companion.sheets.request import Sheet

# High enough to stop a die of 16 mm, and low enough for a camera beside the tray to see over.
_WALL = 25
# White dice stand out on it, and so do dark ones.
_FLOOR = "#bfdcec"
_WALLS = "#e3f0f7"


def _net(pen: Pen, page: Box) -> None:
    """The inside of the tray. Its only words are on the tabs, which the walls hide."""
    floor, slant = page.inset(_WALL), _WALL * 0.12
    tab = [(_WALL, 0), (_WALL - slant, _WALL - slant), (slant, _WALL - slant), (0, 0)]
    outline: list[Point] = []
    for across, down in ((0, 0), (1, 0), (1, 1), (0, 1)):
        x, y = floor.at(across, down)
        out_x, out_y = 2 * across - 1, 2 * down - 1
        corner = [(x + out_x * dx, y + out_y * dy) for dx, dy in (*tab, (0, _WALL))]
        outline += corner if across == down else reversed(corner)
    pen.polygon(outline, _WALLS, INK, 0.6)
    pen.patch(floor, _FLOOR)
    band = floor._replace(x=page.x, w=page.w)
    for side in (0, 1):
        for fold in ([floor.at(side, 0), floor.at(side, 1)], band.across(side)):
            pen.line(fold, GREY, 0.25, dash=3)
        for y in (page.y, floor.y + floor.h):
            x = page.x + side * (_WALL + floor.w)
            pen.text(_("Glue"), Box(x, y, _WALL, _WALL).inset(3.5), 11, colour=GREY)


def _instructions(pen: Pen, page: Box) -> None:
    top, making, heading, cameras, tip = page.rows(15, 66, 10, REST, 13, gap=3)
    parts.banner(pen, top, _("Dice tray"), 95, [_("Thick paper or card is best.")])
    steps = [
        ("tray-cut", _("Cut along the solid line.")),
        ("tray-fold", _("Fold up along the dashed lines.")),
        ("tray-glue", _("Glue each tab behind the short wall.")),
    ]
    for number, (cell, (art, words)) in enumerate(zip(making.grid(3, gap=3), steps, strict=True), 1):
        picture, caption = parts.panel(pen, cell).rows(REST, 16, gap=1)
        pen.picture(art, picture)
        pen.text(words, parts.beside(pen, caption, number, 8), 11.5, align="left")
    pen.text(_("Where to put the camera"), heading, 20, BOLD, INK, "left")
    for row, (art, title, words) in zip(cameras.grid(1, 2, gap=3), mounts(), strict=True):
        caption = parts.beside(pen, parts.panel(pen, row), art, 70, 6)
        name, sentence = caption.middle(caption.w, 32).rows(10, 22)
        pen.text(title, name, 17, BOLD, BLUE, "left")
        pen.text(words, sentence, 13, align="left")
    advice = _("Let the tray fill the picture, in good light. Leave its floor plain.")
    pen.text(advice, parts.panel(pen, tip, GOLD, 1), 13, BOLD)


SHEET = Sheet(
    "tray",
    "play",
    lambda: (_("Dice tray"), _("Fold it up, and let the camera read the dice.")),
    lambda request: [Page(_net), Page(_instructions)],
    typical_page=1,
)
