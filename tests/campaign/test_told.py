"""What a campaign's advice, pipe and screens say of purchases, threads, prices and people."""

from textual.geometry import Region

from greenhack_tui.front.looking import describe
from greenhack_tui.game import Game
from greenhack_tui.model.story import Progress
from greenhack_tui.model.values import evolve
from greenhack_tui.plain import scene
from greenhack_tui.store.settings import Colours
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.widgets.hexmap import HexMap
from greenhack_tui.tui.widgets.takings import _ledger
from greenhack_tui.views.data import as_data
from tests.campaign.coast import CONTENT, Trip, town, traveller
from tests.campaign.test_purchases import play, rich
from tests.campaign.test_towns import in_town, on_day
from tests.scenario import duel

PURCHASES = ("build", "commission", "refit", "collect")


def advised_purchases(trip):
    return [offer.id for offer in Game(trip.log).suggestions() if offer.kind in PURCHASES]


def test_a_purchase_is_advised_only_if_it_is_sound_and_the_next_instalment_is_covered():
    assert not advised_purchases(rich(coins=800))
    trip = rich(coins=5000)
    assert advised_purchases(trip) == ["build hall"]
    play(trip, "build hall")
    assert advised_purchases(trip) == ["build lodgers-attic"]
    play(trip, "build lodgers-attic")
    assert advised_purchases(trip) == ["build counting-room"]
    assert not advised_purchases(on_day(trip, 70))


def test_arms_are_advised_if_they_are_better_and_are_collected_by_whoever_gains_most():
    trip = rich("fishing-village", traveller(silver=1000, armor="medium-armor"))
    assert not advised_purchases(trip)
    trip = rich("fishing-village", traveller(silver=1000, armor="medium-armor"), traveller("Bo"))
    assert advised_purchases(trip) == ["commission eelskin-jack"]
    play(trip, "commission eelskin-jack")
    assert advised_purchases(on_day(trip, 1 + CONTENT.purchases["eelskin-jack"].days)) == ["collect eelskin-jack bo"]


def test_the_pipe_has_the_threads_and_their_clocks():
    key, thread = next((key, each) for key, each in CONTENT.threads.items() if each.topic == "faction")
    trip = in_town()
    trip.change(story=evolve(trip.state.story, threads={key: Progress(1, 40)}))
    (piped,) = as_data(trip.game.view)["coast"]["threads"]
    assert (piped["topic"], piped["name"], piped["stage"], piped["day"]) == ("faction", thread.name, 1, 40)


def test_cheap_and_dear_shelves_are_named_as_the_shop_names_them():
    assert "Cheap: the Other shelf." in " ".join(scene.place(in_town().game.view))
    assert "Dear: the Tools and Other shelves." in " ".join(scene.place(in_town("jarls-seat").game.view))


def test_the_ledgers_gear_leaves_out_what_a_town_adds_for_treasure():
    def gear(*stowed):
        view = in_town("counting-town", traveller(stowed=stowed), craves=("torc",)).game.view
        return next(figure for label, figure, _ in _ledger(view) if label == "Gear would fetch")

    assert gear("torc") == gear()


def test_the_party_does_not_cover_a_towns_name():
    canvas = Canvas(40, 12)
    trip = Trip(["......"] * 4, (2, 1), places=[town((2, 2))])
    HexMap(Colours.TRUE).paint(canvas, Region(0, 0, 40, 12), trip.game.view.coast, None, ())
    text = "\n".join(map("".join, canvas.glyphs))
    assert "Counting-Town" in text and "@" in text


def test_a_named_person_is_not_called_it():
    met = duel().set("g", name="Sir Amaury", person="sir-amaury")
    said = " ".join(text for text, _ in describe(met.game, met["g"].at))
    assert "Sir Amaury:" in said and "their attacks" in said and "Size them up" in said
