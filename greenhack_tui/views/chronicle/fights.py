"""Sums up a fight in a few sentences."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from greenhack_tui.events.combat import RoundBegan, Routed
from greenhack_tui.events.harm import ClungOn, Downed, Hurt, Slain, Subdued
from greenhack_tui.events.inventory import ItemBroke
from greenhack_tui.events.magic import SpellTookHold
from greenhack_tui.events.play import Event
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.state import State
from greenhack_tui.model.words import capitalized, listed, uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.wording import counted

_NEARLY_DOWN = 2
"""HP."""


def _times(count: int) -> str:
    return {1: "", 2: " twice", 3: " three times"}.get(count, " again and again")


def _how_beaten(event: Slain | Subdued | Routed) -> str:
    if isinstance(event, Slain):
        return "killed"
    return "drove off" if isinstance(event, Routed) and event.why != "surrendered" else "overpowered"


@dataclass
class FightSummary:
    """What has happened in a fight, gathered to be told as a whole when it ends."""

    rounds: int = 1
    beaten: dict[str, tuple[str, Monster]] = field(default_factory=dict)
    """How each foe was beaten, by id, so that one that gets up again counts once."""
    spells: dict[str, list[str]] = field(default_factory=dict)
    broken: list[str] = field(default_factory=list)
    downed: Counter[str] = field(default_factory=Counter)
    clung: Counter[str] = field(default_factory=Counter)
    lowest: dict[str, int] = field(default_factory=dict)
    """The least HP that each character had."""
    sequel: list[str] = field(default_factory=list)
    """Deaths and Boasts, which would make no sense before the blows that led to them."""

    def add(self, event: Event, table: Table) -> bool:
        """Records an event, and returns whether it is one that the summary takes the place of."""
        match event:
            case RoundBegan():
                self.rounds = event.round
            case Slain() | Subdued() | Routed() if not table.is_character(event.who):
                self.beaten[event.who] = _how_beaten(event), table.monster(event.who)
            case Hurt() if table.is_character(event.who):
                hp = table.character(event.who).hp
                self.lowest[event.who] = min(self.lowest.get(event.who, hp), hp)
            case Downed():
                self.downed[event.who] += 1
            case ClungOn() if table.is_character(event.who):
                self.clung[event.who] += 1
            case ItemBroke() if event.who and table.is_character(event.who):
                self.broken.append(f"{table.name(event.who)}'s {uncapitalized(table.kind(event.item).name)}")
            case SpellTookHold():
                name, spell = table.name(event.who), table.content.spells[event.spell].name
                spells = self.spells.setdefault(name if table.is_character(event.who) else capitalized(name), [])
                if spell not in spells:
                    spells.append(spell)
            case _:
                return False
        return True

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
            if 0 < hp <= _NEARLY_DOWN and who not in self.downed + self.clung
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
