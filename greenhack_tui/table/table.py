"""The Table: the current state, the content and the dice, for the length of one action."""

from collections import deque
from collections.abc import Sequence
from typing import Any, TypeVar

from greenhack_tui.events.play import Change, Event, Rolled
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.bestiary import MonsterKind
from greenhack_tui.model.content.gear import ItemKind
from greenhack_tui.model.content.people import HirelingKind
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Level
from greenhack_tui.model.state import Fight, State, Turn
from greenhack_tui.model.steps import Step
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table.caching import cached_despite, until_next_event
from greenhack_tui.table.dice import DiceSource, by_hand, seeded_dice

T = TypeVar("T")


class Table:
    def __init__(self, state: State, content: Content, dice: DiceSource = seeded_dice) -> None:
        self.state = state
        self.content = content
        self.dice = dice
        self.events: list[tuple[Event, bool]] = []
        """Each with whether the party witnessed it."""
        self.stack: list[Step] = list(state.waiting)
        self.watched = 0
        """How many of the events have been weighed against Boasts."""
        self.cued = 0
        """How many have been looked over for what brings a scene."""
        self.caches: list[dict[object, Any]] = [{}, {}, {}, {}]
        """For each `Change` short of anything, the results that it leaves true. Tables may share one."""
        self.sought = ""
        """The id of the one offer that is wanted, when an action is being taken."""
        self.faces: deque[int] | None = None
        """With real dice, those that the player has thrown for this action."""

    def emit(self, event: Event, *, seen: bool = True) -> None:
        before, self.state = self.state, event.apply(self.state)
        self.events.append((event, seen))
        if self.state is not before:
            for level in range(event.CHANGES):
                self.caches[level] = {}

    def share_caches(self, other: "Table") -> None:
        """Takes over what has been worked out on a table with the same state."""
        self.caches = [dict(other.caches[Change.DICE]), *other.caches[Change.TURNS :]]

    def if_moved(self, who: CreatureId, to: Square) -> "Table":
        """A scratch table with the creature on that square, for working out the odds of what would follow."""
        moved = Table(self.state.with_creature(who, at=to), self.content)
        moved.caches[Change.TURNS :] = _caches_if_moved(self, who, to)
        return moved

    def push(self, *steps: Step) -> None:
        """Puts steps on the stack, to happen next in the order given."""
        self.stack.extend(reversed(steps))

    def throw(
        self, dice: Dice, why: str, who: CreatureId | None = None, needs: int | None = None, *, seen: bool = True
    ) -> tuple[tuple[int, ...], int]:
        """Returns the faces and the total of a throw. With real dice, the player throws only those that are `seen`."""
        if seen and self.faces is not None:
            return dice.throw(by_hand(self.faces, dice, why, who, needs))
        return dice.throw(self.dice(self.state.seed, self.state.rolls, why))

    def roll(self, dice: Dice, why: str, who: CreatureId | None = None, *, bonus: int = 0, seen: bool = True) -> int:
        faces, total = self.throw(dice, why, who, seen=seen)
        self.emit(Rolled(why, dice, faces, total + bonus, who=who, bonus=bonus), seen=seen)
        return total + bonus

    def roll_for(self, dice: Dice, target: int, why: str, who: CreatureId | None = None) -> bool:
        """Whether a plain roll, with no crits and no modifiers, reaches `target`."""
        return bool(self.roll_against(dice, target, why, who).success)

    def roll_against(self, dice: Dice, target: int, why: str, who: CreatureId | None, bonus: int = 0) -> Rolled:
        faces, total = self.throw(dice, why, who, target - bonus)
        chance = round(dice.at_least(target - bonus), 6)
        rolled = Rolled(
            why, dice, faces, total + bonus, chance, total + bonus >= target, who, bonus=bonus, target=target
        )
        self.emit(rolled)
        return rolled

    def pick(self, options: Sequence[T], why: str) -> T:
        return options[0] if len(options) == 1 else options[self.roll(Dice(1, len(options)), why, seen=False) - 1]

    @property
    def level(self) -> Level:
        return self.state.levels[self.state.place]

    @property
    @until_next_event
    def party(self) -> list[Character]:
        """Heroes and hirelings."""
        return self.state.party

    @property
    @until_next_event
    def heroes(self) -> list[Character]:
        return [each for each in self.party if not each.hire]

    @property
    @until_next_event
    def standing(self) -> list[Character]:
        """Those of the party who are on their feet."""
        characters = self.state.characters
        return [characters[who] for who in self._standing_ids()]

    @cached_despite(Change.SQUARES)
    def _standing_ids(self) -> list[CreatureId]:
        return [each.id for each in self.party if each.up]

    @property
    def leader(self) -> Character:
        return self.state.characters[self.state.order[0]]

    @property
    def fight(self) -> Fight:
        assert self.state.fight
        return self.state.fight

    @property
    def turn(self) -> Turn:
        assert self.fight.turn
        return self.fight.turn

    @property
    @until_next_event
    def foes(self) -> list[Monster]:
        """The monsters standing in the present fight or meeting."""
        ids = self._foe_ids()
        monsters = self.level.monsters if ids else {}
        return [monsters[who] for who in ids]

    @cached_despite(Change.SQUARES)
    def _foe_ids(self) -> list[CreatureId]:
        engaged = self.state.fight or self.state.meeting
        return [monster.id for monster in self.level.members(engaged.band) if monster.up] if engaged else []

    def is_character(self, who: CreatureId) -> bool:
        return who in self.state.characters

    def character(self, who: CreatureId) -> Character:
        return self.state.characters[who]

    def monster(self, who: CreatureId) -> Monster:
        state = self.state
        return state.levels[state.place].monsters[who]

    def creature(self, who: CreatureId) -> Character | Monster:
        state = self.state
        return state.characters.get(who) or state.levels[state.place].monsters[who]

    def name(self, who: CreatureId) -> str:
        return self.creature(who).title

    @cached_despite(Change.SQUARES)
    def species(self, who: CreatureId) -> MonsterKind:
        state = self.state
        return self.content.monsters[state.levels[state.place].monsters[who].kind]

    def kind(self, item: Item) -> ItemKind:
        return self.content.items[item.kind]

    def trade(self, character: Character) -> HirelingKind | None:
        return self.content.trades[character.hire.kind] if character.hire else None

    def is_hero(self, who: CreatureId) -> bool:
        """Whether the player chooses for them."""
        return self.is_character(who) and not self.character(who).hire

    def hit_dice(self, who: CreatureId) -> int:
        """A monster's HD, or a character's Level."""
        return self.character(who).level if self.is_character(who) else self.species(who).hd

    def enemies(self, who: CreatureId) -> Sequence[Character | Monster]:
        return self.foes if self.is_character(who) else self.standing

    def allies(self, who: CreatureId) -> list[Character | Monster]:
        side: Sequence[Character | Monster] = self.standing if self.is_character(who) else self.foes
        return [each for each in side if each.id != who]

    @until_next_event
    def in_reach(self, who: CreatureId) -> list[Character | Monster]:
        """Standing enemies within Arm's-reach."""
        reach = self.level.layout.reached_from(self.creature(who).at)
        return [enemy for enemy in self.enemies(who) if enemy.at in reach]


def _caches_if_moved(table: Table, who: CreatureId, to: Square) -> list[dict[object, Any]]:
    """Returns the longer-lived caches for a move that is only supposed. Each lasts as long as the table's own."""
    supposed = [table.caches[level].setdefault((who, to), {}) for level in (Change.TURNS, Change.HP)]
    return [*supposed, table.caches[Change.SQUARES]]
