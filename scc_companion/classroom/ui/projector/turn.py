"""The rules in pictures, and a turn with virtual dice that the class plays together and nothing saves."""

import random
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from scc_companion.game import CREW_SIZE, DICE, FACES, ROLLS, RuleError, Rules, Turn
from scc_companion.i18n import _
from scc_companion.narration import rules as say
from scc_companion.narration.turn import turn_line
from scc_companion.sheets.guide import hints
from scc_companion.ui.screens.table.die import Die, DieLook
from scc_companion.ui.screens.table.felt import Felt
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.buttons import BLUE, GOLD, Button
from scc_companion.ui.widgets.layout import Card, Drawing, Group, Part, column, illustration, row
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

_PICTURES = ("ship", "captain", "crew", "treasure")
_TUMBLE_SECONDS = 1.4


def rules_in_pictures(rules: Rules) -> Group:
    words = *hints(rules.crew), say.cargo_line(rules)
    faces = (*([face] for face in rules.crew), [2, 3])
    steps = row(*((_step(*step), 1) for step in zip(_PICTURES, faces, words, strict=True)))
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


def _line(picture: str, words: str, size: int = 30, side: int = 124) -> Group:
    return Group(row(illustration(picture, side), (Text(words, size).ignore_text_width(), 1)))


class SharedTurn(Group):
    def __init__(self, shell: Shell, rules: Rules, dice: random.Random) -> None:
        self._shell, self._rules, self._random = shell, rules, dice
        self.turn, self.felt = Turn(), Felt(shell.speaker)
        self.message = Text("", 40, weight="bold").ignore_text_width()
        self._rolls = Text("", 32, "soft", align="centre").ignore_text_width()
        self.roll = Button("", self._roll, GOLD, size=36, height=90)
        self.keep = Button(_("Keep"), lambda: self._show(self.turn.keep()), BLUE, size=36, height=90)
        self.dice = [Die(self.felt, partial(self._hold, place)) for place in range(DICE)]
        for die in self.dice:
            die.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        places: list[Part] = []
        for picture, die in zip(_PICTURES, self.dice, strict=False):
            places += [illustration(picture, 130), (die, 1)]
        side = column(self._rolls, (self.message, 1), self.keep, self.roll)
        aboard = Card(row(*places, (self.dice[-1], 1), gap=4, margin=10))
        super().__init__(column(aboard, (row((self.felt, 2), (side, 1), gap=16), 1)))
        self.setFocusProxy(self.roll)
        self.felt.flicked.connect(self._roll)
        self.felt.tumbling.finished.connect(lambda: self._show(self.turn))
        self._show(self.turn)

    def _roll(self) -> None:
        if self.felt.tumbling.running:
            return
        if self.turn.done:
            self.felt.lay((), 0)
            self._show(Turn())
        elif count := self.turn.dice_to_throw:
            faces = tuple(self._random.choices(FACES, k=count))
            self.turn = self.turn.roll(faces, self._rules, ROLLS, virtual=True)
            seconds = 0 if look.reduced_motion else _TUMBLE_SECONDS
            self.felt.throw(faces, self._random.randrange(1000), seconds)
            self._show(self.turn)

    def _hold(self, place: int) -> None:
        left, right = self.turn.held
        held = (not left, right) if place == CREW_SIZE else (left, not right)
        try:
            self._show(self.turn.hold(held, self._rules))
        except RuleError as refusal:
            self._say(str(refusal))

    def _show(self, turn: Turn) -> None:
        """While the dice tumble, nothing tells what they will show."""
        self.turn, tumbling = turn, self.felt.tumbling.running
        hand = turn.hands[-2] if tumbling else turn.hand
        if turn.rolls and not tumbling:
            faces = turn.rolls[-1].faces
            self.felt.show_only(range(len(faces)), ringed=turn.hands[-2].boarding(faces, turn.crew))
        choosing = bool(hand.cargo) and not (turn.done or tumbling)
        for place, (word, face) in enumerate(zip(say.crew_words(), self._rules.crew, strict=True)):
            found = place < hand.aboard
            shown = DieLook(face, paint.GREEN_DIE if found else paint.GHOST_DIE)
            self.dice[place].show_as(shown, f"{word}: {face if found else '–'}")
            self.dice[place].allow_taps(False)
        for die, face, held in zip(self.dice[CREW_SIZE:], hand.cargo or (0, 0), turn.held, strict=True):
            style = paint.BLUE_DIE if held else paint.WHITE_DIE if face else paint.GHOST_DIE
            name = _("{face}, {role}, held") if held else _("{face}, {role}")
            name = name.format(face=face or "–", role=say.cargo_word(self._rules))
            die.show_as(DieLook(face, style, mark="lock" if held else ""), name)
            die.allow_taps(choosing)
        self.roll.set_content(_("Next turn") if turn.done and not tumbling else _("Roll"))
        if self.isVisible():
            self.roll.setFocus()
        self.keep.setEnabled(choosing)
        count = _("Roll {roll} of {rolls}").format(roll=len(turn.rolls), rolls=ROLLS)
        self._rolls.setText(count if turn.rolls else "")
        self._say(_("Rolling…") if tumbling else turn_line(turn, self._rules))

    def _say(self, sentence: str) -> None:
        self.message.setText(sentence)
        self.felt.setAccessibleName(sentence)
        if self.isVisible():
            self._shell.announce(sentence)
