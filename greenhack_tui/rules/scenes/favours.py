"""Says when a choice that can be had only once, or once in so many days, was last had."""

from greenhack_tui.model.content.scenes import Choice
from greenhack_tui.model.needs import needs_in
from greenhack_tui.table.table import Table


def why_spent(table: Table, choice: Choice) -> str:
    """Returns why a choice is barred by a flag that it sets itself, or nothing if it is not."""
    for need in needs_in(choice.needs):
        flag = table.state.story.flags.get(need.name)
        if not (need.negated and need.name in choice.then.set and flag and flag.count):
            continue
        if need.sort == "flag" and not need.is_met_by(flag.count):
            return f"That was done on day {flag.day}, and cannot be done again."
        if need.sort == "since" and need.comparison == "<" and table.state.day < flag.day + need.number:
            return f"That was done on day {flag.day}, and can be done again on day {flag.day + need.number}."
    return ""


def why_spent_by(table: Table, person: str) -> str:
    """Returns why the favour that a person does for friends who call is spent, or nothing if it is not."""
    call = table.content.scenes.get(table.content.people[person].call)
    for choice in call.choices if call else ():
        if any(need.sort == "regard" and need.name == person for need in needs_in(choice.needs)):
            return why_spent(table, choice)
    return ""
