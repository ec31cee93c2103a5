"""What to say about the game on the table when another program has changed its files."""

from scc_companion.i18n import _
from scc_companion.storage.game_store import Found


def outside_news(found: Found) -> str:
    if found.deleted:
        return _("This game was deleted somewhere else. Playing on brings it back.")
    if found.displaced:
        return _("Another program replaced this game’s file. The game is kept beside it.")
    later = _("This game was changed somewhere else. This is the latest version.") if found.later else ""
    earlier = _("Another copy of this game has other scores. It is kept on the game’s page in the logbook.")
    return f"{later} {earlier if found.earlier else ''}".strip()
