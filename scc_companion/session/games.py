"""Which game comes to the table: a new one, a saved one, a rematch or a tie-break."""

import contextlib

from msgspec.structs import replace

from scc_companion.game import MATCH, Game, GameFileError, Player, RuleError, names, seating
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.session import actions
from scc_companion.storage.settings import Table
from scc_companion.storage.store import Store


def chosen_game(
    choice: actions.GameChoice, store: Store, name: str | None, game: Game | None
) -> tuple[str, Game]:
    """The name and the game that follow ``game``, which is called ``name``. Raises ``RuleError``."""
    match choice:
        case actions.Open(wanted):
            return wanted, store.take_up(wanted)
        case actions.Start(new):
            return store.begin(new)
        case actions.StartAt(table):
            new = table.new_game()
            store.settings = replace(store.settings, table=table)
            return store.begin(new)
        case actions.PlayComputer(table):
            return store.begin(_against_the_bosun(table))
        case actions.Rematch() if game:
            return store.begin(seating.rematch(_whole_table(game, store)))
        case actions.TieBreak() if game and name:
            return store.begin(seating.tie_break(game, name))
    raise RuleError(_("No game is on the table."))


def _against_the_bosun(table: Table) -> Game:
    person = next((one for one in table.players if not one.computer), Player(_("Sailor")))
    bosun = Player(names.unique(level_name("bosun"), [person.name]), computer="bosun", token=person.token + 1)
    return Table((person, bosun), MATCH, "virtual", table.coach).new_game()


def _whole_table(game: Game, store: Store) -> Game:
    """After a tie-break everybody plays again, not only those who tied."""
    if game.tie_break_of and game.tie_break_of in store.names():
        with contextlib.suppress(GameFileError):
            return store.read(game.tie_break_of)
    return game
