"""One Page Dungeon exports: what is kept of their maps, and what their notes become. The files are written here."""

import json
import random

import pytest

from greenhack_tui.content_packs.loading import content_with
from greenhack_tui.game import Game
from greenhack_tui.model.drawing import reachable
from greenhack_tui.model.places import DoorState, Tile
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Situation
from tests.content_packs.brought import adventure, ending, levels
from tests.playing import state_of

OPEN, WAY_OUT, GATE, SECRET, STAIRS_DOWN, STEPS = 0, 3, 5, 6, 8, 9
EAST = {"x": 1, "y": 0}


def export(*notes, door=OPEN, far=(), rects=(), doors=(), **changes):
    """Two rooms with a door between. `notes` are in the first, where the party starts, and `far` in the second."""
    cells = [(-1, 0, WAY_OUT), (5, 0, door), *doors]
    placed = [*((text, 2.5) for text in notes), *((text, 8.5) for text in far)]
    return {
        "title": "Test",
        "rects": [
            {"x": 0, "y": -2, "w": 5, "h": 5},
            {"x": 6, "y": -2, "w": 5, "h": 5},
            *({"x": x, "y": y, "w": 1, "h": 1} for x, y, _ in cells),
            *rects,
        ],
        "doors": [{"x": x, "y": y, "dir": EAST, "type": kind} for x, y, kind in cells],
        "notes": [{"text": text, "pos": {"x": x, "y": 0.5}} for text, x in placed],
        **changes,
    }


@pytest.fixture
def bring(tmp_path):
    def bring(*notes, **changes):
        return adventure(tmp_path, json.dumps(export(*notes, **changes)), "a.json")

    return bring


def unstocked(brought):
    tables = json.loads(brought)
    (level,) = tables["adventure"]["levels"]
    level["stock"], tables["adventure"]["debt"] = False, 5000
    return json.dumps(tables)


def started(brought, seed="1"):
    return Game.open(None, seed, quick=True, setup=Setup(unstocked(brought)))


def told(game):
    return " ".join(map(str, game.tell(game.recent(game.seq))))


def choose(game, label):
    if game.view.situation is Situation.EXPLORING and game.legal("scene"):
        game.do(game.legal("scene")[0].id)
    game.do(next(each for each in game.legal("answer", "approach") if label in each.label).id)


def lying(brought, *, hidden=False):
    (level,) = levels(unstocked(brought))
    items = content_with(brought).items
    return sorted(items[each.item.kind].name for each in level.floor if each.hidden == hidden)


def leader_at(game):
    state = state_of(game)
    return state.characters[state.order[0]].at


def carried(game):
    return [item.kind for each in state_of(game).party for item in each.pack]


@pytest.mark.parametrize(
    ("title", "theme"),
    [("The Dense Pitch", "keep"), ("Den of Geese", "mine"), ("Halls of Gravel", "manor"), ("Old Catacombs", "barrow")],
)
def test_a_theme_is_matched_on_whole_words(bring, title, theme):
    assert content_with(bring(title=title)).adventure.theme == theme


def test_columns_stand_on_the_corners_of_cells(bring):
    corners = [(x, y) for x in range(1, 5) for y in (0, 1)]
    (level,) = levels(bring(columns=[{"x": x, "y": y} for x, y in corners]))
    left, top = level.plan.rooms[0].corner
    pillars = {(x - left, y - top) for (x, y), tile in level.plan.tiles.items() if tile == Tile.PILLAR}
    assert pillars == {(2 * x - 1, 2 * y + 3) for x, y in corners}


