"""Each island's new idea, as a few cards: a short sentence and the dice that show it."""

from typing import NamedTuple

from scc_companion.game import Rules
from scc_companion.i18n import _
from scc_companion.voyage.pictures import (
    Die,
    Picture,
    PictureRow,
    Track,
    cargo_row,
    choice_row,
    crew_dice,
    dice,
)
from scc_companion.voyage.progress import IslandKey


class IdeaStep(NamedTuple):
    line: str
    picture: Picture


def _card(line: str, *rows: PictureRow, track: Track | None = None) -> IdeaStep:
    return IdeaStep(line, Picture(rows, track))


def cards(key: IslandKey, rules: Rules) -> tuple[IdeaStep, ...]:
    """The first island has none: its idea is the tutorial."""
    match key:
        case "lesson":
            return ()
        case "adding":
            return (
                _card(
                    _("The last two dice are your treasure."),
                    PictureRow((*crew_dice(), *dice((3, 2), "cargo"))),
                ),
                _card(_("Count all their pips. 3 and 2 make 5!"), cargo_row((3, 2), mark="right")),
            )
        case "keep_or_roll":
            both = choice_row((1, 2), ())
            return (
                _card(_("A big treasure? Keep it!"), cargo_row((6, 5), mark="keep")),
                _card(_("A small one? If a roll is left, roll both dice again."), cargo_row((1, 2)), both),
                _card(_("The new roll stands, even if it is smaller."), both, cargo_row((1, 1), mark="keep")),
            )
        case "holding":
            return (
                _card(_("One big die and one small die?"), cargo_row((6, 1))),
                _card(_("Tap the big one to hold it, and roll only the other."), choice_row((6, 1), (6,))),
                _card(
                    _("The die that you hold is safe."),
                    PictureRow((Die(6, "held"), Die(4, "cargo")), number=10, mark="keep"),
                ),
            )
        case "rounds":
            return (
                _card(
                    _("The bigger treasure takes the round, and gets one point."),
                    cargo_row((5, 4), "voyager", mark="point"),
                    cargo_row((2, 3), "islander"),
                ),
                _card(
                    _("A tie gives each of us a point, even if we both sink."),
                    cargo_row((), "voyager", mark="point"),
                    cargo_row((), "islander", mark="point"),
                ),
                _card(
                    _("The most points win the game."),
                    PictureRow(who=("voyager",), number=5, mark="point"),
                    PictureRow(who=("islander",), number=3),
                ),
            )
        case "low_cargo":
            return (
                _card(
                    _("Here the two dice are cargo, and the lowest takes the round."),
                    cargo_row((1, 2), "voyager", mark="point"),
                    cargo_row((6, 5), "islander"),
                ),
                _card(_("So hold a small die, and roll a big one again."), choice_row((6, 1), (1,))),
                _card(
                    _("Any cargo is still better than sinking."),
                    cargo_row((6, 6), "voyager", mark="point"),
                    cargo_row((), "islander"),
                ),
            )
        case "race":
            assert rules.target
            goal = _("We race until somebody reaches {target}. The one in front wins!")
            return (
                _card(
                    _("Big treasure is best again. It moves your ship along!"),
                    cargo_row((5, 3), "voyager"),
                    track=Track(0, rules.target, 8),
                ),
                _card(
                    goal.format(target=rules.target),
                    cargo_row((4, 2), "voyager", mark="right"),
                    track=Track(rules.target - 6, rules.target, 6),
                ),
            )
        case "admiral":
            goal = _("The highest cargo takes the round. The first to {count} points wins!")
            return (
                _card(
                    goal.format(count=rules.points_needed),
                    cargo_row((6, 4), "voyager", mark="point"),
                    cargo_row((3, 4), "islander"),
                ),
                _card(
                    _("Watch my cargo! If yours is already better, keep it."),
                    cargo_row((1, 2), "islander"),
                    cargo_row((2, 3), "voyager", mark="keep"),
                ),
                _card(
                    _("If mine is better, you have nothing to lose. Roll again!"),
                    cargo_row((5, 5), "islander"),
                    cargo_row((4, 4), "voyager", mark="roll"),
                ),
            )
