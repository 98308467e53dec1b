"""The scar that a narrow pass at Death's Door leaves."""

from greenhack_tui.events.boasts import Scarred
from greenhack_tui.events.play import Rolled
from greenhack_tui.model.words import uncapitalized
from greenhack_tui.rules.party import lots
from greenhack_tui.table.table import Table

MOST = 3


def after_deaths_door(table: Table, passed: Rolled) -> None:
    """Scars a hero who has a background, if they passed the Test by less than the delve's `scar_margin`."""
    assert passed.who and passed.target is not None
    hero = table.character(passed.who)
    narrow = 0 <= passed.total - passed.target < table.content.delve.scar_margin
    if not (narrow and hero.background and len(hero.scars) < MOST):
        return
    deck = lots.shuffled(table, f"scars/{hero.background}", table.content.scars)
    key = next(each for each in deck if each not in hero.scars)
    scar = table.content.scars[key]
    table.emit(Scarred(hero.id, key, uncapitalized(scar.name), f"{scar.cost} {scar.gain}"))
