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
