"""Says what a choice costs and what may come of it."""

from collections import Counter
from collections.abc import Iterator

from greenhack_tui.actions.cost import Cost
from greenhack_tui.model.content.scenes import PARTY, Choice, Effects, Handover, JobTurn, Upheaval
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.story import Playing
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import capitalized, listed, plural, the
from greenhack_tui.referee.masters import prizes
from greenhack_tui.referee.scenes import roles, thread_effects
from greenhack_tui.referee.scenes.effects import bear_on_a_journey, collectors_can_come, foes_brought
from greenhack_tui.referee.scenes.playing import scene_of, shown
from greenhack_tui.rules import masters
from greenhack_tui.rules.boasts.forfeits import forfeits, payoff
from greenhack_tui.rules.campaign.arrears import days_moved, seizable
from greenhack_tui.rules.dungeon import alarm
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.scenes import choices, townsfolk
from greenhack_tui.rules.whereabouts import on_map, underground
from greenhack_tui.table.checks import Check
from greenhack_tui.table.table import Table

_UPHEAVALS = {
    Upheaval.FLOOD: "the two farthest dry rooms flood",
    Upheaval.COLLAPSE: "rubble buries what lies in this room",
    Upheaval.PLUNDER: "they empty a room ahead of you",
    Upheaval.INTERCEPT: "you meet them with their haul",
    Upheaval.MUSTER: "the master's guards come back",
    Upheaval.BANE: "a third of their HP is gone",
    Upheaval.TRUCE: "both sides +2",
    Upheaval.OUTLAW: "both sides -4",
    Upheaval.FEUD: "both sides' bands on this level lose half their HP",
}

_UNNOTICED = ("set", "clear", "count", "drop", "later", "after_turns", "after_days", "go")
"""The effects that `outcomes` does not tell."""
_NAMED_AHEAD = 3
"""How many of the next step's choices are named."""
_JOB_TURNS = {
    JobTurn.DONE: "the job is done",
    JobTurn.FAILED: "the job fails",
    JobTurn.WON: "the job fails unless you win",
}


def _dungeon(table: Table, effects: Effects) -> Iterator[str]:
    if effects.dungeon:
        yield _UPHEAVALS[effects.dungeon]
    if effects.prize is Handover.STOLEN:
        yield "you are out of the room with the prize, and they keep the rest"
    elif effects.prize and underground(table):
        silver = sum(item.worth for item in prizes.rest_of_the_hoard(table)) // COPPER_A_SILVER
        yield f"the prize is yours, and they go with the other {silver} s"
    if effects.prize and underground(table):
        yield f"alarm {alarm.shift(table, table.content.alarm.prize):+}"


def price(table: Table, choice: Choice, means: choices.Means | None) -> Cost:
    lost, timed = "", choices.has_clocks(table)
    if means and means.tool:
        tool = means.tool[1]
        kind = table.kind(tool)
        name = supplies.WATER if means.tag == supplies.WATER else kind.name.lower()
        if choices.is_left_behind(table, choice, means, tool):
            lost = name
        elif kind.expedition or kind.usage:
            lost = f"maybe {name}"
    return Cost(
        turns=choice.turns if timed else 0,
        hours=0 if on_map(table) else choice.hours,
        silver=choice.silver or None,
        loud=choice.noisy and timed,
        note=lost,
        hp=str(choice.hurts) if choice.hurts and not choice.hidden else "",
        only_on_failure=bool(choice.test or choice.save),
    )


def _thing(table: Table, name: str) -> str:
    return the(table.content.items[name].name.lower()) if name in table.content.items else name


def _instalments(moves: list[int]) -> str:
    first, last = moves[0], moves[-1]
    if not last:
        return "no instalment moves, since none can come sooner"
    moved = f"{plural(abs(last), 'day')} {'later' if last > 0 else 'sooner'}"
    if first == last:
        return f"every instalment {moved}"
    if first:
        return f"the next instalment {plural(-first, 'day')} sooner and the rest {moved}"
    return f"every instalment that is not yet due {moved}"


