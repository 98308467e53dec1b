"""Articles, capitals and plurals for the game's text."""

import re

_ARTICLE = re.compile(r"(the|an?) ", re.IGNORECASE)


def has_article(name: str) -> bool:
    return _ARTICLE.match(name) is not None


def uncapitalized(name: str) -> str:
    return name[:1].lower() + name[1:]


def capitalized(name: str) -> str:
    return name[:1].upper() + name[1:]


def in_a_sentence(name: str) -> str:
    """A proper name as it stands within a sentence: `Perkin`; and for `The Listener`, `the Listener`."""
    return uncapitalized(name) if has_article(name) else name


def the(name: str) -> str:
    """`the Old Barrow`; and for `The Tithe Barn`, `the Tithe Barn`."""
    return uncapitalized(name) if has_article(name) else f"the {name}"


def one(name: str) -> str:
    """`a ghoul`, `an ogre`; and for `The Lodger`, `the Lodger`."""
    return uncapitalized(name) if has_article(name) else f"{'an' if name[:1].lower() in 'aeiou' else 'a'} {name}"


def noun_for(count: int, noun: str) -> str:
    """The noun without its number: `slot` for 1, and `slots` for any other count."""
    return noun if count == 1 else f"{noun}s"


def plural(count: int, noun: str) -> str:
    """`1 slot`, `2 slots`, `0 slots`."""
    return f"{count} {noun_for(count, noun)}"


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
