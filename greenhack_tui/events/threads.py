"""Threads, and what their scenes change on the coast."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.sites import Site
from greenhack_tui.model.state import State
from greenhack_tui.model.story import Progress
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve


class ThreadMoved(Event):
    thread: str
    progress: Progress

    def apply(self, state: State) -> State:
        return state.with_story(threads={**state.story.threads, self.thread: self.progress})


class SiteChanged(Event):
    """A dungeon that the party has never entered is to be generated otherwise."""

    site: Site

    def apply(self, state: State) -> State:
        world = state.coast.world
        places = tuple(evolve(each, site=self.site) if each.id == self.site.id else each for each in world.places)
        return state.with_coast(world=evolve(world, places=places))


class DecksDealt(Event):
    """A coast that was saved before it had been dealt from the decks is dealt."""

    left_out: tuple[str, ...]

    def apply(self, state: State) -> State:
        return state.with_coast(world=evolve(state.coast.world, left_out=self.left_out))


class NewsHeard(Event):
    text: str
    why: str
    """`clock`, `plundered`, `exposed`, `town` or `toll`."""


class TraitGained(Event):
    who: CreatureId
    trait: str
    text: str

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, traits=(*state.characters[self.who].traits, self.trait))
