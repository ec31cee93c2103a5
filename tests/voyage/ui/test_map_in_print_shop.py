"""The voyage's map in the print shop."""

from msgspec.structs import replace

from scc_companion.voyage.voyagers import change_progress
from tests.ui.helpers import type_into
from tests.ui.screens.test_print_shop import previewed


def test_the_shop_has_a_map_that_follows_the_names(window):
    change_progress(window.store, "Mia", lambda progress: replace(progress, treasure=214))
    change_progress(window.store, "Bo", lambda progress: replace(progress, treasure=77))
    window.show_sheet("map")
    shop = window.front
    type_into(shop.options.names, "Mia")
    assert all(words in previewed(shop) for words in ("My voyage", "Mia", "214"))
    type_into(shop.options.names, "bo")
    assert "77" in previewed(shop)
