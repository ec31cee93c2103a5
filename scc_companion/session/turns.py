"""What each action of the player in turn does, or why it cannot be done."""

from collections.abc import Callable, Sequence
from functools import partial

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
from scc_companion.session.reply import Cue, Offer, Reply
from scc_companion.session.scene import Phase, Scene


def turn_is_over() -> RuleError:
    return RuleError(_("This turn is over. Press Enter to pass the dice."))


def dice_are_virtual() -> RuleError:
    return RuleError(_("These dice are virtual. Press Space to roll them."))


class Turns:
    def __init__(
        self,
        play: Play,
        reply: Reply,
        virtual_dice: Callable[[Game], Sequence[int]],
        act: Callable[[actions.Action], object],
    ) -> None:
        """``act`` is how an offer that is taken reaches the host."""
        self._play, self._reply, self._virtual_dice, self._act = play, reply, virtual_dice, act

    def perform(self, action: actions.TurnAction) -> None:
        """Raises ``RuleError``."""
        scene = self._play.scene
        match action:
            case actions.Throw(faces, meaning):
                self._throw(faces, meaning)
            case actions.Score(score, next_player):
                self._score(scene, score, next_player)
            case actions.Roll():
                self.check_throwing(scene)
                if not scene.virtual:
                    raise RuleError(_("Throw your real dice, then type or tap what they show."))
                self._apply(self._play.moment.rolled(self._virtual_dice(self._play.game), True), Cue.TUMBLE)
                self._play.tumbling = True
            case actions.Go():
                self._go(scene)
            case actions.Hold(place):
                self._hold(scene, place)
            case actions.Pick(place):
                self._pick(scene, place)
            case actions.PickFace(face):
                self._pick_face(scene, face)
            case actions.ChangeDie(place, face):
                faces = tuple(
                    face if at == place else old for at, old in enumerate(self._entered_faces(scene))
                )
                self._apply(self._play.moment.before_last_roll().rolled(faces), Cue.NONE)
                self._reply.tell(_("The die is changed."))
            case actions.TakeBackRoll():
                self._take_back_roll(scene)
            case actions.HandOver(seat, with_rolls):
                self._hand_over(seat, with_rolls)
            case actions.Rewind(mark, forget):
                self._play.history.rewind(mark, forget)
            case actions.Revise(mark, instead):
                with self._play.history.one_step():
                    self._play.history.apply(mark.moment)
                    for one in instead:
                        self.perform(one)

    def check_throwing(self, scene: Scene) -> None:
        if scene.phase is Phase.REST:
            raise turn_is_over()
        if scene.phase is not Phase.THROW:
            raise RuleError(describe(scene, self._play.questions.helped))

    def _apply(self, moment: Moment, cue: Cue) -> None:
        self._play.history.apply(moment, automatic=bool(self._play.moment.player.computer))
        self._reply.cue = cue

    def _offer(self, label: str, action: actions.Action) -> None:
        self._reply.offers.append(Offer(label, partial(self._act, action)))

    def _throw(self, faces: tuple[int, ...], meaning: throws.Meaning | None) -> None:
        moment, reply = self._play.moment, self._reply
        if not moment.takes_real_dice:
            raise dice_are_virtual()
        possible = [meaning] if meaning else throws.meanings(moment, faces)
        if len(possible) > 1:
            reply.note = readings.whose_dice_question(moment.player, sum(moment.turn.hand.cargo))
            reply.asking, reply.dice, reply.cue = True, faces, Cue.NUDGE
            self._offer(
                readings.first_roll_label(moment.passed().player), actions.Throw(faces, "next_player")
            )
            self._offer(readings.rolled_again_label(moment.player), actions.Throw(faces, "whole_hand"))
            return
        if not possible and moment.resting:
            raise turn_is_over()
        meaning = possible[0] if possible else "roll"  # The rules say what is wrong with it.
        self._apply(throws.after_throw(moment, faces, meaning), Cue.LAND)
        if meaning == "whole_hand":
            reply.tell(readings.whole_hand_line(throws.set_aside(moment), throws.newly_thrown(moment, faces)))
        elif meaning == "next_player":
            passed = moment.passed()
            reply.tell(passed_line(passed.game, *moment.spot))
            if passed.takes_real_dice:
                reply.tell(readings.next_player_line(passed.player))
            else:
                reply.cue = Cue.PASS
                reply.tell(_("The five dice after that were nobody’s."))

    def _score(self, scene: Scene, score: int, next_player: bool) -> None:
        moment = self._play.moment
        if next_player:
            passed = moment.passed()
            self._apply(Moment(passed.game.enter(score)), Cue.PASS)
            self._reply.tell(passed_line(passed.game, *moment.spot))
            self._reply.tell(passed_line(self._play.game, *passed.spot))
        elif scene.phase is not Phase.ADD:
            self.check_throwing(scene)
            self._pass(Moment(moment.game.enter(score)))
        else:
            self._answer(scene, score)

    def _answer(self, scene: Scene, score: int) -> None:
        moment, questions, right = self._play.moment, self._play.questions, score == sum(scene.hand.cargo)
        if not questions.answered:
            questions.answered = True
            turn = replace(moment.turn, first_answers=(*moment.turn.first_answers, right))
            self._play.history.apply(
                moment._replace(game=moment.game.with_turn(*moment.spot, turn)), automatic=True
            )
        if right:
            questions.added, self._reply.cue = True, Cue.RIGHT
            self._reply.tell(_("That’s right!"))
        else:
            questions.wrong_answers |= {score}
            questions.helped, self._reply.cue = True, Cue.COUNT

    def _go(self, scene: Scene) -> None:
        questions = self._play.questions
        if scene.phase is Phase.FIND:
            if questions.wanted is not None:
                raise RuleError(words.look_again_line(scene.crew[questions.aboard]))
            questions.found, self._reply.cue = True, Cue.LAND
        elif scene.phase is Phase.ADD:
            questions.added = True
        elif scene.virtual and not self._play.moment.can_pass:
            raise dice_are_virtual()
        else:
            self._pass(self._play.moment.passed())

    def _pass(self, moment: Moment) -> None:
        spot = self._play.moment.spot
        self._apply(moment, Cue.PASS)
        self._reply.tell(passed_line(moment.game, *spot))

    def _hold(self, scene: Scene, place: int) -> None:
        if scene.phase is Phase.ADD:
            self._play.questions.helped, self._reply.cue = True, Cue.COUNT
            return
        self.check_throwing(scene)
        if scene.hand.cargo and scene.game.rules.reroll == "both":
            self._offer(_("Allow it in this game"), actions.AllowHolding())
        self._apply(Moment(self._play.game.toggle_hold(place)), Cue.NONE)

    def _pick(self, scene: Scene, place: int) -> None:
        if not 0 <= place < len(scene.loose) or (face := scene.loose[place]) is None:
            return
        if scene.phase is not Phase.FIND or not self._play.questions.pick(place):
            self._reply.tapped = place
            raise RuleError(words.why_not(scene.crew, scene.hand.aboard, face))
        self._reply.cue = Cue.LAND

    def _pick_face(self, scene: Scene, face: int) -> None:
        if scene.phase is not Phase.FIND:
            self.check_throwing(scene)
            raise dice_are_virtual()
        if face not in scene.loose:
            raise RuleError(_("None of these dice shows a {face}.").format(face=face))
        self._pick(scene, scene.loose.index(face))

    def _entered_faces(self, scene: Scene) -> tuple[int, ...]:
        rolls = scene.turn.rolls
        if scene.phase is Phase.OVER or not rolls or rolls[-1].virtual:
            raise RuleError(_("There is no die to take back. Undo goes further."))
        return rolls[-1].faces

    def _take_back_roll(self, scene: Scene) -> None:
        self._entered_faces(scene)
        history, before = self._play.history, self._play.moment.before_last_roll()
        if before == history.previous:
            history.step_back()
        else:
            history.apply(before)
        self._play.questions.close()

    def _hand_over(self, seat: int, with_rolls: bool) -> None:
        moment, mark = self._play.moment, self._play.history.mark
        game = moment.game.with_turn(*moment.spot, Turn()) if with_rolls else moment.game
        handed = Moment(seating.hand_over(game, seat))
        for roll in moment.turn.rolls if with_rolls else ():
            if handed.resting:
                break
            if roll.held != handed.turn.held:
                handed = Moment(handed.game.with_turn(*handed.spot, handed.turn.hold(roll.held, game.rules)))
            handed = handed.rolled(roll.faces)
        self._apply(handed, Cue.NONE)
        name = in_sentence(handed.player.name)
        if game.current != seat:
            line = _("{name} has the dice. Then it is back to {other}.")
            self._reply.tell(line.format(name=name, other=in_sentence(game.player.name)))
        entered = moment.turn.rolls and not any(roll.virtual for roll in moment.turn.rolls)
        if entered and not moment.resting and handed.takes_real_dice and not handed.turn.rolls:
            label = _("Those dice were {name}’s").format(name=name)
            self._offer(label, actions.Revise(mark, (actions.HandOver(seat, with_rolls=True),)))
