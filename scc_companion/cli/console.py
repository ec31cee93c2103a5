"""What the commands share: their messages, their data folder and their output."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from scc_companion.i18n import _
from scc_companion.storage.document import Document, T
from scc_companion.storage.files import cannot_write
from scc_companion.storage.games import default_data_dir
from scc_companion.storage.open_document import OpenDocument
from scc_companion.storage.outputs import check_output


class CommandError(Exception):
    """A wrong call. The text is the one line that the user sees."""


def say(line: str, stream: TextIO | None) -> None:
    """Print one line, also on a console that lacks its characters, and in a build without a console."""
    if stream is not None:
        encoding = stream.encoding or "utf-8"
        print(" ".join(line.splitlines()).encode(encoding, "replace").decode(encoding), file=stream)


def data_folder(data_dir: Path | None) -> Path:
    if data_dir and os.path.isfile(data_dir):  # noqa: PTH113 (Path.is_file raises on a forbidden folder)
        raise CommandError(_("{file} is a file, and --data-dir needs a folder.").format(file=data_dir))
    return data_dir or default_data_dir()


def open_document(document: Document[T], folder: Path) -> OpenDocument[T]:
    opened = OpenDocument(document, folder)
    for problem in opened.problems:
        say(f"scc-companion: {problem}", sys.stderr)
    return opened


@contextlib.contextmanager
def writing(path: Path, data_dir: Path, *, is_backup: bool = False) -> Iterator[None]:
    """Refuses an output that would destroy something, and words a failure to write it."""
    try:
        check_output(path, data_dir, is_backup=is_backup)
        yield
    except OSError as error:
        raise CommandError(cannot_write(path, error)) from None
