"""Lines that say a thing once, and name whom they are about."""

from greenhack_tui.events.dungeon import CacheFound, Described
from greenhack_tui.events.harm import Hurt
from greenhack_tui.events.inventory import SpoilsDropped
from greenhack_tui.events.sea import Sighted
from greenhack_tui.events.towns import JobClosed, JobDone
from greenhack_tui.model.campaign import Job
from greenhack_tui.model.items import Item
from greenhack_tui.referee.campaign import lifestyles
from greenhack_tui.views.blow_lines import BlowLine
from tests.campaign.coast import Trip, traveller
from tests.rulebook.test_printed import Water, sighting
from tests.scenario import Scene, foe, hero
from tests.story.test_narration import told


def test_one_loose_stone_hides_all_that_is_found_together():
    found = (CacheFound("ada", Item(kind, kind)) for kind in ("mace", "chalk", "salt"))
    assert told(*found) == ["Ada prises up a loose stone: mace, chalk and salt."]


def test_a_job_that_is_paid_on_the_spot_is_named_once():
    job = Job("j", "parcel", "Carry a parcel", "town", "league", 50, 1, 9)
    assert told(JobDone(job), JobClosed(job, "paid")) == ["Done: Carry a parcel. You are paid 50 s."]
    assert told(JobClosed(job, "paid")) == ["Paid, 50 s: Carry a parcel."]


def test_a_line_with_no_message_to_join_names_the_foe():
    assert told(SpoilsDropped("g")) == ["Giant rat 1 had loot."]


def test_damage_cut_to_one_is_not_called_halved():
    line = BlowLine("Ada", "jabs at", "Ghost", "g", landed=True).after(Hurt("g", 1, 0, "halved"), None)
    assert line.notes == ("resisted",)


def test_gear_that_is_good_against_several_foes_is_named_once():
    cast = {"A": hero("Ada"), "g": foe("drowned-monk"), "h": foe("bone-sentry")}
    rooms = [((1, 1), (3, 1)), ((5, 1), (3, 1))]
    scene = Scene("#########\n#A..+.hg#\n#########", rooms=rooms, lair=1, mapped=False, **cast)
    scene.do("explore")
    (text,) = (each.text for each in scene.happened(Described) if each.why == "banes")
    assert text.count("silver filings") == 1 and "drowned monk" in text and "bone sentry" in text


def test_a_ship_is_sighted_with_its_article():
    trip = sighting(Water.COAST, 11, their_ship=1, ship_hp=[1] * 4, name=1, reaction=[6, 6])
    assert f". A {trip.coast.stranger.ship.kind}, a hex away." in trip.happened(Sighted)[0].text


def test_digging_with_a_weapon_states_the_margin_that_counts(monkeypatch):
    monkeypatch.setattr(lifestyles, "_BARROW_IN", 1)
    trip = Trip(["..", ".."], party=[traveller(stowed=["arming-sword"])])
    assert "each 10 over counts again" in trip.offer("dig").detail
    trip.do("dig", dig_barrow=20)
    assert trip.state.works[lifestyles.barrow_clock((0, 0))] == 1
