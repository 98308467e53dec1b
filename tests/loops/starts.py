"""Where the search for loops starts: on maps, at meetings, in scenes and at sea, with a party that has room to gain."""

from collections import Counter
from functools import partial
from itertools import islice
from random import Random

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.events.scenes import FlagSet
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import HOLD
from greenhack_tui.model.content import COAST
from greenhack_tui.model.content.scenes import START
from greenhack_tui.model.creatures import Fluency, Standing
from greenhack_tui.model.needs import TAG
from greenhack_tui.model.places import Feature, Lying
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import Mode, Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.campaign import sightings
from greenhack_tui.referee.scenes import places, playing, roles
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.table import Table
from tests.campaign.coast import CONTENT, PROVISIONS, Trip, dungeon, town, vessel
from tests.campaign.test_naval import AT, afloat
from tests.loops.counters import HOUSE_RULES
from tests.loops.roaming import roam
from tests.playing import moves, state_of
from tests.scenario import Scene, foe, hero
from tests.scenes.test_coast_scenes import ROWS, any_cast, setting_out, stage_of
from tests.scenes.test_installed import choices_of, wanted_by
from tests.underground import COMB, ROOM, TORC, drawn, ware

TAGGED = {tag: key for key, kind in CONTENT.wares.items() if not kind.unwieldy for tag in kind.tags}
GAMES = [TAGGED["game-of-chance"], TAGGED["game-of-wits"]]
OF_THE_COAST = CONTENT.within(CONTENT.scenes, COAST).keys() - CONTENT.within(CONTENT.scenes).keys()


def party(chance, wanted=(), stowed=()):
    """Three hurt heroes with every tongue, three tomes, and the things and skills that the conditions ask for."""
    kinds = [
        need.name if need.sort == needs.ITEM else TAGGED.get(need.name)
        for need in wanted
        if need.sort in (needs.ITEM, TAG)
    ]
    kinds = [*filter(None, dict.fromkeys(kinds)), *stowed, *chance.sample(sorted(CONTENT.tomes), 3)]
    shared = {
        "hp": 40,
        "max_hp": 99,
        "silver": 90,
        "hands": ["torch", "mace"],
        "skills": tuple(need.name for need in wanted if need.sort == "skill"),
        "languages": dict.fromkeys(CONTENT.languages, Fluency.WRITTEN),
        **dict.fromkeys(("STR", "AGI", "MIND", "SOUL"), 3),
    }
    packs = (
        [ware(kind, f"{name}-{number}") for number, kind in enumerate(kinds[place::3][:6])]
        for place, name in enumerate("abc")
    )
    return [
        hero(name, stowed=[*pack, *PROVISIONS[:2]], **shared)
        for name, pack in zip(("Ada", "Bo", "Cy"), packs, strict=True)
    ]


def _conditions_of(scene):
    return [need for _, _, choice in choices_of(scene) for need in wanted_by(choice)]


def _with_party(state, heroes):
    return evolve(
        state,
        characters={each.id: each for each in heroes},
        order=tuple(each.id for each in heroes),
        party_size=len(heroes),
    )


def _in_a_room(heroes, **level):
    return Scene(drawn("#<...+CBA..+....#"), rooms=[ROOM], level=level, **dict(zip("ABC", heroes, strict=True))).state


def _after(state, chance, rule):
    """Runs a rule with dice of the search's own, and then the referee."""
    table = Table(evolve(state, seed=str(chance.random())), CONTENT)
    rule(table)
    advance(table)
    return table.state


def at_feature(kind, chance):
    heroes = party(chance, _conditions_of(CONTENT.features[kind].as_scene))
    return _in_a_room(heroes, features=(Feature("it", kind, (9, 2), (TORC,)),))


def in_a_game(mode, chance):
    """Somewhere in a generated game, under some house rules, with the heroes made sturdy and hurt."""
    seed, rules = str(chance.randrange(10**6)), tuple(rule for rule in HOUSE_RULES if chance.random() < 0.15)
    game = Game.open(None, seed, quick=True, mode=mode, setup=Setup(rules=rules))
    state = state_of(game)
    for _ in islice(moves(game, seed, BOTS["careful"]), chance.randrange(60)):
        state = state if game.view.ending else state_of(game)
    for each in (each for each in state.heroes if each.standing is Standing.UP):
        state = state.with_creature(each.id, hp=40, max_hp=99)
    return state


