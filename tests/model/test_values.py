from greenhack_tui.model.values import field, frozen


@frozen
class Lamp:
    id: str
    turns: int = 0
    notes: dict = field(factory=dict, hash=False)
    owner: str = field(default="", eq=False, repr=False)


@frozen
class Lantern(Lamp):
    hooded: bool = False


def test_values_are_equal_by_class_and_compared_fields():
    assert Lamp("a", 1, owner="Ada") == Lamp("a", 1, owner="Bo")
    assert Lamp("a", 1) not in (Lamp("b", 1), Lamp("a", 2), Lamp("a", 1, {"oil": 1}), Lantern("a", 1), "a")
    assert Lantern("a") != Lantern("a", hooded=True)


def test_equal_values_are_one_in_a_set_whatever_their_unhashed_fields_hold():
    assert len({Lamp("a", 1, {"oil": 1}), Lamp("a", 1, {"oil": 1}, "Ada"), Lamp("a", 2)}) == 2


def test_a_value_shows_its_fields():
    assert repr(Lantern("a", owner="Ada")) == "Lantern(id='a', turns=0, notes={}, hooded=False)"
