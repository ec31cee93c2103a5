"""Who sits where: people come, go and change places, and a crowd is split into tables."""

from collections.abc import Sequence
from itertools import accumulate, count, pairwise
from math import ceil
from typing import TypeVar

from msgspec.structs import replace

from scc_companion.game.errors import RuleError
from scc_companion.game.game import MAX_PLAYERS, Game
from scc_companion.game.player import Player
from scc_companion.i18n import _

TABLE_SIZES = range(2, MAX_PLAYERS + 1)
USUAL_TABLE_SIZE = 4

T = TypeVar("T")


def rename(game: Game, seat: int, name: str) -> Game:
    player = game.players[game.checked_seat(seat)]
    return game.with_player(seat, replace(player, name=name)).checked_table()


def join(game: Game, player: Player) -> Game:
    """Seat a latecomer, who plays last in this round. The missed rounds stay empty."""
    game.check_in_play()
    taken = {other.token for other in game.players}
    token = next(token for token in count() if token not in taken)
    player = replace(player, token=token, away=False, turns=()).caught_up(game.round)
    return replace(game, players=(*game.players, player)).checked_table()


def leave(game: Game, seat: int) -> Game:
    """Let a player go, with their scores. Cargo that is already aboard is kept for them."""
    game.check_in_play()
    if (turn := game.players[game.checked_seat(seat)].turn(game.round)) and turn.hand.cargo and not turn.done:
        game = game.with_turn(game.round, seat, turn.keep())
    player = game.players[seat]
    if game.handed_to == player.token:
        game = replace(game, handed_to=None)
    gone = replace(player, away=True, turns=player.turns[: player.rounds_done])
    return game.with_player(seat, gone).checked_table()


def come_back(game: Game, seat: int) -> Game:
    game.check_in_play()
    player = game.players[game.checked_seat(seat)]
    return game.with_player(seat, replace(player, away=False).caught_up(game.round))


def move(game: Game, seat: int, by: int) -> Game:
    """Seat a player so many places further on, or back."""
    players = list(game.players)
    players.insert(max(0, seat + by), players.pop(game.checked_seat(seat)))
    return replace(game, players=tuple(players))


def hand_over(game: Game, seat: int) -> Game:
    """Give the dice to a player who has yet to finish this round. Whoever is passed over plays next."""
    game.check_in_play()
    if game.checked_seat(seat) not in game.waiting:
        raise RuleError(_("{name} has no turn left in this round.").format(name=game.players[seat].name))
    return game if seat == game.current else replace(game, handed_to=game.players[seat].token)


def rematch(game: Game) -> Game:
    """The same table again without those who left, started by the next player."""
    present = [player for player in (*game.players[1:], game.players[0]) if not player.away]
    return replace(Game.new(game.rules, present), dice=game.dice, coach=game.coach)


def seat_of(game: Game, token: int) -> int:
    """Where the player with that token sits now."""
    return [player.token for player in game.players].index(token)


def still_tied(game: Game) -> list[Player]:
    """The winners who have not left the table."""
    return [game.players[seat] for seat in game.winners if not game.players[seat].away]


def tie_break(game: Game, name: str) -> Game:
    """One round among the winners of the tied game that the logbook calls ``name``."""
    if len(tied := still_tied(game)) < 2:
        raise RuleError(_("Only a tied game has a tie-break."))
    if game.rules.low_wins or game.rules.replays_ties:
        rules = replace(game.rules, rounds=1, points_needed=None)
    else:
        rules = replace(game.rules, scoring="total", rounds=1, target=None)
    decider = Game.new(rules, tied)
    return replace(decider, dice=game.dice, coach=game.coach, tie_break_of=game.tie_break_of or name)


def even_tables(people: Sequence[T], size: int) -> list[Sequence[T]]:
    """The fewest tables of up to ``size``, in order. Nobody sits alone, even if that makes a table of three.

    >>> even_tables("ABCDEFGHIJ", 4), even_tables("ABCDE", 2)
    (['ABCD', 'EFG', 'HIJ'], ['ABC', 'DE'])
    """
    count = min(ceil(len(people) / size), max(1, len(people) // 2))
    return split(people, [len(people[table::count]) for table in range(count)])


def seats_exactly(sizes: Sequence[int], people: int) -> bool:
    """Whether tables of these sizes seat so many people, with none empty or too large for a game."""
    return sum(sizes) == people and all(0 < size <= MAX_PLAYERS for size in sizes)


def split(people: Sequence[T], sizes: Sequence[int]) -> list[Sequence[T]]:
    return [people[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
