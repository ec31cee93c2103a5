"""A game together with the turn whose dice lie on the table."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from scc_companion.game import Game, Player, Roll, Turn, seating


class Position(Struct, frozen=True, dict=True):
    game: Game
    # The round and the token of a turn that has run out of rolls. It is scored, but not passed on yet.
    resting: tuple[int, int] | None = None

    @cached_property
    def spot(self) -> tuple[int, int]:
        """The round and the seat of the turn on the table."""
        if self.resting:
            round, token = self.resting
            return round, seating.seat_of(self.game, token)
        return self.game.round, self.game.current or 0

    @cached_property
    def player(self) -> Player:
        return self.game.players[self.spot[1]]

    @cached_property
    def turn(self) -> Turn:
        return self.player.turn(self.spot[0]) or Turn()

    @cached_property
    def over(self) -> bool:
        return self.game.over and not self.resting

    @cached_property
    def can_pass(self) -> bool:
        return not self.over and bool(self.resting or self.turn.hand.cargo)

    @cached_property
    def takes_real_dice(self) -> bool:
        """Whether the turn on the table is a person's, played with real dice."""
        return not self.over and self.game.dice == "real" and not self.player.computer

    def rolled(self, faces: Sequence[int], virtual: bool = False) -> "Position":
        round, seat = self.spot
        game = self.game.roll(*faces, virtual=virtual)
        ended = game.players[seat].turns[round].done
        return Position(game, (round, self.player.token) if ended else None)

    def with_rolls(self, rolls: Sequence[Roll]) -> "Position":
        """After those of another turn's rolls that the turn on the table has room for."""
        position = self
        for roll in rolls:
            if position.resting:
                break
            if roll.held != position.turn.held:
                held = position.turn.hold(roll.held, self.game.rules)
                position = Position(position.game.with_turn(*position.spot, held))
            position = position.rolled(roll.faces, roll.virtual)
        return position

    @cached_property
    def passed(self) -> "Position":
        """The dice have gone to the next player, and any cargo is kept."""
        return Position(self.game if self.resting else self.game.keep())

    def before_last_roll(self) -> "Position":
        round, seat = self.spot
        game = self.game.with_turn(round, seat, self.turn.before_roll(len(self.turn.rolls) - 1))
        return Position(seating.hand_over(game, seat))

    def with_game(self, game: Game) -> "Position":
        """A finished turn stays on the table if ``game`` has it unchanged, and its player is still there."""
        if self.resting and game.counts(self.resting[0]):
            moved = Position(game, self.resting)
            if moved.turn == self.turn and not moved.player.away:
                return moved
        return Position(game)
