"""Makes a scene of a thing that does something when it is meddled with."""

from greenhack_tui.content_packs.merging import Tables
from greenhack_tui.content_packs.one_page.entries import Entries, name_for, sentence
from greenhack_tui.content_packs.one_page.notes import Reading, has_word
from greenhack_tui.content_packs.one_page.things import items_for

_TRIGGERS: dict[str, Tables] = {
    "coin": {"label": "Drop a coin in", "silver": 1},
    "sat": {"label": "Sit on it"},
    "candles": {"label": "Light the candles", "needs": "flame"},
    "sacrifice": {"label": "Make an offering", "silver": 5},
    "opened": {"label": "Open it"},
    "knob": {"label": "Try the knob"},
    "drank|drunk": {"label": "Drink from it"},
    "looked|examined": {"label": "Look closely"},
    "shaken": {"label": "Shake it"},
    "lever": {"label": "Pull the lever"},
    "breathed|inhaled": {"label": "Breathe it in"},
    "picked": {"label": "Pick it up"},
    "lit": {"label": "Light it", "needs": "flame"},
    "solved": {"label": "Work at it", "turns": 1},
    "disturbed": {"label": "Disturb it"},
    "stroked|brushed": {"label": "Run a hand over it"},
    "struck": {"label": "Strike it", "noisy": True},
}
_BOONS: dict[str, tuple[str, Tables]] = {
    "heals": ("Your wounds close.", {"heal": "2d6", "on": "party"}),
    "treasure|question|story|past": ("You learn how this place was built, and what was hidden.", {"reveal": True}),
    "future|spirits": ("You learn how you might die, and mean not to.", {"condition": "blessed"}),
    "darkness": ("The shadows thin, and you see where to strike.", {"condition": "keen"}),
    "bigger": ("Your sleeves are short, and your arm is long.", {"condition": "keen"}),
    "smaller": ("Your boots are loose. There is less of you to hit.", {"condition": "sure-footed"}),
    "breath|breathe": ("Your lungs feel bottomless.", {"condition": "well-kept"}),
    "glow|giggle": ("It wears off, and leaves you absurdly hopeful.", {"condition": "lucky"}),
    "teleports": ("The floor blinks, and you are all outside.", {"surface": True}),
    "dust|ashes": ("Nothing is left of it but a grey heap.", {}),
    "pleads": ("It begs for an end. You give it one, and it thanks you.", {"condition": "blessed"}),
    "swears": ("It calls you something that you will be using yourself.", {"condition": "merry"}),
}
_HARMS: dict[str, tuple[str, str, Tables]] = {
    "flames|fire|explodes": ("Fire leaps out of it.", "dodging", {"hurt": "2d6"}),
    "ages": ("Years settle on you.", "physique", {"condition": "run-down"}),
    "sleep": ("Your eyes close, and will not stay open.", "physique", {"condition": "run-down"}),
    "stone": ("Grey creeps up your legs.", "physique", {"condition": "lamed", "hurt": "d6"}),
    "puke|cough|poisons|hallucinate": ("The room swims.", "physique", {"condition": "sickened"}),
    "mutes|hiccup|forget": ("The words will not come.", "warding", {"condition": "throttled"}),
    "blinds|deafens|mad": ("Your senses turn on you.", "warding", {"condition": "jinxed-all-day"}),
    "transforms": ("For a while you are something else.", "warding", {"condition": "cursed"}),
    "truth|curses": ("It tells you something true about yourself.", "presence", {"condition": "cursed"}),
}
"""What is told, the Save against it, and what comes of failing."""
_MIMIC = {
    "name": "mimic",
    "hd": 3,
    "text": "It still has some of the shape that it was holding.",
    "attacks": [{"name": "bite", "verb": "snaps at", "damage": "2d6"}],
}


def _first(table: Tables, text: str) -> str | None:
    return next((words for words in table if has_word(words, text)), None)


def _comes_alive(entries: Entries, note: Reading, gone: Tables) -> Tables:
    if has_word("mimic", note.detail):
        done, monster = "It has teeth.", {**_MIMIC, "nature": "horror"}
    else:
        name = name_for(f"living {name_for(note.subject).split(' on ')[0].split(' in ')[0]}")
        done, monster = "It stirs, and comes for you.", {"name": name, "hd": 2, "nature": "horror", "mindless": True}
    return {"done": done, "then": {**gone, "band": [entries.add("monsters", monster)], "fight": True}}


def _outcome(entries: Entries, note: Reading, gone: Tables) -> Tables:
    """Returns a choice's roll, texts and effects. What has no rule here is told in the note's own words."""
    action = note.detail
    if action.lower().startswith("spawns "):
        return {
            "done": sentence(f"It {action}"),
            "then": {**gone, "give": items_for(entries, action[len("spawns ") :])},
        }
    if has_word("mimic|animates", action):
        return _comes_alive(entries, note, gone)
    if has_word("alarm|wails|screams", action):
        guard = entries.theme.encounters[0][0]
        return {"done": "It shrieks, and something comes to see why.", "then": {**gone, "band": [guard, guard]}}
    if words := _first(_BOONS, action):
        done, effects = _BOONS[words]
        return {"done": done, "then": {**gone, **effects}}
    if words := _first(_HARMS, action):
        failed, save, effects = _HARMS[words]
        done = sentence(f"It {action}, but not you, this time")
        return {"save": save, "done": done, "failed": failed, "then": gone, "otherwise": {**gone, **effects}}
    return {"done": sentence(f"It {action}"), "then": gone}


def curiosity(entries: Entries, note: Reading, *, on_a_square: bool) -> str:
    """Adds the scene, which does not tell what the thing does until it is tried, and returns its id."""
    trigger = _TRIGGERS.get(_first(_TRIGGERS, note.trigger) or "", {"label": "Touch it"})
    gone = {"finish": True} if on_a_square else {}
    choice = {**trigger, "hidden": True, **_outcome(entries, note, gone)}
    return entries.add("scenes", {"name": name_for(note.subject), "text": sentence(note.subject), "choices": [choice]})
