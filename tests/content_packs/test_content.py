"""The shipped content refers only to what exists."""

from collections import Counter
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from string import Formatter

import pytest

from greenhack_tui import events
from greenhack_tui.content_packs.loading import installed_content, installed_tables, whole_content
from greenhack_tui.content_packs.scripts import scripts_in
from greenhack_tui.content_packs.story_tables import texts_in
from greenhack_tui.events import EVENTS
from greenhack_tui.events.play import Event
from greenhack_tui.model.content.dungeons import Purpose
from greenhack_tui.model.content.scenes import Effects
from greenhack_tui.model.places import SOLID, STAIRS, Layout, Plan, Tile
from greenhack_tui.model.values import fields
from greenhack_tui.model.world import SEAS, Terrain
from greenhack_tui.referee.generation.level_layout import PLOT
from tests.content_packs.tables import tables_of

CONTENT = installed_content()
ROOT = Path(__file__).parents[2]


def test_monsters_refer_to_what_exists():
    for species in CONTENT.monsters.values():
        assert set(species.allies) <= CONTENT.monsters.keys()
        assert species.language in ("", *CONTENT.languages)
        assert {trick.condition for attack in species.attacks for trick in attack.tricks} <= {"", *CONTENT.conditions}
        assert {trick.condition for trick in species.tricks} <= {"", *CONTENT.conditions}
        assert species.hires_as in ("", *CONTENT.hirelings)


def kinds_in(theme):
    leaders = {kind for level in theme.encounters for kind in level}
    allies = {ally for kind in leaders for ally in CONTENT.monsters[kind].allies}
    return {
        *leaders,
        *allies,
        *theme.terrors,
        *(kind for level in (*theme.strongholds, *theme.prowlers) for kind in level),
    }


def kinds_on_the_coast():
    meets = [meet for ground in CONTENT.terrains.values() for meet in ground.table]
    leaders = {each.leader for each in (*meets, *CONTENT.sightings.values())} | {meet.by_night for meet in meets}
    bands = [*(haunt.band for haunt in CONTENT.haunts.values()), *CONTENT.campaign.collectors]
    allies = [CONTENT.monsters[kind].allies for kind in leaders - {""}]
    return leaders.union(*bands, *allies) - {""}


def test_of_110_monsters_86_belong_to_eight_themes_and_all_the_rest_but_the_double_to_the_coast():
    below = set().union(*map(kinds_in, CONTENT.themes.values()))
    assert (len(CONTENT.monsters), len(below), len(CONTENT.themes)) == (110, 86, 8)
    assert below | kinds_on_the_coast() == CONTENT.monsters.keys() - {"doppelganger"}
    assert {CONTENT.monsters[kind].hd for kind in below} == set(range(1, 9))


@pytest.mark.parametrize("market", CONTENT.markets.values(), ids=CONTENT.markets)
def test_a_market_refers_to_what_exists(market):
    assert market.faction in CONTENT.factions and market.language in CONTENT.languages
    assert set(market.hirelings) <= CONTENT.hirelings.keys() and set(market.mounts) <= CONTENT.mounts.keys()
    assert set(market.ships) <= CONTENT.ships.keys()
    assert {*market.cheap, *market.dear} <= {ware.shelf for ware in CONTENT.wares.values()}


