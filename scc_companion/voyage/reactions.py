"""What an islander notices in the game, what it says about that, and how it looks meanwhile."""

from typing import Literal, NamedTuple

from scc_companion.game import SCORES, Game
from scc_companion.i18n import _
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.voyage.progress import IslandKey
from scc_companion.voyage.sentences import Mood, island_name

Who = Literal["voyager", "islander", "both"]
# "best" is the best cargo there is: twelve, or two where low cargo wins.
What = Literal["start", "aboard", "sinks", "best", "gains", "loses", "leads", "point", "wins"]
Event = tuple[Who, What]


class Reaction(NamedTuple):
    mood: Mood = "calm"
    line: str = ""


def event_in(visible: VisibleState) -> Event | None:
    """It is read from the visible state, so it gives no secret away."""
    if visible.phase is Phase.OVER:
        return _who(visible.game, *visible.game.winners), "wins"
    if visible.phase not in (Phase.THROW, Phase.REST):
        return None
    if visible.turn.rolls:
        return _of_the_dice(visible)
    return None if visible.seat else _after_rounds(visible.game, visible.round)


def _who(game: Game, *seats: int) -> Who:
    return "both" if len(seats) > 1 else "islander" if game.players[seats[0]].computer else "voyager"


def _of_the_dice(visible: VisibleState) -> Event | None:
    who, rank = _who(visible.game, visible.seat), visible.game.rules.rank
    if visible.sunk:
        return who, "sinks"
    if visible.cargo_sum is None:
        return None
    now, before = rank(visible.cargo_sum), rank(sum(visible.turn.hands[-2].cargo))
    if now == max(map(rank, SCORES)):
        return who, "best"
    if not before:
        return (who, "aboard") if who == "voyager" else None
    return None if now == before else (who, "gains" if now > before else "loses")


def _after_rounds(game: Game, rounds: int) -> Event | None:
    if not rounds:
        return "both", "start"
    scores = [player.score(rounds - 1) for player in game.players]
    if game.rules.gives_points and not any(scores):
        return "both", "sinks"
    before, now = ((0, 0), *game.standings.by_round)[-2:]
    for seat in (0, 1):
        if now[seat] > min(now) and before[seat] == min(before):
            return _who(game, seat), "leads"
    return (_who(game, *game.rules.round_winners(scores)), "point") if game.rules.gives_points else None


def _own_lines(key: IslandKey) -> tuple[str, str]:
    """This islander's cheer, and its words when it sinks."""
    return {
        "lesson": (_("Squawk! Pretty dice!"), _("Squawk! Wet feathers!")),
        "adding": (_("I clap my claws for you!"), _("Down I go, sideways!")),
        "keep_or_roll": (_("That makes an old turtle smile."), _("I am sinking. Very slowly.")),
        "holding": (_("Eight arms up for you!"), _("Eight arms, and I still dropped it!")),
        "rounds": (_("Arf! I clap my flippers!"), _("Arf! I wanted a swim anyway.")),
        "low_cargo": (_("Squeak! My whiskers are dancing!"), _("Squeak! Save the cheese!")),
        "race": (_("I could jump for joy!"), _("Splash! I meant to dive.")),
        "admiral": (_("I salute you, sailor!"), _("Oh dear, my best hat is wet!")),
    }[key]


def reaction(key: IslandKey, event: Event, variety: int) -> Reaction:
    """Consecutive values of ``variety`` give different lines."""
    cheer, splash = _own_lines(key)
    towel, tie = _("Here is a towel!"), _("We both sank! That is a tie, so we each get a point.")
    reactions: dict[Who, dict[What, tuple[Mood, list[str]]]] = {
        "voyager": {
            "aboard": ("happy", [cheer, _("What a fine crew!"), _("Off you sail!")]),
            "sinks": ("sorry", [_("Oh, bad luck! It happens to me too."), towel, _("Those cheeky dice!")]),
            "best": ("surprised", [_("Wow! The best there is!"), _("I can hardly believe my eyes!")]),
            "gains": ("happy", [_("Brave, and it paid off!"), _("Even better than before!"), cheer]),
            "loses": ("sorry", [_("Oh, the dice said no this time."), _("That was brave anyway.")]),
            "leads": ("surprised", [_("You are in front now!"), _("Wait for me!")]),
            "point": ("happy", [_("That point is yours!"), cheer]),
            "wins": ("happy", [_("You win! Hooray!"), _("You beat me! Well sailed!")]),
        },
        "islander": {
            "sinks": ("surprised", [splash, _("Oops! There goes my boat."), _("Glug, glug, glug!")]),
            "best": ("surprised", [_("Look at that! Lucky me!"), _("Did I really roll that?")]),
            "gains": ("happy", [_("Phew, that went well!"), _("I am glad I tried!")]),
            "loses": ("sorry", [_("Oops, that was better before."), _("Well, I had to try!")]),
            "leads": ("calm", [_("I am in front, for now."), _("The wind is with me just now.")]),
            "point": ("calm", [_("That point is mine. On we go!"), _("I was lucky that time.")]),
            "wins": (
                "calm",
                [_("The dice liked me today. You sailed well!"), _("Lucky me! I loved playing with you.")],
            ),
        },
        "both": {
            "start": ("happy", [_("Now the dice count. Good luck, sailor!"), _("A real game! Here we go!")]),
            "sinks": ("surprised", [tie, _("Two splashes tie: a point each!")]),
            "point": ("surprised", [_("It is a tie, so we each get a point."), _("Snap! A point each.")]),
            "wins": ("happy", [_("We both win!"), _("Side by side! We share the win.")]),
        },
    }
    mood, lines = reactions[event[0]][event[1]]
    return Reaction(mood, lines[variety % len(lines)])


def small_talk(mood: Mood, own_turn: bool) -> str:
    """What the islander says while there is nothing to react to. It is not read aloud."""
    waiting = _("My turn. Come on, dice!") if own_turn else _("Your turn. Fingers crossed!")
    return {"happy": _("What a fine crew!"), "sorry": _("Here is a towel!")}.get(mood, waiting)


def result_line(key: IslandKey, won: bool, opened: IslandKey | None, ends_voyage: bool) -> str:
    line = _own_lines(key)[0] if won else _("Thank you for playing with me!")
    if ends_voyage:
        return f"{line} " + _("You have sailed to all eight islands!")
    return f"{line} " + _("Next stop: {island}!").format(island=island_name(opened)) if opened else line
