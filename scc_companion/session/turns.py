"""What each action of the player in turn does, or why it cannot be done."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from scc_companion.game import Game, RuleError, Turn, seating
from scc_companion.i18n import _
from scc_companion.narration import readings
from scc_companion.narration import turn as words
from scc_companion.narration.game import passed_line
from scc_companion.narration.rules import in_sentence
from scc_companion.session import actions, throws
from scc_companion.session.describe import describe
from scc_companion.session.moment import Moment
from scc_companion.session.play import Play
from scc_companion.session.remark import Cue, Offer, RefusalError, Remark
from scc_companion.session.scene import Phase, Scene


def turn_is_over() -> RuleError:
    return RuleError(_("This turn is over. Press Enter to pass the dice."))


def dice_are_virtual() -> RuleError:
    return RuleError(_("These dice are virtual. Press Space to roll them."))


def _remark_on(move: actions.Move, before: Moment, after: Moment) -> Remark:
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
    def __init__(self, play: Play, virtual_dice: Callable[[Game], Sequence[int]]) -> None:
        self._play, self._virtual_dice = play, virtual_dice

    def perform(self, action: actions.TurnAction) -> Remark:
        """Raises ``RuleError``."""
        scene = self._play.scene
        match action:
            case actions.Throw():
                if not self._play.moment.takes_real_dice:
                    raise dice_are_virtual()
                if self._play.moment.resting and action.meaning != "next_player":
                    raise turn_is_over()
                return self.record(action)
            case actions.Score(score) if scene.phase is Phase.ADD:
                return self._answer(scene, score)
            case actions.Score():
                self.check_throwing(scene)
                return self.record(action)
            case actions.Roll():
                return self._roll(scene)
            case actions.Go():
                return self._go(scene)
            case actions.Hold():
                return self._hold(scene, action)
            case actions.Pick(place):
                return self._pick(scene, place)
            case actions.PickFace(face):
                return self._pick_face(scene, face)
            case actions.ChangeDie(place, face):
                old = self._entered_faces(scene)
                self._apply(
                    self._play.moment.before_last_roll().rolled((*old[:place], face, *old[place + 1 :]))
                )
                return Remark(news=_("The die is changed."))
            case actions.TakeBackRoll():
                return self._take_back_roll(scene)
            case actions.HandOver(seat, with_rolls):
                return self._hand_over(seat, with_rolls)
        raise TypeError(action)

    def record(self, move: actions.Move) -> Remark:
        before = self._play.moment
        self._apply(throws.after(before, move))
        return _remark_on(move, before, self._play.moment)

    def check_throwing(self, scene: Scene) -> None:
        if scene.phase is Phase.REST:
            raise turn_is_over()
        if scene.phase is not Phase.THROW:
            raise RuleError(describe(scene, self._play.questions.helped))

    def _apply(self, moment: Moment) -> None:
        self._play.history.apply(moment, automatic=bool(self._play.moment.player.computer))

    def _roll(self, scene: Scene) -> Remark:
        self.check_throwing(scene)
        if not scene.virtual:
            raise RuleError(_("Throw your real dice, then type or tap what they show."))
        self._apply(self._play.moment.rolled(self._virtual_dice(self._play.game), True))
        self._play.tumbling = True
        return Remark(Cue.TUMBLE)

    def _answer(self, scene: Scene, score: int) -> Remark:
        moment, questions, right = self._play.moment, self._play.questions, score == sum(scene.hand.cargo)
        if not questions.answered:
            questions.answered = True
            turn = replace(moment.turn, first_answers=(*moment.turn.first_answers, right))
            self._play.history.apply(
                replace(moment, game=moment.game.with_turn(*moment.spot, turn)), automatic=True
            )
        if right:
            questions.added = True
            return Remark(Cue.RIGHT, _("That’s right!"))
        questions.wrong_answers |= {score}
        questions.helped = True
        return Remark(Cue.COUNT)

    def _go(self, scene: Scene) -> Remark:
        questions = self._play.questions
        if scene.phase is Phase.FIND:
            if questions.wanted is not None:
                raise RuleError(words.look_again_line(scene.crew[questions.aboard]))
            questions.found = True
            return Remark(Cue.LAND)
        if scene.phase is Phase.ADD:
            questions.added = True
            return Remark()
        if scene.virtual and not self._play.moment.can_pass:
            raise dice_are_virtual()
        return self.record(actions.Go())

    def _hold(self, scene: Scene, hold: actions.Hold) -> Remark:
        if scene.phase is Phase.ADD:
            self._play.questions.helped = True
            return Remark(Cue.COUNT)
        self.check_throwing(scene)
        try:
            return self.record(hold)
        except RuleError as refusal:
            if not (scene.hand.cargo and scene.game.rules.reroll == "both"):
                raise
            raise RefusalError(
                str(refusal), Offer(_("Allow it in this game"), actions.AllowHolding())
            ) from None

    def _pick(self, scene: Scene, place: int) -> Remark:
        if not 0 <= place < len(scene.loose) or (face := scene.loose[place]) is None:
            return Remark()
        if scene.phase is not Phase.FIND or not self._play.questions.pick(place):
            raise RefusalError(words.why_not(scene.crew, scene.hand.aboard, face), tapped=place)
        return Remark(Cue.LAND)

    def _pick_face(self, scene: Scene, face: int) -> Remark:
        if scene.phase is not Phase.FIND:
            self.check_throwing(scene)
            raise dice_are_virtual()
        if face not in scene.loose:
            raise RuleError(_("None of these dice shows a {face}.").format(face=face))
        return self._pick(scene, scene.loose.index(face))

    def _entered_faces(self, scene: Scene) -> tuple[int, ...]:
        rolls = scene.turn.rolls
        if scene.phase is Phase.OVER or not rolls or rolls[-1].virtual:
            raise RuleError(_("There is no die to take back. Undo goes further."))
        return rolls[-1].faces

    def _take_back_roll(self, scene: Scene) -> Remark:
        self._entered_faces(scene)
        history, before = self._play.history, self._play.moment.before_last_roll()
        if before == history.previous:
            history.step_back()
        else:
            history.apply(before)
        self._play.questions.close()
        return Remark()

    def _hand_over(self, seat: int, with_rolls: bool) -> Remark:
        moment = self._play.moment
        game = moment.game.with_turn(*moment.spot, Turn()) if with_rolls else moment.game
        handed = Moment(seating.hand_over(game, seat))
        handed = handed.with_rolls(moment.turn.rolls if with_rolls else ())
        self._apply(handed)
        name, remark = in_sentence(handed.player.name), Remark()
        if game.current != seat:
            line = _("{name} has the dice. Then it is back to {other}.")
            remark = Remark(news=line.format(name=name, other=in_sentence(game.player.name)))
        entered = moment.turn.rolls and not any(roll.virtual for roll in moment.turn.rolls)
        if entered and not moment.resting and handed.takes_real_dice and not handed.turn.rolls:
            again = actions.Revise(moment, (actions.HandOver(seat, with_rolls=True),))
            return remark._replace(offers=(Offer(_("Those dice were {name}’s").format(name=name), again),))
        return remark