def test_the_rest_of_the_campaign_refers_to_what_exists():
    terms, features = CONTENT.campaign, {"", *CONTENT.features}
    for job in CONTENT.jobs.values():
        assert job.load in ("", *CONTENT.items) and job.ship in ("", *CONTENT.ships)
        assert job.town in ("", *CONTENT.markets) and bool(job.load) == (job.task == "carry")
    assert CONTENT.terrains.keys() == {*Terrain, "road"}
    for key, ground in CONTENT.terrains.items():
        assert {meet.feature for meet in ground.table} <= features and ground.litter.keys() <= set(Tile)
        assert len(ground.table) == (0 if key in SEAS else 6)
        assert ground.eased_by in {"", *(tag for ware in CONTENT.wares.values() for tag in ware.tags)}
    assert {haunt.feature for haunt in CONTENT.haunts.values()} <= features
    for water, entries in CONTENT.waters.items():
        for sighting in map(CONTENT.sightings.__getitem__, entries):
            assert not sighting.ships or set(sighting.ships[water]) <= CONTENT.ships.keys()
            assert sighting.faction in ("", *CONTENT.factions) and sighting.haunt in ("", *CONTENT.haunts)
    assert {siting.grade for siting in terms.dungeons} == set(range(1, len(terms.grades) + 1))
    assert {tier for grade in terms.grades for tier in grade.tiers} == set(range(1, len(CONTENT.delve.levels) + 1))
    assert len(set(terms.towns)) == len(terms.towns) >= len(CONTENT.markets)
    assert {each for god in CONTENT.gods.values() for each in god.interests} == {
        deed.measure for deed in CONTENT.boasts.values() if deed.quarry != "want"
    }


def test_no_two_events_share_a_name_and_each_can_be_saved():
    chapters = [import_module(each.name) for each in iter_modules(events.__path__, f"{events.__name__}.")]
    defined = [
        (name, kind)
        for chapter in chapters
        for name, kind in vars(chapter).items()
        if isinstance(kind, type) and issubclass(kind, Event) and kind.__module__ == chapter.__name__
    ]
    assert [name for name, count in Counter(name for name, _ in defined).items() if count > 1] == []
    assert {name: kind for name, kind in defined if kind is not Event and not name.startswith("_")} == EVENTS


@pytest.mark.parametrize("theme", CONTENT.themes.values(), ids=CONTENT.themes)
def test_a_theme_refers_to_what_exists(theme):
    assert kinds_in(theme) <= CONTENT.monsters.keys()
    assert len(theme.arrivals) == len(theme.encounters) == len(theme.strongholds) == len(CONTENT.delve.levels)
    for kinds, level in zip(theme.encounters, CONTENT.delve.levels, strict=True):
        assert all(CONTENT.monsters[kind].hd ** 2 <= max(*level.lairs, *level.roster) for kind in kinds), kinds
    assert all(CONTENT.traps[kind].omen for kind in theme.traps)
    for key in theme.factions:
        assert set(CONTENT.factions[key].monsters) & kinds_in(theme), key


def test_everything_else_refers_to_what_exists():
    conditions = {"", *CONTENT.conditions}
    for faction in CONTENT.factions.values():
        assert set(faction.monsters) <= CONTENT.monsters.keys() and faction.rival in ("", *CONTENT.factions)
    for room in CONTENT.rooms.values():
        assert set(room.themes) <= CONTENT.themes.keys() and room.feature in ("", *CONTENT.features)
    for feature in CONTENT.features.values():
        assert set(feature.themes) <= CONTENT.themes.keys() and set(feature.gives) <= CONTENT.items.keys()
        assert {feature.blessing, *(way.condition for way in feature.approaches)} <= conditions
    for kind in CONTENT.items.values():
        assert kind.curse in conditions
        assert not kind.use or (kind.use.condition in conditions and kind.use.trap in ("", *CONTENT.traps))
    for trade in CONTENT.hirelings.values():
        assert set(trade.kit) <= CONTENT.wares.keys() and set(trade.skills) <= CONTENT.skills.keys()
    assert {trap.condition for trap in CONTENT.traps.values()} <= conditions
    assert {*CONTENT.delve.wares, *CONTENT.delve.leavings} <= CONTENT.wares.keys()


def test_every_band_has_something_to_do_want_and_fear():
    for species in CONTENT.monsters.values():
        doings = [d for d in CONTENT.doings.values() if species.nature in d.natures and d.mindless == species.mindless]
        assert {(False, False), (True, False)} <= {(doing.wandering, doing.off_guard) for doing in doings}, species.name
        assert any(species.nature in motive.natures for motive in CONTENT.wants.values())
        assert any(species.nature in motive.natures for motive in CONTENT.fears.values())


