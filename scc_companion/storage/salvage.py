"""Reading JSON that somebody has edited, so that one wrong value costs only itself."""

import contextlib
from typing import Any, get_args, get_origin

import msgspec
from msgspec import Struct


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
    if isinstance(value, list) and (origin is frozenset or (origin is tuple and inner[-1] is ...)):
        return origin(_parts(dict(enumerate(value)), inner[0], dropped).values())
    if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Struct):
        return kind(**_fields_of(value, kind, dropped))
    raise ValueError(kind)


def _fields_of(value: dict[str, Any], kind: type[Struct], dropped: list[object]) -> dict[str, Any]:
    """The fields in ``value`` that ``kind`` accepts. Raises ``ValueError`` if a required one is not there."""
    good: dict[str, Any] = {}
    fields = msgspec.structs.fields(kind)
    for field in fields:
        if field.name in value:
            try:
                more = {**good, field.name: salvage(value[field.name], field.type, dropped)}
                if all(one.name in more for one in fields if one.required):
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
