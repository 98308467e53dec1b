"""Offers of the companion rules and the house rules that are made on a map or at the camp."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.actions.boasts.boasts_and_pacts import rashly
from greenhack_tui.actions.costs import actor, cost, why_spent
from greenhack_tui.actions.inventory.packing import search_pack
from greenhack_tui.actions.offer import Offer, Offers, first_true, percent
from greenhack_tui.events.companion import HoodMoved
from greenhack_tui.model.content import BLANK, VESSEL
from greenhack_tui.model.grid import DIRECTIONS, shifted
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Attribute, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import one, the
from greenhack_tui.rules.combat import turns
from greenhack_tui.rules.dungeon import breaking, time
from greenhack_tui.rules.house import wounds
from greenhack_tui.rules.inventory import crafting, hands_and_pack, money, supplies
from greenhack_tui.rules.party import drinking
from greenhack_tui.rules.sight import in_darkness, survey
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.checks import Check
from greenhack_tui.table.table import Table


def breach(table: Table) -> Offers:
    for name in ("north", "east", "south", "west"):
        at = shifted(table.leader.at, DIRECTIONS[name])
        if barrier := breaking.barrier_at(table, at):
            check, weapon = breaking.means(table, barrier)
            left = max(1, barrier.wounds - 1) - table.state.works.get(breaking.clock(table, at), 0)
            hopeless = check.target - check.bonus > 20
            yield Offer(
                f"breach {name}",
                f"Break through the {barrier.name} to the {name}",
                partial(breaking.breach, table, at, barrier),
                f"{left} to go, loud",
                check.chance,
                f"Each Turn {table.name(check.who)} tries STR {check}, and each 5 over counts again. "
                f"Hardness {barrier.hardness}"
                + ", doubled for want of a harder tool" * (check.target > barrier.hardness)
                + ". It stops for company, or a rest.",
                "It is too dark." if in_darkness(table) else "That needs a mining pick." if hopeless else None,
                item=weapon.id if weapon else None,
            )


def craft(table: Table) -> Offers:
    if not supplies.stock(table, crafting.MATERIALS):
        return
    means, below = crafting.means(table), underground(table)
    taken = crafting.TURNS * (1 + bool(means and means[1]))

    def run(kind: str) -> None:
        assert means
        crafting.craft(table, kind, *means)
        for _ in range(taken * below):
            time.pass_turn(table, "work")

    for kind in crafting.MAKES:
        ware = table.content.items[kind]
        needed = crafting.slots(table, kind)
        holders = [who for who, _ in supplies.stock(table, crafting.MATERIALS)[:needed]]
        roomy = any(each.pack.free_slots + holders.count(each.id) >= ware.size for each in table.party)
        refusals = {
            # Gear goes back at cost here, which is twice what its materials do.
            "There is no time for that before setting out.": table.state.phase is Situation.OUTFITTING,
            "That needs tools, or a blade.": not means,
            f"That needs {needed} slots of materials.": len(holders) < needed,
            "No one has room for it.": not roomy,
        }
        yield Offer(
            f"craft {kind}",
            f"Make: {ware.name}",
            partial(run, kind),
            f"{needed} of materials" + f", {taken} Turns" * below,
            means[0].chance if means else None,
            f"{table.name(means[0].who)}, MIND {means[0]}. The materials are used, whatever comes of it."
            if means
            else "",
            first_true(refusals),
        )


def inscribe(table: Table) -> Offers:
    blanks = {item.kind: (who, item) for who, item in supplies.stock(table, BLANK)}
    tomes = {
        item.kind: item
        for each in table.heroes
        for item in each.pack
        if item.sound and not item.spent and table.kind(item).spell and VESSEL not in table.kind(item).tags
    }
    for blank in blanks.values():
        for tome in tomes.values():
            made = table.content.items[f"{blank[1].kind}-of-{table.kind(tome).spell}"]
            yield Offer(
                f"inscribe {blank[1].kind} {tome.id}",
                f"Write {one(made.name[0].lower() + made.name[1:])}",
                partial(crafting.inscribe, table, tome, blank),
                detail=f"It takes {the(table.kind(tome).name)}'s casting for today.",
                refusal=crafting.why_not_inscribe(table, tome),
            )


def hood(table: Table) -> Offers:
    def run(item: Item) -> None:
        table.emit(HoodMoved(item, "up" if item.hooded else "down"))
        survey(table)

    for each in [actor(table)] if table.state.fight else table.party:
        for item in each.pack.hands:
            if item.lit and (light := table.kind(item).light) and light.hood:
                detail = "Hooded, it lights 5 feet and does not give you away; hidden things are found at Disadvantage."
                label = f"{'Unhood' if item.hooded else 'Hood'} the lantern"
                yield Offer(f"hood {item.id}", label, partial(run, item), detail=detail, who=each.id, item=item.id)


def drink(table: Table) -> Offers:
    def run(who: str) -> None:
        if drinking.drink(table, who):
            rashly(table, table.character(who))

    for hero in table.heroes:
        check = drinking.holding(table, hero, drinking.drinks_in(table, hero) + 1)
        refusals = {
            f"{hero.name} is under the table.": hero.condition(drinking.REELING),
            "There is no silver for it.": not money.can_pay(table, drinking.PRICE),
        }
        yield Offer(
            f"drink {hero.id}",
            f"{hero.name} has a drink",
            partial(run, hero.id),
            f"{drinking.PRICE} s",
            check.chance,
            "Held, it gives Advantage at the next Death's Door. "
            f"Stopping is {percent(drinking.stopping(table, hero.id).chance)}. "
            "A drunk hero makes a Boast, and does not choose it.",
            first_true(refusals),
            who=hero.id,
        )


def shrug_off(table: Table) -> Offers:
    fighting = table.state.fight is not None

    def run(check: Check) -> None:
        if fighting:
            turns.spend(table, Attribute.SOUL)
        wounds.shrug_off(table, check)

    for hero in [actor(table)] if fighting else table.heroes:
        if check := wounds.heroic_healing(table, hero):
            yield Offer(
                f"shrug-off {hero.id}",
                f"{hero.name} shrugs off a Stun",
                partial(run, check),
                cost(table, Attribute.SOUL) if fighting else "",
                check.chance,
                f"SOUL {check}. Once a day.",
                why_spent(table, Attribute.SOUL) if fighting else None,
                who=hero.id,
            )


def dump(table: Table) -> Offers:
    hero = actor(table)

    def run(go: Callable[[], None]) -> None:
        turns.spend(table, Attribute.AGILITY, searching=True)
        go()
        survey(table)

    for offer in search_pack(table):
        item = hero.pack.find(offer.item)
        if item and (way := hands_and_pack.short_cut(table, hero, item)):
            detail = "It halves the rummage. All that is not readied goes on the floor, and is lost if you run."
            label = f"Empty the pack for {table.kind(item).name}"
            yield evolve(
                offer,
                id=f"dump {hero.id} {item.id}",
                label=label,
                run=partial(run, way[1]),
                chance=way[0],
                detail=detail,
            )
