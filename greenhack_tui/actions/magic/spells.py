"""Offers to cast spells, use what has been brewed, and brew it."""

from collections.abc import Iterator
from functools import partial
from math import prod

from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.cost import FREE, Cost
from greenhack_tui.actions.magic import moments
from greenhack_tui.actions.offer import Offer, Offers, Param, Takes, percent
from greenhack_tui.events.encounters import Tried
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.content.magic import Does, Spell, Targets
from greenhack_tui.model.creatures import Character, Standing
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import SIGHT_RADIUS
from greenhack_tui.model.steps import Cast, TakeHold
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed, plural
from greenhack_tui.referee.magic import world_effects
from greenhack_tui.rules import remarks
from greenhack_tui.rules.combat import arms, turns
from greenhack_tui.rules.magic import brewing, casting
from greenhack_tui.rules.sight import in_line, sees, visible
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

_WHEN = {"fight": "in a fight", "meeting": "at a meeting", "exploring": "in peace"}
_CAST_TODAY = "It has been cast today."


def _at_hand(table: Table) -> Iterator[tuple[Character, list[Item]]]:
    """Yields each hero with what they could use: in a fight what the actor holds, and otherwise all that is carried."""
    if table.state.fight:
        yield actor(table), list(actor(table).pack.hands)
    else:
        yield from ((hero, list(hero.pack)) for hero in table.heroes)


def _is_ailing(table: Table, ally: Character) -> bool:
    return bool(ally.strength_lost) or any(not table.content.conditions[each.kind].good for each in ally.conditions)


def _allies_in_need(table: Table, spell: Spell) -> list[Character]:
    """Returns those of the party whom the spell would do some good. For healing, the worst hurt come first."""
    first, present = spell.works[0], [each for each in table.party if each.standing in (Standing.UP, Standing.DOWN)]
    if first.does is Does.HEAL:
        return sorted((each for each in present if each.hp < each.max_hp), key=lambda each: (each.up, each.hp))
    if first.does is Does.CURE:
        present = [each for each in present if _is_ailing(table, each)]
    return [each for each in present if each.up and not each.condition(first.condition)]


def _victims(table: Table, who: CreatureId, spell: Spell, within: int) -> list[CreatureId | None]:
    """Returns whom the spell could be aimed at, or one None if it is aimed at no creature."""
    if spell.targets is Targets.FOE:
        return [foe.id for foe in table.foes if sees(table, who, foe.id)]
    if spell.targets is not Targets.ALLY:
        return [None]
    allies = _allies_in_need(table, spell)
    if table.state.fight:
        here = table.creature(who).at
        allies = [each for each in allies if distance(here, each.at) <= within and in_line(table, who, each.id)]
    return [each.id for each in allies]


def _reachable(table: Table, who: CreatureId, spell: Spell, within: int) -> list[Square]:
    """The squares that it can be centred on."""
    here, layout = table.creature(who).at, table.level.layout
    squares = [
        at
        for at in layout.view_from(here)
        if at in visible(table) and at in layout.clear and distance(at, here) <= within
    ]
    return sorted(at for at in squares if spell.works[0].does is not Does.BLINK or at not in occupied(table))


def _is_a_help(table: Table, spell: Spell) -> bool:
    """Whether its first working is one to wish on a friend."""
    first = spell.works[0]
    if first.does is Does.AFFLICT:
        return table.content.conditions[first.condition].good
    return first.does in (Does.HEAL, Does.CURE)


def _safest_square(table: Table, squares: list[Square]) -> Square:
    """Returns the square farthest from any foe, of those with no known trap."""
    traps = {trap.at for trap in table.level.traps if trap.found}
    return max(squares, key=lambda at: (at not in traps, min((distance(at, foe.at) for foe in table.foes), default=0)))


def _best_square(table: Table, spell: Spell, squares: list[Square]) -> Square:
    """Returns the centre that reaches most of the side that it is meant for, and if that can be, none of the other."""
    if spell.works[0].does is Does.BLINK:
        return _safest_square(table, squares)
    friends, foes = [each.at for each in table.standing], [foe.at for foe in table.foes]
    meant, spared = (friends, foes) if _is_a_help(table, spell) else (foes, friends)

    def reached(creatures: list[Square], centre: Square) -> int:
        # Sight is symmetric, so one view from each creature serves for every centre.
        return sum(
            distance(at, centre) <= spell.radius and centre in table.level.layout.view_from(at) for at in creatures
        )

    def merit(centre: Square) -> tuple[bool, int, int, int]:
        hits, slips = reached(meant, centre), reached(spared, centre)
        return hits > 0 and slips == 0, hits - 2 * slips, hits, -sum(distance(at, centre) for at in meant)

    return max(squares, key=merit)


