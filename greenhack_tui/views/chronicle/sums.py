"""What the chronicle sums up, in place of telling each: loot, and meetings like ones that it has told."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from greenhack_tui.model.words import listed, plural

_HAULS = ("They came away with {}.", "Into the packs went {}.", "The haul there was {}.")
_MOST_LISTED = 2


def _times(count: int) -> str:
    return "twice" if count == 2 else f"{count} times"


@dataclass
class Haul:
    """What has been picked up under one heading."""

    treasures: list[tuple[int, str]] = field(default_factory=list)
    """Each with its worth in silver."""
    others: list[str] = field(default_factory=list)
    """Tomes and artifacts, which are all named."""

    def told(self, variant: int) -> Iterator[str]:
        found = [f"{name} ({worth} s)" for worth, name in self.treasures]
        if len(found) > _MOST_LISTED or len({name for _, name in self.treasures}) < len(found):
            total = sum(worth for worth, _ in self.treasures)
            found = [f"{len(found)} treasures worth {total} s, the best of them {max(self.treasures)[1]}"]
        if things := [*dict.fromkeys(self.others), *found]:
            yield _HAULS[variant % len(_HAULS)].format(listed(things))


@dataclass
class Repeats:
    """Meetings that were like earlier ones, and came to nothing or to an easy win."""

    bands: Counter[str] = field(default_factory=Counter)
    """How often each was met, by its make-up in words."""
    fights: int = 0

    def told(self) -> Iterator[str]:
        if not self.bands:
            return
        band, count = self.bands.most_common(1)[0]
        total = self.bands.total()
        if total == 1:
            yield f"Along the way they {'beat' if self.fights else 'met'} {band} once more."
            return
        if count == total:
            met = f"met {band} again, {_times(total)}"
        elif count > 1:
            met = f"met {total} more bands of the usual sort, among them {band} {_times(count)}"
        else:
            met = f"met {total} more bands of the usual sort"
        outcome = f"won {plural(self.fights, 'easy fight')}" if self.fights else "did not fight"
        yield f"Along the way they {met}, and {outcome}."
