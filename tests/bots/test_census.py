"""What is said to have come up in play did, and the curious bot widens it."""

from greenhack_tui.bots.sim import simulate


def test_the_curious_bot_takes_actions_that_the_careful_one_does_not():
    careful, curious = (simulate(bot, 1, "census").never_came_up for bot in ("careful", "curious"))
    only_curious = set(careful["actions"]) - set(curious["actions"])
    assert "stow" in only_curious and len(only_curious) > len(set(curious["actions"]) - set(careful["actions"]))


def test_a_party_that_never_rests_meets_weariness():
    assert "weary" not in simulate("careful", 1, "census", without=["resting"]).never_came_up["conditions"]
