from greenhack_tui.model.setup import Setup
from tests.scenario import duel


def ruled(rules, *args, **ada):
    """A duel under house rules, which begin once the fight has."""
    return duel(*args, **ada).change(setup=Setup(rules=tuple(rules.split())))


def run(scene, rule, *args, **faces):
    """Calls a rule with these dice, and keeps what it did."""
    scene.script.load(**faces)
    table = scene.table
    rule(table, *args)
    scene.script.check_spent()
    scene.start(table.state)
    scene.events = [event for event, _ in table.events]
    return scene


def item(scene, kind):
    return scene["ada"].pack.find(f"ada-{kind}")
