"""Short names for texts."""

from __future__ import annotations

import re
from hashlib import blake2s

#: A slug has at most this many characters.
LONGEST = 48
_WORD = re.compile("[A-Za-z0-9]+")


def slug(text: str) -> str:
    """Return a text's ASCII letters and digits in lower case, with `_` between words."""
    return "_".join(_WORD.findall(text)).lower()[:LONGEST].strip("_")


def digest(text: str) -> str:
    """Return a hash of a text as 16 hexadecimal digits, the same in every process."""
    return blake2s(text.encode(errors="surrogatepass"), digest_size=8).hexdigest()
