"""Which content came up in a game, from what the party saw of it."""

from collections.abc import Iterator, Mapping, Sequence

from greenhack_tui.events.adventures import CorridorEntered
from greenhack_tui.events.boasts import BoastMade, Scarred
from greenhack_tui.events.characters import HeroJoined, HirelingJoined
from greenhack_tui.events.dungeon import ApproachTried, GrewWeary
from greenhack_tui.events.play import Event, GameEnded, Record
from greenhack_tui.events.scenes import ChoiceMade, FateMet, RegardChanged, SceneBegan
from greenhack_tui.events.sea import Sighted
from greenhack_tui.events.towns import JobTaken
from greenhack_tui.events.travel import Crossed
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.scenes import START
from greenhack_tui.model.items import Item
from greenhack_tui.model.needs import needs_in
from greenhack_tui.referee.generation.level_contents import place_id
from greenhack_tui.referee.scenes.roles import PERSON
from greenhack_tui.table.hooks import WEARY
from greenhack_tui.table.table import Table
from greenhack_tui.views.wording import ENTRIES, kind_in_id


def came_up(table: Table, records: Sequence[Record]) -> Iterator[tuple[str, str]]:
    """Yields the kind and id of each piece of content that came up in a game."""
    content = table.content
    shelves = {
        key: kind
        for kind in (
            "goods",
            "weapons",
            "ammo",
            "treasures",
            "artifacts",
            "potions",
            "conjured",
            "tomes",
            "sundries",
            "vessels",
            "sidearms",
            "keys",
            "keepsakes",
            "fine_arms",
        )
        for key in getattr(content, kind)
    }
    if coast := table.state.campaign:
        for place in (coast.world.place[each] for each in coast.visits):
            yield "markets", place.kind
            yield "haunts", place.kind
            yield "themes", place.site.theme if place.site else ""
    yield "themes", table.state.site.theme
    for event in (record.event for record in records):
        yield from _named_by_fields(event, shelves)
        yield from _named_by_type(event, content)
        if isinstance(feature := getattr(event, "feature", None), str) and feature in content.locks:
            yield "locks", feature
        yield from (("people", person) for person in _people_in(event, table) if person)
    yield from _of_scenes([record.event for record in records])


def corridor_id(depth: int, number: str) -> str:
    """Returns the id in the census of an adventure's keyed corridor, which counts as a room."""
    return f"{place_id(depth)}/corridor-{number}"


def choice_id(scene: str, step: str, number: int | str) -> str:
    """Returns the id in the census of a choice that was made, in a scene or at a kind of feature."""
    return f"{scene}/{step}/{number}"


def _of_scenes(events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    """Yields the scenes that began, the choices that were made and the ending."""
    played_at: dict[str, str] = {}
    for event in events:
        if isinstance(event, SceneBegan) and event.scene:
            played_at[event.owner] = event.scene
            yield "scenes", event.scene
        elif isinstance(event, ApproachTried):
            played_at[event.id] = event.feature
            yield "choices", choice_id(event.feature, START, event.approach + 1)
        elif isinstance(event, ChoiceMade):
            owner, step, number = event.key.rsplit("/", 2)
            yield "choices", choice_id(played_at.get(owner, owner), step, number)
        elif isinstance(event, GameEnded):
            yield "endings", event.ending.id


def _people_in(event: Event, table: Table) -> Iterator[str]:
    """Yields the people whom an event shows to have been seen, met or spoken with."""
    content = table.content
    if isinstance(event, FateMet | RegardChanged):
        yield event.person
    elif isinstance(event, SceneBegan) and (scene := content.scenes.get(event.scene)):
        yield from (
            key for key, person in content.people.items() if event.scene in (person.scene, person.yields, person.call)
        )
        yield from (need.name for wanted in scene.cast.values() for need in needs_in(wanted) if need.sort == PERSON)
    elif isinstance(feature := getattr(event, "feature", None), str) and feature in content.features:
        yield content.features[feature].person
    for who in getattr(event, "foes", ()):
        yield from (level.monsters[who].person for level in table.state.levels.values() if who in level.monsters)


def _named_by_fields(event: Event, shelves: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yields the content in fields that many events share. `shelves` gives each item's kind of content."""
    for field, kind in ENTRIES.items():
        if isinstance(key := getattr(event, field, None), str):
            yield kind, key
    yield from (("monsters", kind_in_id(who)) for who in getattr(event, "foes", ()))
    if isinstance(item := getattr(event, "item", None), Item):
        yield shelves[item.kind], item.kind
    if condition := getattr(event, "condition", None):
        yield "conditions", condition.kind


def _named_by_type(event: Event, content: Content) -> Iterator[tuple[str, str]]:
    """Yields the content that particular types of event bring up."""
    if isinstance(event, BoastMade):
        yield from (("boasts", event.boast.deed), ("handicaps", event.boast.handicap), ("feats", event.boast.bonus))
    elif isinstance(event, Scarred):
        yield "scars", event.scar
    elif isinstance(event, JobTaken):
        yield from (("jobs", event.job.kind), ("treasures", content.jobs[event.job.kind].load))
    elif isinstance(event, GrewWeary):
        yield "conditions", WEARY
    elif isinstance(event, Sighted):
        sighting = content.sightings[event.sighting]
        # A swimmer is in plain sight. A ship's company counts only once it is met on deck.
        yield from (
            ("ships", event.stranger.ship.kind if event.stranger.ship else ""),
            ("haunts", sighting.haunt),
            ("monsters", "" if sighting.ships else sighting.leader),
        )
    elif isinstance(event, CorridorEntered):
        yield "rooms", event.id
    elif isinstance(event, Crossed):
        yield "terrains", event.why
    elif isinstance(event, HirelingJoined):
        yield "servants", event.hireling
    elif isinstance(event, HeroJoined):
        yield "backgrounds", event.hero.background
        yield from (("keepsakes", item.kind) for item in event.hero.pack if item.kind in content.keepsakes)
        yield from (("skills", skill) for skill in event.hero.skills)
        yield from (("languages", language) for language in event.hero.languages)
