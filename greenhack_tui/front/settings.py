"""The menu of settings. Each change is kept at once."""

from enum import StrEnum
from functools import partial

from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front, attempt
from greenhack_tui.store.settings import LONGEST_NAME, Settings

_ABOUT = {
    "theme": ("Theme", "Dark; light; or colour-blind, with blue for good and orange for bad."),
    "colours": ("Colours", "What your terminal can show. Over SSH, true colour is seldom found by itself."),
    "ascii": ("ASCII only", "For a font that lacks lines, blocks or arrows."),
    "plain": ("Line mode", "Text and numbered choices, for screen readers. From the next time that you start."),
    "watchers": (
        "Let others watch",
        "They see what your party sees, and can change nothing. At a table, all must allow it.",
    ),
    "hints": ("Hints", "A line or two of help, once, when each thing first matters."),
    "flashes": ("Flashes", "Hits and rolls show on the map for a moment. No key ever waits for one."),
    "playback": ("Play Rounds out", "The foes move and strike one at a time. Any key skips ahead, and still counts."),
}
_LONGEST_KEY = 12


def _change(front: Front, name: str, value: object) -> bool:
    if changed := attempt(front, partial(front.lobby.change, name, value)):
        front.restyle()
    return changed


def settings_menu(front: Front, cursor: int = 0) -> None:
    lobby, choices = front.lobby, list[Choice]()

    def turn(name: str, to: object, row: int) -> None:
        _change(front, name, to)
        settings_menu(front, row)

    for name, (label, detail) in _ABOUT.items():
        if name == "watchers" and not lobby.hall:
            continue
        now = getattr(lobby.settings, name)
        if isinstance(now, StrEnum):
            values = list(type(now))
            run = partial(turn, name, values[(values.index(now) + 1) % len(values)], len(choices))
            choices.append(Choice(label, run, now, detail=detail))
        else:
            run = partial(turn, name, not now, len(choices))
            choices.append(Choice(label, run, "yes" if now else "no", detail=detail))
    if lobby.hall:
        back = partial(settings_menu, front, len(choices))
        chosen = "" if lobby.settings.name == Settings().name else lobby.settings.name
        ask = partial(front.ask, "Your name", LONGEST_NAME, partial(_change, front, "name"), back, chosen)
        known_as = lobby.hall.known_as(lobby.hall.me, lobby.settings.name)
        choices.append(Choice("Your name", ask, known_as, detail="For the scores, tables and watchers."))
    moved = f"{len(lobby.settings.keys)} moved" if lobby.settings.keys else ""
    choices.append(Choice("Keys…", partial(_keys_menu, front), moved, detail="Have any key do what another does."))
    front.menu("Settings", choices, "" if lobby.hall else f"These are kept in {lobby.settings_file}", cursor)


def _keys_menu(front: Front) -> None:
    keys, back, pressed = dict(front.lobby.settings.keys), partial(_keys_menu, front), list[str]()

    def first(key: str) -> bool:
        if usable := attempt(front, lambda: front.lobby.settings.changed({"keys": {key: ""}})):
            pressed.append(key)
        return usable

    def second() -> None:
        def accept(meant: str) -> bool:
            return _change(front, "keys", {**keys, pressed[0]: meant})

        if pressed:
            front.ask("Which key's job will it do?", _LONGEST_KEY, accept, back)
        else:
            back()

    def restore(key: str) -> None:
        _change(front, "keys", {each: meant for each, meant in keys.items() if each != key})
        back()

    about = "Type a character, or a name such as up, space, f2 or ctrl+e. To walk north with w, give w and then up."
    choices = [
        Choice(
            "Move a key…", partial(front.ask, "Which key will you press?", _LONGEST_KEY, first, second), detail=about
        ),
        *(
            Choice(
                f"{key} does {f'what {meant} did' if meant else 'nothing'}",
                partial(restore, key),
                detail="Put it back.",
            )
            for key, meant in keys.items()
        ),
    ]
    front.menu("Keys", choices)
