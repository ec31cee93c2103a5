"""The order of the dice in pictures: ship, captain, crew, then the treasure."""

from functools import partial

from scc_companion.game import USUAL_CREW, Crew
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.layout import BoxLayout, Drawing, Part, illustration, row


def crew_strip(crew: Crew = USUAL_CREW) -> BoxLayout:
    parts: list[Part] = []
    for face, picture in zip(crew, ("ship", "captain", "crew"), strict=True):
        die = Drawing(48, 48, partial(paint.draw_die, face=face, style=paint.GREEN_DIE))
        parts += [die, illustration(picture, 76), None]
    return row(*parts, illustration("treasure", 76), gap=4)
