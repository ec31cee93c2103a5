"""What has been closed is let go."""

import gc
import random
import weakref

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QApplication

from scc_companion import FAMILY
from scc_companion.ui.services.screen import Screen
from scripts import monkey
from scripts.samples import played
from scripts.user import settle, start


def alive(kind):
    settle()
    gc.collect()
    return sum(issubclass(type(one), kind) for one in gc.get_objects())


def strays(window):
    """A widget without a parent outlives its screen, and keeps it through its signals."""
    return {one for one in QApplication.topLevelWidgets() if one is not window and not one.parent()}


@pytest.mark.parametrize("turns", [3, None], ids=["in play", "over"])
def test_a_closed_screen_is_let_go(window, turns):
    start(window, played(FAMILY, ["Ann", "Bo"], 1, turns))
    closed = {"table": weakref.ref(window.front)}
    for name in ("setup", "players", "logbook", "help", "settings"):
        window.show_screen(name)
        settle()
        closed[name] = weakref.ref(window.front)
        window.back()
    start(window, played(FAMILY, ["Cy"], 2, 1))
    settle()
    gc.collect()
    assert [name for name, screen in closed.items() if screen()] == []


def test_a_change_of_language_leaves_no_catalogue_behind(window):
    before = alive(QTranslator)
    for language in ("de", "fr", "es", "en"):
        window.remember(replace(window.settings, language=language))
    assert alive(QTranslator) <= before


@pytest.mark.slow
def test_random_clicks_and_keys_leave_nothing_behind(window):
    source, screens, widgets = random.Random(2), alive(Screen), strays(window)
    with monkey.no_outside():
        for _step in range(400):
            monkey.step(window, source)
    assert strays(window) <= widgets
    # The last click and the last notice can each hold one.
    assert alive(Screen) - screens <= len(window.screens) + 1
