"""Checks a pack's plots, drawn dungeons and epilogues."""

from collections.abc import Iterator

from greenhack_tui.content_packs.condition_checks import fault_in_conditions, fault_in_role
from greenhack_tui.content_packs.faults import likely, shown
from greenhack_tui.content_packs.rule_checks import Fault
from greenhack_tui.content_packs.type_checks import Known
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.plots import LAST_ACT, EpilogueLine, Plot
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.terms import Outcome
from greenhack_tui.referee.scenes.roles import FACTS_IN_TEXT, NAME_IN_TEXT
from greenhack_tui.rules.scenes.needs import OF_A_CHARACTER


def faults_in(kind: str, key: str, content: Content, known: Known) -> Iterator[Fault]:
    if kind == "plots":
        yield from _in_a_plot(content.plots[key], content, known)
    elif kind == "epilogues":
        for name, line in content.epilogues[key].lines.items():
            yield from ((f"lines.{name}.{field}", text) for field, text in _in_a_line(line, known))
    elif kind == "dungeons" and any(floor.stock for floor in content.dungeons[key].levels):
        yield "levels", "Only an adventure's level can be stocked. Take out stock."


def _in_a_plot(plot: Plot, content: Content, known: Known) -> Iterator[Fault]:
    if len(plot.acts) != LAST_ACT:
        yield "acts", f"There must be {LAST_ACT}."
    for name, note in plot.notes.items():
        if fault := fault_in_conditions(note.when, known):
            yield f"notes.{name}.when", fault
    if plot.foreclosure and content.endings[plot.foreclosure].won:
        yield "foreclosure", "That ending is won. Give it won = false."
    ends = [each.then.end for each in content.scenes[plot.heart].choices if each.then.end]
    if not any(content.endings[each].won for each in ends):
        yield "heart", "No choice of its first step wins. Give one a then.end."
    placed = [each for floor in content.dungeons[plot.dungeon].levels for each in floor.key.values()]
    if plot.heart not in (*placed, *(content.people[each].scene for each in placed if each in content.people)):
        yield "heart", "It is on no square of the dungeon. Put it, or a person who has it, in a level's key."


def _in_a_line(line: EpilogueLine, known: Known) -> Iterator[Fault]:
    endings = [*known["endings"], *map(str, Outcome)]
    for each in (each for each in line.after if each not in endings):
        yield "after", f"{shown(each)} is not an ending or an outcome. {likely(each, endings)}"
    if fault := fault_in_conditions(line.when, known):
        yield "when", fault
    if fault := fault_in_conditions(line.hero, known):
        yield "hero", fault
    elif any(need.sort not in OF_A_CHARACTER for need in needs_in(line.hero)):
        yield "hero", "It takes only what a hero has or is. Put the rest in when."
    for role, wanted in line.cast.items():
        if fault := fault_in_role(wanted, known):
            yield f"cast.{role}", fault
    names = [*line.cast, "who", "want", *FACTS_IN_TEXT]
    for name in (each for each in NAME_IN_TEXT.findall(line.text) if each not in names):
        yield "text", f"{shown(name)} is not a role. {likely(name, names)}"
