"""A game's story, by day and place, in Markdown. What one event says is in `content/chronicle.toml`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import define, field

from greenhack_tui.events.boasts import BoastKept, BoastLost
from greenhack_tui.events.characters import HirelingJoined
from greenhack_tui.events.combat import FightBegan, FightEnded, RoundBegan, Routed
from greenhack_tui.events.dungeon import Described, RoomEntered
from greenhack_tui.events.encounters import BandMet
from greenhack_tui.events.harm import ClungOn, Died, Downed, Hurt, Slain, Subdued
from greenhack_tui.events.inventory import ItemBroke, ItemTaken
from greenhack_tui.events.magic import SpellTookHold
from greenhack_tui.events.meta import NoteWritten
from greenhack_tui.events.play import Event, Record
from greenhack_tui.events.scenes import ChoiceMade, ChoiceTaken, OutcomeTold, SceneBegan, StepReached
from greenhack_tui.events.towns import JobTaken, PlaceReached
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.items import Item
from greenhack_tui.model.state import State
from greenhack_tui.model.words import capitalized, listed, the, uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views import atlas, verdicts
from greenhack_tui.views.guarding import OnBug, guarded
from greenhack_tui.views.markdown import escaped
from greenhack_tui.views.narration import counted, narrate
from greenhack_tui.views.seeds import shown_seed
from greenhack_tui.views.things import thing_name
from greenhack_tui.views.view import View

Block = tuple[str, str]
"""The Markdown that opens it, and its text."""
_SENTENCES_A_PARAGRAPH, _SCRAPE = 7, 2
_ARRIVALS = ("They reached {}.", "Further on they found {}.", "Their way led to {}.", "Next came {}.")
_HAULS = ("They came away with {}.", "Into the packs went {}.", "They were the richer by {}.")
_NOT_STORY = ("pedlar", "banes", "prepared")
"""Descriptions that are only a list of gear."""
_ONLY_WHERE = "You are at "
"""A description that says no more than the heading does."""
_LEGEND = "Walls are #, doors + and ', water ~ and stairs < and >. Each room that was entered has a number."


def _times(count: int) -> str:
    return {1: "", 2: " twice", 3: " three times"}.get(count, " again and again")


@define
class _Fight:
    """What has happened in a fight, gathered to be told as a whole when it ends."""

    rounds: int = 1
    beaten: dict[str, tuple[str, Monster]] = field(factory=dict)
    """Each foe once, with how, since some get up again."""
    spells: dict[str, list[str]] = field(factory=dict)
    broken: list[str] = field(factory=list)
    downed: Counter[str] = field(factory=Counter)
    clung: Counter[str] = field(factory=Counter)
    lowest: dict[str, int] = field(factory=dict)
    sequel: list[str] = field(factory=list)
    """Deaths and Boasts, which would make no sense before the blows that led to them."""

    def _harm(self, state: State) -> Iterator[str]:
        def by_count(counts: Counter[str], words: str) -> Iterator[str]:
            for count in sorted(set(counts.values())):
                names = [state.characters[who].name for who in counts if counts[who] == count]
                yield words.format(listed(names), _times(count))

        stood = Counter({who: count for who, count in self.clung.items() if who not in self.downed})
        yield from by_count(stood, "{} stood at Death's Door{}, and would not go through.")
        yield from by_count(self.downed, "{} went down{}.")
        if close := [
            state.characters[who].name
            for who, hp in self.lowest.items()
            if 0 < hp <= _SCRAPE and who not in self.downed + self.clung
        ]:
            yield f"{listed(close)} came within a blow of falling."

    def told(self, table: Table) -> Iterator[str]:
        yield from (f"{who} cast {listed(spells)}." for who, spells in self.spells.items())
        harm = list(self._harm(table.state))
        # Weapons break all the time. It is only news in a fight that went badly.
        if harm and self.broken:
            yield f"{listed(list(dict.fromkeys(self.broken)))} broke."
        yield from harm
        toll = [
            f"{verb} {counted(table, foes)}"
            for verb in ("killed", "overpowered", "drove off")
            if (foes := [foe for how, foe in self.beaten.values() if how == verb])
        ]
        length = "a single Round" if self.rounds == 1 else f"{self.rounds} Rounds"
        deeds = ", and ".join(filter(None, [", ".join(toll[:-1]), *toll[-1:]]))
        yield f"In {length} they {deeds}." if toll else f"It lasted {length}."
        yield from self.sequel


def _is_left_out(event: Event, before: State, state: State) -> bool:
    """Whether it is too routine to tell: a return to a known place, or a spell cast outside a meeting."""
    if isinstance(event, PlaceReached):
        return not event.first and event.why != "shrine"
    return isinstance(event, SpellTookHold) and not (state.meeting or before.meeting)


class _Story:
    """Builds the chronicle's headings and paragraphs from events."""

    def __init__(self, table: Table) -> None:
        self._content, self.blocks = table.content, list[Block]()
        self._heading: tuple[int, str] = 0, ""
        self._paragraph: list[str] = []
        self._room: tuple[str, str] | None = None
        """The name and look of the one that the party is in, until something has happened there."""
        self._rooms = 0
        """How many rooms have been named under this heading."""
        self._fight: _Fight | None = None
        self._finds: list[str] = []
        self._run: tuple[str, list[str]] = "", []
        """The last sentence, if more of its kind can be added to it."""
        self._scene = ""
        """The name of a scene that has begun, until something is told of it."""
        self._told: set[tuple[str, ...]] = set()

    def _is_new(self, *thing: str) -> bool:
        new = thing not in self._told
        self._told.add(thing)
        return new

    def _end_paragraph(self) -> None:
        if self._finds:
            self._paragraph.append(_HAULS[len(self.blocks) % len(_HAULS)].format(listed(self._finds)))
        if self._paragraph:
            self.blocks.append(("", " ".join(self._paragraph)))
        self._paragraph, self._finds, self._run = [], [], ("", [])

    def _arrive(self, state: State) -> None:
        """Starts a new heading, if the day or the place has changed."""
        view = View(Table(state, self._content))
        if not (view.coast or view.on_map):
            where = "the camp"
        elif view.coast:
            where = view.where
        else:
            where = f"{view.dungeon}, {view.where}"
        if (state.day, where) != self._heading:
            self._end_paragraph()
            if state.day != self._heading[0]:
                self.blocks.append(("## ", f"Day {state.day}"))
            self.blocks.append(("### ", capitalized(where)))
            self._heading, self._rooms = (state.day, where), 0

    def _set_scene(self, state: State, *, opens: bool = False) -> None:
        self._arrive(state)
        if opens or (not self._fight and (self._room or len(self._paragraph) >= _SENTENCES_A_PARAGRAPH)):
            self._end_paragraph()
        if self._room and state.place:
            name, look = self._room
            self._paragraph.append(_ARRIVALS[self._rooms % len(_ARRIVALS)].format(uncapitalized(name)))
            if look and self._is_new("look", look):
                self._paragraph.append(look)
            self._rooms += 1
        self._room = None

    def _say(self, text: str, state: State, *, opens: bool = False) -> None:
        self._set_scene(state, opens=opens)
        # A sum that comes twice was paid twice.
        if text not in self._paragraph or re.search(r"\d", text):
            self._paragraph.append(text)
            self._run = "", []

    def _say_of_a_scene(self, text: str, state: State) -> None:
        """Tells part of a scene. The first part opens a paragraph, with the scene's name."""
        text, name, self._scene = " ".join(text.split()), self._scene, ""
        if name and not text.casefold().startswith((name.casefold(), the(name).casefold())):
            text = f"{capitalized(name.rstrip('.'))}: {text}"
        if self._fight:
            self._fight.sequel.append(text)
        else:
            self._say(text, state, opens=bool(name))

    def _add(self, words: str, one_more: str, state: State) -> None:
        """Says a sentence, or extends the last: `They took on Ada` becomes `They took on Ada and Bo`."""
        self._set_scene(state)
        run = [*self._run[1], one_more] if self._run[0] == words else [one_more]
        if len(run) > 1:
            self._paragraph.pop()
        self._paragraph.append(words.format(listed(run)))
        self._run = words, run

    def _end_fight(self, state: State) -> None:
        if self._fight:
            for sentence in self._fight.told(Table(state, self._content)):
                self._say(sentence, state)
        self._fight = None

    def _add_to_fight(self, event: Event, fight: _Fight, table: Table) -> bool:
        """Records an event for the fight's summary, and returns whether it was one that belongs there."""
        match event:
            case RoundBegan():
                fight.rounds = event.round
            case Slain() | Subdued() | Routed() if not table.is_character(event.who):
                fled = isinstance(event, Routed) and event.why != "surrendered"
                how = "killed" if isinstance(event, Slain) else "drove off" if fled else "overpowered"
                fight.beaten[event.who] = how, table.monster(event.who)
            case Hurt() if table.is_character(event.who):
                fight.lowest[event.who] = min(fight.lowest.get(event.who, 99), table.character(event.who).hp)
            case Downed():
                fight.downed[event.who] += 1
            case ClungOn() if table.is_character(event.who):
                fight.clung[event.who] += 1
            case ItemBroke() if event.who and table.is_character(event.who):
                fight.broken.append(f"{table.name(event.who)}'s {uncapitalized(table.kind(event.item).name)}")
            case SpellTookHold():
                name, spell = table.name(event.who), table.content.spells[event.spell].name
                spells = fight.spells.setdefault(name if table.is_character(event.who) else capitalized(name), [])
                if spell not in spells:
                    spells.append(spell)
            case _:
                return False
        return True

    def _note_find(self, item: Item, state: State) -> None:
        """Keeps a treasure, tome or artifact for the sentence that ends the paragraph."""
        kind = self._content.items[item.kind]
        if item.value or kind.spell or item.kind in self._content.artifacts:
            self._set_scene(state)
            name = the(uncapitalized(kind.name))
            self._finds.append(f"{name} ({item.value} s)" if item.value else name)

    def hear(self, record: Record, before: State, state: State) -> None:
        """Adds one event to the story, given the states before and after it."""
        event, table = record.event, Table(state, self._content)
        if self._fight and self._add_to_fight(event, self._fight, table):
            return
        if _is_left_out(event, before, state):
            return
        if isinstance(event, SceneBegan):
            self._scene = event.name
        if isinstance(event, StepReached) and not self._is_new("step", event.scene, event.text):
            return
        self._take_note(event, before, state)
        if isinstance(event, Described) and (event.why in _NOT_STORY or event.text.startswith(_ONLY_WHERE)):
            return
        for message in narrate(table, [record], self._content.chronicle):
            text = str(message).strip()
            if isinstance(event, BandMet):
                self._say(text.replace(" your ", " their "), state, opens=True)
            elif isinstance(event, StepReached | ChoiceTaken | ChoiceMade | OutcomeTold):
                self._say_of_a_scene(text, state)
            elif self._fight and isinstance(event, Died | BoastKept | BoastLost):
                self._fight.sequel.append(text)
            elif text:
                self._say(text, before if isinstance(event, FightEnded) else state)
        if isinstance(event, FightBegan):
            self._fight = _Fight()

    def _take_note(self, event: Event, before: State, state: State) -> None:
        """Handles the events that need more than their line in `content/chronicle.toml`."""
        content = self._content
        match event:
            case NoteWritten():
                self._set_scene(state)
                self._end_paragraph()
                self.blocks.append(("> ", event.text))
            case RoomEntered() if state.tally.rooms > before.tally.rooms and event.why != "groped":
                room = content.rooms[event.room]
                self._room = room.name, "" if event.why == "rushed" else room.text
            case RoomEntered() | Described():
                self._room = None
            case ItemTaken() if self._is_new("item", event.item.id):
                self._note_find(event.item, state)
            case HirelingJoined() if event.why != "summoned":
                trade = uncapitalized(content.trades[event.hireling].name)
                self._add("They took on {}.", f"{event.hero.name} {the(trade)}", state)
            case JobTaken() if event.why != "ransom":
                pay, _, task = event.job.text.rpartition(": ")
                promise = f"to {uncapitalized(task)} ({uncapitalized(pay)})" if pay else f"to {uncapitalized(task)}"
                self._add("They gave their word {}.", promise, state)
            case FightBegan() | FightEnded():
                self._end_fight(before)

    def tell_of_bug(self, sentence: str) -> None:
        self._end_paragraph()
        self._fight = self._room = None
        if self._is_new("bug", sentence):
            self.blocks.append(("", sentence))

    def end(self, state: State) -> None:
        self._end_fight(state)
        self._end_paragraph()


