"""Making characters, and their standing choices."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.creatures import Character, Fluency, Hire, Orders, Standing
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.model.values import evolve


class HeroJoined(Event):
    hero: Character

    def apply(self, state: State) -> State:
        characters = {**state.characters, self.hero.id: self.hero}
        order = sorted((*state.order, self.hero.id), key=lambda who: characters[who].hire is not None)
        return evolve(state, characters=characters, order=tuple(order))


class HirelingJoined(HeroJoined):
    hireling: str
    why: str = "hired"


class WagesPaid(Event):
    who: CreatureId
    silver: int
    hire: Hire

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, hire=self.hire)


class HirelingLeft(Event):
    who: CreatureId
    why: str

    def apply(self, state: State) -> State:
        state = state.with_creature(self.who, standing=Standing.ROUTED, conditions=())
        return evolve(state, order=tuple(other for other in state.order if other != self.who))


class HeroNamed(Event):
    who: CreatureId
    name: str

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, name=self.name)


class SkillsChosen(Event):
    who: CreatureId
    skills: tuple[str, ...]

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, skills=self.skills)


class LanguageChosen(Event):
    who: CreatureId
    language: str
    fluency: Fluency

    def apply(self, state: State) -> State:
        languages = {**state.characters[self.who].languages, self.language: self.fluency}
        return state.with_creature(self.who, languages={name: known for name, known in languages.items() if known})


class LanguageMet(Event):
    language: str

    def apply(self, state: State) -> State:
        return evolve(state, languages_met=state.languages_met | {self.language})


class PartyFormed(Event):
    def apply(self, state: State) -> State:
        return evolve(state, phase=Situation.OUTFITTING, party_size=len(state.heroes))


class LeadTaken(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        order = (self.who, *(other for other in state.order if other != self.who))
        for who, former in zip(order, state.party, strict=True):
            state = state.with_creature(who, at=former.at)
        return evolve(state, order=order)


class OrdersGiven(Event):
    who: CreatureId
    orders: Orders

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, orders=self.orders)