def _goods(table: Table, effects: Effects) -> Iterator[str]:
    if effects.give:
        counts = Counter(effects.give).items()
        things = [_thing(table, each) + (f" x{count}" if count > 1 else "") for each, count in counts]
        yield f"gain {listed(things)}"
    if effects.take:
        yield f"give up {listed([_thing(table, each) for each in dict.fromkeys(effects.take)])}"
    if effects.silver:
        yield f"{effects.silver:+} s"
    if effects.treasure:
        yield f"treasure worth {effects.treasure} s"
    if effects.debt and table.content.has_debt:
        yield f"debt {effects.debt:+} s"
    if effects.postpone and table.state.debt.instalments:
        yield _instalments(days_moved(table, effects.postpone))
    if effects.sell:
        yield f"the bond goes to {effects.sell}"
    if effects.impound:
        yield "your ship is taken"
    if effects.settle:
        added = forfeits(table)
        yield f"you pay {payoff(table)} s" + (f" ({added} s of it for Boasts not yet kept)" if added else "")
    if effects.seize:
        yield f"they take {seizable(table)} s"


def _bodies(table: Table, effects: Effects, playing: Playing) -> Iterator[str]:
    conditions, whom = table.content.conditions, ""
    if effects.on in playing.cast:
        whom = f" for {roles.name_of(table, playing.cast[effects.on])}"
    elif effects.on == PARTY:
        whom = " for everyone"
    if effects.heal:
        yield f"{effects.heal} HP back{whom}"
    yield from (f"no longer {conditions[each].name}" for each in effects.cure)
    if effects.condition:
        lasting = f" ({plural(effects.for_days, 'day')})" if effects.for_days else ""
        yield conditions[effects.condition].name + whom + lasting
    if effects.hurt:
        yield f"{effects.hurt} damage{whom}"


def _counted(table: Table, kind: str, count: int | Dice) -> str:
    if kind not in table.content.monsters:
        return table.content.people[kind].name
    species = table.content.monsters[kind]
    return species.one if count == 1 else f"{count} {species.plural}"


def _others(table: Table, effects: Effects, playing: Playing) -> Iterator[str]:
    content = table.content

    def name(who: str) -> str:
        return content.people[playing.cast.get(who, who)].name

    yield from (f"{content.factions[each].name} {amount:+}" for each, amount in effects.standing.items())
    for person, amount in townsfolk.regard_moved(table, effects.regard, playing.cast):
        yield f"{name(person)}'s regard {amount:+}"
    if effects.join:
        yield f"{name(effects.join)} joins you"
    yield from (f"{name(each)} goes" for each in effects.gone)
    yield from _company(table, effects, playing)


def _company(table: Table, effects: Effects, playing: Playing) -> Iterator[str]:
    brought = Counter(foes_brought(table, effects, playing))
    names = [
        _counted(table, each.kind, each.count * times if isinstance(each.count, int) else each.count)
        for each, times in brought.items()
    ]
    if effects.fight and names:
        yield f"a fight with {listed(names)}"
    elif (effects.fight and table.foes) or (effects.collectors and collectors_can_come(table)):
        yield "a fight"
    elif names:
        yield f"you meet {listed(names)}"
    elif effects.mood:
        yield f"they are {effects.mood}"
    if effects.peace:
        yield "they go in peace"


def _world(table: Table, effects: Effects) -> Iterator[str]:
    features = table.content.features
    yield from (f"{the(features[each].name)} will open" for each in effects.open)
    yield from (f"{the(features[each].name)} will shut" for each in effects.shut)
    if shift := alarm.shift(table, effects.alarm + (table.content.alarm.fight if effects.fight else 0)):
        yield f"alarm {shift:+}"
    if effects.reveal:
        yield "the level's map"
    if effects.survey:
        yield "a map of the rooms near by"
    if effects.surface and underground(table):
        yield "you come out on the surface"
    if effects.job:
        yield _JOB_TURNS[effects.job]
    if effects.end:
        yield "the game ends"


def _journey(table: Table, effects: Effects) -> Iterator[str]:
    if bear_on_a_journey(table, effects):
        from greenhack_tui.actions.scenes import travel, voyage

        yield from travel.outcomes(table, effects)
        yield from voyage.outcomes(table, effects)


def outcomes(table: Table, effects: Effects, playing: Playing) -> list[str]:
    """Lists what the party would notice of these effects. Flags and later scenes are not told."""
    return [
        *_goods(table, effects),
        *_bodies(table, effects, playing),
        *_journey(table, effects),
        *_others(table, effects, playing),
        *_world(table, effects),
        *_dungeon(table, effects),
        *thread_effects.in_words(table, effects, playing),
    ]


