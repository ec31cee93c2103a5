"""The computer's cameras: which there are, which one is meant, and the format that reads dice best."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtMultimedia import QCameraDevice, QCameraFormat, QMediaDevices, QVideoFrameFormat

from scc_companion.i18n import _

# Enough to read dice from above a box lid, and cheap to watch.
_WANTED_HEIGHT, _WANTED_RATE, _SLOWEST_RATE = 720, 30, 14
_GREY = (QVideoFrameFormat.PixelFormat.Format_Y8, QVideoFrameFormat.PixelFormat.Format_Y16)


class Webcam(NamedTuple):
    name: str
    # Only where cameras share a name, because the system's id can change with the socket.
    id: str | None = None


def cameras() -> dict[Webcam, QCameraDevice]:
    """All but the infrared ones for signing in, which give only grey."""
    devices = [
        device
        for device in QMediaDevices.videoInputs()
        if {one.pixelFormat() in _GREY for one in device.videoFormats()} != {True}
    ]
    names = [device.description() for device in devices]
    return {
        Webcam(name, bytes(device.id().data()).decode() if names.count(name) > 1 else None): device
        for name, device in zip(names, devices, strict=True)
    }


def on_plugging(parent: QObject, changed: Callable[[], None]) -> None:
    QMediaDevices(parent).videoInputsChanged.connect(changed)


def find_camera(wanted: Webcam | str | None) -> Webcam | None:
    """The chosen camera, or the command line's: a name, part of one, or a number from 0. Never another."""
    present = cameras()
    ids = {one: bytes(device.id().data()).decode() for one, device in present.items()}
    if not isinstance(wanted, str):
        return next((one for one in present if wanted in (one, Webcam(one.name, ids[one]))), None)
    text = wanted.strip().casefold()
    named = [one for one in present if text in (one.name.casefold(), ids[one].casefold())]
    alike = [one for one in present if text and text in one.name.casefold()]
    return next(iter([*named, *(list(present)[int(text) :] if text.isdecimal() else alike)]), None)


def best_format(device: QCameraDevice) -> QCameraFormat:
    def shortcomings(one: QCameraFormat) -> tuple[float, ...]:
        rate, spare = round(one.maxFrameRate()), one.resolution().height() - _WANTED_HEIGHT
        unfit = (one.pixelFormat() in _GREY, rate < _SLOWEST_RATE, spare < 0)
        return *unfit, abs(spare), -min(rate, _WANTED_RATE), -one.resolution().width(), rate

    return min(device.videoFormats(), key=shortcomings, default=QCameraFormat())


def not_found_line(wanted: Webcam | str | None) -> str:
    names = [one.name for one in cameras()]
    if isinstance(wanted, str) and names:
        line = _("There is no camera or video called “{wanted}”. The cameras are: {cameras}.")
        return line.format(wanted=wanted, cameras=", ".join(f"{at} {name}" for at, name in enumerate(names)))
    if isinstance(wanted, str) and not wanted.strip().isdecimal():
        line = _("There is no camera or video called “{wanted}”.").format(wanted=wanted)
    elif isinstance(wanted, Webcam) and (wanted.id or wanted.name not in names):
        line = _("The camera “{name}” is missing. Plug it in, or choose another.").format(name=wanted.name)
    else:
        line = _("Choose which camera to use.") if names else _("No camera was found.")
    return line if names else with_privacy_hint(line)


def with_privacy_hint(line: str) -> str:
    """Windows always says that the camera is allowed. A blocked one is not listed, or gives no picture."""
    hint = _("In Windows Settings, under Privacy, Camera, let desktop apps access your camera.")
    return f"{line} {hint}" if sys.platform == "win32" else line
