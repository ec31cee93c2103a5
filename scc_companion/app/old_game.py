"""Saying that the game on the table is from an earlier day."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from scc_companion.i18n import _, local_time, long_date
from scc_companion.logbook.counting import LONGEST_PAUSE, played_at
from scc_companion.table.view import View
from scc_companion.ui.services.screen import Shell


def tell_if_old(shell: Shell, withdraw: Callable[[str], None]) -> None:
    """The notice is withdrawn when somebody plays on."""
    if not shell.host.name:
        return
    game = shell.store.read(shell.host.name)
    played, now = played_at(game), datetime.now(UTC)
    if not played or now - played <= LONGEST_PAUSE or local_time(played).date() == local_time(now).date():
        return
    sentence = _("This game is from {date}.").format(date=long_date(played))
    shell.notify(sentence, (_("New game…"), partial(shell.show_screen, "setup")))

    def follow(view: View | None) -> None:
        later = shell.host.game or game
        if any(not one.computer and one not in game.players for one in later.players):
            stop()
            withdraw(sentence)

    stop = shell.host.listen(follow)
