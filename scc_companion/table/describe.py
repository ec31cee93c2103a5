"""How the turn on the table stands, and what to do next, in one line."""

from scc_companion.i18n import _
from scc_companion.narration import turn as words
from scc_companion.narration.game import result_line, winners_line
from scc_companion.narration.rules import in_sentence
from scc_companion.table.visible import Phase, VisibleState


def describe(visible: VisibleState, counting: bool = False) -> str:
    """``counting`` is for a child who is being helped with a sum."""
    name = in_sentence(visible.player.name)
    match visible.phase:
        case Phase.OVER:
            return f"{winners_line(visible.game)} {result_line(visible.game)}"
        case Phase.TUMBLE:
            return ""
        case _ if visible.selected:
            return _("What does this die show? Tap or type it.")
        case Phase.FIND:
            return words.find_line(visible.crew, visible.hand.aboard)
        case Phase.ADD if counting:
            return words.count_on_line(visible.hand.cargo)
        case Phase.ADD:
            return words.add_line(visible.hand.cargo, visible.game.rules)
        case _ if visible.player.computer:
            return words.watch_line(visible.turn, name)
        case _ if not visible.shows_dice and visible.cargo_sum:
            return _("{name} has {sum} so far. What did the turn bring?").format(
                name=name, sum=visible.cargo_sum
            )
        case _ if not visible.shows_dice:
            return _("What did {name} get?").format(name=name)
        case Phase.REST if visible.typed:
            return _("This turn is over. Press Enter to pass the dice, or go on to enter all five.")
        case _ if visible.typed and visible.places_to_fill > visible.turn.dice_to_throw:
            return _("All five dice? Go on.")
        case _ if visible.typed and visible.hand.cargo:
            line = _("{name} rolls again. To keep {sum} instead, press Backspace.")
            return line.format(name=name, sum=visible.cargo_sum)
        case Phase.REST if visible.way.throw_passes and not visible.game.over:
            over_to = _("{name}, throw your five dice.").format(name=in_sentence(visible.game.player.name))
            line = words.turn_line(visible.turn, visible.game.rules, visible.round + visible.seat)
            return line if visible.game.player.computer else f"{line} {over_to}"
        case Phase.THROW if not visible.turn.rolls and visible.rolls_allowed < visible.player.rolls:
            capped = words.capped_line(visible.rolls_allowed)
            return f"{capped} {words.turn_line(visible.turn, visible.game.rules)}"
        case _:
            return words.turn_line(visible.turn, visible.game.rules, visible.round + visible.seat)
