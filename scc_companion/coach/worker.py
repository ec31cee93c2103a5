"""A process of its own for the solver, so that long calculations never compete for the caller's interpreter.

The caller sends ``(language, work)``. The worker answers with any number of ``("progress", (done, total))``,
each of which waits to be told whether to go on, and then one ``("result", value)`` or ``("error", error)``.
"""

import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar, cast

from scc_companion import i18n

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")
Progress = Callable[[int, int], None]

_ATTEMPTS = 2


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

    def run(self, work: Callable[[Progress], T], language: str, progress: Progress) -> T:
        """Wait for the result of picklable ``work``. If ``progress`` raises, the work stops.

        A process that dies is replaced and asked once more. If none can be started, the work runs here.
        """
        question = pickle.dumps((language, work))
        for _attempt in range(_ATTEMPTS):
            if self._pipe is None and self._can_start and not self._closed:
                self._start()
            if self._closed:
                break
            if self._pipe is None:
                return work(progress)
            try:
                kind, value = _ask(self._pipe, question, progress)
            except (EOFError, OSError):
                self._discard()
                continue
            if kind == "error":
                raise value
            return cast(T, value)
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


def _ask(pipe: "Connection", question: bytes, progress: Progress) -> tuple[str, Any]:
    pipe.send_bytes(question)
    while (answer := pipe.recv())[0] == "progress":
        try:
            progress(*answer[1])
        except Exception as error:
            pipe.send(False)
            pipe.recv_bytes()  # The worker's last word on this question.
            return "error", error
        pipe.send(True)
    return cast(tuple[str, Any], answer)


def _serve(pipe: "Connection") -> None:
    """The worker process: says that it is ready, then answers questions until the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal reaches this process too.
    threading.Thread(target=_end_with_parent, daemon=True).start()

    def report(done: int, total: int) -> None:
        pipe.send(("progress", (done, total)))
        if not pipe.recv():
            raise InterruptedError

    with suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes(), report))


def _answer(question: bytes, report: Progress) -> bytes:
    try:
        language, work = pickle.loads(question)
        if language != i18n.language():
            i18n.set_language(language)
        return pickle.dumps(("result", work(report)))
    except Exception as error:
        trace = traceback.format_exc()
        error.add_note(f"In the solver's process:\n{trace}")
        try:
            pickle.loads(answer := pickle.dumps(("error", error)))
        except Exception:
            return pickle.dumps(("error", RuntimeError(trace)))
        return answer


def _end_with_parent() -> None:
    """Ends the process in the middle of any work, also when the parent was killed."""
    from multiprocessing import parent_process

    cast("BaseProcess", parent_process()).join()
    os._exit(0)


def without_progress(work: Callable[[], T], progress: Progress) -> T:
    """Adapts work that reports no progress. It is here so that the worker can unpickle it without Qt."""
    return work()
