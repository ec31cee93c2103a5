import shlex

import pytest

from scc_companion import cli


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda line: (cli.main(["--data-dir", "data", *shlex.split(line)]), capsys.readouterr().err)
