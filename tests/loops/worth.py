"""What a party could turn into silver, and markets as kind to it as they can be."""

from greenhack_tui.model.creatures import Fluency, Pact
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.camp import shop
from greenhack_tui.rules.campaign import horses, sea
from greenhack_tui.rules.inventory import money
from tests.campaign.coast import CONTENT, traveller
from tests.campaign.test_towns import in_town
from tests.underground import chamber

COUNTERS = ("outfitter", "camp", *CONTENT.markets)


def holdings(table):
    """What each thing would fetch here, in copper. Animals are numbered within their kind."""
    coast = table.state.campaign
    items = [*(item for each in table.party for item in each.pack), *(coast.stored(*coast.stores) if coast else ())]
    held = {item.id: shop.offered_for(table, item) for item in items}
    for number, key in enumerate(coast.mounts if coast else ()):
        held[f"{key}/{coast.mounts[:number].count(key)}"] = horses.resale(table, key) * COPPER_A_SILVER
    if coast and coast.ship:
        held[f"ship/{coast.ship.kind}"] = sea.kind_of(table, coast.ship).value * COPPER_A_SILVER
    return held


def balance(table):
    """Coins less the debt, in copper."""
    return money.funds(table) - table.state.debt.owed * COPPER_A_SILVER


def worth(scene):
    """In silver, with everything sold and the debt paid."""
    return (balance(scene.table) + sum(holdings(scene.table).values())) / COPPER_A_SILVER


def vigour(state, heroes):
    """HP, most HP and Boasts kept; without the HP of a pending Boast, which come at once."""
    party = [state.characters[who] for who in heroes]
    lent = sum(each.boast.hp for each in party if each.boast)
    return sum(e.hp for e in party) - lent, sum(e.max_hp for e in party) - lent, sum(e.level for e in party)


def at_counter(where, *others, silver=600, **ada):
    """Ada has every tongue, the best name there is with everyone, and Trade's best discount."""
    tongues = dict.fromkeys(CONTENT.languages, Fluency.SPOKEN)
    party = [traveller(**{"stowed": [], "silver": silver, "languages": tongues, "pact": Pact("trade"), **ada}), *others]
    if where in CONTENT.markets:
        scene = in_town(where, *party)
    else:
        scene = chamber().change(
            phase=Situation.CAMP if where == "camp" else Situation.OUTFITTING,
            characters={each.id: evolve(each, at=(7, 2)) for each in party},
            order=tuple(each.id for each in party),
            party_size=sum(not each.hire for each in party),
        )
    return scene.change(discount=20 * (where != "outfitter"), standing=dict.fromkeys(CONTENT.factions, 3))


def held(scene, kind):
    return next(item.id for each in scene.table.party for item in each.pack if item.kind == kind)


def attempt(scene, action, **faces):
    """Takes the action unless it is refused, as a player would who is after a loop."""
    offer = scene.offer(action)
    if allowed := bool(offer and not offer.refusal):
        scene.do(action, **faces)
    return allowed
