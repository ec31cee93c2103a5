"""What the worksheets have in common: three levels, a page for each child, and the answer keys."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from scc_companion.classroom.sheets import class_key
from scc_companion.classroom.worksheet_options import SHEET_NUMBERS, WorksheetOptions
from scc_companion.game import Player, Rules
from scc_companion.i18n import _
from scc_companion.palette import GREY
from scc_companion.sheets.drawing import REST, Box, Page, Pen, parts
from scc_companion.sheets.request import Request, Sheet


class Exercises(Protocol):
    """What one sheet asks."""

    def draw(self, pen: Pen, box: Box, answers: bool) -> None: ...

    def key(self) -> list[class_key.AnswerRow]: ...


@dataclass(frozen=True)
class Worksheet:
    title: Callable[[Rules], str]
    # For each level, the exercises that the rules and a sheet's number give.
    levels: Mapping[int, Callable[[Rules, int], Exercises]]
    # Draws the answers that are the same for every child.
    shared_answers: class_key.Drawing | None = None

    def sheet(self, key: str, words: Callable[[], tuple[str, str]]) -> Sheet:
        options = {"rules", "players", "own_sheets", "level", "seed", "answers"}
        return Sheet(key, "learn", words, self.pages, options, handed_out=True)

    def pages(self, request: Request) -> list[Page]:
        """One sheet and the same page filled in, or a sheet for each child and then the class's key."""
        options = request.extra(WorksheetOptions)
        title = self.title(request.rules)
        if not (request.per_child and request.humans):
            exercises = self.levels[options.level](request.rules, options.seed)
            return [
                Page(partial(_draw, title, None, options.seed, exercises, answers))
                for answers in (False, True)[: 1 + options.answers]
            ]
        sheets, cards = [], dict[tuple[int, int], class_key.Card]()
        for child, level, seed, exercises in self._handouts(request):
            sheets.append(Page(partial(_draw, title, child, seed, exercises, False)))
            card = cards.setdefault((level, seed), class_key.Card([], level, seed, exercises.key()))
            card.names.append(child.name)
        keys = class_key.pages(title, list(cards.values()), self.shared_answers)
        return sheets + keys if options.answers else sheets

    def _handouts(self, request: Request) -> Iterator[tuple[Player, int, int, Exercises]]:
        """Each child's level, sheet number and exercises. With ``own_sums``, no other child has those."""
        options = request.extra(WorksheetOptions)
        source = random.Random(f"class/{options.seed}")
        given: dict[int, object] = {}
        levels = options.levels or [options.level] * len(request.players)
        for child, level in zip(request.players, levels, strict=True):
            while not child.computer:
                seed = source.choice(SHEET_NUMBERS) if options.own_sums else options.seed
                exercises = self.levels[level](request.rules, seed)
                if not options.own_sums or (seed not in given and exercises.key() not in given.values()):
                    given[seed] = exercises.key()
                    yield child, level, seed, exercises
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
