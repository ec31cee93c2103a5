"""What the worksheets have in common: three levels, a page for each child, and the answer keys."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol

from scc_companion.classroom.sheets import class_key
from scc_companion.classroom.worksheet_options import SHEET_NUMBERS, WorksheetOptions
from scc_companion.game import Player, Rules
from scc_companion.i18n import _
from scc_companion.palette import GREY
from scc_companion.sheets.drawing import parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.sheets.request import Request


class Exercises(Protocol):
    """What one sheet asks. Two that ask the same are equal."""

    def draw(self, pen: Pen, box: Box, answers: bool) -> None: ...

    def key(self) -> list[class_key.AnswerRow]: ...


class _Handout(NamedTuple):
    child: Player
    level: int
    seed: int
    exercises: Exercises


@dataclass(frozen=True)
class Worksheet:
    title: Callable[[Rules], str]
    # For each level, the exercises that the rules and a sheet's number give.
    levels: Mapping[int, Callable[[Rules, int], Exercises]]
    # Draws the answers that are the same for every child.
    shared_answers: Callable[[Pen, Box], None] | None = None

    def pages(self, request: Request) -> list[Page]:
        """One sheet and the same page filled in, or a sheet for each child and then the class's key."""
        options = request.extra(WorksheetOptions)
        if request.per_child and request.humans:
            return self.child_pages(request) + (self.key_pages(request) if options.answers else [])
        exercises = self.levels[options.level](request.rules, options.seed)
        return [
            Page(partial(_draw, self.title(request.rules), None, options.seed, exercises, answers))
            for answers in (False, True)[: 1 + options.answers]
        ]

    def child_pages(self, request: Request) -> list[Page]:
        """A page for each of ``request.humans``, in order."""
        return [
            Page(partial(_draw, self.title(request.rules), child, seed, exercises, False))
            for child, _level, seed, exercises in self._handouts(request)
        ]

    def key_pages(self, request: Request) -> list[Page]:
        """The answers to ``child_pages``."""
        cards = [
            class_key.ChildAnswers(child.name, level, seed, exercises.key())
            for child, level, seed, exercises in self._handouts(request)
        ]
        return class_key.pages(self.title(request.rules), cards, self.shared_answers)

    def _handouts(self, request: Request) -> Iterator[_Handout]:
        """Each child gets a sheet number and exercises that no other has."""
        options = request.extra(WorksheetOptions)
        source = random.Random(f"class/{options.seed}")
        seeds: list[int] = []
        given: list[Exercises] = []
        levels = options.levels or [options.level] * len(request.players)
        for child, level in zip(request.players, levels, strict=True):
            while not child.computer:
                seed = source.choice(SHEET_NUMBERS)
                exercises = self.levels[level](request.rules, seed)
                if seed not in seeds and exercises not in given:
                    seeds.append(seed)
                    given.append(exercises)
                    yield _Handout(child, level, seed, exercises)
                    break


def _draw(
    title: str, child: Player | None, seed: int, exercises: Exercises, answers: bool, pen: Pen, page: Box
) -> None:
    top, body, foot = page.rows(16, REST, 4, gap=2.5)
    parts.name_plate(pen, parts.banner(pen, top, title, 76), _("Answer key") if answers else child)
    exercises.draw(pen, body, answers)
    left, right = foot.grid(2)
    pen.text(parts.game_title(), left, 8.5, colour=GREY, align="left")
    pen.text(_("Sheet number {seed}").format(seed=seed), right, 8.5, colour=GREY, align="right")
