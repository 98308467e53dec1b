"""What a choice is when it is made again: nothing is given twice for free, and no roll is tried again for free."""

from greenhack_tui.model.content.scenes import Choice, Effects
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.scenes import needs, travel
from greenhack_tui.table.table import Table

_NO_MORE = "There is no more to be had."


def _takes_payment(table: Table, effects: Effects) -> bool:
    """Whether the effects take something that the party has: goods, an animal, silver, credit, or a flag's count."""
    return (
        any(needs.to_hand_over(table, name) for name in effects.take)
        or any(more < 0 < travel.stores_of(table, tag) for tag, more in effects.stores.items())
        or bool(effects.unmount and travel.animals(table, effects.unmount))
        or (effects.silver < 0 and money.can_pay(table, -effects.silver))
        or (effects.debt > 0 and table.content.has_debt)
        or any(needs.flag_count(table, flag) > 0 for flag in effects.clear)
        or any(more < 0 < needs.flag_count(table, flag) for flag, more in effects.count.items())
    )


def _without_gifts(table: Table, effects: Effects) -> Effects:
    is_blessing = effects.condition and table.content.conditions[effects.condition].good
    return evolve(
        effects,
        give=(),
        treasure=0,
        stores={tag: amount for tag, amount in effects.stores.items() if amount < 0},
        mount="",
        rumour=False,
        hexes=0,
        postpone=min(0, effects.postpone),
        alarm=max(0, effects.alarm),
        hull=min(0, effects.hull),
        crew=min(0, effects.crew),
        heal=None,
        silver=min(0, effects.silver),
        debt=max(0, effects.debt),
        standing={key: amount for key, amount in effects.standing.items() if amount < 0},
        regard={key: amount for key, amount in effects.regard.items() if amount < 0},
        condition="" if is_blessing else effects.condition,
    )


def after_success(table: Table, choice: Choice) -> Choice:
    """Returns the choice without what it gives, unless that is paid for each time."""
    if choice.silver or choice.spends or _takes_payment(table, choice.then):
        return choice
    then = choice.then
    gave_goods = (
        then.give or then.treasure or then.silver > 0 or then.mount or any(more > 0 for more in then.stores.values())
    )
    return evolve(choice, then=_without_gifts(table, then), done=_NO_MORE if gave_goods else choice.done)


def after_failure(table: Table, choice: Choice) -> Choice:
    """Returns the choice without what its failure gives, unless that is paid for each time."""
    if choice.silver or choice.spends or _takes_payment(table, choice.otherwise):
        return choice
    return evolve(choice, otherwise=_without_gifts(table, choice.otherwise))


def is_a_free_roll(choice: Choice) -> bool:
    """Whether it has a roll that costs nothing but time to fail."""
    bad = choice.otherwise
    price = choice.silver or choice.spends or choice.hurts or bad.hurt or bad.band or bad.fight or bad.end
    return bool(choice.test or choice.save) and not price
