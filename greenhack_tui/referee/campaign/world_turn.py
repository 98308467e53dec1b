"""A campaign's start, and what its world does between the player's actions."""

from greenhack_tui.events.travel import BondSigned, CampaignBegan
from greenhack_tui.model.campaign import Campaign
from greenhack_tui.model.hexes import ring, within
from greenhack_tui.model.steps import Surface
from greenhack_tui.model.terms import Outcome, Situation
from greenhack_tui.referee.campaign import (
    acts,
    boarding,
    charting,
    collectors,
    creditor,
    days,
    jobs,
    naval_combat,
    purchases,
    sites,
    towns,
)
from greenhack_tui.referee.ending import end_game
from greenhack_tui.referee.generation.coast_places import make_world
from greenhack_tui.referee.magic import spell_effects
from greenhack_tui.rules.campaign import sea
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.table.table import Table


def begin(table: Table, seed: str) -> None:
    """Starts a campaign. The party knows the mainland's towns, and the roads between them."""
    world, debt = (
        make_world(table.content, seed),
        creditor.first_debt(table.content, seed, table.state.setup.difficulty),
    )
    home = world.places[0]
    near = {to for at in world.paved for to in (at, *ring(at))} | set(within(home.at, 2))
    known = tuple(town.id for town in world.towns.values() if town.at not in world.isle_at)
    campaign = Campaign(world, home.at, frozenset(near & world.terrain.keys()), known)
    first, terms = debt.instalments[0], table.content.campaign
    text = f"{debt.due} by day {first.day}, and more every {terms.every} days"
    table.emit(CampaignBegan(seed, campaign, debt), seen=False)
    table.emit(BondSigned(debt, text))
    sea.first_wind(table)


def step_out(table: Table) -> None:
    """Takes the party from the outfitter's into the first town."""
    for each in table.party:
        hands_and_pack.remember_layout(table, each.id)
    charting.look_around(table)
    towns.arrive(table)


def in_the_open(table: Table) -> bool:
    if table.state.coast.battle:
        if table.state.coast.stranger:
            boarding.after_the_fight(table)
        else:
            table.push(Surface())
        return True
    return sites.linger(table)


def off_the_map(table: Table) -> bool:
    """Moves the world on while the party is on no map. Whether there was anything to do."""
    mark, situation = len(table.events), table.state.situation
    if not table.heroes:
        end_game(table, Outcome.FALLEN)
        return True
    if situation is Situation.NAVAL:
        return naval_combat.run(table)
    if situation is Situation.SIGHTING:
        return False
    days.reckon(table)
    if table.state.ending:
        return True
    spell_effects.expire(table)
    charting.look_around(table)
    if table.state.coast.town and situation is Situation.WILDS:
        towns.arrive(table)
    elif situation is Situation.TOWN:
        charting.read_local_map(table)
        purchases.review(table)
    jobs.review(table)
    creditor.review(table)
    acts.review(table)
    return bool(table.stack) or collectors.come(table) or len(table.events) > mark
