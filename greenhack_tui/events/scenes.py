"""Scenes, and what they change."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Door, DoorState, Feature, Lying
from greenhack_tui.model.state import State
from greenhack_tui.model.story import Due, Fate, Flag
from greenhack_tui.model.terms import HOUR_SECONDS, CreatureId
from greenhack_tui.model.values import evolve


class SceneScheduled(Event):
    due: Due

    def apply(self, state: State) -> State:
        return state.with_story(due=(*state.story.due, self.due))


class SceneCalled(Event):
    """A scene is due no longer."""

    due: Due

    def apply(self, state: State) -> State:
        left = list(state.story.due)
        left.remove(self.due)
        return state.with_story(due=tuple(left))


class SceneBegan(Event):
    scene: str
    name: str
    owner: str = ""
    """The room, feature or person that it belongs to."""

    def apply(self, state: State) -> State:
        story = state.story
        return state.with_story(
            begun=story.begun | {self.scene, self.owner or self.scene}, last={**story.last, self.scene: state.clock}
        )


class StepTookEffect(Event):
    key: str
    """The scene or feature, and the step."""

    def apply(self, state: State) -> State:
        return state.with_story(last={**state.story.last, self.key: state.clock})


class StepReached(Event):
    scene: str
    step: str
    text: str
    why: str
    """`asks` if the text is put as a question, or else `tells`."""


class ChoiceTaken(Event):
    """A choice is about to be paid for and rolled."""

    text: str
    """Its label, as a sentence."""


class OutcomeTold(Event):
    text: str
    why: str
    """`done` or `failed`."""


class HoursPassed(Event):
    """Off the map. On the coast, there is then less of the day for travel."""

    hours: int

    def apply(self, state: State) -> State:
        seconds = self.hours * HOUR_SECONDS
        state = evolve(state, clock=state.clock + seconds)
        return state.with_journey(marched=state.coast.journey.marched + seconds) if state.campaign else state


class ChoiceMade(Event):
    who: CreatureId
    key: str
    """The scene or feature, the step and the number of the choice."""
    label: str
    why: str
    """`done` or `failed`."""
    text: str

    def apply(self, state: State) -> State:
        story = state.story
        return state.with_story(
            tries={**story.tries, self.key: story.tries.get(self.key, 0) + 1},
            successes=story.successes | {self.key} if self.why == "done" else story.successes,
            last={**story.last, self.key: state.clock},
        )


class FlagSet(Event):
    flag: str
    count: int

    def apply(self, state: State) -> State:
        return state.with_story(flags={**state.story.flags, self.flag: Flag(self.count, state.day)})


class RegardChanged(Event):
    person: str
    name: str
    amount: int
    why: str
    """`better` or `worse`."""

    def apply(self, state: State) -> State:
        regard = state.story.regard
        return state.with_story(regard={**regard, self.person: regard.get(self.person, 0) + self.amount})


class FateMet(Event):
    person: str
    name: str
    why: Fate

    def apply(self, state: State) -> State:
        return state.with_story(fates={**state.story.fates, self.person: self.why})


class PersonReturned(Event):
    """Someone who had fled, gone or joined the party is brought on in a band."""

    person: str

    def apply(self, state: State) -> State:
        return state.with_story(fates={key: fate for key, fate in state.story.fates.items() if key != self.person})


class DebtChanged(Event):
    silver: int
    why: str
    """`more` or `less`."""

    def apply(self, state: State) -> State:
        return state.owing(self.silver if self.why == "more" else -self.silver)


class SilverChanged(Event):
    silver: int
    why: str
    """`gained` or `lost`."""


class ItemLaid(Event):
    """A new thing that no one has room for."""

    item: Item
    at: Square
    why: str = ""
    """`stairs` if it is left inside the way in, because the party is at its camp."""

    def apply(self, state: State) -> State:
        state = evolve(state, items_made=state.items_made + 1)
        return state.with_level(floor=(*state.level.floor, Lying(self.item, self.at)))


class WaySet(Event):
    """Every feature of a kind in this dungeon is to be open, or shut."""

    feature: str
    open: bool

    def apply(self, state: State) -> State:
        return state.with_story(opened={**state.story.opened, f"{state.site.id}/{self.feature}": self.open})


class WayOpened(Event):
    """A feature stands aside, and can be shut again."""

    id: str
    feature: str

    def apply(self, state: State) -> State:
        level = state.level
        feature = next(each for each in level.features if each.id == self.id)
        return state.with_level(
            layout=evolve(level.layout, doors=tuple(door for door in level.layout.doors if door.at != feature.at)),
            features=tuple(each for each in level.features if each is not feature),
            opened=(*level.opened, feature),
        )


class WayShut(Event):
    way: Feature
    feature: str

    def apply(self, state: State) -> State:
        level = state.level
        return state.with_level(
            layout=evolve(level.layout, doors=(*level.layout.doors, Door(self.way.at, DoorState.BLOCKED, -1))),
            features=(*level.features, self.way),
            opened=tuple(each for each in level.opened if each.id != self.way.id),
        )