def _harms(table: Table, choice: Choice) -> list[str]:
    harms = [f"{choice.hurts} damage"] if choice.hurts else []
    return [*harms, table.content.conditions[choice.condition].name] if choice.condition else harms


def _rolled(table: Table, choice: Choice, check: Check) -> str:
    roll = f"{capitalized(choice.save)} Save" if choice.save and not choice.test else choice.test
    return f"{'Everyone' if choice.everyone else table.name(check.who)}, {roll} {check}."


def _is_quiet(choice: Choice) -> bool:
    """Whether a choice's only effects are on flags, threads and what is asked next."""
    return choice.then == Effects(**{name: getattr(choice.then, name) for name in _UNNOTICED})


def _next_choices(table: Table, playing: Playing, step: str) -> str:
    if step == playing.step:
        return "you choose again"
    ahead = [choice for _, choice in shown(table, evolve(playing, step=step))]
    if not ahead:
        return "you hear the rest"
    labels = [f'"{roles.with_names(table, each.label, playing.cast)}"' for each in ahead[:_NAMED_AHEAD]]
    more = len(ahead) - len(labels)
    return f"you choose from {listed([*labels, f'{more} more'] if more else labels)}"


def _paid(table: Table, choice: Choice) -> list[str]:
    """Lists what making a choice is sure to cost."""
    timed = choices.has_clocks(table)
    costs = (
        (choice.silver, f"{choice.silver} s"),
        (choice.spends, "what it uses up"),
        (choice.turns and timed, plural(choice.turns, "Turn")),
        (choice.hours and not on_map(table), plural(choice.hours, "hour")),
        (choice.noisy and timed, "the noise"),
        (choices.douses(table, choice), "the light"),
    )
    return [words for is_paid, words in costs if is_paid]


def _passing_by(table: Table, playing: Playing) -> str:
    scene = scene_of(table, playing)
    if playing.feature or (scene.repeats and not scene.on and not underground(table)):
        return "nothing changes, and you can come back"
    return "nothing changes" if scene.repeats else "nothing changes, and the chance is gone"


def quiet_outcome(table: Table, choice: Choice, playing: Playing, *, rolled: bool) -> str:
    """Says what comes of a choice that has no effect to be noticed: what is asked next, or what it costs in all.

    It is empty for a choice that is sure to harm, whose price is told apart.
    """
    then = choice.then
    if not _is_quiet(choice):
        return ""
    if then.go:
        return _next_choices(table, playing, then.go)
    if masters.TWIST_OVER in then.set and (twist := masters.twist(table)):
        return f"the dungeon's twist, {twist.name}, is over for good"
    sequel = ", though more may come of it" if then.set or then.count or then.later else ""
    if not rolled and _harms(table, choice):
        return ""
    if paid := _paid(table, choice):
        return f"it costs only {listed(paid)}{sequel}"
    return f"it costs nothing{sequel}" if rolled or sequel else _passing_by(table, playing)


def _consequences(table: Table, choice: Choice, playing: Playing, *, rolled: bool) -> Iterator[str]:
    told = ", ".join(outcomes(table, choice.then, playing))
    harms = _harms(table, choice)
    if not (told or choice.detail or (rolled and choice.everyone)):
        told = quiet_outcome(table, choice, playing, rolled=rolled)
    if told:
        yield f"{'On a success' if rolled and not choice.everyone else 'Then'}: {told}."
    if rolled:
        harms += outcomes(table, choice.otherwise, playing)
        if playing.kind and table.content.features[playing.kind].sleeper:
            harms.append("it wakes")
    if harms:
        yield f"{'On a failure' if rolled else 'The price'}: {listed(harms)}."
    if choice.everyone and rolled:
        yield "The odds shown are that no one fails. You get through either way."
    if choices.douses(table, choice):
        yield "It puts out the light."


def stakes(table: Table, choice: Choice, playing: Playing, rolls: list[Check]) -> str:
    said = [roles.with_names(table, choice.detail, playing.cast, rolls[0].who if rolls else "")]
    if rolls:
        said.append(_rolled(table, choice, rolls[0]))
    elif choice.then.finish and not choice.hidden:
        said.append("It cannot fail.")
    if choice.hidden:
        said.append("There is no telling what will come of it.")
    else:
        said += _consequences(table, choice, playing, rolled=bool(rolls))
    if choice.once and (rolls or choice.hidden):
        said.append("One try.")
    return " ".join(filter(None, said))
