"""Offers to get about a map, in peace."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.dungeon import choosing_a_way
from greenhack_tui.actions.offer import Offer, Offers, Param, Source, Takes
from greenhack_tui.actions.scenes.offers import walking_into
from greenhack_tui.events.dungeon import PaceSet
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.grid import DIRECTIONS, Path, Square, shifted
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.places import DoorState, Room, Tile, Trap
from greenhack_tui.model.steps import Surface
from greenhack_tui.model.terms import Pace
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import capitalized, the
from greenhack_tui.referee.boasts import boasting, takings
from greenhack_tui.referee.camp import shop
from greenhack_tui.referee.dungeon import auto_explore, walking, ways
from greenhack_tui.referee.dungeon.lairs import known_lairs
from greenhack_tui.referee.generation.level_contents import place_id
from greenhack_tui.referee.generation.unvisited_levels import undug
from greenhack_tui.rules import masters
from greenhack_tui.rules.dungeon import clues, traps
from greenhack_tui.rules.dungeon.light import spare_lights
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.scenes import goals
from greenhack_tui.rules.sight import in_darkness, known
from greenhack_tui.table.table import Table

_SOLID: Mapping[str, str] = {
    Tile.PILLAR: "A pillar is in the way.",
    Tile.PIT: "It is a long way down.",
    Tile.COVER: "That is too high to step over.",
    Tile.BRAZIER: "That is a fire.",
    Tile.TREE: "A tree is in the way.",
    Tile.DEEP: "That is deep water.",
    Tile.BEYOND: "To go farther is to move on.",
}
TOO_DARK = "It is too dark. The way out can be groped for, a Turn a room."
_UNRESTED = "Another Turn without rest is -2 on every d20, until two Turns of rest."
_NO_WAY = "No mapped way leads there. Rooms crossed in haste or darkness are not on the map."


def why_blocked(table: Table, to: Square) -> str | None:
    level = table.level
    door = level.layout.door_at.get(to)
    if to not in level.plan.neighbours or (door and door.state is DoorState.SECRET):
        return _SOLID.get(level.plan.tiles.get(to, ""), "There is a wall there.")
    if door and door.state is DoorState.LOCKED:
        return "The door is locked."
    if door and door.state is DoorState.BLOCKED:
        return next(table.content.features[each.kind].text for each in level.features if each.at == to)
    trap = traps.known_at(table, to)
    return _barred_by(table, trap) if trap else None


def _barred_by(table: Table, trap: Trap) -> str:
    name = capitalized(the(table.content.traps[trap.kind].name))
    return f"{name} bars the way. Spring it, disarm it, jump it or walk into it."


def _why_trapped(table: Table, path: Path | None) -> str | None:
    trap = auto_explore.trap_ahead(table, path)
    return _barred_by(table, trap) if trap else None


def step(table: Table) -> Offers:
    for name, by in DIRECTIONS.items():
        to = shifted(table.leader.at, by)
        if begins := walking_into(table, to):
            yield evolve(begins, id=f"step {name}", variant=name)
            continue
        yield Offer(
            f"step {name}",
            f"Step {name}",
            partial(walking.step, table, to),
            refusal=why_blocked(table, to),
            variant=name,
        )


def explore(table: Table) -> Offers:
    label, refusal, variant = "Explore", None, ""
    if in_darkness(table):
        refusal = TOO_DARK
    elif not (ways.ways(table) or auto_explore.unexplored(table)):
        if path := auto_explore.past_a_trap(table):
            label, refusal = "Go to the trap that bars the way", _why_trapped(table, path)
        elif path := auto_explore.to_a_lock(table):
            label, variant = "Go to what bars the way", "barred"
        elif path is not None:
            refusal = "All that is left lies beyond what bars the way here."
        elif known_lairs(table):
            refusal = "All that is left lies past something that you know is waiting."
        elif table.state.march.pace is Pace.HASTY and table.level.entered - table.level.explored:
            refusal = "You have lost your bearings. Slow down to map the rooms you rushed."
        else:
            refusal = "This level has nothing left to explore, but for what is hidden."
    march = table.state.march
    detail = f"Every Turn has a 1 in 6 chance of company, and {supplies.light_terms(table)}."
    if way := ways.advised(table):
        label += choosing_a_way.leading_to(table, way)
        detail = f"Ahead: {clues.in_words(table, way.clue)}. {detail}"
    price = Cost(turns=1 if march.pace is Pace.CAUTIOUS else Fraction(1, 4), per="room")
    run = partial(auto_explore.explore, table)
    yield Offer("explore", label, run, price, detail=detail, refusal=refusal, variant=variant)
    yield from choosing_a_way.at_a_fork(table)


def tiring(source: Source) -> Source:
    """Marks whatever would pass a Turn while a rest is due."""

    def marked(offer: Offer) -> Offer:
        if offer.kind == "rest" or not (offer.cost.turns or offer.kind in ("home", "down")):
            return offer
        return evolve(offer, label=f"{offer.label}, unrested", detail=f"{_UNRESTED} {offer.detail}".strip())

    def offers(table: Table) -> Offers:
        march = table.state.march
        return (
            map(marked, source(table)) if march.rest_due and not (march.weary or table.level.ground) else source(table)
        )

    return offers


def travel(table: Table) -> Offers:
    def go(to: Square) -> None:
        path = auto_explore.route_to(table, to)
        if not path:
            reason = why_blocked(table, to) if to in known(table) else "That square is not on the map."
            raise Refusal(reason or (_NO_WAY if path is None else "The party is there already."))
        if reason := _why_trapped(table, path):
            raise Refusal(reason)
        auto_explore.go_to(table, path)

    near = [to for to in table.level.plan.neighbours[table.leader.at] if not why_blocked(table, to)]
    if near:
        yield Offer("travel", "Walk to a square", go, params={"to": Param(Takes.SQUARE, near[0])})


def _way_into(table: Table, room: Room) -> Path | None:
    """Returns a path into a room. A doorway that two rooms share is in neither, so the way goes a step past it."""
    plan = table.level.plan
    own = {at for at in room.squares if plan.room_at.get(at) is room}
    if (path := auto_explore.route(table, own.__contains__)) is not None:
        return path
    beside = {at for at in room.squares & plan.floor if any(map(room.holds, plan.neighbours[at]))}
    if (path := auto_explore.route(table, beside.__contains__)) is None:
        return None
    return (*path, next(filter(room.holds, plan.neighbours[path[-1] if path else table.leader.at])))


def enter(table: Table) -> Offers:
    """Offers to go into each known lair, the nearest first."""
    routes = [(path, band) for band, room in known_lairs(table) if (path := _way_into(table, room))]
    for path, band in sorted(routes, key=lambda each: len(each[0])):
        chief = table.species(next(each.id for each in table.level.members(band.id) if each.up))
        label = f"Go in to {the(chief.name)}'s lair" if band.mood else "Go in to what you heard"
        if person := masters.known_person(table, band):
            label = f"Go in to {person.name}"
        if any(other != band and any(map(room.holds, path)) for other, room in known_lairs(table)):
            label += ", through another lair"
        run = partial(auto_explore.follow, table, path, into_lair=True)
        yield Offer(f"enter {band.id}", label, run, detail=chief.sign, refusal=_why_trapped(table, path), about=band.id)


def _stairs(table: Table, kind: str, tile: Tile, label: str) -> Offer:
    stairs, refusal, warning = table.level.plan.landmarks.get(tile), None, ""
    if stairs is None:
        refusal = "This is the deepest level."
    elif not auto_explore.knows_the_way(table, tile):
        refusal = _NO_WAY if stairs in known(table) else "The party has not found the stairs."
        if bar := auto_explore.bar_before(table, stairs):
            refusal = f"The way there is barred. {why_blocked(table, bar) or ''}".strip()
    elif auto_explore.is_beside_danger(table):
        path = auto_explore.stairs_route(table, tile)
        refusal = _why_trapped(table, path)
        if auto_explore.lair_ahead(table, path):
            label, warning = f"{label}, through the lair", "The only known way leads through the lair ahead."
    return Offer(kind, label, partial(auto_explore.by_stairs, table, tile), refusal=refusal, warning=warning)


def down(table: Table) -> Offers:
    offer = _stairs(table, "down", Tile.STAIRS_DOWN, "Go down the stairs")
    if not offer.refusal and ways.has_clues(table):
        depth = table.level.depth + 1
        clue = clues.read_stairs(table, table.state.levels.get(place_id(depth)) or undug(table, depth))
        offer = evolve(offer, detail=f"From below: {clues.in_words(table, clue)}.", cautions=clue.signs)
    yield offer
    if offer.refusal and not auto_explore.knows_the_way(table, Tile.STAIRS_DOWN):
        bar = auto_explore.bar_before(table, table.level.plan.landmarks.get(Tile.STAIRS_DOWN))
        if path := auto_explore.route_to(table, bar):
            run, refusal = partial(auto_explore.go_to_a_bar, table, path), _why_trapped(table, path)
            yield Offer("down barred", "Go to what bars the way to the stairs", run, refusal=refusal, variant="barred")


def up(table: Table) -> Offers:
    if table.level.depth > 1:
        yield _stairs(table, "up", Tile.STAIRS_UP, "Go up the stairs")


def boasts_at_stake(table: Table, heroes: list[Character]) -> list[str]:
    """Returns a warning for each Boast of these heroes if it were judged now."""
    warnings = []
    for hero in heroes:
        if boast := hero.boast:
            outcome = "failed" if boast.attempted else "shirked"
            cost = "s on the debt" if table.content.has_debt else "points off the score"
            warnings.append(f"{hero.name}'s Boast would be {outcome}: {boasting.penalty(boast)} {cost}.")
    return warnings


def _unkept_at_camp(table: Table, heroes: list[Character]) -> list[str]:
    return boasts_at_stake(table, [hero for hero in heroes if not takings.keeps_boast(table, hero)])


def _day_end_warnings(table: Table, short: int) -> list[str]:
    """Returns what is lost by ending the day short of the goal, or `short` silver short of the debt."""
    state, at_stake = table.state, _unkept_at_camp(table, boasting.due_by_night(table))
    # With nothing left to light, there is nothing else to do.
    if in_darkness(table) and not spare_lights(table):
        return at_stake
    is_last_day = state.day >= state.debt.last_day
    if not table.content.has_debt:
        day = "the last day" if is_last_day else f"day {state.day} of {state.debt.last_day}"
        return [f"That ends {day}, with the goal not reached.", *at_stake]
    if is_last_day:
        return [f"This is the last day, and the party is {short} s short.", *at_stake]
    return [f"That ends day {state.day}, {short} s short. A night adds a tenth to the debt.", *at_stake]


def home(table: Table) -> Offers:
    state = table.state
    if table.level.ground:
        yield Offer(
            "home",
            "Move on",
            partial(table.push, Surface()),
            detail="" if state.site.kept else "What is left here is left for good.",
        )
        return
    way = _stairs(table, "home", Tile.STAIRS_UP, "Go back to the surface")
    if state.campaign:
        detail = "Mapped rooms are crossed four to a Turn. Treasure then goes into the baggage or the hold."
        yield evolve(way, run=partial(auto_explore.go_home, table), detail=detail)
        return
    short = boasting.payoff(table) - takings.saved_by_boasts(table) - shop.means(table) // COPPER_A_SILVER
    wins, pays = goals.is_won_at_the_surface(table), table.content.has_debt and short <= 0
    warnings = _unkept_at_camp(table, boasting.pending(table)) if wins or pays else _day_end_warnings(table, short)
    yield Offer(
        "home",
        f"{way.label}, and finish" if wins else f"{way.label}, and pay" if pays else way.label,
        partial(auto_explore.go_home, table),
        Cost(note="ends the day"),
        detail="Mapped rooms are crossed four to a Turn.",
        refusal=way.refusal,
        warning=" ".join(filter(None, [way.warning, *warnings])),
        variant="goal" if wins else "",
    )


def pace(table: Table) -> Offers:
    if table.state.march.pace is Pace.CAUTIOUS:
        to, label, detail = (
            Pace.HASTY,
            "Hurry",
            "Four rooms a Turn, unmapped. Every trap fires and every foe surprises you.",
        )
    else:
        to, label, detail = Pace.CAUTIOUS, "Slow down", "A room a Turn, mapped and checked for traps."
    yield Offer(f"pace {to}", label, partial(table.emit, PaceSet(to)), detail=detail, variant=to)
