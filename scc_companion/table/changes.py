"""Changes made away from the dice: corrections, seats and the game's options."""

from msgspec.structs import replace

from scc_companion.game import Game
from scc_companion.i18n import _
from scc_companion.narration.game import passed_line
from scc_companion.narration.rules import in_sentence
from scc_companion.storage.settings import Table
from scc_companion.table import actions


def with_cargo_kept(game: Game) -> Game:
    """Whoever ends the game has most likely forgotten the last Enter."""
    return game.keep() if game.turn.hand.cargo else game


def changed(game: Game, change: actions.Change) -> tuple[Game, str]:
    """The game after ``change``, and the news of it. Raises ``RuleError``."""
    match change:
        case actions.Correct(round, seat, score):
            game, line = game.correct(round, seat, score), _("{name} now has {score} in round {round}.")
            return game, line.format(name=in_sentence(game.players[seat].name), score=score, round=round + 1)
        case actions.Skip():
            after = game.skip()
            return after, passed_line(after, game.round, game.seat_in_play)
        case actions.LastRound():
            return game.last_round(), _("This is the last round!")
        case actions.Finish():
            kept = with_cargo_kept(game)
            game = kept if kept.over else kept.finish()
            line = _("Round {round} does not count, as not everybody played it.")
            begun = any(len(player.turns) > game.rounds for player in game.players)
            return game, line.format(round=game.rounds + 1) if begun else ""
        case actions.Edit(edit, news):
            return edit(game), news
    raise TypeError(change)


def reseated(table: Table, before: Game, after: Game) -> Table:
    """The next game's table after a step in this one, which may have changed who sits where."""
    were, are = ([one.name for one in game.players if not one.away] for game in (before, after))
    if were == are or {one.name for one in table.players} != set(were):
        return table
    return replace(table, players=Table.of(after).players, starter=None if table.starter is None else 0)
