"""Changes made away from the dice: corrections, seats and the game's options."""

from msgspec.structs import replace

from scc_companion.game import Game, Player, seating
from scc_companion.i18n import _
from scc_companion.narration.game import passed_line
from scc_companion.narration.rules import in_sentence
from scc_companion.storage.settings import Table
from scc_companion.table import actions


def with_cargo_kept(game: Game) -> Game:
    """Whoever ends the game has most likely forgotten the last Enter."""
    return game.keep() if game.turn.hand.cargo else game


def changed(game: Game, change: actions.Change) -> Game:
    """Raises ``RuleError``."""
    match change:
        case actions.Correct(round, seat, score):
            return game.correct(round, seat, score)
        case actions.Skip():
            return game.skip()
        case actions.LastRound():
            return game.last_round()
        case actions.Finish():
            game.check_in_play()
            kept = with_cargo_kept(game)
            return kept if kept.over else kept.finish()
        case actions.AllowHolding():
            return replace(game, rules=replace(game.rules, reroll="either"))
        case actions.SetDice(kind):
            return replace(game, dice=kind)
        case actions.SetCoach(on):
            return replace(game, coach=on)
        case actions.Join(name, computer):
            return seating.join(game, Player(name, computer=computer))
        case actions.Rename(seat, name):
            return seating.rename(game, seat, name)
        case actions.Leave(seat):
            return seating.leave(game, seat)
        case actions.ComeBack(seat):
            return seating.come_back(game, seat)
        case actions.MoveSeat(seat, by):
            order = list(range(len(game.players)))
            order.insert(max(0, seat + by), order.pop(game.checked_seat(seat)))
            return seating.reseat(game, order)
    raise TypeError(change)


def news_of(change: actions.Change, before: Game, after: Game) -> str:
    match change:
        case actions.Correct(round, seat, score):
            line = _("{name} now has {score} in round {round}.")
            return line.format(name=in_sentence(after.players[seat].name), score=score, round=round + 1)
        case actions.Skip():
            return passed_line(after, before.round, before.seat_in_play)
        case actions.LastRound():
            return _("This is the last round!")
        case actions.Finish() if any(len(player.turns) > after.rounds for player in after.players):
            return _("Round {round} does not count, as not everybody played it.").format(
                round=after.rounds + 1
            )
        case actions.AllowHolding():
            return _("In this game you may now hold one die.")
    return ""


def reseated(table: Table, before: Game, after: Game) -> Table:
    """The next game's table after a step in this one, which may have changed who sits where."""
    were, are = ([one.name for one in game.players if not one.away] for game in (before, after))
    if were == are or {one.name for one in table.players} != set(were):
        return table
    return replace(table, players=Table.of(after).players, starter=None if table.starter is None else 0)
