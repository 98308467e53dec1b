"""Where the party is and how it stands, in words."""

from collections import Counter
from collections.abc import Iterator

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import climax, endings, tactics, worth
from greenhack_tui.front import clocks as clock_words
from greenhack_tui.front.bearings import way
from greenhack_tui.front.calendar import day_or_night
from greenhack_tui.front.in_view import in_view
from greenhack_tui.front.journal import way_to
from greenhack_tui.front.portrait import portrait
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import Wind
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.hexes import HEADINGS, ring
from greenhack_tui.model.items import in_silver
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import capitalized, listed, plural
from greenhack_tui.plain import fight, sights
from greenhack_tui.views.coast import Coast
from greenhack_tui.views.things import Hero, Thing, thing_name
from greenhack_tui.views.vessels import Vessel
from greenhack_tui.views.view import View

_COUNTED_ON = 0.9
_WORTH_A_WARNING = 0.95
"""The odds of getting home by a light are told unasked when they are below this."""


def _hero(hero: Hero) -> str:
    health = hero.health if hero.standing is Standing.UP else hero.standing.value
    return ", ".join([f"{hero.name} {health}", *hero.conditions, *hero.boons])


def _vessel(vessel: Vessel) -> str:
    facts = [vessel.kind, f"{vessel.hp} of {vessel.max_hp} HP", f"speed {vessel.speed}"]
    if vessel.kind:
        facts.append(f"{vessel.hands} crew")
    if vessel.fire:
        facts.append("on fire")
    if vessel.sinking is not None:
        facts.append(f"sinks in {plural(vessel.sinking, 'Round')}")
    return f"{capitalized(vessel.name)}: {', '.join(filter(None, facts))}."


def _due(view: View) -> str:
    if not view.has_debt:
        return f"the last day is day {view.debt.last_day}"
    if not view.coast:
        return f"{view.payoff} is owed by day {view.debt.last_day}"
    bond = view.coast.bond
    if not bond.instalments:
        return "nothing is due"
    first = bond.instalments[0]
    boasts = f", counting {first.forfeits} for Boasts not yet kept" if first.forfeits else ""
    if bond.arrears:
        return f"{bond.arrears + first.forfeits} is late{boasts}, and all is lost after day {bond.last_chance}"
    return f"{first.in_all} is due on day {first.day}{boasts}"


def _light_and_rest(view: View) -> str:
    text = f"{clock_words.light_in_brief(view)} The pace is {view.clocks.pace}."
    return text if view.clocks.turns_to_rest and not view.clocks.weary else f"{text} {clock_words.rest(view)}"


def _weather(coast: Coast) -> str:
    wind = "No wind." if coast.wind is Wind.CALM else f"Wind: {coast.wind}, to the {coast.toward}."
    return f"{wind} A storm comes tomorrow." if coast.storm_tomorrow else wind


def _climax(view: View) -> Iterator[tuple[str, str]]:
    if aim := view.climax.aim:
        yield "goal", f"Goal: {climax.aim_in_full(aim)}"
        yield from ((f"rumour {each}", f"Rumour: {each}") for each in climax.rumours(aim))
    if twist := view.climax.twist:
        yield "twist", f"{twist.name}: {twist.text}"
        if twist.every > 1:
            yield "twist clock", f"{climax.twist_in_brief(twist)}."


def standing(view: View) -> dict[str, str]:
    """Returns how the party stands, by topic, so that only what has changed need be told again."""
    coast, told = view.coast, {}
    if not view.party or view.ending:
        return {}
    fetches = view.gear if coast else view.means - view.wealth
    gear = f", and gear that would fetch {fetches}" if fetches > 0 else ""
    told["debt"] = f"{day_or_night(view)} {view.day}. You have {view.wealth} silver{gear}; {_due(view)}."
    if view.goal:
        told["goal"] = f"Goal: {view.goal.removesuffix('.')}."
    told |= dict(_climax(view))
    told |= {hero.id: f"{_hero(hero)}." for hero in view.party}
    clocks = view.clocks
    if view.on_map or coast:
        told["supplies"] = f"Food {clocks.food}, water {clocks.water}, spare lights {clocks.spare_lights}."
    if view.on_map and not view.ground:
        told["clocks"] = _light_and_rest(view)
        alarm = {"alarm": clock_words.alarm(view), "patrol": clock_words.patrol(view)}
        told |= {topic: text for topic, text in alarm.items() if text}
        home = view.instruments.to_surface
        if home is None or home.lasts_with_spares < _WORTH_A_WARNING:
            told["home"] = clock_words.way_home(view)
    elif coast and not view.on_map:
        told["wind"] = _weather(coast)
        if coast.ship:
            told["ship"] = _vessel(coast.ship)
    for boast in view.boasts:
        told[f"boast {boast.who}"] = f"Boast, to {boast.text}: {boast.progress} of {boast.goal}, by {boast.due}."
    return told


