"""What each action of the player in turn does, or why it cannot be done."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from scc_companion.game import Game, RuleError, seating
from scc_companion.i18n import N_, _, and_list, translated
from scc_companion.narration.game import passed_line
from scc_companion.narration.rules import in_sentence
from scc_companion.narration.turn import why_not
from scc_companion.table import actions, throws
from scc_companion.table.describe import describe
from scc_companion.table.position import Position
from scc_companion.table.remark import Cue, Offer, RefusalError, Remark
from scc_companion.table.state import TableState
from scc_companion.table.visible import Phase, VisibleState

_VIRTUAL = N_("These dice are virtual. Press Space to roll them.")


def _remark_on(move: actions.Move, before: Position, after: Position) -> Remark:
    match move:
        case actions.Throw(faces, "whole_hand"):
            stayed, thrown = map(str, throws.set_aside(before)), map(str, throws.newly_thrown(before, faces))
            line = _("One roll: {stayed} stayed, and you threw {thrown}.")
            return Remark(Cue.LAND, line.format(stayed=and_list(stayed), thrown=and_list(thrown)))
        case actions.Throw(faces, "one_die", held):
            line, name = _("{name} held the {held} and threw a {thrown}."), in_sentence(before.player.name)
            return Remark(Cue.LAND, line.format(name=name, held=held[0], thrown=faces[0]))
        case actions.Throw(meaning="next_player"):
            kept = before.passed
            passed = passed_line(kept.game, *before.spot)
            if kept.takes_real_dice:
                line = _("These dice are {name}’s first roll.").format(name=in_sentence(kept.player.name))
                return Remark(Cue.LAND, f"{passed} {line}")
            return Remark(Cue.PASS, f"{passed} " + _("The five dice after that were nobody’s."))
        case actions.Throw():
            return Remark(Cue.LAND)
        case actions.Score(next_player=True):
            kept = before.passed
            lines = passed_line(kept.game, *before.spot), passed_line(after.game, *kept.spot)
            return Remark(Cue.PASS, " ".join(lines))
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
        visible, position = self._state.visible, self._state.position
        match action:
            case actions.Score(score) if visible.phase is Phase.ADD:
                return self._answer(visible, score)
            case actions.Score():
                self._check_throwing(visible)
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
                old = _entered_faces(visible)
                self._apply(position.before_last_roll().rolled((*old[:place], face, *old[place + 1 :])))
                return Remark(news=_("The die is changed."))
            case actions.TakeBackRoll():
                _entered_faces(visible)
                self._state.history.rewind(position.before_last_roll(), forget=False)
                self._state.questions.close()
                return Remark()
            case actions.HandOver(seat):
                self._apply(Position(seating.hand_over(position.game, seat)))
                name, other = (in_sentence(one.player.name) for one in (self._state.game, position.game))
                line = _("{name} has the dice. Then it is back to {other}.")
                return Remark(news=line.format(name=name, other=other) if name != other else "")
        raise TypeError(action)

    def record(self, move: actions.Move) -> Remark:
        before = self._state.position
        self._apply(throws.after(before, move))
        return _remark_on(move, before, self._state.position)

    def _check_throwing(self, visible: VisibleState) -> None:
        if visible.phase is Phase.REST:
            raise RuleError(_("This turn is over. Press Enter to pass the dice."))
        if visible.phase is not Phase.THROW:
            raise RuleError(describe(visible, self._state.questions.helped))

    def _apply(self, position: Position) -> None:
        self._state.history.apply(position, automatic=bool(self._state.position.player.computer))

    def _roll(self, visible: VisibleState) -> Remark:
        self._check_throwing(visible)
        if not visible.virtual:
            raise RuleError(_("Throw your real dice, then type or tap what they show."))
        before = self._state.position
        self._apply(before.rolled(self._virtual_dice(before.game), True))
        self._state.thrown_from = before
        return Remark(Cue.TUMBLE)

    def _answer(self, visible: VisibleState, score: int) -> Remark:
        position, questions = self._state.position, self._state.questions
        right = score == sum(visible.hand.cargo)
        if not questions.answered:
            questions.answered = True
            turn = replace(position.turn, first_answers=(*position.turn.first_answers, right))
            game = position.game.with_turn(*position.spot, turn)
            self._state.history.apply(replace(position, game=game), automatic=True)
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
                line = _("Look again! One of the dice shows a {face}.")
                raise RuleError(line.format(face=visible.crew[questions.aboard]))
            questions.found = True
            return Remark(Cue.LAND)
        if visible.phase is Phase.ADD:
            questions.added = True
            return Remark()
        if visible.virtual and not self._state.position.can_pass:
            raise RuleError(translated(_VIRTUAL))
        return self.record(actions.Go())

    def _hold(self, visible: VisibleState, hold: actions.Hold) -> Remark:
        if visible.phase is Phase.ADD:
            self._state.questions.helped = True
            return Remark(Cue.COUNT)
        self._check_throwing(visible)
        try:
            return self.record(hold)
        except RuleError as refusal:
            if not (visible.hand.cargo and visible.game.rules.reroll == "both"):
                raise
            allow = actions.Edit(_with_holding, _("In this game you may now hold one die."))
            raise RefusalError(str(refusal), Offer(_("Allow it in this game"), allow)) from None

    def _pick(self, visible: VisibleState, place: int) -> Remark:
        if not 0 <= place < len(visible.loose) or (face := visible.loose[place]) is None:
            return Remark()
        if visible.phase is not Phase.FIND or not self._state.questions.pick(place):
            raise RefusalError(why_not(visible.crew, visible.hand.aboard, face), tapped=place)
        return Remark(Cue.LAND)

    def _pick_face(self, visible: VisibleState, face: int) -> Remark:
        if visible.phase is not Phase.FIND:
            self._check_throwing(visible)
            raise RuleError(translated(_VIRTUAL))
        if face not in visible.loose:
            raise RuleError(_("None of these dice shows a {face}.").format(face=face))
        return self._pick(visible, visible.loose.index(face))


def _entered_faces(visible: VisibleState) -> tuple[int, ...]:
    rolls = visible.turn.rolls
    if not rolls or rolls[-1].virtual:
        raise RuleError(_("There is no die to take back. Undo goes further."))
    return rolls[-1].faces


def _with_holding(game: Game) -> Game:
    return replace(game, rules=replace(game.rules, reroll="either"))
