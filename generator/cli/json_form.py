"""A result as JSON: the fields of the Python object."""

from __future__ import annotations

import json
import sys
from fractions import Fraction
from typing import Any


def as_json(result: object) -> str:
    # An exact chance or a tree size in a deep game can have thousands of digits.
    getattr(sys, "set_int_max_str_digits", int)(0)
    return json.dumps(_plain(result), indent=2)


def _plain(value: Any) -> Any:
    if isinstance(value, Fraction):
        return str(value)
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif hasattr(value, "__dataclass_fields__"):
        value = vars(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value
