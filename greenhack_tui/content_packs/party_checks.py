"""Checks the party that an adventure comes with."""

from greenhack_tui.content_packs.faults import Place
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.adventure import GivenHero
from greenhack_tui.model.items import COINS, HANDS, Coins, Item, Pack
from greenhack_tui.rules.party.characters import LARGEST_PARTY, SKILLS

_LONGEST_NAME = 12


def check_party(party: tuple[GivenHero, ...], content: Content, place: Place) -> None:
    if len(party) > LARGEST_PARTY:
        place.fault(f"It may have up to {LARGEST_PARTY} heroes.")
    names = [hero.name.lower() for hero in party]
    for number, hero in enumerate(party, 1):
        at = place / number
        if not (hero.name.isalpha() and len(hero.name) <= _LONGEST_NAME):
            (at / "name").fault(f"It must be one word of up to {_LONGEST_NAME} letters.")
        elif hero.name.lower() in names[: number - 1]:
            (at / "name").fault("Another hero has it. Give each their own.")
        if len(hero.skills) > SKILLS or len(set(hero.skills)) < len(hero.skills):
            (at / "skills").fault(f"There may be up to {SKILLS}, all different.")
        _check_gear(hero, content, at)


def _check_gear(hero: GivenHero, content: Content, place: Place) -> None:
    def items(*kinds: str) -> tuple[Item, ...]:
        return tuple(Item(kind, kind, content.items[kind].size, holds=content.items[kind].holds) for kind in kinds)

    armor = items(hero.wears)[0] if hero.wears else None
    pack = Pack(items(*hero.hands), items(*hero.pack), armor, Coins(silver=hero.silver))
    if any(item.kind == COINS for item in pack):
        place.fault("Coins are given as a number, as in silver = 20.")
    if pack.free_hands < 0:
        (place / "hands").fault(f"That takes {HANDS - pack.free_hands} hands. Move something to the pack.")
    if pack.free_slots < 0:
        (place / "pack").fault(f"With armor and coins, it has {-pack.free_slots} more than there are slots for.")
    for kind in (each for each in hero.pack if content.items[each].unwieldy):
        (place / "pack").fault(f"{kind} is too unwieldy for a pack. It can be carried in the hands.")
    if hero.wears and not content.items[hero.wears].armor:
        (place / "wears").fault(f"{hero.wears} is not armor.")