@pytest.mark.parametrize("seed", range(8))
def test_no_column_is_lost_or_stands_before_a_doorway(bring, seed):
    """Odd seeds have a map too long to be widened."""
    chance = random.Random(seed)
    columns = [{"x": chance.randint(2, 18) / 4, "y": chance.randint(-6, 10) / 4} for _ in range(9)]
    rects = [{"x": 11, "y": 0, "w": 145, "h": 1}] if seed % 2 else []
    (level,) = levels(bring(columns=columns, rects=rects))
    pillars = {at for at, tile in level.plan.tiles.items() if tile == Tile.PILLAR}
    assert len(pillars) == len(columns)
    assert not any((x + dx, y) in pillars for x, y in level.plan.gaps for dx in (-1, 1))
    assert reachable(level.layout) == level.plan.neighbours.keys()


def test_steps_are_steps_even_under_water(bring):
    (level,) = levels(bring(door=STEPS, water=[{"x": 5, "y": 0}]))
    assert "".join(level.plan.rows).count(Tile.STEPS) == 1


def test_a_secret_door_off_a_corridor_is_found_by_searching_beside_it(bring):
    rects = [{"x": 11, "y": 0, "w": 5, "h": 1}, {"x": 17, "y": -1, "w": 3, "h": 3}]
    game = started(bring(rects=rects, doors=[(16, 0, SECRET)]))
    (door,) = state_of(game).level.layout.doors
    beside, searches = (door.at[0] - 1, door.at[1]), 0
    for _ in range(200):
        if state_of(game).level.layout.doors[0].state is not DoorState.SECRET:
            break
        if game.view.situation is not Situation.EXPLORING:
            # A wanderer's directions would give the door away.
            game.do(next(each for each in game.suggestions() if each.kind != "ask").id)
        elif game.legal("explore"):
            game.do("explore")
        elif leader_at(game) != beside:
            game.do("travel", {"to": list(beside)})
        else:
            searches += 1
            game.do("search")
    assert searches
    assert "flame leans" in told(game)
    assert state_of(game).level.layout.doors[0].state is DoorState.SHUT


@pytest.mark.parametrize("kind", [WAY_OUT, STAIRS_DOWN])
def test_the_party_can_leave_by_another_way_out(bring, kind):
    game = started(bring(doors=[(-1, 1, kind)]))
    game.do("step southeast")
    choose(game, "Go out")
    assert state_of(game).phase is not Situation.EXPLORING


def test_a_gate_opens_only_to_all_its_keys(bring):
    notes = ("A mossy gate with two keyholes to the east.", "A tin key on a pedestal.", "A sack holds a horn key.")
    game = started(bring(*notes, door=GATE))
    for _ in range(4):
        for offer in game.legal("loot")[:1] or game.legal("explore")[:1]:
            game.do(offer.id)
    assert len(game.content.keys.keys() & set(carried(game))) == 1
    assert not any("Unlock" in each.label for each in game.legal("approach"))
    for _ in range(20):
        if 2 not in state_of(game).level.entered:
            game.do(next(iter(game.suggestions())).id)
    assert 2 in state_of(game).level.entered


def test_a_key_behind_its_own_gate_is_made_up_for_on_the_near_side(bring):
    brought = bring("A mossy gate with a keyhole to the east.", door=GATE, far=["A tin key on a pedestal."])
    content, (level,) = content_with(brought), levels(unstocked(brought))
    (lock,) = content.locks.values()
    assert [level.plan.room_at[each.at].id for each in level.floor if each.item.kind in lock.keys] == [1]


@pytest.mark.parametrize(
    ("note", "names"),
    [
        (
            "A corpse of a tanner, a notched halberd, rations and a rope nearby.",
            ["Enlisted ration", "Hemp rope", "Polearm"],
        ),
        ("A weird, damp to touch scale mail on a pedestal.", ["Medium armor"]),
        ("A fiddle of rope tricks on an altar.", ["Fiddle of rope tricks"]),
        ("A statue of a spear maker, an ivory dice in its hands.", ["Ivory dice"]),
        ("A mural depicting the salt pans, with a gold crown.", []),
        ("A sign on the wall: WHO TOOK MY SHIELD", []),
        ("It smells of lard and chalk.", []),
    ],
)
def test_a_room_holds_what_its_note_lists_and_nothing_that_it_only_mentions(bring, note, names):
    assert lying(bring(note)) == names


