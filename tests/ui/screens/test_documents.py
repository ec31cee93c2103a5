"""Classes and tallies in the window, while other programs and the disk have their say."""

import shutil
from pathlib import Path

import pdfplumber
from msgspec.structs import replace

from scc_companion.classroom.classes import SchoolClass, save_class
from scc_companion.classroom.lessons import LESSONS
from scc_companion.classroom.ui.projector.screen import ProjectorScreen
from scc_companion.cli import main
from scc_companion.voyage.ui.map_screen import MapScreen
from scc_companion.voyage.voyagers import begin_voyage, change_progress
from scripts.tour_teaching import open_projector
from scripts.user import click, press
from tests.documents import store_in
from tests.ui.helpers import words

SAMPLE = Path(__file__).parents[2] / "samples" / "tallies-1.json"
OTTERS = SchoolClass("Otters").with_names(["Al", "Bo"])


def pool(window, key):
    if not window.store.open(LESSONS).value.of(key):
        open_projector(window, key, "9-12")
    window.push(ProjectorScreen(window, key, *window.store.open(LESSONS).value.of(key)))
    click(window, "Crews")
    return window.front.page


def printed(tmp_path, *flags):
    pdf = tmp_path / "pooled.pdf"
    assert main(["print", "pooled", "-o", str(pdf), "--data-dir", str(tmp_path / "data"), *flags]) == 0
    with pdfplumber.open(pdf) as document:
        return document.pages[0].extract_text()


def test_each_class_has_its_own_tallies_and_the_earlier_ones_go_to_the_class_that_claims_them(
    launch, tmp_path
):
    store = store_in(tmp_path / "data")
    for name in ("2B", "5A"):
        save_class(store, name, replace(OTTERS, name=name))
    shutil.copy(SAMPLE, tmp_path / "data" / "tallies.json")
    assert "33 of 60" in printed(tmp_path)
    window = launch()
    assert pool(window, "2B").tally.empty
    click(window, "They are this class’s")
    assert pool(window, "5A").tally.empty and "earlier tallies" not in words(window)
    for count in "45":
        press(window, f"{count}\n")
        click(window, "Start afresh")
    click(window, "Bring back")
    window.close()
    again = launch()
    assert pool(again, "2B").tally.tables == ((11, 9), (14, 6), (8, 12))
    assert pool(again, "5A").tally.tables == ((5, 35),)
    assert "5 of 40" in printed(tmp_path) and "33 of 60" in printed(tmp_path, "--class", "2b")


def test_the_map_and_the_settings_follow_another_computer(window, tmp_path):
    begin_voyage(window.store, "Mia")
    window.push(MapScreen(window, "Mia"))
    other = store_in(tmp_path / "data")
    change_progress(other, "Mia", lambda had: replace(had, treasure=214))
    other.remember(replace(other.settings, muted=True, language="de"))
    window.host.check_disk()
    assert "214" in window.front.purse.accessibleDescription()
    assert (window.settings.muted, window.settings.language) == (True, None)


def test_closing_on_a_class_that_is_not_saved_warns_first(window, tmp_path):
    save_class(window.store, "a", OTTERS)
    (tmp_path / "data" / "classes.json").chmod(0o444)
    save_class(window.store, "b", OTTERS)
    assert not window.close()
    assert "Changes to classes.json are not saved yet (it is write-protected)" in words(window)
    assert window.close()
