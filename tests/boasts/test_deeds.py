"""Every deed of a dungeon can be kept by play, and every handicap is breached by what it names."""

import pytest

from greenhack_tui.actions.registry import SINGLE
from greenhack_tui.events.boasts import BoastKept, BoastLost
from greenhack_tui.model.creatures import Pact, Standing
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.places import Band, Feature, Lying, Shrine
from greenhack_tui.model.terms import Mood, Situation
from greenhack_tui.model.values import evolve
from tests.scenario import Scene, foe, hero
from tests.underground import CONTENT, FLUENT, ROOM, TORC, before, chamber, drawn, edit, lair, way

PLAYS = {}
ARMS = ["mace", "torch"]
FOOD = ["ration-enlisted", "waterskin"]


def rested(scene):
    scene.start(scene.state.with_march(rests_in_a_row=1))
    return scene


def boasts(scene, deed, who="ada"):
    return [each.id for each in rested(scene).game.legal("boast") if each.id.startswith(f"boast {who} {deed} ")]


def boast(scene, deed, *, nearly=False, **terms):
    """Of the first target, which is the drawn level's if it has one. With `nearly`, one more will do it."""
    wanted, table = boasts(scene, deed)[0], scene.table
    # Run outside the game's loop, which would open a meeting with any foe that is drawn in sight.
    offer = next(each for each in SINGLE[Situation.EXPLORING]["boast"](table) if each.id == wanted)
    offer.run(**offer.arguments({"bonus": "AGI", **terms}))
    scene.start(table.state)
    made = scene["ada"].boast
    return scene.set("ada", boast=evolve(made, progress=made.goal - 1)) if nearly else scene


def hold(row="#<..BAg...#", *, ada=None, kind="deserter", hp=1, **cast):
    """The party is in the stronghold, whose chief is `g`."""
    cast = {"A": ada or hero("Ada", hands=ARMS, languages=FLUENT), "B": hero("Bo", hands=["mace"]), **cast}
    wall = "#" * len(row)
    scene = Scene(f"{wall}\n{row}\n{wall}", rooms=[((1, 1), (len(row) - 2, 1))], lair=0, g=foe(kind, hp), **cast)
    scene.start(scene.state.with_band("band", stronghold=True, mood=Mood.HOSTILE, faction="spademen"))
    return scene


def puzzling(ada=None, bo=None):
    """With plenty to get the better of. The first, `it`, is a portcullis."""
    spares = (Feature(f"spare-{n}", "portcullis", (14, 2)) for n in range(20))
    return chamber(ada, bo, features=(Feature("it", "portcullis", (9, 2)), *spares))


def sleeper(**changes):
    scene = chamber(hero("Ada", hands=ARMS), features=(Feature("it", "ship-sleeper", (9, 2), (TORC,), sleeper="band"),))
    beast = evolve(foe("deserter", 1), id="g", standing=Standing.DORMANT)
    return edit(scene, bands={"band": Band("band", 0)}, monsters={"g": beast}, **changes)


def two_rooms(row, **options):
    wall = "#" * len(row)
    return Scene(f"{wall}\n{row}\n{wall}", **{"A": hero("Ada", languages=FLUENT), **options})


def lost(scene):
    return [event.why for event in scene.happened(BoastLost)]


def play(*deeds):
    def register(function):
        PLAYS.update(dict.fromkeys(deeds, function))
        return function

    return register


@play("fell-chief", "duel", "storm")
def slay(deed):
    scene = boast(hold(), deed).fight()
    scene.do("attack ada g", attack=19, damage=6)
    return scene


@play("unscathed")
def win_unhurt(deed):
    scene = boast(hold(), deed, nearly=True).fight()
    scene.do("attack ada g", attack=19, damage=6)
    return scene


@play("cull")
def cull(deed):
    others = {mark: foe("deserter") for mark in "hijklm"}
    scene = boast(hold("#<..BAg....hijklm#", **others), deed, nearly=True).fight()
    scene.do("attack ada g", attack=19, damage=6)
    return scene


@play("capture")
def capture(deed):
    scene = boast(hold(), deed).fight()
    scene.do("subdue ada g", attack=19, damage=6)
    return scene


