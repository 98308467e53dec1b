"""Scenes written for one test, and played on a text map or a small coast.

    play = staged('''
        [scenes.lever]
        name = "lever"
        text = "A lever."
        choices = [{ id = "pull", label = "Pull it", then.set = ["pulled"] }]
    ''')
    play = begun(play, "lever")
    play.do("answer pull")

The TOML is a pack's, and is merged without being checked. `ROOM` is one room of the kind `kitchen`.
"""

import json
import tomllib

from greenhack_tui.events.scenes import SceneScheduled
from greenhack_tui.model.places import Door, DoorState, Feature
from greenhack_tui.model.story import Due
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from tests.scenario import Scene, hero, run

ROOM = """
##########
#BA......#
#........#
##########
"""


def with_pack(play, toml):
    """Lays a pack over a `Scene` or a `Trip`."""
    return play.change(setup=evolve(play.state.setup, brought=json.dumps(tomllib.loads(toml))))


def staged(toml, drawing=ROOM, **cast):
    """Ada and Bo in a room, unless the drawing and the cast say otherwise."""
    cast = {"A": hero("Ada", silver=50), "B": hero("Bo", hands=["mace"]), **cast}
    rooms = [((1, 1), (8, 2))] if drawing is ROOM else []
    return with_pack(Scene(drawing, **{"rooms": rooms, **cast}), toml)


def with_feature(play, kind, at):
    """Puts a feature, or a scene or a person that a feature stands for, on a square. Its id is its kind."""
    level = play.state.level
    doors = (Door(at, DoorState.BLOCKED, -1),) if play.game.content.features[kind].blocks else ()
    layout = evolve(level.layout, doors=(*level.layout.doors, *doors))
    play.start(play.state.with_level(layout=layout, features=(*level.features, Feature(id=kind, kind=kind, at=at))))
    return play


def moved_on(play, **faces):
    """Lets the referee do whatever is due."""
    return run(play, advance, **faces)


def begun(play, scene, **faces):
    """Makes a scene due now, and plays up to its first question."""

    def begin(table):
        table.emit(SceneScheduled(Due(scene, table.state.clock)))
        advance(table)

    return run(play, begin, **faces)


def answers(play):
    """The ids of the answers that can be given, without their kind."""
    return [offer.variant for offer in play.game.legal("answer")]


def flags(play):
    return {name: flag.count for name, flag in play.state.story.flags.items() if flag.count}


def told(play):
    """All that has been said since the last change made by hand."""
    return " ".join(map(str, play.game.tell(play.game.recent(play.game.seq))))
