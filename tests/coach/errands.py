"""Work for the worker process, in a module that imports no Qt."""

import os
import sys
import threading
from itertools import count

_calls = count(1)


def identity(progress=None):
    return os.getpid(), next(_calls)


def has_qt():
    return "PySide6" in sys.modules


def steps(total, progress):
    for step in range(total):
        progress(step + 1, total)
    return "finished"


def endless(progress):
    for step in count():
        progress(step, 0)


def stuck(progress):
    progress(os.getpid(), 0)
    threading.Event().wait()


def die(progress):
    os._exit(1)


def fail(kind, progress):
    raise kind("no luck")


def fail_unpicklably(progress):
    raise ValueError(lambda: None)
