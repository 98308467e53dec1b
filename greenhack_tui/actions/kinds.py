"""The kinds of single action, by the situation they are offered in."""

from collections.abc import Mapping

from greenhack_tui.actions import working
from greenhack_tui.actions.boasts import boasts_and_pacts
from greenhack_tui.actions.boasts.vows import guarded
from greenhack_tui.actions.camp import camping
from greenhack_tui.actions.campaign import (
    battle,
    debt,
    harbour,
    lifestyle,
    sighting,
    stopping,
    storing,
    town,
    travelling,
)
from greenhack_tui.actions.combat import attacking, fighting
from greenhack_tui.actions.dungeon import exploring, in_a_room, traps
from greenhack_tui.actions.encounters import meeting, talking
from greenhack_tui.actions.inventory import mending, packing, using
from greenhack_tui.actions.magic import spells
from greenhack_tui.actions.offer import Source
from greenhack_tui.actions.party import creation, standing_orders
from greenhack_tui.model.terms import Situation

_PACKING: Mapping[str, Source] = {
    "draw": packing.draw,
    "stow": packing.stow,
    "arrange": packing.arrange,
    "give": packing.give,
    "wear": packing.wear,
    "tidy": packing.tidy,
    "lead": packing.lead,
    "order": standing_orders.order,
    "use": using.use,
    "boast": boasts_and_pacts.boast,
    "pact": boasts_and_pacts.pact,
    "offering": boasts_and_pacts.offering,
}
_SHOPPING: Mapping[str, Source] = {
    "outfit": camping.outfit,
    "buy": camping.buy,
    "sell": camping.sell,
    "hire": camping.hire,
    "dismiss": camping.dismiss,
    "drink": working.drink,
    "craft": working.craft,
    "inscribe": working.inscribe,
}

_TRAVELLING: Mapping[str, Source] = {
    "journey": travelling.journey,
    "trek": travelling.trek,
    "march": travelling.march,
    "camp": stopping.camp,
    "rest": stopping.rest,
    "mend": mending.mend,
    "gait": travelling.gait,
    "rig": travelling.rig,
    "portage": travelling.portage,
    "patch": stopping.patch,
    "passage": travelling.passage,
    "herd": lifestyle.herd,
    "evening": lifestyle.evening,
    "promote": town.promote,
    "cleanse": town.cleanse,
    "store": storing.store,
    "fetch": storing.fetch,
    "drop": storing.drop,
    **_PACKING,
}


def _below(source: Source) -> Source:
    """For what has no meaning in the open."""
    return lambda table: iter(()) if table.level.ground else source(table)


