"""Going back through a game from its facts alone, as undo must once the app has been closed."""

from msgspec.structs import replace

from scc_companion.game.game import Game
from scc_companion.game.turn import NO_HOLDS, Turn


def step_back(game: Game) -> Game | None:
    """The game one move earlier, or ``None`` at the start.

    The order of corrections and changes of seating is not on record, so this follows the order of play.
    """
    begun = [(seat, player) for seat, player in enumerate(game.players) if player.turns]
    if game.ends_after is not None:
        return replace(game, ends_after=None)
    if not begun:
        return None
    seat, player = max(begun, key=lambda one: (len(one[1].turns), not one[1].turns[-1].done, one[0]))
    turn = player.turns[-1]
    if turn.entered is not None:
        earlier = replace(turn, entered=None, virtual=False)
    elif turn.skipped:
        earlier = Turn()
    elif turn.held != (turn.rolls[-1].held if not turn.ended else NO_HOLDS):
        earlier = replace(turn, held=turn.rolls[-1].held)
    elif turn.ended and len(turn.rolls) < (turn.limit or player.rolls) and game.rules.reroll != "none":
        earlier = replace(turn, ended=False, held=turn.rolls[-1].held)
    else:
        earlier = turn.before_roll(len(turn.rolls) - 1)
    # Whoever has a turn to play again was still at the table.
    return game.with_player(seat, replace(player, away=False).with_turn(len(player.turns) - 1, earlier))
