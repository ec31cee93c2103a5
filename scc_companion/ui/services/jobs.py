"""Work that the window must not wait for."""

import sys
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Literal, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

T = TypeVar("T")
Progress = Callable[[int, int], None]
# Each lane is one thread: neither the solver's worker nor reportlab's fonts can serve two at once.
Lane = Literal["solver", "paper", "files"]


class _CancelledError(Exception):
    pass


class _Courier(QObject):
    """Carries calls to the window's thread. It outlives every screen, so a late answer finds it."""

    call = Signal(object)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.call.connect(self._make, Qt.ConnectionType.QueuedConnection)
        self.quitting = False
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._quit)

    def _make(self, call: Callable[[], None]) -> None:
        call()

    def _quit(self) -> None:
        self.quitting = True


@cache
def _courier() -> _Courier:
    # While a thread makes a PDF or adds up the logbook, a repaint needs the interpreter's lock back dozens
    # of times, and by default waits 5 ms for it each time.
    sys.setswitchinterval(0.0002)
    return _Courier()


@cache
def _thread(lane: Lane) -> "ThreadPoolExecutor":
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(1, lane)


def _raise(error: Exception) -> None:
    raise error


class Job:
    """One piece of work at a time. Starting another, its owner's end or quitting cancels it."""

    def __init__(self, owner: QObject | None, lane: Lane) -> None:
        self._lane: Lane = lane
        self._ticket: object = None
        if owner:
            owner.destroyed.connect(self.cancel)

    @property
    def busy(self) -> bool:
        return self._ticket is not None

    def cancel(self) -> None:
        self._ticket = None

    def start(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        progress: Callable[[int, int], object] = lambda done, total: None,
        failed: Callable[[Exception], object] = _raise,
    ) -> None:
        """``work`` reports its progress, which is also where it is cancelled. The rest run in the window."""
        ticket = self._ticket = object()
        courier = _courier()

        def wanted() -> bool:
            return self._ticket is ticket and not courier.quitting

        def deliver(call: Callable[[], object], last: bool) -> None:
            if wanted():
                self._ticket = None if last else ticket
                call()

        def report(so_far: int, total: int) -> None:
            if not wanted():
                raise _CancelledError
            courier.call.emit(partial(deliver, partial(progress, so_far, total), False))

        def run() -> None:
            try:
                if wanted():
                    courier.call.emit(partial(deliver, partial(done, work(report)), True))
            except Exception as error:  # A cancelled job's is never delivered.
                courier.call.emit(partial(deliver, partial(failed, error), True))

        _thread(self._lane).submit(run)
