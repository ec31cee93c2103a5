"""The shared controls, by mouse, keyboard and screen reader."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.choices import RadioGroup, Switch, Tile
from scc_companion.ui.widgets.layout import Group, Scroll, column, order_tabs
from scc_companion.ui.widgets.motion import Motion, eased
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.theme import DARK, LIGHT, font, look
from scripts.user import click, press, run_command, settle
from tests.ui.helpers import choose

PACES = {"slow": "Slow", "steady": "Steady", "quick": "Quick"}


@pytest.fixture
def show(qtbot, monkeypatch):
    """Shows widgets in a window of their own."""
    monkeypatch.setattr(look, "scale", 1.0)
    monkeypatch.setattr(look, "reduced_motion", False)
    pages = []

    def show(*widgets):
        page = Group(column(*widgets, None))
        pages.append(page)
        qtbot.addWidget(page)
        order_tabs(page)
        page.resize(600, 400)
        page.show()
        page.activateWindow()
        settle()
        return page

    yield show


def accessible(widget):
    return QAccessible.queryAccessibleInterface(widget)


def toggle_by_screen_reader(widget):
    accessible(widget).actionInterface().doAction(QAccessibleActionInterface.toggleAction())


def checked(group):
    return [key for key, button in group.buttons.items() if button.isChecked()]


def test_screen_readers_get_the_roles_of_qts_own_controls(show):
    group = RadioGroup("", {1: "One", 2: Tile("Two", "A pair.", "cup")}, 1, print)
    switch, picker = Switch("Sound", True, print), Picker("Pace", PACES, "slow", print)
    show(group, switch, picker)
    roles = [accessible(one).role() for one in (*group.buttons.values(), switch, picker)]
    Role = QAccessible.Role
    assert roles == [Role.RadioButton, Role.RadioButton, Role.CheckBox, Role.ComboBox]
    spoken = [accessible(picker).text(part) for part in (QAccessible.Text.Name, QAccessible.Text.Description)]
    assert "Slow" in spoken[0] and spoken[1] == "Pace"


@pytest.mark.parametrize(("upright", "on", "back"), [(False, "Right", "Left"), (True, "Down", "Up")])
def test_arrows_move_the_choice_of_a_radio_group(show, upright, on, back):
    heard = []
    group = RadioGroup("Pace", PACES, "slow", heard.append, upright=upright)
    show(group)
    group.buttons["slow"].setFocus()
    for arrow in (on, on, back):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key[f"Key_{arrow}"])
    assert (heard, checked(group)) == (["steady", "quick", "steady"], ["steady"])


@pytest.mark.parametrize(("value", "stop"), [("quick", "quick"), ("slow", "slow"), (None, "slow")])
def test_tab_stops_once_in_a_radio_group_in_the_order_of_the_layout(show, value, stop):
    group, after, before = RadioGroup("Pace", PACES, "steady", print), Button("After"), Button("Before")
    page = show(before, group, after)
    group.show_value(value)
    before.setFocus()
    press(page, "\t")
    assert group.buttons[stop].hasFocus()
    press(page, "\t")
    assert after.hasFocus()


def test_a_radio_group_reports_the_users_choices_only_and_can_show_none(show):
    heard = []
    group = RadioGroup("Pace", PACES, "slow", heard.append)
    page = show(Button("First"), group)
    group.show_value("quick")
    assert checked(group) == ["quick"]
    group.show_value(None)
    assert checked(group) == heard == []
    click(page, "Pace: Quick")
    assert not group.buttons["quick"].hasFocus()
    toggle_by_screen_reader(group.buttons["steady"])
    toggle_by_screen_reader(group.buttons["steady"])
    assert (heard, checked(group)) == (["quick", "steady"], ["steady"])


def test_a_switch_reports_the_users_changes_only(show):
    heard = []
    switch = Switch("Sound", False, heard.append)
    page = show(switch)
    switch.setChecked(True)
    assert heard == []
    toggle_by_screen_reader(switch)
    QTest.mouseClick(switch, Qt.MouseButton.LeftButton, pos=switch.rect().bottomRight() - QPoint(3, 3))
    switch.setFocus()
    press(page, "_\n")
    assert heard == [False, True, False, True]


def test_a_picker_reports_the_users_choices_only(show):
    heard = []
    picker = Picker("Who", PACES, "steady", heard.append)
    page = show(picker)
    picker.offer({None: "Anybody", 1: "<b>Ann</b> & Bo", 2: "Cy"}, 2)
    assert (picker.value, heard) == (2, [])
    click(page, "Who: Cy")
    choose("<b>Ann</b> & Bo")
    assert picker.accessibleName() == "Who: <b>Ann</b> & Bo"
    picker.setFocus()
    QTest.keyClick(picker, Qt.Key.Key_Up)
    press(page, "\n")
    choose("Cy")
    assert (picker.value, heard) == (2, [1, None, 2])


def test_the_wheel_over_a_picker_scrolls_the_page(show):
    picker = Picker("Pace", PACES, "slow", print)
    scroll = Scroll(column(picker, *(Button("Filler") for _row in range(30))))
    page = show(scroll)
    picker.setFocus()
    QTest.wheelEvent(page.windowHandle(), picker.mapTo(page, picker.rect().center()), QPoint(0, -120))
    settle()
    assert picker.value == "slow" and scroll.verticalScrollBar().value() > 0


def test_a_pickers_list_follows_the_look_and_stays_within_the_window(show, monkeypatch):
    picker = Picker("Who", {1: "Ann", 2: "W" * 80}, 1, print)
    page = show(picker)
    for colours, scale, row_height in ((LIGHT, 1.0, 40), (DARK, 2.0, 76)):
        monkeypatch.setattr(look, "colours", colours)
        monkeypatch.setattr(look, "scale", scale)
        click(page, picker)
        view = picker.view()
        assert view.grab().toImage().pixelColor(4, view.height() // 2).name() == colours.card
        assert view.sizeHintForRow(0) == row_height and view.width() <= page.width()
        lettering = QFontMetrics(font(look.px(19))).horizontalAdvance("W" * 80)
        assert view.sizeHintForColumn(0) == pytest.approx(lettering, rel=0.03)
        assert not view.verticalScrollBar().isVisible()
        choose("Ann")


def test_a_motion_runs_from_0_to_exactly_1(show, qtbot):
    shares = []
    motion = Motion(show(), shares.append)
    assert shares == []
    for _run in range(2):
        shares.clear()
        with qtbot.waitSignal(motion.finished):
            motion.play(40)
        assert (shares[0], shares[-1]) == (0, 1) and shares == sorted(shares) and not motion.running
    assert [round(eased(share), 2) for share in (0, 0.25, 0.5, 1)] == [0, 0.15, 0.5, 1]


def test_a_motion_can_be_finished_early_or_reduced(show):
    shares = []
    motion = Motion(show(), shares.append)
    motion.play(60_000)
    motion.finish()
    motion.finish()
    assert shares == [0, 1]
    look.reduced_motion = True
    motion.play(50_000)
    assert shares == [0, 1, 1] and not motion.running
    motion.play(50_000, essential=True)
    assert motion.running
    motion.stop()


def test_arrows_step_through_the_languages_although_each_rebuilds_the_screen(window):
    run_command(window, "settings")
    window.front.language.setFocus()
    for language in ("en", "es", "de"):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Down)
        settle()
        assert window.settings.language == language
