"""Chances and targets that need no search, and are quick enough for the window's thread."""

from itertools import product

from scc_companion.coach.solver.turn_rules import crew_search
from scc_companion.game import CREW_SIZE, FACES, SCORES, USUAL_CREW, Game, Rules


def crew_chance(aboard: int, rolls_left: int) -> float:
    """The chance that ship, captain and crew are all aboard by the end of the turn.

    >>> round(crew_chance(0, 3), 6)
    0.539975
    """
    ways, sunk, _cargo = crew_search(USUAL_CREW, aboard, rolls_left)  # Any three faces are as hard to find.
    return 1.0 if aboard == CREW_SIZE else (ways - sunk) / ways


def needed_to_lead(game: Game) -> int | None:
    """The least rank that puts the player in turn alone in front: of the totals, or of a round for points.

    It may be more than a turn can reach. It is 0 for a player who is there already, and ``None`` when
    there is nobody to pass.
    """
    seat = game.current
    if seat is None or len(game.players) == 1:
        return None
    if not game.rules.gives_points:
        gap = max(total for other, total in enumerate(game.totals) if other != seat) - game.totals[seat]
    elif game.score_to_beat is None:
        return None
    else:
        gap = game.rules.rank(game.score_to_beat)
    return next((rank for rank in sorted(map(game.rules.rank, SCORES)) if rank > gap), gap + 1)


def next_roll_chances(rules: Rules, cargo: tuple[int, ...], hold: tuple[int, ...]) -> tuple[float, float]:
    """The chances that one roll with ``hold`` held is worse than ``cargo``, and that it is better.

    >>> next_roll_chances(Rules(), (6, 3), hold=(6,))
    (0.3333333333333333, 0.5)
    """
    rolled = product(FACES, repeat=len(cargo) - len(hold))
    gains = [rules.rank(sum(hold + faces)) - rules.rank(sum(cargo)) for faces in rolled]
    return sum(gain < 0 for gain in gains) / len(gains), sum(gain > 0 for gain in gains) / len(gains)
