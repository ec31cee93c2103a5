"""The map of the voyage."""

import pytest
from PIL import ImageColor

from scc_companion import i18n
from scc_companion.cli import main
from scc_companion.game import Player
from scc_companion.palette import player_colour
from scc_companion.people.outfits import Outfit
from scc_companion.people.people import People
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.voyage import progress
from scc_companion.voyage.progress import ISLAND_KEYS, IslandProgress, Progress, Voyages
from scc_companion.voyage.sentences import island_name
from scc_companion.voyage.voyagers import voyager_of
from tests.documents import save
from tests.sheets.samples import TWELVE, pictures, request_of, texts

PERFECT = IslandProgress(played=True, won=True, solved=(0, 1, 2))
MIA = Progress("Mia", {"lesson": PERFECT, "adding": IslandProgress(played=True)}, 214, Outfit("stripes"), 1)
BO = Progress("Bo", dict.fromkeys(ISLAND_KEYS, PERFECT), 12345, Outfit("rainbow", "crown", "pirate"), 2)
VOYAGES = Voyages({"mia": MIA, "bo": BO})


def printed(*players, **options):
    return render(request_of(sheet="map", players=players, voyages=VOYAGES, **options))


@pytest.fixture
def drawn(monkeypatch):
    """The names of the pictures that are put on paper, in order."""
    names, picture = [], Pen.picture
    monkeypatch.setattr(
        Pen, "picture", lambda pen, name, *how: (names.append(name), picture(pen, name, *how))
    )
    return names


@pytest.mark.parametrize(
    ("name", "stars", "totals", "worn"),
    [
        ("MIA", 4, "4 214", {"sail-stripes", "flag-pennant"}),
        ("Bo", 24, "24 12345", {"sail-rainbow", "flag-crown", "hat-pirate"}),
        ("Newcomer", 0, "0 0", {"sail-plain", "flag-pennant"}),
    ],
)
def test_a_map_has_its_voyagers_avatar_ship_and_stars(drawn, name, stars, totals, worn):
    (text,) = texts(printed(Player(name), people=People().with_avatar(name, "frog")).pdf)
    assert name in text
    assert text.endswith(totals)
    assert drawn.count("star-smiling") == stars
    assert {one for one in drawn if one.startswith(("sail", "flag", "hat", "avatar"))} == {
        *worn,
        "avatar-frog",
    }


def test_a_blank_map_has_every_island_and_room_for_a_name_and_an_avatar(drawn):
    (text,) = texts(printed().pdf)
    assert all(words in text for words in ("Name", *map(island_name, ISLAND_KEYS)))
    assert not [one for one in drawn if one.startswith(("avatar", "star-smiling"))]


def test_each_person_gets_a_map_and_a_computer_none():
    mia, bo = texts(printed(Player("Mia"), Player("Bosun", computer="bosun"), Player("Bo")).pdf)
    assert (mia[-5:], bo[-8:]) == ("4 214", "24 12345")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_no_text_overflows(language, paper):
    i18n.set_language(language)
    assert printed(*TWELVE[9:], paper=paper).overflows == ()


def test_the_command_prints_the_named_or_else_the_latest_voyager(tmp_path):
    def command(*options):
        file = tmp_path / "map.pdf"
        assert main(["print", "map", "-o", str(file), "--data-dir", str(tmp_path / "data"), *options]) == 0
        (text,) = texts(file.read_bytes())
        return text

    assert "Name" in command()
    save(progress.VOYAGES, tmp_path / "data", VOYAGES)
    assert command().endswith("24 12345")
    assert command("--players", "mia").endswith("4 214")


@pytest.mark.parametrize("avatar", ["frog", "whale"])
def test_the_sail_has_the_colour_that_it_has_on_the_voyage(avatar):
    people = People().with_avatar("Zed", avatar)
    colour = ImageColor.getrgb(player_colour(voyager_of("Zed", people).token))
    (picture,) = pictures(printed(Player("Zed"), people=people).pdf, 50)
    width, height = picture.size
    ship = picture.convert("RGB").crop((0, height * 0.62, width / 3, height * 0.88))
    assert sum(count for count, one in ship.getcolors(10**6) if one == colour) > 1000
