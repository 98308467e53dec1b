"""The layout of a save file."""

import zlib

APPLICATION_ID = 0x4772486B
SUFFIX = ".greenhack"
PAGE_BYTES = 4096

SNAPSHOTS = """snapshots (
    part TEXT NOT NULL, seq INTEGER NOT NULL, data BLOB NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (part, seq)
)"""
TABLES = f"""
PRAGMA page_size = {PAGE_BYTES};
PRAGMA application_id = {APPLICATION_ID};
CREATE TABLE events (
    seq INTEGER PRIMARY KEY, action INTEGER NOT NULL, seen INTEGER NOT NULL, type TEXT NOT NULL, data TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE {SNAPSHOTS};
CREATE TABLE summary (id INTEGER PRIMARY KEY, data TEXT NOT NULL);
"""
CORE = "core"
"""The snapshot of all but the present site's levels and the other sites, which each have their own."""
CONTENTS = "contents"
"""Those others, in order, each with the event at which it was last written."""
SITE = "site/"
SHAPE = "shape/"
"""An empty part, named for the format and the shape of State that the snapshot was taken under."""


def snapshot_row(part: str, seq: int, text: str) -> tuple[str, int, bytes, int]:
    data = zlib.compress(text.encode(), 1)
    return part, seq, data, checksum(part, seq, data)


def checksum(part: str, seq: int, data: bytes) -> int:
    return zlib.crc32(data, zlib.crc32(f"{part}|{seq}".encode()))


RUN_OF_EVENTS = """
SELECT CAST(coalesce(group_concat(type || data, ''), '') AS BLOB), coalesce(sum(seq * (2 * action + seen + 1)), 0)
FROM events WHERE seq > ? AND seq <= ?
"""
"""What `run_on` takes, for many rows at once. SQLite does not promise their order, so a mismatch proves nothing."""


def run_on(previous: int, text: bytes, numbers: int) -> int:
    """Continues a checksum over more events, so that a row that is changed, moved or missing shows.

    It is a CRC of the text under a sum of the numbers, which SQLite can work out for a whole run of rows.
    """
    total, crc = divmod(previous, 2**32)
    return (total + numbers) % 2**31 * 2**32 + zlib.crc32(text, crc)


def event_checksum(previous: int, seq: int, action: int, seen: int, name: str, data: str) -> int:
    return run_on(previous, f"{name}{data}".encode(), seq * (2 * action + seen + 1))
