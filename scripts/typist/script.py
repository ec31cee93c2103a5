"""A whole game as it is played and typed, settled before the keypad sees a key of it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from scc_companion.game import Game, Rules, Turn
from scripts.typist.fingers import Fingers, Stroke
from scripts.typist.habits import Habit
from scripts.typist.players import Temper, play_turn

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
SEATS = len(NAMES)


class Played(NamedTuple):
    turn: Turn
    # The true game once this turn is over.
    game: Game
    strokes: list[Stroke]
    # Typed straight after the turn before, with no look at the screen.
    hurried: bool


def play_game(habit: Habit, rules: Rules, random: Random) -> Iterator[Played]:
    game = Game.new(rules, NAMES)
    tempers = [Temper.drawn(random) for _ in NAMES]
    people = [(random.choice(habit.styles), random.choice(habit.paces)) for _ in NAMES]
    style, pace = people[0]
    behind = 0
    while (seat := game.current) is not None:
        if habit.lasts == "seat":
            style, pace = people[seat]
        elif habit.lasts == "turn" or (habit.lasts == "some turns" and random.random() < 1 / 7):
            style, pace = random.choice(habit.styles), random.choice(habit.paces)
        if not behind and random.random() < habit.falls_behind:
            behind = 3
        turn = play_turn(game, tempers[seat], random, sort=habit.sorts)
        game = game.with_turn(game.round, seat, turn)
        fingers = Fingers(random, pace, hurry=behind > 0)
        style(fingers, turn)
        if behind == 3:
            fingers.strokes[0] = fingers.strokes[0]._replace(gap=9 * pace.throw)
        yield Played(turn, game, fingers.strokes, hurried=behind in (1, 2))
        behind = max(behind - 1, 0)
