from inspect import signature

import attrs
import pytest

from greenhack_tui.model.values import build, evolve, field, frozen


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


def test_a_value_cannot_be_changed_and_has_its_own_default_from_a_factory():
    lamp = Lamp("a")
    with pytest.raises(AttributeError, match="frozen"):
        lamp.turns = 1
    with pytest.raises(AttributeError, match="frozen"):
        del lamp.turns
    assert lamp.notes is not Lamp("a").notes


def test_a_copy_changes_only_what_is_named_and_refuses_what_is_no_field():
    assert evolve(Lantern("a", 1), hooded=True) == Lantern("a", 1, hooded=True)
    with pytest.raises(TypeError, match="Lamp has no field hooded"):
        evolve(Lamp("a"), hooded=True)


def family(frozen, field):
    @frozen
    class Light:
        id: str
        turns: int = 0
        notes: dict = field(factory=dict, hash=False, metadata={"piped": False})

    @frozen
    class Candle(Light):
        turns: int = 3
        owner: str = field(default="", eq=False, repr=False)

    @frozen(kw_only=True)
    class Beacon:
        height: int = 1
        lit: bool

    return Light, Candle, Beacon


def described(kind):
    parts = ("name", "type", "default", "eq", "hash", "repr", "kw_only", "metadata")
    return [[getattr(each, part) for part in parts] for each in attrs.fields(kind)]


def test_a_class_has_the_fields_and_arguments_that_attrs_would_give_it():
    for ours, theirs in zip(family(frozen, field), family(attrs.frozen, attrs.field), strict=True):
        assert described(ours) == described(theirs)
        build(ours)
        assert ours.__match_args__ == theirs.__match_args__
        own, expected = ([(p.name, p.kind) for p in signature(kind).parameters.values()] for kind in (ours, theirs))
        assert own == expected


def test_a_field_of_attrs_is_refused_and_not_taken_for_a_default():
    light, *_ = family(frozen, attrs.field)
    with pytest.raises(TypeError, match=r"Light\.notes needs the `field` of model\.values"):
        light("a")


@pytest.mark.parametrize("is_built", [False, True])
def test_a_class_takes_and_refuses_the_same_arguments_before_and_after_it_is_compiled(is_built):
    _, candle, beacon = family(frozen, field)
    if is_built:
        build(candle)
        build(beacon)
    assert list(vars(candle("a", owner="Bo")).items()) == [("id", "a"), ("notes", {}), ("turns", 3), ("owner", "Bo")]
    assert candle("a").notes is not candle("a").notes
    assert vars(beacon(lit=True)) == {"height": 1, "lit": True}
    for wrong in (
        candle,
        lambda: candle("a", id="b"),
        lambda: candle("a", wax=1),
        lambda: candle("a", {}, 1, "Bo", "Cy"),
        lambda: beacon(2, lit=True),
    ):
        with pytest.raises(TypeError):
            wrong()


def test_a_class_that_is_much_used_is_compiled_and_its_values_stay_equal():
    light, *_ = family(frozen, field)
    assert len({light("a") for _ in range(200)}) == 1
    assert list(signature(light).parameters) == ["id", "turns", "notes"]
