"""How the voyage joins the scorekeeper. Its screens are imported when first opened."""

from functools import partial

from scc_companion.game import Player, Rules
from scc_companion.i18n import _
from scc_companion.people.stored import people_in
from scc_companion.storage.store import Store
from scc_companion.table.actions import GameChoice
from scc_companion.ui.services.screen import Link, Screen, ScreenName, Shell
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.progress import ISLAND_KEYS, VOYAGES
from scc_companion.voyage.quick_game import QuickOpen, QuickStart
from scc_companion.voyage.sentences import islander_name, islander_picture
from scc_companion.voyage.voyagers import progress_of, voyager_of, voyagers_in


def join(store: Store) -> None:
    """Ships wear what the voyage has earned them, and islanders have their own portraits."""
    store.open(VOYAGES)
    look.outfit_of = lambda name: progress_of(store, name).outfit
    look.portrait_of = lambda name: next(
        (islander_picture(key) for key in ISLAND_KEYS if islander_name(key) == name), None
    )


def links(shell: Shell, screen: ScreenName) -> list[Link]:
    if screen == "setup":
        return [Link(_("The voyage, for a child alone"), "voyage", partial(open_door, shell))]
    return [
        Link(_("Learn to play"), "hand", partial(learn, shell)),
        Link(_("The voyage"), "voyage", partial(open_door, shell)),
    ]


def voyagers(store: Store) -> list[Player]:
    return [voyager_of(name, people_in(store)) for name in voyagers_in(store)]


def table_screen(shell: Shell, choice: GameChoice | None) -> Screen | None:
    """The screen for the game on the table, if that is a quick game."""
    if not isinstance(choice, QuickStart | QuickOpen):
        return None
    from scc_companion.voyage.ui.tables import QuickGame

    return QuickGame(shell, partial(open_door, shell))


def reopen(shell: Shell, place: tuple[str, ...]) -> None:
    """Open the screen with this bookmark, unless its game or its voyager is gone."""
    key = people_in(shell.store).key
    match place:
        case ("quick game", game) if game == shell.host.name:
            shell.start(QuickOpen(game))
        case ("map", name, *further) if key(name) in map(key, voyagers_in(shell.store)):
            from scc_companion.voyage.ui.map_screen import MapScreen

            shell.push(sea := MapScreen(shell, name))
            sea.reopen(further)


def open_door(shell: Shell) -> None:
    from scc_companion.voyage.ui.door import DoorScreen

    shell.open(DoorScreen)


def learn(shell: Shell, rules: Rules | None = None) -> None:
    from scc_companion.voyage.ui.tables import TutorialScreen

    rules = rules or shell.chosen_table().rules
    shell.close_screens()
    shell.push(TutorialScreen(shell, rules))
