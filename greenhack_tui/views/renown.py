"""What a hero has made of themselves: Level, Boast, feats, pact and spells."""

from greenhack_tui.events.boasts import HP_BONUS
from greenhack_tui.model.content import Content
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.terms import DAWN_HOUR, DAY_SECONDS, HOUR_SECONDS, CreatureId
from greenhack_tui.model.values import Value
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.rules.magic import casting
from greenhack_tui.table.table import Table
from greenhack_tui.views.pipe_fields import NotPiped


class Pending(Value):
    who: CreatureId
    deed: str
    target: str
    text: str
    counts: str
    progress: int
    goal: int
    due: str
    urgent: bool
    attempted: bool
    """If it is not, running out of time is shirking."""
    stake: int
    bonus: str
    god: str
    premium: int
    """Won on top of the stake, if it is kept."""


class Known(Value):
    spell: str
    source: str
    """`innate`, or the name of what it is cast from."""
    spent: bool
    is_tome: NotPiped[bool] = False


class Renown(Value):
    level: int
    feats: tuple[str, ...]
    disgraced: bool
    devoted: tuple[str, ...]
    """The gods who would take them as a pactmage."""
    god: str
    favor: int
    spells: tuple[Known, ...]
    background: str
    want_met: bool
    scars: tuple[str, ...]
    traits: NotPiped[tuple[str, ...]] = ()


def time_of_day(clock: int) -> str:
    hours, seconds = divmod((clock + DAWN_HOUR * HOUR_SECONDS) % DAY_SECONDS, HOUR_SECONDS)
    return f"{hours:02}:{seconds // 60:02}"


def bonus_name(content: Content, bonus: str) -> str:
    if bonus in content.feats:
        return content.feats[bonus].name
    return "d6 more HP" if bonus == HP_BONUS else f"+1 {bonus}"


def deadline_name(deadline: str) -> str:
    return boasting.DEADLINES[deadline][0]


def pending(table: Table, hero: Character) -> Pending:
    boast = hero.boast
    assert boast
    day, into = divmod(boast.deadline, DAY_SECONDS)
    return Pending(
        hero.id,
        boast.deed,
        boast.target,
        boast.text,
        table.content.boasts[boast.deed].counts,
        boast.progress,
        boast.goal,
        f"day {day + 1}, {time_of_day(boast.deadline)}" if into else f"the end of day {day}",
        boast.warned,
        boast.attempted,
        boast.stake,
        f"{boast.hp} more HP" if boast.hp else bonus_name(table.content, boast.bonus),
        boast.god,
        boast.premium,
    )


def boasts(table: Table) -> tuple[Pending, ...]:
    return tuple(pending(table, hero) for hero in boasting.pending(table))


def renown(table: Table, hero: Character) -> Renown:
    spells = [Known(key, "innate", key in hero.spent) for key in casting.innate(table, hero)]
    spells += [
        Known(kind.spell, kind.name, item.spent, is_tome=item.kind in table.content.tomes)
        for item in hero.pack
        if (kind := table.kind(item)).spell
    ]
    god, favor = (hero.pact.god, hero.pact.favor) if hero.pact else ("", 0)
    devoted = tuple(dict.fromkeys(hero.devoted))
    return Renown(
        hero.level,
        hero.feats,
        hero.disgraced,
        devoted,
        god,
        favor,
        tuple(spells),
        hero.background,
        hero.want_met,
        hero.scars,
        hero.traits,
    )
