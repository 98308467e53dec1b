"""The layout of a save file."""

import zlib

APPLICATION_ID = 0x4772486B
FORMAT = 1
SUFFIX = ".greenhack"

TABLES = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE events (
    seq INTEGER PRIMARY KEY, action INTEGER NOT NULL, seen INTEGER NOT NULL, type TEXT NOT NULL, data TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE snapshots (part TEXT PRIMARY KEY, seq INTEGER NOT NULL, data TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE summary (id INTEGER PRIMARY KEY, data TEXT NOT NULL);
"""
CORE = "core"
"""The snapshot of all but the present site's levels and the other sites, which each have their own."""
CONTENTS = "contents"
"""The names of those others, in order, so that a missing one shows."""
SITE = "site/"


def checksum(*fields: object, previous: int = 0) -> int:
    """An event's runs on from the one before it, so a row that is changed, moved or missing shows."""
    return zlib.crc32("|".join(map(str, fields)).encode(), previous)


JOINED_EVENTS = """
SELECT CAST(group_concat(printf('%d|%d|%d|%s|%s', seq, action, seen, type, data), '') AS BLOB)
FROM events WHERE seq > ? AND seq <= ?
"""
"""The bytes that `checksum` is given for a run of events."""
