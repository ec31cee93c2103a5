"""What just happened in a turn, and what comes next."""

from collections.abc import Sequence

from scc_companion.game import Crew, Rules, Turn
from scc_companion.i18n import _


def turn_line(turn: Turn, rules: Rules, variety: int = 0) -> str:
    """The message for a turn as it stands. ``variety`` picks among the kind words for a sunk one."""
    if not turn.rolls:
        return _look_for(rules.crew, 0)
    before, hand = turn.hands[-2:]
    if hand.cargo:
        lines = ["" if before.cargo or any(turn.held) else _("All aboard!"), _cargo(turn, rules)]
    elif turn.ended:
        comforts = (_("Even great sailors sink."), _("Time for a swim!"), _("The fish say hello!"))
        lines = [_roll_news(turn), comforts[variety % len(comforts)]]
    else:
        lines = [_roll_news(turn), _look_for(rules.crew, hand.aboard)]
    return " ".join(filter(None, lines))


def _look_for(crew: Crew, aboard: int) -> str:
    return (
        _("Roll five dice and look for a {face}."),
        _("Roll four dice and look for a {face}."),
        _("Roll three dice and look for a {face}."),
    )[aboard].format(face=crew[aboard])


def _roll_news(turn: Turn) -> str:
    """What a roll has brought that left the crew incomplete."""
    before, aboard = turn.hands[-2].aboard, turn.hand.aboard
    too_early = _too_early(turn.crew, aboard, turn.rolls[-1].faces)
    if turn.ended:
        news = (
            _("Splash! No ship this time."),
            _("Splash! No captain this time."),
            _("Splash! No crew this time."),
        )[aboard]
    elif aboard == before:
        news = "" if too_early else (_("No ship yet."), _("No captain yet."), _("No crew yet."))[aboard]
    elif aboard == 1:
        news = _("Ship aboard!")
    else:
        news = _("Captain aboard!") if before else _("Ship and captain aboard!")
    return f"{news} {too_early}".strip()


def _too_early(crew: Crew, aboard: int, faces: Sequence[int]) -> str:
    early = [face for face in crew[aboard + 1 :] if face in faces]
    if len(early) == 2:
        line = _("The {captain} and the {crew} don’t count without the ship.")
        return line.format(captain=crew[1], crew=crew[2])
    return why_not(crew, aboard, early[0]) if early else ""


def why_not(crew: Crew, aboard: int, face: int) -> str:
    """Why a die showing ``face`` cannot be the next to go aboard."""
    if face in crew[aboard + 1 :]:
        if aboard:
            return _("The {face} doesn’t count without the captain.").format(face=face)
        return _("The {face} doesn’t count without the ship.").format(face=face)
    if face in crew[:aboard]:
        return _("One ship is enough.") if face == crew[0] else _("One captain is enough.")
    return (
        _("That is a {face}. The ship is a {wanted}."),
        _("That is a {face}. The captain is a {wanted}."),
        _("That is a {face}. The crew is a {wanted}."),
    )[aboard].format(face=face, wanted=crew[aboard])


def _cargo(turn: Turn, rules: Rules) -> str:
    left, right = turn.hand.cargo
    held = turn.held_faces
    if turn.ended and turn.hands[-2].cargo:
        line = _("The last roll stands: {left} + {right} makes {sum}.")
    elif turn.ended:
        line = _("{left} + {right} makes {sum}. Well sailed!")
    elif len(held) == 2:
        line = _("Both dice are held. Keep {sum}, or let one go to roll it.")
    elif held:
        line = _("Holding the {held}. Roll the other die, or keep {sum}.")
    elif left + right == 12 and not rules.low_wins:
        line = _("{left} + {right} makes {sum}, the most there is. Keep it!")
    elif left + right == 2 and rules.low_wins:
        line = _("{left} + {right} makes {sum}, the least there is. Keep it!")
    elif rules.reroll == "either":
        line = _("{left} + {right} makes {sum}. Keep it, or roll again. You may hold a die.")
    else:
        line = _("{left} + {right} makes {sum}. Keep it, or roll both dice again.")
    return line.format(left=left, right=right, sum=left + right, held=held[0] if held else "")


def watch_line(turn: Turn, name: str) -> str:
    """A computer's turn, for those who watch it."""
    if not turn.rolls:
        return _("{name} picks up the dice.").format(name=name)
    if not turn.hand.cargo:
        return _roll_news(turn)
    left, right = turn.hand.cargo
    line = _("{name} has {left} + {right}, which makes {sum}.")
    return line.format(name=name, left=left, right=right, sum=left + right)
