"""Putting the state of the host's parts together as one view."""

from msgspec.structs import replace

from scc_companion.game import seating
from scc_companion.narration.game import turn_title
from scc_companion.session.actions import EnteredDie
from scc_companion.session.changes import with_cargo_kept
from scc_companion.session.describe import describe
from scc_companion.session.keypad.keypad import Keypad
from scc_companion.session.play import Play
from scc_companion.session.reply import Cue, Reply
from scc_companion.session.scene import Phase
from scc_companion.session.sightings import Doubt, possible_counts
from scc_companion.session.view import CameraView, CoachView, View


def compose_view(
    play: Play,
    reply: Reply,
    keypad: Keypad,
    doubt: Doubt | None,
    coach: CoachView | None,
) -> View:
    if doubt:
        selected = None if doubt.place is None else EnteredDie("typed", doubt.place)
        scene = replace(play.scene, typed=doubt.faces, selected=selected, in_doubt=True)
    else:
        scene = replace(play.scene, typed=reply.dice or keypad.typed, selected=keypad.selected)
    game = play.game
    title = turn_title(scene.player)
    line = describe(scene, play.questions.helped)
    message = spoken = reply.note or f"{reply.news} {line}".strip()
    if reply.cue is Cue.PASS and scene.phase is not Phase.OVER and not scene.enters_scores:
        spoken = f"{reply.news} {title}. {line}"
    return View(
        scene=scene,
        cue=reply.cue,
        title=title,
        message=message,
        spoken=spoken,
        news=reply.news,
        offers=tuple(offer.label for offer in reply.offers),
        asking=reply.asking,
        tapped=reply.tapped,
        can_cancel=keypad.can_cancel,
        can_undo=bool(scene.typed) or play.history.can_undo,
        can_redo=play.history.can_redo,
        can_skip=scene.phase is Phase.THROW and not scene.hand.cargo,
        can_make_last=not game.over and (not game.in_last_round or play.round_lingers),
        can_finish=not game.over and bool(game.round or with_cargo_kept(game).standings.by_round),
        can_tie_break=scene.phase is Phase.OVER and len(seating.still_tied(game)) > 1,
        camera=_camera(play, doubt) if scene.uses_camera else None,
        coach=coach,
    )


def _camera(play: Play, doubt: Doubt | None) -> CameraView:
    moment = play.moment
    aboard = (
        ()
        if moment.resting or not moment.takes_real_dice
        else moment.game.rules.crew[: moment.turn.hand.aboard]
    )
    if doubt:  # What the next throw can be depends on the answer.
        return CameraView(frozenset(), aboard, doubt.picture)
    return CameraView(possible_counts(moment), aboard)
