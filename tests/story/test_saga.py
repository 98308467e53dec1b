import re
from collections import Counter
from pathlib import Path
from shutil import copy

import pytest
from click.testing import CliRunner

from greenhack_tui.cli import main
from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.characters import HeroJoined
from greenhack_tui.events.encounters import BandMet, MeetingEnded
from greenhack_tui.events.harm import Died
from greenhack_tui.events.play import GameEnded
from greenhack_tui.events.plots import ActBegan, BondSold, InstalmentsMoved
from greenhack_tui.events.purchases import Purchased
from greenhack_tui.events.scenes import ChoiceMade, DebtChanged, FlagSet, RegardChanged, SceneBegan, StepReached
from greenhack_tui.events.threads import ThreadMoved, TraitGained
from greenhack_tui.game import Game
from greenhack_tui.model.deaths import MISADVENTURE, Death, Demise
from greenhack_tui.model.state import Ending
from greenhack_tui.model.story import Progress
from greenhack_tui.model.terms import Mode, Outcome
from greenhack_tui.model.values import evolve
from greenhack_tui.views.chronicle.sums import Haul, Repeats
from greenhack_tui.views.deeds import deed_in
from greenhack_tui.views.saga import naming, voice
from greenhack_tui.views.saga.episodes import Name, line
from greenhack_tui.views.saga.outline import in_markdown
from greenhack_tui.views.saga.telling import Teller
from tests.playing import state_of
from tests.story.games import lost_in_memory, rolled_up
from tests.story.test_chronicle import HOSTILE, MARKDOWN
from tests.tui.player import Player

SAMPLES = sorted((Path(__file__).parents[2] / "saves" / "format-1").glob("*.greenhack"))


def read(game):
    """What a reader sees of each block. The only markup allowed is the saga's own italics."""
    tokens = MARKDOWN.parse(in_markdown(game.saga()))
    assert {each.type.removesuffix("_open").removesuffix("_close") for each in tokens} <= {
        "heading",
        "paragraph",
        "inline",
    }
    blocks = [each.children for each in tokens if each.type == "inline"]
    assert {each.type for block in blocks for each in block} <= {"text", "em_open", "em_close"}
    return ["".join(each.content for each in block) for block in blocks]


def happen(game, *events, seen=True):
    table = game._fresh_table()
    for event in events:
        table.emit(event, seen=seen)
    game._store(table)


def scene(game, number, *results):
    hero = state_of(game).heroes[0].id
    return (
        SceneBegan(f"scene-{number}", f"Scene {number}"),
        StepReached(f"scene-{number}", "start", f"Stranger {number} stands in the road, wanting something.", "asks"),
        ChoiceMade(hero, f"scene-{number}/start/1", f"Show your papers to stranger {number}", "done", ""),
        *results,
    )


def test_a_label_that_begins_with_the_letters_of_a_name_is_still_an_order():
    game = rolled_up()
    game.do(game.legal("name")[0].id, {"name": "Wat"})
    assert [deed_in(game._table, each) for each in ("Water the cups", "Wat goes first")] == ["water the cups", ""]


def test_a_delve_is_short_and_has_chapters_its_people_and_no_sentence_twice():
    game = lost_in_memory()
    text, blocks = in_markdown(game.saga()), read(game)
    assert 100 < len(text.split()) < 500
    assert len(re.findall(r"(?m)^## [IVX]+\. \w", text)) >= 3
    assert all(name in text for name in game.view.names)
    assert state_of(game).debt.creditor.removeprefix("the ") in text
    assert max(Counter(each for block in blocks for each in naming.sentences(block)).values()) == 1


def test_the_dead_are_told_of_and_introduced_once():
    game = lost_in_memory()
    text = " ".join(read(game))
    for hero in state_of(game).characters.values():
        if not hero.hire:
            assert text.count(naming.character(game._table, hero.id).full) == 1
            assert text.count(hero.name) > 1
    assert "stone says" in text or "epitaph" in text


def test_a_long_campaign_keeps_to_its_length_and_spends_it_on_what_weighs_most():
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    for number in range(70):
        happen(game, *scene(game, number, DebtChanged(5000 if number == 61 else 600 + number, "more")))
    text = in_markdown(game.saga())
    assert 800 <= len(text.split()) <= 1500
    assert "We show our papers to stranger 61." in text
    assert "Stranger 0 " not in text


