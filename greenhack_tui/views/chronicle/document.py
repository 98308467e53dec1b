"""The chronicle in Markdown: a title, the story, the ending, the heroes' final sheets and the maps."""

from collections import Counter
from collections.abc import Iterator, Sequence

from greenhack_tui.events.play import Record
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.state import State
from greenhack_tui.model.words import capitalized, listed
from greenhack_tui.table.table import Table
from greenhack_tui.views import atlas
from greenhack_tui.views.chronicle import verdicts
from greenhack_tui.views.chronicle.telling import story
from greenhack_tui.views.deaths import fate_of
from greenhack_tui.views.guarding import OnBug, guarded
from greenhack_tui.views.markdown import escaped
from greenhack_tui.views.seeds import byline
from greenhack_tui.views.things import thing_name
from greenhack_tui.views.view import View

_LEGEND = "Walls are #, doors + and ', water ~ and stairs < and >. Each room that was entered has a number."


def _sheet(view: View, table: Table, hero: Character) -> Iterator[str]:
    sheet, renown, content = view.sheet(hero.id), view.renown(hero.id), table.content
    things = Counter(thing_name(each) for each in {slot.thing.id: slot.thing for slot in sheet.slots}.values())
    past = content.backgrounds.get(hero.background)
    facts = {
        "Fate": capitalized(fate_of(content, hero)),
        "Level": str(hero.level) if hero.fate else f"{hero.level}, with {hero.hp} of {hero.max_hp} HP",
        "Background": f"{past.name}. {past.owes}" if past else "",
        "Scars": ", ".join(content.scars[key].name for key in hero.scars),
        "Attributes": ", ".join(f"{name} {score:+}" for name, score in sheet.attributes.items()),
        "Skills": ", ".join(sheet.skills.values()),
        "Languages": ", ".join(sheet.languages),
        "Boast": f"To {hero.boast.text}" if hero.boast else "",
        "Feats": ", ".join(content.feats[key].name for key in renown.feats),
        "Pact": f"{content.gods[renown.god].name}, Favor {renown.favor:+}" if renown.god else "",
        "Spells": ", ".join(content.spells[each.spell].name for each in renown.spells),
        "Carrying": ", ".join(f"{name} x{count}" if count > 1 else name for name, count in things.items()),
    }
    yield from (f"### {escaped(hero.name)}", "")
    yield from (f"- **{label}:** {escaped(fact)}" for label, fact in facts.items() if fact)
    yield ""


def _ending(view: View) -> Iterator[str]:
    if not (ending := view.ending):
        yield from ("## So far", "", verdicts.so_far(view), "")
        return
    heading, text = verdicts.in_the_chronicle(view)
    yield from (f"## {escaped(heading)}", "", escaped(text), "")
    for _, epilogue in ending.epilogues:
        yield from (escaped(epilogue), "")
    if view.scored:
        yield from (
            "| Score | |",
            "| --- | ---: |",
            *(f"| {escaped(label)} | {points} |" for label, points in ending.score),
        )
        yield from (f"| **In all** | **{ending.total}** |", "")


def _opening(view: View) -> Iterator[str]:
    party = f" With {listed(list(view.names))}." if view.names else ""
    yield from (f"# {escaped(capitalized(view.title))}", "", escaped(f"{byline(view)}.{party}"), "")
    if view.credit:
        yield from (escaped(view.credit), "")


def _party(view: View, table: Table) -> Iterator[str]:
    if heroes := [each for each in table.state.characters.values() if not each.hire]:
        yield from ("## The party", "")
    for hero in heroes:
        yield from _sheet(view, table, hero)


def _maps(table: Table) -> Iterator[str]:
    if maps := list(atlas.maps(table)):
        yield from ("## Maps", "", escaped(_LEGEND), "")
    for title, rows, key in maps:
        yield from (f"### {escaped(capitalized(title))}", "", "```text", *rows, "```", "", escaped(key), "")


def chronicle(table: Table, start: State, records: Sequence[Record], on_bug: OnBug = None) -> str:
    view, lines = View(table), list[str]()
    told = (line for form, text in story(table, start, records, on_bug) for line in (form + escaped(text), ""))
    for section in (_opening(view), told, _ending(view), _party(view, table), _maps(table)):
        with guarded(on_bug, lambda sentence: lines.extend((escaped(sentence), ""))):
            lines.extend(section)
    return "\n".join(lines)
