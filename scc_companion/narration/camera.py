"""What the window and the command line both say about reading dice."""

from scc_companion.i18n import _


def no_reader_line() -> str:
    return _("The dice reader needs onnxruntime, which is not installed or does not run on this computer.")
