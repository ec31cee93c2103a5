"""The app rolls the dice."""

from scc_companion.i18n import _
from scc_companion.session import actions
from scc_companion.session.input.direct import DirectKeys
from scc_companion.session.input.pace import Pace
from scc_companion.session.input.way import Entry, Response, State, Way
from scc_companion.session.scene import Traits


class Virtual(Way):
    traits = Traits("virtual", "virtual", "screen")

    def __init__(self, pace: Pace) -> None:
        super().__init__(pace)
        self._keys = DirectKeys()

    @staticmethod
    def label() -> str:
        return _("Virtual dice")

    @staticmethod
    def line() -> str:
        return _("Roll them on the screen.")

    def take(self, event: actions.Input, state: State) -> Response:
        if isinstance(event, actions.Key):
            paused = self.pace.stroke("", state.now).pause > 0
            self.pace = self.pace.after("", state.now, within_roll=False)
            return Response(self._keys.take(event, state.scene.phase, paused))
        self._keys.forget()
        return Response((event,) if isinstance(event, actions.TurnAction) else ())

    def entry(self, state: State) -> Entry:
        return Entry(prompt=self._keys.prompt, can_cancel=bool(self._keys.number))
