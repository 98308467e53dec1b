"""A game's story, by day and place, in Markdown. What one event says is in `content/chronicle.toml`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import define, field

from greenhack_tui.events.boasts import BoastKept, BoastLost
from greenhack_tui.events.characters import HeroJoined, HirelingJoined, PartyFormed
from greenhack_tui.events.combat import FightBegan, FightEnded, RoundBegan, Routed
from greenhack_tui.events.dungeon import ApproachTried, Described, RoomEntered
from greenhack_tui.events.encounters import BandMet, MeetingEnded
from greenhack_tui.events.harm import ClungOn, Died, Downed, Hurt, Slain, Subdued
from greenhack_tui.events.inventory import ItemBroke, ItemStolen, ItemTaken
from greenhack_tui.events.magic import SpellTookHold
from greenhack_tui.events.meta import NoteWritten
from greenhack_tui.events.play import Event, Record, Rolled
from greenhack_tui.events.scenes import ChoiceMade, ChoiceTaken, OutcomeTold, SceneBegan, StepReached
from greenhack_tui.events.towns import JobClosed, JobTaken, PlaceReached
from greenhack_tui.model.campaign import Job
from greenhack_tui.model.content import Content
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.deaths import MISADVENTURE, Demise
from greenhack_tui.model.items import Item
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import capitalized, listed, the, uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views import atlas, verdicts
from greenhack_tui.views.chronicle_sums import Haul, Repeats
from greenhack_tui.views.deaths import death_of, fate_of
from greenhack_tui.views.deeds import about_them, deed_in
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
_STORY = ("", "story", "goal")
"""The descriptions that are told. Any other may be only a name or a list, which its line makes a sentence of."""
_ONLY_WHERE = "You are at "
_BY_MISADVENTURE = "That was the death of {who}."
_DEATHS = {
    Demise.KILLED: "{who} was killed by {by}.",
    Demise.EATEN: "{who} was eaten by {by}.",
    Demise.FINISHED_OFF: "{who} was finished off by {by}.",
    Demise.LEFT: "{who} was left to {by}, and was not seen again.",
    Demise.THIRST: "{who} died of thirst.",
    Demise.STARVED: "{who} starved.",
    Demise.DROWNED: "{who} drowned.",
}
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

    def was_easy(self, state: State) -> bool:
        return not (self.sequel or any(self._harm(state)))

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


@define
class _Held:
    """A meeting that is not told unless something comes of it."""

    band: str
    state: State
    sentences: list[str]


def _region(state: State) -> str:
    """Returns the name of the dungeon that the party is in, or nothing above ground."""
    return state.site.name if state.site.theme and state.phase is Situation.EXPLORING else ""


def _approach(table: Table, event: ApproachTried) -> str:
    feature, name = table.content.features[event.feature], table.name(event.who)
    label, where = feature.approaches[event.approach].label, the(uncapitalized(feature.name))
    deed = "" if "{" in label else deed_in(table, label)
    return f"{f'At {where}, {name} chose to {deed}.' if deed else f'{name} dealt with {where}.'} {event.text}".strip()


def _promise(content: Content, job: Job) -> str:
    """Returns a job as words that follow `gave their word`. One that earns a ship names that first, before a colon."""
    reward, _, task = job.text.partition(": ")
    if task and job.kind in content.jobs and content.jobs[job.kind].ship:
        return f"to {uncapitalized(task)} ({uncapitalized(reward)})"
    return f"to {uncapitalized(job.text)}"


def _is_untold(event: Described) -> bool:
    """Whether a description adds nothing to the story. In an older log, an arrival is marked only by its words."""
    return event.why not in _STORY or (not event.why and event.text.startswith(_ONLY_WHERE))


def _sentences(table: Table, record: Record) -> list[str]:
    """Tells one event, from its line in `content/chronicle.toml` unless it needs more than its own fields."""
    event = record.event
    if isinstance(event, ApproachTried) and event.why == "done":
        return [_approach(table, event)]
    if isinstance(event, Died) and (death := death_of(table.content, table.character(event.who))):
        words = _BY_MISADVENTURE if death.by == MISADVENTURE else _DEATHS[death.how]
        return [words.format(who=table.name(event.who), by=death.by)]
    told = [str(each).strip() for each in narrate(table, [record], table.content.chronicle)]
    return [about_them(each) for each in told] if isinstance(event, BandMet) else told


class _Story:
    """Builds the chronicle's headings and paragraphs from events."""

    def __init__(self, table: Table) -> None:
        self._content, self.blocks = table.content, list[Block]()
        self._names = {who: each.name for who, each in table.state.characters.items()}
        self._formed = False
        self._heading: tuple[int, str] = 0, ""
        self._paragraph: list[str] = []
        self._room: tuple[str, str] | None = None
        """The name and look of the one that the party is in, until something has happened there."""
        self._rooms = 0
        """How many rooms have been named under this heading."""
        self._fight: _Fight | None = None
        self._haul, self._repeats = Haul(), Repeats()
        self._region = ""
        """The dungeon that the repeats were in, or nothing if they were above ground."""
        self._held: _Held | None = None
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
        if self._paragraph:
            self.blocks.append(("", " ".join(self._paragraph)))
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
            self._fold(fought=False)
            return True
        if isinstance(event, FightBegan | ItemStolen | Rolled):
            self._held.sentences.append(text)
            return True
        return False

    def _fold(self, *, fought: bool) -> None:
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
                self.blocks.append(("## ", f"Day {state.day}"))
            self.blocks.append(("### ", capitalized(where)))
            self._heading, self._rooms = (state.day, where), 0

    def _set_scene(self, state: State, *, opens: bool = False) -> None:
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

    def _end_fight(self, state: State, *, won: bool = False) -> None:
        if self._fight and self._held and won and self._fight.was_easy(state):
            self._fold(fought=True)
        elif self._fight:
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
        if self._fight and self._add_to_fight(event, self._fight, table):
            return
        if _is_left_out(event, before, state):
            return
        if isinstance(event, SceneBegan):
            self._scene = event.name
        if self._is_a_repeat(event):
            return
        self._take_note(event, before, state)
        if isinstance(event, Described) and _is_untold(event):
            return
        self._tell(record, before, table)
        if isinstance(event, FightBegan):
            self._fight = _Fight()

    def _tell(self, record: Record, before: State, table: Table) -> None:
        event, state = record.event, table.state
        for text in _sentences(table, record):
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
                self._add("They gave their word {}.", _promise(content, event.job), state)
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
            self.blocks.append(("", sentence))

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
    for mark, text in reversed(blocks):
        following = kept[-1][0] if kept else "## "
        if "#" not in mark or "#" not in following or len(following) > len(mark):
            kept.append((mark, text))
    return kept[::-1]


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
