"""What a character's numbers come to: the odds of their usual rolls, and what changes them."""

from collections.abc import Iterator, Mapping

from greenhack_tui.model.creatures import Character
from greenhack_tui.model.steps import Blow, Style
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.model.values import Value
from greenhack_tui.rules.combat import arms
from greenhack_tui.rules.magic.casting import CASTING_DC
from greenhack_tui.table.checks import DEFAULT_DC, Check, save, test
from greenhack_tui.table.hooks import WEARY, Influence
from greenhack_tui.table.table import Table

USUAL_TARGET = DEFAULT_DC
"""The DC or AC that odds are given against."""


class Odds(Value):
    chance: float
    causes: tuple[str, ...]
    """Each thing that changes the roll, and by how much it helps."""


class Attack(Value):
    weapon: str
    attribute: Attribute
    damage: str
    odds: Odds


class Abilities(Value):
    tests: Mapping[Attribute, Odds]
    saves: Mapping[Save, Odds]
    dodge: Odds
    casting: Odds
    attacks: tuple[Attack, ...]
    """With each weapon in hand, or else with fists."""
    conditions: tuple[tuple[str, str], ...]
    """The name and the effect of each."""


def _cause(influence: Influence) -> str:
    modifier = influence.modifier
    amount = modifier.bonus - modifier.target
    effects = [f"{amount:+}" if amount else "", {1: "Advantage", 0: "", -1: "Disadvantage"}[modifier.edge]]
    return " ".join(filter(None, (influence.name, *effects)))


def _odds(check: Check) -> Odds:
    return Odds(check.chance, tuple(dict.fromkeys(map(_cause, check.influences))))


def _blows(table: Table, hero: Character) -> Iterator[Blow]:
    """Yields a blow for each weapon in hand. Each is aimed at its own maker, since there is no target."""
    yield from (
        blow for blow, _ in arms.shots(table, hero.id, hero.id) if (item := hero.pack.find(blow.item)) and item.sound
    )
    for item in hero.pack.hands:
        if (weapon := table.kind(item).weapon) and not weapon.ranged and item.sound:
            yield arms.held_blow(hero.id, hero.id, item)


def _attack(table: Table, blow: Blow) -> Attack:
    tags = ["melee" if blow.style is Style.MELEE else "ranged"]
    check = test(table, blow.who, blow.attribute, USUAL_TARGET, "attack", tags=tags, also=arms.edges(table, blow))
    name = table.content.items[blow.kind].name if blow.kind else "Fists"
    return Attack(name, blow.attribute, str(arms.weapon_of(table, blow).damage or ""), _odds(check))


def abilities(table: Table, hero: Character) -> Abilities:
    conditions = [*(each.kind for each in hero.conditions), *([WEARY] if table.state.march.weary else [])]
    kinds = [table.content.conditions[each] for each in conditions]
    return Abilities(
        {each: _odds(test(table, hero.id, each, USUAL_TARGET, "d20")) for each in Attribute},
        {each: _odds(save(table, hero.id, each, "d20")) for each in Save},
        _odds(save(table, hero.id, Save.DODGING, "dodge", tags=["block"])),
        _odds(test(table, hero.id, Attribute.MIND, CASTING_DC, "cast")),
        tuple(_attack(table, blow) for blow in list(_blows(table, hero)) or [Blow(hero.id, hero.id)]),
        tuple((kind.name, kind.text) for kind in kinds),
    )
