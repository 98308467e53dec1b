"""Where the party is and how it stands, in words."""

from collections.abc import Iterator

from greenhack_tui.actions.offer import listed, percent
from greenhack_tui.front import endings
from greenhack_tui.front.calendar import day_or_night
from greenhack_tui.front.journal import way_to
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import Wind
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.hexes import HEADINGS, ring
from greenhack_tui.model.terms import Situation
from greenhack_tui.plain.bearings import way
from greenhack_tui.views.coast import Coast, Vessel
from greenhack_tui.views.things import Hero, thing_name
from greenhack_tui.views.view import View


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _hero(hero: Hero) -> str:
    health = hero.health if hero.standing is Standing.UP else hero.standing.value
    return ", ".join([f"{hero.name} {health}", *hero.conditions, *hero.boons])


def _vessel(vessel: Vessel) -> str:
    troubles = [*["on fire"] * bool(vessel.fire), *[f"sinks in {vessel.sinking} Rounds"] * (vessel.sinking is not None)]
    crew = [f"{vessel.hands} crew"] * bool(vessel.kind)
    facts = [vessel.kind, f"{vessel.hp} of {vessel.max_hp} HP", f"speed {vessel.speed}", *crew, *troubles]
    return f"{_capital(vessel.name)}: {', '.join(filter(None, facts))}."


def standing(view: View) -> dict[str, str]:
    """By topic, so that only what has changed need be told again."""
    coast, told = view.coast, {}
    if not view.party or view.ending:
        return {}
    due = f"{view.payoff} is owed by day {view.debt.last_day}"
    if coast:
        first = next(iter(coast.bond.instalments), None)
        due = f"{first.silver} is due on day {first.day}" if first else "nothing is due"
        due = (
            f"{coast.bond.arrears} is late, and all is lost after day {coast.bond.last_chance}"
            if coast.bond.arrears
            else due
        )
    gear = f", and gear that would fetch {view.means - view.wealth}" if view.means > view.wealth else ""
    told["debt"] = f"{day_or_night(view)} {view.day}. You have {view.wealth} silver{gear}; {due}."
    told |= {hero.id: f"{_hero(hero)}." for hero in view.party}
    clocks = view.clocks
    if view.on_map or coast:
        told["supplies"] = f"Food {clocks.food}, water {clocks.water}, spare lights {clocks.spare_lights}."
    if view.on_map and not view.ground:
        rest = " The party is weary." if clocks.weary else "" if clocks.turns_to_rest else " A rest is due."
        light = "It is dark" if clocks.light == "dark" else f"The torch is {clocks.light}"
        told["clocks"] = f"{light}, and the pace is {clocks.pace}.{rest}"
    elif coast and not view.on_map:
        wind = "No wind" if coast.wind is Wind.CALM else f"Wind: {coast.wind}, to the {coast.toward}"
        told["wind"] = f"{wind}.{' A storm comes tomorrow.' * coast.storm_tomorrow}"
        told |= {"ship": _vessel(coast.ship)} if coast.ship else {}
    for boast in view.boasts:
        told[f"boast {boast.who}"] = f"Boast, to {boast.text}: {boast.progress} of {boast.goal}, by {boast.due}."
    return told


def _on_the_map(view: View) -> Iterator[str]:
    here, around = view.mover.at, view.surroundings
    yield f"{_capital(view.where)}, at {view.time}. {around.place}."
    if around.sights:
        yield _capital("; ".join(f"{sight.name}, {way(here, sight.at)}" for sight in around.sights)) + "."
    if view.floor:
        things = [thing_name(each) + f" worth {each.value}" * bool(each.value) for each in view.floor]
        yield f"Within reach: {listed(things)}."


def _on_the_coast(view: View, coast: Coast, *, fully: bool) -> Iterator[str]:
    if town := coast.town:
        yield f"{town.name}. {town.about}"
        prices = (("Cheap shelves", town.cheap), ("Dear shelves", town.dear), ("Pays more for", town.craves))
        yield " ".join(f"{word}: {listed(list(wares)).lower()}." for word, wares in prices if wares)
    else:
        yield coast.describe(coast.at) if coast.at else f"{_capital(coast.where)}."
    if coast.at and fully:
        for name, at in zip(HEADINGS, ring(coast.at), strict=True):
            yield f"{name.capitalize()}: {coast.describe(at).partition('. ')[0].removesuffix('.')}."
    if seen := [each.name + way_to(coast, each) for each in coast.places if each.at in coast.in_sight - {coast.at}]:
        yield f"In sight: {listed(seen)}."


def place(view: View, *, fully: bool = False) -> Iterator[str]:
    if view.on_map and view.party and not view.ending:
        yield from _on_the_map(view)
    elif view.coast and view.phase in (Situation.TOWN, Situation.WILDS):
        yield from _on_the_coast(view, view.coast, fully=fully)
    elif view.phase in (Situation.CAMP, Situation.OUTFITTING) and not view.coast:
        yield f"The camp above {view.dungeon}."


def foes(view: View) -> Iterator[str]:
    for foe in view.foes:
        facts = [foe.health, *foe.states, *["unseen"] * (not foe.seen), way(view.mover.at, foe.at)]
        yield f"{_capital(foe.name)}: {', '.join(facts)}."


def moment(game: Game) -> Iterator[str]:
    """What the next choice is about."""
    view = game.view
    if view.ending:
        title, verdict = endings.verdict(view)
        yield f"{title.capitalize()}. {verdict}"
        yield from (line for lines in endings.fates(view) for line in lines)
        yield (
            "It is not scored."
            if not view.scored
            else (
                f"Score {view.ending.total}: "
                f"{', '.join(f'{label.lower()} {points}' for label, points in view.ending.score)}."
            )
        )
    elif view.question:
        yield view.question
    elif meeting := view.meeting:
        facts = (("They want", meeting.wants), ("They fear", meeting.fears), ("They guard silver worth", meeting.hoard))
        mood = f", {meeting.mood}" * bool(meeting.mood)
        yield f"Meeting {meeting.band}{mood}. Patience {meeting.patience}." + "".join(
            f" {label} {fact}." for label, fact in facts if fact
        )
    elif view.round:
        hero = view.mover
        yield from foes(view)
        left = listed(
            [*map(str, view.round.unused), *[f"{view.round.move} squares of movement"] * bool(view.round.move)]
        )
        holding = listed([thing_name(each) for each in hero.hands]) or "nothing"
        yield (
            f"Round {view.round.number}, {hero.name}'s turn, holding {holding}. Unused: {left or 'nothing'}. "
            f"Risk of falling {percent(view.risk)}."
        )
    elif afloat := view.coast and view.coast.afloat:
        yield from [_vessel(afloat.theirs)] if afloat.theirs else ()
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
        room = f"{hero.free_slots} slot{'s' * (hero.free_slots != 1)}"
        yield f"{hero.name}, with {room} free: {'; '.join(things) or 'nothing'}."
    for store in view.coast.stores if view.coast else ():
        yield f"The {store.sort}: {listed([thing_name(each) for each in store.things]) or 'nothing'}."
