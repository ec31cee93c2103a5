"""The app rolls the dice."""

from scc_companion.i18n import _
from scc_companion.table import actions
from scc_companion.table.input.direct import DirectKeys
from scc_companion.table.input.rhythm import Rhythm
from scc_companion.table.input.way import Entry, Response, Snapshot, Way
from scc_companion.table.visible import Traits


class Virtual(Way):
    traits = Traits("virtual", "virtual", "screen")

    def __init__(self, rhythm: Rhythm) -> None:
        super().__init__(rhythm)
        self._keys = DirectKeys()

    @staticmethod
    def label() -> str:
        return _("Virtual dice")

    @staticmethod
    def line() -> str:
        return _("No dice needed. Roll them on the screen.")

    def take(self, event: actions.Input, snapshot: Snapshot) -> Response:
        if isinstance(event, actions.Key):
            paused = self.rhythm.stroke("", snapshot.now).pause > 0
            self.rhythm = self.rhythm.after("", snapshot.now, within_roll=False)
            return Response(self._keys.take(event, snapshot.visible.phase, paused))
        self._keys.forget()
        return Response((event,) if isinstance(event, actions.TurnAction) else ())

    def entry(self, snapshot: Snapshot) -> Entry:
        return Entry(prompt=self._keys.prompt, can_cancel=bool(self._keys.number))
