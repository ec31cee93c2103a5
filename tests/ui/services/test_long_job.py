from threading import Event

import pytest
from msgspec.structs import replace

from scc_companion import RuleError
from scc_companion.ui.services.long_job import LongJob
from scripts.user import click, wait_for
from tests.ui.helpers import words


class Work:
    """Stops half way, until the test lets it go on."""

    def __init__(self, error=None, last_report=True):
        self.go_on, self.written = Event(), False
        self._error, self._last_report = error, last_report

    def __call__(self, progress):
        progress(1, 2)
        assert self.go_on.wait(30)
        if self._error:
            raise self._error
        if self._last_report:
            progress(2, 2)
        self.written = True
        return "All written."


def begin(window, **options):
    work = Work(**options)
    LongJob(window, "Writing…", work)
    wait_for(lambda: "Writing… 50% done." in words(window))
    return work


def finish(window, work):
    work.go_on.set()
    wait_for(window.progress.isHidden)


def test_it_outlives_its_screen_and_a_change_of_language(window):
    window.show_screen("help")
    work = begin(window)
    window.back()
    window.remember(replace(window.settings, language="de"))
    wait_for(lambda: "Writing…" in words(window))
    finish(window, work)
    assert (work.written, "All written." in words(window)) == (True, True)


@pytest.mark.parametrize(("in_time", "outcome"), [(True, "Nothing was saved."), (False, "All written.")])
def test_cancelling_says_what_really_happened(window, in_time, outcome):
    work = begin(window, last_report=in_time)
    click(window, "Cancel")
    finish(window, work)
    assert (work.written, outcome in words(window)) == (not in_time, True)


def test_closing_waits_for_every_job(window):
    first, second = begin(window), Work()
    LongJob(window, "Another…", second)
    assert not window.close()
    assert "will close when this is finished" in words(window)
    first.go_on.set()
    wait_for(lambda: "Another… 50%" in words(window))
    finish(window, second)
    assert (first.written, second.written, window.isVisible()) == (True, True, False)


def test_closing_again_cancels(window):
    work = begin(window)
    assert (window.close(), window.close()) == (False, True)
    finish(window, work)
    assert not work.written


def test_a_failure_keeps_a_closing_window_open_to_say_why(window):
    work = begin(window, error=RuleError("The disk is full."))
    window.close()
    finish(window, work)
    assert (window.isVisible(), "The disk is full." in words(window)) == (True, True)
