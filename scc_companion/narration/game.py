"""Whose turn it is, who scored what, and who won."""

from collections.abc import Iterable

from scc_companion.game import Game, Player
from scc_companion.i18n import _, and_list, ngettext
from scc_companion.narration.rules import in_sentence, points_target


def names_of(game: Game, seats: Iterable[int]) -> str:
    return and_list(in_sentence(game.players[seat].name) for seat in seats)


def turn_title(player: Player) -> str:
    return _("{name}’s turn").format(name=in_sentence(player.name))


def turn_caption(game: Game, round: int, seat: int) -> str:
    return _("{name}, round {round}").format(name=in_sentence(game.players[seat].name), round=round + 1)


def round_title(game: Game, round: int | None) -> str:
    """``round`` is None once the game is over."""
    if round is None:
        return _("Game over")
    if game.tie_break_of:
        return _("Tie-break")
    rules = game.rules
    reached = rules.target and round == game.round and max(game.totals) >= rules.target
    if game.ends_after == round + 1 or reached:
        title = _("Round {round}, the last")
    else:
        title = _("Round {round}") if rules.target else _("Round {round} of {rounds}")
    title = title.format(round=round + 1, rounds=game.rounds)
    if rules.target:
        return title + " · " + _("race to {target}").format(target=rules.target)
    return f"{title} · {points_target(rules.points_needed)}" if rules.points_needed else title


def round_goal_line(game: Game) -> str:
    """What takes the round in play, in a game for points."""
    best = game.score_to_beat
    if game.rules.low_wins:
        line = _("Lowest so far: {score}") if best else _("The lowest score above 0 wins the round")
    else:
        line = _("The best score wins the round") if best is None else _("Score to beat: {score}")
    return line.format(score=best)


def passed_line(game: Game, round: int, seat: int) -> str:
    """How a turn ended, and who took the point if that ended the round."""
    player = game.players[seat]
    score = player.score(round)
    if score is None:
        line = _("{name} skips this turn.")
    else:
        line = _("{name} scores {score}.") if score else _("{name} went for a swim.")
    line = line.format(name=in_sentence(player.name), score=score)
    if not game.rules.gives_points or round >= len(game.standings.by_round) or len(game.players) == 1:
        return line
    scores = [player.score(round) for player in game.players]
    best = game.rules.round_winners(scores)
    if game.rules.is_replayed(scores):
        again = _("A tie, so this round is played again, as an extra round.")
        point = _("A tie, so nobody gets the point.") if game.over else again
    elif len(best) > 1 and not any(scores):
        point = _("Everybody sank, which is a tie, so everybody gets a point.")
    elif len(best) > 2:
        point = _("A tied round: a point for each of the best.")
    else:
        point = ngettext("The point goes to {names}.", "A point each for {names}.", len(best))
    return f"{line} {point.format(names=names_of(game, best))}" if best else line


def undone_line(now: Game, undone: Game) -> str:
    """What an undo took back, where the table alone would not show it."""
    were = {player.token: player for player in undone.players}
    for seat, player in enumerate(now.players):
        for round, turn in enumerate(were.get(player.token, player).turns[: player.rounds_done]):
            if turn != player.turns[round]:
                return _("Put back: {what}.").format(what=cell_line(now, round, seat))
    return _("Undone.")


def winners_line(game: Game, winners: tuple[int, ...] = ()) -> str:
    """``winners`` are the seats that a tie-break has left."""
    winners = winners or game.winners
    line = ngettext("{names} wins!", "{names} share the win!", len(winners))
    return line.format(names=names_of(game, winners))


def tie_break_line() -> str:
    return _("A tie-break decided it.")


def result_line(game: Game) -> str:
    """What the winners won with."""
    best = max(game.totals)
    if not best and not game.rules.gives_points:
        return _("Nobody found a crew. Better luck next time!")
    if game.rules.gives_points:
        return ngettext(
            "With {count} point. Well sailed, all!", "With {count} points. Well sailed, all!", best
        ).format(count=best)
    return _("With a total of {count}. Well sailed, all!").format(count=best)


def cell_line(game: Game, round: int, seat: int) -> str:
    """One cell of the scoreboard, spelled out."""
    player = game.players[seat]
    score = player.score(round)
    if score is not None:
        what = str(score) if game.counts(round) else _("{score}, not counting").format(score=score)
    elif game.can_correct(round, seat):
        what = _("missed")
    else:
        what = _("playing") if (round, seat) == (game.round, game.current) else _("not played yet")
    line = _("{name}, round {round}: {reason}")
    return line.format(name=in_sentence(player.name), round=round + 1, reason=what)
