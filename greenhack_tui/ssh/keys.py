"""The server's own key, and those of its players."""

import os
import re
import stat
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import asyncssh

from greenhack_tui.model.errors import GreenhackError

_LARGEST_LIST = 2_000_000
_KEY = re.compile(r"\sAAAA[\w+/]{40}")
_ID = re.compile(r"[0-9a-f]{32}")
_BEGIN, _END = "---- BEGIN SSH2 PUBLIC KEY ----", "---- END SSH2 PUBLIC KEY ----"
"""The lines around a key as PuTTYgen saves it (RFC 4716)."""


def player_id(key: asyncssh.SSHKey) -> str:
    return sha256(key.public_data).hexdigest()[:32]


def is_player_id(name: str) -> bool:
    return bool(_ID.fullmatch(name))


def host_key(path: Path) -> asyncssh.SSHKey:
    """Reads the server's private key, making it on the first run."""
    try:
        if not path.exists():
            draft = path.with_suffix(".new")
            with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            draft.rename(path)
        return asyncssh.read_private_key(path)
    except (OSError, asyncssh.KeyImportError) as error:
        raise GreenhackError(f"The host key {path} cannot be used: {getattr(error, 'strerror', error)}.") from error


def _read_list(path: Path) -> str:
    try:
        # A device or a pipe has no size, may never end, and cannot be read again.
        if not stat.S_ISREG((status := path.stat()).st_mode):
            raise GreenhackError(f"{path} is not an ordinary file. Give a text file of public keys.")
        if status.st_size > _LARGEST_LIST:
            raise GreenhackError(f"{path} is over {_LARGEST_LIST} bytes long.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise GreenhackError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeError as error:
        raise GreenhackError(f"{path} is not UTF-8 text. Save it as that.") from error


def _entries(path: Path) -> Iterator[tuple[int, str]]:
    """Yields the text of each key in a list, with the number of the line that it starts on."""
    lines = enumerate((line.strip() for line in _read_list(path).splitlines()), 1)
    for number, line in lines:
        if not line or line.startswith("#"):
            continue
        if "PRIVATE KEY-" in line or "PRIVATE KEY -" in line or line.startswith("PuTTY-User-Key-File"):
            raise GreenhackError(f"{path}, line {number}: this is a private key. Give the .pub file beside it.")
        if len(_KEY.findall(line)) > 1:
            raise GreenhackError(f"{path}, line {number}: there are two keys here. Give each its own line.")
        if line != _BEGIN:
            yield number, " ".join(line.split()[:2])
            continue
        block = [line]
        while block[-1] != _END:
            _, line = next(lines, (0, _BEGIN))
            if line == _BEGIN:
                raise GreenhackError(f"{path}, line {number}: this key has no line that says {_END}")
            block.append(line)
        yield number, "\n".join(block)


def invited(path: Path) -> set[str]:
    """Returns the player ids in a file of public keys. Options are refused, since they would not be honoured."""
    ids = set()
    for number, text in _entries(path):
        try:
            ids.add(player_id(asyncssh.import_public_key(text.encode())))
        except (asyncssh.KeyImportError, ValueError) as error:
            raise GreenhackError(
                f"{path}, line {number}: this is not a public key. Give what a .pub file holds, "
                "with no options before it."
            ) from error
    return ids
