"""Generates bands: who is in them, what they are doing, and what they want and fear."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import ceil

from greenhack_tui.model.content import Content
from greenhack_tui.model.content.bestiary import MonsterKind, Motive, Nature
from greenhack_tui.model.content.scenes import Person
from greenhack_tui.model.creatures import Monster, Standing
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.items import COINS, Coins, Item
from greenhack_tui.model.places import Band, Room
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.generation.seeded_random import Chance

_WARES, _BIG = 3, 9
_LARGEST_BAND = 4


def _as_person(monster: Monster, key: str, person: Person | None) -> Monster:
    if not person:
        return monster
    hp = person.hp or monster.hp
    return evolve(monster, name=person.name, person=key, hp=hp, max_hp=hp)


class BandGenerator:
    """Generates the bands of one level or map."""

    def __init__(
        self,
        content: Content,
        leaders: Sequence[str],
        factions: Sequence[str],
        chance: Chance,
        new_id: Callable[[str], str],
    ) -> None:
        self.content, self.chance, self._factions, self._id = content, chance, factions, new_id
        self._leaders = chance.shuffled(leaders)
        self._done = Counter[str]()
        """How often each activity has been given out, so that none repeats while another is unused."""

    def within(self, budget: int) -> list[str]:
        """Picks a band's kinds within a budget of HD squared. The kind longest unused leads, and its allies fill up."""
        species = self.content.monsters
        fitting = [kind for kind in self._leaders if species[kind].hd ** 2 <= budget]
        # What fits only the level's biggest band would otherwise seldom get its turn.
        fitting.sort(key=lambda kind: species[kind].hd ** 2 < budget or budget < _BIG)
        leader = fitting[0] if fitting else min(self._leaders, key=lambda kind: species[kind].hd)
        self._leaders = [*(kind for kind in self._leaders if kind != leader), leader]
        return self._with_allies(leader, budget)

    def _with_allies(self, leader: str, budget: int) -> list[str]:
        """Adds one of each ally and then another of the leader's kind, over and over, within the budget and limits."""
        species, kinds = self.content.monsters, [leader]
        for _ in range(_LARGEST_BAND):
            for kind in (*species[leader].allies, leader):
                affordable = sum(species[each].hd ** 2 for each in (*kinds, kind)) <= budget
                if affordable and kinds.count(kind) < species[kind].most and len(kinds) < _LARGEST_BAND:
                    kinds.append(kind)
        return sorted(kinds, key=kinds.index)

    def band(self, kinds: Sequence[str], lair: Room | None, *, stronghold: bool = False) -> tuple[Band, list[Monster]]:
        """Generates a band of monsters and people, off the map. A stronghold's have average HP and keep their guard."""
        people = [self.content.people.get(kind) if kind not in self.content.monsters else None for kind in kinds]
        names, kinds = kinds, [person.monster if person else kind for kind, person in zip(kinds, people, strict=True)]
        chief, chance = self.content.monsters[kinds[0]], self.chance
        doing = self._doing(kinds, lair, stronghold=stronghold)
        band = Band(
            self._id("band"),
            lair.id if lair else None,
            doing=doing,
            wants=self._motive(self.content.wants, chief),
            fears=self._motive(self.content.fears, chief),
            faction=next((key for key in self._factions if kinds[0] in self.content.factions[key].monsters), ""),
            stronghold=stronghold,
            wares=tuple(chance.shuffled(self.content.delve.wares)[: _WARES if chief.nature is Nature.PERSON else 0]),
        )
        members = self._members(band, kinds, names)
        return band, [_as_person(*each) for each in zip(members, names, people, strict=True)]

    def _doing(self, kinds: Sequence[str], lair: Room | None, *, stronghold: bool) -> str:
        """Picks what the band is doing, from the least used activities that suit it."""
        chief, chance = self.content.monsters[kinds[0]], self.chance
        alike = sum(self.content.monsters[kind].nature is chief.nature for kind in kinds)
        doings = [
            key
            for key, each in self.content.doings.items()
            if chief.nature in each.natures
            and (each.mindless, each.wandering) == (chief.mindless, lair is None)
            and not (stronghold and (each.off_guard or not each.strongholds))
            and each.least <= alike
            and (each.most is None or len(kinds) <= each.most)
        ]
        rarest = min(self._done[key] for key in doings)
        self._done[doing := chance.pick([key for key in doings if self._done[key] == rarest])] += 1
        return doing

    def _members(self, band: Band, kinds: Sequence[str], names: Sequence[str]) -> list[Monster]:
        chief, chance = self.content.monsters[kinds[0]], self.chance
        members, counted = [], Counter[str]()
        for kind, name in zip(kinds, names, strict=True):
            species = self.content.monsters[kind]
            counted[name] += 1
            dice = Dice(species.hd, 6)
            hp = species.hp or (ceil(round(dice.mean, 1)) if band.stronghold else dice.throw(chance.die)[1])
            number = counted[name] if names.count(name) > 1 else 0
            members.append(
                Monster(
                    id=self._id(kind),
                    name=species.name,
                    hp=hp,
                    max_hp=hp,
                    standing=Standing.AWAY,
                    kind=kind,
                    band=band.id,
                    number=number,
                )
            )
        if chief.nature is Nature.PERSON:
            pocket = Coins(silver=len(kinds) * chance.die(6), copper=chance.die(12))
            members[0] = evolve(members[0], carries=(Item(self._id(COINS), COINS, coins=pocket),))
        for number, each in enumerate(members):
            if (arm := self.content.monsters[each.kind].sidearm) and each.number < 2:
                kind = f"{each.kind}-{arm}"
                item = Item(f"{kind}-{each.id.rpartition('-')[2]}", kind, self.content.items[kind].size)
                members[number] = evolve(each, carries=(*each.carries, item))
        return members

    def _motive(self, motives: Mapping[str, Motive], chief: MonsterKind) -> str:
        return (
            ""
            if chief.mindless
            else self.chance.pick([key for key, each in motives.items() if chief.nature in each.natures])
        )
