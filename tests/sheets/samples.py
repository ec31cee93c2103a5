"""Tables and games to print, and ways to read a PDF back."""

import dataclasses
import io
from contextlib import closing
from datetime import UTC, datetime
from functools import cache

import pdfplumber
import pypdfium2
import pytest
from msgspec.structs import replace
from reportlab.lib.colors import HexColor

from scc_companion.app.sheets import SHEETS
from scc_companion.classroom.sheets.worksheet import WorksheetOptions
from scc_companion.game import FAMILY, MATCH, Game, Player, Rules, seating
from scc_companion.game.dice import throw
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import Request
from scripts.samples import entered
from tests.evenings import evening_of

MM = 72 / 25.4
LONG_NAME = "Maximiliana Wilhelmina von Hohenzollerns"
NAMES = [
    "Łucja", "Nguyễn", "Даша", "Σοφία", "さくら", "ليلى",
    "Mia 🦜", "Zoe\u0308", "<b>A&B", LONG_NAME, "Donaudampfschifffahrtskapitänsmützenband", "Bo",
]  # fmt: skip
ONE = (Player("Annie"),)
TWO = (*ONE, Player("Bo"))
TWELVE = tuple(Player(name, rolls=3 + seat % 3) for seat, name in enumerate(NAMES))
MARATHON = Rules(scoring="points", rounds=20, points_needed=15, reroll="either", word="cargo")
SPRINT = Rules(rounds=1, reroll="none")


def played(rules, players):
    game = replace(Game.new(rules, players), seed=1, started=datetime(2026, 3, 14, 12, tzinfo=UTC))
    while not game.over:
        game = game.keep() if game.turn.hand.cargo else game.roll(*throw(game))
    return game


def request_of(sheet, voyages=None, tallies=None, **options):
    """A request for the sheet of that key, with its features' extras."""
    own = {
        one.name: options.pop(one.name) for one in dataclasses.fields(WorksheetOptions) if one.name in options
    }
    extras = {type(one): one for one in (WorksheetOptions(**own), voyages, tallies) if one}
    return Request(sheet=SHEETS[sheet], extras=extras, **options)


def request_for(sheet, rules=FAMILY, players=ONE, **options):
    game = played(rules, players or ONE) if sheet == "result" else None
    evening = evening_of(played(rules, players if players[1:] else TWO)) if sheet == "evening" else None
    return request_of(sheet=sheet, rules=rules, players=players, game=game, evening=evening, **options)


@cache
def demanding_requests():
    """Every sheet, at the tables that leave its words the least room."""
    tables = [
        (FAMILY, ()),
        (MATCH, TWELVE[9:11]),
        (MARATHON, TWELVE[4:]),
        (MARATHON, TWELVE),
        (SPRINT, TWELVE),
    ]
    requests = [request_for(sheet, *table) for sheet in ("kit", "result", "evening") for table in tables]
    requests += [request_for("adding"), request_for("adding", MATCH), request_for("chance")]
    requests += [
        request_for("kit", rules, TWELVE[10:], per_child=True, layout="child") for rules in (FAMILY, MARATHON)
    ]
    # Eight at the table, of whom one leaves, and a correction that ends the game a round sooner.
    game = seating.leave(Game.new(MATCH, TWELVE[4:]), 6)
    game = entered(game, *[score for best in (9, 2, 9, 9) for score in (best, 3, 0, 0, 0, 0, None)])
    requests.append(request_of(sheet="result", game=game.correct(1, 0, 12)))
    requests.append(request_of(sheet="result", game=entered(Game.new(SPRINT, TWELVE[8:]), 7, 7, 7, 7)))
    return [dataclasses.replace(request, paper=paper) for request in requests for paper in ("a4", "letter")]


def texts(pdf):
    """The real text of each page, with single spaces for all breaks."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def printed_texts(**options):
    return texts(render(request_of(**options)).pdf)


def pictures(pdf, dpi=50):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in document]


def opened(pdf):
    return pdfplumber.open(io.BytesIO(pdf))


def shapes(page, **colours):
    """The boxes of a page's shapes that have this ``stroking_color`` or ``non_stroking_color``."""
    wanted = {paint: pytest.approx(HexColor(colour).rgb(), abs=1e-3) for paint, colour in colours.items()}
    found = (curve for curve in page.curves if all(curve[paint] == rgb for paint, rgb in wanted.items()))
    return [tuple(curve[edge] for edge in ("x0", "top", "x1", "bottom")) for curve in found]


def die_spaces(pdf):
    """The dashed shapes of the first page: left, top, right and bottom in millimetres."""
    with opened(pdf) as document:
        dashed = [curve for curve in document.pages[0].curves if curve["dash"] and curve["dash"][0]]
    return [tuple(curve[edge] / MM for edge in ("x0", "top", "x1", "bottom")) for curve in dashed]
