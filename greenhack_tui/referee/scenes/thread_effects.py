"""Carries out the effects that change threads, the coast's places and heroes' traits, and puts them in words."""

from collections.abc import Iterator

from greenhack_tui.events.threads import NewsHeard, ThreadMoved, TraitGained
from greenhack_tui.model.content.scenes import Effects
from greenhack_tui.model.story import Playing, Progress
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import plural
from greenhack_tui.model.world import Place
from greenhack_tui.referee.scenes import places
from greenhack_tui.table.table import Table


def _under_way(table: Table, key: str) -> Progress | None:
    progress = table.state.story.threads.get(key)
    return progress if progress and not progress.over else None


def _place(table: Table, role: str, playing: Playing) -> Place | None:
    return places.played_by(table, playing.cast.get(role, ""))


def _shift(table: Table, key: str, days: int) -> str:
    return f"{table.content.threads[key].name} comes {plural(abs(days), 'day')} {'later' if days > 0 else 'sooner'}"


def give_trait(table: Table, key: str, who: CreatureId) -> None:
    if key not in table.character(who).traits:
        trait = table.content.traits[key]
        table.emit(TraitGained(who, key, f"{trait.name}. {trait.text}"))


def apply(table: Table, effects: Effects, playing: Playing) -> None:
    for key, days in effects.delay.items():
        if progress := _under_way(table, key):
            table.emit(ThreadMoved(key, evolve(progress, day=progress.day + days)), seen=False)
            table.emit(NewsHeard(f"{_shift(table, key, days)}.", "clock"))
    for key in effects.drop:
        if progress := _under_way(table, key):
            table.emit(ThreadMoved(key, evolve(progress, over=True)), seen=False)
    if not table.state.campaign:
        return
    from greenhack_tui.referee.campaign import charting, dungeon_news

    if place := _place(table, effects.point_to, playing):
        charting.learn(table, place, "rumoured")
    if place := _place(table, effects.expose, playing):
        dungeon_news.expose(table, place)
    if place := _place(table, effects.plunder, playing):
        dungeon_news.plunder(table, place)


def in_words(table: Table, effects: Effects, playing: Playing) -> Iterator[str]:
    if effects.trait:
        trait = table.content.traits[effects.trait]
        yield f"learn {trait.name} for good ({trait.text.removesuffix('.')})"
    yield from (_shift(table, key, days) for key, days in effects.delay.items() if _under_way(table, key))
    if not table.state.campaign:
        return
    from greenhack_tui.referee.campaign import dungeon_news

    if (place := _place(table, effects.point_to, playing)) and place.id not in table.state.coast.known:
        yield f"the way to {place.name}"
    if place := _place(table, effects.expose, playing):
        yield f"the weaknesses of the master of {place.name}"
    if (place := _place(table, effects.plunder, playing)) and (silver := dungeon_news.haul(table, place)):
        yield f"{place.name} loses {silver} s"
