"""What an islander says about the game, and how it looks meanwhile."""

from typing import Literal

from scc_companion.i18n import _
from scc_companion.voyage.progress import IslandKey
from scc_companion.voyage.sentences import Mood, island_name

# "best" is the best cargo there is: twelve, or two where low cargo wins.
Event = Literal[
    "start",
    "voyager_aboard",
    "voyager_sinks",
    "voyager_best",
    "voyager_risk_pays",
    "voyager_risk_fails",
    "voyager_leads",
    "voyager_point",
    "voyager_wins",
    "islander_sinks",
    "islander_best",
    "islander_risk_pays",
    "islander_risk_fails",
    "islander_leads",
    "islander_point",
    "islander_wins",
    "all_sunk",
    "tied_round",
    "both_win",
]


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


def reaction(key: IslandKey, event: Event, variety: int) -> tuple[Mood, str]:
    """Consecutive values of ``variety`` give different lines."""
    cheer, splash = _own_lines(key)
    reactions: dict[Event, tuple[Mood, tuple[str, ...]]] = {
        "start": ("happy", (_("Now the dice count. Good luck, sailor!"), _("A real game! Here we go!"))),
        "voyager_aboard": ("happy", (cheer, _("What a fine crew!"), _("Off you sail!"))),
        "voyager_sinks": (
            "sorry",
            (_("Oh, bad luck! It happens to me too."), _("Here is a towel!"), _("Those cheeky dice!")),
        ),
        "voyager_best": ("surprised", (_("Wow! The best there is!"), _("I can hardly believe my eyes!"))),
        "voyager_risk_pays": ("happy", (_("Brave, and it paid off!"), _("Even better than before!"), cheer)),
        "voyager_risk_fails": ("sorry", (_("Oh, the dice said no this time."), _("That was brave anyway."))),
        "voyager_leads": ("surprised", (_("You are in front now!"), _("Wait for me!"))),
        "voyager_point": ("happy", (_("That point is yours!"), cheer)),
        "voyager_wins": ("happy", (_("You win! Hooray!"), _("You beat me! Well sailed!"))),
        "islander_sinks": ("surprised", (splash, _("Oops! There goes my boat."), _("Glug, glug, glug!"))),
        "islander_best": ("surprised", (_("Look at that! Lucky me!"), _("Did I really roll that?"))),
        "islander_risk_pays": ("happy", (_("Phew, that went well!"), _("I am glad I tried!"))),
        "islander_risk_fails": ("sorry", (_("Oops, that was better before."), _("Well, I had to try!"))),
        "islander_leads": ("calm", (_("I am in front, for now."), _("The wind is with me just now."))),
        "islander_point": ("calm", (_("That point is mine. On we go!"), _("I was lucky that time."))),
        "islander_wins": (
            "calm",
            (_("The dice liked me today. You sailed well!"), _("Lucky me! I loved playing with you.")),
        ),
        "all_sunk": (
            "surprised",
            (_("We both sank! That is a tie, so we each get a point."), _("Two splashes tie: a point each!")),
        ),
        "tied_round": ("surprised", (_("It is a tie, so we each get a point."), _("Snap! A point each."))),
        "both_win": ("happy", (_("We both win!"), _("Side by side! We share the win."))),
    }
    mood, lines = reactions[event]
    return mood, lines[variety % len(lines)]


def small_talk(mood: Mood, own_turn: bool) -> str:
    """What the islander says while there is nothing to react to. It is not read aloud."""
    waiting = _("My turn. Come on, dice!") if own_turn else _("Your turn. Fingers crossed!")
    return {"happy": _("What a fine crew!"), "sorry": _("Here is a towel!")}.get(mood, waiting)


def result_line(key: IslandKey, won: bool, opened: IslandKey | None, ends_voyage: bool) -> str:
    line = _own_lines(key)[0] if won else _("Thank you for playing with me!")
    if ends_voyage:
        return f"{line} " + _("You have sailed to all eight islands!")
    return f"{line} " + _("Next stop: {island}!").format(island=island_name(opened)) if opened else line
