"""Skills, languages, hirelings and the shopping list."""

from enum import StrEnum

from greenhack_tui.model.values import Value


class Skill(Value):
    name: str
    text: str
    rolls: tuple[str, ...]
    knack: str = ""
    """Why it helps, for a skill whose name does not say so of all its rolls."""


class Language(Value):
    name: str
    text: str
    trade: bool = False
    """Everyone half knows it."""
    ancient: bool = False
    """It cannot be declared from reserve."""


class HirelingKind(Value):
    name: str
    wage: int
    """Silver a day, before risk pay."""
    text: str
    kit: tuple[str, ...]
    nerve: int
    """Like Conviction: they run if 2d6 beats it."""
    competence: int = 0
    fights: bool = False
    """They go looking for blows, and do not just return them."""
    rolls: tuple[str, ...] = ()
    """What their trade gives Advantage on."""
    skills: tuple[str, ...] = ()
    literate: bool = False
    mounted: bool = False
    """They bring a horse."""
    heals: int = 0
    hp: int = 0
    """In place of a roll."""


class Role(StrEnum):
    PARTY = "party"
    EACH = "each"
    BEARER = "bearer"
    MARKSMAN = "marksman"
    FIGHTER = "fighter"


class Wish(Value):
    """A line of the shopping list that equips a party."""

    role: Role
    need: str
    """The tag of what meets it."""
    buy: tuple[str, ...]
    count: int = 1
    keep: int = 0
    """Silver a hero to leave unspent; the last choice is bought without."""
    spare: int = 0
    """Silver that even the last choice must leave."""
    assorted: bool = False
    """It buys no kind twice, and begins with the banes that are commonest in the dungeon."""