def _aimed(table: Table, offer: Offer, cast: Cast, spell: Spell, within: int) -> Offers:
    """One offer for each creature that it could be aimed at, or one that takes a square. `offer.run` takes the Cast."""
    if spell.targets is not Targets.AREA:
        victims = _victims(table, cast.who, spell, within)
        for victim in victims:
            aimed = evolve(cast, target=victim)
            label = offer.label + (f" on {table.name(victim)}" if victim else "")
            area = partial(casting.area, table, aimed, spell)
            yield evolve(
                offer,
                id=f"{offer.id} {victim or ''}".strip(),
                label=label,
                untargeted_label=offer.label,
                run=partial(offer.run, aimed),
                target=victim,
                area=area,
            )
        if not victims:
            yield evolve(offer, refusal=offer.refusal or "There is no one for it to work on.")
        return
    if not (squares := _reachable(table, cast.who, spell, within)):
        yield evolve(offer, refusal=offer.refusal or "No square can be seen to aim it at.")
        return

    def run(to: Square) -> None:
        if to not in squares:
            raise Refusal("It cannot be aimed at that square.")
        offer.run(evolve(cast, at=to))

    best = _best_square(table, spell, squares)

    def preview(to: Square = best) -> frozenset[Square]:
        return casting.area(table, evolve(cast, at=to), spell) if to in squares else frozenset()

    yield evolve(offer, run=run, params={"to": Param(Takes.SQUARE, best)}, area=preview)


def _why_not_now(table: Table, spell: Spell) -> str | None:
    if table.state.situation not in spell.when:
        return f"It works only {' or '.join(_WHEN[each] for each in spell.when)}."
    return world_effects.why_pointless(table, spell)


def _why_unusable(tome: Item) -> str:
    if not tome.sound:
        return "It is broken."
    return _CAST_TODAY if tome.spent else ""


def cast(table: Table) -> Offers:
    for hero, items in _at_hand(table):
        for item in items:
            if key := table.kind(item).spell:
                yield from casts(table, hero, Cast(hero.id, key, item.id), _why_unusable(item))
        for key in casting.innate(table, hero):
            yield from casts(table, hero, Cast(hero.id, key), _CAST_TODAY if key in hero.spent else "")


def casts(table: Table, hero: Character, plain: Cast, unusable: str) -> Offers:
    """Yields the offers to cast one spell. `unusable` is why its tome or its caster cannot, if anything."""
    spell, fighting = table.content.spells[plain.spell], table.state.fight is not None

    def run(aimed: Cast) -> None:
        if fighting:
            turns.spend(table, Attribute.MIND)
        elif table.state.meeting:
            table.emit(Tried(table.state.meeting.band, "spell"))
        table.push(aimed)

    refusal = unusable or (f"{hero.name} has no voice." if has(table, hero.id, Perk.MUTE) else None)
    refusal = refusal or _why_not_now(table, spell) or (why_spent(table, Attribute.MIND) if fighting else None)
    label = f"Cast {spell.name}" if fighting else f"{hero.name}: {spell.name}"
    price = cost(table, Attribute.MIND, hp="d3") if fighting else Cost(hp="d3")
    base = Offer(
        f"cast {hero.id} {plain.item or plain.spell}",
        label,
        run,
        price,
        detail=spell.text,
        refusal=refusal,
        who=hero.id,
        item=plain.item,
        content=plain.spell,
    )
    for offer in [base] if refusal else _aimed(table, base, plain, spell, SIGHT_RADIUS):
        at = offer.params["to"].default if offer.params else None
        aimed = evolve(plain, target=offer.target, at=at if isinstance(at, tuple) else None)
        yield offer if offer.refusal else _with_odds(table, offer, aimed)


