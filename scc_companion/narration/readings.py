"""Sentences for keys that can be read in more than one way: what was taken, and the label of each reading."""

from scc_companion.game import Player, Turn
from scc_companion.i18n import _, and_list
from scc_companion.narration.rules import in_sentence


def playing_line(computer: Player) -> str:
    return _("{name} is playing. Press Enter to hurry.").format(name=in_sentence(computer.name))


def left_out_line(keys: str) -> str:
    return _("Left out: {keys}.").format(keys=keys)


def turn_label(player: Player, turn: Turn, names_dice: bool) -> str:
    """``names_dice`` is for a turn whose last roll is what tells this reading from another."""
    name, cargo = in_sentence(player.name), turn.hand.cargo
    score = sum(cargo) if turn.score is None else turn.score
    if turn.done and not score:
        return _("{name} sank").format(name=name)
    if score and (turn.entered is not None or not names_dice):
        return _("{name} scores {score}").format(name=name, score=score)
    if any(held := turn.rolls[-1].held):
        line = _("{name} held the {held} and scores {score}")
        return line.format(name=name, held=cargo[held.index(True)], score=score)
    return _("{name} threw {dice}").format(name=name, dice=and_list(map(str, cargo or turn.rolls[-1].faces)))
