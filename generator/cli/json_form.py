"""A result as JSON: the fields of the Python object."""

from __future__ import annotations

import json
import sys
from dataclasses import fields, is_dataclass
from typing import Any


def as_json(result: object) -> str:
    # An exact chance or a tree size in a deep game can have thousands of digits.
    getattr(sys, "set_int_max_str_digits", int)(0)
    return json.dumps(plain(result), indent=2)


def plain(value: Any) -> Any:
    if hasattr(value, "denominator") and not isinstance(value, int):
        return str(value)
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif is_dataclass(value):
        value = {
            it.name: getattr(value, it.name)
            for it in fields(value)
            if it.metadata.get("json", True)
        }
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return list(map(plain, value)) if isinstance(value, tuple | list) else value
