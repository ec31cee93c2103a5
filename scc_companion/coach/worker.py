"""A process of its own for the solver, so that long calculations never compete for the caller's interpreter.

The caller sends ``(language, work)``, and the worker answers ``(result, error)``.
"""

import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar, cast

from scc_companion import i18n

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")


class WorkerError(Exception):
    """The worker process ended without answering."""


class Worker:
    """Runs work in one process, which starts on first use and keeps its caches from one call to the next.

    Only one thread may call ``run``. Any thread may call ``close``.
    """

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._can_start = True
        self._closed = False

    def run(self, work: Callable[[], T], language: str) -> T:
        """Wait for the result of picklable ``work``.

        A process that dies is replaced and asked once more. If none can be started, the work runs here.
        """
        for _attempt in range(2):
            if self._pipe is None and self._can_start and not self._closed:
                self._start()
            if self._closed:
                break
            if self._pipe is None:
                return work()
            try:
                self._pipe.send((language, work))
                result, error = self._pipe.recv()
            except (EOFError, OSError):
                self._discard()
                continue
            if error:
                raise error
            return cast(T, result)
        raise WorkerError("the solver's process ended without answering")

    def close(self) -> None:
        """End the process at once and for good. Work in hand raises ``WorkerError``."""
        self._closed = True
        if process := self._process:
            process.kill()

    def _start(self) -> None:
        import multiprocessing  # Slow to load, so it is loaded by the thread that waits anyway.

        try:
            context = multiprocessing.get_context("spawn")  # Forking a program with threads is unsafe.
            self._pipe, theirs = context.Pipe()
            with theirs:
                process = context.Process(target=_serve, args=(theirs,), name="solver", daemon=True)
                process.start()
            self._process = process
            self._pipe.recv()
        except (EOFError, OSError):
            self._discard()
            self._can_start = False

    def _discard(self) -> None:
        if self._pipe:
            self._pipe.close()
        if self._process:
            self._process.kill()
            self._process.join()
        self._process = self._pipe = None


def _serve(pipe: "Connection") -> None:
    """The worker process: says that it is ready, then answers questions until the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal reaches this process too.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            language, work = pipe.recv()
            if language != i18n.language():
                i18n.set_language(language)
            try:
                pipe.send((work(), None))
            except Exception as error:
                error.add_note(f"In the solver's process:\n{traceback.format_exc()}")
                pipe.send((None, error))


def _end_with_parent() -> None:
    """Ends the process in the middle of any work, also when the parent was killed."""
    from multiprocessing import parent_process

    cast("BaseProcess", parent_process()).join()
    os._exit(0)
