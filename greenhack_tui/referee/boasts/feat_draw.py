"""The three feats that a hero may Boast for.

They depend on the seed, the hero and the feats that they have for good, so only keeping one draws again.
"""

from greenhack_tui.model.creatures import Character
from greenhack_tui.rules.party import backgrounds, lots
from greenhack_tui.table.table import Table

DRAWN = 3


def drawn(table: Table, hero: Character) -> list[str]:
    """Two of the three combine with a feat that the hero has. With no feat yet, one suits their background."""
    content, background = table.content, backgrounds.of(table, hero)
    kept = tuple(each for each in hero.feats if not (hero.boast and hero.boast.bonus == each))
    # A newcomer's id comes from play's dice, and their background does not.
    draw = f"feats/{hero.background or hero.id}/{len(kept)}"
    deck = lots.shuffled(table, draw, (each for each in content.feats if each not in kept))
    if kept:
        leaning = [each for each in deck if content.partners(each, kept)][: DRAWN - 1]
    else:
        leaning = [each for each in deck if background and background.way in content.feats[each].ways][:1]
    return [*leaning, *(each for each in deck if each not in leaning)][:DRAWN]
