"""Offers in peace to do something where the party stands: loot, rest, search, and see to locks and lights."""

from functools import partial

from greenhack_tui.actions.cost import A_TURN, FREE, Cost
from greenhack_tui.actions.dungeon.exploring import TOO_DARK, boasts_at_stake
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.dice import D6
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.words import capitalized, one, the
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.referee.camp import delve_days
from greenhack_tui.referee.dungeon import auto_explore
from greenhack_tui.referee.inventory import looting, rearming, repacking
from greenhack_tui.rules import masters, remarks
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.dungeon import alarm, doors, secrets, time
from greenhack_tui.rules.dungeon import light as lights
from greenhack_tui.rules.dungeon import rest as resting
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.sight import flames, in_darkness, room_here
from greenhack_tui.rules.whereabouts import has_no_wanderers, is_drawn
from greenhack_tui.table.hooks import anyone_has
from greenhack_tui.table.table import Table


def _with_worth(table: Table, item: Item) -> str:
    name = table.kind(item).name
    return f"{name}, {item.worth // COPPER_A_SILVER} s" if item.worth else name


def _why_no_loot(table: Table, there: list[Item]) -> str:
    """Says why nothing would be taken. `there` is what lies within reach and could go in a pack."""
    if split := looting.too_bulky(table):
        most = max(each.pack.free_slots for each in table.party)
        return (
            f"{capitalized(the(table.kind(split).name.lower()))} would need {split.size} slots in one pack, "
            f"and the emptiest has {most}. Open the packs to make room."
        )
    if heavy := looting.unwieldy(table):
        bulky = capitalized(the(table.kind(heavy[0]).name.lower()))
        return f"{bulky} will fit no pack. Someone must have both hands free."
    return "Nothing here is worth its room. Open the packs to choose." if there else "There is nothing to take."


def loot(table: Table) -> Offers:
    haul, there = looting.next_haul(table), [each.item for each in looting.within_reach(table) if not each.discarded]
    detail = "It goes on top of the packs, where it shows and buries what was there. A rest digs out two things."
    if not haul and (elsewhere := auto_explore.loot_elsewhere(table)):
        item = elsewhere.item
        label = f"Go back for {_with_worth(table, item)}"
        yield Offer("loot", label, partial(auto_explore.fetch, table, elsewhere), detail=detail, content=item.kind)
        return
    heavy = looting.unwieldy(table)
    there = [item for item in there if item not in heavy]
    worth = sum(item.worth for item in there if not item.cursed) // COPPER_A_SILVER
    only = haul.item if haul and len(there) == 1 else None
    name = table.kind(only).name if only else "the loot"
    label = f"Take {name}, {worth} s" if worth else f"Take {name}"
    prize = masters.prize_lying(table)
    yield Offer(
        "loot",
        label,
        partial(looting.loot, table),
        Cost(alarm=alarm.shift(table, table.content.alarm.prize) if prize and prize.item in there else 0),
        detail=detail,
        refusal=None if haul else _why_no_loot(table, there),
        content=only.kind if only else "",
    )


def heave(table: Table) -> Offers:
    if (heavy := looting.unwieldy(table)) and (hero := looting.bearer(table)):
        for item in heavy:
            yield Offer(
                f"heave {item.id}",
                f"Carry {_with_worth(table, item)}",
                partial(looting.heave, table, hero.id, item),
                Cost(note=f"{hero.name}'s hands"),
                detail=f"{hero.name} stows what they hold, and goes at half speed. It must be put down to fight.",
                who=hero.id,
                item=item.id,
                content=item.kind,
            )


def rest(table: Table) -> Offers:
    def run(wedged: supplies.Carried | None) -> None:
        if loots:
            looting.loot(table)
        resting.rest(table, wedged)
        rearming.rearm(table)
        repacking.restore_tops(table)

    loots, lack = looting.next_haul(table) is not None, resting.lacking(table)
    label, details = "Loot and rest" if loots else "Rest", []
    if any(hero.hp < hero.max_hp for hero in table.party):
        details.append(f"With no {lack}, no one heals." if lack else remarks.on_recovery(table))
    exposed = not (table.level.ground or pacts.is_lodged(table) or (has_no_wanderers(table) and not table.level.roster))
    company = ["Company comes on 1 in 6."] if exposed else []
    yield Offer("rest", label, partial(run, None), A_TURN, detail=" ".join([*details, *company]))
    if exposed and (wedges := resting.wedges(table)):
        name = capitalized(the(table.kind(wedges[1]).name.lower()))
        risk = f"Nothing comes. {name} {supplies.use_terms(table, wedges[1])}."
        yield Offer(
            "rest wedged",
            f"{label}, with the doors wedged",
            partial(run, wedges),
            A_TURN,
            detail=" ".join([*details, risk]),
            variant="wedged",
        )


