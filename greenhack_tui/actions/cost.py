"""What an offer costs. Logic reads the fields, and players read `str(cost)`."""

from enum import StrEnum
from fractions import Fraction

from greenhack_tui.model.items import in_silver
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import Value


class Danger(StrEnum):
    ROUTINE = "routine"
    DANGEROUS = "dangerous"
    VERY_DANGEROUS = "very dangerous"
    DEADLY = "deadly"


def _in_turns(turns: int | Fraction) -> str:
    whole, part = divmod(turns, 1)
    number = f"{whole} {part}" if whole and part else str(turns)
    return f"{number} Turns" if turns > 1 else f"{number} Turn"


class Cost(Value):
    turns: int | Fraction = 0
    """Dungeon Turns."""
    hours: int = 0
    nights: int | None = None
    """Nights that pass before a journey ends."""
    actions: tuple[Attribute, ...] = ()
    """The combat actions that are spent, counting each that is sacrificed."""
    hp: str = ""
    """The dice of HP that are lost."""
    only_on_failure: bool = False
    """Whether a successful roll saves the HP."""
    silver: int | None = None
    copper: int | None = None
    """A shop's price, which need not be whole silver."""
    gain: int | None = None
    """Silver that is received."""
    debt: int | None = None
    """Silver that is added to the debt."""
    per: str = ""
    """What the Turns or the silver are paid for each of, such as "room" or "day"."""
    successes: int = 0
    """Successful rolls that the work still needs."""
    materials: int = 0
    """Slots of materials."""
    loud: bool = False
    alarm: int = 0
    """What is added to the dungeon's alarm."""
    danger: Danger | None = None
    """How hard the fight that it starts would be."""
    note: str = ""
    """Words for the player, which no logic reads."""

    def __bool__(self) -> bool:
        return bool(str(self))

    def __str__(self) -> str:
        parts = [*self._work(), *self._money(), self.danger, self.note, self._effort()]
        text = ", ".join(part for part in parts if part)
        if self.per:
            text = f"{text} a {self.per}"
        return ", ".join(filter(None, [text, f"alarm {self.alarm:+}" if self.alarm else ""]))

    def _work(self) -> list[str]:
        parts = []
        if self.successes:
            parts.append(f"{self.successes} to go")
        if self.materials:
            parts.append(f"{self.materials} of materials")
        if self.turns:
            parts.append(_in_turns(self.turns))
        if self.hours:
            parts.append(f"{self.hours} hours" if self.hours > 1 else "1 hour")
        if self.nights is not None:
            parts.append({0: "today", 1: "tomorrow"}.get(self.nights, f"in {self.nights} days"))
        if self.loud and not self.alarm:
            parts.append("loud")
        return parts

    def _money(self) -> list[str]:
        parts = []
        if self.silver is not None:
            parts.append(f"{self.silver} s")
        if self.copper is not None:
            parts.append(in_silver(self.copper))
        if self.gain is not None:
            parts.append(f"+{self.gain} s")
        if self.debt is not None:
            parts.append(f"debt +{self.debt} s")
        return parts

    def _effort(self) -> str:
        parts: list[str] = list(self.actions)
        if self.hp:
            parts.append(f"risks {self.hp} HP" if self.only_on_failure else f"{self.hp} HP")
        return "+".join(parts)


FREE = Cost()
A_TURN = Cost(turns=1)
