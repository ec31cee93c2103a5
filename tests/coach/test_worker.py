import os
import signal
import subprocess
import sys
import threading
from functools import partial
from multiprocessing.context import SpawnProcess

import pytest

from scc_companion.coach.worker import Worker, WorkerError
from tests.coach import errands


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def run(worker, work):
    return worker.run(work, "en")


def test_one_other_process_answers_every_question_and_remembers(worker):
    pid, calls = run(worker, errands.identity)
    assert (pid != os.getpid(), calls) == (True, 1)
    assert run(worker, errands.identity) == (pid, 2)


def test_an_error_comes_back_with_its_trace_and_the_process_lives_on(worker):
    pid, _calls = run(worker, errands.identity)
    for kind in (ValueError, OSError, EOFError):
        with pytest.raises(kind, match=r"(?s)no luck.*errands\.py"):
            run(worker, partial(errands.fail, kind))
    assert run(worker, errands.identity) == (pid, 2)


def test_a_process_that_dies_is_replaced(worker):
    pid, _calls = run(worker, errands.identity)
    os.kill(pid, signal.SIGTERM)
    assert run(worker, errands.identity)[0] not in (pid, os.getpid())
    with pytest.raises(WorkerError):
        run(worker, errands.die)
    assert run(worker, errands.identity)[0] != os.getpid()


def test_without_a_process_the_work_runs_in_the_caller(worker, monkeypatch):
    def refuse(process):
        raise BlockingIOError

    monkeypatch.setattr(SpawnProcess, "start", refuse)
    assert run(worker, errands.identity)[0] == os.getpid()


def test_closing_ends_the_work_in_hand(worker):
    run(worker, errands.identity)
    threading.Timer(0.1, worker.close).start()
    with pytest.raises(WorkerError):
        run(worker, errands.stuck)


def test_a_busy_worker_ends_when_its_parent_is_killed(pytestconfig):
    code = (
        "from scc_companion.coach.worker import Worker; from tests.coach import errands;"
        "Worker().run(errands.busy, 'en')"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], cwd=pytestconfig.rootpath, **pipes) as parent:
        assert parent.stdout.readline().strip() == b"busy"
        parent.kill()
        # The worker shares these pipes, so they close only when it has ended.
        assert parent.communicate(timeout=30) == (b"", b"")
