"""Reading and rewriting JSON that somebody has edited, so that one wrong value costs only itself."""

import contextlib
import os
from pathlib import Path
from typing import Any, get_args, get_origin

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from scc_companion.game import GameFileError
from scc_companion.game.saved import read_json
from scc_companion.storage.files import numbered, replacing


def lenient_document(data: bytes, newest: int, dropped: list[object]) -> dict[str, Any] | None:
    """A file's JSON without its format, also where only that number is at fault. None if it is no JSON."""
    try:
        document = read_json(data, dict[str, Any], newest)
    except GameFileError as problem:
        dropped.append(problem)
        try:
            document = msgspec.json.decode(data, type=dict[str, Any])
        except (ValueError, RecursionError):
            return None
    document.pop("format", None)
    return document


def salvage(value: object, kind: Any, dropped: list[object]) -> Any:
    """As much of ``value`` as is a ``kind``. The parts that are not are added to ``dropped``.

    Case, stray spaces and quotes round a number are forgiven, and unknown fields are passed over.
    Raises ``ValueError`` if nothing is left.
    """
    for spelling in (value, value.strip().lower()) if isinstance(value, str) else (value,):
        with contextlib.suppress(ValueError):
            return msgspec.convert(spelling, kind, strict=False)
    origin, inner = get_origin(kind), get_args(kind)
    if isinstance(value, dict) and origin is dict:
        return _parts(value, inner[1], dropped)
    if isinstance(value, list) and origin is tuple and inner[-1] is ...:
        return tuple(_parts(dict(enumerate(value)), inner[0], dropped).values())
    if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Struct):
        return kind(**fields_of(value, kind, dropped))
    raise ValueError(kind)


def fields_of(value: dict[str, Any], kind: type[Struct], dropped: list[object]) -> dict[str, Any]:
    """The fields in ``value`` that ``kind`` accepts. Raises ``ValueError`` if a required one is not there."""
    good: dict[str, Any] = {}
    for field in msgspec.structs.fields(kind):
        if field.name in value:
            try:
                more = {**good, field.name: salvage(value[field.name], field.type, dropped)}
                kind(**more)
                good = more
            except ValueError:
                dropped.append(value[field.name])
        if field.required and field.name not in good:
            raise ValueError(field.name)
    return good


def _parts(values: dict[Any, object], kind: Any, dropped: list[object]) -> dict[Any, Any]:
    good = {}
    for key, value in values.items():
        try:
            good[key] = salvage(value, kind, dropped)
        except ValueError:
            dropped.append(value)
    return good


def with_unknown(value: object, stored: object) -> Any:
    """``value`` as JSON, with the fields of ``stored``, its earlier JSON, that this release does not know."""
    plain = msgspec.to_builtins(value)
    if isinstance(value, tuple) and isinstance(stored, list):
        # Players are the only list of structs, and are told apart by name.
        named = {str(one.get("name")): one for one in stored if isinstance(one, dict)}
        return [with_unknown(one, named.get(getattr(one, "name", ""))) for one in value]
    if not (isinstance(value, Struct | dict) and isinstance(stored, dict)):
        return plain
    parts = value if isinstance(value, dict) else asdict(value)
    unknown = {} if isinstance(value, dict) else {key: stored[key] for key in stored if key not in parts}
    return {key: with_unknown(parts[key], stored.get(key)) for key in plain} | unknown


def write_document(path: Path, data: bytes, keep_original: bool) -> None:
    """Write JSON, indented. A damaged original may be a newer version's, or easy to mend."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(msgspec.json.format(data) + b"\n")
        file.flush()
        if keep_original and path.exists():
            copies = numbered(path.with_suffix(".unreadable.json"))
            path.replace(next(copy for copy in copies if not os.path.lexists(copy)))
