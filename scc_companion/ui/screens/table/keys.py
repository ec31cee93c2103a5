"""What a key means at the table, on any keyboard."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from scc_companion.table import actions

Key, Modifier = Qt.Key, Qt.KeyboardModifier

# The letters on the buttons of the message line.
OFFER_KEYS = "ABC"
_ACTIONS: dict[int, actions.Action] = {
    Key.Key_Return: actions.Enter(),
    Key.Key_Enter: actions.Enter(),
    Key.Key_Space: actions.Space(),
    Key.Key_Backspace: actions.Backspace(),
    Key.Key_Left: actions.Hold(0),
    Key.Key_Right: actions.Hold(1),
    Key.Key_Plus: actions.Plus(),
    Key.Key_Equal: actions.Plus(),  # the same key without Shift, on many keyboards
    Key.Key_A: actions.Choose(0),
    Key.Key_B: actions.Choose(1),
    Key.Key_C: actions.Choose(2),
    Key.Key_Slash: actions.Choose(0),  # within reach of the number pad
    Key.Key_Asterisk: actions.Choose(1),
    Key.Key_Minus: actions.Choose(2),
}
# The number pad from 0 to 9 with Num Lock off.
_PAD: tuple[int, ...] = (
    Key.Key_Insert, Key.Key_End, Key.Key_Down, Key.Key_PageDown, Key.Key_Left,
    Key.Key_Clear, Key.Key_Right, Key.Key_Home, Key.Key_Up, Key.Key_PageUp,
)  # fmt: skip
# The top row from 0 to 9 by position, for keyboards such as the French, where its digits need Shift.
_TOP_ROW = {
    "darwin": (29, 18, 19, 20, 21, 23, 22, 26, 28, 25),
    "win32": (11, *range(2, 11)),
}.get(sys.platform, (19, *range(10, 19)))


def digit_of(event: QKeyEvent) -> int | None:
    if Key.Key_0 <= event.key() <= Key.Key_9:
        return event.key() - Key.Key_0
    if len(event.text()) == 1 and event.text().isdecimal():
        return int(event.text())
    on_mac = sys.platform == "darwin"  # There the arrow keys count as part of the pad.
    if event.modifiers() & Modifier.KeypadModifier and not on_mac and event.key() in _PAD:
        return _PAD.index(event.key())
    position = event.nativeVirtualKey() if on_mac else event.nativeScanCode()
    if position in _TOP_ROW and not event.modifiers() & Modifier.ShiftModifier:
        return _TOP_ROW.index(position)
    return None


def action_for(event: QKeyEvent) -> actions.Action | None:
    if event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier):
        return None
    digit = digit_of(event)
    return _ACTIONS.get(event.key()) if digit is None else actions.Digit(digit)
