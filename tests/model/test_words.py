from greenhack_tui.model.words import noun_for, plural


def test_only_one_is_singular():
    assert [plural(count, "slot") for count in (0, 1, 2)] == ["0 slots", "1 slot", "2 slots"]
    assert [noun_for(count, "slot") for count in (0, 1, 2)] == ["slots", "slot", "slots"]
