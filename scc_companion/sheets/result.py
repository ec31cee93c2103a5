"""A finished game: its filled-in score sheet, and a certificate for each person who won or practised."""

import math
from functools import partial

from msgspec.structs import replace

from scc_companion.game import MAX_ROUNDS, Game, Player, RuleError
from scc_companion.i18n import _, long_date, ngettext
from scc_companion.logbook.counting import is_altered, is_practice, played_at
from scc_companion.logbook.evening_sentences import altered_line
from scc_companion.logbook.evenings import Outcome
from scc_companion.narration import rules as say
from scc_companion.narration.game import tie_break_line, winners_line
from scc_companion.palette import GREY, INK, SAND, player_colour
from scc_companion.sheets import certificate, scoreboard
from scc_companion.sheets.drawing import BOLD, REST, Box, Page, Pen, parts
from scc_companion.sheets.request import Request, Sheet
from scc_companion.sheets.scoreboard import PlayerCells, Scoreboard

_GAP = 3
_ROOMY_CELL, _LEAST_LANE, _ROOMY_LANE = 17, 10, 56
# More names than this would not read as a headline.
_MOST_NAMED = 4


def pages(request: Request) -> list[Page]:
    game = request.game
    if game is None:
        raise RuleError(_("There is no game to print the result of. Finish one first."))
    if not game.over:
        raise RuleError(_("This game is not finished, so it has no result yet."))
    called = zip(game.players, request.people.shown_names(game), strict=True)
    game = replace(game, players=tuple(replace(player, name=name) for player, name in called))
    rounds = max(player.rounds_done for player in game.players)
    each = math.ceil(rounds / math.ceil(rounds / MAX_ROUNDS))
    boards = [Scoreboard(game.players, min(each, rounds - done), done) for done in range(0, rounds, each)]
    winners = tuple(seat for seat in game.winners if seat in request.winners) or game.winners
    kind = _("Tie-break") if game.tie_break_of else say.rules_name(game.rules, request.named_rules)
    draw = partial(_draw, Outcome(game, winners), kind)
    sheets = [Page(partial(draw, board), boards[0].landscape) for board in boards]
    people = {seat: request.people.key(one.name) for seat, one in enumerate(game.players) if not one.computer}
    practice = is_practice(people.values())
    if practice and len(people) == len(game.players):  # Nobody was beaten.
        winners = ()
    honoured = [seat for seat in people if practice or seat in winners]
    return sheets + [certificate.game_page(game, seat, winners, practice) for seat in honoured]


def _is_last(game: Game, board: Scoreboard) -> bool:
    return board.before + board.rounds == max(player.rounds_done for player in game.players)


def _draw(outcome: Outcome, rules_name: str, board: Scoreboard, pen: Pen, page: Box) -> None:
    game = outcome.game
    footnotes = [*_footnotes(game, board), *([tie_break_line()] if outcome.by_tie_break else [])]
    heights = 15, 16 if board.landscape else 22, REST, 3 + 2.5 * len(footnotes)
    top, winners, body, foot = page.rows(*heights, gap=_GAP)
    parts.banner(pen, top, _("Ship, Captain, Crew"), remarks=[rules_name, long_date(played_at(game))])
    count = len(outcome.winners)
    many = ngettext("{count} player wins!", "{count} players share the win!", count).format(count=count)
    parts.headline(pen, winners, many if count > _MOST_NAMED else winners_line(*outcome))
    # The scores come first. The race gets what they leave over, if that is enough for its lanes.
    least, most = (lane * len(game.players) + 8 for lane in (_LEAST_LANE, _ROOMY_LANE))
    if _is_last(game, board) and body.h - board.height() >= least + _GAP:
        body, chart = body.rows(REST, max(least, min(most, body.h - board.height(_ROOMY_CELL))), gap=_GAP)
        ranked = sorted(zip(game.totals, game.players, strict=True), key=lambda pair: -pair[0])
        for lane, (total, player) in zip(parts.panel(pen, chart).grid(1, len(ranked)), ranked, strict=True):
            _lane(pen, lane, player, total, total / (max(game.totals) or 1))
    lines = board.draw(pen, body, game.rules, lambda player: _("left early") if player.away else "")
    for seat, cells in enumerate(lines):
        _scores(pen, cells, outcome, board, seat)
    pen.text(" ".join(footnotes), foot, 10)


