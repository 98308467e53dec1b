"""A player's settings, and the file that they are kept in."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from enum import StrEnum
from pathlib import Path

import tomli

from greenhack_tui.actions.offer import plain_text
from greenhack_tui.model.errors import GreenhackError, Refusal
from greenhack_tui.model.values import Value, evolve, field, fields
from greenhack_tui.store.library import replace_file

LONGEST_NAME, LARGEST_FILE = 20, 16_000
_NAMED = ("space", "tab", "shift+tab", "home", "end", "pageup", "pagedown")
_FIXED = ("up", "down", "left", "right", "enter", "escape")
"""These always work, since they are enough to play with."""
_SPARE = re.compile(r"f([1-9]|1[0-2])|insert|delete|backspace|ctrl\+[abd-gk-lnopr-z]")
_IN_AN_ARROW = "[ABCD"
_SPELLING = 'Words go in straight quotes, as in theme = "light" or "ctrl+e" = "space"; true and false are lower case.'


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"
    COLOUR_BLIND = "colour-blind"


class Colours(StrEnum):
    AUTO = "auto"
    TRUE = "truecolor"
    MANY = "256"
    FEW = "16"
    NONE = "none"


class Settings(Value):
    theme: Theme = Theme.DARK
    colours: Colours = Colours.AUTO
    ascii: bool = False
    plain: bool = False
    hints: bool = True
    flashes: bool = True
    playback: bool = True
    """Rounds are played out on the map."""
    name: str = "Debtor"
    """What a server's other players see."""
    watchers: bool = False
    keys: Mapping[str, str] = field(default_factory=dict)
    """For a key that is pressed, the one that it stands for; or nothing."""

    def changed(self, given: Mapping[str, object]) -> "Settings":
        settings = self
        for name, value in given.items():
            settings = evolve(settings, **{name: _checked(name, value)})  # type: ignore[arg-type]
        return settings


def _or_else(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word.lower(), list(known), 1)
    return f" Is it {close[0]}?" if close else f" There are: {', '.join(known)}."


def _checked(name: str, value: object) -> object:
    match name, value:
        case "theme" | "colours", _:
            options = [each.value for each in (Theme if name == "theme" else Colours)]
            if (word := str(value).lower()) not in options:
                raise Refusal(f"{name} cannot be {word[:30]!r}.{_or_else(word, options)}")
            return (Theme if name == "theme" else Colours)(word)
        case "ascii" | "plain" | "hints" | "flashes" | "playback" | "watchers", bool():
            return value
        case "name", str():
            return plain_text(name, value, LONGEST_NAME)
        case "keys", dict():
            return dict(_mapping(pressed, str(meant)) for pressed, meant in value.items())
    if name not in fields(Settings):
        raise Refusal(f"There is no setting {name[:30]!r}.{_or_else(name, fields(Settings))}")
    wanted = {"name": "text in quotes", "keys": "a table, headed [keys]"}.get(name, "true or false, without quotes")
    raise Refusal(f"{name} must be {wanted}.")


def _key_name(typed: str) -> str:
    name = typed if len(typed) == 1 else typed.lower().replace(" ", "")
    return {" ": "space", "esc": "escape", "return": "enter"}.get(name, name)


def _mapping(pressed: str, meant: str) -> tuple[str, str]:
    pressed, meant = _key_name(pressed), _key_name(meant)
    if pressed in fields(Settings):
        raise Refusal(f"The setting {pressed} must come before the line [keys].")
    if pressed in (*_FIXED, "ctrl+c", "ctrl+q"):
        raise Refusal(f"The key {pressed} cannot be moved, so that the game can always be played and left.")
    if pressed in tuple(_IN_AN_ARROW):
        raise Refusal(f"The key {pressed} cannot be used: on a slow line, an arrow can arrive as it.")
    if not ((len(pressed) == 1 and pressed.isprintable()) or pressed in _NAMED or _SPARE.fullmatch(pressed)):
        raise Refusal(f"There is no key {pressed[:30]!r}. Give one character, or a name such as space, f2 or ctrl+e.")
    if not ((len(meant) <= 1 and meant.isprintable()) or meant in (*_NAMED, *_FIXED)):
        raise Refusal(
            f"{pressed} cannot stand for {meant[:30]!r}. Give the key that does it now: one character, or one of "
            f"{', '.join((*_FIXED, *_NAMED))}."
        )
    return pressed, meant


def _text(path: Path) -> str:
    if not path.exists():
        return ""
    if path.stat().st_size > LARGEST_FILE:
        raise Refusal(f"It is over {LARGEST_FILE} bytes long.")
    return path.read_text(encoding="utf-8-sig")


def _fault(path: Path, error: Exception) -> GreenhackError:
    cause = "It is not UTF-8 text. Save it as that." if isinstance(error, UnicodeError) else error
    if isinstance(error, tomli.TOMLDecodeError):
        line = error.doc.split("\n")[error.lineno - 1].strip()
        cause = f"Line {error.lineno}, {line[:60]!r}: {error.msg}. {_SPELLING}"
    return GreenhackError(f"{path}: {getattr(error, 'strerror', None) or cause}")


def read_settings(path: Path) -> Settings:
    try:
        return Settings().changed(tomli.loads(_text(path)))
    except (Refusal, OSError, ValueError, RecursionError) as error:
        raise _fault(path, error) from error


def write_setting(path: Path, name: str, value: object) -> None:
    """Writes one setting, leaving the rest of the file as the player wrote it."""
    import tomlkit

    try:
        tomli.loads(written := _text(path))
        document = tomlkit.parse(written)
        if isinstance(value, Mapping) and isinstance(table := document.get(name), dict):
            # Line by line, since the table has comments too. A key may be spelt in several ways.
            spelt = {_key_name(key): key for key in table}
            for key in spelt.keys() - value.keys():
                del table[spelt[key]]
            for key, meant in value.items():
                if key not in spelt or _key_name(str(table[spelt[key]])) != meant:
                    table[spelt.get(key, key)] = meant
        else:
            document[name] = value
        if len((text := tomlkit.dumps(document)).encode()) > LARGEST_FILE:
            raise Refusal(f"It would be over {LARGEST_FILE} bytes long.")
        replace_file(path.resolve(), text)
    except (Refusal, OSError, ValueError) as error:
        raise _fault(path, error) from error
