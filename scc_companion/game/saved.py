"""The saved form of a game: JSON that is replayed through the rules when it is opened."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

import msgspec

from scc_companion.game.errors import GameFileError, RuleError
from scc_companion.game.house_rules import HOUSE_RULES
from scc_companion.game.player import Player
from scc_companion.game.rules import Rules
from scc_companion.game.turn import NO_HOLDS, SKIPPED, Turn
from scc_companion.i18n import _

FORMAT = 3
MAX_BYTES = 5_000_000

# What later formats add, with the value that its absence stands for.
_ADDED = dict.fromkeys(("played", "changed", "handed_to", "ends_after")) | {"from_paper": False}
_ADDED_RULES = {field: getattr(Rules(), field) for field, rule in HOUSE_RULES.items() if not rule.basic}

T = TypeVar("T")


class _Header(msgspec.Struct):
    format: int


def _without_usual(value: msgspec.Struct, added: Mapping[str, object]) -> dict[str, object]:
    fields = msgspec.structs.asdict(value)
    return {field: one for field, one in fields.items() if field not in added or one != added[field]}


def encode(game: msgspec.Struct, rules: Rules) -> bytes:
    fields = _without_usual(game, _ADDED) | {"rules": _without_usual(rules, _ADDED_RULES)}
    return msgspec.json.encode(fields) + b"\n"


def read_json(data: bytes | str, kind: type[T], newest: int) -> T:
    """Decode one of our versioned files, also after an editor has saved it again."""
    if len(data) > MAX_BYTES:
        raise GameFileError(_("The file is over 5 MB, far too large to be one of ours."))
    if not data.strip():
        raise GameFileError(_("The file is empty."))
    try:
        parsed = json.loads(data.encode() if isinstance(data, str) else data)
        version = msgspec.convert(parsed, _Header).format
        if version < 1:
            raise msgspec.ValidationError(f"format {version}")
        if version <= newest:
            return msgspec.convert(parsed, kind)
    except UnicodeError:
        raise GameFileError(_("The file is not UTF-8 text. If you edited it, save it as UTF-8.")) from None
    except RecursionError:
        raise GameFileError(_("The file is nested far too deeply to be one of ours.")) from None
    except ValueError as error:
        refusal = _("The file is damaged, or is not one of ours ({detail}).")
        raise GameFileError(refusal.format(detail=str(error)[:200])) from None
    raise GameFileError(_("A newer version of SCC Companion saved it. Update the app to open it."))


def check_facts(rules: Rules, players: Sequence[Player], ends_after: int | None) -> None:
    """Raises ``RuleError`` unless a game can have been played like this."""
    if len({player.token for player in players}) < len(players):
        raise RuleError(_("Two players have the same token."))
    if ends_after is not None and ends_after < 1:
        raise RuleError(_("This game has no such round."))
    complete = min(player.rounds_done for player in players if not player.away)
    for player in players:
        for round, turn in enumerate(player.turns):
            try:
                in_play = round == complete == len(player.turns) - 1 and not player.away
                too_late = round >= rules.rounds and not rules.open_ended
                if too_late or round > complete or not (turn.done or in_play):
                    raise RuleError(_("This turn is out of order."))
                if _replayed(turn, rules, player.rolls) != turn or turn == Turn():
                    raise RuleError(_("This turn cannot have been played like that."))
            except RuleError as error:
                place = _("{name}, round {round}: {reason}")
                raise RuleError(place.format(name=player.name, round=round + 1, reason=error)) from None


# Every save checks every turn of the game again.
@lru_cache(1024)
def _replayed(saved: Turn, rules: Rules, allowed: int) -> Turn:
    if saved.skipped:
        return SKIPPED
    turn = Turn(first_answers=saved.first_answers if saved.rolls else ())
    if saved.rolls and rules.leader_caps and saved.limit in (None, *range(1, allowed)):
        turn = msgspec.structs.replace(turn, opens_round=saved.opens_round, limit=saved.limit)
    for roll in saved.rolls:
        if turn.ended:
            raise RuleError(_("This turn has too many rolls."))
        if roll.held != turn.held:
            turn = turn.hold(roll.held, rules)
        turn = turn.roll(roll.faces, rules, allowed, roll.virtual)
    if saved.ended and not turn.ended:
        turn = turn.keep()
    elif not turn.ended and saved.entered is None and (saved.held, turn.held) != (NO_HOLDS, NO_HOLDS):
        turn = turn.hold(saved.held, rules)
    if saved.entered is None:
        return turn
    return msgspec.structs.replace(turn.scored(saved.entered, saved.virtual), entered=saved.entered)
