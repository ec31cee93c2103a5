"""The window's size, its keys on each platform, and what survives a change of language."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from scc_companion.app.commands import commands
from scc_companion.app.voyage import learn
from scc_companion.app.window import Window
from scripts.user import button, click, press, run_command, settle, wait_for
from tests.documents import store_in
from tests.ui.helpers import choose, shortcut, type_into, words


@pytest.fixture
def reopen(tmp_path, qtbot):
    """Closes a window, and opens the next at whatever size it chooses."""

    def reopen(window):
        window.close()
        opened = Window(tmp_path / "data")
        qtbot.addWidget(opened)
        opened.show()
        settle()
        return opened

    return reopen


def test_the_size_and_full_screen_are_remembered(window, reopen):
    width = window.minimumWidth()
    window.resize(width, 555)
    window = reopen(window)
    assert (window.size().toTuple(), window.isFullScreen()) == ((width, 555), False)
    run_command(window, "full_screen")
    settle()
    window = reopen(window)
    assert window.isFullScreen()
    run_command(window, "full_screen")
    settle()
    window = reopen(window)
    assert (window.size().toTuple(), window.isFullScreen()) == ((width, 555), False)


def test_a_maximised_window_comes_back_so_and_keeps_its_own_size(window, reopen):
    size = (window.minimumWidth(), 555)
    window.resize(*size)
    wait_for(lambda: store_in(window.store.logbook.data_dir).settings.window == size, 5)  # Before any close.
    window.showMaximized()
    window = reopen(window)
    assert window.isMaximized()
    run_command(window, "full_screen")
    window = reopen(window)
    run_command(window, "full_screen")
    window = reopen(window)
    assert (window.isMaximized(), window.isFullScreen(), window.settings.window) == (True, False, size)


@pytest.mark.parametrize("size", [None, (3840, 2160), (10**12, 10**12), (0, -(10**12))])
def test_the_window_never_opens_larger_than_the_screen(window, size):
    window.close()
    window.remember(replace(window.settings, window=size))
    opened = Window(window.store.logbook.data_dir)
    room = opened.screen().availableSize()
    assert 480 <= opened.height() < room.height() and opened.width() <= room.width()
    opened.close()
    opened.deleteLater()


def test_macos_has_its_own_key_for_full_screen(window, monkeypatch):
    run_command(window, "help")
    assert "F11" in words(window)
    window.back()
    with monkeypatch.context() as mac:
        mac.setattr("sys.platform", "darwin")
        key = commands(window, window.stack, window.shape, list)["full_screen"].shortcut()
        run_command(window, "help")
    assert key == QKeySequence("Ctrl+Meta+F")
    assert "F11" not in words(window) and key.toString(QKeySequence.SequenceFormat.NativeText) in words(
        window
    )


@pytest.mark.parametrize("name", ["menu", "picker"])
def test_a_control_is_plain_again_once_its_list_has_closed(window, name):
    click(window, "Add a computer")
    control = window.bar.buttons["menu"] if name == "menu" else window.front.findChild(QComboBox)

    def on_screen():
        """Unlike the widget's own ``grab``, this shows paint that has gone stale."""
        settle()
        corner = control.mapTo(window, QPoint())
        return (
            window.screen().grabWindow(window.winId(), *corner.toTuple(), *control.size().toTuple()).toImage()
        )

    QTest.mouseMove(window.windowHandle(), QPoint(2, 200))
    plain = on_screen()
    QTest.mouseMove(window.windowHandle(), control.mapTo(window, control.rect().center()))
    assert on_screen() != plain
    click(window, control)
    popup = QApplication.activePopupWidget()
    QTest.mouseMove(popup.windowHandle(), popup.rect().center())
    QTest.keyClick(popup, Qt.Key.Key_Escape)
    settle()
    control.clearFocus()
    assert QApplication.activePopupWidget() is None and on_screen() == plain


def switch_to_german(window):
    run_command(window, "settings")
    click(window, "Language: Automatic")
    choose("Deutsch")
    press(window, "\x1b")


@pytest.mark.parametrize("over_a_game", [False, True])
def test_the_set_up_keeps_all_typing_through_a_change_of_language(window, sit, over_a_game):
    if over_a_game:
        sit()
        shortcut(window, "Ctrl+N")
    typed = ["", "x" * 41, "Cy", ""]
    while len(window.front.roster.rows) < len(typed):
        click(window, "Add a player")
    for row, text in zip(window.front.roster.rows, typed, strict=True):
        type_into(row.field, text)
    click(window, "Draw who starts")
    switch_to_german(window)
    assert [row.field.text() for row in window.front.roster.rows] == typed
    assert (window.front.roster.lots.isChecked(), len(window.screens)) == (True, 1 + over_a_game)


def test_refused_names_among_the_seats_survive_a_change_of_language(window, sit):
    sit()
    run_command(window, "players")
    type_into(window.front.rows[0].field, "y" * 41)
    type_into(window.front.newcomer, "Cy")
    switch_to_german(window)
    assert (window.front.rows[0].field.text(), window.front.newcomer.text()) == ("y" * 41, "Cy")


def test_the_language_can_change_under_any_screen(window):
    learn(window)
    window.remember(replace(window.settings, language="de"))
    assert window.bar.title.text() == window.front.title() != "A new game"


@pytest.mark.parametrize("name", ["Close this notice", "Try again", "Switch the sound on"])
def test_a_button_that_goes_from_the_top_hands_the_keys_to_the_screen(window, name):
    run_command(window, "help")
    run_command(window, "mute")
    window.notify("Something happened.", ("Try again", list))
    settle()
    button(window, name).setFocus()
    press(window, "\n")
    assert window.front.hasFocus()
