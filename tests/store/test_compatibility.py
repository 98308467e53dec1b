"""The check on the save format fails for each kind of change, and a migration answers it."""

from enum import StrEnum

import msgspec
import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events import EVENTS
from greenhack_tui.model import steps
from greenhack_tui.model.values import Value
from greenhack_tui.store.migrations import Migration, Renamed
from greenhack_tui.store.stored_types import fingerprint, parts_of
from tests.content_packs.tables import with_tables
from tests.store import record
from tests.store.compatibility import breaks, what_breaks, what_is_unrecorded


def made(name, /, **fields):
    """A field is a type, or a type and its default; or None, to leave it out."""
    given = [(key, *each) if isinstance(each, tuple) else (key, each) for key, each in fields.items() if each]
    return msgspec.defstruct(name, given, bases=(Value,), kw_only=True)


def described(
    event="Lit", fields=(), inner=(), inner_name="Lamp", wear="sound broken", card=(), pack=(), monsters="rat bat"
):
    lamp = made(inner_name, **{"wear": StrEnum("Wear", wear), "oil": (int, 3), **dict(inner)})
    lit = made(event, **{"who": str, "lamps": tuple[lamp, ...], "turns": (int, 0), **dict(fields)})
    cards = {"Scores": made("Scores", **{"name": str, **dict(card)})}
    brought = {"monsters": dict[str, made("Kind", **{"hd": int, **dict(pack)})]}
    return {"shapes": record.shapes({event: lit}, cards, brought), "ids": {"monsters": monsters.split()}}


@pytest.fixture
def saves(tmp_path):
    (tmp_path / "format-1").mkdir()
    record.write(tmp_path / "format-1", described())
    return tmp_path


def upgrading(name):
    return Migration({name: lambda fields: (name, fields)})


def renaming(kind, new):
    return Migration(renamed=(Renamed(kind, "bat", new, ("kind",)),))


@pytest.mark.parametrize(
    ("change", "fault", "mend"),
    [
        ({"event": "Kindled"}, "Lit has gone", upgrading("Lit")),
        ({"fields": {"who": None}}, "Lit.who has gone", upgrading("Lit")),
        ({"fields": {"who": int}}, "Lit.who was str, and is int", upgrading("Lit")),
        ({"fields": {"why": str}}, "Lit.why is new and has no default", upgrading("Lit")),
        ({"fields": {"turns": (int, 1)}}, "Lit.turns had the default 0, and has 1", upgrading("Lit")),
        ({"fields": {"turns": int}}, "Lit.turns had the default 0, and has none", upgrading("Lit")),
        ({"inner": {"oil": (float, 3)}}, "Lit > Lamp.oil was int, and is float", upgrading("Lit")),
        ({"inner": {"oil": None}, "inner_name": "Light"}, "Lit > Lamp.oil has gone", upgrading("Lit")),
        ({"wear": "sound ruined"}, "Lit > Lamp > Wear.broken has gone", upgrading("Lit")),
        ({"card": {"name": None}}, "Scores.name has gone", upgrading("Scores")),
        ({"pack": {"hd": str}}, "packs > Kind.hd was int", upgrading("GameSetUp")),
        ({"monsters": "rat owl"}, "the id bat has gone from monsters", renaming("monsters", "owl")),
    ],
)
def test_a_change_that_old_saves_would_not_survive_needs_its_own_migration(saves, change, fault, mend):
    now = described(**change)
    assert fault in (advice := what_breaks(saves, now, [])) and "Add a Migration" in advice
    for beside_the_point in (upgrading("Other"), renaming("monsters", "nothing"), renaming("spells", "rat")):
        assert fault in what_breaks(saves, now, [beside_the_point])
    assert not what_breaks(saves, now, [mend])
    assert "format-2 has no samples" in what_is_unrecorded(saves, now, [mend])


@pytest.mark.parametrize(
    "change",
    [
        {"fields": {"why": (str, "")}},
        {"fields": {"who": str | None}},
        {"inner": {"hooded": (bool, False)}},
        {"inner_name": "Light"},
        {"wear": "sound broken ruined"},
        {"monsters": "rat bat owl"},
    ],
)
def test_a_compatible_change_must_be_recorded(saves, change):
    assert not what_is_unrecorded(saves, described(), [])
    assert not what_breaks(saves, described(**change), [])
    assert "--add" in what_is_unrecorded(saves, described(**change), [])


def test_a_new_event_is_guarded_once_it_is_recorded(saves):
    now = described()
    now["shapes"]["events"]["Doused"] = {"who": "str"}
    assert not what_breaks(saves, now, []) and "--add" in what_is_unrecorded(saves, now, [])
    record.write(saves / "format-1", now)
    assert "Doused has gone" in what_breaks(saves, described(), [])


def test_a_migration_covers_nothing_that_changes_after_its_format_is_recorded(saves):
    (saves / "format-2").mkdir()
    record.write(saves / "format-2", second := described(fields={"who": int}))
    assert not what_breaks(saves, second, [upgrading("Lit")])
    assert "format 2 would" in what_breaks(saves, described(fields={"who": bool}), [upgrading("Lit")])


def test_the_games_own_steps_and_content_are_guarded(monkeypatch):
    content = installed_content()
    before, spell = record.describe(content), next(iter(content.spells))
    monkeypatch.setattr(steps, "Stroll", steps.Walk, raising=False)
    monkeypatch.delattr(steps, "Walk")
    parts_of.cache_clear()
    try:
        now = record.describe(with_tables(content, spells=dict(list(content.spells.items())[1:]), house_rules={}))
    finally:
        parts_of.cache_clear()
    faults = "\n".join(breaks(before, now, Migration()))
    assert set(before["shapes"]["events"]) == set(EVENTS)
    for fault in ("Asked > Step.Walk has gone", f"{spell} has gone from spells", f"tome-of-{spell} has", "house_rules"):
        assert fault in faults


def test_the_fingerprint_follows_a_change_at_any_depth():
    def of(wear="sound", oil=int):
        return fingerprint(made("State", lamps=dict[str, made("Lamp", wear=StrEnum("Wear", wear), oil=oil) | None]))

    assert of() == of() and len({of(), of(wear="sound broken"), of(oil=str), of(oil=None)}) == 4
