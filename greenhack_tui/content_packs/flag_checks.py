"""Checks that each flag is both set and read."""

from collections.abc import Collection, Iterator

from greenhack_tui.content_packs.faults import closest
from greenhack_tui.content_packs.scripts import Entry, Script, StoryFault
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.plots import ACT, INSTALMENT, PAID_AHEAD, plot_flag
from greenhack_tui.model.needs import needs_in
from greenhack_tui.rules import masters
from greenhack_tui.rules.scenes.needs import FLAG


def _conditions_in(content: Content, scripts: Collection[Script]) -> list[tuple[Entry, str, str]]:
    """Lists the entry, field and text of all conditions that may name a flag."""
    conditions = [(script.entry, *each) for script in scripts for each in script.conditions()]
    counted = [(script.entry, path, choice) for script in scripts for path, choice in script.choices()]
    conditions += [(entry, f"{path}dc_plus", choice.dc_plus) for entry, path, choice in counted]
    conditions += [(("endings", key), "when", each.when) for key, each in content.endings.items()]
    for kind in ("threads", "town_changes", "purchases"):
        conditions += [((kind, key), "when", each.when) for key, each in getattr(content, kind).items()]
    for key, plot in content.plots.items():
        conditions += [(("plots", key), f"notes.{name}.when", note.when) for name, note in plot.notes.items()]
    for key, part in content.epilogues.items():
        conditions += [(("epilogues", key), f"lines.{name}.when", line.when) for name, line in part.lines.items()]
    conditions += [(("jobs", key), "when", each.when) for key, each in content.jobs.items()]
    return conditions


def flags_in(content: Content, scripts: Collection[Script]) -> Iterator[tuple[str, str, Entry, str]]:
    """Yields each use of a flag: `read`, `set` or `clear`; the flag; and the entry and field that it is in."""
    for entry, field, text in _conditions_in(content, scripts):
        yield from (("read", need.name, entry, field) for need in needs_in(text) if need.sort in (FLAG, "since"))
    yield from (("read", each.tally, ("threads", key), "tally") for key, each in content.threads.items() if each.tally)
    for script in scripts:
        for path, effects in script.effects():
            for field, use in (("set", "set"), ("count", "set"), ("clear", "clear")):
                yield from ((use, flag, script.entry, path + field) for flag in getattr(effects, field))


def idle_flags(
    content: Content, scripts: list[Script], own: Collection[Entry], elsewhere: Collection[str]
) -> Iterator[StoryFault]:
    uses = list(flags_in(content, scripts))
    read, are_set = ({flag for use, flag, _, _ in uses if use == wanted} for wanted in ("read", "set"))
    read, are_set = read | masters.FLAGS_READ, are_set | masters.FLAGS_SET
    are_set |= {ACT, INSTALMENT, PAID_AHEAD, *map(plot_flag, content.plots)}
    told = set(elsewhere)
    # Those that are read come first, so that a flag spelt in two ways is told once.
    for use, flag, entry, field in uses:
        if entry not in own or flag in told:
            continue
        if flag not in are_set:
            meant = closest(flag, are_set - read) or closest(flag, are_set)
            told |= {flag, meant}
            fix = f"Did you mean {meant!r}?" if meant else f'Give a choice then.set = "{flag}".'
            yield entry, field, f"Nothing sets the flag {flag}. {fix}"
        elif use == "set" and flag not in read:
            told.add(flag)
            meant = closest(flag, read)
            fix = f"Did you mean {meant!r}?" if meant else f'Give something when = "flag:{flag}", or take it out.'
            yield entry, field, f"Nothing reads the flag {flag}, so it does nothing. {fix}"