@pytest.mark.parametrize(
    "note",
    ["A heap of slates hides a flail.", "A flail tucked under a plank.", "A flail hidden in a crack of the step."],
)
def test_what_is_hidden_must_be_found(bring, note):
    brought = bring(note)
    assert (lying(brought), lying(brought, hidden=True)) == ([], ["Flail"])
    assert not any("flail" in room.text for room in content_with(brought).adventure.levels[0].rooms.values())


def test_a_chest_tells_what_it_holds_when_it_is_opened(bring):
    game = started(bring("A damp trunk containing a blunt glaive."))
    assert "glaive" not in told(game) + str([(each.label, each.detail) for each in game.legal("approach")])
    choose(game, "Open it")
    assert "blunt glaive" in told(game)
    assert "polearm" in [each.item.kind for each in state_of(game).level.floor] + carried(game)


def test_a_mimic_is_a_surprise_and_a_fight(bring):
    game = started(bring("A plump footstool, turns out to be a mimic when sat on."))
    game.do(game.legal("scene")[0].id)
    assert "mimic" not in told(game) + str([(each.label, each.detail) for each in game.legal("answer")])
    choose(game, "Sit on it")
    assert [game.content.monsters[each.kind].name for each in state_of(game).level.monsters.values()] == ["mimic"]
    assert state_of(game).fight


def test_someone_who_wants_to_join_does(bring):
    game = started(bring("A damp ranger. Wants to join you."))
    choose(game, "Take them along")
    assert [each.hire.kind for each in state_of(game).party if each.person] == ["archer"]


def test_someone_in_ambush_attacks(bring):
    game = started(bring("A damp ranger, lying in ambush."))
    for _ in range(5):
        if not state_of(game).fight:
            game.do(next(iter(game.suggestions())).id)
    assert state_of(game).fight


def test_a_trap_is_laid_and_not_read_out(bring):
    brought = bring("A trap swings a blade across the room.")
    assert [each.kind for each in levels(unstocked(brought))[0].traps] == ["scythe"]
    assert not content_with(brought).adventure.levels[0].rooms["1"].text


DOINGS = """heals a person|tells a story|shows the future|makes a person bigger|makes a person smaller|swears|animates
|lets a person breathe water|makes a person glow|teleports a person|turns into ashes|pleads for death|wails
|bursts into flames|ages a person|puts a person to sleep|turns a person to stone|makes a person cough|mutes a person
|blinds a person|transforms a person|tells a truth|spawns a magic flute|hums|turns out to be a mimic"""
WISHES = """Wants to join you|Would join you for a reward|Can be convinced|Needs help|Has a rope for trade|Has a quest
|Wants to get rid of a weird, damp hat|Pleads to borrow a lamp|Claims to have a message"""
EVERY_KIND = [
    *(f"A tin goose, {each.strip()} when shaken." for each in DOINGS.split("|")),
    *(f"A cooper. {each.strip()}." for each in WISHES.split("|")),
    *(f"A cooper, {each}." for each in ("chained up", "tied up", "weak of starvation", "examining a magic egg")),
    "A dying cooper, a tin key among his belongings.",
    "A horn key locked in a magical safe.",
    "Gems in a locked case.",
    "A mossy gate with three keyholes to the east.",
]


@pytest.mark.parametrize("notes", [EVERY_KIND, EVERY_KIND[::-1]])
def test_every_kind_of_note_is_sound_and_playable_even_with_more_than_the_map_has_letters_for(bring, notes):
    brought = bring(*notes[::2], far=notes[1::2], door=GATE)
    assert len(json.loads(brought)["people"]) == 14
    assert ending(brought)


@pytest.mark.parametrize(
    "text", ["", "{0} [b]", "A , when .", "x" * 5000, "A box holds " + "a, " * 900, "A \u0130. Has"]
)
def test_any_text_can_be_a_note(bring, text):
    assert levels(bring(text))
