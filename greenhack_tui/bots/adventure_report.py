"""What a run of bot games says about one adventure: its endings, its deaths, and what of it never came up."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from greenhack_tui.content_packs.loading import content_with
from greenhack_tui.events.camp import CampReached
from greenhack_tui.events.dungeon import LevelEntered, RoomEntered
from greenhack_tui.events.harm import Died
from greenhack_tui.events.play import Event
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.adventure import room_kind
from greenhack_tui.model.content.scenes import START
from greenhack_tui.model.terms import Outcome
from greenhack_tui.model.words import plural
from greenhack_tui.views.census import choice_id, corridor_id


def room_names(content: Content) -> dict[str, str]:
    """Returns the name in the adventure's file of each of its rooms and keyed corridors, by id."""
    levels = content.adventure.levels if content.adventure else ()
    names = {}
    for depth, level in enumerate(levels, 1):
        for number, room in level.rooms.items():
            names[room_kind(depth, number)] = f"level {depth}, room {number} ({room.name})"
        for number, corridor in level.corridors.items():
            names[corridor_id(depth, number)] = f"level {depth}, corridor {number} ({corridor.name})"
    return names


def deaths(content: Content, events: Iterable[Event], heroes: Collection[str]) -> Iterator[tuple[str, str]]:
    """Yields each hero's fate, and the room that the party had last come into."""
    names, level, where = room_names(content), "", "the camp"
    for event in events:
        if isinstance(event, LevelEntered):
            level = where = f"level {event.depth}"
        elif isinstance(event, RoomEntered):
            where = names.get(event.room, level)
        elif isinstance(event, CampReached):
            where = "the camp"
        elif isinstance(event, Died) and event.who in heroes:
            yield event.fate.removesuffix(f" on {level}"), where


def _choice_names(brought: str) -> Iterator[tuple[str, str]]:
    """Yields the census id and the name in the file of each choice that was brought to the game."""
    content, tables = content_with(brought), json.loads(brought)
    scenes = [("scenes", key, content.scenes[key]) for key in tables.get("scenes", ())]
    scenes += [("features", key, content.features[key].as_scene) for key in tables.get("features", ())]
    for table, key, scene in scenes:
        for step in (START, *scene.steps):
            path = f"{table}.{key}" if step == START else f"{table}.{key}.steps.{step}"
            for number, choice in enumerate(scene.step(step).choices, 1):
                yield choice_id(key, step, number), f"{path}, choice {choice.id or number} ({choice.label})"


def as_data(
    brought: str, endings: Mapping[str, int], died: Counter[tuple[str, str]], came_up: Collection[tuple[str, str]]
) -> dict[str, Any]:
    content = content_with(brought)
    assert content.adventure
    counted = Counter({**dict.fromkeys(json.loads(brought).get("endings", ()), 0), **endings})
    return {
        "title": content.adventure.title,
        "endings": dict(counted.most_common()),
        "deaths": [{"by": by, "where": where, "count": count} for (by, where), count in died.most_common()],
        "rooms_never_entered": [name for key, name in room_names(content).items() if ("rooms", key) not in came_up],
        "choices_never_made": [name for key, name in _choice_names(brought) if ("choices", key) not in came_up],
    }


def ending_name(key: str) -> str:
    """Returns an ending's id, with its meaning if it is the game's own word for losing every hero."""
    return f"{key} (every hero died)" if key == Outcome.FALLEN else key


def _section(heading: str, rows: list[str]) -> list[str]:
    return [f"{heading}:", *(f"  {row}" for row in rows)] if rows else [f"{heading}: none."]


def as_lines(data: Mapping[str, Any]) -> list[str]:
    return [
        *_section(
            "Endings", [f"{ending_name(key)}: {plural(count, 'game')}" for key, count in data["endings"].items()]
        ),
        *_section(
            "Heroes who died, in all games",
            [f"{each['count']} {each['by']}, at {each['where']}" for each in data["deaths"]],
        ),
        *_section("Rooms never entered", data["rooms_never_entered"]),
        *_section("Choices never made", data["choices_never_made"]),
    ]
