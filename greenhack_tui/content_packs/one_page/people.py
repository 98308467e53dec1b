"""Makes a person, with a scene, of a note about someone."""

import re

from greenhack_tui.content_packs.merging import Tables
from greenhack_tui.content_packs.one_page.entries import Entries, name_for, sentence
from greenhack_tui.content_packs.one_page.notes import Reading, Sort, has_word
from greenhack_tui.content_packs.one_page.things import gear_for, item_for, items_for

_TRADES = {
    "knight|barbarian|soldier|adventurer|orc|hobgoblin|gnoll|ogre|thug|bandit|pirate": ("deserter", "man-at-arms"),
    "hunter|ranger|elf": ("outlaw", "archer"),
    "wizard|warlock|artificer|bard|artist|noble": ("apprentice", "scribe"),
    "cleric|priest|monk|druid|shaman": ("novice", "barber-surgeon"),
    "smith": ("grave-robber", "armorer"),
}
"""What each fights as, and is hired as."""
_ANYONE = ("grave-robber", "laborer")
_FEE, _REWARD = 20, 120
_DIRECTIONS = "They draw what they know of this place in the dust, and go."


def _talk(label: str, done: str, then: Tables) -> Tables:
    """Returns a choice that takes a SOUL Test, and can be tried once."""
    return {"label": label, "test": "SOUL", "once": True, "done": done, "failed": "They will not.", "then": then}


def _help(label: str, needs: str, then: Tables) -> Tables:
    return {"label": label, "needs": needs, "spends": True, "done": _DIRECTIONS, "then": then}


def _joining(wish: str, who: str) -> list[Tables]:
    joins: Tables = {"done": "They fall in behind you.", "then": {"join": who}}
    if has_word("for a reward", wish):
        return [{"label": "Pay them to come", "silver": _FEE, **joins}]
    if has_word("convinced", wish):
        return [_talk("Talk them into coming", **joins), {"label": "Pay them to come", "silver": 2 * _FEE, **joins}]
    if has_word("join|get out", wish):
        return [{"label": "Take them along", **joins}]
    if has_word("chained|cage", wish):
        return [
            {"label": "Break them out", "test": "STR", "turns": 1, "noisy": True, "failed": "It holds.", **joins},
            {
                "label": "Pick the lock",
                "test": "AGI",
                "rolls": ["pick-lock"],
                "turns": 1,
                "failed": "Not yet.",
                **joins,
            },
        ]
    return [{"label": "Untie them", **joins}] if has_word("tied", wish) else []


def _dealing(entries: Entries, wish: str, who: str) -> list[Tables]:
    gone: Tables = {"gone": [who]}
    if found := re.search(r"has (.+) for trade", wish, re.IGNORECASE):
        item = item_for(entries, found[1])
        ware = entries.content.items.get(item)
        price = max(1, ware.price // 2) if ware else _FEE
        return [{"label": "Buy it", "silver": price, "done": "They count it twice.", "then": {"give": [item], **gone}}]
    if found := re.search(r"get rid of (.+)", wish, re.IGNORECASE):
        then = {"give": [item_for(entries, found[1])], "silver": _FEE, "condition": "cursed", **gone}
        return [{"label": "Take it off their hands", "done": "They leave at a run.", "then": then}]
    if found := re.search(r"(?:examining|to hide) (.+?)(?: behind their back)?$", wish, re.IGNORECASE):
        thing = "a trinket" if found[1] == "something" else found[1]
        return [_talk("Ask for it", "They hand it over, and go.", {"give": [item_for(entries, thing)], **gone})]
    if (found := re.search(r"borrow (.+)", wish, re.IGNORECASE)) and (lent := gear_for(entries, found[1])):
        return [_help("Lend it", f"item:{lent}", {"reveal": True, **gone})]
    return []


def _helping(wish: str, who: str) -> list[Tables]:
    tells = {"reveal": True, "gone": [who]}
    if has_word("wounded|sick|needs help", wish):
        nurse = {"label": "Nurse them", "test": "MIND", "turns": 1, "once": True, "failed": "They are no better."}
        return [_help("Bandage them", "item:bandages", tells), {**nurse, "done": _DIRECTIONS, "then": tells}]
    if has_word("starvation|starving", wish):
        return [_help("Feed them", "item:ration-enlisted", tells)]
    if has_word("message|eager to talk|expecting", wish):
        return [{"label": "Hear them out", "turns": 1, "done": _DIRECTIONS, "then": tells}]
    return [_talk("Ask what they know", _DIRECTIONS, tells)]


def _errand(entries: Entries, who: str) -> tuple[list[Tables], str]:
    """Returns the choices of someone who wants a thing fetched, and that thing."""
    thing = entries.add_treasure("sealed casket", _FEE)
    fetch = {
        "label": "Hand over the casket",
        "needs": f"item:{thing}",
        "spends": True,
        "done": "They pay, and do not open it in front of you.",
        "then": {"silver": _REWARD, "gone": [who]},
    }
    return [fetch], thing


def _last_hour(entries: Entries, note: Reading, who: str) -> list[Tables]:
    then = {"give": items_for(entries, note.things), "gone": [who]}
    saved = "They will live, and press what they have on you."
    return [
        {**_help("Bandage them", "item:bandages", {**then, "reveal": True}), "done": f"{saved} {_DIRECTIONS}"},
        {"label": "Sit with them", "turns": 1, "done": "They leave you what they have.", "then": then},
    ]


def is_ambush(note: Reading) -> bool:
    return has_word("ambush", note.detail)


def _add_person(entries: Entries, note: Reading) -> str:
    monster, trade = next((each for words, each in _TRADES.items() if has_word(words, note.subject)), _ANYONE)
    name = f"The {name_for(note.subject)}"
    return entries.add("people", {"name": name, "text": sentence(note.subject), "monster": monster, "hires_as": trade})


def ambush(entries: Entries, note: Reading) -> str:
    """Adds the scene in which someone attacks those who come in, and returns its id."""
    then = {"band": [_add_person(entries, note)], "fight": True}
    return entries.add("scenes", {"name": "An ambush", "text": sentence(f"{note.subject} springs out"), "then": then})


def person(entries: Entries, note: Reading) -> tuple[str, str]:
    """Adds a person who can be talked to. Returns their id, and that of anything that they want fetched."""
    who, wish, wanted = _add_person(entries, note), note.detail, ""
    text = note.text
    if note.sort is Sort.DYING:
        text, choices = sentence(note.subject), _last_hour(entries, note, who)
    elif has_word("quest|job", wish):
        choices, wanted = _errand(entries, who)
        text = sentence(f"{note.subject} will pay {_REWARD} s for a sealed casket, which lies at the far end")
    else:
        choices = _joining(wish, who) or _dealing(entries, wish, who) or _helping(wish, who)
        if has_word("convinced|to hide", wish):
            text = sentence(f"{note.subject} watches you warily" + (", hands out of sight" if "hide" in wish else ""))
    entry = entries.tables["people"][who]
    entry["scene"] = entries.add("scenes", {"name": entry["name"], "text": text, "choices": choices})
    return who, wanted
