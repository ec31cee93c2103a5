"""The set-up script names a system that is too old before it downloads anything."""

import pytest

from scripts import run


@pytest.fixture
def set_up(monkeypatch, tmp_path):
    def attempt(system, version, library="glibc", bits=64):
        with monkeypatch.context() as patch:
            patch.setattr(run, "VENV", tmp_path)
            patch.setattr(run, "succeeds", lambda *command: "pip" not in command)
            patch.setattr(run.platform, "libc_ver", lambda: (library, version))
            patch.setattr(run.subprocess, "check_output", lambda *_, **__: f"{version}\n")
            patch.setattr(run.sys, "platform", system)
            patch.setattr(run.sys, "maxsize", 2 ** (bits - 1) - 1)
            with pytest.raises(SystemExit) as refusal:
                run.install(testing=False)
        return str(refusal.value)

    return attempt


@pytest.mark.parametrize(
    ("computer", "needed", "found"),
    [
        (("darwin", "13.7.1"), "macOS 14", "macOS 13.7.1"),
        (("linux", "2.31"), "glibc 2.34", "glibc 2.31"),
        (("linux", "2.9"), "glibc 2.34", "glibc 2.9"),
        (("linux", "", ""), "glibc 2.34", "another C library"),
        (("win32", "", "", 32), "64-bit", "32-bit"),
    ],
)
def test_an_old_system_is_named_and_the_connection_is_not_blamed(set_up, computer, needed, found):
    said = set_up(*computer)
    assert needed in said and found in said and "connection" not in said


@pytest.mark.parametrize(
    "computer", [("darwin", "14.0"), ("darwin", "26.1"), ("linux", "2.34"), ("linux", "2.41"), ("win32", "")]
)
def test_a_recent_system_goes_on_to_download(set_up, computer):
    assert "connection" in set_up(*computer)


def test_without_the_dice_reader_it_says_why_and_another_python_starts_anew(monkeypatch, tmp_path, capsys):
    commands = []

    def succeeds(*command):
        commands.append(command)
        return not (run.READER in command and run.VERSION == "3.15")

    def set_up(version):
        commands.clear()
        monkeypatch.setattr(run, "VERSION", version)
        run.install(testing=False)
        return capsys.readouterr().out

    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path)
    monkeypatch.setattr(run, "unsupported", lambda: "")
    monkeypatch.setattr(run, "succeeds", succeeds)
    said = set_up("3.15")
    assert "onnxruntime" in said and "Python 3.15" in said and "Python 3.13" in said
    assert (set_up("3.15"), commands) == ("", [])
    assert "camera" not in set_up("3.13") and "--clear" in commands[0]
    assert (set_up("3.15"), commands) == ("", [])  # The camera is kept.
