"""How the turn on the table stands, and what to do next, in one line."""

from scc_companion.i18n import _, ngettext
from scc_companion.narration.game import result_line, winners_line
from scc_companion.narration.rules import in_sentence, worded
from scc_companion.narration.turn import turn_line, watch_line
from scc_companion.table.visible import Phase, VisibleState


def describe(visible: VisibleState, counting: bool = False) -> str:
    """``counting`` is for a child who is being helped with a sum. Her question never holds the answer."""
    game, hand, name = visible.game, visible.hand, in_sentence(visible.player.name)
    usual = turn_line(visible.turn, game.rules, visible.round + visible.seat)
    match visible.phase:
        case Phase.OVER:
            return f"{winners_line(game)} {result_line(game)}"
        case Phase.TUMBLE:
            return ""
        case _ if visible.selected:
            return _("What does this die show? Tap or type it.")
        case Phase.FIND:
            return (
                _("Is there a ship? Look for a {face}."),
                _("Is there a captain? Look for a {face}."),
                _("Is there a crew? Look for a {face}."),
            )[hand.aboard].format(face=visible.crew[hand.aboard])
        case Phase.ADD if counting:
            line = _("Let’s count together. Start at {start}, and count on with the pips.")
            return line.format(start=max(hand.cargo))
        case Phase.ADD:
            treasure = _("Add up your treasure! What is {left} + {right}?")
            line = worded(game.rules, treasure, _("Add up your cargo! What is {left} + {right}?"))
            return line.format(left=hand.cargo[0], right=hand.cargo[1])
        case _ if visible.player.computer:
            return watch_line(visible.turn, name)
        case _ if not visible.shows_dice and visible.cargo_sum:
            line = _("{name} has {sum} so far. What did the turn bring?")
            return line.format(name=name, sum=visible.cargo_sum)
        case _ if not visible.shows_dice:
            return _("What did {name} get?").format(name=name)
        case Phase.REST if visible.typed:
            return _("This turn is over. Press Enter to pass the dice, or go on to enter all five.")
        case _ if visible.typed and visible.places_to_fill > visible.turn.dice_to_throw:
            return _("All five dice? Go on.")
        case _ if visible.typed and hand.cargo:
            line = _("{name} rolls again. To keep {sum} instead, press Backspace.")
            return line.format(name=name, sum=visible.cargo_sum)
        case Phase.REST if visible.way.throw_passes and not game.over and not game.player.computer:
            return f"{usual} " + _("{name}, throw your five dice.").format(name=in_sentence(game.player.name))
        case Phase.THROW if not visible.turn.rolls and visible.rolls_allowed < visible.player.rolls:
            line = ngettext(
                "The first player stopped early, so you have {count} roll.",
                "The first player stopped early, so you have {count} rolls.",
                visible.rolls_allowed,
            )
            return f"{line.format(count=visible.rolls_allowed)} {usual}"
    return usual
