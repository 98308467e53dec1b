"""Hunting and trapping: find the sign, then stalk and strike, or set a trap."""

from math import prod

from greenhack_tui.events.companion import GameTaken
from greenhack_tui.model.content.living import GameKind
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.campaign import land, stores
from greenhack_tui.rules.dungeon.rest import cheapest_ration
from greenhack_tui.rules.harm import bearable, hurt
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.table.checks import Check, best, disadvantage, passes, test
from greenhack_tui.table.table import Table

TACKLE = "tackle"


def _strikes(table: Table, game: GameKind) -> list[tuple[Check, Item]]:
    """The Test for each weapon that could bring it down."""
    return [
        (
            test(
                table,
                each.id,
                Attribute.MIND if weapon.ranged else Attribute.STRENGTH,
                game.wary,
                "hunt-strike",
                also=[] if weapon.ranged or weapon.throwable or game.gores else [disadvantage("no missile")],
            ),
            item,
        )
        for each in table.party
        for item in each.pack
        if hands_and_pack.is_arm(table, item) and (weapon := table.kind(item).weapon)
        if not weapon.ranged or supplies.ammo_for(table, each, item)
    ]


def rolls(table: Table, game: GameKind, *, trapping: bool) -> list[Check]:
    """The checks of a hunt, in order. Empty if the party has not the means."""
    barren = [disadvantage("barren ground")] if land.ground(table, table.state.coast.at).barren else []
    sign = best(
        test(table, each.id, Attribute.MIND, game.sign, "track", tags=["scrounge"], also=barren) for each in table.party
    )
    if trapping:
        setting = best(
            test(table, each.id, Attribute.MIND, game.wary, "set-trap", tags=["spot-trap"]) for each in table.party
        )
        return [sign, setting] if game.trapped and supplies.stock(table, TACKLE) else []
    stalk = best(test(table, each.id, Attribute.AGILITY, game.wary, "stalk", tags=["sneak"]) for each in table.party)
    strikes = [check for check, _ in _strikes(table, game)]
    return [sign, stalk, best(strikes)] if strikes else []


def chance(checks: list[Check]) -> float:
    return round(prod(each.chance for each in checks), 6)


def butcher(table: Table, rations: int) -> None:
    for _ in range(rations):
        stores.gain(table, hands_and_pack.make(table, cheapest_ration(table)), "butchered")


def _use_gear(table: Table, game: GameKind, check: Check, *, trapping: bool) -> None:
    """Rolls the usage die of the trap that was set, or of the ammo that was shot."""
    if trapping:
        for tackle in supplies.stock(table, TACKLE)[:1]:
            supplies.wear(table, *tackle)
    elif weapon := next((item for strike, item in _strikes(table, game) if strike == check), None):
        if (arm := table.kind(weapon).weapon) and arm.ranged:
            supplies.use_ammo(table, check.who, weapon)


def hunt(table: Table, key: str, *, trapping: bool) -> None:
    """Hunts that game for rations. A butcher or a cooking kit makes it go one ration further."""
    game = table.content.game[key]
    checks = rolls(table, game, trapping=trapping)
    for check in checks:
        passed = passes(table, check)
        if check is checks[-1]:
            _use_gear(table, game, check, trapping=trapping)
        if not passed:
            if game.gores and check is checks[-1]:
                hurt(table, check.who, bearable(table, check.who, table.roll(game.gores, "damage")), game.name)
            return
    thrifty = any("butchery" in each.skills for each in table.party) or bool(supplies.stock(table, "cooking"))
    table.emit(GameTaken(key, game.rations + thrifty))
    butcher(table, game.rations + thrifty)
