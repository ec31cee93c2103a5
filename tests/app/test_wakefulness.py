"""When and how the display is kept on. test_desktop_services.py does so over a real bus."""

import ctypes
from unittest.mock import MagicMock, call

import pytest

from scc_companion import Game, Rules
from scc_companion.app.wakefulness import Wakefulness
from scc_companion.table.actions import Start
from scc_companion.ui.platform.awake import Display
from scripts.headless import headless_host, type_keys


def test_the_display_sleeps_after_half_an_hour_without_a_move_and_after_the_game(tmp_path):
    host, display = headless_host(tmp_path), MagicMock()
    Wakefulness(host, display)

    def after(minutes):
        host.runtime.clock.advance(60 * minutes)
        return [name for name, *_arguments in display.method_calls]

    assert after(1) == []
    host.act(Start(Game.new(Rules(rounds=1), ["Ann", "Bo", "Cy"])))
    assert after(29) == ["keep_awake"]
    type_keys(host, "0")
    assert after(29) == ["keep_awake"]
    host.refresh()
    assert after(1) == ["keep_awake", "let_sleep"]
    type_keys(host, "0 0")
    assert after(0) == after(60) == ["keep_awake", "let_sleep"] * 2


@pytest.fixture
def system(monkeypatch):
    library = MagicMock()
    monkeypatch.setattr(ctypes, "CDLL", lambda name: library)
    return library


def hold_and_release(platform):
    display = Display(platform)
    display.keep_awake("Playing")
    display.close()


def test_windows_is_asked_for_the_display_and_then_released(system):
    hold_and_release("win32")
    states = [one.args[0].value for one in system.SetThreadExecutionState.call_args_list]
    assert states == [0x80000002, 0x80000000]


def test_macos_releases_the_assertion_that_it_was_given(system):
    def create(kind, level, name, assertion):
        assertion._obj.value = 77
        return 0

    system.CFStringCreateWithCString.return_value = 1
    system.IOPMAssertionCreateWithName.side_effect = create
    hold_and_release("darwin")
    assert (
        call(None, b"PreventUserIdleDisplaySleep", 0x08000100) in system.CFStringCreateWithCString.mock_calls
    )
    assert system.IOPMAssertionRelease.call_args.args[0].value == 77


def test_a_bus_that_is_not_there_is_passed_over_in_silence(monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/none")
    hold_and_release("linux")
    assert capfd.readouterr() == ("", "")
