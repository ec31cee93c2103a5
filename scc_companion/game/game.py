"""A whole game as one immutable value, and the moves that lead to the next."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from scc_companion.game import names, plain, saved
from scc_companion.game.errors import GameFileError, RuleError, one_of, plain_number, whole_number
from scc_companion.game.player import Player
from scc_companion.game.rules import Rules, best_seats
from scc_companion.game.turn import ROLLS, SKIPPED, Turn, capped_rolls
from scc_companion.i18n import _

MAX_PLAYERS = 12

DiceKind = Literal["real", "virtual"]
_DICE_KINDS: tuple[DiceKind, ...] = get_args(DiceKind)
_OPTIONAL: dict[str, Callable[[object], object]] = {
    "started": plain.moment,
    "played": plain.moment,
    "changed": plain.instant,
    "seed": plain_number,
    "tie_break_of": plain.game_name,
    "handed_to": plain_number,
    "ends_after": plain_number,
}


class Standings(NamedTuple):
    # By seat: totals or points. A total includes the round in play; a point waits for the end of its round.
    totals: tuple[int, ...]
    # The totals after each complete round that counts. Turns in later rounds of a finished game do not count.
    by_round: tuple[tuple[int, ...], ...]
    over: bool
    # How many of those rounds were tied and played again.
    replayed: int = 0


class Game(Struct, frozen=True, dict=True, kw_only=True, forbid_unknown_fields=True):
    """The facts of a game. Every move returns a new ``Game`` or raises ``RuleError``.

    >>> from scc_companion import FAMILY
    >>> game = Game.new(FAMILY, ["Annie", "Donna"]).roll(6, 5, 3, 3, 3).roll(6, 4, 3).keep()
    >>> game.totals, game.current
    ((9, 0), 1)
    """

    format: int = saved.FORMAT
    started: datetime | None = None
    # When it was last played. A correction or another change after the fact does not move it.
    played: datetime | None = None
    # When the app saved this very version, and always later than the one before. Any move clears it.
    changed: datetime | None = None
    # Decides every virtual die. Like ``started``, it is set when the game reaches a table.
    seed: int | None = None
    dice: DiceKind = "real"
    coach: bool = False
    # It was typed in from a paper pad, so of ``started`` only the day is known.
    from_paper: bool = False
    # The logbook's name for the tied game that this one decides.
    tie_break_of: str | None = None
    rules: Rules
    # In seat order. Seat 0 starts each round.
    players: tuple[Player, ...]
    # The token of a player who was handed the dice out of turn, until that turn is over.
    handed_to: int | None = None
    # The players chose to stop after this many rounds.
    ends_after: int | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "rules", plain.rules(self.rules))
        players = plain.players(self.players)
        # Once there is a turn, a token may have picked its dice.
        begun = any(one.turns for one in players)
        force_setattr(self, "players", players if begun else plain.numbered(players))
        force_setattr(self, "dice", one_of(self.dice, _DICE_KINDS))
        for flag in ("coach", "from_paper"):
            force_setattr(self, flag, bool(getattr(self, flag)))
        for field, convert in _OPTIONAL.items():
            if (value := getattr(self, field)) is not None:
                force_setattr(self, field, convert(value))
        force_setattr(self, "format", saved.FORMAT)

    @classmethod
    def new(cls, rules: Rules | str, players: Iterable[str | Player]) -> "Game":
        """A game before its first roll. A player is a name, or a ``Player`` for more than that."""
        fresh = tuple(replace(player, away=False, turns=()) for player in plain.players(players))
        return cls(rules=plain.rules(rules), players=fresh).checked_table()

    @classmethod
    def from_json(cls, data: bytes | str) -> "Game":
        """Open a saved game, replaying it through the rules."""
        game = saved.read_json(data, cls, saved.FORMAT)
        if fault := game._fault:
            raise GameFileError(_("The game in it breaks the rules. {reason}").format(reason=fault))
        return game

    def to_json(self) -> bytes:
        """The game as in a saved file. One put together by hand that would not open is refused."""
        if fault := self._fault:
            raise RuleError(fault)
        return saved.encode(self, self.rules)

    @cached_property
    def _fault(self) -> str | None:
        """Why no game can have been played like this, if none can."""
        try:
            saved.check_facts(self.checked_table().rules, self.players, self.ends_after)
        except RuleError as error:
            return str(error)
        return None

    # What follows from the facts

    @cached_property
    def standings(self) -> Standings:
        rules, players = self.rules, self.players
        complete = min(player.rounds_done for player in players if not player.away)
        totals, replayed = (0,) * len(players), 0
        by_round: list[tuple[int, ...]] = []
        for round in range(complete + 1):
            if round == self.ends_after or rules.is_over(round - replayed, totals):
                return Standings(totals, tuple(by_round), True, replayed)
            scores = [player.score(round) for player in players]
            if round < complete or not rules.gives_points:
                totals = tuple(total + gain for total, gain in zip(totals, rules.gains(scores), strict=True))
            if round < complete:
                by_round.append(totals)
                replayed += rules.is_replayed(scores)
        return Standings(totals, tuple(by_round), False, replayed)

    @property
    def rounds(self) -> int:
        """The rounds that this game has, as far as is known: a race or a replayed tie can add more."""
        usual = self.round + 1 if self.rules.target else self.rules.rounds + self.standings.replayed
        return usual if self.ends_after is None else min(usual, self.ends_after)

    @property
    def in_last_round(self) -> bool:
        """Whether the game is sure to end with this round, whatever the dice bring."""
        return self.round + 1 == (self.ends_after if self.rules.open_ended else self.rounds)

    @property
    def ended_early(self) -> bool:
        """It is over only because the players chose to stop."""
        counted = len(self.standings.by_round) - self.standings.replayed
        return self.over and not self.rules.is_over(counted, self.totals)

    @property
    def totals(self) -> tuple[int, ...]:
        """By seat: totals or points."""
        return self.standings.totals

    @property
    def over(self) -> bool:
        return self.standings.over

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats, empty until the end."""
        return best_seats(self.totals) if self.over else ()

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats in front, once anybody has scored."""
        return best_seats(self.totals) if self.over or any(self.totals) else ()

    @property
    def round(self) -> int:
        """The round in play, or the last that counts once the game is over."""
        return len(self.standings.by_round) - self.over

    @cached_property
    def waiting(self) -> tuple[int, ...]:
        """The seats still to finish this round, in the order in which they will."""
        if self.over:
            return ()
        round, players = self.round, self.players
        seats = [seat for seat, one in enumerate(players) if not one.away and one.rounds_done <= round]
        # Whoever has the dice keeps them, however the seating has changed meanwhile.
        seats.sort(key=lambda seat: (players[seat].token != self.handed_to, not players[seat].turn(round)))
        return tuple(seats)

    @property
    def current(self) -> int | None:
        """The seat whose turn it is, or ``None`` once the game is over."""
        return self.waiting[0] if self.waiting else None

    @property
    def seat_in_play(self) -> int:
        """``current``, where a finished game is a refusal."""
        self.check_in_play()
        return self.waiting[0]

    @property
    def player(self) -> Player:
        """Whose turn it is."""
        return self.players[self.seat_in_play]

    @property
    def turn(self) -> Turn:
        """The turn in play."""
        return self.player.turn(self.round) or Turn()

    @property
    def rolls_allowed(self) -> int:
        """How many rolls the turn in play has in all."""
        player, turn = self.player, self.turn
        if turn.rolls or not self.rules.leader_caps:
            return turn.limit or player.rolls
        turns = (other.turn(self.round) for other in self.players)
        caps = (len(first.rolls) for first in turns if first and first.opens_round and first.ended)
        return capped_rolls(player.rolls, next(caps, ROLLS))

    @property
    def rolls_left(self) -> int:
        return self.rolls_allowed - len(self.turn.rolls)

    @property
    def score_to_beat(self) -> int | None:
        """The best score so far in the round in play."""
        scores = (player.score(self.round) for player in self.players)
        return max((score for score in scores if score is not None), key=self.rules.rank, default=None)

    def counts(self, round: int) -> bool:
        """False for a round past the end, left over from before a correction."""
        return round <= self.round

    # Moves

    def roll(self, *faces: int, virtual: bool = False) -> "Game":
        """Record the dice just thrown. The last allowed roll ends the turn."""
        turn, usual = self.turn, self.player.rolls
        if self.rules.leader_caps and not turn.rolls:
            first, allowed = not any(one.turn(self.round) for one in self.players), self.rolls_allowed
            turn = replace(turn, opens_round=first, limit=allowed if allowed < usual else None)
        return self._playing(turn.roll(faces, self.rules, usual, virtual))

    def hold(self, *faces: int) -> "Game":
        """Hold exactly these cargo dice; with none, release all."""
        return self._playing(self.turn.hold(self.turn.places_of(faces), self.rules))

    def toggle_hold(self, place: int) -> "Game":
        """Hold or release the left (0) or the right (1) cargo die."""
        left, right = self.turn.held
        return self._playing(self.turn.hold((left != (place == 0), right != (place == 1)), self.rules))

    def keep(self) -> "Game":
        """End the turn with the cargo as it lies."""
        return self._playing(self.turn.keep())

    def enter(self, score: int) -> "Game":
        """End the turn with just its score, at any point."""
        return self._playing(self.turn.scored(score, self.dice == "virtual"))

    def skip(self) -> "Game":
        """Pass the dice with no score. ``correct`` can fill it in later."""
        return self._playing(SKIPPED)

    def last_round(self) -> "Game":
        """Make the round in play the last.

        >>> from scc_companion import FAMILY
        >>> Game.new(FAMILY, ["Ann", "Bo"]).enter(5).last_round().enter(9).winners
        (1,)
        """
        self.check_in_play()
        return self if self.in_last_round else replace(self, ends_after=self.round + 1, changed=None)

    def finish(self) -> "Game":
        """End the game now. A round that not everybody has played stays on record and does not count."""
        self.check_in_play()
        if not self.round:
            raise RuleError(_("Nothing can be finished before everybody has had a turn."))
        return replace(self, ends_after=self.round, handed_to=None, changed=None)

    def can_correct(self, round: int, seat: int) -> bool:
        player = self.players[seat]
        return round < player.rounds_done or (player.away and round < len(self.standings.by_round))

    def correct(self, round: int, seat: int, score: int) -> "Game":
        """Change the score of a turn that is over, or fill in one that was missed."""
        seat = self.checked_seat(seat)
        rounds = range(max(self.rounds, self.rules.rounds, len(self.players[seat].turns)))
        round = whole_number(round, rounds, _("This game has no such round."))
        if not self.can_correct(round, seat):
            raise RuleError(_("That turn has not been played yet."))
        turn = self.players[seat].turn(round) or SKIPPED
        return self.with_turn(round, seat, turn.scored(score, self.dice == "virtual"))

    # For the other modules of the game

    def _playing(self, turn: Turn) -> "Game":
        game = self.with_turn(self.round, self.seat_in_play, turn)
        return replace(game, handed_to=None) if turn.done else game

    def with_turn(self, round: int, seat: int, turn: Turn) -> "Game":
        return self.with_player(seat, self.players[seat].with_turn(round, turn))

    def with_player(self, seat: int, player: Player) -> "Game":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]), changed=None)

    def without_stamps(self) -> "Game":
        """The game as the table and its history have it, where two moments are equal if their facts are."""
        return replace(self, played=None, changed=None) if self.played or self.changed else self

    def check_in_play(self) -> None:
        if self.over:
            raise RuleError(_("The game is over."))

    def checked_seat(self, seat: int) -> int:
        return whole_number(seat, range(len(self.players)), _("Nobody sits in that seat."))

    def checked_table(self) -> "Game":
        """This game, if its players can share a table."""
        if len(self.players) > MAX_PLAYERS:
            raise RuleError(_("The table is full: up to {most} can play.").format(most=MAX_PLAYERS))
        if all(player.away for player in self.players):
            raise RuleError(_("A game needs at least one player."))
        seen = set()
        for player in self.players:
            if (who := names.identity(player.name)) in seen:
                refusal = _("Two players are called {name}. Give one of them another name.")
                raise RuleError(refusal.format(name=player.name))
            seen.add(who)
        return self
