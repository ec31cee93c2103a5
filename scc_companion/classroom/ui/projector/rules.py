"""The rules in pictures, large enough for the back of a classroom."""

from functools import partial

from scc_companion.game import Rules
from scc_companion.i18n import _
from scc_companion.narration import rules as say
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.layout import BoxLayout, Card, Drawing, Group, column, illustration, row
from scc_companion.ui.widgets.text import Text

PICTURES = ("ship", "captain", "crew", "treasure")


def rules_in_pictures(rules: Rules) -> Group:
    hints = (
        _("First find a {ship}."),
        _("Got the ship? Find a {captain}."),
        _("Got the captain? Find a {crew}."),
    )
    words = (*(say.with_faces(hint, rules.crew) for hint in hints), say.cargo_line(rules))
    faces = (*([face] for face in rules.crew), [2, 3])
    steps = row(*((_step(*step), 1) for step in zip(PICTURES, faces, words, strict=True)))
    last = _line("treasure", say.reroll_line(rules)), _line("sunk", say.sunk_line())
    rolls = _line("cup", say.rolls_line(), 48, 80)
    shown = Group(column(rolls, (steps, 1), row(*((one, 1) for one in last))))
    shown.setAccessibleName(" ".join(say.rule_lines(rules)))
    return shown


def _step(picture: str, faces: list[int], words: str) -> Card:
    style = paint.WHITE_DIE if picture == "treasure" else paint.GREEN_DIE
    dice = (Drawing(110, 110, partial(paint.draw_die, face=face, style=style)) for face in faces)
    shown = row(None, illustration(picture, 150), None), row(None, *dice, None)
    sentence = Text(words, 34, weight="bold", align="centre").ignore_text_width()
    return Card(column(*shown, (sentence, 1), gap=8, margin=14))


def _line(picture: str, words: str, size: int = 30, side: int = 124) -> BoxLayout:
    return row(illustration(picture, side), (Text(words, size).ignore_text_width(), 1))
