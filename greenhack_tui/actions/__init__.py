"""What a player may do. Menus, keys, the pipe and the bots all read these offers."""

from collections.abc import Mapping

from greenhack_tui.actions import camp, creation, exploring, fighting, meeting, packing, striking
from greenhack_tui.actions.offer import Source
from greenhack_tui.model.terms import Situation

_PACKING: Mapping[str, Source] = {
    "draw": packing.draw,
    "stow": packing.stow,
    "arrange": packing.arrange,
    "give": packing.give,
    "wear": packing.wear,
    "tidy": packing.tidy,
    "lead": packing.lead,
    "ripostes": packing.ripostes,
}
_SHOPPING: Mapping[str, Source] = {"outfit": camp.outfit, "descend": camp.descend, "buy": camp.buy, "sell": camp.sell}

KINDS: Mapping[Situation, Mapping[str, Source]] = {
    Situation.CREATION: {
        "quick": creation.quick,
        "roll": creation.roll,
        "shop": creation.shop,
        "name": creation.name,
        "skill": creation.skill,
        "language": creation.language,
    },
    Situation.OUTFITTING: {**_SHOPPING, **_PACKING},
    Situation.CAMP: {"repay": camp.repay, "recruit": camp.recruit, **_SHOPPING, **_PACKING},
    Situation.EXPLORING: {
        "explore": exploring.explore,
        "loot": exploring.loot,
        "rest": exploring.rest,
        "search": exploring.search,
        "light": exploring.light,
        "pick": exploring.pick,
        "force": exploring.force,
        "enter": exploring.enter,
        "down": exploring.down,
        "up": exploring.up,
        "home": exploring.home,
        "pace": exploring.pace,
        "travel": exploring.travel,
        "step": exploring.step,
        "take": packing.take,
        "drop": packing.drop,
        **_PACKING,
    },
    Situation.MEETING: {
        "pass": meeting.let_pass,
        "fight": meeting.fight,
        "pay": meeting.pay,
        "back-off": meeting.back_off,
    },
    Situation.FIGHT: {
        "attack": striking.attack,
        "shoot": striking.shoot,
        "throw": striking.throw,
        "reload": striking.reload,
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
        "draw": packing.draw,
        "stow": packing.stow,
        "arrange": packing.arrange,
        "take": packing.take,
        "drop": packing.drop,
    },
    Situation.QUESTION: {"answer": meeting.answer},
    Situation.OVER: {},
}
