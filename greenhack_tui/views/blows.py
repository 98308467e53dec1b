"""What sort of blow it was and how hard it landed, for the choice of its words."""

from collections.abc import Sequence

from greenhack_tui.events.combat import Attacked, Maneuvered
from greenhack_tui.events.harm import Hurt
from greenhack_tui.events.play import Record
from greenhack_tui.model.content import Content
from greenhack_tui.model.steps import Style

LIGHT, HEAVY = 2, 6
"""In damage, and not as a share of the target's HP, which a retelling may no longer know."""


def _deals(content: Content, verb: str, species: str | None) -> str:
    """Returns the kind of damage dealt by the weapons with this verb, or "" if they differ."""
    weapons = content.monsters[species].attacks if species else (kind.weapon for kind in content.weapons.values())
    kinds = {weapon.deals for weapon in weapons if weapon and weapon.verb == verb}
    return kinds.pop() if len(kinds) == 1 else ""


def _weight(blow: Attacked, records: Sequence[Record], at: int) -> str:
    for number in range(at + 1, len(records)):
        event = records[number].event
        if records[number].action != records[at].action or isinstance(event, Attacked | Maneuvered):
            break
        if isinstance(event, Hurt) and event.who == blow.target:
            heavy = event.amount >= HEAVY or event.why == "mortal"
            return "heavy" if heavy else "light" if event.amount <= LIGHT else "fair"
    return ""


def manners(content: Content, blow: Attacked, species: str | None, records: Sequence[Record], at: int) -> list[str]:
    """Lists line-key endings for a blow, best first: `blade-heavy`, `heavy`, `melee`. `species` is the attacker's."""
    style = "melee" if blow.style is Style.MELEE else "missile"
    if not (weight := _weight(blow, records, at)):
        return [style]
    return [f"{_deals(content, blow.verb, species)}-{weight}", weight, style]
