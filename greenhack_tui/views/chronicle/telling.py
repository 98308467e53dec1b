"""Tells a game's story as headings and paragraphs, by day and place."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from greenhack_tui.events.boasts import BoastKept, BoastLost
from greenhack_tui.events.characters import HeroJoined, HirelingJoined, PartyFormed
from greenhack_tui.events.combat import FightBegan, FightEnded
from greenhack_tui.events.dungeon import Described, RoomEntered
from greenhack_tui.events.encounters import BandMet, MeetingEnded
from greenhack_tui.events.harm import Died
from greenhack_tui.events.inventory import ItemStolen, ItemTaken
from greenhack_tui.events.magic import SpellTookHold
from greenhack_tui.events.meta import NoteWritten
from greenhack_tui.events.play import Event, Record, Rolled
from greenhack_tui.events.scenes import ChoiceMade, ChoiceTaken, OutcomeTold, SceneBegan, StepReached
from greenhack_tui.events.towns import JobClosed, JobTaken, PlaceReached
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import Item
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import capitalized, listed, the, uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.chronicle.fights import FightSummary
from greenhack_tui.views.chronicle.sentences import promise, sentences
from greenhack_tui.views.chronicle.sums import Haul, Repeats
from greenhack_tui.views.guarding import OnBug, guarded
from greenhack_tui.views.view import View
from greenhack_tui.views.wording import counted

_SENTENCES_A_PARAGRAPH = 7
_ARRIVALS = ("They reached {}.", "Further on they found {}.", "Their way led to {}.", "Next came {}.")
_TOLD_DESCRIPTIONS = ("", "story", "goal")
"""By their `why`. The text of any other may be only a name or a list."""
_OLD_ARRIVAL = "You are at "


class Form(StrEnum):
    """What a block is. Its value is the Markdown that opens it."""

    DAY = "## "
    PLACE = "### "
    PARAGRAPH = ""
    NOTE = "> "

    @property
    def is_heading(self) -> bool:
        return self in (Form.DAY, Form.PLACE)


Block = tuple[Form, str]


def _is_left_out(event: Event, before: State, state: State) -> bool:
    """Whether it is too routine to tell: a return to a known place, or a spell cast outside a meeting."""
    if isinstance(event, PlaceReached):
        return not event.first and event.why != "shrine"
    return isinstance(event, SpellTookHold) and not (state.meeting or before.meeting)


@dataclass
class _Held:
    """A meeting that is not told unless something comes of it."""

    band: str
    state: State
    sentences: list[str]


def _region(state: State) -> str:
    """Returns the name of the dungeon that the party is in, or nothing above ground."""
    return state.site.name if state.site.theme and state.phase is Situation.EXPLORING else ""


def _is_untold(event: Described) -> bool:
    """Whether a description adds nothing to the story. In an older log, an arrival is marked only by its words."""
    return event.why not in _TOLD_DESCRIPTIONS or (not event.why and event.text.startswith(_OLD_ARRIVAL))


class _Story:
    """Builds the chronicle's headings and paragraphs from events."""

    def __init__(self, table: Table) -> None:
        self._content, self.blocks = table.content, list[Block]()
        self._names = {who: each.name for who, each in table.state.characters.items()}
        self._formed = False
        self._heading: tuple[int, str] = 0, ""
        self._paragraph: list[str] = []
        self._room: tuple[str, str] | None = None
        """The name and description of the party's room, which are told only once something happens there."""
        self._rooms = 0
        """How many rooms have been named under this heading."""
        self._fight: FightSummary | None = None
        self._haul, self._repeats = Haul(), Repeats()
        self._region = ""
        """The dungeon that the repeats were in, or nothing if they were above ground."""
        self._held: _Held | None = None
        self._run: tuple[str, list[str]] = "", []
        """The last sentence's template and list, while more can be added to that list."""
        self._scene = ""
        """The name of a scene that has begun, until something is told of it."""
        self._told: set[tuple[str, ...]] = set()

    def _is_new(self, *thing: str) -> bool:
        new = thing not in self._told
        self._told.add(thing)
        return new

    def _end_paragraph(self) -> None:
        if self._paragraph:
            self.blocks.append((Form.PARAGRAPH, " ".join(self._paragraph)))
        self._paragraph, self._run = [], ("", [])

    def _end_section(self, region: str | None) -> None:
        """Sums up the loot and, if the party is leaving for another region, the meetings that were not told."""
        self._paragraph += self._haul.told(len(self.blocks))
        self._haul = Haul()
        if region != self._region:
            self._paragraph += self._repeats.told()
            self._repeats, self._region = Repeats(), region or ""
        self._end_paragraph()

    def _release(self) -> None:
        """Tells the meeting that was held back, since there has turned out to be more to it."""
        held, self._held = self._held, None
        if held:
            for at, text in enumerate(held.sentences):
                self._say(text, held.state, opens=not at)

    def _hold(self, event: Event, text: str, state: State) -> bool:
        """Holds back a meeting like an earlier one, and counts it if it ends as routinely. Returns whether it did."""
        if isinstance(event, BandMet):
            self._release()
            table = Table(state, self._content)
            foes = sorted((table.monster(who) for who in event.foes), key=lambda each: each.kind)
            if not self._is_new("band", band := counted(table, foes)) and not any(each.person for each in foes):
                self._held = _Held(band, state, [text])
            return bool(self._held)
        if not self._held:
            return False
        if isinstance(event, MeetingEnded):
            self._count_as_routine(fought=False)
            return True
        if isinstance(event, FightBegan | ItemStolen | Rolled):
            self._held.sentences.append(text)
            return True
        return False

    def _count_as_routine(self, *, fought: bool) -> None:
        """Drops the meeting that was held back, and counts it for the sentence that sums up such meetings."""
        assert self._held
        held, self._held = self._held, None
        if _region(held.state) != self._region:
            self._arrive(held.state)
        self._repeats.bands[held.band] += 1
        self._repeats.fights += fought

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
            self._end_section(_region(state))
            if state.day != self._heading[0]:
                self.blocks.append((Form.DAY, f"Day {state.day}"))
            self.blocks.append((Form.PLACE, capitalized(where)))
            self._heading, self._rooms = (state.day, where), 0

    def _prepare_to_say(self, state: State, *, opens: bool = False) -> None:
        """Adds what must come before a sentence: a held meeting, a heading, a new paragraph and the room."""
        self._release()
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
        self._prepare_to_say(state, opens=opens)
        # A sentence is said once a paragraph, unless it has a figure: a sum may be paid twice.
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
        self._prepare_to_say(state)
        run = [*self._run[1], one_more] if self._run[0] == words else [one_more]
        if len(run) > 1:
            self._paragraph.pop()
        self._paragraph.append(words.format(listed(run)))
        self._run = words, run

    def _end_fight(self, state: State, *, won: bool = False) -> None:
        if self._fight and self._held and won and self._fight.was_easy(state):
            self._count_as_routine(fought=True)
        elif self._fight:
            for sentence in self._fight.told(Table(state, self._content)):
                self._say(sentence, state)
        self._fight = None

    def _note_find(self, item: Item, state: State) -> None:
        """Keeps a treasure, tome or artifact for the sentence that ends the section."""
        kind = self._content.items[item.kind]
        if item.value or kind.spell or item.kind in self._content.artifacts:
            self._arrive(state)
            name = the(uncapitalized(kind.name))
            if item.value and not kind.spell and item.kind not in self._content.artifacts:
                self._haul.treasures.append((item.value, name))
            else:
                self._haul.others.append(name)

    def _is_a_repeat(self, event: Event) -> bool:
        """Whether the event would say again what an earlier one has said."""
        match event:
            case StepReached():
                return not self._is_new("step", event.scene, event.text)
            case OutcomeTold() | PlaceReached():
                return not self._is_new("text", event.text)
            case Described() if not event.why:
                self._room = None
                return not self._is_new("text", event.text)
            case JobClosed(why="lapsed"):
                return not self._is_new("lapsed", event.job.text)
            case JobTaken():
                return not self._is_new("job", event.job.text)
        return False

    def _introduce(self, hero: Character, state: State, *, joins: bool) -> None:
        past = self._content.backgrounds.get(hero.background)
        name = self._names.get(hero.id, hero.name)
        called = f"{name} {the(uncapitalized(past.name))}" if past else name
        if joins:
            self._say(f"{called} joined them.", state)
        if past:
            self._say(f"{name if joins else called} {uncapitalized(past.owes)}", state)

    def hear(self, record: Record, before: State, state: State) -> None:
        """Adds one event to the story, given the states before and after it."""
        event, table = record.event, Table(state, self._content)
        if self._fight and self._fight.add(event, table):
            return
        if _is_left_out(event, before, state):
            return
        if isinstance(event, SceneBegan):
            self._scene = event.name
        if self._is_a_repeat(event):
            return
        self._tell_specially(event, before, state)
        if isinstance(event, Described) and _is_untold(event):
            return
        self._tell(record, before, table)
        if isinstance(event, FightBegan):
            self._fight = FightSummary()

    def _tell(self, record: Record, before: State, table: Table) -> None:
        event, state = record.event, table.state
        for text in sentences(table, record):
            if self._hold(event, text, state):
                continue
            if isinstance(event, BandMet):
                self._say(text, state, opens=True)
            elif isinstance(event, StepReached | ChoiceTaken | ChoiceMade | OutcomeTold):
                self._say_of_a_scene(text, state)
            elif self._fight and isinstance(event, Died | BoastKept | BoastLost):
                self._fight.sequel.append(text)
            elif text:
                self._say(text, before if isinstance(event, FightEnded) else state)

    def _tell_specially(self, event: Event, before: State, state: State) -> None:
        """Handles the events that need more than their line in `content/chronicle.toml`."""
        content = self._content
        match event:
            case NoteWritten():
                self._prepare_to_say(state)
                self._end_paragraph()
                self.blocks.append((Form.NOTE, event.text))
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
                self._add("They gave their word {}.", promise(content, event.job), state)
            case Died() if not (self._fight or state.characters[event.who].hire):
                # What was routine is summed up first, so that it does not follow a death.
                self._paragraph += self._repeats.told()
                self._repeats = Repeats()
            case FightBegan():
                self._end_fight(before)
            case FightEnded():
                self._end_fight(before, won=event.why == "won")

    def meet_heroes(self, event: Event, state: State) -> None:
        """Introduces the first heroes when the party is formed, and each later one on joining."""
        if isinstance(event, PartyFormed) and not self._formed:
            self._formed = True
            for hero in state.heroes:
                self._introduce(hero, state, joins=False)
        elif self._formed and isinstance(event, HeroJoined) and not isinstance(event, HirelingJoined):
            self._introduce(event.hero, state, joins=True)

    def tell_of_bug(self, sentence: str) -> None:
        self._end_paragraph()
        self._fight = self._room = self._held = None
        if self._is_new("bug", sentence):
            self.blocks.append((Form.PARAGRAPH, sentence))

    def end(self, state: State) -> None:
        self._end_fight(state)
        self._release()
        self._end_section(None)


def story(table: Table, state: State, records: Sequence[Record], on_bug: OnBug = None) -> list[Block]:
    """Tells the events that the party saw, as headings and paragraphs."""
    told = _Story(table)
    for record in records:
        before, state = state, record.event.apply(state)
        with guarded(on_bug, told.tell_of_bug):
            told.meet_heroes(record.event, state)
        if record.seen and (state.debt.creditor or state.debt.last_day):
            with guarded(on_bug, told.tell_of_bug):
                told.hear(record, before, state)
    with guarded(on_bug, told.tell_of_bug):
        told.end(state)
    return _without_empty_headings(told.blocks)


def _without_empty_headings(blocks: list[Block]) -> list[Block]:
    kept: list[Block] = []
    for form, text in reversed(blocks):
        following = kept[-1][0] if kept else Form.DAY
        is_empty = form.is_heading and following in (form, Form.DAY)
        if not is_empty:
            kept.append((form, text))
    return kept[::-1]
