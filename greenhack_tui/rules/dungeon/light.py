"""Torches: burning down, guttering, and being lit one from another."""

from greenhack_tui.events.companion import StockSpent
from greenhack_tui.events.inventory import ItemGiven, LightGuttered, LightKindled
from greenhack_tui.events.play import Change, Rolled
from greenhack_tui.model.content.gear import Light
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import D6
from greenhack_tui.model.items import HANDS, Item
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.turn_dice import Die
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.rules.sight import flame_to_hand, flames, survey
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.hooks import anyone_has, has
from greenhack_tui.table.table import Table

GUTTERING_ROUNDS = 2
FIRE, QUICK_FIRE = "fire", "quick-fire"
Stages = tuple[float, ...]
"""A light's life: each Turn it leaves its first stage with that chance, and it gutters on leaving the last."""


def die_since(table: Table, mark: int) -> Die | None:
    """The last die that the party has seen rolled since the table had `mark` events."""
    rolls = [event for event, seen in table.events[mark:] if seen and isinstance(event, Rolled)]
    return Die(rolls[-1].natural, not rolls[-1].success) if rolls else None


def burn(table: Table) -> tuple[Die, ...]:
    """Burns the party's lights for a Turn, and returns the dice of those in hand.

    A light that fails gutters first: time enough to light another from it.
    """
    dice = []
    for who, item, _ in list(flames(table)):
        light = table.kind(item).light
        if not light or item.guttering:
            continue
        dry, mark = light.fuel and not supplies.stock(table, light.fuel), len(table.events)
        if light.turns and item.used + 1 < light.turns:
            table.emit(StockSpent(item, light.turns - item.used - 1), seen=False)
        elif dry or light.turns or not holds(table, who, item, light):
            table.emit(LightGuttered(who, item))
        if who and (die := die_since(table, mark)):
            dice.append(die)
    return tuple(dice)


def stages(table: Table, who: CreatureId, item: Item) -> Stages:
    """What is left of a light in this hand, as `burn` will treat it."""
    light = table.kind(item).light
    assert light
    if light.fuel and not supplies.stock(table, light.fuel):
        return (1.0,)
    return (1.0,) * max(1, light.turns - item.used) if light.turns else rolled_stages(table, who, item, light)


def tries(table: Table, who: CreatureId | None) -> int:
    """How many times a light's die must fail in this hand."""
    return 2 if who and has(table, who, Perk.STEADY_FLAME) else 1


@entry_point
def rolled_stages(table: Table, who: CreatureId, item: Item, light: Light) -> Stages:
    """The odds of `holds`. A house rule that replaces one replaces both."""
    return ((1 - D6.at_least(light.fails_on + 1)) ** tries(table, who),)


@entry_point
def holds(table: Table, who: CreatureId | None, item: Item, light: Light) -> bool:
    """Whether a light lasts for one more Turn."""
    why = "torch" if who else "dropped-torch"
    return any(supplies.lasts(table, who, why, light.fails_on) for _ in range(tries(table, who)))


def burn_out(table: Table) -> None:
    for who, item, _ in list(flames(table)):
        if item.guttering:
            supplies.put_out(table, who, item)


@cached_despite(Change.SQUARES)
def spare_lights(table: Table) -> list[supplies.Carried]:
    """The lights that could be lit, brightest first; then those that can be put out and kept, those in hand, and the
    deepest in a pack.
    """

    def merit(carried: supplies.Carried) -> tuple[int, bool, bool, int]:
        pack, light = table.character(carried[0]).pack, table.kind(carried[1]).light
        return (
            (0 if light.turns == 1 else light.radius) + light.beam if light else 0,
            not supplies.lights_itself(table, carried[1]),
            carried[1] in pack.hands,
            pack.slot_of(carried[1]),
        )

    spares = [
        (hero.id, item)
        for hero in table.party
        for item in (*hero.pack.hands, *hero.pack.stowed)
        if supplies.can_burn(table, item)
    ]
    return sorted(spares, key=merit, reverse=True)


def _best_bearer(table: Table, owner: CreatureId, item: Item) -> Character:
    """The character who gives up least to hold a light.

    Only someone with room to put a thing away gives up anything.
    """

    def loss(hero: Character) -> tuple[float, bool]:
        if item in hero.pack.hands:
            return -1, False
        leaving = hands_and_pack.displaced_by(table, hero.pack, item)
        armed = sum(weapon.damage.mean for each in leaving if (weapon := table.kind(each).weapon) and weapon.damage)
        cramped = sum(each.size for each in leaving) > hero.pack.free_slots + (hero.id == owner)
        hired_for_it = (trade := table.trade(hero)) is not None and not trade.fights
        given_up = len(leaving) + armed
        if cramped or hands_and_pack.burdened(table, hero) or hands_and_pack.shuns(table, hero, item):
            given_up += 100
        if hired_for_it:
            given_up -= 0.5
        return given_up, hero.id != owner

    return min(
        (
            each
            for each in table.party
            if each.id == owner or not (hands_and_pack.burdened(table, each) or each.pack.capacity == HANDS)
        ),
        key=loss,
    )


def passes_flame(table: Table, item: Item) -> bool:
    """Whether another light can be lit from this one as it gutters."""
    light = table.kind(item).light
    return bool(light and not light.cold) or anyone_has(table, Perk.FIRE_KNACK)


def kindling_turns(table: Table, item: Item | None) -> int | None:
    """The Turns that it takes to light this with no flame to hand, or None if the party has no means to."""
    by_itself = item is not None and supplies.lights_itself(table, item)
    if by_itself or anyone_has(table, Perk.FIRE_KNACK) or supplies.stock(table, QUICK_FIRE):
        return 0
    return 1 if supplies.stock(table, FIRE) else None


def kindle(table: Table, owner: CreatureId, item: Item) -> None:
    """In peace: lights a light, and maps what it shows."""
    take_up(table, owner, item)
    survey(table)


def take_up(table: Table, owner: CreatureId, item: Item) -> CreatureId:
    """Puts a light in the best hand for it, lights it, and returns its bearer."""
    bearer = _best_bearer(table, owner, item)
    if item not in bearer.pack.hands:
        if bearer.id != owner:
            table.emit(ItemGiven(owner, item, bearer.id), seen=False)
        hands_and_pack.take_in_hand(table, bearer.id, item)
    table.emit(LightKindled(bearer.id, item))
    return bearer.id


def light_another(table: Table) -> None:
    """Kindles a spare light from a flame that is to hand, if the party holds no good light.

    One that lights itself is left to the player.
    """
    spares = [(who, item) for who, item in spare_lights(table) if not supplies.lights_itself(table, item)]
    if spares and not any(who for who, _, _ in flames(table)):
        kindle(table, *spares[0])


def tend(table: Table) -> None:
    """Lights the next torch from the last, in peace and without asking."""
    if any(item.guttering for _, item, _ in flames(table)):
        had_flame = flame_to_hand(table, table.leader.id)
        burn_out(table)
        if had_flame:
            light_another(table)
