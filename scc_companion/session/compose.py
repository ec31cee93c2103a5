"""Putting the state of the host's parts together as one view."""

from msgspec.structs import replace

from scc_companion.game import seating
from scc_companion.narration.game import turn_title
from scc_companion.session.changes import with_cargo_kept
from scc_companion.session.describe import describe
from scc_companion.session.input.way import Entry
from scc_companion.session.play import Play
from scc_companion.session.remark import Cue, Remark
from scc_companion.session.scene import Phase
from scc_companion.session.view import CoachView, View


def compose_view(
    play: Play, remark: Remark, entry: Entry, marked: frozenset[tuple[int, int]], coach: CoachView | None
) -> View:
    scene = replace(play.scene, typed=entry.typed, selected=entry.selected, in_doubt=entry.in_doubt)
    game = play.game
    title = turn_title(scene.player)
    line = entry.prompt or describe(scene, play.questions.helped)
    asks = entry.asking or entry.in_doubt
    message = spoken = (not asks and remark.note) or f"{remark.news} {line}".strip()
    if remark.cue is Cue.PASS and scene.phase is not Phase.OVER and scene.shows_dice:
        spoken = f"{remark.news} {title}. {line}"
    return View(
        scene=scene,
        cue=remark.cue,
        title=title,
        message=message,
        spoken=spoken,
        news=remark.news,
        offers=tuple(offer.label for offer in entry.offers),
        asking=entry.asking,
        marked=marked,
        tapped=remark.tapped,
        can_cancel=entry.can_cancel,
        can_undo=bool(scene.typed) or entry.asking or play.history.can_undo,
        can_redo=play.history.can_redo,
        can_skip=scene.phase is Phase.THROW and not scene.hand.cargo,
        can_make_last=not game.over and (not game.in_last_round or play.round_lingers),
        can_finish=not game.over and bool(game.round or with_cargo_kept(game).standings.by_round),
        can_tie_break=scene.phase is Phase.OVER and len(seating.still_tied(game)) > 1,
        camera=entry.camera,
        coach=coach,
    )
