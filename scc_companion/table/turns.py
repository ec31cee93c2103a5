"""What each action of the player in turn does, or why it cannot be done."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from scc_companion.game import Game, RuleError, Turn, seating
from scc_companion.i18n import _
from scc_companion.narration import readings
from scc_companion.narration import turn as words
from scc_companion.narration.game import passed_line
from scc_companion.narration.rules import in_sentence
from scc_companion.table import actions, throws
from scc_companion.table.describe import describe
from scc_companion.table.position import Position
from scc_companion.table.remark import Cue, Offer, RefusalError, Remark
from scc_companion.table.state import TableState
from scc_companion.table.visible import Phase, VisibleState


def turn_is_over() -> RuleError:
    return RuleError(_("This turn is over. Press Enter to pass the dice."))


def dice_are_virtual() -> RuleError:
    return RuleError(_("These dice are virtual. Press Space to roll them."))


def _remark_on(move: actions.Move, before: Position, after: Position) -> Remark:
    match move:
        case actions.Throw(faces, "whole_hand"):
            stayed, thrown = throws.set_aside(before), throws.newly_thrown(before, faces)
            return Remark(Cue.LAND, readings.whole_hand_line(stayed, thrown))
        case actions.Throw(faces, "one_die", held):
            return Remark(Cue.LAND, readings.one_die_line(before.player, held[0], faces[0]))
        case actions.Throw(meaning="next_player"):
            kept = before.passed()
            passed = passed_line(kept.game, *before.spot)
            if kept.takes_real_dice:
                return Remark(Cue.LAND, f"{passed} {readings.next_player_line(kept.player)}")
            return Remark(Cue.PASS, f"{passed} " + _("The five dice after that were nobody’s."))
        case actions.Throw():
            return Remark(Cue.LAND)
        case actions.Score(next_player=True):
            kept = before.passed()
            return Remark(
                Cue.PASS, f"{passed_line(kept.game, *before.spot)} {passed_line(after.game, *kept.spot)}"
            )
        case actions.Score(score) if before.takes_real_dice and sum(before.turn.hand.cargo) not in (0, score):
            line = _("That replaces the {score} of the dice.").format(score=sum(before.turn.hand.cargo))
            return Remark(Cue.PASS, f"{passed_line(after.game, *before.spot)} {line}")
        case actions.Hold():
            return Remark()
    return Remark(Cue.PASS, passed_line(after.game, *before.spot))


class Turns:
    def __init__(self, state: TableState, virtual_dice: Callable[[Game], Sequence[int]]) -> None:
        self._state, self._virtual_dice = state, virtual_dice

    def perform(self, action: actions.TurnAction) -> Remark:
        """Raises ``RuleError``."""
        visible = self._state.visible
        match action:
            case actions.Throw():
                if not self._state.position.takes_real_dice:
                    raise dice_are_virtual()
                if self._state.position.resting and action.meaning != "next_player":
                    raise turn_is_over()
                return self.record(action)
            case actions.Score(score) if visible.phase is Phase.ADD:
                return self._answer(visible, score)
            case actions.Score():
                self.check_throwing(visible)
                return self.record(action)
            case actions.Roll():
                return self._roll(visible)
            case actions.Go():
                return self._go(visible)
            case actions.Hold():
                return self._hold(visible, action)
            case actions.Pick(place):
                return self._pick(visible, place)
            case actions.PickFace(face):
                return self._pick_face(visible, face)
            case actions.ChangeDie(place, face):
                old = self._entered_faces(visible)
                self._apply(
                    self._state.position.before_last_roll().rolled((*old[:place], face, *old[place + 1 :]))
                )
                return Remark(news=_("The die is changed."))
            case actions.TakeBackRoll():
                return self._take_back_roll(visible)
            case actions.HandOver(seat, with_rolls):
                return self._hand_over(seat, with_rolls)
        raise TypeError(action)

    def record(self, move: actions.Move) -> Remark:
        before = self._state.position
        self._apply(throws.after(before, move))
        return _remark_on(move, before, self._state.position)

    def check_throwing(self, visible: VisibleState) -> None:
        if visible.phase is Phase.REST:
            raise turn_is_over()
        if visible.phase is not Phase.THROW:
            raise RuleError(describe(visible, self._state.questions.helped))

    def _apply(self, position: Position) -> None:
        self._state.history.apply(position, automatic=bool(self._state.position.player.computer))

    def _roll(self, visible: VisibleState) -> Remark:
        self.check_throwing(visible)
        if not visible.virtual:
            raise RuleError(_("Throw your real dice, then type or tap what they show."))
        before = self._state.position
        self._apply(before.rolled(self._virtual_dice(before.game), True))
        self._state.thrown_from = before
        return Remark(Cue.TUMBLE)

    def _answer(self, visible: VisibleState, score: int) -> Remark:
        position, questions, right = (
            self._state.position,
            self._state.questions,
            score == sum(visible.hand.cargo),
        )
        if not questions.answered:
            questions.answered = True
            turn = replace(position.turn, first_answers=(*position.turn.first_answers, right))
            self._state.history.apply(
                replace(position, game=position.game.with_turn(*position.spot, turn)), automatic=True
            )
        if right:
            questions.added = True
            return Remark(Cue.RIGHT, _("That’s right!"))
        questions.wrong_answers |= {score}
        questions.helped = True
        return Remark(Cue.COUNT)

    def _go(self, visible: VisibleState) -> Remark:
        questions = self._state.questions
        if visible.phase is Phase.FIND:
            if questions.wanted is not None:
                raise RuleError(words.look_again_line(visible.crew[questions.aboard]))
            questions.found = True
            return Remark(Cue.LAND)
        if visible.phase is Phase.ADD:
            questions.added = True
            return Remark()
        if visible.virtual and not self._state.position.can_pass:
            raise dice_are_virtual()
        return self.record(actions.Go())

    def _hold(self, visible: VisibleState, hold: actions.Hold) -> Remark:
        if visible.phase is Phase.ADD:
            self._state.questions.helped = True
            return Remark(Cue.COUNT)
        self.check_throwing(visible)
        try:
            return self.record(hold)
        except RuleError as refusal:
            if not (visible.hand.cargo and visible.game.rules.reroll == "both"):
                raise
            raise RefusalError(
                str(refusal), Offer(_("Allow it in this game"), actions.AllowHolding())
            ) from None

    def _pick(self, visible: VisibleState, place: int) -> Remark:
        if not 0 <= place < len(visible.loose) or (face := visible.loose[place]) is None:
            return Remark()
        if visible.phase is not Phase.FIND or not self._state.questions.pick(place):
            raise RefusalError(words.why_not(visible.crew, visible.hand.aboard, face), tapped=place)
        return Remark(Cue.LAND)

    def _pick_face(self, visible: VisibleState, face: int) -> Remark:
        if visible.phase is not Phase.FIND:
            self.check_throwing(visible)
            raise dice_are_virtual()
        if face not in visible.loose:
            raise RuleError(_("None of these dice shows a {face}.").format(face=face))
        return self._pick(visible, visible.loose.index(face))

    def _entered_faces(self, visible: VisibleState) -> tuple[int, ...]:
        rolls = visible.turn.rolls
        if visible.phase is Phase.OVER or not rolls or rolls[-1].virtual:
            raise RuleError(_("There is no die to take back. Undo goes further."))
        return rolls[-1].faces

    def _take_back_roll(self, visible: VisibleState) -> Remark:
        self._entered_faces(visible)
        history, before = self._state.history, self._state.position.before_last_roll()
        if before == history.previous:
            history.step_back()
        else:
            history.apply(before)
        self._state.questions.close()
        return Remark()

    def _hand_over(self, seat: int, with_rolls: bool) -> Remark:
        position = self._state.position
        game = position.game.with_turn(*position.spot, Turn()) if with_rolls else position.game
        handed = Position(seating.hand_over(game, seat))
        handed = handed.with_rolls(position.turn.rolls if with_rolls else ())
        self._apply(handed)
        name, remark = in_sentence(handed.player.name), Remark()
        if game.current != seat:
            line = _("{name} has the dice. Then it is back to {other}.")
            remark = Remark(news=line.format(name=name, other=in_sentence(game.player.name)))
        entered = position.turn.rolls and not any(roll.virtual for roll in position.turn.rolls)
        if entered and not position.resting and handed.takes_real_dice and not handed.turn.rolls:
            again = actions.Revise(position, (actions.HandOver(seat, with_rolls=True),))
            return remark._replace(offers=(Offer(_("Those dice were {name}’s").format(name=name), again),))
        return remark
