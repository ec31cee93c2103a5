"""Importing PySide6 without two developer features that cost a tenth of the launch.

Both shortcuts rest on how PySide6 6.12 starts. Where it starts otherwise, they do nothing.
"""

import builtins
from typing import Any


def import_pyside() -> None:
    # PySide6 compiles its helpers from source at every launch. The largest only writes .pyi files.
    original = builtins.compile

    def all_but_the_stub_writer(source: Any, filename: Any, *rest: Any, **options: Any) -> Any:
        unused = str(filename).endswith("signature/lib/pyi_generator.py")
        return original("" if unused else source, filename, *rest, **options)

    builtins.compile = all_but_the_stub_writer
    try:
        import PySide6.QtWidgets  # noqa: F401
    finally:
        builtins.compile = original

    # A hook would read the source of every later import, to look for "from __feature__".
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
