"""Every choice says what comes of it, and what is said of a foe or a roll fits it."""

import re

import pytest

from greenhack_tui.actions.scenes import stakes
from greenhack_tui.model.content.scenes import START, Choice, Effects
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.table import checks
from tests.campaign.coast import CONTENT, traveller
from tests.campaign.test_towns import in_town
from tests.dungeon.test_alarm import Response, halls, step_at
from tests.encounters.test_talk import MOTIVES, met, talker
from tests.plain.typist import play, typing
from tests.scenario import Scene, foe, hero

UNTOLD = {"set": (), "clear": (), "count": {}, "drop": (), "later": "", "after_turns": 0, "after_days": 0, "go": ""}


def test_no_installed_choice_whose_effects_go_unnoticed_is_silent():
    table, checked = in_town().table, 0
    for key, scene in CONTENT.scenes.items():
        for choice in (each for step in (START, *scene.steps) for each in scene.step(step).choices):
            if not (choice.hidden or choice.detail) and evolve(choice.then, **UNTOLD) == Effects():
                said = stakes.stakes(table, evolve(choice, otherwise=Effects()), Playing(key, START), [])
                assert said.startswith(("Then: ", "The price: ")), (key, choice.label)
                checked += 1
    assert checked > 400


@pytest.mark.parametrize(
    ("scene", "choice", "rolled", "said"),
    [
        ("reprieve", Choice(label="Spit", then=Effects(fight=True)), False, ""),
        ("reprieve", Choice(label="Wave"), False, "nothing changes, and the chance is gone"),
        ("call-tarn", Choice(label="Wave"), False, "nothing changes, and you can come back"),
        ("reprieve", Choice(label="Pay", silver=20, hours=2), False, "it costs only 20 s and 2 hours"),
        ("reprieve", Choice(label="Jump", condition="lamed"), False, ""),
        ("reprieve", Choice(label="Jump", condition="lamed"), True, "it costs nothing"),
        (
            "reprieve",
            Choice(label="Nod", then=Effects(set=("x",))),
            False,
            "it costs nothing, though more may come of it",
        ),
        (
            "sea-iron",
            Choice(label="Ask", then=Effects(go="drag")),
            False,
            'you choose from "Drag for it after all" and "Give it up"',
        ),
    ],
)
def test_a_choice_with_no_effect_to_be_noticed_says_what_it_costs_or_what_is_asked_next(scene, choice, rolled, said):
    assert stakes.quiet_outcome(in_town().table, choice, Playing(scene, START), rolled=rolled) == said


def test_the_warnings_of_what_people_fight_as_have_no_pronouns():
    kinds = {CONTENT.monsters[each.monster].name: CONTENT.monsters[each.monster] for each in CONTENT.people.values()}
    warnings = [each.warning for kind in kinds.values() for each in kind.telegraphs]
    assert warnings and not [each for each in warnings if re.search(r"\b(his|her|its)\b", each)]


def test_a_skill_says_why_it_helps():
    table = in_town("counting-town", evolve(traveller(), skills=("horsemanship",))).table
    check = checks.test(table, "ada", "SOUL", 13, "approach", tags=["hail-beast"])
    assert str(check).endswith("Advantage (Horsemanship: a way with beasts)")


def test_a_bane_in_hand_is_refused_with_a_reason_while_its_foe_is_out_of_sight():
    plan = """
        #######
        #A.#.g#
        #..#..#
        #.....#
        #######
    """
    scene = Scene(plan, A=hero("Ada", hands=["tin-whistle"]), g=foe("dune-worm")).fight()
    (offer,) = scene.game.offers("use")
    assert offer.refusal.startswith("You cannot see where the dune worm is.")


@pytest.mark.parametrize(
    ("mood", "said"),
    [(Mood.INDIFFERENT, "warm by two steps"), (Mood.WARM, "warm by a step"), (Mood.FRIENDLY, "are friendly already")],
)
def test_a_gift_is_said_to_warm_them_no_more_than_it_can(mood, said):
    scene = met(ada=talker(stowed=["ration-officer"]), mood=mood, understood=True, **MOTIVES)
    assert scene.offer("gift").detail == f"They {said}."


def test_line_mode_names_the_patrols_room_once_when_it_appears(home):
    scene = halls(step_at(Response.PATROL) - 1)
    said = play(home, scene.game, typing("=Rest"))
    assert said.count("You can hear the patrol") == 1 and "The patrol is heard" not in said
