"""Deals a dungeon its kinds of room, so that few of them were in any other dungeon of its theme."""

from collections.abc import Callable, Iterator, Mapping
from itertools import cycle, islice

from greenhack_tui.model.content import Content
from greenhack_tui.model.content.dungeons import Purpose, RoomKind, Stocking
from greenhack_tui.model.sites import Site
from greenhack_tui.model.values import Value
from greenhack_tui.referee.generation.level_network import MOST_ROOMS
from greenhack_tui.referee.generation.seeded_random import rank

IN_PLAY = 0.25
"""The share of a theme's entrances, springs and vaults that one dungeon may use below its first level."""
_SMALL_POOLS = (Purpose.ENTRANCE, Purpose.SPRING, Purpose.VAULT)


class Hand(Value):
    """The kinds of room that are dealt to one level."""

    special: Mapping[Purpose, str]
    set_pieces: list[str]
    ordinary: list[str]
    """Enough for all the rooms that are left."""


class _Deck:
    """A theme's rooms in a seed's order. A room is read only when the deal gets down to it."""

    def __init__(self, content: Content, theme: str, seed: str) -> None:
        self._content, self._theme, self._dealt = content, theme, set[str]()
        self._ranks = {key: rank(seed, key) for key in content.within(content.rooms, theme)}
        self._order = sorted(self._ranks, key=self._ranks.__getitem__)

    def _suited(self, suits: Callable[[RoomKind], bool], share: float = 1) -> Iterator[str]:
        for key in self._order:
            if self._ranks[key] >= share:
                return
            room = self._content.rooms[key]
            if (self._theme in room.themes or not room.themes) and suits(room):
                yield key

    def _draw(self, suits: Callable[[RoomKind], bool], count: int = 1, share: float = 1) -> list[str]:
        drawn = list(islice((key for key in self._suited(suits, share) if key not in self._dealt), count))
        self._dealt.update(drawn)
        return drawn

    def _draw_or_repeat(self, suits: Callable[[RoomKind], bool], count: int = 1) -> list[str]:
        """Draws so many, and starts on them again once all that suit have been dealt."""
        drawn = self._draw(suits, count)
        if len(drawn) < count:
            self._dealt -= set(self._suited(suits)) - set(drawn)
            drawn += self._draw(suits, count - len(drawn))
        return list(islice(cycle(drawn), count))

    def _has_sleeper(self, room: RoomKind) -> bool:
        return bool(room.feature) and self._content.features[room.feature].sleeper

    def _small_pool(self, purpose: Purpose, *, is_first: bool) -> list[str]:
        """Draws an entrance, a spring or a vault. A first level always has the theme's own entrance and spring."""

        def suits(room: RoomKind) -> bool:
            return room.purpose is purpose and not self._has_sleeper(room)

        if is_first and purpose is not Purpose.VAULT:
            return self._draw(lambda room: suits(room) and bool(room.themes)) or self._draw_or_repeat(suits)
        return self._draw(suits, share=IN_PLAY)

    def deal(self, stocking: Stocking, *, is_first: bool) -> Hand:
        drawn = {purpose: self._small_pool(purpose, is_first=is_first) for purpose in _SMALL_POOLS}
        drawn[Purpose.STRONGHOLD] = self._draw_or_repeat(lambda room: room.purpose is Purpose.STRONGHOLD)
        special = {purpose: keys[0] for purpose, keys in drawn.items() if keys}
        pieces = self._draw(self._has_sleeper) if stocking.sleeper else []
        if (wanted := stocking.set_pieces - len(pieces)) > 0:
            more = self._draw_or_repeat(lambda room: _is_set_piece(room) and not self._has_sleeper(room), wanted)
            pieces += dict.fromkeys(more)
        # A level may have no place for more than two set pieces.
        left = MOST_ROOMS - len(special) - min(len(pieces), 2)
        return Hand(special, pieces, self._draw_or_repeat(_is_ordinary, left))


def _is_set_piece(room: RoomKind) -> bool:
    return room.purpose is Purpose.ANY and bool(room.drawing)


def _is_ordinary(room: RoomKind) -> bool:
    return room.purpose is Purpose.ANY and not room.drawing


def hands(content: Content, site: Site, game_seed: str) -> Iterator[Hand]:
    """Deals each of a site's levels in turn. A coast's dungeons of one theme share a deck."""
    shared = site.dealt_after is not None
    deck = _Deck(content, site.theme, f"{game_seed}/{site.theme}" if shared else site.seed(game_seed))
    for tier in site.dealt_after or ():
        deck.deal(content.delve.levels[tier - 1], is_first=False)
    for depth, tier in enumerate(site.tiers, 1):
        yield deck.deal(content.delve.levels[tier - 1], is_first=depth == 1)


def hand_for(content: Content, site: Site, game_seed: str, depth: int) -> Hand:
    return next(islice(hands(content, site, game_seed), depth - 1, None))
