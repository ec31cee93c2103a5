"""A dice tray to cut out and fold, and a page that shows how, and where to put the camera."""

from scc_companion.i18n import _
from scc_companion.palette import BLUE, GOLD, GREY, INK, WHITE
from scc_companion.sheets import tray_pictures
from scc_companion.sheets.drawing import parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.fonts import BOLD
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.sheets.request import Request, Sheet

# High enough to stop a die of 16 mm, and low enough for a laptop's camera to see over.
_WALL = 25


def pages(request: Request) -> list[Page]:
    return [Page(_net), Page(_instructions)]


def _net(pen: Pen, page: Box) -> None:
    """The inside of the tray. Its only words are on the tabs, which the walls hide."""
    for tab in tray_pictures.net(pen, page, _WALL):
        pen.text(_("Glue"), tab.inset(3.5), 11, colour=GREY)


def _instructions(pen: Pen, page: Box) -> None:
    top, making, heading, cameras, tip = page.rows(15, 58, 10, REST, 13, gap=3)
    aside = parts.banner(pen, top, _("Dice tray"), 95)
    pen.text(_("Thick paper or card is best."), aside.inset(3, 0), 13, BOLD, WHITE, "right")
    steps = [
        (tray_pictures.cutting, _("Cut along the solid line.")),
        (tray_pictures.folding, _("Fold up along the dashed lines.")),
        (tray_pictures.gluing, _("Glue each tab behind the short wall.")),
    ]
    for number, (cell, (draw, words)) in enumerate(zip(making.grid(3, gap=3), steps, strict=True), 1):
        picture, caption = parts.panel(pen, cell).rows(REST, 16, gap=1)
        draw(pen, picture.middle(50, 34))
        coin, sentence = caption.columns(8, REST, gap=2)
        parts.coin(pen, coin, number)
        pen.text(words, sentence, 11.5, align="left")
    pen.text(_("Where to put the camera"), heading, 20, BOLD, INK, "left")
    places = [
        (
            tray_pictures.webcam,
            _("A webcam above"),
            _("Clip it to a lamp or a shelf, looking straight down. This works best."),
        ),
        (
            tray_pictures.phone,
            _("A phone above"),
            _("Lay it on a pile of books, its lens over the edge. The computer must offer it as a camera."),
        ),
        (
            tray_pictures.laptop,
            _("The tilted laptop"),
            _("Put the tray just in front, and tilt the screen towards it until the camera sees the floor."),
        ),
    ]
    for row, (draw, title, words) in zip(cameras.grid(1, 3, gap=3), places, strict=True):
        picture, caption = parts.panel(pen, row, padding=1.5).columns(84, REST, gap=6)
        draw(pen, picture.middle(84, 44))
        name, sentence = caption.rows(10, 24)
        pen.text(title, name, 17, BOLD, BLUE, "left")
        pen.text(words, sentence, 13, align="left")
    advice = _("Let the tray fill the picture, in good light. Leave its floor plain.")
    pen.text(advice, parts.panel(pen, tip, GOLD, 1), 13, BOLD)


SHEET = Sheet(
    "tray",
    "play",
    lambda: (_("Dice tray"), _("Fold it up, and let the camera read the dice.")),
    pages,
    typical_page=1,
)
