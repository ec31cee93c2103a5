"""Work for the worker process, in a module that imports no Qt."""

import os
import sys
import threading
from itertools import count

_calls = count(1)


def identity():
    return os.getpid(), next(_calls)


def has_qt():
    return "PySide6" in sys.modules


def stuck():
    threading.Event().wait()


def busy():
    print("busy", flush=True)
    stuck()


def die():
    os._exit(1)


def fail(kind):
    raise kind("no luck")
