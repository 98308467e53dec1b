"""A blow as the columns of one line: who, whom, the dice, and what came of it."""

from enum import IntEnum

from greenhack_tui.events.combat import FightEnded
from greenhack_tui.events.companion import Injured
from greenhack_tui.events.harm import ClungOn, ConditionBegan, Died, Downed, Hurt, Slain, Subdued
from greenhack_tui.events.inventory import ItemBroke, ItemStolen
from greenhack_tui.events.play import Event, Rolled
from greenhack_tui.events.scenes import OutcomeTold, StepReached
from greenhack_tui.model.content import Tone
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.table.checks import CRIT, CRIT_FAIL
from greenhack_tui.views.dice_text import dice_text
from greenhack_tui.views.prose import Part

_OUTCOMES = {
    # By the roll's purpose, whether it was made, and whether it was a natural 20 or 1.
    ("attack", True, False): ("hit", Tone.GOOD),
    ("attack", True, True): ("crit!", Tone.GOOD),
    ("attack", False, False): ("miss", Tone.PLAIN),
    ("attack", False, True): ("fumble!", Tone.BAD),
    ("dodge", True, False): ("dodged", Tone.PLAIN),
    ("dodge", True, True): ("dodged!", Tone.GOOD),
    ("dodge", False, False): ("hit", Tone.BAD),
    ("dodge", False, True): ("hit x2!", Tone.BAD),
}


class Harm(IntEnum):
    """How badly what a message tells went for the party. A log that is short of rows keeps the worst."""

    NONE = 0
    SETBACK = 1
    WOUND = 2
    ENDING = 3
    """No harm, but how a fight ended."""
    SCENE = 4
    """No harm, but what a scene says, which is told nowhere else."""
    FALL = 5


def harm_of(state: State, event: Event, tone: Tone) -> Harm:
    if isinstance(event, (StepReached, OutcomeTold)):
        return Harm.SCENE
    if type(event) is FightEnded:
        return Harm.ENDING
    if getattr(event, "who", None) not in state.characters:
        return Harm.NONE
    if isinstance(event, (Downed, Died)):
        return Harm.FALL
    if isinstance(event, (ClungOn, Injured)) or (isinstance(event, Hurt) and event.amount):
        return Harm.WOUND
    if isinstance(event, (ItemBroke, ItemStolen)) or (isinstance(event, ConditionBegan) and tone is not Tone.GOOD):
        return Harm.SETBACK
    return Harm.NONE


class BlowLine(Value):
    who: str
    verb: str
    whom: str
    target: CreatureId
    maneuver: str = ""
    """The maneuver that it forces, in place of damage."""
    roll: Rolled | None = None
    """The attack, or the dodge: the party rolls both."""
    outcome: str = ""
    tone: Tone = Tone.PLAIN
    landed: bool = False
    damage: str = ""
    notes: tuple[str, ...] = ()
    """The damage dice, and what changed them."""

    def after(self, event: Event, roll: Rolled | None) -> "BlowLine | None":
        """Returns the line with this event in it, or None if the event is no part of the blow."""
        if isinstance(event, Rolled):
            return None if self.roll else self._rolled(event)
        if not self.landed or self.maneuver or getattr(event, "who", None) != self.target:
            return None
        if isinstance(event, Hurt) and not self.damage:
            # Damage that is cut to 1 is stored as halved too.
            why = "resisted" if event.why == "halved" else event.why
            notes = [dice_text(roll) if roll else "", why, f"armor {event.blocked}" if event.blocked else ""]
            damage = f"-{event.amount} HP" if event.amount else "0 HP"
            return evolve(self, damage=damage, notes=tuple(filter(None, notes)))
        if isinstance(event, (Slain, Subdued)):
            return evolve(self, outcome="slain" if isinstance(event, Slain) else "subdued")
        return None

    def _rolled(self, roll: Rolled) -> "BlowLine | None":
        if roll.why == "unseen" and not roll.success:
            return evolve(self, roll=roll, outcome="miss", notes=("struck blind",))
        made = bool(roll.success)
        natural = roll.natural == (CRIT if made else CRIT_FAIL)
        if not (found := _OUTCOMES.get((roll.why, made, natural))):
            return None
        landed = made if roll.why == "attack" else not made
        return evolve(self, roll=roll, outcome=found[0], tone=found[1], landed=landed)

    @property
    def parts(self) -> list[Part]:
        """The same facts as a sentence, for where there is no room for columns."""
        parts = [(f"{self.who} {self.verb} {self.whom}: ", Tone.PLAIN), (self.outcome, self.tone)]
        if self.roll:
            parts.append((f" ({dice_text(self.roll)})", Tone.QUIET))
        if self.damage:
            parts.append((f", {self.damage}", self.tone))
        if self.notes:
            parts.append((f" ({', '.join(self.notes)})", Tone.QUIET))
        return [*parts, (".", self.tone)]