@play("slay-terror")
def wake_and_slay(deed):
    scene = boast(sleeper(), deed, handicap="steadfast", deadline="hours")
    scene.do(way("ship-sleeper"), approach=2)
    scene.set("ada", at=(8, 2)).set("g", at=(9, 2)).do("fight")
    scene.do("attack ada g", attack=19, damage=6)
    return scene


@play("rob-sleeper")
def rob(deed):
    scene = boast(sleeper(), deed)
    scene.do(way("ship-sleeper"), approach=19)
    return scene


@play("bluff", "silver-tongue")
def lie(deed):
    scene = boast(lair(stronghold=True, wants="food"), deed, nearly=True)
    scene.do("step east")
    scene.do("lie", lie=19)
    return scene


def test_a_band_that_is_talked_into_leaving_counts_only_once():
    scene = boast(lair(stronghold=True, wants="food"), "silver-tongue")
    scene.set("ada", boast=evolve(scene["ada"].boast, progress=1, counted=("band",)))
    scene.do("step east")
    scene.do("lie", lie=19)
    assert scene["ada"].boast.progress == 1
    assert lie("silver-tongue")["ada"].level == 2


@play("fetch")
def fetch(deed):
    scene = boast(before("boasting-stone", hero("Ada", stowed=["book"]), holds=(TORC,)), deed)
    scene.do(way("boasting-stone", "paper"))
    scene.do("loot")
    assert scene["ada"].boast
    scene.do("home")
    return scene


@play("haul")
def haul(deed):
    scene = edit(boast(chamber(), deed), floor=(Lying(evolve(TORC, value=5000), (8, 2)),))
    scene.do("loot")
    scene.do("home")
    return scene


@play("survey")
def survey(deed):
    goal = 6
    rooms = [((1 + 4 * number, 1), (2, 1)) for number in range(goal + 1)]
    scene = boast(two_rooms("#A." + "++.." * goal + "#", rooms=rooms, mapped=False), deed)
    for _ in range(4 * goal - 1):
        assert scene["ada"].boast
        scene.do("step east")
    return scene


@play("purge")
def purge(deed):
    rooms = [((3, 1), (2, 1)), ((8, 1), (2, 1))]
    scene = two_rooms("#A+.g+.+.h#", rooms=rooms, lair=0, g=foe("deserter"), h=foe("deserter"))
    edit(scene, bands={"band": Band("band", 0, Mood.WARM), "next": Band("next", 1, Mood.WARM)}).set("h", band="next")
    boast(scene, deed).do("step east")
    scene.do("pass")
    assert scene["ada"].boast.progress == 1
    scene.do("enter next")
    scene.do("pass")
    return scene


@play("pilgrimage")
def pilgrimage(deed):
    scene = Scene(drawn("#<..A+.....+....#"), rooms=[ROOM], mapped=False, A=hero("Ada"))
    boast(edit(scene, shrine=Shrine("earth", (8, 1)), depth=2), deed).do("step east")
    return scene


@play("befriend")
def befriend(deed):
    ada = hero("Ada", languages=FLUENT, stowed=["ration-enlisted"])
    scene = lair(ada=ada, faction="spademen", wants="food", understood=True)
    spares = {f"band-{n}": Band(f"band-{n}", faction="spademen") for n in range(2)}
    away = {key: evolve(foe("deserter"), id=key, band=key, standing=Standing.AWAY) for key in spares}
    edit(scene, bands={**scene.state.level.bands, **spares}, monsters={**scene.state.level.monsters, **away})
    rested(scene).do("boast ada befriend spademen", {"bonus": "AGI"})
    scene.change(standing={"spademen": scene["ada"].boast.goal - 2}).do("step east")
    scene.do("gift")
    assert scene["ada"].boast
    scene.do("pass")
    return scene


@play("ransom")
def ransom(deed):
    others = {mark: foe("deserter", standing=Standing.AWAY) for mark in "hij"}
    scene = boast(hold("#<..BAg.hij#", **others), deed)
    scene.set("ada", boast=evolve(scene["ada"].boast, progress=scene["ada"].boast.goal - 2))
    scene.set("h", standing=Standing.DOWN).fight().do("subdue ada g", attack=19, damage=6)
    scene.do("answer ransom", ransom=19)
    return scene


