"""The server's own key, and those of its players."""

import os
import re
from hashlib import sha256
from pathlib import Path

import asyncssh

from greenhack_tui.model.errors import GreenhackError

_LARGEST_LIST = 2_000_000
_KEY = re.compile(r"\sAAAA[\w+/]{40}")


def player_id(key: asyncssh.SSHKey) -> str:
    return sha256(key.public_data).hexdigest()[:32]


def host_key(path: Path) -> asyncssh.SSHKey:
    """It is made on the first run."""
    try:
        if not path.exists():
            draft = path.with_suffix(".new")
            with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            draft.rename(path)
        return asyncssh.read_private_key(path)
    except (OSError, asyncssh.KeyImportError) as error:
        raise GreenhackError(f"The host key {path} cannot be used: {getattr(error, 'strerror', error)}.") from error


def invited(path: Path) -> set[str]:
    """The ids in a file of public keys, one a line. Options are refused, since they would not be honoured."""
    try:
        if path.stat().st_size > _LARGEST_LIST:
            raise GreenhackError(f"{path} is over {_LARGEST_LIST} bytes long.")
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except OSError as error:
        raise GreenhackError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeError as error:
        raise GreenhackError(f"{path} is not UTF-8 text. Save it as that.") from error
    ids = set()
    for number, line in enumerate(lines, 1):
        if (words := line.split()) and not words[0].startswith("#"):
            if "PRIVATE KEY-" in line or line.startswith("PuTTY-User-Key-File"):
                raise GreenhackError(f"{path}, line {number}: this is a private key. Give the .pub file beside it.")
            if len(_KEY.findall(line)) > 1:
                raise GreenhackError(f"{path}, line {number}: there are two keys here. Give each its own line.")
            try:
                ids.add(player_id(asyncssh.import_public_key(" ".join(words[:2]))))
            except (asyncssh.KeyImportError, ValueError) as error:
                raise GreenhackError(
                    f"{path}, line {number}: this is not a public key. Give the one line of a .pub file, "
                    "with no options before it."
                ) from error
    return ids