def affected(table: Table, cast: Cast) -> list[CreatureId]:
    """Returns those whom a spell would work on, leaving out any of a nature that it passes over."""
    spell = table.content.spells[cast.spell]
    natures = {working.nature for working in spell.works}
    return [
        who
        for who in casting.targets(table, cast, spell)
        if "" in natures or (not table.is_character(who) and table.species(who).nature in natures)
    ]


def _whom_it_reaches(table: Table, cast: Cast) -> str:
    """Says whom a spell over an area would catch in a fight."""
    spell = table.content.spells[cast.spell]
    if not table.state.fight or not spell.radius:
        return ""
    caught = affected(table, cast)
    foes = sum(not table.is_character(who) for who in caught)
    names = [plural(foes, "foe") if foes else "no foe"]
    return f"Catches {listed([*names, *(table.name(who) for who in caught if table.is_character(who))])}."


def _with_odds(table: Table, offer: Offer, cast: Cast) -> Offer:
    hero, rivals = table.character(cast.who), casting.counterers(table, cast.who)
    stopped = 1 - prod(1 - casting.countering(table, rival, hero.id).chance for rival in rivals)

    def odds(to: Square | None = cast.at) -> float | None:
        check = casting.casting(table, evolve(cast, at=to))
        return round(check.chance * (1 - stopped), 6) if check else None

    notes = [_whom_it_reaches(table, cast), offer.detail]
    if check := casting.casting(table, cast):
        notes.append(f"{check}.")
    elif not table.state.meeting:
        notes.append("The voice carries: a roll for company.")
    if stopped:
        notes.append(f"It is countered {percent(stopped)} of the time.")
    if hero.hp <= 3:
        notes.append(f"{hero.name} has {remarks.health(table, hero)[1]}: it may bring Death's Door.")
    timely = moments.is_timely(table, table.content.spells[cast.spell], hero.id, affected(table, cast))
    variant = moments.TIMELY if timely else ""
    return evolve(offer, chance=odds(), odds=odds, detail=" ".join(filter(None, notes)), variant=variant)


def quaff(table: Table) -> Offers:
    """Offers to use each potion and grenade at hand.

    A potion takes the Mind action, and reaches a neighbour.
    A grenade takes Strength, or from a sling Mind if Strength is spent; a sling also sends it farther.
    """
    fighting = table.state.fight is not None
    for hero, items in _at_hand(table):
        slung = any((weapon := table.kind(each).weapon) and weapon.launches and each.sound for each in hero.pack.hands)
        for item in (each for each in items if table.kind(each).brew):
            key = table.kind(item).brew
            brew = table.content.brews[key]
            action = Attribute.STRENGTH if brew.targets is Targets.AREA else Attribute.MIND
            if slung and fighting and action in table.turn.spent and Attribute.MIND not in table.turn.spent:
                action = Attribute.MIND
            refusal = _why_not_now(table, brew) or (why_spent(table, action) if fighting else None)
            run = partial(_use_brew, table, item, key, action if fighting else None)
            price = cost(table, action) if fighting else FREE
            base = Offer(
                f"quaff {hero.id} {item.id}",
                f"Use {brew.name}",
                run,
                price,
                detail=brew.text,
                refusal=refusal,
                who=hero.id,
                item=item.id,
                content=key,
            )
            within = 1 if brew.targets is not Targets.AREA else SIGHT_RADIUS if slung else arms.THROWING_RANGE
            yield from [base] if refusal else _aimed(table, base, Cast(hero.id, key), brew, within)


def _use_brew(table: Table, item: Item, key: str, action: Attribute | None, aimed: Cast) -> None:
    if action:
        turns.spend(table, action)
    table.emit(ItemUsedUp(aimed.who, item, "brew"))
    table.push(TakeHold(aimed, "brews", key, casting.targets(table, aimed, table.content.brews[key])))


def brew(table: Table) -> Offers:
    if not brewing.has_laboratory(table):
        return
    for kind in brewing.recipes(table):
        check, made = brewing.check(table), table.content.items[kind]
        detail = f"{made.text} {table.name(check.who)}, MIND {check}. One batch a night, which fills a bottle."
        run = partial(brewing.brew, table, kind)
        yield Offer(
            f"brew {kind}",
            f"Brew {made.name}",
            run,
            Cost(silver=brewing.INGREDIENTS),
            check.chance,
            detail,
            brewing.why_not(table),
            content=kind,
        )
