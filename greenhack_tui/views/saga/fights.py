"""Follows a fight, to say how close it was and what turned it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from greenhack_tui.events.combat import Attacked, HelpArrived, RoundBegan, Routed, TalkedDown, TurnBegan
from greenhack_tui.events.ground import FireSpread
from greenhack_tui.events.harm import ClungOn, Downed, Hurt, Slain, Subdued
from greenhack_tui.events.magic import SpellTookHold
from greenhack_tui.events.play import Event
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.values import Value
from greenhack_tui.table.table import Table
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import Field, Line, line

_CLOSE, _LONG, _SCRAPE, _MOST_FALLS = 0.5, 6, 3, 2
"""The share of the heroes' HP below which a fight is close; Rounds; HP; and falls that are told one by one."""


class _Stroke(Value):
    """One foe put out of the fight."""

    foe: Monster
    how: str
    by: str
    spell: str
    hp: int
    """Of whoever did it."""
    had_fallen: bool


@dataclass
class Fight:
    foes: list[Monster]
    rounds: int = 1
    lowest: float = 1
    """The least share of their HP that the heroes had."""
    falls: dict[str, Monster | None] = field(default_factory=dict)
    """Who went down, and to whom."""
    clung: list[str] = field(default_factory=list)
    alone: str = ""
    """The last on their feet, if it came to that."""
    strokes: list[_Stroke] = field(default_factory=list)
    turned_at: int = 0
    """How many strokes came before the worst moment."""
    reinforcements: list[Monster] = field(default_factory=list)
    fire_setter: str = ""
    _told: list[Line] = field(default_factory=list)
    _actor: str = ""
    _blow: Attacked | None = None
    _spell: str = ""
    _talked_to: str = ""

    def hear(self, event: Event, table: Table) -> None:
        match event:
            case RoundBegan():
                self.rounds = event.round
            case TurnBegan():
                self._actor, self._blow, self._spell, self._talked_to = event.who, None, "", ""
            case Attacked():
                self._blow, self._spell = event, ""
            case SpellTookHold() if table.is_character(event.who):
                self._blow, self._spell = None, table.content.spells[event.spell].name
            case TalkedDown():
                self._talked_to = event.who
            case FireSpread() if self._actor in table.state.characters:
                self.fire_setter = self.fire_setter or self._actor
            case HelpArrived():
                self.reinforcements += [table.monster(who) for who in event.foes]
            case Hurt() | Downed() | ClungOn() if table.is_character(event.who):
                self._suffer(event, table)
            case Slain() | Subdued() | Routed() if not table.is_character(event.who):
                self._strike(event, table)

    def _striker_of(self, who: str) -> str:
        return self._blow.who if self._blow and self._blow.target == who else ""

    def _suffer(self, event: Hurt | Downed | ClungOn, table: Table) -> None:
        heroes = table.state.heroes
        share = sum(max(0, each.hp) for each in heroes if each.up) / max(1, sum(each.max_hp for each in heroes))
        if share < self.lowest:
            self.lowest, self.turned_at = share, len(self.strokes)
        if table.character(event.who).hire:
            return
        if isinstance(event, ClungOn):
            self.clung.append(event.who)
        elif isinstance(event, Downed):
            self.falls.setdefault(event.who, table.level.monsters.get(self._striker_of(event.who)))
            standing = [each.id for each in table.state.party if each.up]
            self.alone = standing[0] if len(standing) == 1 else ""

    def _strike(self, event: Slain | Subdued | Routed, table: Table) -> None:
        by = self._actor if self._spell else self._striker_of(event.who)
        if isinstance(event, Routed):
            how, by = "yielded" if event.why == "surrendered" else "fled", ""
            if self._talked_to == event.who:
                how, by = "talked", self._actor
        elif self._spell:
            how = "spell"
        else:
            how = "slain" if isinstance(event, Slain) else "subdued"
        hero = table.state.characters.get(by)
        stroke = _Stroke(
            table.monster(event.who), how, by if hero else "", self._spell, hero.hp if hero else 0, by in self.falls
        )
        self.strokes.append(stroke)

    @property
    def is_close(self) -> bool:
        return bool(self.falls) or self.lowest < _CLOSE

    @property
    def weight(self) -> float:
        if not (self.is_close or self.clung):
            return 0
        danger = 30 * (1 - self.lowest) ** 2 + 5 * len(self.falls) + 2 * len(set(self.clung))
        return danger + (8 if self.alone else 0) + min(self.rounds, _LONG) / 2

    def _named(self, table: Table, monster: Monster) -> Field:
        return naming.foe(table, monster, [*self.foes, *self.reinforcements])

    def _worst(self, table: Table) -> Iterator[Line]:
        fallen = tuple(naming.character(table, who) for who in self.falls)
        if self.reinforcements:
            yield line("fight-help", foes=naming.band(table, self.reinforcements))
        if self.fire_setter and self.is_close:
            yield line("fight-fire", who=naming.character(table, self.fire_setter))
        if len(fallen) == 1 and (by := next(iter(self.falls.values()))):
            yield line("fell-to", who=fallen, foe=self._named(table, by))
        elif len(fallen) == _MOST_FALLS:
            yield line("fell-both", who=fallen[0], other=fallen[1])
        elif fallen:
            yield line("fell" if len(fallen) == 1 else "fell-many", who=fallen)
        elif self.clung:
            yield line("clung", who=tuple(naming.character(table, who) for who in dict.fromkeys(self.clung)))
        elif self.is_close:
            yield line("battered")
        if self.alone and self.alone not in self.falls:
            yield line("alone", who=naming.character(table, self.alone))

    def _manner(self, stroke: _Stroke, *, is_late: bool) -> str:
        if stroke.how != "slain":
            return stroke.how
        if stroke.had_fallen:
            return "risen"
        if 0 < stroke.hp <= _SCRAPE:
            return "barely"
        return "turned" if self.is_close and is_late else "slain"

    def _turn(self, table: Table) -> Iterator[Line]:
        """Tells the stroke that counted: the one that beat a person, or else the mightiest after the worst moment."""
        people = [each for each in self.strokes if each.foe.person]
        late = [each for each in self.strokes[self.turned_at :] if each.by]
        if not (stroke := max(people or late, key=lambda each: each.foe.max_hp, default=None)):
            return
        foe = self._named(table, stroke.foe)
        if not (stroke.foe.person or self.is_close or stroke.how in ("spell", "talked")):
            return
        if not stroke.by:
            yield line(f"foe-{'slain' if stroke.how == 'spell' else stroke.how}", foe=foe)
            return
        how = self._manner(stroke, is_late=stroke in late)
        yield line(f"stroke-{how}", who=naming.character(table, stroke.by), foe=foe, spell=stroke.spell, hp=stroke.hp)
        rest = self.strokes[self.strokes.index(stroke) + 1 :]
        if len(rest) > 1 and all(each.how in ("fled", "yielded") for each in rest):
            yield line("rest-broke")

    def so_far(self, table: Table) -> list[Line]:
        """Returns the lines for how badly it has gone, less those that have been returned before."""
        fresh = [each for each in self._worst(table) if each not in self._told]
        self._told += fresh
        return fresh

    def told(self, table: Table, outcome: str) -> Iterator[Line]:
        """Yields the fight's lines. `outcome` is why it ended, or empty if it has not."""
        yield from self.so_far(table)
        if outcome == "won":
            turn = list(self._turn(table))
            yield from turn
            if not turn:
                yield line("won" if self.is_close or self.clung or self.rounds >= _LONG else "won-easily")
            if self.rounds >= _LONG and self.falls:
                yield line("won-long", rounds=naming.number(self.rounds))
        elif outcome:
            if any(each.foe.person for each in self.strokes):
                yield from self._turn(table)
            if outcome != "peace":
                yield line(f"ended-{outcome}")
        elif table.state.fight and not table.state.ending:
            yield line("still-fighting")
