import shlex

import pytest

from scc_companion import cli


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        arguments = shlex.shlex(line, posix=True)
        arguments.whitespace_split, arguments.escape, arguments.commenters = True, "", ""
        return cli.main(["--data-dir", "data", *arguments, *more]), capsys.readouterr().err

    return run
