import os
import shlex

import pytest

from scc_companion import cli


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line):
        arguments = shlex.split(line.replace(os.sep, "/"))  # To shlex, a backslash is an escape.
        return cli.main(["--data-dir", "data", *arguments]), capsys.readouterr().err

    return run
