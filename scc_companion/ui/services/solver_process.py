"""The window's way to the solver, which runs in one worker process for the whole app."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QCoreApplication

from scc_companion import i18n
from scc_companion.ui.services.jobs import Job

if TYPE_CHECKING:
    from scc_companion.coach.worker import Worker

T = TypeVar("T")


def solve(work: Callable[[], T], done: Callable[[T], object]) -> Callable[[], None]:
    """Run picklable ``work`` in the worker, in the current language. Returns a function that cancels it.

    ``done`` gets the result later on the window's thread, where an exception in ``work`` is raised too.
    """
    job, run = Job(None, "solver"), in_worker()
    job.start(lambda progress: run(work), done)
    return job.cancel


def in_worker() -> Callable[[Callable[[], T]], T]:
    """What a ``Job`` in the solver's lane calls to have picklable work done, in the current language."""
    return partial(_worker().run, language=i18n.language())


@cache
def _worker() -> "Worker":
    from scc_companion.coach.worker import Worker

    worker = Worker()
    if application := QCoreApplication.instance():
        application.aboutToQuit.connect(worker.close)
    return worker
