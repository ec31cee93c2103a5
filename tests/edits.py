"""The changes to a game's seats and options that the screens ask of the host."""

from msgspec.structs import replace

from scc_companion.game import Player, seating
from scc_companion.table.actions import Edit


def join(name, computer=None):
    return Edit(lambda game: seating.join(game, Player(name, computer=computer)))


def rename(seat, name):
    return Edit(lambda game: seating.rename(game, seat, name))


def leave(seat):
    return Edit(lambda game: seating.leave(game, seat))


def come_back(seat):
    return Edit(lambda game: seating.come_back(game, seat))


def move(seat, by):
    return Edit(lambda game: seating.move(game, seat, by))


def options(**fields):
    return Edit(lambda game: replace(game, **fields))
