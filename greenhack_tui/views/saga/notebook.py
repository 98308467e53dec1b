"""The episodes that have been gathered from a log so far, and the one that is under way."""

from greenhack_tui.events.play import Record
from greenhack_tui.model.state import State
from greenhack_tui.model.values import Value
from greenhack_tui.model.words import in_a_sentence, the
from greenhack_tui.rules.scenes.needs import OF_A_SITE
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.table import Table
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import PLOT, Episode, Field, Ground, Line, Name, Topic, Where, line
from greenhack_tui.views.saga.fights import Fight
from greenhack_tui.views.saga.gathered import Gathered
from greenhack_tui.views.saga.scenes import Scene

_MOST_CAUSES = 2


class Cause(Value):
    episode: Episode
    scene: Scene


def _where(table: Table) -> Where:
    state, coast = table.state, table.state.campaign
    if on_map(table) and not table.level.ground:
        return Where(Ground.DUNGEON, the(state.site.name), table.level.depth)
    if not coast:
        return Where(Ground.CAMP)
    if coast.here and coast.here.id in coast.known and not coast.journey.lost:
        name = coast.here.name
        return Where(Ground.PLACE, in_a_sentence(name) if coast.town else the(name))
    return Where(Ground.SEA if coast.at_sea else Ground.ROAD)


def in_the_creditors_place(table: Table) -> bool:
    """Whether the party is in the place that a creditor's last act opens."""
    return on_map(table) and any(table.state.site.drawn == each.dungeon for each in table.content.plots.values())


def _without_the_obvious(lines: list[Line]) -> list[Line]:
    """Drops the start of a fight where the next line implies it, and makes one line of an easy one."""
    kept: list[Line] = []
    for each in lines:
        last = kept[-1].key if kept else ""
        if each.key == "won-easily" and last in ("brought", "boarded"):
            kept[-1] = Line(f"{last}-and-beaten", kept[-1].fields)
        elif each.key == "yielding" and last == "came-to-blows":
            kept[-1] = each
        else:
            kept.append(each)
    return kept


def _in_order(sequel: list[Line]) -> list[Line]:
    """Puts deaths before gains, folds the hirelings' into one line, and keeps one scar for each of the living."""
    hands = [each for each in sequel if each.key == "hand-died"]
    dead = [each.fields["who"] for each in sequel if each.key.startswith("died")]
    rest = [each for each in sequel if each not in hands and not (each.key == "scarred" and each.fields["who"] in dead)]
    scars = {each.fields["who"]: each for each in rest if each.key == "scarred"}
    rest = [each for each in rest if each.key != "scarred" or each in scars.values()]
    rest.sort(key=lambda each: not each.key.startswith(("died", "epitaph", "boast-buried", "ransomed")))
    names = tuple(name for each in hands if isinstance(name := each.fields["who"], Name))
    lost = line("hand-died", who=names) if len(names) == 1 else line("hands-died", count=naming.number(len(names)))
    return [lost, *rest] if names else rest