def _on_the_map(view: View, *, fully: bool) -> Iterator[str]:
    here, around = view.mover.at, view.surroundings
    yield f"{capitalized(view.where)}, at {view.time}. {around.place}."
    if fully:
        yield from foes(view)
        yield from sights.things(view)
    elif around.sights:
        yield capitalized("; ".join(f"{sight.name}, {way(here, sight.at)}" for sight in around.sights)) + "."
    yield from tactics.sign(view)
    if view.floor:
        things = [f"{thing_name(each)} worth {each.value}" if each.value else thing_name(each) for each in view.floor]
        yield f"Within reach: {listed(things)}."


def _provisions(coast: Coast) -> Iterator[str]:
    """Yields the food and water in packs, baggage and hold, and the nights that each can be counted on for."""
    for supply in coast.supplies(None):
        nights = sum(chance >= _COUNTED_ON for chance in supply.by_night)
        odds = f", {percent(supply.by_night[nights - 1])} to last {plural(nights, 'night')}" if nights else ""
        yield f"{supply.name}: {supply.count} in all{odds}."


def _on_the_coast(view: View, coast: Coast, *, fully: bool) -> Iterator[str]:
    if town := coast.town:
        yield f"{town.name}. {town.about}"
        yield from (f"{each}." for each in coast.holdings)
        craved = [f"Pays more for: {listed(list(town.craves)).lower()}"] if town.craves else []
        yield " ".join(f"{each}." for each in (*worth.shelf_prices(town), *craved))
    else:
        yield coast.describe(coast.at) if coast.at else f"{capitalized(coast.where)}."
    if fully:
        yield " ".join(_provisions(coast))
    if coast.at and fully:
        for name, at in zip(HEADINGS, ring(coast.at), strict=True):
            yield f"{name.capitalize()}: {coast.title(at)}."
    if seen := [each.name + way_to(coast, each) for each in coast.places if each.at in coast.in_sight - {coast.at}]:
        yield f"In sight: {listed(seen)}."


def is_on_the_map(view: View) -> bool:
    return bool(view.on_map and view.party and not view.ending)


def place(view: View, *, fully: bool = False) -> Iterator[str]:
    if is_on_the_map(view):
        yield from _on_the_map(view, fully=fully)
    elif view.coast and view.phase in (Situation.TOWN, Situation.WILDS):
        yield from _on_the_coast(view, view.coast, fully=fully)
    elif view.phase in (Situation.CAMP, Situation.OUTFITTING) and not view.coast:
        yield f"The camp above {view.dungeon}."


def foes(view: View) -> Iterator[str]:
    """Yields a sentence for each foe, most dangerous first."""
    by_id = {foe.id: foe for foe in view.foes}
    for foe in (by_id[seen.foe] for seen in in_view(view) if seen.foe):
        facts = [foe.health, *foe.states]
        if not foe.seen:
            facts.append("unseen")
        facts.append(way(view.mover.at, foe.at))
        if intent := tactics.intent(view, foe):
            facts.append(intent)
        if view.round and not foe.telegraph:
            names = [hero.name for hero in view.party if hero.standing is Standing.UP and hero.at in foe.reach]
            facts.append(f"can reach {listed(names) or 'no one'}")
        yield f"{capitalized(foe.name)}: {', '.join(facts)}."


