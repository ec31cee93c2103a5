"""What the host needs from the world around it. Tests supply their own."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

T = TypeVar("T")
Cancel = Callable[[], object]


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since some fixed moment."""

    def call_later(self, seconds: float, call: Callable[[], None]) -> Cancel: ...


class Solve(Protocol):
    def __call__(self, work: Callable[[], T], done: Callable[[T], object]) -> Cancel:
        """Run ``work``, which can be pickled, out of the way. ``done`` gets the result later."""


class Runtime(NamedTuple):
    clock: Clock
    solve: Solve
    speaking: Callable[[], bool] = lambda: False
    reduced_motion: Callable[[], bool] = lambda: False


# Runs a function as one change to the table, and then publishes the view.
Run = Callable[[Callable[[], object]], object]


class Pending:
    """At most one thing that is waited for: a time or a result. Waiting for another cancels it."""

    def __init__(self, runtime: Runtime, run: Run) -> None:
        self.runtime, self._run = runtime, run
        self._cancel: Cancel | None = None

    def after(self, seconds: float, call: Callable[[], object]) -> None:
        self.cancel()
        self._cancel = self.runtime.clock.call_later(seconds, lambda: self._arrived(call))

    def solve(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self.cancel()
        self._cancel = self.runtime.solve(work, lambda result: self._arrived(lambda: done(result)))

    def cancel(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    def _arrived(self, call: Callable[[], object]) -> None:
        self._cancel = None
        self._run(call)
