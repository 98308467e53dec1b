"""Before the first Round, each hero of a party that is not surprised may use a bane or a tome, if they can reach it."""

from collections.abc import Iterator
from functools import partial

from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import Cast, OpeningThrow, OpeningThrowChoice
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed, the
from greenhack_tui.referee.inventory.preparing import is_fighting_tome
from greenhack_tui.rules.combat import rating
from greenhack_tui.rules.conditions import afflict, is_helpless, is_unaware
from greenhack_tui.rules.inventory import banes, hands_and_pack
from greenhack_tui.rules.magic import casting
from greenhack_tui.rules.sight import flame_to_hand, in_line
from greenhack_tui.table.checks import Check, with_influence
from greenhack_tui.table.hooks import Influence, has
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table

REACH = 8
"""Squares. The hero steps up for it."""
KEEP, HURRIED = "keep-ready", "hurried"
_WORTH_A_SPELL, _FIT_TO_CAST = 4, 4
"""The HD of the foes, and the caster's HP, below which keeping a spell is listed before casting it."""
Opening = tuple[int, Option]
"""With the HD that it would catch."""


def _in_reach(table: Table, hero: Character) -> list[Monster]:
    """Lists the foes that a hero could open on. One that a friend has just disabled needs no more.

    A named person is watching the party's hands, and can be opened on only if caught unaware.
    """
    able = (foe for foe in table.foes if is_unaware(table, foe.id) or not (foe.person or is_helpless(table, foe.id)))
    near = (foe for foe in able if distance(hero.at, foe.at) <= REACH)
    return [foe for foe in near if any(in_line(table, each.id, foe.id) for each in table.standing)]


def _odds(table: Table, check: Check, *, hurried: bool) -> float:
    """Returns the chance of a check, as it will be after digging if the hero must."""
    for modifier in table.content.conditions[HURRIED].modifiers if hurried else ():
        check = with_influence(check, Influence(HURRIED, modifier))
    return check.chance


def _throws(table: Table, hero: Character, item: Item, *, hurried: bool) -> Iterator[Opening]:
    use = table.kind(item).use
    if not use or not (bane := use.bane) or (bane.needs_flame and not flame_to_hand(table, hero.id)):
        return
    for foe in _in_reach(table, hero):
        if banes.suffers(table, foe, bane):
            option = Option(
                f"{item.id} {foe.id}",
                f"{bane.label or use.label} {foe.title}",
                partial(banes.use, table, hero.id, item, foe, bane),
                _odds(table, banes.check(table, hero.id, bane), hurried=hurried),
                f"It takes no action: {banes.effect(table, bane)}.",
                item.kind,
                foe.id,
            )
            yield sum(table.hit_dice(each.id) for each in banes.caught(table, foe, bane)), option


def _cast(table: Table, tome: Item, cast: Cast) -> None:
    if tome not in table.character(cast.who).pack.hands:
        hands_and_pack.draw(table, cast.who, tome)
    table.push(cast)


def _casts(table: Table, hero: Character, tome: Item, *, hurried: bool) -> Iterator[Opening]:
    """Yields a cast at each foe that would catch no friend. One who is under a pact or a handicap casts in turn."""
    bound = hero.pact or (hero.boast and hero.boast.handicap)
    if not is_fighting_tome(table, tome) or bound or has(table, hero.id, Perk.MUTE):
        return
    key = table.kind(tome).spell
    spell, offered = table.content.spells[key], set[tuple[CreatureId, ...]]()
    for foe in _in_reach(table, hero):
        cast = Cast(hero.id, key, tome.id, foe.id, foe.at)
        caught = casting.targets(table, cast, spell)
        if caught in offered or any(map(table.is_character, caught)):
            continue
        offered.add(caught)
        if caught and (check := casting.casting(table, cast)):
            option = Option(
                f"{tome.id} {foe.id}",
                f"Cast {spell.name} on {listed([table.name(each) for each in caught])}",
                partial(_cast, table, tome, cast),
                _odds(table, check, hurried=hurried),
                f"It takes no action, but d3 HP and a hand. {spell.text}",
                tome.kind,
                foe.id,
            )
            yield sum(map(table.hit_dice, caught)), option


def _after_a_search(table: Table, hero: Character, item: Item, dice: Dice, option: Option) -> Option:
    """Returns the option with one search of the pack before it."""
    slot = hero.pack.slot_of(item)
    found = dice.at_least(slot)

    def dig() -> None:
        if hands_and_pack.roll_for_depth(table, hero.id, item).success:
            afflict(table, hero.id, HURRIED, 1)
            option.choose()

    detail = f"First {dice} must reach slot {slot}, {found:.0%}, and then it is hurried. {option.detail}"
    return evolve(option, choose=dig, chance=round(found * (option.chance or 1), 6), detail=detail)


def _openings(table: Table, hero: Character) -> list[Option]:
    """Lists what a hero could open with, the weightiest first. In a routine fight no one digs for it."""
    ready = (*hero.pack.hands, *hero.pack.stowed[:1])
    dice = None if rating.was_routine(table) else hands_and_pack.depth_dice(table, hero.id)
    deeper = [item for item in hero.pack.stowed[1:] if dice and dice.at_least(hero.pack.slot_of(item))]
    found: list[Opening] = []
    kinds = set[str]()
    for item in (*ready, *deeper):
        if item.kind in kinds or not item.sound or item.empty or hands_and_pack.shuns(table, hero, item):
            continue
        kinds.add(item.kind)
        digs = item in deeper
        for hd, option in (*_throws(table, hero, item, hurried=digs), *_casts(table, hero, item, hurried=digs)):
            found.append((hd, _after_a_search(table, hero, item, dice, option) if dice and digs else option))
    return [option for _, option in sorted(found, key=lambda each: -each[0] * (each[1].chance or 1))]


def offer(table: Table, step: OpeningThrow) -> None:
    if table.state.fight and (hero := table.character(step.who)).up and _openings(table, hero):
        table.push(OpeningThrowChoice(step.who))


def choice(table: Table, question: OpeningThrowChoice) -> Prompt:
    hero, items = table.character(question.who), table.content.items
    options = _openings(table, hero)
    ready = listed(list(dict.fromkeys(the(items[each.content].name.lower()) for each in options)))
    keep = Option(KEEP, "Keep it", lambda: None, detail="Using it later takes an action, and finding it.")
    wasteful = hero.hp < _FIT_TO_CAST or sum(table.hit_dice(foe.id) for foe in table.foes) < _WORTH_A_SPELL
    after = [each for each in options if wasteful and items[each.content].spell]
    text = f"{hero.name} has {ready}, and time to try one thing before the fight begins."
    return Prompt(text, (*(each for each in options if each not in after), keep, *after))
