"""Imported once by the process that guests are forked from, so that they start at once and share its memory."""

import gc
from collections.abc import Mapping
from importlib import import_module
from pkgutil import walk_packages

from greenhack_tui.content_packs import loading
from greenhack_tui.events import EVENTS
from greenhack_tui.model.serializing import prepare
from greenhack_tui.model.state import State
from greenhack_tui.store.reading import shape_part

_PACKAGES = ("model", "events", "rules", "referee", "actions", "views", "store", "seating", "front", "tui", "plain")
_ENTRANCES = ("cli", "ssh.guest", "ssh.table_process")


def _module_names() -> list[str]:
    """Lists what a guest or a table may run, including what a local game imports only when it is needed."""
    names = [f"greenhack_tui.{name}" for name in _ENTRANCES]
    for name in _PACKAGES:
        package = import_module(f"greenhack_tui.{name}")
        names += (each.name for each in walk_packages(package.__path__, f"{package.__name__}."))
    return names


def _load_code() -> None:
    for name in _module_names():
        import_module(name)
    for kind in (State, *EVENTS.values()):
        prepare(kind)
    shape_part()


def _load_content() -> None:
    """Reads every entry of every table, and makes the list of items."""
    for table in (*loading.warm_up(), loading.installed_content().items):
        if isinstance(table, Mapping):
            list(table.values())


# A collection would leave gaps in the shared pages, and a guest that filled one would have to copy the page.
gc.disable()
_load_code()
_load_content()
gc.freeze()
gc.enable()
