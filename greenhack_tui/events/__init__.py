"""Facts, a module for each chapter. Each applies itself to the state with no dice, content or rules."""

from collections.abc import Mapping

from greenhack_tui.events import (
    adventures,
    advice,
    alarm,
    boasts,
    camp,
    characters,
    combat,
    companion,
    doors,
    dungeon,
    encounters,
    ground,
    harm,
    inventory,
    jobs,
    magic,
    masters,
    meta,
    play,
    plots,
    purchases,
    remains,
    scenes,
    sea,
    telegraphs,
    threads,
    towns,
    travel,
)
from greenhack_tui.events.play import Event

EVENTS: Mapping[str, type[Event]] = {
    name: kind
    for chapter in (
        play,
        meta,
        companion,
        remains,
        characters,
        inventory,
        harm,
        combat,
        telegraphs,
        dungeon,
        doors,
        encounters,
        camp,
        adventures,
        boasts,
        ground,
        magic,
        travel,
        towns,
        purchases,
        jobs,
        sea,
        advice,
        alarm,
        scenes,
        masters,
        plots,
        threads,
    )
    for name, kind in vars(chapter).items()
    if isinstance(kind, type) and issubclass(kind, Event) and kind is not Event and not name.startswith("_")
}
