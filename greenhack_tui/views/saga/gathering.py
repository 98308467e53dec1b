"""Finds the episodes in a log, weighs them, and joins each to the earlier ones that led to it."""

import re
from collections import Counter
from collections.abc import Sequence

from attrs import define, field

from greenhack_tui.events import boasts, camp, combat, encounters, masters, scenes, sea, towns
from greenhack_tui.events.characters import HeroJoined, HirelingJoined, HirelingLeft, PartyFormed
from greenhack_tui.events.dungeon import ApproachTried, Described, LevelEntered
from greenhack_tui.events.harm import Died
from greenhack_tui.events.meta import NoteWritten
from greenhack_tui.events.play import DelveBegan, Event, Record, Rolled
from greenhack_tui.events.remains import RemainsFound
from greenhack_tui.events.travel import BondSigned, SiteEntered, Transported
from greenhack_tui.model.creatures import Boast
from greenhack_tui.model.deaths import MISADVENTURE
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.state import Debt, State
from greenhack_tui.model.words import capitalized, the, uncapitalized
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.table import Table
from greenhack_tui.views.deaths import death_of
from greenhack_tui.views.deeds import about_them
from greenhack_tui.views.epitaphs import epitaph
from greenhack_tui.views.guarding import OnBug, guarded
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import Episode, Field, Ground, Line, Name, Where, line
from greenhack_tui.views.saga.fights import Fight
from greenhack_tui.views.saga.scenes import Scene

_ACT = "act"
_EASY_FIGHT = 10
"""The weight below which a fight is told only for the Boast that it settled."""
_WANTS = ("thirst", "starved")
_PROVOCATIONS = ("lie", "steal", "threaten", "sneak")
"""Rolls whose failure is why a meeting came to blows."""


@define
class Gathered:
    """All that the party saw which a saga might tell."""

    episodes: list[Episode] = field(factory=list)
    bond: Debt | None = None
    goal: str = ""
    founders: list[str] = field(factory=list)
    arrivals: dict[str, Episode] = field(factory=dict)
    """For each dungeon, by its site's id, the latest coming to it."""
    unbeaten: dict[str, str] = field(factory=dict)
    """For each master who was heard of and still has their prize, the dungeon's name."""
    regard: Counter[str] = field(factory=Counter)
    kept: dict[str, list[str]] = field(factory=dict)
    """Each hero's kept Boasts."""
    felled: Counter[str] = field(factory=Counter)
    falls: Counter[str] = field(factory=Counter)
    deaths: dict[str, Episode] = field(factory=dict)
    joinings: dict[str, Episode] = field(factory=dict)
    """For each hero who came later, their coming."""
    callings: dict[str, str] = field(factory=dict)
    """How each hero who began as a hireling is introduced."""
    collectors: int = 0
    jobs: int = 0


def _where(table: Table) -> Where:
    state, coast = table.state, table.state.campaign
    if on_map(table) and not table.level.ground:
        return Where(Ground.DUNGEON, the(state.site.name), table.level.depth)
    if not coast:
        return Where(Ground.CAMP)
    if coast.here and coast.here.id in coast.known and not coast.journey.lost:
        name = coast.here.name
        return Where(Ground.PLACE, naming.in_a_sentence(name) if coast.town else the(name))
    return Where(Ground.SEA if coast.at_sea else Ground.ROAD)


def _promise(boast: Boast) -> str:
    """Returns what a Boast promised, without its terms or its target's address."""
    deed = re.sub(r" on level \d+.*|(?<=level \d) of .*", "", boast.text.partition(", ")[0])
    return deed.replace(" s of ", " silver's worth of ")


def _in_order(sequel: list[Line]) -> list[Line]:
    """Puts deaths before gains, folds the hirelings' into one line, and leaves out the scars of the dead."""
    hands = [each for each in sequel if each.key == "hand-died"]
    dead = [each.fields["who"] for each in sequel if each.key.startswith("died")]
    rest = [each for each in sequel if each not in hands and not (each.key == "scarred" and each.fields["who"] in dead)]
    rest.sort(key=lambda each: not each.key.startswith(("died", "epitaph", "boast-buried", "ransomed")))
    names = tuple(name for each in hands if isinstance(name := each.fields["who"], Name))
    return [*([line("hand-died" if len(names) == 1 else "hands-died", who=names)] if names else []), *rest]