def test_whatever_an_approach_a_want_or_a_fear_needs_can_be_bought_or_chosen():
    to_be_had = {"", "flame", *(tag for kind in CONTENT.wares.values() for tag in kind.tags)}
    to_be_had |= {f"skill:{key}" for key in CONTENT.skills}
    to_be_had |= {f"{how}:{key}" for key in CONTENT.languages for how in ("speaks", "reads")}
    needs = {way.needs for feature in CONTENT.features.values() for way in feature.approaches}
    assert {each for each in needs if not each.startswith("flag:")} <= to_be_had
    assert {motive.tag for motive in (*CONTENT.wants.values(), *CONTENT.fears.values())} <= to_be_had


@pytest.mark.parametrize("feature", CONTENT.features.values(), ids=CONTENT.features)
def test_a_feature_has_three_ways_that_cost_different_things_and_one_open_to_all(feature):
    ways = feature.approaches
    costs = {(w.turns, w.noisy, w.spends, w.silver, w.hurts, w.condition, bool(w.test or w.save)) for w in ways}
    assert len(costs) >= 3
    assert any(not (way.needs or way.when) and not (feature.blocks and (way.once or way.silver)) for way in ways)
    holds = feature.treasure or feature.gives or feature.heals or feature.reveals or feature.blessing
    assert feature.blocks or holds or feature.surveys or any(way.then != Effects() for way in ways)
    for way in ways:
        assert bool(way.failed) == bool(way.test or way.save), way.label
        if way.failed:
            dear = way.turns or way.hurts or way.silver or way.noisy or way.spends or way.otherwise != Effects()
            assert dear or way.once or way.everyone or feature.sleeper, f"{way.label} can be rerolled for nothing"


SET_PIECES = {key: room for key, room in CONTENT.rooms.items() if room.drawing}


@pytest.mark.parametrize("room", SET_PIECES.values(), ids=SET_PIECES)
def test_a_set_piece_fits_its_plot_is_all_of_a_piece_and_can_take_a_door_on_each_side(room):
    rows, marks = room.drawing, Counter("".join(room.drawing))
    assert len(set(map(len, rows))) == 1 and len(rows[0]) <= PLOT[0] - 3 and len(rows) <= PLOT[1] - 3
    assert marks.keys() <= {*Tile, *"?m$"} - {Tile.SPRING, *STAIRS}
    assert marks["?"] == bool(room.feature)
    if room.purpose is Purpose.STRONGHOLD:
        assert marks["$"] and marks["m"] >= max(map(len, CONTENT.themes[room.themes[0]].strongholds))
    plan = Plan(rows, ())
    assert {at for at, _ in Layout(plan).flood(min(plan.neighbours))} == plan.neighbours.keys()
    for side in (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]):
        assert set(side[1:-1]) - SOLID


def test_items_are_named_once_and_their_ammo_is_sold():
    assert len(CONTENT.items) == sum(
        map(
            len,
            (
                CONTENT.goods,
                CONTENT.weapons,
                CONTENT.ammo,
                CONTENT.treasures,
                CONTENT.artifacts,
                CONTENT.potions,
                CONTENT.conjured,
                CONTENT.tomes,
                CONTENT.sundries,
                CONTENT.vessels,
                CONTENT.keepsakes,
                CONTENT.fine_arms,
                CONTENT.sidearms,
            ),
        )
    )
    assert {kind.weapon.ammo for kind in CONTENT.weapons.values() if kind.weapon.ranged} == CONTENT.ammo.keys()


def test_what_the_shopping_list_buys_meets_its_need():
    for wish in (*CONTENT.delve.wishes, *CONTENT.campaign.wishes):
        assert all(wish.need in CONTENT.wares[kind].tags for kind in wish.buy)


def test_lines_tell_real_events_and_their_real_fields():
    for key, line in (*CONTENT.lines.items(), *CONTENT.chronicle.items()):
        known = {"roll", *fields(EVENTS[key.partition(".")[0]])}
        used = {field.partition(".")[0] for text in line.say for _, field, _, _ in Formatter().parse(text) if field}
        assert used <= known, key
        # A roll brings its own brackets.
        assert not any("({roll}" in text for text in line.say), key


