"""Short names for texts."""

from __future__ import annotations

import re
from hashlib import blake2s

LONGEST = 48
_WORD = re.compile("[A-Za-z0-9]+")


def slug(text: str) -> str:
    return "_".join(_WORD.findall(text)).lower()[:LONGEST].strip("_")


def digest(text: str) -> str:
    return blake2s(text.encode(errors="surrogatepass"), digest_size=8).hexdigest()