def test_acts_are_chapters_a_sequel_brings_its_cause_and_the_epilogues_come_last():
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    hero = state_of(game).heroes[0]
    favour = SceneBegan("marl-favour", "A cruel story")
    happen(game, favour, ChoiceMade(hero.id, "marl-favour/start/1", "Say that you will find him", "done", ""))
    happen(game, ActBegan(2, "Half Mourning", "Questions are being asked."))
    happen(
        game, SceneBegan("marl-sailor", "The man who rowed"), StepReached("marl-sailor", "start", "He rowed.", "tells")
    )
    epilogue = f"{hero.name} keeps bees."
    happen(game, GameEnded(Ending(Outcome.WON, (), "x", "Ashes", "It burns.", ((hero.name, epilogue),))))
    blocks = read(game)
    assert [each.partition(". ")[2] for each in blocks if re.match(r"[IV]+\. ", each)][-2:] == [
        "Half Mourning",
        "Ashes",
    ]
    text = " ".join(blocks)
    assert text.index("We say that we will find him.") < text.lower().index("he rowed.")
    assert blocks[-1] == epilogue
    assert blocks[blocks.index(next(each for each in blocks if each.endswith(". Ashes"))) + 1].endswith("It burns.")
    assert epilogue in game.chronicle()


def test_a_plot_that_begins_with_the_sale_of_the_bond_is_told_from_there():
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    happen(game, BondSold("the Dowager"), ActBegan(1, "New Hands", "The Dowager collects bonds."))
    text = in_markdown(game.saga())
    assert text.index("passed to the Dowager") < text.index("The Dowager collects bonds.")


def test_purchases_are_summed_in_one_sentence():
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    for key, silver in (("hall", 300), ("library", 800), ("tollkeeper", 900)):
        happen(game, Purchased(key, "", silver, 1, "bought"))
    assert re.search(r"2,000 silver[^.]* a hall, a library and a weapon called Tollkeeper", " ".join(read(game)))


def played(game, key, number=0, *results, owner=""):
    """The events of an installed scene, and of its choice with that number, if any."""
    written, hero = game.content.scenes[key], state_of(game).heroes[0]
    text = written.text.replace("{hero}", hero.name)
    events = [SceneBegan(key, written.name, owner), StepReached(owner or key, "start", text, "asks")]
    if number:
        events.append(
            ChoiceMade(hero.id, f"{owner or key}/start/{number}", written.choices[number - 1].label, "done", "")
        )
    return (*events, *results)


def test_the_climax_brings_the_choices_that_it_rests_on_however_little_they_weigh():
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    happen(game, *played(game, "marl-captain", 1, FlagSet("bond-proof", 1), owner="person.captain-marl"))
    happen(game, *played(game, "marl-anniversary", 2, FlagSet("bond-proof", 2)))
    ending = GameEnded(Ending(Outcome.WON, (), "x", "Cake", "He asks for cake."))
    happen(game, *played(game, "marl-at-home", 3, ending, owner="person.widow-marl"))
    text = " ".join(read(game))
    assert "It was to be six months" in text and "receives us in forty yards of crape" in text
    assert "to tell him that the passage is for one and to follow the mutton. We can prove that" in text


@pytest.mark.parametrize("settled", [False, True])
def test_a_want_is_told_whole_and_in_one_piece_or_not_at_all(settled):
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    hero, key = state_of(game).heroes[0].id, "want-fencing-master"
    happen(game, ThreadMoved(key, Progress(0, 1, {"hero": hero})), *played(game, f"{key}-heard"))
    happen(game, *scene(game, 1, DebtChanged(900, "more")))
    happen(game, *played(game, f"{key}-tried", 1))
    if settled:
        happen(game, *played(game, f"{key}-settled", 1, TraitGained(hero, "quick-hand", "")))
    text = " ".join(read(game))
    order = ["A handbill", "grown a moustache", "Quick hand", "Stranger 1"]
    assert re.findall("|".join(order), text) == (order if settled else order[-1:])


def test_what_comes_of_a_choice_takes_one_sentence():
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    results = RegardChanged("edwin-quill", "Edwin Quill", 1, "better"), DebtChanged(400, "less")
    happen(game, *scene(game, 1, *results, InstalmentsMoved(5, "sooner")))
    told = next(each for each in read(game) if "Stranger 1" in each)
    assert re.search(r"to stranger 1\. That [^.]*400 silver off[^.]*, but [^.]*five days\.$", told)


@pytest.mark.parametrize(
    ("text", "ours"),
    [
        (
            'She sees you. "You are late," she says, to your face.',
            'She sees us. "You are late," she says, to our face.',
        ),
        ("You ask what you owe, and he tells you.", "We ask what we owe, and he tells us."),
        ("By morning you are lost, and so are you all.", "By morning we are lost, and so are we all."),
        ("She lets you have it before you go.", "She lets us have it before we go."),
        ("Two of you can see the way you came.", "Two of us can see the way we came."),
        ("He gets there before you.", "He gets there before us."),
        ("You Too helps you help yourselves.", "You Too helps us help ourselves."),
    ],
)
def test_words_to_the_party_become_its_own_but_speeches_and_names_stay(text, ours):
    assert voice.as_ours(text, ["You Too"]) == ours


