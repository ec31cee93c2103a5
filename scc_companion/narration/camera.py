"""What the window, the sheets and the command line say alike about the camera."""

from scc_companion.i18n import _


def no_reader_line() -> str:
    return _("The dice reader needs onnxruntime, which is not installed or does not run on this computer.")


def mounts() -> list[tuple[str, str, str]]:
    """The ways to put a camera above the dice: each one's picture, name and instructions."""
    webcam = _("Stand it on a tall pile, and tip it down at the dice.")
    phone = _("Lay it with its lens down. Connect it with your system’s own phone-as-camera feature.")
    return [
        ("mount-webcam", _("A webcam on books"), webcam),
        ("mount-phone", _("A phone across two boxes"), phone),
    ]
