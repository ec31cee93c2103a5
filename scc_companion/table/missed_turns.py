"""Turns that were skipped, or missed by a latecomer. They are offered just before the end, and at it."""

from msgspec.structs import replace

from scc_companion.game import SCORES, Game, Turn, seating
from scc_companion.game.dice import throw
from scc_companion.i18n import _, and_list, ngettext
from scc_companion.narration.readings import turn_label
from scc_companion.narration.rules import in_sentence
from scc_companion.table.actions import MakeUp
from scc_companion.table.input.exchange import Entry
from scc_companion.table.remark import Offer, Remark
from scc_companion.table.visible import Phase, VisibleState

_MOST_OFFERS = 3


def _missed(game: Game) -> list[MakeUp]:
    """The latest missed turn of each person who is still at the table."""
    latest = {
        seat: MakeUp(round, seat)
        for seat, player in enumerate(game.players)
        for round, turn in enumerate(player.turns)
        if turn.skipped and game.counts(round) and not (player.away or player.computer)
    }
    return list(latest.values())


def _one_turn_from_the_end(game: Game) -> bool:
    """The turn that comes next has not begun, and can be the last."""
    return len(game.waiting) == 1 and not game.turn.rolls and any(game.enter(one).over for one in SCORES)


def reminder(visible: VisibleState, remark: Remark, entry: Entry) -> Remark:
    """What to add to the message line. It gives way to whatever else is asked or offered there."""
    game, taken, over = visible.game, len(remark.offers or entry.offers), visible.phase is Phase.OVER
    if not (missed := _missed(game)[: _MOST_OFFERS - taken if over else 1]) or entry.asking:
        return Remark()
    busy = taken or remark.note or entry.prompt or entry.typed or entry.selected
    idle = visible.phase in (Phase.THROW, Phase.REST) and not busy
    if not (over or (idle and _one_turn_from_the_end(game))):
        return Remark()
    names = [in_sentence(game.players[one.seat].name) for one in missed]
    line = ngettext("{names} has not played every round.", "{names} have not played every round.", len(names))
    offers = (
        Offer(_("{name} plays round {round}").format(name=name, round=one.round + 1), one)
        for name, one in zip(names, missed, strict=True)
    )
    return Remark(news=line.format(names=and_list(names)), offers=tuple(offers))


def made_up(game: Game, missed: MakeUp) -> tuple[Game, str] | None:
    """The game with that turn in play or rolled, and the news. None where its score has to be entered.

    A round cannot be in play again once a later one has begun.
    """
    round, seat = missed.round, missed.seat
    if missed not in _missed(game):
        return game, ""
    players = tuple(replace(one, turns=one.turns[: round + 1]) for one in game.players)
    then = seating.hand_over(replace(game, players=players).with_turn(round, seat, Turn()), seat)
    if players == game.players:
        return then, ""
    if game.dice == "real":
        return None
    turn, line = _rolled(then), _("Round {round}: {outcome}.")
    news = line.format(round=round + 1, outcome=turn_label(then.player, turn, False))
    return game.with_turn(round, seat, turn), news


def _rolled(game: Game) -> Turn:
    """The turn in play, with its own virtual dice and the Bosun's choices."""
    from scc_companion.coach.opponents import decide

    round, seat = game.round, game.seat_in_play
    while not (turn := game.players[seat].turn(round) or Turn()).done:
        if turn.hand.cargo:
            game = game.hold(*decide("bosun", game).hold)
        game = game.roll(*throw(game), virtual=True) if game.turn.dice_to_throw else game.keep()
    return turn