def bivouac(table: Table) -> Offers:
    bears_interest = table.content.has_debt and not table.state.campaign
    if resting.has_bedding(table) and (table.state.campaign or table.state.day < table.state.debt.last_day):
        yield Offer(
            "bivouac",
            "Sleep here until morning",
            partial(delve_days.bivouac, table),
            Cost(note="ends the day"),
            round(D6.at_least(time.QUIET_ROLL) ** delve_days.NIGHT_WATCHES, 6),
            "The odds are of a whole night, which mends all wounds if there is food. Nothing moves in overnight.",
            warning=f"That ends day {table.state.day}"
            + (f", and adds {delve_days.interest(table)} s to the debt. " if bears_interest else ". ")
            + " ".join(boasts_at_stake(table, boasting.due_by_night(table))),
        )


def search(table: Table) -> Offers:
    room = room_here(table)
    refusal = TOO_DARK if in_darkness(table) else None
    if not (refusal or room or is_drawn(table)):
        refusal = "The passages hide nothing. Search a room."
    detail = "Everyone makes a hidden Presence Save. The odds are of finding what is there, if anything is."
    yield Offer(
        "search",
        "Search the passage" if is_drawn(table) and not room else "Search the room",
        partial(secrets.search, table),
        A_TURN,
        secrets.search_chance(table),
        detail,
        refusal,
    )


def force(table: Table) -> Offers:
    for at in doors.locks_at_hand(table):
        check = doors.forcing(table)
        detail = f"{table.name(check.who)}, STR {check}. Loud: a second roll for company."
        yield Offer(
            f"force {at[0]},{at[1]}", "Force the door", partial(doors.force, table, at), A_TURN, check.chance, detail
        )


def pick(table: Table) -> Offers:
    for at in doors.locks_at_hand(table):
        check, refusal = doors.picking(table), None if supplies.stock(table, doors.PICKS) else "No one has lockpicks."
        detail = f"{table.name(check.who)}, AGI {check}. Quiet."
        yield Offer(
            f"pick {at[0]},{at[1]}",
            "Pick the lock",
            partial(doors.pick, table, at),
            A_TURN,
            check.chance,
            detail,
            refusal,
        )


def light(table: Table) -> Offers:
    if any(who for who, _, _ in flames(table)):
        return
    spares = lights.spare_lights(table)
    turns = lights.kindling_turns(table, spares[0][1] if spares else None)
    at_once = turns == 0 or any(each.item.lit for each in looting.within_reach(table))

    def run() -> None:
        lights.kindle(table, *spares[0])
        if not at_once:
            time.pass_turn(table, "kindle")

    no_fire = None if at_once or turns else "No one has flint or a tinderbox."
    name = table.kind(spares[0][1]).name if spares else "Torch"
    yield Offer(
        "light",
        f"Light {one(name.lower())}",
        run,
        FREE if at_once else A_TURN,
        refusal=no_fire if spares else "There is nothing left to burn.",
    )


def snuff(table: Table) -> Offers:
    """Offers to put out each flame, if someone has the knack of lighting it again at will."""
    if not anyone_has(table, Perk.FIRE_KNACK):
        return
    for who, item, _ in flames(table):
        detail = "Wanderers will not see you coming, and nothing burns down."
        yield Offer(
            f"snuff {item.id}",
            f"Snuff {the(table.kind(item).name.lower())}",
            partial(supplies.put_out, table, who, item),
            detail=detail,
        )


def scrounge(table: Table) -> Offers:
    check = resting.scrounging(table)
    barren = "Everything that grew here is dead." if table.level.withered else TOO_DARK if in_darkness(table) else None
    detail = f"{table.name(check.who)}, MIND {check}, for a ration's worth of something."
    yield Offer(
        "scrounge",
        "Scrounge for food",
        partial(resting.scrounge, table),
        Cost(turns=resting.SCROUNGING_TURNS),
        check.chance,
        detail,
        barren,
    )
