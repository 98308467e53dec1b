"""Factions' clocks, changed towns, the rival crew, secrets, masters who come back, and heroes' wants."""

import pytest

from greenhack_tui.content_packs import checking, scene_checks, story_checks
from greenhack_tui.content_packs.known_ids import known_ids
from greenhack_tui.content_packs.loading import installed_tables
from greenhack_tui.content_packs.sections import sections
from greenhack_tui.content_packs.unused_checks import Vocabulary
from greenhack_tui.front.journal import journal
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import Visit
from greenhack_tui.model.content.threads import Topic
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.story import Fate, Flag, Progress
from greenhack_tui.model.terms import DAY_SECONDS, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.campaign import dungeon_news, job_board, leads, markets, towns
from greenhack_tui.referee.generation import decks
from greenhack_tui.referee.generation.coast_places import make_world
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.hooks import has
from tests.campaign.coast import CONTENT, LEFT_OUT, Trip, traveller
from tests.scenario import run
from tests.scenes.staging import answers, flags, moved_on, told

WORLD = make_world(CONTENT, "threads")
FILES = {f"coast-{name}.toml" for name in ("factions", "rivals", "secrets", "returns", "wants", "twists")}
FILES |= {f"coast-{name}-others.toml" for name in ("factions", "secrets", "returns", "twists")}
FILES |= {f"coast-{name}.toml" for name in ("road-wayside", "road-byways", "voyage-passages", "masters", "ventures")}
FILES |= {
    "coast-rivals-others.toml",
    "coast-secrets-papers.toml",
    "coast-twists-company.toml",
    "coast-twists-places.toml",
}


def following(thread, world=WORLD, left_out=LEFT_OUT, **hero):
    """A party in the first town of a whole coast, on which no other thread runs and no other scene comes up."""
    party = [evolve(traveller(silver=500, hp=30), **hero)]
    trip = Trip(world.rows, world.places[0].at, party=party, places=world.places, isles=world.isles, left_out=left_out)
    others = {key: Progress(0, 9999) for key in CONTENT.threads if key != thread}
    begun = frozenset(key for key, each in CONTENT.scenes.items() if each.on)
    state = trip.state.with_story(threads=others, begun=begun)
    trip.start(evolve(state, debt=evolve(state.debt, instalments=())))
    return moved_on(trip)


def go(trip, place, days=0):
    """Puts the party at a place some days on, and plays whatever is due."""
    there = trip.coast.world.place[place.removeprefix("place/")]
    phase = Situation.TOWN if there.at in WORLD.towns else Situation.WILDS
    clock = trip.state.clock + days * DAY_SECONDS
    debt = evolve(trip.state.debt, nights=trip.state.debt.nights + days)
    trip.start(evolve(trip.state.with_coast(at=there.at), phase=phase, clock=clock, debt=debt))
    return moved_on(trip)


def progress(trip, thread):
    return trip.state.story.threads[thread]


def wait_for(trip, thread, place="counting-town"):
    return go(trip, place, progress(trip, thread).day - trip.state.day)


def choose(trip, label):
    with_fours(trip).game.do(next(each.id for each in trip.game.legal("answer") if each.label == label))


def with_fours(trip):
    trip.game = Game(trip.log, dice=lambda seed, number, why: lambda sides: min(sides, 4))
    return trip


def pages(trip):
    return " ".join(map(str, journal(trip.game.view)))


def flagged(trip, *names):
    trip.start(trip.state.with_story(flags={**trip.state.story.flags, **dict.fromkeys(names, Flag(1, 1))}))
    return trip


def test_the_installed_threads_pass_a_packs_checks():
    known, vocabulary = known_ids([]), Vocabulary(CONTENT, CONTENT)
    own = [(kind, each.key) for kind, parts in sections().items() for each in parts if each.file in FILES]
    faults = [(entry, fault) for entry in own for fault in scene_checks.faults_in(*entry, CONTENT, known)]
    faults += [fault for each in CONTENT.traits.values() for fault in vocabulary.faults_in(each)]
    faults += story_checks.faults_in(CONTENT, own, ())
    assert not faults, faults


def test_every_background_has_a_want_and_every_master_a_secret_and_a_return():
    def whens(topic):
        return {each.when.partition(",")[0] for each in CONTENT.threads.values() if each.topic is topic}

    assert whens(Topic.WANT) == {f"background:{key}" for key in CONTENT.backgrounds}
    assert whens(Topic.SECRET) == whens(Topic.MASTER) == {f"bested:{key}" for key in CONTENT.masters}


def test_no_master_or_twist_is_on_a_coast_twice():
    sites = [each.site for each in WORLD.places if each.site and each.site.theme]
    assert len({each.master for each in sites}) == len({each.twist for each in sites}) == len(sites)
    for theme in CONTENT.themes:
        assert sum(theme in each.themes or not each.themes for each in CONTENT.twists.values()) >= len(sites)


def test_a_coast_saved_without_masters_is_dealt_them_and_its_cards():
    bare = [evolve(each, site=each.site and evolve(each.site, master="", twist="")) for each in WORLD.places]
    trip = following("", evolve(WORLD, places=tuple(bare)), left_out=())
    assert len({each.site.master for each in dungeon_news.dungeons(trip.table)} - {""}) == 12
    assert trip.coast.world.left_out == decks.left_out(CONTENT, trip.state.seed)


