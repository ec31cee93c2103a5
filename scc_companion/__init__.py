"""Ship, Captain, Crew: the rules and the exact odds.

What this module exports is kept working in every release. All other modules are internal.
Seats and rounds count from 0.

>>> from scc_companion import MATCH, Game, advise, win_chances
>>> game = Game.new(MATCH, ["Red", "Blue"]).roll(6, 5, 4, 6, 2)
>>> advise(game)[0].hold
(6,)
>>> game = game.hold(6).roll(5).keep().enter(0)
>>> game.totals, game.current
((1, 0), 0)
>>> [round(chance, 2) for chance in win_chances(game)]
[0.73, 0.27]
>>> game.correct(0, 1, 12).totals
(0, 1)
>>> Game.from_json(game.to_json()) == game
True
"""

from typing import TYPE_CHECKING

from scc_companion.game import FAMILY, MATCH, Game, Player, RuleError, Rules
from scc_companion.version import __version__

if TYPE_CHECKING:
    from scc_companion.coach.advice import Choice, advise, win_chances

__all__ = [
    "FAMILY",
    "MATCH",
    "Choice",
    "Game",
    "Player",
    "RuleError",
    "Rules",
    "__version__",
    "advise",
    "win_chances",
]


def __getattr__(name: str) -> object:
    # The solver is loaded on first use, which keeps it off the window's start-up path.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from scc_companion.coach import advice

    return getattr(advice, name)


def __dir__() -> list[str]:
    return __all__