def _scores(pen: Pen, cells: PlayerCells, outcome: Outcome, board: Scoreboard, seat: int) -> None:
    game = outcome.game
    size, total_size = (min(cell.w * 1.2, 6 + cell.h) for cell in (cells.scores[0], cells.total))
    for round, cell in enumerate(cells.scores, board.before):
        score = game.players[seat].score(round)
        scoreboard.score_cell(pen, cell)
        room, mark = cell.inset(0.6), "*" * is_altered(game.players[seat].turn(round))
        if score is None:
            pen.text("–", room, size, colour=GREY)
        elif not game.counts(round):
            pen.text(f"({score}{mark})", room, size * 0.8, colour=GREY)
        else:
            pen.text(f"{score}{mark}", room, size, colour=INK if score else GREY)
            scores = [player.score(round) for player in game.players]
            if game.rules.gives_points and game.rules.gains(scores)[seat]:
                scoreboard.corner_star(pen, cell, won=True)
    won = seat in outcome.winners and _is_last(game, board)
    scoreboard.total_cell(pen, cells.total, won)
    room = cells.total.inset(1, 0.4)
    if won:
        scoreboard.corner_star(pen, cells.total, won)
        room = room.columns(REST, 4)[0] if room.w < 25 else room
    so_far = game.standings.by_round[: board.before + board.rounds][-1]
    pen.text(str(so_far[seat]), room, total_size * 1.1, BOLD)


def _footnotes(game: Game, board: Scoreboard) -> list[str]:
    notes = [say.winning_line(game.rules)]
    if game.ended_early:
        notes.append(_("This game was ended early, after round {round}.").format(round=game.ends_after))
    if game.standings.replayed:
        notes += say.tie_lines(game.rules)
    if all_sunk := say.all_sunk_line(game):
        notes.append(all_sunk)
    if not _is_last(game, board):
        notes.append(_("The game goes on over the page."))
    rounds = range(board.before, board.before + board.rounds)
    scores = [(round, player.score(round)) for player in game.players for round in rounds]
    if any(score is None for _round, score in scores):
        notes.append(_("A dash is a turn that was not played."))
    if any(score is not None and not game.counts(round) for round, score in scores):
        notes.append(_("Scores in brackets came after the end, and do not count."))
    if any(is_altered(player.turn(round)) for player in game.players for round in rounds):
        notes.append(altered_line())
    return notes


def _lane(pen: Pen, lane: Box, player: Player, total: int, share: float) -> None:
    """Of a race in which each ship has sailed as far as its total."""
    side = min(lane.h - 0.5, 44)
    size = min(24, 11 + side / 3)
    name, avatar, course, number = lane.columns(40, min(side, 14), REST, 17, gap=3)
    parts.badge(pen, avatar, player)
    pen.text(player.name, name, size, BOLD, align="right")
    wake, ship, ahead = course.middle(course.w, side).columns((course.w - side) * share, side, REST)
    # The waves start at the ship and run both ways, level with those in its picture.
    swell, level = 0.3 + side / 40, ship.at(0, 0.91)[1]
    for start, way, length, colour, weight in (
        (ship.x, -1, wake.w, player_colour(player.token), 0.6 + side / 30),
        (ship.right, 1, ahead.w, SAND, 0.3),
    ):
        steps = range(int(length * 2))
        if waves := [(start + way * step / 2, level + swell * math.sin(step / 3 / swell)) for step in steps]:
            pen.line(waves, colour, weight)
    pen.picture("ship", ship)
    pen.text(str(total), number, size * 1.2, BOLD)


SHEET = Sheet(
    "result", "keep", lambda: (_("Result and certificates"), _("A finished game, to keep.")), pages, {"game"}
)
