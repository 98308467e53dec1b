"""The shipped content refers only to what exists."""

from pathlib import Path
from string import Formatter

from attrs import fields_dict

from greenhack_tui.events import EVENTS
from greenhack_tui.packs.loading import installed_content

CONTENT = installed_content()
ROOT = Path(__file__).parents[2]


def test_monsters_refer_to_what_exists_and_look_different():
    for species in CONTENT.monsters.values():
        assert set(species.allies) <= CONTENT.monsters.keys()
        assert species.language in ("", *CONTENT.languages)
        assert {trick.condition for attack in species.attacks for trick in attack.tricks} <= {"", *CONTENT.conditions}
    assert len({species.glyph for species in CONTENT.monsters.values()}) == len(CONTENT.monsters)


def test_items_are_named_once_and_their_ammo_is_sold():
    assert len(CONTENT.items) == sum(map(len, (CONTENT.goods, CONTENT.weapons, CONTENT.ammo, CONTENT.treasures)))
    assert {kind.weapon.ammo for kind in CONTENT.weapons.values() if kind.weapon.ranged} == CONTENT.ammo.keys()


def test_what_the_shopping_list_buys_meets_its_need():
    for wish in CONTENT.delve.wishes:
        assert all(wish.need in CONTENT.wares[kind].tags for kind in wish.buy)


def test_lines_tell_real_events_and_their_real_fields():
    for key, line in CONTENT.lines.items():
        known = {"roll", *fields_dict(EVENTS[key.partition(".")[0]])}
        used = {field.partition(".")[0] for text in line.say for _, field, _, _ in Formatter().parse(text) if field}
        assert used <= known, key


def test_the_rules_page_in_the_docs_is_the_one_in_the_game():
    assert (ROOT / "docs/rules.md").read_text(encoding="utf-8") == (ROOT / "content/rules.md").read_text(
        encoding="utf-8"
    )
