"""The View: all that a front end or a bot may know. Each part is worked out when it is first asked for."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from greenhack_tui.actions.inventory.packing import floor_in_reach
from greenhack_tui.events.play import Record
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import COPPER_A_SILVER, in_silver
from greenhack_tui.model.setup import Setup, Throw
from greenhack_tui.model.state import Debt
from greenhack_tui.model.steps import SceneChoice
from greenhack_tui.model.terms import Attribute, CreatureId, Difficulty, Mode, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import capitalized
from greenhack_tui.referee import advance
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.referee.camp import shop
from greenhack_tui.referee.combat import monster_threats
from greenhack_tui.referee.scenes import playing
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.combat.danger import down_chance
from greenhack_tui.rules.dungeon.place_rules import rules_here
from greenhack_tui.rules.encounters import pilfering
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.sight import in_line, sees
from greenhack_tui.table.caching import cached_while, until_next_event
from greenhack_tui.table.table import Table
from greenhack_tui.views import chart, foes, signs, things
from greenhack_tui.views.abilities import Abilities, abilities
from greenhack_tui.views.approach import Approach, approach
from greenhack_tui.views.climax import Climax, climax
from greenhack_tui.views.clocks import Clocks, clocks
from greenhack_tui.views.encounter import Encounter, encounter
from greenhack_tui.views.flashes import Flash, flashes
from greenhack_tui.views.instruments import Instruments, instruments
from greenhack_tui.views.nearby import Found, Nearby, left_behind, nearby
from greenhack_tui.views.renown import Pending, Renown, boasts, renown, time_of_day
from greenhack_tui.views.results import Result, result
from greenhack_tui.views.rounds import Round, present_round
from greenhack_tui.views.surroundings import Surroundings, surroundings

if TYPE_CHECKING:
    from greenhack_tui.views.coast import Coast


@cached_while(lambda table: [each.hp for each in table.party])
def _party(table: Table) -> tuple[things.Hero, ...]:
    return tuple(things.hero(table, character) for character in table.party)


@until_next_event
def _risk(table: Table) -> float:
    return monster_threats.risk(table, table.turn.who)


class View:
    def __init__(self, table: Table) -> None:
        self._table = table
        state = self._state = table.state
        self.situation: Situation = state.situation
        self.on_map: bool = state.phase is Situation.EXPLORING
        self.dungeon: str = state.site.name
        self.seed: str = state.seed
        self.mode: Mode = Mode.CAMPAIGN if state.campaign else Mode.DELVE
        self.phase: Situation = Situation.OVER if state.ending else state.phase
        """Where the party is, whatever meeting, fight or question has come up there."""
        self.ground: str = table.level.ground if self.on_map else ""
        """The terrain of a map in the open."""
        self.night: bool = state.is_dark
        self.clock: int = state.clock
        self.day: int = state.day
        self.debt: Debt = state.debt
        self.has_debt: bool = table.content.has_debt
        """Without one, `debt` gives only the last day."""
        adventure = table.content.adventure
        self.goal: str = adventure.goal if adventure else ""
        self.credit: str = adventure.credit if adventure else ""
        self.throw: Throw | None = state.throw
        self.scored: bool = state.setup.scored and (not table.content.adventure or table.content.adventure.scored)
        self.depth: int = table.level.depth if self.on_map else 0

    @property
    def place_rules(self) -> tuple[str, ...]:
        """What holds only in this dungeon's theme, while the party is in it."""
        return rules_here(self._table).told if self.on_map else ()

    @property
    def stone(self) -> str:
        """The colour of the walls."""
        theme = self._state.site.theme
        return self._table.content.themes[theme].stone if theme else ""

    @cached_property
    def coast(self) -> "Coast | None":
        if not self._state.campaign:
            return None
        from greenhack_tui.views.coast import Coast

        return Coast(self._table)

    @property
    def title(self) -> str:
        """The game's title: the name of its coast or its dungeon."""
        return self.coast.name if self.coast else self.dungeon

    @property
    def where(self) -> str:
        if not self.coast:
            return f"level {self.depth}" if self.on_map else "camp"
        if not self.on_map:
            return self.coast.where
        return self.dungeon if self.ground else f"{self.dungeon}, level {self.depth}"

    @property
    def time(self) -> str:
        return time_of_day(self.clock)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(character.name for character in self._state.characters.values() if not character.hire)

    @property
    def setup(self) -> Setup:
        """The setup for starting another game like this one."""
        return evolve(self._state.setup, remains=None, branch=False)

    @property
    def is_lesson(self) -> bool:
        adventure = self._table.content.adventure
        return adventure is not None and not adventure.scored

    @property
    def marks(self) -> tuple[str, ...]:
        """What sets this game apart from others of its mode."""
        setup, adventure = self._state.setup, self._table.content.adventure
        marks = {
            setup.difficulty.value: setup.difficulty is not Difficulty.NORMAL,
            "adventure" if adventure else "pack": bool(setup.brought),
            **dict.fromkeys(setup.rules, True),
            "real dice": setup.real_dice,
            "branch": setup.branch,
            "practice": setup.practice,
        }
        return tuple(mark for mark, applies in marks.items() if applies)

    @property
    def graves(self) -> list[tuple[str, int, str]]:
        """The name, Level and fate of each hero who has died."""
        characters = self._state.characters.values()
        return [(each.name, each.level, each.fate) for each in characters if each.fate and not each.hire]

    @property
    def funds(self) -> str:
        return in_silver(money.funds(self._table))

    @property
    def purse(self) -> int:
        """The party's coins, in copper."""
        return money.funds(self._table)

    @property
    def rooms_entered(self) -> int:
        return self._state.tally.rooms

    @property
    def homeward(self) -> bool:
        """Whether the party has set out for the surface, and has not turned to anything else since."""
        return self._state.march.homeward

    @cached_property
    def wealth(self) -> int:
        """Coins and treasure carried, in silver."""
        return money.wealth(self._table) // COPPER_A_SILVER

    @cached_property
    def means(self) -> int:
        """Coins, and what treasure and gear would sell for, in silver."""
        return shop.means(self._table) // COPPER_A_SILVER

    @cached_property
    def gear(self) -> int:
        """What gear would sell for, in silver."""
        return shop.gear(self._table) // COPPER_A_SILVER

    @cached_property
    def party(self) -> tuple[things.Hero, ...]:
        return _party(self._table)

    @cached_property
    def members(self) -> Mapping[CreatureId, things.Hero]:
        """The party, by id."""
        return {each.id: each for each in self.party}

    @property
    def showing(self) -> int:
        """The worth in silver of the best treasure that is on top of a pack."""
        prize = pilfering.showing(self._table)
        return prize[1].worth // COPPER_A_SILVER if prize else 0

    @property
    def heroes(self) -> list[things.Hero]:
        return [each for each in self.party if not each.trade]

    @property
    def is_short_handed(self) -> bool:
        """Whether the party has fewer heroes than it set out with, and so has a place for a recruit."""
        return len(self._state.heroes) < self._state.party_size

    @cached_property
    def dead(self) -> tuple[things.Hero, ...]:
        state = self._state
        return tuple(
            things.hero(self._table, each)
            for each in state.characters.values()
            if each.standing is Standing.DEAD and not each.hire
        )

    def sheet(self, who: CreatureId) -> things.Sheet:
        return things.sheet(self._table, self._state.characters[who])

    def attributes(self, who: CreatureId) -> Mapping[Attribute, int]:
        return self._state.characters[who].attributes

    def held(self, who: CreatureId) -> tuple[things.Slot, ...]:
        return things.held(self._table, who)

    def stowed(self, who: CreatureId) -> tuple[things.Slot, ...]:
        """A pack from the top down, with the odds of finding each thing and whom it answers."""
        return things.stowed(self._table, who)

    @cached_property
    def sign(self) -> signs.Sign | None:
        """What is in the known lair at whose door the party stands."""
        return signs.sign(self._table) if self.situation is Situation.EXPLORING else None

    def abilities(self, who: CreatureId) -> Abilities:
        return abilities(self._table, self._state.characters[who])

    def renown(self, who: CreatureId) -> Renown:
        return renown(self._table, self._state.characters[who])

    @cached_property
    def boasts(self) -> tuple[Pending, ...]:
        return boasts(self._table)

    @cached_property
    def payoff(self) -> int:
        """The debt, and what pending Boasts would add to it if they were judged now."""
        return boasting.payoff(self._table)

    @property
    def shrine(self) -> str | None:
        """The god whose shrine is in this room."""
        return pacts.shrine_here(self._table) if self.party else None

    @cached_property
    def foes(self) -> tuple[foes.Foe, ...]:
        return foes.foes(self._table) if self.on_map else ()

    @cached_property
    def chart(self) -> chart.Chart:
        return chart.chart(self._table) if self.on_map else chart.Chart((), {}, {}, {})

    @cached_property
    def mover(self) -> things.Hero:
        """Whoever's turn it is, or else the leader."""
        actor = self.round.actor if self.round else None
        return self.members.get(actor or "") or self.party[0]

    @cached_property
    def surroundings(self) -> Surroundings:
        return surroundings(self._table, self.chart, self.mover.at)

    def flashes(self, records: list[Record]) -> dict[Square, tuple[str, Flash]]:
        return flashes(self._table, records) if self.on_map else {}

    def epitaph(self, who: CreatureId) -> list[str]:
        """Returns a dead hero's epitaph, in rows that fit a gravestone."""
        from greenhack_tui.views.epitaphs import epitaph, rows

        return rows(epitaph(self._table, who))

    def describe(self, square: Square) -> str:
        return chart.describe(self._table, square, self.chart.tile(square))

    @cached_property
    def clocks(self) -> Clocks:
        return clocks(self._table)

    @cached_property
    def climax(self) -> Climax:
        return climax(self._table)

    @cached_property
    def instruments(self) -> Instruments:
        return instruments(self._table, on_map=self.on_map)

    @cached_property
    def meeting(self) -> Encounter | None:
        return encounter(self._table)

    @property
    def standing(self) -> dict[str, int]:
        """The party's standing with each faction that has heard of it, which is added to their reaction."""
        return {self._table.content.factions[key].name: score for key, score in self._state.standing.items()}

    @cached_property
    def features(self) -> tuple[Nearby, ...]:
        """The features that the party can try something on from here."""
        return nearby(self._table)

    def remarks(self, foe: CreatureId) -> list[str]:
        return foes.remarks_on(self._table, foe)

    def menace(self, foe: CreatureId) -> dict[str, float]:
        """For each of the party who is standing, the chance that one turn of this foe's attacks downs them."""
        table = self._table
        return {
            each.name: down_chance(table, each.id, monster_threats.worst_turn(table, foe, each.id))
            for each in table.party
            if each.up
        }

    @cached_property
    def round(self) -> Round | None:
        return present_round(self._table)

    @property
    def risk(self) -> float:
        """The chance that the acting hero, staying put, is down after one turn of every foe that can reach them."""
        return _risk(self._table)

    @cached_property
    def risks(self) -> dict[CreatureId, float]:
        """`risk` for each of the party who is standing. Empty outside a fight."""
        return monster_threats.risks(self._table) if self._state.fight else {}

    @cached_property
    def in_line(self) -> frozenset[CreatureId]:
        """The foes that the hero whose turn it is can see, with nothing in the way."""
        table, who = self._table, self._table.turn.who
        return frozenset(foe.id for foe in table.foes if in_line(table, who, foe.id) and sees(table, who, foe.id))

    @cached_property
    def approach(self) -> Approach:
        """How the hero whose turn it is stands toward the foes."""
        return approach(self._table)

    def risk_at(self, square: Square) -> float:
        """Estimates `risk` with the acting hero on another square."""
        return monster_threats.risk_at(self._table, self._table.turn.who, square)

    @cached_property
    def question(self) -> str | None:
        if self.situation is not Situation.QUESTION:
            return None
        return capitalized(advance.prompt(self._table).text)

    @property
    def asked(self) -> CreatureId | None:
        """The hero whom the waiting question is about. None if it is the whole party's."""
        return advance.hero_asked(self._table) if self.situation is Situation.QUESTION else None

    @cached_property
    def scene_name(self) -> str:
        """The name of the scene whose question is waiting, or an empty string."""
        if self.situation is Situation.QUESTION and isinstance(step := self._table.stack[-1], SceneChoice):
            return capitalized(playing.scene_of(self._table, step.playing).name)
        return ""

    @cached_property
    def floor(self) -> tuple[things.Thing, ...]:
        """What can be picked up from here."""
        acting = self.situation in (Situation.EXPLORING, Situation.FIGHT)
        return tuple(things.thing(self._table, lying.item) for lying in floor_in_reach(self._table)) if acting else ()

    @cached_property
    def left_behind(self) -> tuple[Found, ...]:
        """What the party has seen lying on this site's floors, richest first."""
        return left_behind(self._table)

    @cached_property
    def ending(self) -> Result | None:
        return result(self._table)
