"""Putting the state of the host's parts together as one view."""

from msgspec.structs import replace

from scc_companion.game import seating
from scc_companion.narration.game import turn_title
from scc_companion.narration.needs import needs_line
from scc_companion.table.changes import with_cargo_kept
from scc_companion.table.describe import describe
from scc_companion.table.input.way import Entry
from scc_companion.table.remark import Cue, Remark
from scc_companion.table.state import TableState
from scc_companion.table.view import CoachView, View
from scc_companion.table.visible import Phase, VisibleState


def _need(visible: VisibleState) -> str:
    """Where a finished turn lies until the next throw, the line names the player who throws."""
    game = visible.game
    if (visible.round, visible.seat) == (game.round, game.current):
        return needs_line(game)
    line = needs_line(game) if visible.way.throw_passes else ""
    return line and f"{turn_title(game.player)}. {line}"


def make_view(
    state: TableState,
    remark: Remark,
    entry: Entry,
    marked: frozenset[tuple[int, int]],
    coach: CoachView | None,
) -> View:
    visible = replace(state.visible, typed=entry.typed, selected=entry.selected, in_doubt=entry.in_doubt)
    game = state.shown.game
    title = turn_title(visible.player)
    line = entry.prompt or describe(visible, state.questions.helped)
    asks = entry.asking or entry.in_doubt
    message = spoken = (not asks and remark.note) or f"{remark.news} {line}".strip()
    if remark.cue is Cue.PASS and visible.phase is not Phase.OVER and visible.shows_dice:
        spoken = f"{remark.news} {title}. {line}"
    return View(
        visible=visible,
        cue=remark.cue,
        title=title,
        need=_need(visible),
        message=message,
        spoken=spoken,
        news=remark.news,
        offers=tuple(offer.label for offer in entry.offers),
        asking=entry.asking,
        marked=marked,
        tapped=remark.tapped,
        can_cancel=entry.can_cancel or state.tumbling,
        can_undo=bool(visible.typed) or entry.asking or state.history.can_undo,
        can_redo=state.history.can_redo,
        can_skip=visible.phase is Phase.THROW and not visible.hand.cargo,
        can_make_last=not game.over and not game.in_last_round,
        can_finish=not game.over and bool(game.round or with_cargo_kept(game).standings.by_round),
        can_tie_break=visible.phase is Phase.OVER and len(seating.still_tied(game)) > 1,
        camera=entry.camera,
        coach=coach,
    )
