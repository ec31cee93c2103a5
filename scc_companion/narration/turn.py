"""What just happened in a turn, and what comes next."""

from collections.abc import Sequence

from scc_companion.game import Crew, Hand, Rules, Turn
from scc_companion.i18n import _, ngettext
from scc_companion.narration.rules import worded


def turn_line(turn: Turn, rules: Rules, variety: int = 0) -> str:
    """The message for a turn as it stands. ``variety`` picks among the kind words for a sunk one."""
    if not turn.rolls:
        return _look_for(rules.crew, 0)
    before, hand, faces = turn.hands[-2], turn.hand, turn.rolls[-1].faces
    if hand.cargo:
        return " ".join(
            [*([] if before.cargo or any(turn.held) else [_("All aboard!")]), _cargo(turn, rules)]
        )
    if turn.ended:
        lines = [_sunk(hand), _too_early(rules.crew, hand, faces), _comfort(variety)]
    else:
        lines = [
            _progress(rules.crew, before, hand, faces),
            _too_early(rules.crew, hand, faces),
            _look_for(rules.crew, hand.aboard),
        ]
    return " ".join(filter(None, lines))


def _look_for(crew: Crew, aboard: int) -> str:
    return (
        _("Roll five dice and look for a {face}."),
        _("Roll four dice and look for a {face}."),
        _("Roll three dice and look for a {face}."),
    )[aboard].format(face=crew[aboard])


def capped_line(rolls: int) -> str:
    """For a turn that has fewer rolls because the round's first player stopped early."""
    line = ngettext(
        "The first player stopped early, so you have {count} roll.",
        "The first player stopped early, so you have {count} rolls.",
        rolls,
    )
    return line.format(count=rolls)


def _progress(crew: Crew, before: Hand, hand: Hand, faces: Sequence[int]) -> str:
    if hand.aboard > before.aboard:
        news = {
            (0, 1): _("Ship aboard!"),
            (0, 2): _("Ship and captain aboard!"),
            (1, 2): _("Captain aboard!"),
        }
        return news[before.aboard, hand.aboard]
    if _too_early(crew, hand, faces):
        return ""
    return (_("No ship yet."), _("No captain yet."), _("No crew yet."))[hand.aboard]


def _too_early(crew: Crew, hand: Hand, faces: Sequence[int]) -> str:
    early = [face for face in crew[hand.aboard + 1 :] if face in faces]
    if len(early) == 2:
        return _("The {captain} and the {crew} don’t count without the ship.").format(
            captain=crew[1], crew=crew[2]
        )
    return why_not(crew, hand.aboard, early[0]) if early else ""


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


def _sunk(hand: Hand) -> str:
    return (
        _("Splash! No ship this time."),
        _("Splash! No captain this time."),
        _("Splash! No crew this time."),
    )[hand.aboard]


def _comfort(variety: int) -> str:
    words = (_("Even great sailors sink."), _("Time for a swim!"), _("The fish say hello!"))
    return words[variety % len(words)]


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


def find_line(crew: Crew, aboard: int) -> str:
    """The question for a child who finds the dice for themselves."""
    return (
        _("Is there a ship? Look for a {face}."),
        _("Is there a captain? Look for a {face}."),
        _("Is there a crew? Look for a {face}."),
    )[aboard].format(face=crew[aboard])


def look_again_line(face: int) -> str:
    return _("Look again! One of the dice shows a {face}.").format(face=face)


def add_line(cargo: Sequence[int], rules: Rules) -> str:
    """The question for a child who adds for themselves. It never holds the answer."""
    question = worded(
        rules,
        _("Add up your treasure! What is {left} + {right}?"),
        _("Add up your cargo! What is {left} + {right}?"),
    )
    return question.format(left=cargo[0], right=cargo[1])


def count_on_line(cargo: Sequence[int]) -> str:
    return _("Let’s count together. Start at {start}, and count on with the pips.").format(start=max(cargo))


def watch_line(turn: Turn, name: str) -> str:
    """A computer's turn, for those who watch it."""
    if not turn.rolls:
        return _("{name} picks up the dice.").format(name=name)
    before, hand, faces = turn.hands[-2], turn.hand, turn.rolls[-1].faces
    if hand.cargo:
        left, right = hand.cargo
        line = _("{name} has {left} + {right}, which makes {sum}.")
        return line.format(name=name, left=left, right=right, sum=left + right)
    news = _sunk(hand) if turn.ended else _progress(turn.crew, before, hand, faces)
    return f"{news} {_too_early(turn.crew, hand, faces)}".strip()
