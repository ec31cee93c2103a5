"""The voyage has a picture for everything that it names."""

from typing import get_args

from scc_companion.assets import resource
from scc_companion.people.outfits import CHOICES, item_picture
from scc_companion.voyage.progress import ISLAND_KEYS
from scc_companion.voyage.sentences import Mood, islander_picture
from scripts import make_islanders


def test_every_island_mood_and_item_has_a_picture_of_its_own():
    names = [f"island-{key}" for key in ISLAND_KEYS]
    names += [islander_picture(key, mood) for key in ISLAND_KEYS for mood in get_args(Mood)]
    names += [item_picture(part, name) for part in CHOICES for name in CHOICES[part] if name != "none"]
    assert len({resource("art", f"{name}.svg").read_bytes() for name in names}) == len(names)


def test_the_islanders_are_what_the_script_makes():
    stored = {path.name: path.read_text(encoding="utf-8") for path in resource("art").glob("islander-*.svg")}
    assert stored == make_islanders.pictures()
