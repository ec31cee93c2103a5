import pytest

from scripts.sync_simulation import run
from tests.cases import first_quick


@pytest.mark.parametrize("seed", first_quick(4, range(25)))
def test_two_synced_computers_agree_and_lose_nothing(seed):
    assert run(seed) == []
