"""Turns the things that a note lists into items."""

import re
from zlib import crc32

from greenhack_tui.content_packs.one_page.entries import Entries, name_for
from greenhack_tui.content_packs.one_page.notes import has_word

_GEAR = {
    "healing potion|potion of healing": "cordial",
    "great ?sword|two-handed sword": "greatsword",
    "long ?sword|sword|rapier|katana|scimitar|blade|sabre": "arming-sword",
    "axe": "battle-axe",
    "knife": "dagger",
    "hammer": "warhammer",
    "halberd|glaive|pike": "polearm",
    "staff": "quarterstaff",
    "bow": "shortbow",
    "leather armou?r": "light-armor",
    "shield": "shield",
    "chain ?mail|scale mail": "medium-armor",
    "breastplate": "heavy-armor",
    "candles?": "candle-wax",
    "lamp": "lantern",
    "rope": "rope-hemp",
    "rations?": "ration-enlisted",
    "map": "map-local",
}
"""The game's nearest gear, for the generator's words that are not its names."""
_WORTH = {"gold": 30, "gems": 60, "scarf": 5, "wine|holy water": 10, "helm": 20, "cloak|mantle|cape|robe": 10}
_VALUABLE, _WONDERFUL = 50, 80
_MAGIC = r"magic|eldritch|holy|unholy|enchanted|mysterious|strange|uncanny|weird|\w+ of \w+"
_PRECIOUS = "silver|golden|ivory|bronze|jeweled|encrusted"
_BETWEEN = re.compile(r"(?<!mysterious)(?<!strange)(?<!uncanny)(?<!weird),\s+(?:and )?| and ", re.IGNORECASE)
_MOST = 8


def _one_of(kinds: list[str], phrase: str) -> str:
    return kinds[crc32(phrase.lower().encode(errors="replace")) % len(kinds)]


def _noun_phrase(phrase: str) -> str:
    """Drops what follows the noun, as in `a wand of rope`, or the trait before it, as in `a weird, smoking helm`."""
    if "," in phrase:
        return " ".join(phrase.split()[-2:])
    return re.split(r" of (?!holy water|wine|healing)", phrase)[0]


def gear_for(entries: Entries, phrase: str) -> str | None:
    """Returns the id of the game's gear that a phrase names, if there is any."""
    content, noun = entries.content, _noun_phrase(phrase)
    if kind := next((kind for words, kind in _GEAR.items() if has_word(f"(?:{words})$", noun)), None):
        return kind
    if has_word("potion", noun):
        return _one_of(list(content.potions), phrase)
    if has_word("tome|book|spellbook|grimoire|scroll", noun) and has_word(_MAGIC, phrase):
        return _one_of(list(content.tomes), phrase)
    # A magic compass or ivory dice are treasure, and not what a shop sells.
    wares = content.weapons if has_word(f"{_MAGIC}|{_PRECIOUS}", phrase) else content.wares
    return next((key for key, kind in wares.items() if has_word(f"{re.escape(kind.name)}$", noun)), None)


def item_for(entries: Entries, phrase: str) -> str:
    """Returns the id of a key, gear or an artifact; or else of a new treasure by that name."""
    if has_word("key$", phrase):
        return entries.add_key(name_for(phrase))
    if kind := gear_for(entries, phrase):
        return kind
    if has_word("wand|rod", _noun_phrase(phrase)):
        return _one_of(list(entries.content.artifacts), phrase)
    usual = _WONDERFUL if has_word(_MAGIC, phrase) else _VALUABLE
    price = next((price for words, price in _WORTH.items() if has_word(f"(?:{words})$", phrase)), usual)
    name = name_for(re.sub(r"^(\S+ \w+),.* (\S+)$", r"\1 \2", phrase))
    return entries.add_treasure(name, price)


def items_for(entries: Entries, listed: str) -> list[str]:
    return [item_for(entries, phrase.strip()) for phrase in _BETWEEN.split(listed)[:_MOST] if phrase.strip()]
