"""Sentences for keys that can be read in more than one way: what was taken, and the label of each reading."""

from scc_companion.game import Player, Turn
from scc_companion.i18n import _, and_list
from scc_companion.narration.rules import in_sentence


def _about(line: str, player: Player, **fields: object) -> str:
    return line.format(name=in_sentence(player.name), **fields)


def playing_line(computer: Player) -> str:
    return _about(_("{name} is playing. Press Enter to hurry."), computer)


def left_out_line(keys: str) -> str:
    return _("Left out: {keys}.").format(keys=keys)


def turn_label(player: Player, turn: Turn, names_dice: bool) -> str:
    """``names_dice`` is for a turn whose last roll is what tells this reading from another."""
    cargo = turn.hand.cargo
    score = sum(cargo) if turn.score is None else turn.score
    if not (turn.done or cargo):
        return _about(_("{name} threw {dice}"), player, dice=and_list(map(str, turn.rolls[-1].faces)))
    if not score:
        return _about(_("{name} sank"), player)
    if turn.entered is not None or not names_dice:
        return _about(_("{name} scores {score}"), player, score=score)
    if any(held := turn.rolls[-1].held):
        line = _("{name} held the {held} and scores {score}")
        return _about(line, player, held=cargo[held.index(True)], score=score)
    return _about(_("{name} threw {dice}"), player, dice=and_list(map(str, cargo)))