def story(table: Table, state: State, records: Sequence[Record], on_bug: OnBug = None) -> list[Block]:
    """Tells the events that the party saw, as headings and paragraphs."""
    told = _Story(table)
    for record in records:
        before, state = state, record.event.apply(state)
        if record.seen and (state.debt.creditor or state.debt.last_day):
            with guarded(on_bug, told.tell_of_bug):
                told.hear(record, before, state)
    with guarded(on_bug, told.tell_of_bug):
        told.end(state)
    return told.blocks


def _sheet(view: View, table: Table, hero: Character) -> Iterator[str]:
    sheet, renown, content = view.sheet(hero.id), view.renown(hero.id), table.content
    things = Counter(thing_name(each) for each in {slot.thing.id: slot.thing for slot in sheet.slots}.values())
    past = content.backgrounds.get(hero.background)
    facts = {
        "Fate": capitalized(hero.fate),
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
    if view.scored:
        yield from (
            "| Score | |",
            "| --- | ---: |",
            *(f"| {escaped(label)} | {points} |" for label, points in ending.score),
        )
        yield from (f"| **In all** | **{ending.total}** |", "")


def _opening(view: View) -> Iterator[str]:
    about = ", ".join([f"A Greenhack {view.mode}", f"seed {shown_seed(view)}", *view.marks])
    party = f" With {listed(list(view.names))}." if view.names else ""
    yield from (f"# {escaped(capitalized(view.title))}", "", escaped(f"{about}.{party}"), "")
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
    told = (line for mark, text in story(table, start, records, on_bug) for line in (mark + escaped(text), ""))
    for section in (_opening(view), told, _ending(view), _party(view, table), _maps(table)):
        with guarded(on_bug, lambda sentence: lines.extend((escaped(sentence), ""))):
            lines.extend(section)
    return "\n".join(lines)