class _Gatherer:
    def __init__(self, final: Table) -> None:
        self.found = Gathered()
        self._final, self._content = final, final.content
        self._table = self._before = final
        self._record: Record
        self._open: Episode | None = None
        """The episode that is under way, and the action in which it was last added to."""
        self._action = 0
        self._fight: Fight | None = None
        self._sequel: list[Line] = []
        """What came of the fight or the scene, which is told after it."""
        self._scene: Scene | None = None
        self._provoked: Line | None = None
        self._causes: dict[str, tuple[Episode, Scene]] = {}
        """The scene that set each flag, or made each scene due."""
        self._met: dict[str, list[Episode]] = {}
        self._missed = 0
        self._formed = self._just_came = False
        self._want: Episode | None = None
        """The last death of hunger or thirst, which the next like it may be added to."""

    def _begin(self, topic: str, weight: float, *lines: Line, title: Line | None = None) -> Episode:
        self._close()
        state = self._table.state
        act = state.story.flags.get(_ACT)
        episode = Episode(self._record.seq, state.day, _where(self._table), act.count if act else 0, state.debt, topic)
        episode.add(weight, *lines)
        episode.title = title
        self.found.episodes.append(episode)
        self._open, self._action = episode, self._record.action
        return episode

    def _under_way(self) -> Episode | None:
        """Returns the episode that the present event is part of, if any."""
        before = self._before.state
        goes_on = self._record.action == self._action or before.fight or before.meeting or before.waiting
        if not (goes_on or before.in_battle):
            self._close()
        return self._open

    def _follow(self, topic: str, weight: float, key: str, *more: Line, **fields: Field) -> Episode:
        """Adds a line to the episode under way. With none, it begins one, in the words of `KEY-alone`."""
        if episode := self._open:
            episode.weight += weight
            self._sequel += [Line(key, fields), *more]
            return episode
        return self._begin(topic, weight, Line(f"{key}-alone", fields), *more)

    def _end_scene(self) -> None:
        if self._scene and self._open:
            self._open.add(self._scene.weight, *self._scene.told(self._final))
            if self._scene.choices:
                self._causes |= dict.fromkeys(self._scene.sets_going, (self._open, self._scene))
        self._scene = None

    def _end_fight(self, outcome: str) -> None:
        if self._fight and self._open:
            table = Table(self._final.state, self._content)
            self._open.add(self._fight.weight, *self._fight.told(table, outcome))
            self.found.felled.update(each.by for each in self._fight.strokes if each.by)
            self.found.falls.update(list(self._fight.falls))
            if outcome.startswith("beaten"):
                self._open.weight += 12
        self._fight = None

    def _close(self) -> None:
        self._end_fight("")
        self._end_scene()
        if self._open:
            self._open.lines += _in_order(self._sequel)
        self._open, self._sequel, self._provoked = None, [], None

    def drop(self, _: str) -> None:
        """Forgets what was under way when a bug was hit."""
        self._open = self._fight = self._scene = None
        self._sequel = []

    def end(self) -> None:
        self._close()
        for episode in self.found.episodes:
            values = [value for each in episode.lines for value in each.fields.values()]
            named = [each for value in values for each in (value if isinstance(value, tuple) else (value,))]
            joinings = (self.found.joinings.get(each.id) for each in named if isinstance(each, Name))
            episode.needs += [each for each in joinings if each and each.seq < episode.seq]

    def hear(self, record: Record, before: State, state: State) -> None:
        event = record.event
        self._record, self._before, self._table = record, self._table, Table(state, self._content)
        if self._before.state is not before:
            self._before = Table(before, self._content)
        if self._under_way():
            self._action = record.action
        if not record.seen:
            if isinstance(event, HeroJoined | PartyFormed | SiteEntered):
                self._start(event)
            return
        if self._fight:
            self._fight.hear(event, self._table)
        if self._scene:
            self._scene.hear(event, self._table)
        for part in (self._start, self._bands, self._scenes, self._heroes, self._boasts, self._debt, self._voyages):
            part(event)
        if self._open:
            self._open.debt = state.debt

    def _start(self, event: Event) -> None:
        state, found = self._table.state, self.found
        match event:
            case DelveBegan() | BondSigned():
                found.bond = event.debt
            case Described(why="goal"):
                found.goal = event.text
            case HirelingJoined():
                pass
            case PartyFormed():
                self._formed = True
            case SiteEntered():
                self._just_came = True
            case HeroJoined() if not self._formed:
                found.founders.append(event.hero.id)
            case HeroJoined():
                self._newcomer(event.hero.id)
            case LevelEntered() if not self._table.level.ground and (
                self._just_came or state.site.id not in found.arrivals
            ):
                self._arrive()
            case masters.MasterHeardOf():
                self._hear_of_master(event)
            case NoteWritten():
                if self._open:
                    self._open.weight += 25
                    self._sequel.append(Line("note", quote=event.text))
                else:
                    self._begin("note", 25, Line("note-alone", quote=event.text))

    def _arrive(self) -> None:
        state = self._table.state
        name = the(state.site.name)
        jobs = [job for job in state.campaign.jobs if job.place == state.site.id] if state.campaign else []
        earlier, self._just_came = self.found.arrivals.get(state.site.id), False
        first = line("arrived" if state.campaign else "descended", place=name)
        episode = self._begin("arrival", 0, first, title=line("title-place", place=capitalized(name)))
        if earlier:
            episode.briefing = earlier.briefing
        elif jobs:
            episode.add(0, line("for-a-job", silver=jobs[0].silver))
        self.found.arrivals[state.site.id] = episode

    def _hear_of_master(self, event: masters.MasterHeardOf) -> None:
        site, content = self._table.state.site, self._content
        if (arrival := self.found.arrivals.get(site.id)) and (master := content.masters.get(site.master)):
            prize = the(uncapitalized(content.items[master.prize].name))
            arrival.briefing.append(line("master", person=naming.person(self._table, event.person), prize=prize))
            self.found.unbeaten[event.person] = the(site.name)

    def _newcomer(self, who: str) -> None:
        if hero := self._final.state.characters.get(who):
            past, name = self._content.backgrounds.get(hero.background), naming.character(self._final, who)
            episode = self.found.joinings[who] = self._begin("newcomer", 0, line("newcomer", who=name))
            if past:
                episode.add(0, line("owes-again", who=name, why=uncapitalized(past.owes.rstrip("."))))
            self._close()

    def _meet(self, foes: Sequence[str], doing: str) -> None:
        table, site = self._table, self._table.state.site
        monsters = [table.monster(who) for who in foes]
        names, people = naming.band(table, monsters), [each.person for each in monsters if each.person]
        earlier = self._met.setdefault(people[0], []) if people else []
        if self._open and self._open.topic == "sea":
            # Of several boardings only the last is told, since it decided the battle.
            episode = self._open
            episode.lines[1:] = [line("boarded", foes=names)]
        elif self._open and self._scene and self._scene.brings_a_band:
            self._end_scene()
            episode = self._open
            episode.add(0, line("brought", foes=names))
        elif earlier:
            opening = line("met-again", person=names[0], nth=naming.ordinal(len(earlier) + 1))
            episode = self._begin("fight", 0, opening)
            episode.needs.append(earlier[0])
        else:
            key = "met-doing" if doing and not people else "met"
            opening = line(key, foes=names, doing=about_them(doing))
            episode = self._begin(f"fight {monsters[0].kind if monsters else ''}", 0, opening)
        if people:
            master = self._content.masters.get(site.master)
            episode.climax = bool(master and master.person in people)
            episode.topic, episode.title = f"person {people[0]}", line("title-person", person=names[0].full)
            episode.weight += 6
            if episode.climax and (arrival := self.found.arrivals.get(site.id)):
                episode.topic = "master"
                episode.needs.append(arrival)
            earlier.append(episode)
        elif not episode.title:
            episode.title = line("title-fight", foes=names[:2])

    def _bands(self, event: Event) -> None:
        table = self._table
        match event:
            case encounters.BandMet():
                doing = self._content.doings.get(event.doing)
                self._meet(event.foes, doing.text if doing else "")
            case Rolled(success=False, who=str(who)) if event.why in _PROVOCATIONS and not self._fight:
                if who in self._final.state.characters and table.state.meeting:
                    self._provoked = line(f"provoked-{event.why}", who=naming.character(self._final, who))
            case combat.FightBegan():
                if not (self._open and self._before.state.meeting):
                    self._meet(event.foes, "")
                self._join_fight(event)
            case combat.FightEnded():
                self._end_scene()
                self._end_fight(event.why)
            case encounters.MeetingEnded() if self._open and event.why in ("lie", "threaten", "lured", "sneaked"):
                self._follow("", 4, f"passed-{event.why}")
            case masters.PrizeTaken():
                self._take_prize(event)

    def _join_fight(self, event: combat.FightBegan) -> None:
        talked = self._scene and self._scene.choices
        self._end_scene()
        if self._open and (self._provoked or talked):
            self._open.add(2, self._provoked or line("came-to-blows"))
        self._fight = Fight([self._table.monster(who) for who in event.foes])

    def _take_prize(self, event: masters.PrizeTaken) -> None:
        master = self._content.masters.get(self._table.state.site.master)
        item = the(uncapitalized(self._table.kind(event.item).name))
        told = line(f"prize-{event.why}", prize=item)
        meetings = self._met.get(master.person, []) if master else []
        if master:
            self.found.unbeaten.pop(master.person, None)
        if meetings and meetings[-1] is self._open:
            self._follow("", 24, told.key, prize=item)
        elif meetings and meetings[-1].day == self._table.state.day:
            meetings[-1].add(24, told)
        else:
            self._begin("prize", 20, line("prize-alone", prize=item)).climax = True

    def _scenes(self, event: Event) -> None:
        match event:
            case scenes.SceneBegan():
                self._begin_scene(event)
            case scenes.RegardChanged():
                self.found.regard[event.person] += event.amount
            case scenes.FateMet(why="slain"):
                self.found.unbeaten.pop(event.person, None)
                self.found.regard.pop(event.person, None)

    def _begin_scene(self, event: scenes.SceneBegan) -> None:
        state = self._table.state
        twist = self._content.twists.get(state.site.twist) if on_map(self._table) else None
        if twist and event.scene == twist.opening and (arrival := self.found.arrivals.get(state.site.id)):
            known = f"twist-{state.site.twist}"
            arrival.briefing.append(line(known) if known in self._content.saga else Line("twist", quote=twist.text))
            self._close()
            return
        if self._fight and self._open:
            self._end_scene()
            self._open.add(0, *self._fight.so_far(self._final))
        elif self._open and (state.meeting or self._open.topic == "debt"):
            self._end_scene()
        else:
            self._open_scene(event).weight += 5 if twist and event.scene == twist.scene else 0
        yielder = next((each.person for each in self._table.foes if each.person), "") if self._fight else ""
        self._scene = Scene(event.scene, event.name, naming.person(self._table, yielder) if yielder else None)

    def _open_scene(self, event: scenes.SceneBegan) -> Episode:
        self._close()
        scene = self._content.scenes.get(event.scene)
        wanted = (
            [need for need in needs_in(scene.when) if need.sort == "flag" and not need.is_met_by(0)] if scene else []
        )
        keys = [event.scene, *(f"flag:{need.name}" for need in wanted)]
        cause = next((self._causes[key] for key in keys if key in self._causes), None)
        title = line("title-scene", scene=event.name)
        if not cause or cause[1].id == event.scene:
            return self._begin(f"scene {event.scene}", 0, line("scene"), title=title)
        earlier, deed = cause[0], cause[1].deed(self._final)
        is_next = earlier is self.found.episodes[-1]
        opening = line("scene-caused", deed=deed) if deed and not is_next else line("scene-sequel")
        episode = self._begin(f"scene {event.scene}", 14, opening, title=title)
        episode.needs.append(earlier)
        return episode

    def _heroes(self, event: Event) -> None:
        match event:
            case Died():
                self._die(event)
            case ApproachTried(why="failed") if not self._open:
                feature = the(uncapitalized(self._content.features[event.feature].name))
                self._begin("feature", 0, line("meddled", who=self._name(event.who), feature=feature))
            case boasts.Scarred():
                self._follow("scar", 9, "scarred", who=self._name(event.who), scar=uncapitalized(event.text))
            case boasts.PactMade():
                self._follow("pact", 10, "pact", who=self._name(event.who), god=self._content.gods[event.god].name)
            case towns.Promoted():
                self._promote(event.who)
            case HirelingLeft(why="ran-with-light"):
                self._follow("hireling", 8, "deserted", who=self._name(event.who))
            case RemainsFound():
                self._begin("remains", 18, line("remains", names=event.names))

    def _promote(self, who: str) -> None:
        self.found.callings[who] = naming.character(self._before, who).full
        self.found.joinings[who] = self._begin("promotion", 0, line("promoted", who=self._name(who)))
        self._close()

    def _name(self, who: str) -> Name:
        """Names a character as they are known at the end, since they may have been renamed."""
        return naming.character(self._final if who in self._final.state.characters else self._table, who)

    def _die(self, event: Died) -> None:
        hero, name = self._table.character(event.who), self._name(event.who)
        death = death_of(self._content, hero)
        how = MISADVENTURE if not death or death.by == MISADVENTURE else death.how.value
        if how == "killed" and self._open and self._open.topic.startswith(("fight", "person", "master", "sea")):
            how = "in-fight"
        key, by = f"died-{how}", death.by if death else ""
        if hero.hire:
            if self._open:
                self._follow("", 5, "hand-died", who=name)
            return
        if (
            how in _WANTS
            and self._want
            and self._want.lines[0].key == f"{key}-alone"
            and self._table.state.day - self._want.day < 7
        ):
            self._want.lines.append(line("died-too", who=name))
            self.found.deaths[event.who] = self._want
            return
        stone = line("epitaph", who=name, words=epitaph(self._final, event.who))
        episode = self._follow("death", 60, key, stone, who=name, by=by)
        if episode.topic != "death" or not episode.title:
            episode.topic, episode.title = "death", line("title-death", who=name)
        self.found.deaths[event.who] = episode
        if how in _WANTS:
            self._want = episode

    def _boasts(self, event: Event) -> None:
        if isinstance(event, boasts.WantMet):
            self._follow("want", 16, "want-met", who=self._name(event.who), want=event.text)
        if not isinstance(event, boasts.BoastKept | boasts.BoastLost):
            return
        hero = self._before.state.characters[event.who]
        if not hero.boast:
            return
        who, promise, weight = self._name(event.who), _promise(hero.boast), hero.boast.weight
        if isinstance(event, boasts.BoastKept):
            self.found.kept.setdefault(event.who, []).append(promise)
            key, weight = "boast-kept", weight + 7
        else:
            key = "boast-buried" if hero.fate else "boast-shirked" if event.why == "shirked" else "boast-lost"
        if key == "boast-buried" and not self._open:
            return
        if (
            self._open
            and key != "boast-buried"
            and not self._open.topic.startswith(("fight", "person", "master", "death"))
        ):
            self._close()
        episode = self._follow(key, weight + 2, key, who=who, boast=promise)
        episode.title = episode.title or line(f"title-{key}", who=who)
        if episode.topic.startswith("fight") and episode.weight < weight + _EASY_FIGHT:
            episode.topic = key

    def _debt(self, event: Event) -> None:
        creditor = naming.in_a_sentence(self._table.state.debt.creditor)
        match event:
            case towns.InstalmentMissed():
                self._missed += 1
                told = line("missed" if self._missed == 1 else "missed-again", silver=event.silver, creditor=creditor)
                self._begin("debt", 34 if self._missed == 1 else 14, told, title=line("title-arrears"))
            case towns.TermsChanged():
                self._begin("plea", 14, line(f"plea-{event.why}", days=naming.number(event.days), creditor=creditor))
            case towns.CollectorsCame():
                self.found.collectors += 1
            case camp.RansomAdded():
                self._follow("ransom", 8, "ransomed", silver=event.silver, creditor=creditor)
            case towns.JobClosed(why="paid" | "rewarded"):
                self.found.jobs += 1
            case towns.PlayedOn():
                self._begin("played-on", 60, line("played-on"))

    def _voyages(self, event: Event) -> None:
        match event:
            case sea.ShipGained():
                kind = uncapitalized(self._content.ships[event.ship].name)
                ship = the(event.vessel.name)
                self._follow("ship", 13, "ship-gained", ship=ship, kind=kind).title = line("title-place", place=ship)
            case sea.BattleJoined() if stranger := self._table.state.coast.stranger:
                what = uncapitalized(self._content.sightings[stranger.kind].name)
                self._begin("sea", 10, line("battle", foe=what), title=line("title-sea"))
            case sea.PrizeWon():
                self._follow("sea", 18, "sea-won", foe=naming.in_a_sentence(event.name))
            case sea.StrangerGone(why="sunk" | "evaded" | "paid") if self._open and self._open.topic == "sea":
                self._follow("sea", 6, f"stranger-{event.why}", foe=naming.in_a_sentence(event.name))
            case sea.ShipLost(why="sunk"):
                self._follow("sea", 40, "sunk", ship=the(event.name)).title = line("title-sunk")
            case Transported(why="washed-ashore") if self._open:
                self._follow("sea", 4, "washed-ashore")


def gather(final: Table, start: State, records: Sequence[Record], on_bug: OnBug = None) -> Gathered:
    gatherer, state = _Gatherer(final), start
    for record in records:
        before, state = state, record.event.apply(state)
        with guarded(on_bug, gatherer.drop):
            gatherer.hear(record, before, state)
    with guarded(on_bug):
        gatherer.end()
    return gatherer.found
