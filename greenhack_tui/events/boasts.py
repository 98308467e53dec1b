"""Boasts, pacts and Favor."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.creatures import Boast, Pact
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.model.values import evolve

HP_BONUS = "hp"


def _with_bonus(state: State, who: CreatureId, boast: Boast, sign: int) -> State:
    hero = state.characters[who]
    if boast.bonus == HP_BONUS:
        most = hero.max_hp + sign * boast.hp
        return state.with_creature(who, max_hp=most, hp=hero.hp + boast.hp if sign > 0 else min(hero.hp, most))
    if boast.bonus in list(Attribute):
        attribute = Attribute(boast.bonus)
        return state.with_creature(who, attributes={**hero.attributes, attribute: hero.attributes[attribute] + sign})
    return state.with_creature(
        who, feats=(*hero.feats, boast.bonus) if sign > 0 else tuple(each for each in hero.feats if each != boast.bonus)
    )


def _pending(state: State, who: CreatureId) -> Boast:
    boast = state.characters[who].boast
    assert boast
    return boast


class BoastMade(Event):
    who: CreatureId
    boast: Boast
    hp_die: int

    def apply(self, state: State) -> State:
        return _with_bonus(state.with_creature(self.who, boast=self.boast, hp_die=self.hp_die), self.who, self.boast, 1)


class BoastAttempted(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, boast=evolve(_pending(state, self.who), attempted=True))


class BoastAdvanced(Event):
    who: CreatureId
    progress: int
    goal: int
    counted: tuple[str, ...]

    def apply(self, state: State) -> State:
        boast = evolve(_pending(state, self.who), progress=self.progress, counted=self.counted, attempted=True)
        return state.with_creature(self.who, boast=boast)


class BoastWarned(Event):
    who: CreatureId
    why: str
    """Whether it would be `failed` or `shirked`."""

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, boast=evolve(_pending(state, self.who), warned=True))


class BoastKept(Event):
    who: CreatureId
    silver: int
    level: int

    def apply(self, state: State) -> State:
        hero, boast = state.characters[self.who], _pending(state, self.who)
        devoted = (*hero.devoted, boast.god) if boast.god else hero.devoted
        hp_die = 0 if boast.bonus == HP_BONUS else hero.hp_die
        state = state.with_creature(
            self.who,
            boast=None,
            level=self.level,
            proudest=max(hero.proudest, boast.weight),
            devoted=devoted,
            hp_die=hp_die,
        )
        return state.owing(-self.silver)


class BoastLost(Event):
    who: CreatureId
    silver: int
    why: str
    """`shirked`; or failed, as `late`, `unfinished` (judged before its time, at the end), `breached` or `hopeless`."""

    def apply(self, state: State) -> State:
        state = _with_bonus(state, self.who, _pending(state, self.who), -1)
        return state.with_creature(self.who, boast=None, disgraced=self.why == "shirked").owing(self.silver)


class WantMet(Event):
    who: CreatureId
    text: str

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, want_met=True)


class FeatPlayed(Event):
    who: CreatureId
    feat: str
    text: str


class ActionRegained(Event):
    who: CreatureId
    attribute: Attribute

    def apply(self, state: State) -> State:
        assert state.fight and state.fight.turn
        return state.with_turn(spent=tuple(each for each in state.fight.turn.spent if each != self.attribute))


class Scarred(Event):
    who: CreatureId
    scar: str
    text: str
    terms: str
    """Its cost and its gain."""

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, scars=(*state.characters[self.who].scars, self.scar))


class PactMade(Event):
    who: CreatureId
    god: str

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, pact=Pact(self.god))


class FavorChanged(Event):
    who: CreatureId
    god: str
    favor: int
    why: str

    def apply(self, state: State) -> State:
        pact = state.characters[self.who].pact
        assert pact
        return state.with_creature(
            self.who, pact=Pact(self.god, self.favor, state.day if self.why == "offering" else pact.offered)
        )


class DiscountRolled(Event):
    percent: int

    def apply(self, state: State) -> State:
        return evolve(state, discount=self.percent)


class ContactMet(Event):
    who: CreatureId
    god: str


class ShrineSeen(Event):
    god: str
