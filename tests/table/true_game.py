"""The game as the people at the table know it, written from the rules without the product's code."""

from dataclasses import dataclass, field


@dataclass
class TrueTurn:
    allowed: int = 0
    opens: bool = False
    rolls: int = 0
    aboard: int = 0
    cargo: tuple = ()
    score: int | None = None
    done: bool = False
    # The dice ended it, and not just a score.
    thrown_out: bool = False


@dataclass(eq=False)
class Seat:
    name: str
    rolls: int = 3
    computer: str | None = None
    away: bool = False
    turns: dict = field(default_factory=dict)

    def has_done(self, round):
        return round in self.turns and self.turns[round].done

    def miss_until(self, round):
        for missed in range(round):
            self.turns.setdefault(missed, TrueTurn(done=True))


class TrueGame:
    def __init__(self, game):
        self.rules, self.virtual = game.rules, game.dice == "virtual"
        self.seats = [Seat(one.name, one.rolls, one.computer) for one in game.players]
        self.handed = self.stops_after = None

    def standing(self):
        """The round in play, or the number of rounds once it is over; the totals; and whether it is over."""
        rules, totals, round, counted = self.rules, [0] * len(self.seats), 0, 0
        while True:
            goal = rules.target or rules.points_needed
            played_out = not rules.target and counted == rules.rounds
            if round == self.stops_after or played_out or (goal and max(totals) >= goal):
                return round, totals, True
            scores = [seat.turns.get(round, TrueTurn()).score for seat in self.seats]
            whole = all(seat.away or seat.has_done(round) for seat in self.seats)
            counted += 1
            if rules.scoring == "total":
                totals = [total + (score or 0) for total, score in zip(totals, scores, strict=True)]
            elif whole and any(score is not None for score in scores):
                best = (min if rules.best_cargo == "low" else max)(filter(None, scores), default=0)
                if rules.tied_round == "replay" and scores.count(best) > 1:
                    counted -= 1
                else:
                    totals = [total + (score == best) for total, score in zip(totals, scores, strict=True)]
            if not whole:
                return round, totals, False
            round += 1

    round = property(lambda self: self.standing()[0])
    totals = property(lambda self: self.standing()[1])
    over = property(lambda self: self.standing()[2])

    @property
    def waiting(self):
        round = self.round
        seats = [seat for seat in self.seats if not (seat.away or seat.has_done(round))]
        return sorted(seats, key=lambda seat: (seat is not self.handed, round not in seat.turns))

    @property
    def turn(self):
        return self.waiting[0].turns.get(self.round, TrueTurn())

    def _begin(self):
        round, seat = self.round, self.waiting[0]
        others = [other.turns[round] for other in self.seats if round in other.turns]
        caps = [turn.rolls for turn in others if turn.opens and turn.thrown_out and self.rules.leader_caps]
        allowed = min([seat.rolls, *(cap + seat.rolls - 3 for cap in caps)])
        return seat.turns.setdefault(round, TrueTurn(allowed, opens=not others))

    def roll(self, faces, held=()):
        turn, faces = self._begin(), list(faces)
        turn.rolls += 1
        while turn.aboard < 3 and self.rules.crew[turn.aboard] in faces:
            faces.remove(self.rules.crew[turn.aboard])
            turn.aboard += 1
        if turn.aboard == 3:
            turn.cargo = (*held, *faces)
        if turn.rolls == turn.allowed or (turn.cargo and self.rules.reroll == "none"):
            self.keep()
        return turn

    def keep(self):
        self.turn.thrown_out = True
        self.score(sum(self.turn.cargo))

    def score(self, score):
        turn = self._begin()
        turn.score, turn.done, self.handed = score, True, None

    def skip(self):
        seat, round, self.handed = self.waiting[0], self.round, None
        seat.turns[round] = TrueTurn(done=True)

    def leave(self, seat):
        round = self.round
        if (turn := seat.turns.get(round)) and not turn.done:
            turn.score, turn.done, turn.thrown_out = sum(turn.cargo), True, True
            if not turn.cargo:
                del seat.turns[round]
        seat.away, self.handed = True, None if self.handed is seat else self.handed

    def come(self, seat):
        seat.miss_until(self.round)
        seat.away = False
        if seat not in self.seats:
            self.seats.append(seat)
