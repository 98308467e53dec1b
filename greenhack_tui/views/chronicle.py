"""A game's story, by day and place, in Markdown. Its sentences are in `content/chronicle.toml`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import define, field

from greenhack_tui.actions.offer import listed
from greenhack_tui.events.combat import FightBegan, FightEnded, RoundBegan, Routed
from greenhack_tui.events.dungeon import Described, RoomEntered
from greenhack_tui.events.encounters import BandMet
from greenhack_tui.events.harm import Hurt, Slain
from greenhack_tui.events.inventory import ItemTaken
from greenhack_tui.events.meta import NoteWritten
from greenhack_tui.events.play import Record
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.state import State
from greenhack_tui.table.table import Table
from greenhack_tui.views import atlas
from greenhack_tui.views.narration import narrate
from greenhack_tui.views.things import thing_name
from greenhack_tui.views.view import View

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|:(?=\S)|(?<=www)\.|^[-+=]", re.IGNORECASE)
Block = tuple[str, str]
"""The Markdown that opens it, and its text."""
_SENTENCES_A_PARAGRAPH, _SCRAPE = 7, 2
_ENDINGS = {
    "paid": "The debt was paid on day {day}, and {names} walked free.",
    "fallen": "No one came back. {creditor} wrote off {owed} silver on day {day}.",
    "time-up": "The days ran out with {owed} silver still owing, and {creditor} sent for {names}.",
    "fled": "{names} ran from {owed} silver on day {day}, and got away with it.",
}


def escaped(text: str) -> str:
    """So that nothing in it is read as Markdown or HTML, or made a link."""
    opens_a_list = re.match(r"\d+(?=[.)])", text)
    cut = opens_a_list.end() if opens_a_list else 0
    return text[:cut] + "\\" * bool(cut) + _MARKUP.sub(lambda mark: f"\\{mark[0]}", text[cut:])


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@define
class _Fight:
    rounds: int = 1
    slain: int = 0
    fled: int = 0
    lowest: dict[str, int] = field(factory=dict)

    def told(self, state: State) -> str:
        parts = [f"{self.slain} fell"] * bool(self.slain) + [f"{self.fled} lost heart"] * bool(self.fled)
        length = "It was over in a Round" if self.rounds == 1 else f"It took {self.rounds} Rounds"
        close = [
            state.characters[who].name
            for who, hp in self.lowest.items()
            if 0 < hp <= _SCRAPE and state.characters[who].up
        ]
        scrape = f" {listed(close)} came within a blow of falling." * bool(close)
        return f"{length}{f', in which {listed(parts)}' * bool(parts)}.{scrape}"


class _Story:
    def __init__(self, table: Table) -> None:
        self._table, self.blocks = table, list[Block]()
        self._heading: tuple[int, str] = 0, ""
        self._paragraph: list[str] = []
        self._room = ""
        """The one that the party is in, until it has been named."""
        self._fight: _Fight | None = None
        self._finds: list[str] = []
        self._taken: set[str] = set()

    def _break(self) -> None:
        self._tell_finds()
        if self._paragraph:
            self.blocks.append(("", " ".join(self._paragraph)))
        self._paragraph = []

    def _tell_finds(self) -> None:
        if self._finds:
            self._paragraph.append(f"They came away with {listed(self._finds)}.")
        self._finds = []

    def _arrive(self, state: State) -> None:
        """Under a new heading, if the day or the place has changed."""
        view = View(Table(state, self._table.content))
        where = (
            "the camp"
            if view.where == "camp"
            else view.where
            if view.coast or not view.on_map
            else f"{view.dungeon}, {view.where}"
        )
        if (state.day, where) != self._heading:
            self._break()
            self.blocks += [("## ", f"Day {state.day}")] * (state.day != self._heading[0])
            self.blocks.append(("### ", _capital(where)))
            self._heading = state.day, where

    def _say(self, text: str, state: State, *, opens: bool = False) -> None:
        self._arrive(state)
        if (
            opens
            or (self._room and not self._fight)
            or (len(self._paragraph) >= _SENTENCES_A_PARAGRAPH and not self._fight)
        ):
            self._break()
        self._tell_finds()
        if self._room and state.place:
            self._paragraph.append(self._room)
        self._paragraph.append(text)
        self._room = ""

    def hear(self, record: Record, before: State, state: State) -> None:
        event, content, fight = record.event, self._table.content, self._fight
        match event:
            case NoteWritten():
                self._arrive(state)
                self._break()
                self.blocks.append(("> ", event.text))
            case RoomEntered() if state.tally.rooms > before.tally.rooms and event.why != "groped":
                room = content.rooms[event.room]
                self._room = f"They reached {room.name[0].lower()}{room.name[1:]}. {room.text}".strip()
            case RoomEntered() | Described():
                self._room = ""
            case ItemTaken() if event.item.id not in self._taken:
                self._taken.add(event.item.id)
                kind = content.items[event.item.kind]
                if event.item.value or kind.spell or event.item.kind in content.artifacts:
                    self._arrive(state)
                    self._finds.append(
                        f"the {kind.name[0].lower()}{kind.name[1:]}"
                        + f" ({event.item.value} s)" * bool(event.item.value)
                    )
            case FightBegan():
                self._fight = _Fight()
            case RoundBegan() if fight:
                fight.rounds = event.round
            case Slain() if fight:
                fight.slain += 1
            case Routed() if fight:
                fight.fled += 1
            case Hurt() if fight and event.who in state.characters:
                fight.lowest[event.who] = min(fight.lowest.get(event.who, 99), state.characters[event.who].hp)
            case FightEnded() if fight:
                self._say(fight.told(state), before)
                self._fight = None
        for message in narrate(Table(state, content), [record], content.chronicle) if record.seen else ():
            if text := str(message).strip():
                self._say(text, state, opens=isinstance(event, BandMet))

    def ended(self) -> list[Block]:
        self._break()
        return self.blocks


def story(table: Table, state: State, records: Sequence[Record]) -> list[Block]:
    """It tells only what the party saw."""
    told = _Story(table)
    for record in records:
        before, state = state, record.event.apply(state)
        if state.debt.creditor:
            told.hear(record, before, state)
    return told.ended()


def _sheet(view: View, table: Table, hero: Character) -> Iterator[str]:
    sheet, renown, content = view.sheet(hero.id), view.renown(hero.id), table.content
    things = Counter(thing_name(each) for each in {slot.thing.id: slot.thing for slot in sheet.slots}.values())
    facts = {
        "Fate": _capital(hero.fate),
        "Level": f"{hero.level}, with {hero.hp} of {hero.max_hp} HP",
        "Attributes": ", ".join(f"{name} {score:+}" for name, score in sheet.attributes.items()),
        "Skills": ", ".join(sheet.skills.values()),
        "Languages": ", ".join(sheet.languages),
        "Feats": ", ".join(content.feats[key].name for key in renown.feats),
        "Pact": f"{content.gods[renown.god].name}, Favor {renown.favor:+}" if renown.god else "",
        "Spells": ", ".join(content.spells[each.spell].name for each in renown.spells),
        "Carrying": ", ".join(name + f" x{count}" * (count > 1) for name, count in things.items()),
    }
    yield from (f"### {escaped(hero.name)}", "")
    yield from (f"- **{label}:** {escaped(fact)}" for label, fact in facts.items() if fact)
    yield ""


def _ending(view: View) -> Iterator[str]:
    if not (ending := view.ending):
        yield from ("## So far", "", f"It is day {view.day}, and {view.debt.owed} silver is still owed.", "")
        return
    names = listed([hero.name for hero in view.heroes]) or "no one"
    text = _ENDINGS[ending.outcome].format(
        day=view.debt.cleared or view.day, names=names, owed=view.debt.owed, creditor=_capital(view.debt.creditor)
    )
    yield from ("## The end", "", escaped(text), "")
    if view.scored:
        yield from ("| Score | |", "| --- | ---: |", *(f"| {label} | {points} |" for label, points in ending.score))
        yield from (f"| **In all** | **{ending.total}** |", "")


def chronicle(table: Table, start: State, records: Sequence[Record]) -> str:
    view = View(table)
    heroes = [each for each in table.state.characters.values() if not each.hire]
    about = ", ".join([f"A Greenhack {view.mode}", f"seed {view.seed}", *view.marks])
    lines = [
        f"# {escaped(_capital(view.title))}",
        "",
        escaped(f"{about}." + f" With {listed(list(view.names))}." * bool(heroes)),
        "",
    ]
    lines += [
        *(line for mark, text in story(table, start, records) for line in (mark + escaped(text), "")),
        *_ending(view),
        *["## The party", ""] * bool(heroes),
    ]
    lines += [line for hero in heroes for line in _sheet(view, table, hero)]
    if maps := list(atlas.maps(table)):
        lines += ["## Maps", ""]
    for title, rows, key in maps:
        lines += [f"### {escaped(_capital(title))}", "", "```text", *rows, "```", "", escaped(key), ""]
    return "\n".join(lines)
