"""What foes mean to do, and what they have committed to, as the party is shown it."""

from collections.abc import Mapping
from functools import cached_property

from greenhack_tui.model.content.telegraphs import Shape, Telegraph
from greenhack_tui.model.grid import Square
from greenhack_tui.model.steps import FoeKicksLight, FoeShoves, GoToDoor, TipBrazier
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import Value
from greenhack_tui.model.words import capitalized, plural
from greenhack_tui.referee.combat import monster_flight, monster_plans, monster_threats
from greenhack_tui.referee.combat.monster_plans import Forecast, Intent, Plan
from greenhack_tui.rules.combat import arms, telegraphs
from greenhack_tui.rules.conditions import POISED
from greenhack_tui.table.caching import cached_while
from greenhack_tui.table.table import Table
from greenhack_tui.views.pipe_fields import NotPiped

_ANSWERS = {
    Shape.CHANT: "Any wound breaks it",
    Shape.ALARM: "Block its way, or trip, shove, blind or hold it",
    Shape.LINE: "Step aside, lay a trap in its way, or trip, shove, blind or hold it",
}
_USUAL_ANSWER = "Step off, or trip, shove, blind or hold it"


class Telegraphed(Value):
    """What a foe has committed to."""

    name: str
    shape: Shape
    squares: tuple[Square, ...]
    """Those that it will hurt. For an alarm, the way that the foe will run."""
    damage: float
    """The mean, before the Save."""
    text: str
    """What it does, and what stops it."""
    stopped_by: tuple[str, ...] = ()
    aimed: bool = False
    """It is a wound-up attack, which follows its target: stepping off its squares is no answer."""
    hearers: NotPiped[tuple[CreatureId, ...]] = ()
    """Those on whom a chant will fall, since it marks no squares."""


class Outlook:
    """The foes' next turns as of one moment, worked out only when they are asked for."""

    def __init__(self, table: Table | None = None) -> None:
        self._table, self._state = table, table.state if table else None

    def _then(self) -> Table | None:
        if self._table and self._state and self._table.state is not self._state:
            self._table = Table(self._state, self._table.content)
        return self._table

    @cached_property
    def _forecasts(self) -> Mapping[CreatureId, Forecast]:
        table = self._then()
        return monster_plans.forecast(table) if table and table.state.fight and table.party else {}

    def _fighting(self, who: CreatureId) -> Table | None:
        return self._then() if who in self._forecasts else None

    def forecast(self, who: CreatureId) -> Forecast:
        return self._forecasts.get(who) or Forecast(Plan(Intent.NOTHING), Intent.NOTHING)

    def scheme(self, who: CreatureId) -> str:
        table, plan = self._fighting(who), self.forecast(who).plan
        if table and plan.commitment:
            return f"begin its {telegraphs.kind_of(table, plan.commitment).name}"
        if isinstance(plan.opportunity, GoToDoor):
            return "shut the door" if plan.opportunity.shuts else "break the door"
        if table and isinstance(plan.opportunity, FoeShoves):
            return f"shove {table.name(plan.opportunity.target)}"
        if isinstance(plan.opportunity, FoeKicksLight):
            return "kick the light into the oil" if plan.opportunity.into else "put out the light"
        return "tip the brazier" if isinstance(plan.opportunity, TipBrazier) else ""

    def reach(self, who: CreatureId) -> frozenset[Square]:
        table = self._fighting(who)
        return monster_threats.reach(table, who) if table else frozenset()

    def harm(self, who: CreatureId) -> float:
        table = self._then()
        return monster_threats.mean_harm(table, who) if table else 0.0


@cached_while(lambda table: monster_plans.hp_and_turns(table) if table.state.fight else None)
def outlook_of(table: Table) -> Outlook:
    return Outlook(table)


def _effects(table: Table, telegraph: Telegraph) -> str:
    if telegraph.shape is Shape.ALARM:
        return "Brings another band"
    harms = [f"{telegraph.damage} {telegraph.deals}".strip()] if telegraph.damage else []
    if telegraph.condition:
        harms.append(table.content.conditions[telegraph.condition].name)
    if telegraph.push:
        harms.append("thrown back")
    whom = f" to all within {plural(telegraph.range, 'square')}" if telegraph.shape is Shape.CHANT else ""
    saved = "for half" if telegraph.damage else "to avoid"
    parts = [f"{', '.join(harms)}{whom} ({telegraph.save.capitalize()} Save {saved})"] if harms else []
    if telegraph.monster:
        parts.append(f"calls up {table.content.monsters[telegraph.monster].one}")
    text = "; ".join(parts)
    return text if telegraph.damage else capitalized(text)


def telegraphed(table: Table, who: CreatureId) -> Telegraphed | None:
    """Describes the telegraph that a foe has begun, or the attack that it has wound up."""
    if not (commitment := telegraphs.committed(table, who)):
        return _wound_up(table, who) if table.state.fight and table.monster(who).condition(POISED) else None
    telegraph = telegraphs.kind_of(table, commitment)
    stopped_by = telegraphs.stopped_by(table.species(who), telegraph)
    text = f"{_effects(table, telegraph)}. {_ANSWERS.get(telegraph.shape, _USUAL_ANSWER)}."
    if stopped_by:
        text += f" Stopped by {', '.join(stopped_by)}."
    runs = telegraph.shape is Shape.ALARM
    squares = (monster_flight.way_out(table, who) or ()) if runs else telegraphs.squares(table, commitment)
    damage = telegraph.damage.mean if telegraph.damage else 0.0
    hearers = tuple(telegraphs.victims(table, commitment)) if telegraph.shape is Shape.CHANT else ()
    return Telegraphed(telegraph.name, telegraph.shape, squares, damage, text, stopped_by, hearers=hearers)


def _wound_up(table: Table, who: CreatureId) -> Telegraphed | None:
    attacks = table.species(who).attacks
    index = next((each for each in arms.attacks_kept(table, who) if attacks[each].windup), None)
    if index is None:
        return None
    attack, blows = attacks[index], monster_plans.choose_blows(table, who, index)
    text = f"{attack.damage or 'It strikes'} on its next turn. Get out of its {'sight' if attack.ranged else 'reach'}"
    squares = tuple(table.creature(blow.target).at for blow in blows)
    damage = attack.damage.mean if attack.damage else 0.0
    return Telegraphed(attack.name, Shape.BLAST, squares, damage, f"{text}, or trip or blind it.", aimed=True)
