"""Shows content for the `content` commands: what a pack holds, and one of the game's entries as TOML."""

import json

from greenhack_tui.content_packs import (
    merging,
)
from greenhack_tui.content_packs.faults import likely, shown
from greenhack_tui.content_packs.headings import CHANGED_ONLY, FIXED_FIELDS, OPEN, kind_of_heading
from greenhack_tui.content_packs.loading import content_with, installed_tables
from greenhack_tui.content_packs.type_checks import slug
from greenhack_tui.model.errors import ContentError


def contents(brought: str) -> str:
    """Summarises checked content in one line: a count of each kind, and the game's own entries that it changes."""
    tables, content = json.loads(brought), content_with(brought)
    replaced, counts = tables.pop(merging.REPLACED, []), []
    for kind in (each for each in tables if each != "adventure"):
        changed = [key for key in tables[kind] if key in installed_tables()[kind] and [kind, key] not in replaced]
        changes = f" (changing the game's {' '.join(changed)})" if changed and kind in OPEN else ""
        counts.append(f"{kind} {len(tables[kind])}{changes}")
    if adventure := content.adventure:
        rooms = sum(len(level.rooms) for level in adventure.levels)
        aim = f"a debt of {content.delve.debt}" if adventure.has_debt else "a goal"
        counts.append(f"levels {len(adventure.levels)}, rooms {rooms}, {aim} by day {content.delve.days}")
    return ", ".join(counts) or "it is empty"


def as_toml(kind: str, key: str) -> str:
    """Returns an installed entry as TOML, for a pack to start from."""
    import tomlkit

    tables, kinds, kind, key = installed_tables(), (*OPEN, *CHANGED_ONLY), kind_of_heading(kind), slug(key)
    if kind not in kinds:
        raise ContentError(f"A pack has no {shown(kind)}. {likely(kind, kinds)}")
    if kind != "delve" and key not in tables[kind]:
        raise ContentError(f"Give the id of one of the {kind}. {likely(key, tables[kind])}")
    fixed = FIXED_FIELDS.get(kind, ())
    entry = tables[kind] if kind == "delve" else tables[kind][key]
    entry = {name: each for name, each in entry.items() if name not in fixed} if fixed else entry
    return tomlkit.dumps({kind: entry if kind == "delve" else {key: entry}})
