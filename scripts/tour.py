"""A walk through every screen of the real window, for the screenshots and for the tests."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.app.voyage import learn
from scc_companion.app.window import Window
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.storage.settings import ChildTasks, Table
from scc_companion.table.actions import Go, Score, Seen, SetWay, StartAt, Undo
from scc_companion.ui.screens.logbook.game_screen import GameScreen
from scc_companion.ui.screens.logbook.people import PersonButton
from scc_companion.ui.screens.setup.champions import Podium
from scripts.samples import fill_logbook, played
from scripts.tour_teaching import pooling_stops
from scripts.tour_voyage import voyage_stops
from scripts.user import after_a_pause, click, open_past_game, press, run_command, settle, start, wait_for

SEED = 47


def tour(window: Window, names: list[str], rounds: int = FAMILY.rounds) -> Iterator[str]:
    """Put the window in one state after another, and name each."""
    for stop in _stops(window, names, replace(FAMILY, rounds=rounds)):
        settle()
        yield stop


def _stops(window: Window, names: list[str], rules: Rules) -> Iterator[str]:
    window.remember(replace(window.settings, motion="reduced", muted=False, pace="slow"))
    yield "first-launch"
    window.start(StartAt(Table(tuple(map(Player, names)), rules)))
    run_command(window, "new")
    yield "setup"
    window.front.roster.rows[0].unfold.click()
    window.front.rules.unfold.click()
    QTest.qWait(60)
    yield "house-rules"
    window.store.logbook.path(window.host.name).unlink()
    fill_logbook(window.store.logbook.data_dir, 14, names, each_evening=3)
    window.front.roster.rows[0].unfold.click()
    window.front.rules.unfold.click()
    window.refresh()
    wait_for(lambda: window.front.findChild(Podium) or len(names) == 1)  # One person only practises.
    yield "champions"
    yield from _table(window, names, rules)
    yield from _child_with_tasks(window, names)
    yield from _camera(window)
    yield from _logbook(window)
    yield from _print_shop(window, names)
    run_command(window, "help")
    yield "help"
    click(window, _("About"))
    yield "about"
    run_command(window, "settings")
    QTest.qWait(100)
    yield "settings"
    learn(window, FAMILY)
    press(window, "_")
    yield "lesson"
    yield from pooling_stops(window)
    window.stack.drop(keep=1)
    yield from voyage_stops(window, names[0])


def _table(window: Window, names: list[str], rules: Rules) -> Iterator[str]:
    begun = played(rules, names, SEED, 2 * len(names) + (len(names) > 1))
    start(window, replace(begun, coach=True, started=None))  # With its time it would be the finale's game.
    press(window, "65132 3")
    yield "table"
    press(window, "21 331")
    yield "sunk"
    press(window, "\n 65462 <")
    wait_for(lambda: window.front.coach.figures.text())
    yield "treasure"
    click(window, window.front.board.cells[1, 0])
    yield "correction"
    press(window, "\x1b")
    after_a_pause(window, "65413_")
    yield "question"
    press(window, "a")
    window.host.act(Go())
    # The table has had its answer, so the same doubt now brings only an offer and a mark.
    after_a_pause(window, "65462_65413_")
    yield "offer"
    click(window, window.front.board.cells[max(window.host.view.marked)])
    yield "marked-turn"
    press(window, "\x1b")
    window.host.act(SetWay("scores"))
    press(window, "9")
    yield "scores"
    window.host.act(SetWay("dice"))
    window.host.act(Seen((6, 5, 4, 2, 3), frozenset([3])))
    yield "unsure-die"
    window.host.act(Undo())
    run_command(window, "players")
    yield "players"
    match = played(
        MATCH, [*names[:11], Player(level_name("bosun"), computer="bosun")], 4, len(names[:11]) + 1
    )
    start(window, replace(match.roll(6, 5, 4, 6, 2).hold(6), dice="virtual", coach=True))
    click(window, window.front.coach.more)
    wait_for(lambda: window.front.coach.figures.text())
    yield "match"
    start(window, Game.new(replace(rules, rounds=1), names).skip())
    while not window.host.game.over:
        window.host.act(Score(7))
    wait_for(lambda: not _working(window))
    yield "missed-turn"
    start(window, played(rules, names, SEED))
    wait_for(lambda: not _working(window))
    yield "finale"
    window.push(GameScreen(window, window.host.name, window.host.game, (), print))
    click(window, _("Review"))
    wait_for(lambda: window.front.chart.plot)
    yield "review"
    window.back()
    window.back()
    wait_for(lambda: not _working(window))
    click(window, _("Prizes for all"))
    wait_for(lambda: window.front.evening)
    yield "prize"
    click(window, _("Show all"))
    yield "champion"
    window.back()
    click(window, _("Scores"))
    yield "final-scores"


def _working(window: Window) -> bool:
    labels = window.findChildren(QLabel)
    return any(label.isVisible() and label.text() == _("Working it out…") for label in labels)


def _camera(window: Window) -> Iterator[str]:
    try:
        import PySide6.QtMultimedia  # noqa: F401 (it needs libraries that a system may lack)
    except ImportError:
        return
    window.show_screen("camera")
    wait_for(lambda: not window.front._again.isHidden())
    yield "camera"


def _child_with_tasks(window: Window, names: list[str]) -> Iterator[str]:
    window.remember(window.settings.with_child_tasks(names[0], ChildTasks(finds=True, adds=True)))
    start(window, played(FAMILY, names, 21, len(names)))
    press(window, "43655 5")
    yield "finding"
    press(window, "654 7")
    wait_for(lambda: any(die.look.counting == (5, 2) for die in window.front.turn_panel.places.cargo.dice))
    yield "adding"


def _logbook(window: Window) -> Iterator[str]:
    run_command(window, "logbook")
    logbook = window.front
    wait_for(lambda: logbook.statistics)
    yield "logbook"
    click(window, logbook.tabs.buttons["players"])
    wait_for(lambda: logbook.findChild(PersonButton))
    yield "records"
    click(window, logbook.findChild(PersonButton))
    wait_for(lambda: window.front.profile)
    yield "person"
    click(window, _("Rename or merge"))
    yield "rename"
    window.back()
    wait_for(lambda: logbook.statistics)
    click(window, logbook.tabs.buttons["dice"])
    yield "fair-dice"
    click(window, logbook.tabs.buttons["games"])
    click(window, _("Type in a paper game"))
    press(window, "7\nx\n12\n9\nx\n5\n 8\n8\n-\n4")
    yield "paper-game"
    window.back()
    wait_for(lambda: logbook.statistics)
    open_past_game(window, next(name for name in window.store.names() if window.store.read(name).over))
    yield "past-game"
    window.back()
    click(window, _("Backup and files"))
    yield "backup"
    yield from _undone_version(window)


def _undone_version(window: Window) -> Iterator[str]:
    start(window, Game.new(FAMILY, [player.name for player in window.host.game.players]))
    for action in (Score(7), Score(9), Undo(), Undo(), Score(4)):
        window.host.act(action)
    window.push(GameScreen(window, window.host.name, window.host.game, (), print))
    window.front.versions.setCurrentIndex(1)
    yield "undone-version"


def _print_shop(window: Window, names: list[str]) -> Iterator[str]:
    run_command(window, "print")
    shop = window.front
    wait_for(lambda: all(thumbnail.image for thumbnail in shop.thumbnails.values()))
    yield "print-shop"
    shown = shop.printed
    click(window, shop.thumbnails["kit"])
    wait_for(lambda: shop.printed is not shown)
    yield "print-kit"
    click(window, shop.thumbnails["lesson-plan"])
    click(window, shop.teaching.whole_class)
    window.front.editor.setPlainText("\n".join(names))
    yield "class-names"
    click(window, _("Use these names"))
    click(window, _("Tables and levels"))
    yield "class-tables"
