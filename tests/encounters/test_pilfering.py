"""Treasure that shows, and the repacking that hides it."""

import pytest

from greenhack_tui.model.creatures import Orders
from greenhack_tui.model.terms import Mood
from tests.scenario import hero, hireling
from tests.underground import COMB, FLUENT, TORC, chamber, met


def carrying(*stowed, kind="deserter", mood=Mood.WARM):
    return met(kind, ada=hero("Ada", languages=FLUENT, stowed=stowed), mood=mood)


@pytest.mark.parametrize("parting", ["pass", "back-off"])
def test_the_richest_piece_that_shows_is_lifted_unless_its_bearer_saves(parting):
    scene = carrying(COMB, TORC, "club")
    assert scene.game.view.showing == 120
    assert "can see the gold torc, which they lift 70%" in scene.offer(parting).detail
    scene.do(parting, pilfer=14)
    assert scene.stowed() == ["ivory-comb", "club"] and scene["g"].carries == (TORC,)
    assert "torc" in " ".join(map(str, scene.game.tell(scene.game.recent(len(scene.events)))))
    watchful = carrying(COMB, TORC, "club")
    watchful.do(parting, pilfer=15)
    assert len(watchful.stowed()) == 3


def test_the_odds_of_a_theft_are_on_the_offer_to_part():
    assert [carrying(*stowed).offer("pass").cost.note for stowed in ([TORC], ["club", TORC])] == ["theft 70%", ""]


@pytest.mark.parametrize(
    "how",
    [
        {"stowed": ["club", TORC]},
        {"stowed": [TORC, "box-small-iron"]},
        {"stowed": [TORC], "kind": "giant-rat"},
        {"stowed": [TORC], "kind": "bone-sentry"},
    ],
)
def test_what_is_covered_or_locked_up_or_unwanted_is_safe(how):
    scene = carrying(*how["stowed"], **{name: value for name, value in how.items() if name != "stowed"})
    assert "shows" not in scene.offer("back-off").detail
    scene.do("back-off")
    assert not scene.happened("pilfer") and "torc" in scene.stowed()


@pytest.mark.parametrize(("repack", "showing"), [(True, 0), (False, 120)])
def test_a_rest_puts_loot_underneath_unless_the_order_is_withdrawn(repack, showing):
    scene = chamber(hero("Ada", stowed=[TORC, "chalk"], orders=Orders(repack=repack)))
    scene.do("rest")
    assert scene.game.view.showing == showing
    assert bool(scene.game.legal("tidy")) is not repack


def test_a_porter_with_only_loot_is_handed_something_to_lay_on_it():
    scene = chamber(hero("Ada", stowed=["torch", "torch"]), hireling("Bo", "laborer", hands=[], stowed=[TORC, COMB]))
    scene.do("rest")
    assert (scene.stowed(), scene.stowed("bo")) == (["torch"], ["torch", "ivory-comb", "torc"])
