"""Offers of the companion rules on the coast: how to live, whom to retain, animals, hunting and barrows."""

from functools import partial

from greenhack_tui.actions.campaign.stopping import HALF_A_DAY, why_no_time
from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers, percent
from greenhack_tui.events.companion import EveningChosen, LifestyleChosen, LoadChanged
from greenhack_tui.model.campaign import BAGGAGE
from greenhack_tui.referee.campaign import days, lifestyles
from greenhack_tui.rules import long_jobs
from greenhack_tui.rules.campaign import horses, hunting, land, stores
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.table import Table


def live(table: Table) -> Offers:
    for key, tier in table.content.lifestyles.items():
        yield Offer(
            f"live {key}",
            f"Live: {tier.name}",
            partial(table.emit, LifestyleChosen(key)),
            Cost(silver=tier.price, per="hero a night"),
            detail=tier.text,
            refusal="That is how you live now." if key == table.state.coast.living else None,
            content=key,
        )


def pass_for(table: Table) -> Offers:
    for key, tier in table.content.lifestyles.items():
        if tier.station:
            price = lifestyles.price_of_passing(tier)
            detail = (
                f"Clothes and a servant: treasure sold all at once fetches {tier.station}% more, and a plea has "
                f"+{tier.station // 2}. It has 2 stock and a d4, so lasts about five sales or pleas."
            )
            refusal = (
                "You can pass for that already."
                if lifestyles.station(table) >= tier.station
                else money.why_not_pay(table, price)
            )
            yield Offer(
                f"pass-for {key}",
                f"Pass for {tier.name}",
                partial(lifestyles.pass_for, table, key),
                Cost(silver=price),
                detail=detail,
                refusal=refusal,
                content=key,
            )


def retain(table: Table) -> Offers:
    for key, kind in table.content.retainers.items():
        until = table.state.coast.retainers.get(key)
        paid = f" Paid until day {until}." if until else ""
        yield Offer(
            f"retain {key}",
            f"{'Keep on' if until else 'Retain'}: {kind.name}",
            partial(lifestyles.retain, table, key),
            Cost(note=f"{kind.price} s for {lifestyles.MONTH} days"),
            detail=f"{kind.text} They will not go underground.{paid}",
            refusal=money.why_not_pay(table, kind.price),
            content=key,
        )


def hunt(table: Table) -> Offers:
    if table.state.coast.at_sea:
        return
    for key, game in table.content.game.items():
        for trapping in (False, True) if game.trapped else (False,):
            checks = hunting.rolls(table, game, trapping=trapping)
            stages = zip(("Sign", "trap" if trapping else "stalk", "strike"), checks, strict=False)
            detail = f"{game.rations} rations."
            if checks:
                odds = ", ".join(f"{name} {percent(check.chance)}" for name, check in stages)
                detail = f"{odds}. {detail}"
            if game.gores:
                detail += f" A miss is {game.gores} damage."
            lack = "That needs a snare, a net or a beartrap." if trapping else "No one has a weapon for it."
            yield Offer(
                f"hunt {key} {'trap' if trapping else 'stalk'}",
                f"{'Trap' if trapping else 'Hunt'} {game.name}",
                partial(days.work, table, partial(hunting.hunt, table, key, trapping=trapping)),
                HALF_A_DAY,
                hunting.chance(checks) if checks else None,
                detail,
                why_no_time(table) if checks else lack,
                content=key,
                variant="trap" if trapping else "stalk",
            )


def dig(table: Table) -> Offers:
    coast = table.state.coast
    if not coast.journey.lost and lifestyles.has_barrow(table, coast.at):
        check, weapon = lifestyles.digging(table)
        done = table.state.works.get(lifestyles.barrow_clock(coast.at), 0)
        detail = (
            f"{table.name(check.who)}, STR {check}; {long_jobs.margin_in_words(weapon)}. "
            "There are grave goods, and a Warding Save."
        )
        run, label = (
            partial(days.work, table, partial(lifestyles.dig, table)),
            f"Dig out the barrow, {done} of {lifestyles.BARROW_SEGMENTS}",
        )
        yield Offer("dig", label, run, HALF_A_DAY, check.chance, detail, why_no_time(table))


def evening(table: Table) -> Offers:
    """Offers each other way to spend the four hours a day that making camp takes."""
    rough = "It takes the four hours of making camp, so the night mends only d6 HP."
    trapping = hunting.rolls(table, table.content.game[lifestyles.easiest_game(table)], trapping=True)
    for key, label, chance, able in (
        ("", "make camp", None, True),
        (lifestyles.TRAP, "set traps", hunting.chance(trapping), bool(trapping)),
        (lifestyles.TRAIN, "school the horses", horses.training(table).chance, bool(lifestyles.pupil(table))),
    ):
        if able and key != table.state.coast.journey.evening:
            run = partial(table.emit, EveningChosen(key))
            yield Offer(
                f"evening {key or 'camp'}",
                f"Each evening, {label}",
                run,
                chance=chance,
                detail=rough if key else "",
                variant=key or "camp",
            )


def _slaughter(table: Table, key: str) -> None:
    land.lose_mount(table, key, "slaughtered")
    hunting.butcher(table, table.content.mounts[key].rations)


def _slaughter_warning(table: Table, key: str) -> str:
    stable = land.mounts(table)
    last_to_haul = table.content.mounts[key].hauls and sum(each.hauls for each in stable) == 1
    if last_to_haul and any(each.hauled for each in stable):
        return "Nothing will be left to draw the wagon."
    if not stores.fits(table, BAGGAGE, stores.borne_by(table, key)):
        return "Some of the baggage will have to be left."
    return ""


def herd(table: Table) -> Offers:
    coast = table.state.coast
    for key in dict.fromkeys(coast.mounts):
        kind = table.content.mounts[key]
        if kind.trains_to and not coast.at_sea:
            check, becomes = horses.training(table), table.content.mounts[kind.trains_to]
            detail = f"{table.name(check.who)}, SOUL {check}, to make it a {becomes.name.lower()}. {becomes.text}"
            run = partial(days.work, table, partial(horses.train, table, key))
            yield Offer(
                f"herd train {key}",
                f"School the {kind.name.lower()}",
                run,
                HALF_A_DAY,
                check.chance,
                detail,
                why_no_time(table),
                content=key,
                variant="train",
            )
        if kind.rations:
            label = f"Slaughter the {kind.name.lower()}"
            yield Offer(
                f"herd slaughter {key}",
                label,
                partial(_slaughter, table, key),
                Cost(note=f"{kind.rations} rations"),
                warning=_slaughter_warning(table, key),
                content=key,
                variant="slaughter",
            )
    if coast.journey.laden:
        refusal = "Unload them first." if stores.used(table, BAGGAGE) > stores.easy_load(table) else None
        yield Offer(
            "herd load easy",
            "Load the animals lightly",
            partial(table.emit, LoadChanged("easy")),
            refusal=refusal,
            variant="load-easy",
        )
    elif stores.easy_load(table):
        detail = "They carry twice as much. While they do, riders go on foot and walkers at half speed."
        yield Offer(
            "herd load double",
            "Let the animals be loaded double",
            partial(table.emit, LoadChanged("double")),
            detail=detail,
            variant="load-double",
        )
