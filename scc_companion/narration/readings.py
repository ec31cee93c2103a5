"""Sentences for input that can be read in two ways: what was taken, and the label of the other way."""

from collections.abc import Sequence

from scc_companion.game import Player
from scc_companion.i18n import _, and_list
from scc_companion.narration.rules import in_sentence


def _about(line: str, player: Player, **fields: object) -> str:
    return line.format(name=in_sentence(player.name), **fields)


def next_player_line(player: Player) -> str:
    return _about(_("These dice are {name}’s first roll."), player)


def whole_hand_line(stayed: Sequence[int], thrown: Sequence[int]) -> str:
    line = _("One roll: {stayed} stayed, and you threw {thrown}.")
    return line.format(stayed=and_list(map(str, stayed)), thrown=and_list(map(str, thrown)))


def not_a_score_line(number: int) -> str:
    return _("The {number} was not taken as a score.").format(number=number)


def whose_dice_question(player: Player, cargo: int) -> str:
    return _about(_("Whose five dice are these? {name}’s {sum} is safe meanwhile."), player, sum=cargo)


def first_roll_label(player: Player) -> str:
    return _about(_("{name}’s first roll"), player)


def rolled_again_label(player: Player) -> str:
    return _about(_("{name} rolled again"), player)


def scored_label(player: Player, score: int) -> str:
    return _about(_("{name} scored {score}") if score else _("{name} sank"), player, score=score)
