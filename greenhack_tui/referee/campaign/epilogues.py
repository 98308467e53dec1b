"""Says what became of each hero who lives to the end of a campaign."""

from collections.abc import Collection
from hashlib import sha256

from greenhack_tui.model.content.plots import EpilogueLine
from greenhack_tui.model.content.scenes import Scene
from greenhack_tui.model.content.threads import Topic
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.words import capitalized
from greenhack_tui.referee.scenes import roles
from greenhack_tui.rules.party import backgrounds
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.table import Table

WANT = "{want}"


def _has_settled_their_want(table: Table, hero: Character) -> bool:
    """Whether the thread of a hero's want has been played to its end."""
    return any(
        progress.over and hero.id in progress.cast.values() and table.content.threads[key].topic is Topic.WANT
        for key, progress in table.state.story.threads.items()
    )


def _told(table: Table, line: EpilogueLine, hero: Character, ending: Collection[str]) -> str | None:
    """Returns the line as it is told of this hero, or None if it does not fit."""
    background = backgrounds.of(table, hero)
    if line.after and set(line.after).isdisjoint(ending):
        return None
    if WANT in line.text and (not background or _has_settled_their_want(table, hero)):
        return None
    if not all(needs.meets(table, hero, need) for need in needs_in(line.hero)):
        return None
    if (cast := roles.cast_for(table, Scene("", line.text, when=line.when, cast=line.cast))) is None:
        return None
    text = line.text.replace(WANT, background.want) if background else line.text
    return capitalized(roles.with_names(table, text, cast, hero.id))


def for_survivors(table: Table, key: str, outcome: str) -> tuple[tuple[str, str], ...]:
    """Returns each hero's name and epilogue: a line that fits of each part, and no line twice.

    Lines that name the ending come before those that name only its outcome. The seed orders the rest, with no dice.
    """
    told: dict[str, list[str]] = {hero.id: [] for hero in table.heroes}
    for part in table.content.epilogues.values():
        by_seed = sorted(
            part.lines.values(), key=lambda line: sha256(f"{table.state.seed}/{line.text}".encode()).digest()
        )
        unused = sorted(by_seed, key=lambda line: key not in line.after)
        for hero in table.heroes:
            for line in unused:
                if text := _told(table, line, hero, (key, outcome)):
                    told[hero.id].append(text)
                    unused.remove(line)
                    break
    return tuple((hero.name, " ".join(told[hero.id])) for hero in table.heroes if told[hero.id])
