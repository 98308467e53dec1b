"""Offers to Boast, and to deal with the gods."""

from functools import partial

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers, Param, Takes, first_true
from greenhack_tui.events.boasts import HP_BONUS
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.model.content.boasts import Breach, Quarry
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed
from greenhack_tui.referee.boasts import boasting, deeds
from greenhack_tui.referee.boasts.boasting import Terms
from greenhack_tui.referee.dungeon import remains
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.magic import casting
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.table import Table

_RASH_AMONG = 8
NO_GOD = "none"
AFTER_A_REST = "at the end of a rest underground"


def _must_rest(table: Table) -> bool:
    """Whether the party is out on a delve or a journey, and has not just rested underground."""
    rested = table.state.march.rests_in_a_row and underground(table)
    return table.state.phase in (Situation.EXPLORING, Situation.WILDS) and not rested


def _why_no_boast(table: Table, hero: Character) -> str | None:
    state = table.state
    if hero.disgraced:
        return f"{hero.name} has shirked a Boast, and may never make another."
    if hero.boast:
        return f"{hero.name} has a Boast to keep already."
    if state.phase is Situation.CAMP and state.day >= state.debt.last_day:
        return "There is no descent left to keep it in."
    if _must_rest(table):
        return f"Boasts are made {'in a hall' if state.campaign else 'at the camp'}, or {AFTER_A_REST}."
    return (
        "Boasts are made in the hall, once the party has its gear."
        if state.campaign and state.phase is Situation.OUTFITTING
        else None
    )


def _claim(table: Table, deed: str, target: str, depth: int, site: str) -> tuple[str, str, int, str]:
    """Returns what a Boast lays claim to, which no second hero may.

    A stronghold and its chief are one, or a single fight would keep a Boast for every hero.
    """
    if table.content.boasts[deed].quarry in (Quarry.STRONGHOLD, Quarry.CHIEF):
        return Quarry.STRONGHOLD, "", depth, site
    return deed, target, depth, site


def boast(table: Table) -> Offers:
    """Offers each deed and target that can be made heroic. Its defaults are the lightest terms that do so."""
    for hero in table.heroes:
        if refusal := _why_no_boast(table, hero):
            yield Offer(
                f"boast {hero.id}",
                f"{hero.name} boasts",
                lambda: None,
                refusal=refusal,
                who=hero.id,
                after_rest=_must_rest(table) and not (hero.disgraced or hero.boast),
            )
            continue
        claimed = {
            _claim(table, each.boast.deed, each.boast.target, each.boast.depth, each.boast.site)
            for each in table.heroes
            if each.boast
        }
        ways, least = _ways_to_weigh(table, hero), boasting.least_weight(table, hero)
        bonuses = tuple(boasting.bonuses(table, hero))
        wanted_first = sorted(table.content.boasts.items(), key=lambda each: not deeds.is_wanted(table, hero, each[1]))
        for key, deed in wanted_first:
            for mark in (
                each
                for each in deeds.marks(table, hero, deed)
                if _claim(table, key, each.id, each.depth, each.site) not in claimed
            ):
                choices = (Terms(key, mark, *way, bonuses[0]) for way in ways)
                if terms := next((each for each in choices if boasting.weight(table, each) >= least), None):
                    yield _boast_offer(table, hero, terms, bonuses)


def _ways_to_weigh(table: Table, hero: Character) -> list[tuple[str, str]]:
    """The handicaps and deadlines that are open to them, lightest first."""
    armored = hero.pack.armor is not None
    ways = [
        (handicap, deadline)
        for handicap in boasting.handicaps(table)
        for deadline in boasting.deadlines(table)
        if not boasting.why_closed(table, handicap)
        and not (
            armored and handicap != boasting.NO_HANDICAP and table.content.handicaps[handicap].breach is Breach.ARMOR
        )
    ]
    return sorted(ways, key=lambda way: boasting.added_weight(table, *way))


def _boast_id(table: Table, hero: Character, terms: Terms) -> str:
    words = ["boast", hero.id, terms.deed, terms.mark.id]
    if table.content.boasts[terms.deed].quarry in (Quarry.SPECIES, Quarry.SHRINE):
        words.append(str(terms.mark.depth))
    if terms.mark.site:
        words.append(terms.mark.site)
    return " ".join(words)


def _burdens(table: Table, terms: Terms) -> Cost:
    """Returns the handicap and any short deadline of the terms, as a cost."""
    burdens = []
    if handicap := table.content.handicaps.get(terms.handicap):
        burdens.append(handicap.text)
    deadline, weight = boasting.DEADLINES[terms.deadline]
    if weight:
        burdens.append(deadline)
    return Cost(note=", ".join(burdens))


