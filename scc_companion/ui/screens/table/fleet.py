"""How far each ship is on its way to the island: as far as its player's total."""

from collections.abc import Callable
from math import sqrt

from PySide6.QtWidgets import QWidget

from scc_companion.game import Game
from scc_companion.ui.widgets.motion import Motion, eased

_SAIL_MS = 900


def distance_to_island(game: Game) -> float:
    """The total at which a ship arrives."""
    if game.over:
        return max(1, *game.totals)
    if game.rules.gives_points:
        return min(game.rules.goal or game.rules.rounds, game.rules.rounds)
    if game.rules.target:
        return max(game.rules.target, *game.totals)
    # About what one game in a hundred is won with. The island moves only for a leader who gets that far.
    return max(4 * game.rules.rounds + 10 * sqrt(game.rules.rounds), max(game.totals) + 2)


class Fleet:
    """Ships go by their players' tokens. While any moves, ``widget`` is repainted, or ``frame`` called."""

    def __init__(self, widget: QWidget, frame: Callable[[float], object] | None = None) -> None:
        self._widget, self.sailing = widget, Motion(widget, frame)
        # The share of the way at which each ship stops, and how far from there it set out.
        self.shares: dict[int, float] = {}
        self.to_go: dict[int, float] = {}

    def follow(self, game: Game) -> None:
        distance, totals = distance_to_island(game), zip(game.players, game.totals, strict=True)
        shares = {player.token: min(1, total / distance) for player, total in totals}
        if shares != self.shares:
            self.to_go = {token: shares[token] - self.share(token) for token in shares.keys() & self.shares}
            self.shares = shares
            if self.to_go and self._widget.isVisible():
                self.sailing.play(_SAIL_MS)

    def share(self, token: int) -> float:
        return self.shares[token] - self.to_go.get(token, 0) * (1 - eased(self.sailing.share))
