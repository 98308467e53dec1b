"""Random actions at a shop's counter, looking for one that takes no time and leaves the party better off.

A thing is booked at what was paid for it until it is gone, so that the loss on a purchase cannot hide a later gain.
"""

import random

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.items import Coins, in_silver
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.camp import shop
from greenhack_tui.rules.house import ammo_count, fodder, load, quality, readied, stock_dice, wounds
from tests.campaign.coast import traveller
from tests.loops.worth import at_counter, balance, holdings, vigour
from tests.scenario import hireling

HOUSE_RULES = [each.RULE for each in (ammo_count, fodder, load, quality, readied, stock_dice, wounds)]
MOVING_ON = {"descend", "begin", "journey", "trek", "march", "camp", "rest", "passage", "patch", "retire"}
LIKELIER = {"buy": 3, "sell": 4, "craft": 3, "brew": 2, "dismiss": 2, "mount": 2, "ship": 2}
WORKSHOP = ["laboratory", "toolbox", "ritual-kit", "tome-of-greenwort", "scroll", "scroll", "bottle", "bottle"]
BREWING = "brew"
"""One batch a night may pay."""


def start(where, seed, chance):
    """A workshop, a hurt hero, two hirelings and a dead hero's place to fill."""
    others = (
        traveller("Bo", stowed=["crafting-materials"] * 9, silver=60, max_hp=12),
        hireling("Cy", "scribe", MIND=3, hands=[], paid_until=2),
        hireling("Di", "laborer", hands=[], paid_until=2),
    )
    scene = at_counter(where, *others, stowed=WORKSHOP, STR=1, MIND=2, SOUL=2)
    scene.set("ada", pack=evolve(scene["ada"].pack, coins=Coins(gold=chance.choice([60, 290]))))
    rules = tuple(rule for rule in HOUSE_RULES if chance.random() < 0.3)
    scene.change(seed=seed, party_size=3, setup=Setup(rules=rules))
    scene.game = Game(scene.log)
    return scene


def gains(where, seed, steps):
    """Each action that gained something, with those that led up to it."""
    chance = random.Random(f"{where}/{seed}")
    scene = start(where, str(seed), chance)
    game, wares = scene.game, installed_content().wares
    items = [item for each in scene.table.party for item in each.pack]
    book = holdings(scene.table) | {item.id: shop.price(scene.table, item.kind) for item in items if item.kind in wares}
    taken = []
    while len(taken) < steps:
        kinds = [kind for kind in game.kinds if kind not in MOVING_ON]
        kind = chance.choices(kinds, [LIKELIER.get(each, 0.5) for each in kinds])[0]
        if not (offers := [each for each in game.legal(kind) if each.id != "repay all"]):
            continue
        before, action = scene.table, chance.choice(offers).id
        try:
            game.do(action)
        except Refusal:
            continue
        taken.append(action)
        after = scene.table
        now, paid = holdings(after), balance(before) - balance(after)
        new = {key: value for key, value in now.items() if key not in book}
        gone = sum(book.pop(key) for key in list(book) if key not in now)
        risen = sum(max(0, value - book[key]) for key, value in now.items() if key in book)
        gain = sum(new.values()) + risen - gone - paid
        book = {key: max(value, book.get(key, 0)) for key, value in now.items()}
        if new and gain < 0:
            book[next(iter(new))] -= gain
        heroes = [each.id for each in before.heroes]
        stronger = any(b > a for a, b in zip(vigour(before.state, heroes), vigour(after.state, heroes), strict=True))
        allowed = kind == BREWING and sum(each.startswith(BREWING) for each in taken) == 1
        if after.state.clock == before.state.clock and (stronger or (gain > 0 and not allowed)):
            yield f"{where}, seed {seed}: {'HP or a Boast' if stronger else in_silver(gain)} from {taken[-4:]}"
