"""Typed scores: whose they are, and digits that may have been dice or a score."""

from collections.abc import Callable
from typing import NamedTuple

from scc_companion.game import SCORES
from scc_companion.i18n import _
from scc_companion.narration.readings import not_a_score_line, rolled_again_label, scored_label
from scc_companion.session.actions import Action, Go, Revise, Score, SetEntry, TurnAction
from scc_companion.session.keypad.dice import DiceEntry, Send
from scc_companion.session.keypad.typist import Typist
from scc_companion.session.moment import Moment
from scc_companion.session.play import Play
from scc_companion.session.reply import Offer, Reply
from scc_companion.session.scene import Phase

_PERHAPS_A_PAUSE = -1
# Hardly anybody rolls a cargo of this rank again.
_FINE_CARGO = 10


class _Meaning(NamedTuple):
    label: str
    action: TurnAction
    remark: str = ""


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
        return after_pause and not self._half_typed and _next_is_a_person(self._play.moment)

    @property
    def _half_typed(self) -> bool:
        return bool(self._dice.shown.typed or self._dice.shown.left_out)

    def take(self, score: int, after_pause: bool, bare: bool = False) -> None:
        """A ``bare`` score came without the + that would put it in place of the dice."""
        mark = self._play.history.mark
        likeliest, *others = self._meanings(score, after_pause, bare)
        self._reply.clear()
        self._send(likeliest.action)
        if likeliest.remark:
            self._reply.tell(likeliest.remark)
        for label, action, _remark in others:
            self._offer(label, Revise(mark, (action,)))

    def _meanings(self, score: int, after_pause: bool, bare: bool) -> list[_Meaning]:
        """The likeliest first. There may be two where the dice on the table have a score already."""
        scene, moment = self._play.scene, self._play.moment
        own = _Meaning(scored_label(moment.player, score), Score(score))
        if (
            scene.phase is Phase.ADD
            or scene.enters_scores
            or not (moment.takes_real_dice and moment.can_pass)
        ):
            return [own]
        lying = sum(moment.turn.hand.cargo)
        keep, theirs = _Meaning(scored_label(moment.player, lying), Go()), []
        if self.may_be_next_players(after_pause):
            theirs = [_Meaning(scored_label(moment.passed().player, score), Score(score, next_player=True))]
        # A finished turn also lies there while the next player's dice are awaited.
        waits = moment.resting and (scene.uses_camera or self._half_typed)
        if scene.phase is Phase.FIND:  # The child's own turn takes no score while the question is open.
            return theirs if theirs and score != lying and (moment.resting or not score) else [own]
        if score == lying and not waits:
            return [keep, *theirs]
        if moment.resting:
            return theirs or [own]
        # With cargo aboard a player cannot sink any more, but may well have rolled a poor one again.
        if not score or (bare and theirs and moment.game.rules.rank(lying) >= _FINE_CARGO):
            return [*(theirs or [keep]), own]
        replaces = _("That replaces the {score} of the dice.").format(score=lying)
        return [own._replace(remark=replaces), *(theirs or [keep])]

    def take_ten(self, pause: float) -> bool:
        """A 0 has been typed. True if it made a 10 of the 1 before it."""
        before = self._dice.before_last(1) if self._dice.faces[-1:] == (1,) else None
        if not before or before[0].typed or not (self._dice.shown.typed == (1,) or pause < 0 < before[1]):
            return False
        self._dice.show(before[0])
        self._dice.restart()
        self._typist.types_bare_scores, mark = True, self._play.history.mark
        self.take(10, before[1] > 0, bare=True)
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
        was_a_roll = no_face is None and not self._half_typed
        # One die rolled beside a held one is too common to doubt, until somebody has typed a bare score.
        counts = (2,) if was_a_roll and not self._typist.types_bare_scores else (2, 1)
        for count in (0,) if no_face else counts:
            score = no_face or int("".join(map(str, dice.faces[-count:])) or 1)
            before = dice.before_last(count)
            if score in SCORES and before and before[1] >= _PERHAPS_A_PAUSE and not before[0].typed:
                moment, for_next = before[0].moment, _next_is_a_person(before[0].moment)
                if was_a_roll and score == sum(moment.turn.hand.cargo) and count == 2:
                    # Hardly anybody gives up an 11 or a 12, and many type the sum that they see.
                    rolled_again = Revise(self._play.history.mark, (Go(),))
                    dice.show(before[0])
                    self._offer(rolled_again_label(moment.player), rolled_again)
                elif for_next or not moment.resting:
                    self._reply.tell(not_a_score_line(score))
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
