"""The teacher's part of the tour: pooling a class's tallies."""

from collections.abc import Iterator

from scc_companion.i18n import _
from scc_companion.ui.screens.pooling.screen import PoolingScreen
from scc_companion.ui.shell.window import Window
from scripts.user import click, press, settle, wait_for

SEED = 3


def add_virtual(window: Window, count: int) -> None:
    virtual = window.front.page.virtual
    click(window, virtual.buttons[count])
    wait_for(lambda: not virtual.playing.busy)


def pooling_stops(window: Window) -> Iterator[str]:
    window.push(PoolingScreen(window, SEED))
    settle()
    yield "pooling-empty"
    press(window, "55/80\n 38\n 41\n 47\n 36\n 44\n 90\n")
    yield "pooling-refusal"
    press(window, "40\n")
    add_virtual(window, 10_000)
    yield "pooling"
    click(window, _("Two dice"))
    press(window, "1_2_2_5_4_9_6_3_1_2_1\n 0_3_4_3_7_4_5_6_3_1_0\n")
    add_virtual(window, 10_000)
    yield "pooling-sums"
    click(window, _("Print…"))
    wait_for(lambda: not window.front.previewing.busy)
    yield "pooling-print"
    window.back()
    window.back()
