"""Every way in which version 1.0 let a flag be written still means that flag."""

import pytest

from scc_companion.cli.arguments import parse

SHARED = {"--data-dir": "d", "--players": "Ann", "--rules": "match", "--rounds": "2"}
RELEASED = {
    "play": SHARED | {"--dice": "virtual", "--computer": "bosun"},
    "print pad -o x": SHARED
    | {"--output": "y", "--game": "g", "--paper": "a4", "--lang": "de", "--layout": "child"}
    | {
        "--columns": "2",
        "--pages": "2",
        "--seed": "2",
        "--ink-saver": "",
        "--per-child": "",
        "--no-answers": "",
    },
    "export -o x": {"--data-dir": "d", "--output": "y"},
}


@pytest.mark.parametrize("command", RELEASED)
def test_a_shortened_flag_keeps_its_meaning(command):
    flags = RELEASED[command]
    for flag, value in flags.items():
        whole = parse(f"{command} {flag} {value}".split())
        for short in (flag[:end] for end in range(3, len(flag))):
            if sum(other.startswith(short) for other in flags) == 1:
                assert parse(f"{command} {short} {value}".split()) == whole, short
