"""Turns a request into a PDF."""

import io
import threading
from functools import partial
from typing import Any

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from scc_companion.game import Player
from scc_companion.i18n import _, language
from scc_companion.narration.rules import in_sentence
from scc_companion.people.people import People
from scc_companion.sheets.drawing import fonts
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.sheets.request import PAPER_SIZES, Printed, Progress, Request, tables

# The text encoding of streams is slow, and only makes the file larger.
rl_config.useA85 = 0
# A reportlab font cannot serve two documents at once.
_one_at_a_time = threading.RLock()


def render(request: Request, progress: Progress | None = None, only: int | None = None) -> Printed:
    """The same request gives the same bytes. Raises ``RuleError``.

    With ``only``, the PDF has just that page, from 0, or else the last. ``Printed.pages`` still counts all.
    """
    request = request.checked()
    pages, title = request.sheet.pages(request), request.sheet.title
    with _one_at_a_time:
        file = io.BytesIO()
        # Otherwise the PDF names Helvetica, which it does not embed. The type stubs wrongly want a number.
        first_font: Any = fonts.load(fonts.PLAIN).fontName
        canvas = Canvas(file, invariant=True, pageCompression=1, initialFontName=first_font, lang=language())
        canvas.setTitle(_("Ship, Captain, Crew: {sheet}").format(sheet=title))
        canvas.setSubject(title)
        canvas.setAuthor("SCC Companion")
        canvas.setCreator("SCC Companion")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        # Asks a PDF viewer not to shrink the die spaces.
        canvas.setViewerPreference("PrintScaling", "None")
        # Otherwise an answer key may land on the back of its worksheet.
        canvas.setViewerPreference("Duplex", "Simplex")
        pen = Pen(canvas, request.ink_saver, _with_avatars(request))
        for index, page in enumerate(pages if only is None else pages[: only + 1][-1:]):
            width, height = sorted(PAPER_SIZES[request.paper], reverse=page.landscape)
            canvas.setPageSize((width * mm, height * mm))
            pen.reuse(page, partial(page.draw, pen, pen.start_page(width, height)))
            canvas.showPage()
            if progress:
                progress(index + 1, len(pages))
        canvas.save()
    names = dict.fromkeys(one.name for one in _players(request) if pen.missing_characters & set(one.name))
    gap = _("No available font can draw all of “{name}”. The sheet leaves a gap to fill in by hand.")
    warnings = *(gap.format(name=in_sentence(name)) for name in names), *request.sheet.remarks(request)
    return Printed(file.getvalue(), len(pages), warnings, tuple(pen.overflows))


def _with_avatars(request: Request) -> People:
    """Table by table, so that neighbours differ although a class has more children than there are avatars."""
    people = request.people
    for table in tables(request):
        people = people.with_avatars_for(one.name for one in _players(table) if not one.computer)
    return people


def _players(request: Request) -> tuple[Player, ...]:
    return (*(request.game.players if request.game else ()), *request.players)
