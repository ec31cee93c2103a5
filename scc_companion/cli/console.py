"""What the commands share: their messages, and the documents that they read."""

import sys
from pathlib import Path
from typing import TextIO

from scc_companion.storage.document import Document, T
from scc_companion.storage.open_document import OpenDocument


def say(line: str, stream: TextIO | None) -> None:
    """Print one line, also on a console that lacks its characters, and in a build without a console."""
    if stream is not None:
        encoding = stream.encoding or "utf-8"
        print(" ".join(line.splitlines()).encode(encoding, "replace").decode(encoding), file=stream)


def remark(*lines: str) -> None:
    for line in filter(None, lines):
        say(f"scc-companion: {line}", sys.stderr)


def open_document(document: Document[T], folder: Path) -> OpenDocument[T]:
    opened = OpenDocument(document, folder)
    remark(*opened.problems)
    return opened