def meeting(kind, chance):
    """At the door of a monster with a hoard, wares and a want. It may be in any mood."""
    want = chance.choice(sorted(CONTENT.wants))
    gift = TAGGED.get(CONTENT.wants[want].tag)
    ada, bo, _ = party(chance, stowed=[*GAMES, "torch", *([gift, gift] if gift else [])])
    band = {"wants": want, "understood": True, "wares": tuple(chance.sample(sorted(CONTENT.wares), 3))}
    ada = evolve(ada, pack=ada.pack.with_item(ware("torc", "own", value=80), in_hand=False))
    hoard = {"floor": (Lying(TORC, (10, 1)), Lying(COMB, (10, 1)))}
    play = Scene(drawn("#<.BA+...g.+....#"), rooms=[ROOM], lair=0, level=hoard, A=ada, B=bo, g=foe(kind))
    play.start(play.state.with_band("band", mood=chance.choice(list(Mood)), **band))
    game = Game(play.change(seed=str(chance.random())).log)
    game.do("step east")
    return state_of(game)


def in_scene(key, chance):
    """At a scene's start, whether or not it would come up, with about half of the flags that its choices ask for."""
    scene = CONTENT.scenes[key]
    wanted = _conditions_of(scene)
    heroes = party(chance, wanted)
    state = _with_party(setting_out(stage_of(scene)).state, heroes) if key in OF_THE_COAST else _in_a_room(heroes)

    def begin(table):
        for need in (each for each in wanted if each.sort == needs.FLAG and chance.random() < 0.5):
            table.emit(FlagSet(needs.flag_key(table, need.name), need.number), seen=False)
        cast = roles.cast_for(table, evolve(scene, when=""))
        if cast is not None:
            playing.begin(table, Playing(key, START, cast))
        elif named := _any_cast(table, scene):
            playing.begin(table, Playing(key, START, named))

    return _after(state, chance, begin)


def _any_cast(table, scene):
    known = table.state.coast.world.places if table.state.campaign else ()
    players = (places.player(table, each.id, []) for each in known)
    cast = {role: next(players) for role, wanted in scene.cast.items() if roles.casts_a_place(wanted)}
    return cast | any_cast(
        table, evolve(scene, cast={role: each for role, each in scene.cast.items() if role not in cast})
    )


def calling(key, chance):
    """In the town of someone who is a friend, a stranger or an enemy."""
    person = CONTENT.people[key]
    heroes = party(chance, _conditions_of(CONTENT.scenes[person.call]))
    near = [town((0, 0), person.home), dungeon((3, 0))]
    state = Trip(ROWS, party=heroes, places=near, ship=vessel("karvi", hp=9, max_hp=40), left_out=()).state
    return state.with_story(regard={key: chance.choice([-3, 0, 3, 6])})


def sighting(key, chance):
    """In a damaged ship with treasure aboard, on any water."""
    heroes = party(chance, stowed=["mirror-small", "dagger", "lantern-oil", "tinderbox"])
    own, water = chance.choice(["karvi", "knarr", "snekkja"]), chance.choice(list(AT))
    trip = afloat(own, water, {"hp": 30, "max_hp": 60}, party=heroes, stores={HOLD: (TORC, COMB)})
    return _after(trip.state, chance, lambda table: sightings.meet(table, key))


AREAS = {
    "maps": {
        **{
            key: partial(at_feature, key)
            for key, each in CONTENT.features.items()
            if each.approaches and not each.sleeper
        },
        **{f"{mode}-{number}": partial(in_a_game, mode) for mode in Mode for number in range(8)},
    },
    "meetings": {key: partial(meeting, key) for key in CONTENT.monsters},
    "scenes": {
        **{key: partial(in_scene, key) for key in CONTENT.scenes},
        **{f"call-on-{key}": partial(calling, key) for key, each in CONTENT.people.items() if each.call},
    },
    "sea": {f"{key}-{number}": partial(sighting, key) for key in CONTENT.sightings for number in range(8)},
}
"""For each area, its starts by name. Each makes a state from a `Random`."""


def search(area, name, seed, steps):
    """Returns the counts of actions and of gains that were followed up, and a report of each loop."""
    chance = Random(f"{area}/{name}/{seed}")
    state = evolve(AREAS[area][name](chance), seed=f"{name}/{seed}")
    actions, gains, reports = roam(state, chance, steps)
    return Counter(actions=actions, gains=gains), [f"{area}, {name}, seed {seed}: {each}" for each in reports]