@pytest.mark.parametrize(
    ("deed", "does"),
    [("carry it", "carries it"), ("go in", "goes in"), ("be overcome", "is overcome"), ("stop, and look", "")],
)
def test_a_deed_with_one_verb_can_be_one_heros(deed, does):
    assert voice.done_by_one(deed) == does


def test_the_chronicle_tells_of_a_band_once_and_introduces_a_newcomer():
    game = Game.open(None, "a", quick=True)
    state, doing = state_of(game), next(iter(game.content.doings))
    foe = next(each for each in state.level.monsters.values() if not each.person)
    for _ in range(40):
        happen(game, BandMet(foe.band, (foe.id,), 30, (), doing), MeetingEnded("backed-off", foe.band))
    happen(game, HeroJoined(evolve(state.heroes[0], id="new", name="Zed", background="lamplighter")))
    text = game.chronicle()
    assert text.count(game.content.monsters[foe.kind].one) == 2
    assert "again, 39 times" in text
    assert "Zed the lamplighter joined them. Zed lit one street rather too well." in text


def test_it_tells_only_what_was_seen():
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    (one, first), (other, second) = list(game.content.people.items())[:2]
    happen(game, *scene(game, 1, RegardChanged(one, first.name, -3, "worse")))
    happen(game, *scene(game, 2, RegardChanged(other, second.name, -3, "worse")), seen=False)
    text = in_markdown(game.saga())
    assert "Stranger 1" in text and naming.person(game._table, one).full in text
    assert "Stranger 2" not in text and naming.person(game._table, other).short not in text
    assert "is still owed" in text


@pytest.mark.parametrize("text", HOSTILE)
def test_names_seeds_and_notes_stay_text(text):
    game = rolled_up(seed=text)
    game.do(game.legal("name")[0].id, {"name": text})
    game.do("note", {"text": text})
    assert " ".join(read(game)).count(text) == 3


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_released_save_is_exported(sample, tmp_path):
    result = CliRunner().invoke(main, ["export", str(copy(sample, tmp_path)), "--format", "saga"])
    assert result.exit_code == 0
    assert result.output.startswith("# ") and "\n## II. " in result.output
    assert "bug" not in result.output


def test_the_ending_screen_offers_it(tmp_path):
    player = Player(tmp_path, lost_in_memory(), (80, 24))
    assert "The saga" in player.text
    assert "A Greenhack delve, seed lost-" in player.press("s").text


def test_a_teller_uses_each_wording_before_any_again_and_never_repeats_a_sentence():
    teller, ada = (
        Teller({"fell": ("{who} fell.", "Down went {who}.")}, "", {}, dated=False),
        Name("a", "Ada Long", "Ada"),
    )
    said = [teller.say(line("fell", who=ada)) for _ in range(4)]
    assert "Ada Long" in said[0]
    assert set(said[1:]) == {"Ada fell.", "Down went Ada.", ""}


def test_every_key_that_the_code_names_has_wordings():
    source = "".join(each.read_text() for each in Path(naming.__file__).parent.glob("*.py"))
    keys = set(re.findall(r'\b[lL]ine\("([\w-]+)"', source))
    assert len(keys) > 30
    assert keys <= installed_content().saga.keys()


@pytest.mark.parametrize(
    ("label", "deed"),
    [
        ("Show your papers", "show their papers"),
        ("Say that you are lost", "say that they are lost"),
        ("Sign", "sign"),
        ("Stop, and dry everything", "stop, and dry everything"),
        ("Nobody, for a price", ""),
        ("Unconditional", ""),
        ("The left door", ""),
        ("Light is overrated", ""),
        ('"Who goes there?"', ""),
    ],
)
def test_only_an_order_is_retold_as_a_deed(label, deed):
    assert deed_in(rolled_up()._table, label) == deed


@pytest.mark.parametrize("stored", [False, True])
def test_no_one_is_killed_by_a_feature(stored):
    game = Game.open(None, "a", quick=True)
    hero, death = state_of(game).heroes[0], Death(Demise.KILLED, MISADVENTURE, 1, 1)
    old = Died(hero.id, "killed by the bundle on the slime on level 1")
    happen(game, old if stored else Died(hero.id, death.fate(), death))
    chronicle = game.chronicle()
    assert f"That was the death of {hero.name}." in chronicle
    assert "Killed by misadventure on level 1" in chronicle
    assert "slime" not in chronicle + in_markdown(game.saga()) + " ".join(game.view.epitaph(hero.id))


def test_the_chronicle_sums_loot_and_repeats():
    haul = Haul([(40, "the idol"), (45, "the idol"), (90, "the cup")], ["the tome"])
    assert list(haul.told(0)) == ["They came away with the tome and 3 treasures worth 175 s, the best of them the cup."]
    assert list(Repeats(Counter({"a bailiff": 39})).told()) == [
        "Along the way they met a bailiff again, 39 times, and did not fight."
    ]
