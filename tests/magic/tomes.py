"""Ada with a tome, in a fight, at a meeting or in peace."""

from greenhack_tui.model.creatures import Condition
from greenhack_tui.model.terms import Mood
from tests.scenario import arena, foe, hero, totalling
from tests.underground import CONTENT, FLUENT, chamber, met

IDLE = (Condition("stunned"),)
"""For a foe that is to lose every turn."""


def dealing(spell, total):
    """Faces for a harmful spell's dice that add up to a total."""
    return totalling(CONTENT.spells[spell].works[0].dice, total)


def mage(spell, hands=("torch",), **more):
    return hero("Ada", hands=[f"tome-of-{spell}", *hands], **{"hp": 20, "languages": FLUENT, **more})


def battle(spell, row="A.g", ada=None, **cast):
    """Any foe that is not cast is an idle grave robber."""
    robbers = {mark: foe("grave-robber", conditions=IDLE) for mark in row if mark.islower()}
    friend = {"B": hero("Bo", hands=["mace"], hp=20)} if "B" in row else {}
    return arena(row, **{"A": mage(spell, **{"hands": ["mace"], **(ada or {})}), **robbers, **friend, **cast})


def meeting(spell, kind="deserter", mood=Mood.INDIFFERENT, **more):
    return met(kind, ada=mage(spell), mood=mood, **more)


def peace(spell, bo=None, level=None, **ada):
    return chamber(mage(spell, **ada), bo, **(level or {}))


def cast(scene, on="", to=None, **dice):
    """From Ada's tome, for 1 HP. Where it takes a roll and none is given, the roll is a 19."""
    tome = next(item.id for item in scene["ada"].pack if item.kind.startswith("tome-of-"))
    action = f"cast ada {tome} {on}".strip()
    if scene.offer(action).chance is not None:
        dice["cast"] = [dice.get("cast", 19)] * (1 + bool(scene.state.fight and scene.table.in_reach("ada")))
    scene.do(action, {"to": to} if to else None, **{"casting_cost": 1, **dice})
    assert scene.game.tell(scene.game.recent(len(scene.events)))
    return scene


def next_round(scene, **dice):
    """The dice are for whatever follows the last hero's turn."""
    waiting = [each.id for each in scene.state.heroes if each.up and each.id not in scene.state.fight.acted]
    for who in waiting:
        scene.do(f"end {who}", **(dice if who == waiting[-1] else {}))
    return scene


def step_at(scene, clock):
    """Takes a step in peace with the clock set to this."""
    scene.change(clock=clock).do("step east" if scene["ada"].at[0] < 8 else "step west")
    return scene


def servant(scene):
    return next((each for each in scene.table.party if each.hire), None)
