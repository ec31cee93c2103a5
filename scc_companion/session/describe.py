"""How the turn on the table stands, and what to do next, in one line."""

from scc_companion.i18n import _
from scc_companion.narration import turn as words
from scc_companion.narration.game import result_line, winners_line
from scc_companion.narration.rules import in_sentence
from scc_companion.session.scene import Phase, Scene


def describe(scene: Scene, counting: bool = False) -> str:
    """``counting`` is for a child who is being helped with a sum."""
    name = in_sentence(scene.player.name)
    match scene.phase:
        case Phase.OVER:
            return f"{winners_line(scene.game)} {result_line(scene.game)}"
        case Phase.TUMBLE:
            return ""
        case _ if scene.selected:
            return _("What does this die show? Tap or type it.")
        case Phase.FIND:
            return words.find_line(scene.crew, scene.hand.aboard)
        case Phase.ADD if counting:
            return words.count_on_line(scene.hand.cargo)
        case Phase.ADD:
            return words.add_line(scene.hand.cargo, scene.game.rules)
        case _ if scene.player.computer:
            return words.watch_line(scene.turn, name)
        case _ if not scene.shows_dice and scene.cargo_sum:
            return _("{name} has {sum} so far. What did the turn bring?").format(
                name=name, sum=scene.cargo_sum
            )
        case _ if not scene.shows_dice:
            return _("What did {name} get?").format(name=name)
        case Phase.REST if scene.typed:
            return _("This turn is over. Press Enter to pass the dice, or go on to enter all five.")
        case _ if scene.typed and scene.places_to_fill > scene.turn.dice_to_throw:
            return _("All five dice? Go on.")
        case _ if scene.typed and scene.hand.cargo:
            line = _("{name} rolls again. To keep {sum} instead, press Backspace.")
            return line.format(name=name, sum=scene.cargo_sum)
        case Phase.REST if scene.way.throw_passes and not scene.game.over:
            over_to = _("{name}, throw your five dice.").format(name=in_sentence(scene.game.player.name))
            line = words.turn_line(scene.turn, scene.game.rules, scene.round + scene.seat)
            return line if scene.game.player.computer else f"{line} {over_to}"
        case Phase.THROW if not scene.turn.rolls and scene.rolls_allowed < scene.player.rolls:
            return f"{words.capped_line(scene.rolls_allowed)} {words.turn_line(scene.turn, scene.game.rules)}"
        case _:
            return words.turn_line(scene.turn, scene.game.rules, scene.round + scene.seat)
