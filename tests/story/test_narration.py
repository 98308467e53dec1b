from itertools import groupby, pairwise

import pytest

from greenhack_tui.bots.careful import CarefulBot
from greenhack_tui.events.combat import Attacked, Routed
from greenhack_tui.events.harm import CameRound, ClungOn, ConditionEnded, Hurt, Slain
from greenhack_tui.events.inventory import ItemTaken, ItemUsedUp
from greenhack_tui.events.play import Record, Rolled
from greenhack_tui.game import Game
from greenhack_tui.model.dice import D6, D20, Dice
from greenhack_tui.model.items import Item, Wear
from greenhack_tui.model.steps import Style
from greenhack_tui.views.dice_text import dice_text
from greenhack_tui.views.narration import narrate
from tests.scenario import Scene, foe, hero


def told(*events, rules=(), fixed=True):
    """Unless `fixed` is off, each line has only its first variant."""
    rats = {mark: foe("giant-rat", number=number) for number, mark in enumerate("ghi", 1)}
    table = Scene("######\n#Aghi#\n######", A=hero("Ada"), rules=rules, **rats).table
    lines = {key: type(line)(line.say[:1], line.tone, line.joins) for key, line in table.content.lines.items()}
    records = [Record(number * 60, 1, True, event) for number, event in enumerate(events)]
    return [str(message) for message in narrate(table, records, lines if fixed else None)]


def d20(why, face, who="ada"):
    return Rolled(why, D20, (face,), face, success=face >= 12, who=who, target=12)


def bite(who, face):
    return Attacked(who, "ada", Style.MELEE, "bites at"), d20("dodge", face)


def hit(verb, damage, *between):
    rolled = Rolled("damage", D6, (damage,), damage)
    return Attacked("ada", "g", Style.MELEE, verb), d20("attack", 15), *between, rolled, Hurt("g", damage)


def test_the_end_of_a_condition_may_have_a_line_of_its_own():
    assert told(ConditionEnded("g", "prone")) == ["Giant rat 1 is no longer prone."]
    assert told(ConditionEnded("g", "opening")) == []


def test_foes_that_do_the_same_share_a_message_and_keep_their_dice():
    assert told(*bite("g", 13), *bite("g", 14), *bite("h", 15)) == [
        "Giant rat 1 bites at Ada: dodged (d20 13 vs 12). Again: dodged (d20 14 vs 12). "
        "Then giant rat 2: dodged (d20 15 vs 12)."
    ]
    assert told(d20("resist", 3), d20("resist", 4, "g")) == [
        "Ada and giant rat 1 fail the Save (d20 3 vs 12; d20 4 vs 12)."
    ]
    assert told(*(Routed(who, "fled") for who in "ghi")) == ["Giant rat 1, giant rat 2 and giant rat 3 are gone."]


def test_no_one_is_listed_twice():
    assert told(d20("resist", 3), d20("resist", 4)) == [f"Ada fails the Save (d20 {face} vs 12)." for face in (3, 4)]


def test_what_one_hero_takes_is_one_sentence():
    taken = (ItemTaken("ada", Item(kind, kind)) for kind in ("torch", "mace", "sling"))
    assert told(*taken) == ["Ada takes the torch, the mace and the sling."]


@pytest.mark.parametrize(
    ("verb", "damage", "words"),
    [("cuts at", 1, "a nick"), ("cuts at", 6, "a gash"), ("slings at", 4, "a thump"), ("wafts at", 6, "a hard hit")],
)
def test_a_blow_reads_by_its_weapon_and_its_weight(verb, damage, words):
    assert told(*hit(verb, damage)) == [
        f"Ada {verb} giant rat 1: {words} (d20 15 vs 12). {damage} damage (d6 {damage})."
    ]


def test_damage_stays_with_its_blow_when_the_last_stone_goes():
    blow, stones = told(*hit("slings at", 4, ItemUsedUp("ada", Item("stones", "stones"), "ammo")), Slain("g"))
    assert blow.endswith("4 damage (d6 4). It falls.")
    assert stones == "Ada has used up the sling stones."


@pytest.mark.parametrize("stock", [1, 6])
def test_a_test_is_told_with_its_own_die_past_a_tools_stock_die(stock):
    ada = hero("Ada", stowed=[Item("spear", "spear", wear=Wear.BROKEN), "iron-nails"])
    scene = Scene("###\n#A#\n###", A=ada, rules=["stock-dice"])
    scene.do("mend spear", mend=[3, 2], stock=[stock, 6])
    assert "(d20 3/2 vs 12)." in " ".join(map(str, scene.game.tell(scene.game.recent(20))))


def test_a_variant_is_not_used_twice_running():
    dodges = told(*(event for _ in range(4) for event in bite("g", 13)), fixed=False)[0].split(". Again: ")
    assert len(dodges) == 4
    assert all(one.rpartition(": ")[2] != other for one, other in pairwise(dodges))


def test_kept_dice_are_spelled_out():
    assert dice_text(Rolled("reaction", Dice(3, 6, keep=2), (6, 1, 4), 9, bonus=-1)) == "best 2 of 3d6: 6,1,4 -1"


def test_wounds_are_not_told_as_hp():
    events = ClungOn("ada"), CameRound("ada", (1, 1))
    assert all("1 HP" in each for each in told(*events))
    assert all("one Wound" in each and "HP" not in each for each in told(*events, rules=["wounds"]))


def test_a_log_reads_the_same_by_the_action_as_all_at_once():
    game, bot = Game.open(None, "told", quick=True), CarefulBot("told")
    for _ in range(40):
        offer = bot.choose(game)
        game.do(offer.id, {name: param.default for name, param in offer.params.items() if param.options})
    records = game.recent(game.seq)
    singly = [each for _, group in groupby(records, lambda record: record.action) for each in game.tell(list(group))]
    assert len(singly) > 40 and singly == game.tell(records)
