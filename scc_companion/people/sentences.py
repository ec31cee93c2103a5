"""The names of the avatars, and what extra rolls do to everybody's chances."""

from collections.abc import Sequence

from scc_companion.i18n import _, ngettext, pgettext
from scc_companion.narration.rules import in_sentence


def avatar_name(avatar: str) -> str:
    return {
        "cat": pgettext("face", "Cat"),
        "whale": pgettext("face", "Whale"),
        "parrot": pgettext("face", "Parrot"),
        "octopus": pgettext("face", "Octopus"),
        "crab": pgettext("face", "Crab"),
        "penguin": pgettext("face", "Penguin"),
        "turtle": pgettext("face", "Turtle"),
        "monkey": pgettext("face", "Monkey"),
        "starfish": pgettext("face", "Starfish"),
        "duck": pgettext("face", "Duck"),
        "shark": pgettext("face", "Shark"),
        "rabbit": pgettext("face", "Rabbit"),
        "frog": pgettext("face", "Frog"),
        "dog": pgettext("face", "Dog"),
        "fish": pgettext("face", "Fish"),
        "elephant": pgettext("face", "Elephant"),
    }[avatar]


def chances_line(names: Sequence[str], rolls: Sequence[int], chances: Sequence[float]) -> str:
    """A line for each number of rolls, the most first. Each argument is by seat.

    >>> print(chances_line(["Ann", "Mia", "Bo"], [3, 4, 3], [0.21, 0.56, 0.23]))
    Mia wins about 56 games in 100.
    Each of the others wins about 22.
    """
    sentences = []
    for allowed in sorted(set(rolls), reverse=True):
        seats = [seat for seat, own in enumerate(rolls) if own == allowed]
        count = round(100 * sum(chances[seat] for seat in seats) / len(seats))
        if len(seats) == 1:
            line = ngettext(
                "{names} wins about {count} game in 100.", "{names} wins about {count} games in 100.", count
            )
        elif allowed == min(rolls):
            line = _("Each of the others wins about {count}.")
        else:
            line = ngettext(
                "Each player with {rolls} rolls wins about {count} game in 100.",
                "Each player with {rolls} rolls wins about {count} games in 100.",
                count,
            )
        sentences.append(line.format(names=in_sentence(names[seats[0]]), rolls=allowed, count=count))
    return "\n".join(sentences)