@play("peacemaker")
def talk_down(deed):
    others = {mark: foe("deserter", standing=Standing.AWAY) for mark in "hijk"}
    scene = boast(hold("#<..BAg.hijk#", hp=20, **others), deed, nearly=True).fight()
    scene.do("negotiate ada g", negotiate=19, conviction=[6, 6])
    return scene


@play("stalk")
def stalk(deed):
    scene = boast(lair(ada=hero("Ada", hands=ARMS), doing="dicing"), deed, nearly=True)
    scene.do("step east", foes_surprise=2)
    scene.do("ambush", ambush=19)
    if scene.offer("attack ada g").refusal:
        scene.do("close ada g")
    scene.do("attack ada g", attack=19, damage=1)
    return scene


@play("secrets")
def search(deed):
    caches = tuple(Lying(evolve(TORC, id=f"torc-{n}"), (8, 1), hidden=True) for n in range(CONTENT.boasts[deed].goal))
    scene = boast(chamber(floor=caches), deed)
    scene.do("search", search=19)
    return scene


@play("puzzles")
def overcome(deed):
    scene = boast(puzzling(), deed, nearly=True)
    scene.do(way("portcullis"), approach=19)
    return scene


@play("cheat-death")
def cling(deed):
    ada = hero("Ada", hp=1, hands=ARMS)
    scene = boast(hold(ada=ada, kind="bone-sentry", hp=20), deed, nearly=True).fight()
    scene.do("end ada g", dodge=2, damage=1, deaths_door=19)
    return scene


@play("wrestle")
def wrestle(deed):
    scene = boast(hold(hp=20), deed, nearly=True).fight()
    scene.do("maneuver ada g trip force", attack=[19, 19])
    return scene


@play("conjure")
def conjure(deed):
    scene = boast(hold(ada=hero("Ada", pact=Pact("fire", 3)), hp=20), deed, nearly=True).fight()
    scene.do("cast ada wick", cast=[19, 19], casting_cost=1)
    return scene


@pytest.mark.parametrize(
    "deed", [key for key, deed in CONTENT.boasts.items() if deed.quarry not in ("coast", "isle", "want")]
)
def test_each_deed_can_be_kept_by_play(deed):
    scene = PLAYS[deed](deed)
    assert (len(scene.happened(BoastKept)), scene["ada"].boast, scene["ada"].attributes["AGI"]) == (1, None, 1)


def test_a_friends_blow_spoils_a_duel():
    scene = boast(hold("#<..AgB..#", hp=20), "duel").fight()
    scene.do("end ada")
    scene.do("attack bo g", attack=19, damage=6)
    assert lost(scene) == ["breached"]


def test_a_chief_who_is_slain_cannot_be_taken_alive():
    scene = boast(hold(), "capture").fight()
    scene.do("attack ada g", attack=19, damage=6)
    assert lost(scene) == ["hopeless"]


def test_a_sleeper_that_wakes_has_not_been_robbed():
    scene = boast(sleeper(), "rob-sleeper")
    scene.do(way("ship-sleeper"), approach=2)
    assert lost(scene) == ["hopeless"]


def test_a_terror_that_can_no_longer_be_woken_cannot_be_slain():
    scene = boast(sleeper(), "slay-terror", handicap="steadfast", deadline="hours")
    scene.do(way("ship-sleeper"), approach=19)
    assert lost(scene) == ["hopeless"]


def test_a_ransom_that_is_refused_counts_for_nothing():
    others = {mark: foe("deserter", standing=Standing.AWAY) for mark in "hij"}
    scene = boast(hold("#<..BAg.hij#", **others), "ransom").fight()
    scene.do("subdue ada g", attack=19, damage=6)
    scene.do("answer ransom", ransom=2)
    assert scene["ada"].boast.progress == 0


