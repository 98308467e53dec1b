"""docs/content.md has every field, and each of its examples passes the check and can be played."""

import re
from itertools import accumulate
from typing import get_args

import pytest

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.content_packs.condition_checks import PLACES, SORTS
from greenhack_tui.content_packs.headings import CHANGED_ONLY, OPEN
from greenhack_tui.game import Game
from greenhack_tui.model.content import TABLE_TYPES
from greenhack_tui.model.content.adventure import Adventure
from greenhack_tui.model.content.scenes import Choice, Moment
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Outcome
from greenhack_tui.model.values import fields, is_value
from tests.content_packs.brought import adventure, pack
from tests.content_packs.guide import CELLAR, CROWN, GUIDE, SECTIONS, examples_in

DOCUMENTED_UNDER = {
    "Adventure reference": "Adventure",
    "The map": "Floor KeyedRoom KeyedCorridor",
    "A given party": "GivenHero",
    "A scene": "Scene SceneStep",
    "A choice": "Choice",
    "Effects": "Effects",
    "People": "Person",
    "Jobs": "JobKind Stop",
    "Keys and locks": "Lock",
    "Endings": "EndingKind",
    "Plots": "Plot Act Note DrawnDungeon EpiloguePart EpilogueLine",
    "Threads": "Thread ThreadStage TownChange Trait",
    "Purchases": "Purchase Refit",
    "Monsters": "MonsterKind",
    "Telegraphs": "Telegraph",
    "Items": "ItemKind Weapon Light Use Bane",
    "Exceptions to the rules": "Modifier Trick Feat Reflex Background ConditionKind",
    "Magic": "Spell Working",
    "Dungeons": "RoomKind FeatureKind Approach TrapKind Theme Masonry PlaceRules",
    "Masters and twists": "Master Rumours Twist",
    "The world": "Faction Language HirelingKind Delve Stocking Ground Meet",
}
NOT_A_PACKS = {"Delve.wishes", "Ground.litter", "Ground.eased_by"}
SCENE_PARTS = examples_in(SECTIONS["Scenes"])
ADDITIONS = [*accumulate(SCENE_PARTS), *examples_in(SECTIONS["A given party"])]
PACKS = [text for text in examples_in(GUIDE) if text not in (CELLAR, CROWN, *SCENE_PARTS, *ADDITIONS)]


def fields_within(kind):
    if not (isinstance(kind, type) and is_value(kind)) or kind is Dice:
        for each in get_args(kind):
            yield from fields_within(each)
        return
    for field in fields(kind).values():
        if f"{kind.__name__}.{field.name}" not in NOT_A_PACKS:
            is_inherited = issubclass(kind, Choice) and field.name in fields(Choice)
            yield "Choice" if is_inherited else kind.__name__, field.name
            yield from fields_within(field.type)


def words_in(heading):
    """The words in a section's code, whether in a line or in a block."""
    return set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", SECTIONS[heading]))))


def test_every_field_is_documented_in_its_section():
    kinds = [Adventure, *(TABLE_TYPES[kind] for kind in (*OPEN, *CHANGED_ONLY))]
    words = {kind: words_in(heading) for heading, kinds in DOCUMENTED_UNDER.items() for kind in kinds.split()}
    found = {each for kind in kinds for each in fields_within(kind)}
    assert sorted(f"{kind}.{name}" for kind, name in found if name not in words.get(kind, ())) == []


def test_every_condition_place_and_moment_is_documented():
    assert {*SORTS, *PLACES} - words_in("Conditions") == set()
    assert set(Moment) - words_in("A scene") == set()


def play(brought, labels=(), most=60):
    """Takes each of these offers in turn as it comes up, and otherwise lets a bot play."""
    game, bot, labels = Game.open(None, "1", quick=True, setup=Setup(brought)), BOTS["careful"]("1"), list(labels)
    for _ in range(most):
        if game.view.ending:
            break
        wanted = next((each for each in game.legal() if each.label in labels[:1]), None)
        labels = labels[1:] if wanted else labels
        game.do((wanted or bot.choose(game)).id)
    assert labels == []
    return game


@pytest.mark.parametrize("text", PACKS)
def test_each_pack_is_sound_and_is_played(tmp_path, text):
    assert play(pack(tmp_path, text), most=10).chronicle()


@pytest.mark.parametrize("addition", ["", *ADDITIONS])
def test_the_cellar_is_sound_and_is_played_after_each_addition(tmp_path, addition):
    labels = ["Leave it be"] if "[scenes.cask]" in addition else []
    assert play(adventure(tmp_path, CELLAR + addition), labels, most=15).chronicle()


def test_the_cask_repays_the_right_answer(tmp_path):
    game = play(adventure(tmp_path, CELLAR + "".join(SCENE_PARTS)), ["Knock", "A bottle"], most=200)
    assert "coughs up a cup" in str(game.tell(game.recent(game.seq)))


def test_the_whole_adventure_is_played_to_its_ending(tmp_path):
    labels = ["Ask about the door", "Thank him", "Ask for the key", "Unlock it with the bone key", "A debt", "A hole"]
    game = play(adventure(tmp_path, CROWN), labels, most=300)
    assert game.view.ending.outcome is Outcome.WON
    assert "They ring the bell until it cracks." in game.chronicle()
