from greenhack_tui.model.setup import Setup
from tests.combat.cooling import duel


def ruled(rules, *args, **ada):
    """A duel under house rules, which begin once the fight has."""
    return duel(*args, **ada).change(setup=Setup(rules=tuple(rules.split())))


def item(scene, kind):
    return scene["ada"].pack.find(f"ada-{kind}")