def _ending(view: View) -> Iterator[str]:
    assert view.ending
    title, verdict = endings.verdict(view)
    yield f"{view.ending.name.removesuffix('.') or title.capitalize()}. {verdict}"
    living, dead = endings.fates(view)
    yield from [text for _, text in view.ending.epilogues] or living
    yield from dead
    if view.scored:
        parts = ", ".join(f"{label.lower()} {points}" for label, points in view.ending.score)
        yield f"Score {view.ending.total}: {parts}."
    else:
        yield "It is not scored."


def _round(view: View) -> Iterator[str]:
    assert view.round
    hero = view.mover
    yield from foes(view)
    yield from fight.dangers(view)
    yield fight.to_act(view)
    yield from fight.pack_top(view)
    unused = [str(each) for each in view.round.unused]
    if view.round.move:
        unused.append(f"{plural(view.round.move, 'square')} of movement")
    yield (
        f"Round {view.round.number}, {hero.name}'s turn, holding {fight.in_hand(hero)}. "
        f"Unused: {listed(unused) or 'nothing'}. Risk of falling {percent(view.risk)}."
    )


def moment(game: Game) -> Iterator[str]:
    """Yields what the next choice is about: an ending, a question, a meeting, a Round or another ship."""
    view = game.view
    if view.ending:
        yield from _ending(view)
    elif view.question:
        yield from fight.dangers(view) if view.round else ()
        yield view.question
    elif meeting := view.meeting:
        facts = (("They want", meeting.wants), ("They fear", meeting.fears), ("They guard silver worth", meeting.hoard))
        mood = f", {meeting.mood}" if meeting.mood else ""
        yield f"Meeting {meeting.band}{mood}. Patience {meeting.patience}." + "".join(
            f" {label} {fact}." for label, fact in facts if fact
        )
    elif view.round:
        yield from _round(view)
    elif afloat := view.coast and view.coast.afloat:
        if afloat.theirs:
            yield _vessel(afloat.theirs)
        yield f"Naval Round {afloat.round}. Range: {afloat.range}." if afloat.round else f"Sighted: {afloat.name}."


def packs(view: View) -> Iterator[str]:
    yield f"Coins: {view.funds}."
    for hero in view.party:
        slots = {slot.thing.id: slot for slot in reversed(view.sheet(hero.id).slots)}
        things = [
            {"hand": "in hand, ", "worn": "worn, ", "coins": ""}.get(slot.place, f"slot {slot.number}, ")
            + thing_name(slot.thing)
            + (f" ({percent(slot.chance)} to find)" if slot.chance is not None and view.round else "")
            for slot in sorted(slots.values(), key=lambda slot: slot.number)
        ]
        yield f"{hero.name}, with {plural(hero.free_slots, 'slot')} free: {'; '.join(things) or 'nothing'}."
    if view.coast:
        for store in view.coast.stores:
            yield f"The {store.sort}: {listed([thing_name(each) for each in store.things]) or 'nothing'}."


def prices(view: View) -> Iterator[str]:
    """Yields what each member's things would sell for, the best for its slots first, and then the total."""
    carried = worth.carried(view)
    for hero in view.party:
        things = [thing for owner, thing in carried if owner.id == hero.id and thing.fetches]
        things.sort(key=worth.a_slot, reverse=True)
        counts = Counter(_price(thing) for thing in things)
        told = [f"{price}, {count} of them" if count > 1 else price for price, count in counts.items()]
        yield f"{hero.name}: {'; '.join(told) or 'nothing that would sell'}."
    yield f"{worth.totals(thing for _, thing in carried)}."


def _price(thing: Thing) -> str:
    slots = f" in {thing.size} slots" if thing.size > 1 else ""
    return f"{thing.name} {in_silver(thing.fetches)}{slots}"


def people(game: Game) -> dict[str, str]:
    """Returns who each hero is, by topic, as `standing` does."""
    told = {}
    for hero in game.view.heroes:
        who = portrait(game, hero)
        talents = [f"{word} at {', '.join(each)}." for word, each in (("Good", who.good), ("Bad", who.bad)) if each]
        sentences = [f"{hero.name}, {who.role.lower()}: {who.traits}.", who.background, who.task, *talents]
        told[f"who {hero.id}"] = " ".join(filter(None, sentences))
    return told
