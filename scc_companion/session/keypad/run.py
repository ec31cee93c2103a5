"""The digits typed since the last pause, where digits are not taken for dice and yet may be a throw."""

from scc_companion.game import DICE, FACES
from scc_companion.session import throws
from scc_companion.session.actions import Revise, Throw
from scc_companion.session.play import Play
from scc_companion.session.scene import Phase


class Run:
    """It begins after a pause, or after any key that is no digit."""

    def __init__(self, play: Play, after_pause: bool) -> None:
        scene = play.scene
        self.after_pause = after_pause
        self.digits: list[int] = []
        self.on_big_pad = scene.enters_scores
        # A child's question was open when it began.
        self.answers = scene.phase in (Phase.FIND, Phase.ADD) and not scene.virtual
        # One of its digits was no right answer.
        self.missed = False
        self._began = play.history.mark

    def as_throw(self) -> Revise | None:
        """What makes a throw of these digits instead, if they are one."""
        moment, faces = self._began.moment, tuple(self.digits)
        # Two digits after a cargo are far more likely to be its sum than a new roll.
        count = DICE if moment.can_pass else throws.dice_to_throw(moment)
        if len(faces) == count and set(faces) <= set(FACES) and throws.meanings(moment, faces):
            return Revise(self._began, (Throw(faces),))
        return None
