"""Generates and caches levels that the party has yet to enter, since Boasts name things on them."""

from functools import lru_cache

from greenhack_tui.model.content import Content
from greenhack_tui.model.identity import Same
from greenhack_tui.model.places import Level
from greenhack_tui.model.sites import Site
from greenhack_tui.referee.generation.adventure_levels import make_level
from greenhack_tui.table.table import Table


@lru_cache(maxsize=9)
def _made(content: Same[Content], seed: str, site: Site, depth: int) -> Level:
    return make_level(content.value, seed, site, depth)


def undug(table: Table, depth: int) -> Level:
    return _made(Same(table.content), table.state.seed, table.state.site, depth)
