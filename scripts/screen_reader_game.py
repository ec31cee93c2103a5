"""Set up and play a Match through AT-SPI alone, and print what was heard as JSON.

Run by tests/test_desktop_services.py with the system's Python, which has pyatspi.
"""

import json
import time

import pyatspi
from gi.repository import GLib

announced = []


def until(answer, what):
    deadline = time.monotonic() + 30
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := answer():
                return found
        except GLib.Error:  # A widget went away while it was being read.
            pass
        if time.monotonic() > deadline:
            raise SystemExit(f"gave up waiting for {what} among {[one.name for one in showing()]}")
        time.sleep(0.02)


def has(control, state):
    return control.getState().contains(state)


def showing():
    def walk(parent):
        for child in filter(None, parent):
            if has(child, pyatspi.STATE_SHOWING):
                yield child
                yield from walk(child)

    for application in filter(None, pyatspi.Registry.getDesktop(0)):
        application.clearCache()
        yield from walk(application)


def find(name):
    """The first enabled control of that name."""

    def look():
        named = (one for one in showing() if one.name == name)
        return next((one for one in named if has(one, pyatspi.STATE_ENABLED) and actions(one)), None)

    return until(look, name)


def actions(control):
    offered = control.queryAction() if "Action" in control.get_interfaces() else None
    return [offered.getName(number) for number in range(offered.nActions)] if offered else []


def do(control, action):
    control.queryAction().doAction(actions(control).index(action))


def move(name):
    """Press a button, and wait to be told what came of it."""
    control, before = find(name), len(announced)
    do(control, "Press")
    until(lambda: len(announced) > before, f"an announcement after {name}")


def focused():
    return until(lambda: [one.name for one in showing() if has(one, pyatspi.STATE_FOCUSED)], "the focus")[-1]


def set_up():
    for number, name in enumerate(("Ann", "Bo"), 1):
        find(f"Player {number}").queryEditableText().setTextContents(name)
    for choice in ("Match", "Virtual dice", "Coach: hints and odds"):
        do(find(choice), "Toggle")
    do(find("House rules"), "Press")
    for rounds in (5, 4, 3):
        do(find(f"Rounds: {rounds}, fewer"), "Press")
    find("Rounds: 2, fewer")
    move("Start the game")


def main():
    pyatspi.Registry.registerEventListener(
        lambda event: announced.append(event.any_data), "object:announcement"
    )
    set_up()
    table = focused()
    while True:
        names = until(lambda: [one.name for one in showing() if has(one, pyatspi.STATE_ENABLED)], "the table")
        if "Rematch (R)" in names:
            break
        move(next((name for name in names if name.startswith(("Keep ", "Pass the dice"))), "Roll"))
    print(json.dumps({"focus": table, "announced": announced, "end": names}))


if __name__ == "__main__":
    main()
