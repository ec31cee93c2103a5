import pytest

from scripts.sync_simulation import run


@pytest.mark.parametrize("seed", range(25))
def test_two_synced_computers_agree_and_lose_nothing(seed):
    assert run(seed) == []