class Notebook:
    def __init__(self, final: Table) -> None:
        self.found = Gathered()
        self.final, self.content = final, final.content
        self.table = self.before = final
        """After the present event, and before it."""
        self.open: Episode | None = None
        self.fight: Fight | None = None
        self.scene: Scene | None = None
        self.sequel: list[Line] = []
        """What came of the fight or the scene, which is told after it."""
        self.provoked: Line | None = None
        self.is_party_formed = False
        self.is_arriving = False
        """The party has entered a site, and has yet to reach one of its levels."""
        self._record: Record
        self._causes: dict[str, list[Cause]] = {}

    def turn_to(self, record: Record, before: State, state: State) -> None:
        self._record, self.before, self.table = record, self.table, Table(state, self.content)
        if self.before.state is not before:
            self.before = Table(before, self.content)
        if episode := self._under_way():
            episode.action = record.action

    def of_this_action(self) -> list[Episode]:
        return [each for each in self.found.episodes if each.action == self._record.action]

    def name(self, who: str) -> Name:
        """Names a character as they are known at the end, since they may have been renamed."""
        return naming.character(self.final if who in self.final.state.characters else self.table, who)

    def causes_of(self, key: str) -> list[Cause]:
        """Returns the last choices that made a scene due or, for `flag:NAME`, raised a flag."""
        causes, here = self._causes.get(key, []), _where(self.table).name
        if key.startswith(f"flag:{OF_A_SITE}"):
            causes = [each for each in causes if each.episode.where.name == here]
        return [each for each in causes if each.episode is not self.open][-_MOST_CAUSES:]

    def begin(self, topic: Topic, weight: float, *lines: Line, title: Line | None = None) -> Episode:
        self.close()
        state = self.table.state
        where, seq = _where(self.table), self._record.seq
        if topic in (Topic.ACT, Topic.DEBT) or in_the_creditors_place(self.table):
            story = PLOT
        else:
            story = state.site.id if where.ground is Ground.DUNGEON else str(seq)
        episode = Episode(seq, state.day, where, story if state.campaign else "", topic, title=title)
        episode.add(weight, *lines)
        self.found.episodes.append(episode)
        self.open, episode.action = episode, self._record.action
        return episode

    def _under_way(self) -> Episode | None:
        """Returns the episode that the present event is part of, if any."""
        before = self.before.state
        is_the_same_action = self.open and self.open.action == self._record.action
        if not (is_the_same_action or before.fight or before.meeting or before.waiting or before.in_battle):
            self.close()
        return self.open

    def follow(self, topic: Topic, weight: float, key: str, *more: Line, **fields: Field) -> Episode:
        """Adds a line to the episode under way. With none, it begins one, in the words of `KEY-alone`."""
        if episode := self.open:
            episode.weight += weight
            self.sequel += [Line(key, fields), *more]
            return episode
        return self.begin(topic, weight, Line(f"{key}-alone", fields), *more)

    def end_scene(self) -> None:
        if self.scene and self.open:
            self.open.add(self.scene.weight, *self.scene.told(self.final))
            self.open.needs += [cause.episode for key in self.scene.relied_on for cause in self.causes_of(key)]
            self.open.had_a_choice |= bool(self.scene.choices)
            self.open.promises |= self.scene.has_a_sequel
            self.open.essential |= self.scene.ends_the_game or self.scene.loses_a_gamble
            for key in self.scene.sets_going if self.scene.choices else ():
                self._causes.setdefault(key, []).append(Cause(self.open, self.scene))
        self.scene = None

    def end_fight(self, outcome: str) -> None:
        if self.fight and self.open:
            self.open.add(self.fight.weight, *self.fight.told(self.final, outcome))
            self.found.felled.update(each.by for each in self.fight.strokes if each.by)
            self.found.falls.update(list(self.fight.falls))
            if outcome.startswith("beaten"):
                self.open.weight += 12
        self.fight = None

    def close(self) -> None:
        self.end_fight("")
        self.end_scene()
        if self.open:
            self.open.lines = _without_the_obvious([*self.open.lines, *_in_order(self.sequel)])
        self.open, self.sequel, self.provoked = None, [], None

    def drop(self, _: str) -> None:
        """Forgets what was under way when a bug was hit."""
        self.open = self.fight = self.scene = None
        self.sequel = []

    def end(self) -> None:
        """Closes the last episode, and has each that names a later hero need the episode of their joining."""
        self.close()
        for episode in self.found.episodes:
            values = [value for each in episode.lines for value in each.fields.values()]
            named = [each for value in values for each in (value if isinstance(value, tuple) else (value,))]
            joinings = (self.found.joinings.get(each.id) for each in named if isinstance(each, Name))
            episode.needs += [each for each in joinings if each and each.seq < episode.seq]
