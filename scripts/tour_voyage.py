"""The voyage's part of the tour, and a child who goes where the hand points."""

from collections.abc import Iterator

from scc_companion.app.voyage import open_door
from scc_companion.app.window import Window
from scc_companion.i18n import _
from scc_companion.people.sentences import avatar_name
from scc_companion.table.actions import Enter
from scc_companion.table.visible import Phase
from scc_companion.voyage.progress import ISLAND_KEYS, IslandKey
from scc_companion.voyage.quick_game import quick_start
from scc_companion.voyage.ui.island import IslandScreen
from scc_companion.voyage.visit import Stage, Visit
from scc_companion.voyage.voyagers import change_progress
from scripts.user import click, settle, wait_for

SEED = 5


def land(window: Window, name: str, key: IslandKey, seed: int = SEED) -> IslandScreen:
    """As **Set sail** does, but with the same riddles and dice every time."""
    window.push(IslandScreen(window, Visit(window.store, window.host.runtime, name, key, seed)))
    settle()
    return window.front


def move(window: Window) -> None:
    """One move at an island's table: a right answer, or else the last button with a ring."""
    island = window.front
    table = island.inner
    if table.view.visible.player.computer:
        table.host.act(Enter())
    wait_for(lambda: island.inner is not table or any(hand.target for hand in table.pointers))
    if island.inner is not table:
        return
    visible, panel = table.view.visible, table.turn_panel
    target = [hand.target for hand in table.pointers if hand.target][-1]
    if target is panel.scores:
        target = panel.scores.buttons[sum(visible.hand.cargo)]
    elif visible.phase is Phase.FIND and not table.view.tutorial:
        wanted = visible.crew[visible.hand.aboard]
        target = (
            panel.tray.dice[visible.loose.index(wanted)] if wanted in visible.loose else panel.controls.go
        )
    click(window, target)


def voyage_stops(window: Window, name: str) -> Iterator[str]:
    open_door(window)
    yield "voyage-door"
    click(window, _("A new sailor"))
    click(window, avatar_name("octopus"))
    yield "voyage-avatar"
    window.front.field.setText(name)
    click(window, _("Next"))
    island = land(window, name, "lesson")
    move(window)
    yield "voyage-lesson"
    window.back()
    for key, won in zip(ISLAND_KEYS, (True, False, True), strict=False):
        fields = {"played": True, "won": won, "solved": (0, 1, 2)}
        change_progress(
            window.store, name, lambda had, key=key, fields=fields: had.with_island(key, **fields)
        )
    window.front.enter()
    yield "voyage"
    island = land(window, name, "holding")
    yield "voyage-idea"
    island.visit.begin(Stage.RIDDLES)
    yield "voyage-riddle"
    click(window, island.inner.options[island.visit.riddle.correct])
    yield "voyage-answer"
    island.visit.begin(Stage.GAME)
    settle()
    for _move in range(3):
        move(window)
    yield "voyage-game"
    while island.visit.stage is Stage.GAME:
        move(window)
    yield "voyage-result"
    click(window, _("Next"))
    click(window, window.front.purse)
    yield "voyage-wardrobe"
    window.start(quick_start(window.store, window.settings.table))
    yield "quick-game"
