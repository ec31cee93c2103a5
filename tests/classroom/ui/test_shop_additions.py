from msgspec.structs import replace

from scripts.user import click, press, run_command
from tests.ui.helpers import choose, type_into
from tests.ui.screens.test_print_shop import previewed


def test_the_level_and_the_sheet_number_outlast_another_sheet_and_another_language(window):
    run_command(window, "print")
    click(window, "For teachers")
    click(window, "Adding worksheet")
    click(window, "Level: 2 – Circle and add")
    choose("3 – Find the missing die")
    type_into(window.front.teaching.seed, "77")
    click(window, "Chance worksheet")
    assert window.front.teaching.level.currentText() == "3 – Expected value"
    window.remember(replace(window.settings, language="de"))
    assert (window.front.teaching.level.value, "77" in previewed(window.front)) == (3, True)


def test_tab_meets_the_teachers_controls_where_they_stand(window):
    run_command(window, "print")
    click(window, "For teachers")
    click(window, "Adding worksheet")
    shop, met = window.front, []
    shop.enter()
    for _stop in range(12):
        press(window, "\t")
        met.append(window.focusWidget())
    assert met[met.index(shop.options.rules) - 1] is shop.teaching.whole_class
    assert met[met.index(shop.options.rules) + 1] is shop.teaching.level
