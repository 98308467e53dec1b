"""Whether what one record allows in a save can be read under another."""

import re

from greenhack_tui.store.migrations import Migration
from tests.store import record

COMMAND = "python -m tests.store.make_samples"
_WORD = re.compile(r"\w+")


def _changes(where, old, new, old_values, new_values, compared):
    """Classes are paired by where they are used, since their names are not stored."""
    for name in new.keys() - old.keys():
        if " = " not in new[name]:
            yield f"{where}.{name} is new and has no default"
    for name, spelling in old.items():
        if name not in new:
            yield f"{where}.{name} has gone"
            continue
        (was, _, old_default), (now, _, new_default) = spelling.partition(" = "), new[name].partition(" = ")
        if old_default and old_default != new_default:
            yield f"{where}.{name} had the default {old_default}, and has {new_default or 'none'}"
        widened = now if was.endswith(" | None") else now.removesuffix(" | None")
        if _outline(was, old_values) != _outline(widened, new_values):
            yield f"{where}.{name} was {was}, and is {now}"
            continue
        for pair in zip(_WORD.findall(was), _WORD.findall(widened), strict=True):
            if pair[0] in old_values and pair not in compared:
                compared.add(pair)
                inner = old_values[pair[0]], new_values[pair[1]]
                yield from _changes(f"{where} > {pair[0]}", *inner, old_values, new_values, compared)


def _outline(spelling, values):
    return _WORD.sub(lambda word: "#" if word[0] in values else word[0], spelling)


def _broken(old, new):
    """Each fault, with the event or card whose upgrade would have to mend it."""
    for group in ("events", "cards"):
        for name, shape in old[group].items():
            if name not in new[group]:
                yield name, f"{name} has gone"
            else:
                for fault in _changes(name, shape, new[group][name], old["values"], new["values"], set()):
                    yield name, fault
    values = old["pack values"], new["pack values"]
    for fault in _changes("GameSetUp > packs", old["packs"], new["packs"], *values, set()):
        yield "GameSetUp", fault


def breaks(old, new, migration):
    faults = [fault for name, fault in _broken(old["shapes"], new["shapes"]) if name not in migration.upgrades]
    renamed = {(each.kind, each.old): each.new for each in migration.renamed}
    for kind, keys in old["ids"].items():
        left = set(new["ids"].get(kind, ()))
        faults += [f"the id {key} has gone from {kind}" for key in keys if renamed.get((kind, key), key) not in left]
    return faults


def what_breaks(saves, present, migrations):
    """What to tell the developer, or nothing. Each recorded format is held against the one after it."""
    folders = [saves / f"format-{number}" for number in range(1, len(migrations) + 2)]
    if missing := [folder.name for folder in folders[:-1] if not folder.exists()]:
        return f"saves/{missing[0]} is missing. Restore it."
    records = [record.read(folder) for folder in folders if folder.exists()]
    steps = zip(records, [*records[1:], present], [*migrations, Migration()], strict=False)
    for number, step in enumerate(steps, 1):
        if faults := breaks(*step):
            mend = "Cover it in the Migration from that format" if migrations[number - 1 :] else "Add a Migration"
            return "\n  ".join([f"Saves of format {number} would no longer open whole:", *faults]) + (
                f"\n{mend} in greenhack_tui/store/migrations.py, or undo the change. docs/saves.md says how."
            )
    return ""


def what_is_unrecorded(saves, present, migrations):
    folder = saves / f"format-{len(migrations) + 1}"
    if not folder.exists():
        return f"{folder.name} has no samples and no record. Run `{COMMAND}`, and commit them."
    if record.read(folder) != present:
        return f"Old saves still open, but something new is not yet guarded. Run `{COMMAND} --add`, and commit it."
    return ""