_UNGUARDED: Mapping[Situation, Mapping[str, Source]] = {
    Situation.CREATION: {
        "quick": creation.quick,
        "roll": creation.roll,
        "shop": creation.shop,
        "name": creation.name,
        "skill": creation.skill,
        "language": creation.language,
    },
    Situation.OUTFITTING: {"descend": camping.descend, "begin": town.begin, **_SHOPPING, **_PACKING},
    Situation.CAMP: {
        "repay": camping.repay,
        "mend": mending.mend,
        "brew": spells.brew,
        "recruit": camping.recruit,
        "descend": camping.descend,
        **_SHOPPING,
        **_PACKING,
    },
    Situation.TOWN: {
        "cash": town.cash,
        "repay": debt.repay,
        "plead": debt.plead,
        "retire": debt.retire,
        "rumour": town.rumour,
        "job": town.job,
        "recruit": camping.recruit,
        "mount": town.mount,
        "live": lifestyle.live,
        "pass-for": lifestyle.pass_for,
        "retain": lifestyle.retain,
        "ship": harbour.ship,
        "crew": harbour.crew,
        "brew": spells.brew,
        **_SHOPPING,
        **_TRAVELLING,
    },
    Situation.WILDS: {
        "visit": travelling.visit,
        "orient": stopping.orient,
        "wander": travelling.wander,
        "scrounge": stopping.scrounge,
        "hunt": lifestyle.hunt,
        "dig": lifestyle.dig,
        "craft": working.craft,
        **_TRAVELLING,
    },
    Situation.SIGHTING: {
        "sail-on": sighting.sail_on,
        "hail": sighting.hail,
        "deal": sighting.deal,
        "evade": sighting.evade,
        "tribute": sighting.tribute,
        "land": sighting.land,
        "engage": sighting.engage,
    },
    Situation.NAVAL: {
        "helm": battle.helm,
        "board": battle.board,
        "loose": battle.loose,
        "douse": battle.douse,
        "save": battle.save,
        "hold": battle.hold,
        "strike": battle.strike,
    },
    Situation.EXPLORING: {
        "explore": _below(exploring.explore),
        "loot": in_a_room.loot,
        "heave": in_a_room.heave,
        "rest": in_a_room.rest,
        "mend": mending.mend,
        "search": _below(in_a_room.search),
        "light": _below(in_a_room.light),
        "pick": in_a_room.pick,
        "force": in_a_room.force,
        "approach": using.approach,
        "trap": traps.trap,
        "enter": _below(exploring.enter),
        "down": _below(exploring.down),
        "up": _below(exploring.up),
        "home": exploring.home,
        "cast": spells.cast,
        "quaff": spells.quaff,
        "inherit": boasts_and_pacts.inherit,
        "breach": _below(working.breach),
        "craft": working.craft,
        "hood": working.hood,
        "shrug-off": working.shrug_off,
        "scrounge": _below(in_a_room.scrounge),
        "snuff": in_a_room.snuff,
        "bivouac": _below(in_a_room.bivouac),
        "pace": _below(exploring.pace),
        "travel": exploring.travel,
        "step": exploring.step,
        "take": packing.take,
        "drop": packing.drop,
        **_PACKING,
    },
    Situation.MEETING: {
        "ambush": meeting.ambush,
        "steal": meeting.steal,
        "sneak": meeting.sneak,
        "fight": meeting.fight,
        "pass": meeting.let_pass,
        "pay": meeting.pay,
        "back-off": meeting.back_off,
        "size-up": talking.size_up,
        "hail": talking.hail,
        "gift": talking.gift,
        "threaten": talking.threaten,
        "lie": talking.lie,
        "ask": talking.ask,
        "hire": talking.hire,
        "wager": talking.wager,
        "trade": talking.trade,
        "succour": talking.succour,
        "cast": spells.cast,
    },
    Situation.FIGHT: {
        "attack": attacking.attack,
        "shoot": attacking.shoot,
        "throw": attacking.throw,
        "reload": attacking.reload,
        "maneuver": attacking.maneuver,
        "subdue": attacking.subdue,
        "use": using.use,
        "cast": spells.cast,
        "quaff": spells.quaff,
        "tackle": fighting.tackle,
        "cure": fighting.cure,
        "carry": fighting.carry,
        "order": standing_orders.order,
        "close": fighting.close,
        "stand": fighting.stand,
        "struggle": fighting.struggle,
        "revive": fighting.revive,
        "negotiate": fighting.negotiate,
        "command": fighting.command,
        "examine": fighting.examine,
        "light": fighting.light,
        "flee": fighting.flee,
        "end": fighting.end,
        "wait": fighting.wait,
        "move": fighting.move,
        "step": fighting.step,
        "search-pack": packing.search_pack,
        "dump": working.dump,
        "hood": working.hood,
        "shrug-off": working.shrug_off,
        "draw": packing.draw,
        "stow": packing.stow,
        "arrange": packing.arrange,
        "take": packing.take,
        "drop": packing.drop,
    },
    Situation.QUESTION: {"answer": meeting.answer},
    Situation.OVER: {"play-on": debt.play_on},
}
SINGLE: Mapping[Situation, Mapping[str, Source]] = {
    situation: {
        kind: guarded(exploring.tiring(source) if situation is Situation.EXPLORING else source)
        for kind, source in kinds.items()
    }
    for situation, kinds in _UNGUARDED.items()
}