def test_the_rules_page_in_the_docs_is_the_one_in_the_game():
    assert (ROOT / "docs/rules.md").read_text(encoding="utf-8") == (ROOT / "content/rules.md").read_text(
        encoding="utf-8"
    )


def test_conditions_laid_on_in_peace_are_ones_that_last():
    laid = {way.condition for feature in CONTENT.features.values() for way in feature.approaches}
    laid |= {feature.blessing for feature in CONTENT.features.values()}
    laid |= {trap.condition for trap in CONTENT.traps.values() if trap.omen}
    laid |= {kind.curse for kind in CONTENT.items.values()}
    assert [key for key in laid - {""} if not CONTENT.conditions[key].lasting] == []


def test_magic_refers_to_what_exists():
    things = {"", "obstacles", "coffers", *Tile, *CONTENT.items, *CONTENT.servants, *CONTENT.traps, *CONTENT.monsters}
    for spell in (*CONTENT.spells.values(), *CONTENT.brews.values(), *CONTENT.mishaps.values()):
        assert spell.god in ("", *CONTENT.gods)
        for working in spell.works:
            assert working.condition in ("", *CONTENT.conditions), spell.name
            assert working.thing in things and set(working.things) <= CONTENT.brews.keys(), spell.name
    for key, god in CONTENT.gods.items():
        assert god.brings in CONTENT.items and {CONTENT.spells[spell].god for spell in god.spells} == {key}
    for kind in CONTENT.items.values():
        assert kind.spell in ("", *CONTENT.spells) and kind.brew in ("", *CONTENT.brews)
    assert {spell for species in CONTENT.monsters.values() for spell in species.spells} <= CONTENT.spells.keys()
    assert {item for servant in CONTENT.servants.values() for item in servant.kit} <= CONTENT.conjured.keys()


def test_half_the_spells_are_of_use_outside_a_fight_and_few_only_do_damage():
    spells = CONTENT.spells.values()
    assert len(spells) >= 35
    assert 2 * sum(spell.when != ("fight",) for spell in spells) >= len(spells)
    assert sum({working.does for working in spell.works} == {"harm"} for spell in spells) <= 3


def test_there_is_a_mishap_for_each_roll_and_no_feat_is_a_flat_bonus():
    assert CONTENT.mishaps.keys() == {f"{tens}{units}" for tens in "123" for units in "123456"}
    assert not [feat.name for feat in CONTENT.feats.values() if any(each.bonus for each in feat.modifiers)]


def test_the_tables_that_are_read_late_are_what_reading_them_all_at_once_gives():
    whole = whole_content(installed_tables())
    assert tables_of(CONTENT) == tables_of(whole)


def texts_read_as_lists(written, read, path=()):
    """Yields the path of each text that was written where a list belongs, and so was read as its letters."""
    if isinstance(written, str) and isinstance(read, tuple | frozenset):
        yield path
    elif isinstance(written, dict):
        for key, each in written.items():
            inner = read[key] if isinstance(read, Mapping) else getattr(read, key)
            yield from texts_read_as_lists(each, inner, (*path, key))
    elif isinstance(written, list) and isinstance(read, tuple):
        for index, pair in enumerate(zip(written, read, strict=True)):
            yield from texts_read_as_lists(*pair, (*path, index))


def test_no_text_is_written_where_a_list_belongs():
    assert list(texts_read_as_lists(installed_tables(), CONTENT)) == []


def test_bands_name_their_monsters_by_id_since_a_pack_may_change_any_name():
    named = set(texts_in(installed_tables(), "foes", "wanderers", "guards"))
    for script in scripts_in(CONTENT):
        named |= {script.person(text) for _, effects in script.effects() for text in effects.band}
    assert {text.split()[-1] for text in named} - {*CONTENT.monsters, *CONTENT.people} == set()
