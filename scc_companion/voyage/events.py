"""What an islander reacts to. It is read from the visible state, so it gives no secret away."""

from scc_companion.game import SCORES, Game
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.voyage.islands import voyager_seat
from scc_companion.voyage.reactions import Event


def event_in(visible: VisibleState) -> Event | None:
    if visible.phase is Phase.OVER:
        return _by_seats(visible.game, visible.game.winners, "voyager_wins", "islander_wins", "both_win")
    if visible.phase not in (Phase.THROW, Phase.REST):
        return None
    return _of_the_dice(visible) if visible.turn.rolls else _between_turns(visible)


def _by_seats(game: Game, seats: tuple[int, ...], voyager: Event, islander: Event, both: Event) -> Event:
    return both if len(seats) > 1 else voyager if seats == (voyager_seat(game),) else islander


def _of_the_dice(visible: VisibleState) -> Event | None:
    hers, rank = not visible.player.computer, visible.game.rules.rank
    if visible.sunk:
        return "voyager_sinks" if hers else "islander_sinks"
    if visible.cargo_sum is None:
        return None
    now, before = rank(visible.cargo_sum), rank(sum(visible.turn.hands[-2].cargo))
    if now == max(map(rank, SCORES)):
        return "voyager_best" if hers else "islander_best"
    if not before:
        return "voyager_aboard" if hers else None
    if now > before:
        return "voyager_risk_pays" if hers else "islander_risk_pays"
    if now < before:
        return "voyager_risk_fails" if hers else "islander_risk_fails"
    return None


def _between_turns(visible: VisibleState) -> Event | None:
    game = visible.game
    if visible.seat:
        return None
    if not visible.round:
        return "start"
    scores = [player.score(visible.round - 1) for player in game.players]
    if game.rules.gives_points and not any(scores):
        return "all_sunk"
    if (leader := _new_leader(game)) is not None:
        return "voyager_leads" if leader == voyager_seat(game) else "islander_leads"
    if game.rules.gives_points:
        return _by_seats(
            game, game.rules.round_winners(scores), "voyager_point", "islander_point", "tied_round"
        )
    return None


def _new_leader(game: Game) -> int | None:
    """The seat that is alone in front after the latest round, and was not before it."""
    before, now = ((0, 0), *game.standings.by_round)[-2:]
    return next((seat for seat in (0, 1) if now[seat] > min(now) and before[seat] == min(before)), None)
