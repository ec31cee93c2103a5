"""A game from the paper pad: what was typed into the grid, and the game that it makes."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from itertools import compress, zip_longest
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from scc_companion.game import MAX_PLAYERS, MAX_ROUNDS, Game, RuleError, Rules, names
from scc_companion.game.turn import SCORES
from scc_companion.i18n import _, local_time

# Crosses, dashes, strokes and waves, and a word for it in each language.
_SUNK = re.compile(
    r"[-x×✗✘o_/\\~.–—−ø]+|sunk|sank|sink|splash|bust|gesunken|versenkt|hundid[oa]|agua|coulée?|plouf"
)
_SUM = re.compile(r"\d{1,4}( ?\+ ?\d{1,4})?")
_FIGURE = re.compile(r"\d")

# The most rounds that can be typed in for a game that has no fixed number.
MOST_OPEN_ROUNDS = 100
# With more players than this, a pad lists them down the side.
MOST_PLAYERS_ACROSS = 8
_MEAN_TURN, _SPARE_ROUNDS = 4, 3


def pad_rounds(rules: Rules) -> int:
    """The rounds that a pad has room for: all of a game's, or some more than it usually takes."""
    usual = rules.target // _MEAN_TURN if rules.target else rules.rounds
    return min(usual + _SPARE_ROUNDS * rules.open_ended, MAX_ROUNDS)


class Line(Struct):
    """One player's line of the grid, as typed."""

    name: str = ""
    cells: list[str] = []

    def cell(self, round: int) -> str:
        return self.cells[round] if round < len(self.cells) else ""

    def put(self, place: int, typed: str) -> None:
        """``place`` 0 is the name, and 1 the first round."""
        if place:
            self.cells += [""] * (place - len(self.cells))
            self.cells[place - 1] = typed
        else:
            self.name = typed


class Pad(Struct):
    """All that was typed."""

    rules: Rules
    lines: Annotated[list[Line], Meta(max_length=MAX_PLAYERS)]
    # None is the day on which it is typed in.
    played_on: date | None = None
    # The rounds that were asked for, where the rules fix none.
    open_rounds: Annotated[int, Meta(ge=0, le=MOST_OPEN_ROUNDS)] = 0

    @property
    def rounds(self) -> int:
        return self.open_rounds if self.rules.open_ended and self.open_rounds else pad_rounds(self.rules)

    def scored(self) -> dict[int, Line]:
        """By number, the lines with something in a round. Whoever has nothing did not play."""
        lines, rounds = enumerate(self.lines), self.rounds
        return {number: line for number, line in lines if "".join(line.cells[:rounds]).strip()}


class PadError(RuleError):
    """A mistake in the grid. ``place`` 0 is the name, and 1 the first round."""

    def __init__(self, message: str, line: int, place: int) -> None:
        super().__init__(message)
        self.line, self.place = line, place


def read_score(typed: str) -> int | None:
    """The score in a cell, or None for a turn that was not played. Raises ``RuleError``.

    >>> [read_score(typed) for typed in (" 9", "6+5", "X", "Sunk", "")]
    [9, 11, 0, 0, None]
    """
    plain = unicodedata.normalize("NFKC", typed).strip().casefold()
    if not plain:
        return None
    if _SUNK.fullmatch(plain):
        return 0
    if _SUM.fullmatch(plain) and (score := sum(map(int, plain.split("+")))) in SCORES:
        return score
    refusal = _("“{typed}” is not a score. A turn scores 2 to 12, or x for sunk.")
    raise RuleError(refusal.format(typed=typed.strip()[:12]))


def game_of(pad: Pad) -> Game:
    """The finished game, which ends early if the last rounds are empty. Raises ``PadError``."""
    rounds, used = range(pad.rounds), pad.scored()
    if not used:
        raise PadError(_("Type the scores first."), 0, 1)
    players: list[str] = []
    for number, line in used.items():
        players.append(line.name)
        try:
            game = Game.new(pad.rules, players)
        except RuleError as error:
            raise PadError(str(error), number, 0) from None
    scores = [{number: _score(line, number, round) for number, line in used.items()} for round in rounds]
    for number, line in used.items():
        beyond = [cell.strip() for cell in line.cells[len(rounds) :] if cell.strip()]
        if beyond and beyond != [str(sum(played[number] or 0 for played in scores))]:  # A pasted total.
            refusal = _("{name} has scores after round {round}. Add rounds to see them.")
            raise PadError(refusal.format(name=names.tidy(line.name), round=len(rounds)), number, len(rounds))
    while all(score is None for score in scores[-1].values()):
        scores.pop()
    for round, played in enumerate(scores):
        if game.over:
            number = next(number for number, score in scores[-1].items() if score is not None)
            refusal = _("By these rules the game was won in round {round}. Check the rules and the scores.")
            raise PadError(refusal.format(round=round), number, len(scores))
        for score in played.values():
            game = game.skip() if score is None else game.enter(score)
    return replace(game if game.over else game.finish(), from_paper=True)


def place_in_day(day: date, others: Iterable[datetime], now: datetime) -> datetime:
    """A moment that puts a game after the last of ``others`` on that day. It is never shown."""
    if last := max((other for other in others if local_time(other).date() == day), default=None):
        return last + timedelta(seconds=1)
    return now if day == local_time(now).date() else datetime.combine(day, time(19)).astimezone(UTC)


def _score(line: Line, number: int, round: int) -> int | None:
    try:
        return read_score(line.cell(round))
    except RuleError as error:
        message, name = _("{name}, round {round}: {reason}"), names.tidy(line.name)
        raise PadError(message.format(name=name, round=round + 1, reason=error), number, round + 1) from None


def _is_name(cell: str) -> bool:
    return any(sign.isalpha() for sign in cell) and not _SUNK.fullmatch(cell.strip().casefold())


def _without_headings(lines: list[list[str]]) -> list[list[str]]:
    """No turn scores 1, so a line that begins with it numbers the rounds. A total has no number."""
    if len(lines) < 2 or _FIGURE.findall("".join(lines[0][1:2])) != ["1"]:
        return lines
    kept = [True, *map(_FIGURE.search, lines[0][1:])]
    return [list(compress(line, kept)) for line in lines[1:]]


def read_block(text: str, players_across: bool) -> list[Line]:
    """Cells from a spreadsheet. Names may head its rows or its columns. Without any it lies as the grid does.

    >>> read_block("Grandpa Joe\\t7\\tx", True)
    [Line(name='Grandpa Joe', cells=['7', 'x'])]
    """
    between = "\t" if "\t" in text or not _FIGURE.search(text) else "[,;] *"
    rows = [re.split(between, row) for row in text.splitlines() if row.strip()]
    columns = [list(cells) for cells in zip_longest(*rows, fillvalue="")]
    for lines in map(_without_headings, (rows, columns)):
        if all(_is_name(name) and not any(map(_is_name, cells)) for name, *cells in lines):
            return [Line(name, cells) for name, *cells in lines]
    return [Line("", cells) for cells in (columns if players_across else rows)]
