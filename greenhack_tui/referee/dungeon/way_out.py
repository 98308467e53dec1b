"""What the alarm puts on the way home: a barred and trapped way, and then hunters. Each is one question."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.events.alarm import ResponseFaced
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.encounters import BandAlerted, MonsterLeft, MoodSet
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.model.alarm import Response
from greenhack_tui.model.content.gear import BULKY
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.places import Tile, Trap
from greenhack_tui.model.steps import BarredWay, Hunters
from greenhack_tui.model.terms import TURNS_AN_HOUR, Attribute, BandId, Mood, Side
from greenhack_tui.model.words import capitalized, one, plural, the
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import meetings, wanderers
from greenhack_tui.rules.dungeon import alarm, doors, light, light_odds, time, traps
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.sight import in_darkness
from greenhack_tui.table.checks import passes, test, worst
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table

_AT_THE_EXIT, _MET_AT = 2, 5
"""Squares."""
_DASH_DC, _A_BULKY_PIECE = 7, 2
_WORTH_STOPPING_FOR = 20 * COPPER_A_SILVER
_SAFE_LIGHT, _FAIR_DASH, _FAIR_FORCING = 0.85, 0.6, 0.5


def ahead(table: Table) -> list[Response]:
    """Lists what the party would meet on its way home from here, in order."""
    possible = [Response.BARS, Response.HUNTERS] if table.level.depth > 1 else [Response.HUNTERS]
    return [each for each in possible if alarm.is_in_force(table, each)]


def after_climbing(table: Table) -> None:
    """Puts what waits at the head of the stairs to the player: the bars, or else on the first level the hunters."""
    if alarm.is_in_force(table, Response.BARS):
        table.emit(ResponseFaced(Response.BARS), seen=False)
        kinds = table.content.themes[table.state.site.theme].traps or tuple(table.content.traps)
        harmful = [kind for kind in kinds if table.content.traps[kind].harms or table.content.traps[kind].douses]
        table.push(BarredWay(table.leader.id, table.pick(harmful or kinds, "reset-trap")))
    elif table.level.depth == 1 and alarm.is_in_force(table, Response.HUNTERS):
        _post_hunters(table)


def at_the_exit(table: Table) -> bool:
    """Posts the hunters for a party that nears the way out without having met them. Returns whether it has."""
    level = table.level
    if level.depth > 1 or distance(table.leader.at, level.plan.landmarks.get(Tile.STAIRS_UP, (0, 0))) > _AT_THE_EXIT:
        return False
    if waiting := alarm.is_in_force(table, Response.HUNTERS):
        _post_hunters(table)
    return waiting


def _post_hunters(table: Table) -> None:
    table.emit(ResponseFaced(Response.HUNTERS), seen=False)
    table.push(Hunters(table.leader.id, wanderers.on_duty(table).id))


def _long_way(table: Table, astray: Callable[[], None], if_dark: str) -> list[Option]:
    """Returns the option to go round, unless it is dark. Its chance is that of the light lasting."""
    if in_darkness(table):
        return []
    turns, march = table.content.alarm.long_way, table.state.march

    def go_round() -> None:
        for _ in range(turns):
            time.pass_turn(table, "walk")
            light.tend(table)
        if in_darkness(table):
            table.emit(Noted("long-way-dark"))
            astray()
        else:
            table.emit(Noted("long-way"))

    detail = f"Each Turn rolls for the light and for company. If the light fails, {if_dark}."
    if not march.weary and (march.rest_due or march.turns_since_rest + turns > TURNS_AN_HOUR):
        detail += " You would end it weary."
    label = f"Take the long way round, {plural(turns, 'Turn')}"
    return [Option("long-way", label, go_round, light_odds.outlasts(light_odds.lights(table), turns), detail)]


def _is_frail(table: Table) -> bool:
    return any(each.bloodied for each in table.party)


def _is_likely(option: Option, least: float) -> bool:
    return option.chance is not None and option.chance >= least


def barred_way(table: Table, question: BarredWay) -> Prompt:
    trap, name = Trap(table.leader.at, question.trap), table.content.traps[question.trap].name
    forcing, disarming = doors.forcing(table), traps.disarming(table)

    def force() -> None:
        if not passes(table, forcing):
            traps.spring(table, trap, forcing.who)
        if table.heroes:
            table.emit(Noted("bars-passed"))
            time.make_noise(table)

    def unpick() -> None:
        if not passes(table, disarming):
            traps.spring(table, trap, disarming.who)
        if table.heroes:
            table.emit(Noted("bars-passed"))
            time.pass_turn(table, "work")

    risk, noise = f"Fail, and {the(name)} goes off. You get through either way.", table.content.alarm.noise
    if table.content.traps[question.trap].noisy and (rise := alarm.shift(table, noise)):
        risk += f" If it goes off, alarm {rise:+}."
    loud = f"alarm {rise:+}" if (rise := alarm.shift(table, noise)) else "loud"
    by_force = f"{table.name(forcing.who)}, STR {forcing}. The noise rolls for company. {risk}"
    by_craft = f"{table.name(disarming.who)}, AGI {disarming}. {risk}"
    through = [
        Option("unpick", "Take it apart quietly, 1 Turn", unpick, disarming.chance, by_craft),
        Option("force", f"Break through, {loud}", force, forcing.chance, by_force),
    ]
    through.sort(key=lambda each: -(each.chance or 0))
    around = _long_way(table, lambda: traps.spring(table, trap, table.leader.id), f"you walk into {the(name)}")
    frail = _is_frail(table)
    goes_round = around and _is_likely(around[0], _SAFE_LIGHT) and (frail or not _is_likely(through[0], _FAIR_FORCING))
    text = f"The way you came has been barred, and {one(name)} set in front of it."
    return Prompt(text, (*around, *through) if goes_round else (*through, *around))


def _confront(table: Table, band: BandId, surprised: tuple[Side, ...]) -> None:
    members = placing.at_large(table, band)
    if not placing.bring_on(table, members, _MET_AT):
        table.emit(Noted("hunters-passed"))
        return
    hostile = surprised or table.species(members[0]).mindless
    table.emit(BandAlerted(band), seen=False)
    table.emit(MoodSet(band, Mood.HOSTILE if hostile else Mood.UNFRIENDLY), seen=False)
    meetings.meet(table, band, surprised)


def _decoy(table: Table, band: BandId, loot: list[supplies.Carried]) -> list[Option]:
    """Returns the option to throw the hunters the treasure that is worth least for its slots, if any would do."""
    tempting = [each for each in loot if each[1].worth >= _WORTH_STOPPING_FOR]
    if not tempting:
        return []
    who, item = min(tempting, key=lambda each: each[1].worth / max(1, each[1].size))

    def throw() -> None:
        table.emit(ItemUsedUp(who, item, "decoy"))
        for hunter in placing.at_large(table, band):
            table.emit(MonsterLeft(hunter), seen=False)

    label = f"Throw {the(table.kind(item).name.lower())}, {item.worth // COPPER_A_SILVER} s"
    return [Option("decoy", label, throw, detail="They go after it, and it is gone for good.")]


def hunters(table: Table, question: Hunters) -> Prompt:
    band, members = question.band, placing.at_large(table, question.band)
    if not members:
        return Prompt("The hunters have gone.", (Option("on", "Go on", lambda: None),))
    carried = [(each.id, item) for each in table.party for item in each.pack if item.value]
    loot = [each for each in carried if not (each[1].cursed or table.kind(each[1]).is_quest_item)]
    bulky = sum(BULKY in table.kind(item).tags for _, item in carried)
    dc = _DASH_DC + _A_BULKY_PIECE * bulky
    race = worst(test(table, each.id, Attribute.AGILITY, dc, "outrun") for each in table.party)
    caught = partial(_confront, table, band, (Side.PARTY,))

    def run() -> None:
        if passes(table, race):
            table.emit(Noted("hunters-passed"))
        else:
            caught()

    load = f" Bulky loot adds {_A_BULKY_PIECE * bulky}." if bulky else ""
    detail = f"The slowest rolls: {table.name(race.who)}, AGI {race}.{load} Fail, and they have you by surprise."
    dash = Option("dash", "Run past them", run, race.chance, detail)
    meet = partial(_confront, table, band, ())
    face = Option("face", "Walk up to them", meet, detail="To pay a toll, talk or fight. No one is surprised.")
    around = _long_way(table, caught, "they have you by surprise")
    sound = [dash] if _is_likely(dash, _FAIR_DASH) else []
    sound += [each for each in around if _is_likely(each, _SAFE_LIGHT)]
    decoy = _decoy(table, band, loot)
    if _is_frail(table):
        sound += decoy
    options = {each.id: each for each in (*sound, face, *decoy, dash, *around)}
    species = table.species(members[0])
    who = (
        f"{capitalized(species.one)} is" if len(members) == 1 else f"{len(members)} hunters, led by {species.one}, are"
    )
    return Prompt(f"{who} posted between you and the daylight.", tuple(options.values()))
