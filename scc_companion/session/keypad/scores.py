"""Typed scores: whose they are, and digits that may have been dice or a score."""

from collections.abc import Callable

from scc_companion.game import SCORES
from scc_companion.i18n import _
from scc_companion.narration.readings import scored_label
from scc_companion.session.actions import Action, Revise, Score, SetEntry
from scc_companion.session.keypad.dice import DiceEntry, Send
from scc_companion.session.keypad.typist import Typist
from scc_companion.session.moment import Moment
from scc_companion.session.play import Play
from scc_companion.session.reply import Offer, Reply
from scc_companion.session.scene import Phase

_PERHAPS_A_PAUSE = -1


class ScoreEntry:
    def __init__(
        self,
        play: Play,
        reply: Reply,
        send: Send,
        act: Callable[[Action], object],
        dice: DiceEntry,
        typist: Typist,
    ) -> None:
        self._play, self._reply, self._send, self._act = play, reply, send, act
        self._dice, self._typist = dice, typist

    def may_be_next_players(self, after_pause: bool) -> bool:
        """Whether a score that is typed now can be the next player's, with Enter forgotten."""
        half_typed = self._dice.shown.typed or self._dice.shown.left_out
        return after_pause and not half_typed and _next_is_a_person(self._play.moment)

    def take(self, score: int, after_pause: bool) -> None:
        scene, mark = self._play.scene, self._play.history.mark
        moment = mark.moment
        in_doubt = (
            scene.phase is not Phase.ADD and not scene.enters_scores and self.may_be_next_players(after_pause)
        )
        # With cargo aboard a player cannot sink any more, but may well have rolled it again.
        for_next = in_doubt and (bool(moment.resting) or score == 0)
        self._reply.clear()
        self._send(Score(score, for_next))
        if in_doubt and not moment.resting:
            other = moment.player if for_next else moment.passed().player
            self._offer(scored_label(other, score), Revise(mark, (Score(score, not for_next),)))

    def take_ten(self, pause: float) -> bool:
        """A 0 has been typed. True if it made a 10 of the 1 before it."""
        before = self._dice.before_last(1) if self._dice.faces[-1:] == (1,) else None
        if not before or before[0].typed or not (self._dice.shown.typed == (1,) or pause < 0 < before[1]):
            return False
        self._dice.show(before[0])
        self._dice.restart()
        self._typist.types_bare_scores, mark = True, self._play.history.mark
        self.take(10, before[1] > 0)
        if not self._reply.offers and not mark.moment.resting:
            self._offer(scored_label(mark.moment.player, 0), Revise(mark, (Score(0),)))
        return True

    def take_whole_turn(self, no_face: int | None) -> bool:
        """Enter has been pressed. True if all that the turn has is a score, as on a calculator."""
        faces = self._dice.faces
        digits = "".join(map(str, faces)) if no_face is None else "" if faces else str(no_face)
        if self._play.moment.turn.rolls or not digits or int(digits) not in SCORES:
            return False
        self._typist.types_bare_scores = True
        self.take(int(digits), after_pause=False)
        return True

    def offer_last_digits(self, no_face: int | None) -> None:
        """In the middle of a turn, digits and Enter are dice. But they may have been a score."""
        dice = self._dice
        was_a_roll = no_face is None and not dice.shown.typed and not dice.shown.left_out
        if was_a_roll and not self._typist.types_bare_scores:
            return
        for count in (0,) if no_face else (2, 1):
            score = no_face or int("".join(map(str, dice.faces[-count:])) or 1)
            before = dice.before_last(count)
            if score in SCORES and before and before[1] >= _PERHAPS_A_PAUSE and not before[0].typed:
                moment, for_next = before[0].moment, _next_is_a_person(before[0].moment)
                if for_next or not moment.resting:
                    self._reply.tell(_("The {number} was not taken as a score.").format(number=score))
                    player = moment.passed().player if for_next else moment.player
                    self._offer(scored_label(player, score), dice.revision(before[0], Score(score, for_next)))
                return

    def offer_as_dice(self, throw: Revise) -> None:
        """For five faces in one run on the big pad."""
        self._offer(_("Those were five dice"), SetEntry("dice"), throw)

    def _offer(self, label: str, *actions: Action) -> None:
        self._reply.offers.insert(0, Offer(label, lambda: [self._act(action) for action in actions]))


def _next_is_a_person(moment: Moment) -> bool:
    return moment.takes_real_dice and moment.can_pass and moment.passed().takes_real_dice
