"""Which content came up in a game, from what the party saw of it."""

from collections.abc import Iterator, Sequence

from greenhack_tui.events.boasts import BoastMade
from greenhack_tui.events.characters import HeroJoined, HirelingJoined
from greenhack_tui.events.play import Record
from greenhack_tui.model.items import Item
from greenhack_tui.table.table import Table
from greenhack_tui.views.narration import ENTRIES


def came_up(table: Table, records: Sequence[Record]) -> Iterator[tuple[str, str]]:
    """Each is a kind of content and an id."""
    content = table.content
    species = {who: each.kind for level in table.state.levels.values() for who, each in level.monsters.items()}
    shelves = {
        key: kind
        for kind in ("goods", "weapons", "ammo", "treasures", "artifacts", "potions", "conjured", "tomes")
        for key in getattr(content, kind)
    }
    yield "themes", table.state.site.theme
    for event in (record.event for record in records):
        for field, kind in ENTRIES.items():
            if isinstance(key := getattr(event, field, None), str):
                yield kind, key
        yield from (("monsters", species[who]) for who in getattr(event, "foes", ()))
        if isinstance(item := getattr(event, "item", None), Item):
            yield shelves[item.kind], item.kind
        if condition := getattr(event, "condition", None):
            yield "conditions", condition.kind
        if isinstance(event, BoastMade):
            yield from (("boasts", event.boast.deed), ("handicaps", event.boast.handicap), ("feats", event.boast.bonus))
        if isinstance(event, HirelingJoined):
            yield "servants", event.hireling
        if isinstance(event, HeroJoined):
            yield from (("skills", skill) for skill in event.hero.skills)
            yield from (("languages", language) for language in event.hero.languages)
