"""Keeps text from being read as Markdown."""

import re

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|:(?=\S)|(?<=www)\.|^[-+=]", re.IGNORECASE)


def escaped(text: str) -> str:
    """Escapes text so that nothing in it is read as Markdown or HTML, or made a link."""
    opens_a_list = re.match(r"\d+(?=[.)])", text)
    number = opens_a_list[0] if opens_a_list else ""
    rest = _MARKUP.sub(lambda mark: f"\\{mark[0]}", text.removeprefix(number))
    return f"{number}\\{rest}" if number else rest