def _boast_offer(table: Table, hero: Character, default: Terms, bonuses: tuple[str, ...]) -> Offer:
    def terms(handicap: str, deadline: str, bonus: str, god: str) -> Terms:
        return Terms(default.deed, default.mark, handicap, deadline, bonus, "" if god == NO_GOD else god)

    def verdict(**given: str) -> str:
        chosen = terms(**given)
        needed, extra = boasting.least_weight(table, hero), boasting.premium(table, hero, chosen)
        daring = f"Kept, it wins {extra} more for daring." if extra else "A harder one would win more."
        return (
            boasting.why_not(table, hero, chosen)
            or f"Heroic: deed and terms weigh {boasting.weight(table, chosen)}, of {needed} needed."
            + f" The wager is {boasting.stake(table, chosen)} s. {daring}"
        )

    def run(**given: str) -> None:
        if refusal := boasting.why_not(table, hero, terms(**given)):
            raise Refusal(refusal)
        boasting.make(table, hero.id, terms(**given))

    gods = [NO_GOD, *boasting.patrons(table, hero, table.content.boasts[default.deed])]
    params = {
        "handicap": Param(Takes.TEXT, default.handicap, options=tuple(boasting.handicaps(table))),
        "deadline": Param(Takes.TEXT, default.deadline, options=tuple(boasting.deadlines(table))),
        "bonus": Param(Takes.TEXT, default.bonus, options=bonuses),
        "god": Param(Takes.TEXT, gods[-1] if hero.pact else NO_GOD, options=tuple(gods)),
    }
    stake, label = boasting.stake(table, default), boasting.wording(table, default.deed, default.mark)
    won, deed = stake + boasting.premium(table, hero, default), table.content.boasts[default.deed]
    own = f"It is what {hero.name} wants. " if deeds.is_wanted(table, hero, deed) else ""
    if table.content.has_debt:
        wager = f"Kept, {won} s comes off the debt. Failed, {stake} s goes on; shirked, {2 * stake} s."
    else:
        wager = f"Kept, it scores {won} points more. Failed, it loses {stake}; shirked, {2 * stake}."
    return Offer(
        _boast_id(table, hero, default),
        label[0].upper() + label[1:],
        run,
        _burdens(table, default),
        detail=f"{own}{deed.counts} {wager}",
        who=hero.id,
        params=params,
        verdict=verdict,
        accepts=lambda **given: not boasting.why_not(table, hero, terms(**given)),
        content=default.deed,
        about=default.mark.id,
        number=default.mark.depth,
        variant=default.mark.site,
    )


def pact(table: Table) -> Offers:
    for hero in (each for each in table.heroes if not each.pact):
        for key in dict.fromkeys(hero.devoted):
            god, lost = table.content.gods[key], [table.kind(item).name for item in pacts.forfeited(table, hero, key)]
            spells = listed([table.content.spells[each].name for each in god.spells[:2]])
            price = f"{god.price} That is: {listed(lost)}." if lost else god.price
            yield Offer(
                f"pact {hero.id} {key}",
                f"{hero.name} makes a pact with {god.name}",
                partial(pacts.join, table, hero.id, key),
                Cost(silver=god.silver or None),
                detail=god.gifts,
                refusal=pacts.why_not_join(table, hero, key),
                warning=f"{god.gifts} You would know {spells}. {price} {god.taboo}",
                content=key,
                who=hero.id,
            )


def offering(table: Table) -> Offers:
    for hero in table.heroes:
        if hero.pact and pacts.can_pray(table, hero.pact.god):
            silver, god = pacts.OFFERING * hero.level, table.content.gods[hero.pact.god]
            refusals = {
                f"{god.name} takes one offering a week.": hero.pact.offered is not None
                and table.state.day < hero.pact.offered + pacts.OFFERING_EVERY,
                "Favor goes no higher.": hero.pact.favor >= casting.HIGHEST_FAVOR,
            }
            yield Offer(
                f"offering {hero.id}",
                f"{hero.name} makes an offering to {god.name}",
                partial(pacts.offer, table, hero.id),
                Cost(silver=silver),
                detail="+1 Favor, which is added to casting and grants another innate spell.",
                refusal=first_true(refusals) or money.why_not_pay(table, silver),
                who=hero.id,
            )


def inherit(table: Table) -> Offers:
    for hero in table.heroes:
        if (terms := remains.bequest(table, hero)) and (left := table.state.setup.remains):
            feat = table.content.feats.get(terms.bonus)
            bonus = feat.name if feat else "d6 more HP" if terms.bonus == HP_BONUS else f"+1 {terms.bonus}"
            yield Offer(
                f"inherit {hero.id}",
                f"{hero.name} takes up {left.boaster}'s Boast",
                partial(remains.inherit, table, hero, terms),
                Cost(note=bonus),
                detail=(
                    f"To {boasting.wording(table, terms.deed, terms.mark)}. "
                    f"The wager is {boasting.stake(table, terms)} s."
                ),
                who=hero.id,
            )


def boast_drunk(table: Table, hero: Character) -> None:
    """Has a drunk hero Boast one of the weightiest deeds, with a random bonus, whether or not it is heroic."""
    if _why_no_boast(table, hero) or not boasting.bonuses(table, hero):
        return
    claimed = {each.boast.deed for each in table.heroes if each.boast}
    deadline = boasting.deadlines(table)[0]
    choices = [
        Terms(key, mark, boasting.NO_HANDICAP, deadline, "")
        for key, deed in table.content.boasts.items()
        if key not in claimed
        for mark in deeds.marks(table, hero, deed)
    ]
    if wildest := sorted(choices, key=lambda terms: -boasting.weight(table, terms))[:_RASH_AMONG]:
        table.emit(Noted("rash"))
        terms = table.pick(wildest, "rash-deed")
        boasting.make(table, hero.id, evolve(terms, bonus=table.pick(boasting.bonuses(table, hero), "rash-bonus")))
