"""A tmpfs that can be filled. Mounting one needs root."""

import errno
import subprocess
from contextlib import contextmanager

from tests.ssh.host import until

MEGABYTES = 4


class NoDisk(Exception):
    """The tmpfs could not be mounted."""


@contextmanager
def mounted(disk):
    disk.mkdir(parents=True)
    command = ["mount", "-t", "tmpfs", "-o", f"size={MEGABYTES}m", "tmpfs", disk]
    mounting = subprocess.run(command, capture_output=True, text=True)
    if mounting.returncode:
        raise NoDisk(mounting.stderr.strip())
    try:
        yield
    finally:
        subprocess.run(["umount", disk], check=True)


@contextmanager
def filled(disk, folder):
    """Leaves no room on the disk. `folder` holds the save that is being played."""
    # Emptying the journal would give some room back.
    until(lambda: not any(journal.stat().st_size for journal in folder.glob("*-wal")))
    try:
        (disk / "ballast").write_bytes(bytes(2 * MEGABYTES << 20))
    except OSError as error:
        assert error.errno == errno.ENOSPC
    try:
        yield
    finally:
        (disk / "ballast").unlink()
