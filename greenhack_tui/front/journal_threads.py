"""The journal's pages on what moves on the coast: factions, rivals, towns, heroes' wants and secrets."""

from collections.abc import Iterator

from greenhack_tui.front.rows import Row, bullet, heading
from greenhack_tui.model.content.threads import Topic
from greenhack_tui.model.words import capitalized
from greenhack_tui.views.coast import Coast
from greenhack_tui.views.threads import Followed

_HEADINGS = {
    Topic.FACTION: "Factions",
    Topic.RIVAL: "Rivals",
    Topic.WANT: "Wants",
    Topic.SECRET: "Secrets",
    Topic.MASTER: "At large",
}


def _clock(thread: Followed, today: int) -> str:
    if thread.day is None:
        return ""
    face = "#" * thread.stage + "." * (thread.stages - thread.stage)
    return f" [{face}] Next: day {thread.day}." if thread.day > today else f" [{face}] News is on its way."


def _section(title: str, rows: list[Row]) -> list[Row]:
    return [heading(title), *rows] if rows else []


def thread_rows(coast: Coast, today: int) -> Iterator[Row]:
    for topic, title in _HEADINGS.items():
        threads = [each for each in coast.threads if each.topic is topic]
        yield from _section(title, [bullet(f"{each.name}.", f"{_clock(each, today)} {each.text}") for each in threads])
    for title, notes in (("Towns", coast.changed_towns), ("Masters", coast.masters_heard_of)):
        yield from _section(title, [bullet(f"{capitalized(name)}.", f" {text}") for name, text in notes])
