"""The decisions of marches and voyages, as a pool: none plays like another, and no answer is plainly wrong."""

from collections import defaultdict
from itertools import permutations

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.model.content.scenes import Moment
from greenhack_tui.model.values import evolve
from greenhack_tui.store.codec import plain

SCENES = installed_content().scenes
UNCOMPARED = {"id", "label", "done", "failed", "detail", "rolls", "by", "when", "dc", "for_days"}


def pool(moment):
    return {key: each for key, each in SCENES.items() if moment in each.on and key.startswith(moment)}


def shape(value):
    """Returns what is risked and gained, without the words, the amounts or the attribute that is tested."""
    if isinstance(value, dict):
        kept = {key: each for key, each in value.items() if each and key not in UNCOMPARED}
        return frozenset((key, each if key == "condition" else shape(each)) for key, each in kept.items())
    return value > 0 if isinstance(value, int) else True


def price(choice):
    return evolve(choice, id="", label="", done="", then=type(choice.then)())


def only_gives_stores(choice):
    gains = choice.then.stores
    return gains and min(gains.values()) > 0 and choice.then == type(choice.then)(stores=gains)


@pytest.mark.parametrize("moment", [Moment.MARCH, Moment.VOYAGE])
def test_no_two_decisions_share_a_name_or_offer_the_same_trades(moment):
    alike = defaultdict(list)
    for key, scene in pool(moment).items():
        alike[scene.name].append(key)
        alike[frozenset(shape(plain(choice)) for choice in scene.choices)].append(key)
    assert alike and [keys for keys in alike.values() if keys[1:]] == []


@pytest.mark.parametrize("moment", [Moment.MARCH, Moment.VOYAGE])
def test_no_answer_gives_stores_for_the_price_of_one_that_gives_nothing(moment):
    beaten = [
        (key, worse.label)
        for key, scene in pool(moment).items()
        for better, worse in permutations(scene.choices, 2)
        if price(better) == price(worse) and only_gives_stores(better) and worse.then == type(worse.then)()
    ]
    assert beaten == []
