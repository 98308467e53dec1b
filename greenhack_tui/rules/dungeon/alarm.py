"""The alarm: one count for a dungeon, raised by noise, blood and time. It changes no printed roll."""

from greenhack_tui.events.alarm import AlarmChanged, AlarmSettled, AlarmStepReached
from greenhack_tui.model.alarm import Alarm, Response
from greenhack_tui.model.content.alarm import AlarmStep
from greenhack_tui.rules.whereabouts import is_drawn, underground
from greenhack_tui.table.table import Table


def here(table: Table) -> Alarm | None:
    """Returns the alarm of the dungeon that the party is in. An adventure has none."""
    return table.state.alarms.get(table.state.site.id) if underground(table) else None


def count(table: Table) -> int:
    alarm = here(table)
    return alarm.count if alarm else 0


def _steps(table: Table) -> list[AlarmStep]:
    """Lists the steps that this dungeon has. Bars wait at the head of stairs, so one of a single level has none."""
    has_stairs = len(table.state.site.tiers) > 1
    return [step for step in table.content.alarm.steps if has_stairs or step.brings is not Response.BARS]


def reached(table: Table) -> list[AlarmStep]:
    alarm = here(table)
    return [step for step in _steps(table) if step.at <= alarm.count] if alarm else []


def next_step(table: Table) -> AlarmStep | None:
    return next((step for step in _steps(table) if step.at > count(table)), None)


def is_in_force(table: Table, response: Response) -> bool:
    """Whether the alarm has brought this, and the party has yet to face it today."""
    alarm = here(table)
    return alarm is not None and response not in alarm.faced and any(each.brings is response for each in reached(table))


def shift(table: Table, amount: int) -> int:
    """Returns how far `change` would move the count."""
    alarm = here(table)
    return min(table.content.alarm.most, max(0, alarm.count + amount)) - alarm.count if alarm else 0


def change(table: Table, amount: int, why: str) -> None:
    """Raises the alarm, or lowers it by a negative amount, and tells of each step that it reaches."""
    if not (moved := shift(table, amount)):
        return
    passed = len(reached(table))
    table.emit(AlarmChanged(count(table) + moved, why))
    omens = table.content.alarm.omens.get(table.state.site.theme, {})
    for step in reached(table)[passed:]:
        if is_in_force(table, step.brings):
            table.emit(AlarmStepReached(step.brings, f"{omens.get(step.brings, step.omen)} {step.text}"))


def settle(table: Table) -> None:
    """Starts the alarm of a dungeon that the party has come into, or halves it for each night since it last did."""
    alarm = here(table)
    if is_drawn(table) or not underground(table) or (alarm and alarm.day == table.state.day):
        return
    left = alarm.count // 2 ** (table.state.day - alarm.day) if alarm else 0
    table.emit(AlarmSettled(left), seen=left > 0)
