import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, Game
from scc_companion.table.actions import Start
from scripts.headless import headless_host


@pytest.fixture
def sit(tmp_path):
    """Starts a game on a host that has no window."""

    def sit(rules=FAMILY, players=("Ann", "Bo", "Cy"), **fields):
        host = headless_host(tmp_path)
        host.act(Start(replace(Game.new(rules, players), **fields)))
        return host

    return sit
