"""Whose decision a scene is."""

import json
import re
import tomllib

import pytest

from greenhack_tui.events.scenes import SceneScheduled
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.story import Due
from greenhack_tui.model.terms import Situation
from greenhack_tui.seating import deciding
from greenhack_tui.seating.seats import Seats
from greenhack_tui.store.table_card import Member, TableCard
from tests.scenario import hero
from tests.scenes.staging import begun, staged, with_feature

SCENE = """
[scenes.stranger]
name = "A stranger"
text = "Someone is in the way."
cast = {cast}
choices = [
    {{ id = "nod", label = "Nod" }},
    {{ id = "strike", label = "Strike", then = {{ band = ["giant-rat"], fight = true }} }},
    {{ id = "dare", label = "Dare", test = "SOUL", otherwise = {{ band = ["giant-rat"], fight = true }} }},
    {{ id = "joke", label = "Joke", test = "SOUL", otherwise.alarm = 1 }},
    {{ id = "leave", label = "Go up", then.surface = true }},
]
"""


def at_a_table(cast):
    """The front hero is the first player's and the other the second's. A third player leads."""
    play = begun(staged(SCENE.format(cast=cast), B=hero("Bo", skills=("stealth",))), "stranger")
    front, back = (each.id for each in play.game.view.heroes)
    card = TableCard("", (Member("first", heroes=(front,)), Member("second", heroes=(back,)), Member("third")), "third")
    return play, Seats(card, card.players)


@pytest.mark.parametrize(("cast", "player"), [("{}", "third"), ('{ hero = "skill:stealth" }', "second")])
def test_a_scene_goes_to_the_owner_of_the_hero_who_is_cast_or_else_to_the_leader(cast, player):
    play, seats = at_a_table(cast)
    view = play.game.view
    assert seats.mover(view) == deciding.decider(seats, view, play.offer("answer nod"), {}, "first") == player


def test_everyone_is_asked_before_a_choice_that_starts_or_risks_a_fight_or_leaves_the_dungeon():
    play, seats = at_a_table("{}")
    asked = [
        each.variant for each in play.game.legal("answer") if deciding.commits_everyone(seats, play.game.view, each, {})
    ]
    assert asked == ["strike", "dare", "leave"]


def at_the_stranger(table_of):
    table = table_of(setup=Setup(brought=json.dumps(tomllib.loads(SCENE.format(cast="{}")))))
    table.seat("Ann", "Bob")
    table.play_until(Situation.EXPLORING)
    table.game._play(lambda rules: rules.emit(SceneScheduled(Due("stranger", rules.state.clock))))
    table.restart()
    table.seat("Ann", "Bob")
    return table


def test_those_who_are_asked_about_a_choice_are_shown_what_it_risks(table_of):
    table = at_the_stranger(table_of)
    (voter,) = table.others(table.mover)
    assert "On a failure" not in voter.text
    table.mover.take("answer dare")
    assert re.search(r"proposes: Dare.*On a failure: .*fight.* agree", " ".join(voter.text.split()))


def test_escape_opens_the_menu_for_one_who_cannot_walk_away_from_a_scene(table_of):
    table = at_the_stranger(table_of)
    (waiting,) = table.others(table.mover)
    assert "Esc leave" in table.mover.text
    assert "Carry on" in waiting.press("escape").text


POND = """
[features.pond]
name = "pond"
glyph = "~"
text = "A carp wears a chain."
approaches = [
    { label = "Wait" },
    { label = "Bleed", hurts = "d4" },
    { label = "Grab", save = "warding", condition = "cursed" },
    { label = "Wade", save = "physique", hurts = "d4", everyone = true },
]
"""


@pytest.mark.parametrize(("leader", "asked"), [("ann", []), ("bob", ["Bleed", "Grab"])])
def test_everyone_is_asked_before_the_leader_hurts_or_risks_a_friends_hero(leader, asked):
    game = with_feature(staged(POND), "pond", (3, 1)).game
    card = TableCard("", (Member("ann", heroes=tuple(each.id for each in game.view.heroes)), Member("bob")), leader)
    seats, offers = Seats(card, card.players), game.legal("approach")
    assert [each.label for each in offers if deciding.commits_everyone(seats, game.view, each, {})] == asked
    assert re.match(r"Ada would do it\. .*d4 damage", deciding.stakes(game.view, offers[1]))
