"""Turns an export of the One Page Dungeon generator into an adventure that the referee stocks."""

from greenhack_tui.content_packs.faults import Place
from greenhack_tui.content_packs.merging import Tables
from greenhack_tui.content_packs.one_page.entries import Entries
from greenhack_tui.content_packs.one_page.export import Export, read_export
from greenhack_tui.content_packs.one_page.floor_plan import FloorPlan
from greenhack_tui.content_packs.one_page.keying import Keying
from greenhack_tui.content_packs.one_page.notes import has_word
from greenhack_tui.content_packs.type_checks import LONGEST_TEXT
from greenhack_tui.model.content import Content

_THEMES = {
    "barrow": "tomb|crypt|barrow|catacomb|sepulcher|sepulchre|mausoleum|grave|pyramid",
    "mine": "mine|cave|cavern|den|lair|warren|pit",
    "abbey": "temple|abbey|shrine|monastery|chapel|basilica|sanctum|library|archive|observatory|academy",
    "keep": "keep|castle|fort|fortress|prison|dungeon|citadel|stronghold|hold|vault",
    "manor": "manor|mansion|palace|house|hall|asylum",
}


def _theme(export: Export) -> str:
    said = (export.title, export.story)
    return next((key for text in said for key, words in _THEMES.items() if has_word(f"(?:{words})s?", text)), "keep")


def adventure_from(data: Tables, content: Content, place: Place) -> Tables | None:
    """Converts an export to an adventure's tables; or records a fault and returns None."""
    if not (export := read_export(data, place)):
        return None
    rooms, theme = [rect for rect in export.rects if rect.is_room], _theme(export)
    plan, entries = FloorPlan(export), Entries(content, theme)
    keying = Keying(plan, entries, rooms)
    keying.read(export.notes)
    level = {
        "map": plan.text(),
        "key": keying.letters,
        "rooms": {str(number): room for number, room in enumerate(keying.rooms, 1)},
        "stock": True,
        "danger": 2 if len(rooms) < 22 else 3,
    }
    return {
        "adventure": {
            "title": export.title.strip()[:80] or "A dungeon",
            "story": export.story[:LONGEST_TEXT],
            "theme": theme,
            "days": 3 + len(rooms) // 30,
        },
        "levels": [level],
        **{kind: each for kind, each in entries.tables.items() if each},
    }