def test_an_aim_that_is_helped_comes_sooner_and_changes_who_holds_the_town():
    trip = wait_for(following("enclosure"), "enclosure")
    day = progress(trip, "enclosure").day
    choose(trip, "Put faces to his list")
    assert f"[#..] Next: day {day - 5}." in pages(trip)
    assert "still needed to stop it: 3" in pages(trip)
    choose(wait_for(trip, "enclosure"), "Answer neither")
    wait_for(trip, "enclosure", "fishing-village")
    assert trip.game.view.coast.town.holders == "the Strand League"
    assert {trip.game.content.factions[job.faction].name for job in job_board.board(trip.table)} == {
        "the Strand League"
    }
    assert "Supplies" in markets.market(trip.table).dear
    assert "The League holds the beach" in pages(trip)


def test_two_checks_stop_an_aim_and_siding_shuts_a_door():
    trip = wait_for(following("enclosure"), "enclosure")
    choose(trip, "Know nobody")
    choose(wait_for(trip, "enclosure"), "Take the fish")
    assert not trip.game.legal("mount")
    assert "Hold the chain" not in [each.label for each in go(trip, "fishing-village", 1).game.legal("answer")]
    choose(trip, "Pay off the worst of the debts")
    wait_for(trip, "enclosure")
    assert {"sided-spademen", "enclosure-failed"} <= set(flags(trip))


def test_a_toll_is_taken_once_a_week():
    trip = flagged(following(""), "sided-spademen")
    before = money.funds(trip.table)
    run(run(trip, towns.arrive), towns.arrive)
    assert before - money.funds(trip.table) == 20 * money.COPPER_A_SILVER


def warned():
    trip = wait_for(following("rivals"), "rivals")
    choose(trip, "Wish her luck")
    return trip, WORLD.place[progress(trip, "rivals").cast["place"].removeprefix("place/")]


def test_the_rivals_are_heard_of_and_then_take_half_of_a_dungeon():
    trip, place = warned()
    assert f"making for {place.name}" in pages(trip)
    wait_for(trip, "rivals")
    assert trip.coast.world.place[place.id].site.hoard == place.site.hoard // 2


def test_the_rivals_can_be_raced_and_fought():
    trip, place = warned()
    choose(go(trip, place.id, 2), "Settle it for good")
    assert "Isaude Crake" in [each.name for each in trip.table.foes]
    assert progress(trip, "rivals").over


def test_the_rivals_leave_enough_to_pay_the_debt():
    trip, place = warned()
    everything = sum(leads.worth(trip.table, each) for each in WORLD.places)
    trip.start(trip.state.owing(everything - trip.state.debt.owed))
    assert wait_for(trip, "rivals").coast.world.place[place.id].site == place.site


def bested(key, thread, fate):
    """The master is moved to the first dungeon, has lost their prize, and has met this fate."""
    first = WORLD.place["dungeon-1"].site.master
    swap = {first: key, key: first}
    places = [
        evolve(each, site=each.site and evolve(each.site, master=swap.get(each.site.master, each.site.master)))
        for each in WORLD.places
    ]
    trip = following(thread, evolve(WORLD, places=tuple(places)))
    trip.start(trip.state.with_story(fates={key: fate} if fate else {}).with_coast(visits={"dungeon-1": Visit(1)}))
    return moved_on(flagged(trip, "dungeon-1/site-prize"))


def test_a_secret_gives_away_another_master_and_is_kept_in_the_journal():
    trip = bested("sir-amaury", "sir-amaury-secret", Fate.SLAIN)
    place = trip.coast.world.place[progress(trip, "sir-amaury-secret").cast["place"].removeprefix("place/")]
    assert f"{place.id}/site-knows-bane" in flags(trip)
    assert f"spies in {place.name}" in pages(trip)
    assert CONTENT.masters[place.site.master].rumours.bane in pages(trip)


@pytest.mark.parametrize(
    ("fate", "label"), [(Fate.FLED, "Finish it"), (Fate.GONE, "Be dipped"), (None, "Pay for what you took")]
)
def test_a_master_comes_back_as_they_were_dealt_with(fate, label):
    trip = wait_for(bested("osyth", "osyth-returns", fate), "osyth-returns", "wolf-den")
    assert label in [each.label for each in trip.game.legal("answer")]


def test_a_slain_master_does_not_come_back():
    assert "osyth-returns" not in bested("osyth", "osyth-returns", Fate.SLAIN).state.story.threads


@pytest.mark.parametrize("background", list(installed_tables()["backgrounds"]))
def test_a_want_leads_to_a_place_and_ends_in_a_trait(background):
    thread = f"want-{background}"
    trip = wait_for(following(thread, background=background, want_met=True), thread)
    place = progress(trip, thread).cast["place"]
    assert WORLD.place[place.removeprefix("place/")].name in pages(trip)
    go(trip, place, 1)
    with_fours(trip).game.do(f"answer {answers(trip)[0]}")
    wait_for(trip, thread).do(f"answer {answers(trip)[0]}")
    (hero,) = trip.table.heroes
    (trait,) = (CONTENT.traits[each] for each in hero.traits)
    assert trait.text in told(trip)
    assert all(has(trip.table, hero.id, perk) for perk in trait.perks)


@pytest.mark.parametrize(
    ("thread", "fault"),
    [
        ('stages = [{ scenes = "news", at = "place" }]', "The thread has no place"),
        ('stages = [{ scenes = "news", note = "{hero} waits." }]', "is not a role"),
        ('cast.place = "place:moon"\nstages = [{ scenes = "news" }]', "cannot follow place"),
    ],
)
def test_a_packs_thread_is_checked(tmp_path, thread, fault):
    path = tmp_path / "pack.toml"
    path.write_text(
        f'[scenes.news]\nname = "News"\ntext = "News."\n[threads.mine]\nname = "Mine"\ntopic = "secret"\n{thread}'
    )
    with pytest.raises(ContentError, match=fault):
        checking.check_and_load([tmp_path], None)