@pytest.mark.parametrize("put_down", [False, True])
def test_treasure_that_is_already_won_does_not_keep_a_haul(put_down):
    scene = chamber(hero("Ada", stowed=[evolve(TORC, value=5000)]))
    if put_down:
        scene.do("drop ada torc")
    boast(scene, "haul")
    if put_down:
        scene.do("take ada torc")
    scene.do("home")
    made = scene["ada"].boast
    assert made.goal - made.progress == CONTENT.boasts["haul"].goal


def test_what_is_trivial_or_impossible_is_not_offered():
    assert "boast ada fell-chief g" not in boasts(hold(hp=20).set("g", hp=1), "fell-chief")
    assert "boast ada capture g" not in boasts(hold(kind="bone-sentry"), "capture")
    assert "boast ada bluff band" not in boasts(hold(kind="bone-sentry"), "bluff")
    assert "boast ada fetch torc" not in boasts(chamber(floor=(Lying(TORC, (8, 2)),)), "fetch")
    assert "boast ada pilgrimage 0 2" not in boasts(chamber(shrine=Shrine("earth", (8, 1)), depth=2), "pilgrimage")
    assert not boasts(chamber(), "conjure")


def handicapped(handicap, scene):
    return boast(scene, "wrestle", handicap=handicap)


def at_the_door(handicap, **ada):
    scene = handicapped(handicap, lair(ada=hero("Ada", languages=FLUENT, silver=50, **ada)))
    scene.do("step east")
    return scene


@pytest.mark.parametrize(
    ("handicap", "action", "ada"),
    [("steadfast", "back-off", {}), ("steadfast", "pay silver", {}), ("unarmored", "fight", {"armor": "light-armor"})],
)
def test_a_handicap_is_breached_at_a_meeting_after_a_warning(handicap, action, ada):
    scene = at_the_door(handicap, **ada)
    assert scene.offer(action).warning == "Ada's Boast would fail."
    scene.do(action)
    assert lost(scene) == ["breached"]


@pytest.mark.parametrize("handicap", CONTENT.handicaps)
def test_no_handicap_is_breached_by_a_fight_begun_without_armor(handicap):
    scene = at_the_door(handicap)
    assert not scene.offer("fight").warning
    scene.do("fight")
    assert scene["ada"].boast


def test_running_away_is_backing_off():
    scene = two_rooms("#.......'A...g#", rooms=[((9, 1), (5, 1))], lair=0, g=foe("bone-sentry"))
    handicapped("steadfast", scene).fight().do("flee ada")
    assert lost(scene) == ["breached"]


@pytest.mark.parametrize(("face", "why"), [(2, ["breached"]), (19, [])])
def test_no_hero_may_go_down(face, why):
    scene = hold(ada=hero("Ada", hp=1, hands=ARMS), kind="bone-sentry", hp=20)
    handicapped("undowned", scene).fight().do("end ada g", dodge=2, damage=1, deaths_door=face)
    assert lost(scene) == why


def test_a_hireling_is_help():
    scene = handicapped("unhelped", chamber(hero("Ada", silver=50))).camp()
    assert scene.offer("hire laborer").warning
    scene.game = type(scene.game)(scene.log)  # The hireling is rolled with real dice.
    scene.do("hire laborer")
    assert lost(scene) == ["breached"]
    rested(scene.change(phase=Situation.EXPLORING))
    with pytest.raises(Refusal, match="hireling already"):
        scene.do("boast ada wrestle dungeon", {"handicap": "unhelped", "bonus": "AGI"})


@pytest.mark.parametrize(("hurt", "why"), [("ada", ["breached"]), ("bo", [])])
def test_only_the_boasters_own_healing_is_a_breach(hurt, why):
    scene = handicapped("unhealed", chamber(hero("Ada", stowed=FOOD), hero("Bo"))).set(hurt, hp=2)
    assert bool(scene.offer("rest").warning) == bool(why)
    scene.do("rest", recovery=3)
    assert lost(scene) == why


@pytest.mark.parametrize(("weapon", "why"), [("mace", ["breached"]), ("dagger", [])])
def test_small_arms_roll_nothing_above_a_d4(weapon, why):
    scene = handicapped("small-arms", hold(ada=hero("Ada", hands=[weapon, "torch"]), hp=20)).fight()
    scene.do("attack ada g", attack=19, damage=1)
    assert lost(scene) == why
