import os
import subprocess
import sys
import threading
from functools import partial
from itertools import count

from scc_companion import MATCH, Game, advise, i18n
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.solver_process import in_worker, solve
from tests.coach import errands


def answer(qtbot, work):
    answers = []
    solve(work, lambda result: answers.append((result, threading.current_thread())))
    assert answers == []
    qtbot.waitUntil(lambda: bool(answers), timeout=30_000)
    [(result, thread)] = answers
    assert thread is threading.main_thread()
    return result


def test_advice_comes_from_another_process_without_qt(qtbot):
    game = Game.new(MATCH, ["Ann", "Bo"]).roll(6, 5, 4, 6, 2)
    assert answer(qtbot, partial(advise, game)) == advise(game)
    assert answer(qtbot, os.getpid) != os.getpid()
    assert answer(qtbot, errands.has_qt) is False


def test_the_worker_speaks_the_current_language(qtbot):
    for language, word in (("de", "Zurück"), ("en", "Back")):
        i18n.set_language(language)
        assert answer(qtbot, partial(i18n._, "Back")) == word


def test_a_cancelled_question_is_never_answered(qtbot):
    answers = []
    cancel = solve(os.getpid, answers.append)
    cancel()
    answer(qtbot, os.getpid)
    assert answers == []


def test_an_error_is_raised_in_the_window(qtbot):
    with qtbot.captureExceptions() as raised:
        solve(partial(int, "six"), print)
        answer(qtbot, os.getpid)
    assert [kind for kind, _error, _trace in raised] == [ValueError]


def test_cancelled_long_work_makes_way_for_the_next_question(qtbot):
    pid, steps, job = answer(qtbot, os.getpid), [], Job(None, "solver")
    run = in_worker()
    job.start(
        lambda progress: [progress(run(os.getpid), step) for step in count()],
        print,
        lambda done, total: steps.append(done),
    )
    qtbot.waitUntil(lambda: len(steps) > 2)
    job.cancel()
    assert answer(qtbot, os.getpid) == pid


def test_quitting_does_not_wait_for_the_solver(pytestconfig):
    code = (
        "from PySide6.QtCore import QCoreApplication; from tests.coach import errands;"
        "from scc_companion.ui.services.jobs import Job;"
        "from scc_companion.ui.services.solver_process import in_worker;"
        "app = QCoreApplication([]); run = in_worker();"
        "work = lambda progress: (run(errands.identity), progress(0, 0), run(errands.stuck));"
        "Job(None, 'solver').start(work, print, lambda *step: app.quit()); app.exec()"
    )
    ended = subprocess.run(
        [sys.executable, "-c", code], cwd=pytestconfig.rootpath, capture_output=True, timeout=30
    )
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, b"", b"")
