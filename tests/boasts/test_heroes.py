"""Backgrounds, the draw of feats, what daring is worth, and scars."""

import pytest

from greenhack_tui.events.boasts import BoastKept, BoastLost, Scarred
from greenhack_tui.front.boast_terms import told
from greenhack_tui.front.portrait import portrait
from greenhack_tui.model.content.boasts import Quarry
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.boasts import boasting, feat_draw
from greenhack_tui.referee.scenes import roles
from greenhack_tui.rules import harm
from greenhack_tui.rules.party import backgrounds, characters
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table import checks
from greenhack_tui.table.table import Table
from greenhack_tui.views.epitaphs import LONGEST, ROWS, epitaph, rows
from tests.boasts.test_boasts import PUZZLES, keep, rested, run_out
from tests.scenario import duel, hero, run
from tests.underground import CONTENT


def rolled(seed, heroes=4):
    table = Table(evolve(rested().state, seed=seed, characters={}, order=()), CONTENT)
    for _ in range(heroes):
        characters.roll_hero(table)
    return table


def feats_on_offer(scene):
    return [each for each in scene.offer(PUZZLES).params["bonus"].options if each in CONTENT.feats]


def test_each_background_has_a_keepsake_and_a_measure_of_its_own():
    every = CONTENT.backgrounds.values()
    keepsakes = {evolve(CONTENT.keepsakes[each.keepsake], name="", text="") for each in every}
    assert len(keepsakes) == len({CONTENT.boasts[each.deed].measure for each in every}) == len(every) == 24
    assert not any(each.price for each in keepsakes)
    assert all(CONTENT.boasts[each.deed].quarry is Quarry.WANT for each in every)


@pytest.mark.parametrize("seed", "abc")
def test_no_two_in_a_party_are_alike_and_each_has_their_keepsake(seed):
    party = rolled(seed).party
    assert len({each.background for each in party}) == 4
    assert all([item.kind for item in each.pack] == [CONTENT.backgrounds[each.background].keepsake] for each in party)


def test_a_background_moves_no_die(monkeypatch):
    dealt = rolled("dice")
    monkeypatch.setattr(backgrounds, "dealt_to", lambda table, hero: hero)
    plain = rolled("dice")
    assert dealt.state.rolls == plain.state.rolls
    assert [evolve(each, background="", pack=evolve(each.pack, stowed=())) for each in dealt.party] == plain.party


def test_the_portrait_tells_the_background():
    game = rested(hero("Ada", background="fool")).game
    assert portrait(game, game.view.heroes[0]).background.endswith("audience. Keepsake: bladder on a stick.")


def test_scenes_ask_for_a_background_and_a_met_want_and_cast_by_them():
    scene = rested(hero("Ada"), hero("Bo", background="fool"))
    assert needs.hold(scene.table, "background:fool, not background:barber, not fulfilled:any, not scar:any")
    assert roles._player(scene.table, "background:fool", []) == "bo"
    assert needs.hold(scene.set("bo", want_met=True).table, "fulfilled:fool, fulfilled:any, not fulfilled:barber")


def test_only_three_feats_can_be_had_and_the_refusal_names_them():
    scene = rested()
    drawn = feats_on_offer(scene)
    assert len(drawn) == 3
    with pytest.raises(Refusal, match=drawn[0]):
        scene.do(PUZZLES, {"bonus": next(each for each in CONTENT.feats if each not in drawn)})


def test_failing_renaming_and_rolling_dice_draw_the_same_three():
    scene = rested(hero("Ada", background="fool"))
    drawn = feats_on_offer(scene)
    scene.do(PUZZLES, {"bonus": drawn[0], "deadline": "hours"})
    assert feat_draw.drawn(scene.table, scene["ada"]) == drawn
    run_out(scene.set("ada", boast=evolve(scene["ada"].boast, attempted=True)))
    assert scene.happened(BoastLost)
    assert feats_on_offer(scene.set("ada", name="Zed", level=2).change(rolls=999)) == drawn


@pytest.mark.parametrize("feat", CONTENT.feats)
def test_two_of_the_three_combine_with_a_kept_feat_and_say_so(feat):
    scene = rested(hero("Ada", feats=(feat,)))
    texts = [told(CONTENT, "bonus", each, scene.game.view.renown("ada"))[1] for each in feats_on_offer(scene)]
    assert sum(text.endswith(f"Combines with {CONTENT.feats[feat].name}.") for text in texts) >= 2


def test_a_harder_boast_wins_more_than_it_risks():
    easy, hard = rested(), rested()
    easy.do(PUZZLES, {"bonus": "SOUL", "handicap": "none", "deadline": "delve"})
    assert "more for daring" in hard.offer(PUZZLES).verdict(handicap="none", deadline="hours", bonus="SOUL", god="none")
    hard.do(PUZZLES, {"bonus": "SOUL", "handicap": "none", "deadline": "hours"})
    made = hard["ada"].boast
    assert (easy["ada"].boast.premium, made.premium) == (0, made.stake * 30 // 100)
    assert boasting.penalty(evolve(made, attempted=True)) == made.stake
    keep(hard)
    assert hard.happened(BoastKept)[0].silver == made.stake + made.premium


@pytest.mark.parametrize(
    ("face", "background", "scars"), [(10, "fool", 1), (12, "fool", 1), (13, "fool", 0), (10, "", 0)]
)
def test_a_narrow_pass_at_deaths_door_leaves_a_scar(face, background, scars):
    scene = run(duel(background=background), harm.face_deaths_door, "ada", 0, "a test", deaths_door=face)
    assert len(scene["ada"].scars) == len(scene.happened(Scarred)) == scars


def test_scars_differ_and_stop_at_three():
    scene = duel(background="fool")
    for _ in range(5):
        edge = harm.deaths_door(scene.table, "ada", 0).edge
        run(scene, harm.face_deaths_door, "ada", 0, "a test", deaths_door=[10, 10] if edge else 10)
    assert len(set(scene["ada"].scars)) == len(scene["ada"].scars) == 3


@pytest.mark.parametrize("key", CONTENT.scars)
def test_a_scar_costs_and_gives_and_is_cut_on_the_stone(key):
    scar, scene = CONTENT.scars[key], duel(scars=(key,), fate="killed by a test on level 1")
    edges = {each.edge for each in scar.modifiers}
    assert -1 in edges and (1 in edges or scar.perks)
    assert epitaph(scene.table, "ada") == scar.epitaph
    assert len(scar.epitaph) <= LONGEST and len(rows(scar.epitaph)) <= ROWS


def test_a_scar_changes_rolls():
    table = duel(scars=("whisper",)).table
    assert [checks.test(table, "ada", Attribute.SOUL, 12, why).edge for why in ("command", "negotiate")] == [-1, 1]


def test_no_keepsake_has_the_id_of_another_item():
    others = (CONTENT.wares, CONTENT.treasures, CONTENT.artifacts, CONTENT.potions, CONTENT.conjured, CONTENT.keys)
    assert not [key for key in CONTENT.keepsakes if any(key in table for table in others)]
