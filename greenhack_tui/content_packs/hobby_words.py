"""The words that other games use for our fields and values: those that are taken, and what to write for the rest."""

from collections.abc import Collection, Mapping

_ANYWHERE = {
    "text": "description desc",
    "name": "title",
    "glyph": "symbol",
    "hp": "hit_points hitpoints",
    "armor": "armour",
    "price": "cost value",
    "choices": "options choice",
    "steps": "step",
    "scenes": "scene",
    "when": "if",
    "needs": "requires",
    "dc": "difficulty",
}
_OF_A_TYPE = {
    "Adventure": {"title": "name", "story": "description desc", "licence": "license", "author": "by"},
    "Floor": {"arrival": "description desc text", "key": "legend", "wanderers": "wandering_monsters", "rooms": "room"},
    "KeyedRoom": {"foes": "monsters monster enemies foe", "items": "item", "treasure": "silver", "mood": "reaction"},
    "MonsterKind": {"conviction": "morale ml", "hd": "hit_dice hitdice", "attacks": "attack", "flies": "flying"},
    "HirelingKind": {"nerve": "morale"},
    "GivenHero": {"strength": "str", "agility": "agi dex dexterity"},
    "Choice": {"label": "text"},
    "Effects": {"go": "goto", "hurt": "damage", "end": "ending", "open": "unlock", "shut": "close", "give": "gives"},
    "Lock": {"keys": "key"},
    "EndingKind": {"won": "win"},
}
_NO_USE = "The game has no use for it. Take it out."
_ADVICE = {
    "MonsterKind": {
        "move movement mv": "Write speed, in squares of five feet. A person's is 5.",
        "armor_class armour_class aac": "Write ac, which rises from 10 for no armor. Take a falling AC from 19.",
        "damage dmg": 'Write attacks = [{ name = "bite", damage = "d6" }].',
        "number_appearing no_appearing": "Write most, the largest number in a band.",
        "save saves saving_throws": "Write presence and warding, or leave them at 10+HD.",
        "thac0 to_hit attack_bonus": "Heroes roll to dodge, against its hd. Take it out.",
        "alignment xp treasure_type": _NO_USE,
    },
    "KeyedRoom": {
        "gold gp loot": "Write treasure, as its worth in silver, or items.",
        "npc npcs people person": "Put a person on the map with a letter in [levels.key], or among the foes.",
        "exits doors": "Draw them on the map.",
    },
    "Choice": {
        "success on_success": "Write done for what is said, and then for what happens.",
        "failure fail on_failure": "Write failed for what is said, and otherwise for what happens.",
        "check": 'Write test = "STR" with a dc, or save = "dodging".',
        "cost price": "Write silver for money, or turns for time.",
        "goto next": "Write then.go.",
        "effects": "Write then.",
    },
    "Effects": {
        "flag flags": "Write set, clear or count.",
        "gold gp": "Write silver.",
        "item items": "Write give or take.",
    },
    "Person": {
        "dialogue dialog says talk choices": "Write what is said as a scene, and give its id as scene.",
        "hd ac morale attacks": "Write that in a [monsters] entry, and give its id as monster.",
    },
}
VALUES = {
    "strength": "str",
    "agility": "agi",
    "dexterity": "agi",
    "dex": "agi",
    "intelligence": "mind",
    "int": "mind",
    "reflex": "dodging",
    "fortitude": "physique",
    "neutral": "indifferent",
}
KINDS = {"npcs": "people"}


def field_meant(word: str, owner: str, fields: Collection[str]) -> str:
    """Returns the field of the type `owner` that a word is certain to mean, or else the word."""
    if word in fields:
        return word
    synonyms = (*_OF_A_TYPE.get(owner, {}).items(), *_ANYWHERE.items())
    return next((field for field, words in synonyms if field in fields and word in words.split()), word)


def advice_for(word: str, owner: str) -> str:
    """Says what to write in place of a word whose meaning is not certain, if it is one that we know."""
    advice: Mapping[str, str] = _ADVICE.get(owner, {})
    return next((text for words, text in advice.items() if word in words.split()), "")
