"""The code that lets a friend sit down at a table."""

import re
import secrets
import unicodedata

from greenhack_tui.model.errors import Refusal

_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
"""It spells no words, and has nothing that looks like 0 or 1."""
_LENGTH = 8
NO_SUCH_CODE = "No table has that code."


def _with_hyphen(characters: str) -> str:
    return f"{characters[: _LENGTH // 2]}-{characters[_LENGTH // 2 :]}"


def new_code() -> str:
    return _with_hyphen("".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH)))


def read_code(typed: str) -> str:
    """Returns a code as it is written. Case, spaces and punctuation do not matter."""
    characters = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    if len(characters) != _LENGTH:
        raise Refusal(f"A code has {_LENGTH} letters and digits, as in BXKD-7M3Q.")
    if strays := [each for each in characters if each not in _ALPHABET]:
        raise Refusal(f"No code has {strays[0]} in it.")
    return _with_hyphen(characters)
