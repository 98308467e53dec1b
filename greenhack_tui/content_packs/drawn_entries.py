"""Makes the rooms and features of drawn dungeons when they are asked for. They are in no list, so none is dealt."""

from typing import Any

from greenhack_tui.content_packs.story_tables import person_feature, scene_feature
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.adventure import room_kind
from greenhack_tui.model.content.dungeons import FeatureKind, RoomKind
from greenhack_tui.model.content.plots import PERSON, ROOM, SCENE


def drawn_entry(content: Content, key: str) -> Any:
    """Returns the room or feature with an id from `drawn_id`. Any other id is a KeyError."""
    match key.split("."):
        case [sort, name] if sort == PERSON:
            person = content.people[name]
            return FeatureKind(
                **person_feature(name, {"name": person.name, "text": person.text, "scene": person.scene})
            )
        case [sort, name] if sort == SCENE:
            scene = content.scenes[name]
            return FeatureKind(
                **scene_feature(name, {"name": scene.name, "glyph": scene.glyph, "blocks": scene.blocks})
            )
        case [sort, dungeon, kind] if sort == ROOM:
            for depth, floor in enumerate(content.dungeons[dungeon].levels, 1):
                for number, room in floor.rooms.items():
                    if room_kind(depth, number) == kind:
                        return RoomKind(room.name, room.text, scenes=room.scenes)
    raise KeyError(key)
