"""The host with no window and a clock that is driven by hand, for the tests and the simulations."""

import heapq
from collections.abc import Callable
from itertools import count
from pathlib import Path

from scc_companion.storage.games import Now, system_time
from scc_companion.storage.store import Store
from scc_companion.table import actions
from scc_companion.table.host import Host
from scc_companion.table.runtime import Runtime

KEYS = {
    "\n": actions.Enter(),
    "\b": actions.Backspace(),
    "+": actions.Plus(),
    "<": actions.Hold(0),
    ">": actions.Hold(1),
    "_": actions.Space(),
    "a": actions.Choose(0),
    "b": actions.Choose(1),
    "z": actions.Undo(),
    "y": actions.Redo(),
}


class ManualClock:
    def __init__(self) -> None:
        self._now, self._numbers = 0.0, count()
        self._due: list[tuple[float, int]] = []
        self._calls: dict[int, Callable[[], None]] = {}

    def now(self) -> float:
        return self._now

    def call_later(self, seconds: float, call: Callable[[], None]) -> Callable[[], object]:
        number = next(self._numbers)
        self._calls[number] = call
        heapq.heappush(self._due, (self._now + seconds, number))
        return lambda: self._calls.pop(number, None)

    @property
    def idle(self) -> bool:
        return not self._calls

    def advance(self, seconds: float) -> None:
        end = self._now + seconds
        while self._due and self._due[0][0] <= end:
            self._now, number = heapq.heappop(self._due)
            if call := self._calls.pop(number, None):
                call()
        self._now = end


class _Unshared:
    def claim(self, name: str) -> bool:
        return True

    def release_except(self, names: set[str]) -> None:
        pass


def headless_host(data_dir: Path, now: Now = system_time, **more: Callable[[], bool]) -> Host:
    """Its solver answers as soon as the clock is advanced."""
    clock = ManualClock()
    runtime = Runtime(clock, lambda work, done: clock.call_later(0, lambda: done(work())), **more)
    return Host(Store(data_dir, _Unshared(), now), runtime)


def press(host: Host, key: str) -> None:
    host.act(actions.Digit(int(key)) if key.isdigit() else KEYS[key])


def type_keys(host: Host, keys: str, gap: float = 0.2, pause: float = 3) -> None:
    """Type at an even pace, and then pause. A space is a pause, and ``KEYS`` names the special keys."""
    for key in f"{keys} ":
        host.runtime.clock.advance(pause if key == " " else gap)
        if key != " ":
            press(host, key)
